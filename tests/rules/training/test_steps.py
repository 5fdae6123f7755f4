"""What each step of the ladder deals, and how a puzzle of a sitting goes."""

import pytest

from rules.dice import Dice
from rules.errors import RuleError
from rules.match import Opening
from rules.seating import Seated
from rules.training.ladder import STEPS, LadderStep, form_of, fuse_seconds, usable
from rules.training.puzzles import Puzzle, Skill, checked, draw, draw_another
from rules.training.round import RULES, Asked, Phase, Plan, Tried, Understood, play, scored

SUM = Puzzle(LadderStep.TO_10, (1, 3, 5, 6), 8)
IMPOSSIBLE = Puzzle(LadderStep.MEDIUM, (5, 7, 10, 12), 23)


def test_the_names_that_are_stored_and_printed_stay():
    assert " ".join(STEPS) == (
        "first-sums sums-to-10 sums-to-15 sums-to-20 three-cards three-cards-to-20 subtraction "
        "subtraction-from-15 double double-and-add easy medium medium-with-fuse hard"
    )
    assert " ".join(Skill) == "small-sums large-sums three-cards double subtraction closest"


@pytest.mark.parametrize(
    ("number", "size", "cards", "targets"),
    [
        (1, 3, (1, 6), (3, 7)),
        (2, 4, (1, 9), (6, 10)),
        (3, 4, (2, 10), (11, 15)),
        (4, 4, (3, 15), (16, 20)),
        (5, 4, (1, 7), (9, 13)),
        (6, 4, (2, 10), (14, 20)),
        (7, 3, (1, 10), (1, 6)),
        (8, 4, (3, 15), (3, 9)),
        (9, 3, (2, 12), (6, 24)),
        (10, 4, (1, 8), (11, 20)),
    ],
)
def test_a_step_with_blanks_deals_its_whole_range_in_order(number, size, cards, targets):
    dice = Dice(number)
    puzzles = [draw(STEPS[number - 1], dice) for _ in range(60)]
    dealt, asked = {card for p in puzzles for card in p.hand}, {p.target for p in puzzles}
    assert ((min(dealt), max(dealt)), (min(asked), max(asked))) == (cards, targets)
    for _, hand, _ in puzzles:
        assert len(hand) == size and [*hand] == sorted(hand, reverse=number in (7, 8))


def test_the_last_four_steps_follow_the_levels_of_tap_boom():
    found = [(form_of(step), usable(step), fuse_seconds(step)) for step in STEPS[10:]]
    assert found == [(None, 3, None), (None, 4, None), (None, 4, 60), (None, 5, 75)]


def test_from_the_step_that_teaches_it_no_answer_of_three_terms_is_shut_out():
    dice = Dice(1)
    for _ in range(30):
        puzzle = draw(LadderStep.DOUBLE_PLUS, dice)
        short = [terms for terms in puzzle.answers if len(terms) <= 3]
        assert all(len(terms) == 3 and len({*terms}) == 2 and min(terms) > 0 for terms in short)


def test_the_next_puzzle_is_a_new_one_with_another_target_than_the_last():
    first = draw(LadderStep.TO_10, Dice(1))
    same_target, other = first._replace(hand=()), first._replace(hand=(), target=0)
    assert draw_another(first.step, Dice(1), [same_target, other]) == first
    assert draw_another(first.step, Dice(1), [first, other]) != first
    assert draw_another(first.step, Dice(1), [other, other, same_target]).target != first.target


@pytest.mark.parametrize(
    ("puzzle", "skill"),
    [
        (Puzzle(LadderStep.TO_10, (1, 3, 7, 9), 10), Skill.SMALL_SUMS),
        (Puzzle(LadderStep.TO_15, (2, 4, 7, 10), 11), Skill.LARGE_SUMS),
        (Puzzle(LadderStep.DOUBLE_PLUS, (1, 3, 5, 8), 13), Skill.DOUBLE),
    ],
)
def test_a_puzzle_with_blanks_takes_what_fills_them(puzzle, skill):
    assert puzzle.skill is skill


def test_a_saved_puzzle_may_have_any_target_from_1_to_99_that_has_an_answer():
    for target in (1, 99):
        assert checked(Puzzle(LadderStep.EASY, (1, 2, 4), target)).target == target
    for hand, target in (((1, 2, 4), 100), ((1, 2, 3, 4, 5, 6), 9), ((4, 8, 12), 3)):
        with pytest.raises(RuleError, match=r"^Puzzle\(.* cannot be played$"):
            checked(Puzzle(LadderStep.EASY, hand, target))
    with pytest.raises(RuleError, match=r"^Puzzle\(.* has no answer in its step's form$"):
        checked(SUM._replace(target=12))


def after(*events):
    round_ = RULES.open(Opening(Plan(), None, 1, 1, (2, 3), {}))
    for event in events:
        round_ = play(round_, event)
    return round_


def test_a_puzzle_goes_from_its_example_through_two_tries():
    events = (Asked(SUM, new=True), Understood(), Tried((6, 1)), Understood(), Tried(()))
    rounds = [after(*events[:count]) for count in range(6)]
    phases = "WAITING EXAMPLE ASKING MISSED ASKING OVER"
    assert " ".join(round_.phase.name for round_ in rounds) == phases
    assert [round_.under_way for round_ in rounds] == [False, *[True] * 5]
    assert after(Asked(SUM), Tried((3, 5))).phase is Phase.OVER


@pytest.mark.parametrize(
    ("puzzle", "tries", "star", "right", "exact"),
    [
        (SUM, [(3, 5)], 1, True, True),
        (SUM, [(6, 1), (3, 5)], 1, False, True),
        (SUM, [(6, 1), ()], 0, False, False),
        (IMPOSSIBLE, [(12, 10)], 1, True, False),
    ],
)
def test_either_try_wins_a_star_but_only_the_first_is_rated(puzzle, tries, star, right, exact):
    events = [event for terms in tries for event in (Tried(terms), Understood())][:-1]
    points, verdict = scored(after(Asked(puzzle), *events))
    assert (points, verdict.outcome) == ({2: star}, (puzzle, puzzle.skill, right, exact, True))


def test_a_puzzle_can_be_played_from_the_names_that_a_save_gives_its_events():
    log = (("asked", SUM, True), ("understood",), ("tried", (3, 5)))
    assert scored(after(*(RULES.events[name](*fields) for name, *fields in log))).points == {2: 1}


def test_a_puzzle_passes_to_one_player_and_stays_with_the_last_if_nobody_is_left():
    assert (after(Seated((4, 5))).seats, after(Seated(())).seats) == ((4,), (2,))


def test_what_is_out_of_place_is_refused():
    with pytest.raises(RuleError, match=r"^Understood\(\) is out of place in a puzzle$"):
        after(Asked(SUM), Understood())
    with pytest.raises(RuleError, match=r"^the puzzle is not over$"):
        scored(after(Asked(SUM)))
