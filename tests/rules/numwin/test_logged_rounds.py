"""What each event of a match's log does to a round, with real cards and on screen."""

import pytest

from rules.errors import RuleError
from rules.match import Heading, LinedUp, Scored, new_match
from rules.numwin import referee, screen
from rules.numwin.cards import DECK, code
from rules.numwin.flow import give
from rules.numwin.moves import Did, Do, Move
from rules.numwin.referee import (
    Called,
    CallUndone,
    Counted,
    Grabbed,
    Progress,
    Refereed,
    Submitted,
    TurnedOver,
)
from rules.numwin.round import deal
from rules.numwin.screen import Absence, HandedOver, Moved, NoGrab, Shown, TakenBack
from rules.numwin.state import Phase, Plan, Verdict
from rules.seating import Arrival, Seated
from tests.rules.numwin.rigged import Table

PLAYING = Refereed((1, 2, 3), under_way=True)
CALLED = PLAYING._replace(progress=Progress.LAST_TURNS, caller=2)
COUNTED = CALLED._replace(progress=Progress.COUNTED, scores={1: 4, 2: 5, 3: 6})
COUNTING = COUNTED._replace(progress=Progress.TURNED_OVER, counting={1, 3})
SCORED = Scored({1: 4, 2: 20, 3: 6}, Verdict(2, COUNTED.scores))
LEFT, DROPPED = Absence.WALKED_OFF, Absence.PHONE_DROPPED


def match_of(rules, *events, people=(1, 2, 3), bots=None, seed=1, rainbow="eclipse"):
    match = new_match(Heading("key", "game", None, seed, 5), rules, Plan(rainbow))
    for event in (LinedUp(people, bots or {}), *events):
        match = match.after(event)
    return match


@pytest.mark.parametrize(
    ("before", "event", "after"),
    [
        (Refereed((1, 2, 3)), Grabbed(1), PLAYING),
        (PLAYING, Called(2), CALLED),
        (COUNTING._replace(away={3}), CallUndone(), PLAYING._replace(away={3})),
        (
            CALLED._replace(away={2, 3}),
            TurnedOver(2),
            COUNTING._replace(away={2, 3}, scores={1: 0, 2: 0}, counting={1, 2}),
        ),
        (COUNTING, Submitted(1, 9), COUNTING._replace(scores={1: 9, 2: 5, 3: 6}, counting={3})),
        (COUNTING._replace(counting={3}), Submitted(3, 6), COUNTED),
        (COUNTING, Counted(None, {1: 7}), COUNTED._replace(caller=None, scores={1: 7})),
        (CALLED, Seated((1, 4)), CALLED._replace(away={2, 3})),
        (CALLED._replace(away={3}), Seated((1, 2, 3)), CALLED),
        (CALLED, Seated((4, 5)), PLAYING._replace(seats=(4, 5))),
        (COUNTED._replace(away={3}), Seated((4, 5)), COUNTED._replace(seats=(4, 5))),
    ],
)
def test_the_referee_follows_each_event(before, event, after):
    assert referee.play(before, event) == after


def test_only_a_seat_whose_cards_were_turned_over_hands_in_a_score():
    with pytest.raises(RuleError, match="out of place"):
        referee.play(COUNTING, Submitted(4, 0))


def test_neither_the_caller_nor_someone_who_left_may_grab():
    round_ = CALLED._replace(away={3})
    assert (round_.present, round_.grabbers) == ((1, 2), (1,))


def test_a_failed_call_is_charged_only_to_a_caller_who_was_counted():
    assert referee.outcome(COUNTED) == SCORED
    assert referee.outcome(COUNTED._replace(caller=4)) == (COUNTED.scores, (None, COUNTED.scores))


def test_the_last_round_reopens_as_it_was_counted():
    first = Scored({1: 0}, Verdict(None, {1: 0}))
    assert referee.reopened(match_of(referee.RULES, first, SCORED)) == COUNTED


@pytest.mark.parametrize(
    ("rules", "events"),
    [
        (
            referee.RULES,
            "grab Grabbed, call Called, undo-call CallUndone, count TurnedOver, "
            "submit Submitted, scores Counted",
        ),
        (
            screen.RULES,
            "deal Dealt, shown Shown, move Moved, no-grab NoGrab, handed-over HandedOver, "
            "taken-back TakenBack",
        ),
    ],
)
def test_the_lowest_wins_and_events_keep_the_names_that_saves_hold(rules, events):
    assert ", ".join(f"{name} {kind.__name__}" for name, kind in rules.events.items()) == events
    assert (rules.plan, rules.verdict, rules.lowest_wins) == (Plan, Verdict, True)
    assert not match_of(rules).started


def test_moves_and_absences_keep_the_names_that_saves_hold():
    assert " ".join(Absence) == "phone-dropped walked-off"
    assert " ".join(Do) == (
        "draw take discard add swap swipe flip quantum flash decline grab point go-on call"
    )


def test_each_seed_and_round_has_its_own_deal_and_the_start_moves_on():
    matches = [match_of(screen.RULES, *[SCORED] * n, seed=s) for s, n in ((1, 0), (1, 1), (2, 0))]
    deals = [screen.deal(match.state, [2]) for match in matches]
    assert [(each.seats, each.first, each.shown) for each in deals] == [
        ((1, 2, 3), first, (2,)) for first in (1, 2, 1)
    ]
    assert len({each.deck for each in deals}) == len({each.seed for each in deals}) == 3
    assert screen.deal(matches[0].state, [2]) == deals[0]


@pytest.mark.parametrize(("rainbow", "eclipse"), [("eclipse", True), ("no-eclipse", False)])
def test_a_round_on_screen_is_dealt_as_logged_and_begins_with_its_first_move(rainbow, eclipse):
    match = match_of(screen.RULES, people=(1,), bots={6: "easy"}, rainbow=rainbow)
    assert match.state.seats == (1, 6)
    logged = screen.deal(match.state, [1])._replace(seats=(1, 5, 6), first=5)
    match = match.after(logged)
    dealt = match.state.round
    assert (match.state.seats, dealt.player, dealt.seed) == ((1, 5, 6), 5, logged.seed)
    assert (dealt.eclipse, dealt.shown_draws, match.started) == (eclipse, {1}, False)
    match = match.after(Moved(5, Move(Do.DRAW)))
    assert match.started
    assert match.after(Shown((6,))).state.round.hand.seen == {5: 0}
    assert match.after(Shown((5,))).state.round.hand.seen == {1: 0, 5: 0, 6: 0}


def test_the_discards_reshuffle_as_they_did_when_a_game_was_saved():
    out_of_cards = deal(DECK, (1, 2), 1, seed=7)._replace(deck=(), discards=DECK[:7])
    round_ = give(out_of_cards, 1, Did.PENALTY)
    assert " ".join(map(code, (round_.at(1, 3).card, *round_.reshuffled))) == "0c 0s 0a 0d 0r 0b"


def in_a_window(*combos, people, bots=None, events=()):
    table = Table(*combos, deck="7")
    table.draw_and_discard()
    match = match_of(screen.RULES, people=people, bots=bots)
    match = match._replace(state=match.state._replace(dealt=table.round, under_way=True))
    for event in events:
        match = match.after(event)
    return match


@pytest.mark.parametrize(
    ("event", "absent"),
    [
        (Shown(()), {1: LEFT, 2: DROPPED}),
        (TakenBack(1), {2: DROPPED}),
        (Seated((1, 3)), {1: LEFT}),
        (Seated((1, 2, 3), arrivals={1: Arrival(7)}), {2: DROPPED}),
    ],
)
def test_a_bot_stands_in_until_its_player_returns_leaves_or_is_replaced(event, absent):
    events = HandedOver(1, LEFT), HandedOver(2, DROPPED), event
    match = in_a_window("1 2", "3 4", "5 6", people=(1, 2, 3), events=events)
    assert match.state.absent == absent
    assert screen.still_absent(match) == [HandedOver(*each) for each in absent.items()]
    assert set(screen.present(match)) == set(match.people) - set(absent)


@pytest.mark.parametrize(
    ("bob", "events", "racers"),
    [
        ("^3 4", (), (1, 2)),
        ("^3 ^7r", (), (1, 2)),
        ("^3 ^7s", (), ()),
        ("^3 4", (HandedOver(1, LEFT),), (2,)),
        ("^3 4", (NoGrab(),), ()),
    ],
)
def test_people_race_only_for_a_discard_that_might_pair(bob, events, racers):
    match = in_a_window("^1 ^2", bob, people=(1, 2), events=events)
    assert screen.racers(match) == racers
    assert (match.state.round.phase is Phase.WINDOW) is (NoGrab() not in events)


def test_bots_grab_each_at_its_own_moment_and_a_stand_in_is_an_easy_one():
    match = in_a_window("^7 2", "3 4", "5 6", people=(1,), bots={2: "hard", 3: "hard"})
    (first, one), (second, other) = screen.bots_grabs(match)
    assert 0.9 <= first < second <= 1.5 and {one, other} == {2, 3}
    assert screen.bots_grabs(match) == screen.bots_grabs(match)
    match, waits = match.after(HandedOver(1, LEFT)), []
    for seed in range(10):
        match = match._replace(heading=match.heading._replace(seed=seed))
        waits += [wait for wait, seat in screen.bots_grabs(match) if seat == 1]
    assert 0 < len(set(waits)) == len(waits) < 10 and min(waits) >= 2
