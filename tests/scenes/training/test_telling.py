"""A step's example, the hint after a miss, and the answer."""

import pytest

from device.model.effects import Speak
from device.model.view import Sum, Timer, View
from rules.training.ladder import STEPS
from rules.training.puzzles import Puzzle
from rules.training.round import Asked, Plan, Tried, Understood, Verdict
from tests.scenes.one_scene import Enters, on_phones
from tests.scenes.training.rigged import (
    BOX,
    DOUBLE,
    EASY,
    FIRST,
    IMPOSSIBLE,
    LOST,
    SUM,
    THREE,
    TIMED,
    WON,
    sitting,
)

PAGE = View("", corner="2/3", big_hint="OK", hold_hint="pause")
GO_ON = "Press the big button."
TWO, THREE_CARDS = "Add two cards to make the number.", "Add three cards to make the number."
TAKE_AWAY = "Take one card away from another."
EXAMPLES = [
    ("First sums", "2 + 1 = 3", "+1 +2 6", TWO),
    ("Sums to 10", "5 + 3 = 8", "1 +3 +5 6", TWO),
    ("Sums to 15", "9 + 4 = 13", "2 +4 5 +9", TWO),
    ("Sums to 20", "11 + 6 = 17", "4 +6 8 +11", TWO),
    ("Three cards", "7 + 2 + 1 = 10", "+1 +2 4 +7", THREE_CARDS),
    ("Three cards to 20", "10 + 5 + 2 = 17", "+2 +5 6 +10", THREE_CARDS),
    ("Subtraction", "5 − 2 = 3", "9 +5 −2", TAKE_AWAY),
    ("Larger subtractions", "12 − 5 = 7", "14 +12 9 −5", TAKE_AWAY),
    ("The Double", "4 + 4 = 8", "4×2 7 11", "With the Double, one card counts twice."),
    (
        "Double, then add",
        "8 + 8 + 3 = 19",
        "1 +3 5 8×2",
        "Double your first card, and add a second.",
    ),
    ("Easy level", "7 + 7 − 2 = 12", "−2 3 7×2 8", "You choose the signs. Fewer cards are best."),
    (
        "Medium level",
        "12 + 5 + 5 = 22",
        "5×2 7 10 +12",
        "23 is impossible here, so get close, from below.",
    ),
    ("With the fuse", "8 + 8 + 5 + 3 = 24", "+3 +5 8×2 11", "Now answer before the time runs out."),
    (
        "Hard level",
        "15 + 9 + 9 + 7 + 4 = 44",
        "+4 +7 9×2 13 +15",
        "Up to five cards. Many targets are impossible.",
    ),
]
DOTTED = (1, 2, 3, 5, 7)


@pytest.mark.parametrize(("step", "example"), [*zip(STEPS, EXAMPLES, strict=True)])
def test_each_step_is_shown_and_spoken_with_a_worked_example(step, example):
    name, written, cards, how = example
    hand = tuple(int(card.strip("+−").partition("×")[0]) for card in cards.split())
    table = sitting(WON, Asked(Puzzle(step, hand, int(written.split()[-1])), new=True))
    body = Sum(written, cards, "open", hand if step.number in DOTTED else (), (True,), 2)
    assert table.view == PAGE._replace(title=name, body=body, lines=(how,))
    assert table.arrival == [Speak(f"Here is something new. {how} For example: {written}.")]


def test_the_fuse_is_lit_only_once_the_example_has_been_understood():
    table = sitting(Asked(TIMED, new=True))
    assert table.at(130).ok()[0] == Enters("puzzle") and table.view.timer == Timer(130, 190)


@pytest.mark.parametrize("events", [(Asked(FIRST, new=True),), (WON, Asked(FIRST), Tried(()))])
def test_the_first_page_and_each_miss_name_the_big_button_except_to_a_phone(events):
    (on_a_phone,) = sitting(*events, box=on_phones(BOX, 2)).arrival
    assert sitting(*events).arrival == [Speak(f"{on_a_phone.texts} {GO_ON}")]


def test_a_miss_is_shown_what_it_made_and_given_the_first_card():
    table = sitting(LOST, Asked(THREE), Tried((2, 5, 6)))
    hint = "To make 17, start with 10."
    assert table.view == PAGE._replace(
        title="That makes 13",
        body=Sum("2 + 5 + 6 = 13", "+2 +5 +6 10", "wrong", (), (False,), 2),
        lines=(hint,),
        big_hint="try again",
    )
    assert table.arrival == [Speak(f"2 + 5 + 6 = 13. Try again. {hint} {GO_ON}")]


@pytest.mark.parametrize(
    ("puzzle", "hint"),
    [(DOUBLE, "Which card is half of 8?"), (IMPOSSIBLE, "23 is impossible. Try to make 22.")],
)
def test_with_no_answer_there_is_only_a_hint_which_never_gives_it_all_away(puzzle, hint):
    table = sitting(Asked(puzzle), Tried(()))
    assert (table.view.title, table.view.lines) == ("No answer", (hint,))
    assert table.view.body.written == f"? = {puzzle.target}"
    assert table.arrival == [Speak(f"Try again. {hint} {GO_ON}")]


def test_a_right_answer_is_shown_as_it_was_laid_and_wins_its_star_at_once():
    table = sitting(LOST, Asked(SUM), Tried((6, 1)), Understood(), Tried((3, 5)))
    body = Sum("3 + 5 = 8", "1 +3 +5 6", "right", (1, 3, 5, 6), (False, True), 1)
    assert table.view == PAGE._replace(title="Well done!", body=body)
    assert table.arrival == [Speak("Well done! 3 + 5 = 8.")]
    table.ok()
    assert table.match.result(2) == ({2: 1}, Verdict(SUM, ((6, 1), (3, 5))))


@pytest.mark.parametrize(
    ("terms", "line"), [((5, 5), "That is the best answer."), ((8, 2), "The best: 5 + 5")]
)
def test_on_a_real_level_a_right_answer_is_told_whether_it_was_the_best(terms, line):
    assert sitting(Asked(EASY), Tried(terms)).view.lines == (line,)


@pytest.mark.parametrize(
    ("terms", "lines", "said"), [((2, -8), ("Yours made −6.",), "2 − 8 = −6. "), ((), (), "")]
)
def test_a_second_miss_is_shown_the_answer(terms, lines, said):
    table = sitting(WON, Asked(EASY), Tried((8, 3)), Understood(), Tried(terms))
    body = Sum("5 + 5 = 10", "2 3 5×2 8", "open", (), (True, False), 1)
    assert table.view == PAGE._replace(title="The answer", body=body, lines=lines)
    assert table.arrival == [Speak(f"{said}Here is the answer: 5 + 5 = 10.")]


def test_the_next_puzzles_fuse_starts_when_the_answer_is_left():
    table = sitting(Asked(TIMED), Tried((8, 8, 5, 3)))
    hard = Verdict(TIMED._replace(step=STEPS[-1]), (TIMED.solution,)).outcome
    table.scene = table.scene.with_match(table.match._replace(plan=Plan((hard,))))
    assert table.at(130).ok()[0] == Enters("puzzle") and table.view.timer == Timer(130, 205)
