"""Num Win with real cards: the grabs, the call, and the check of the scores."""

import pytest

from device.model import tunes
from device.scenes.base import go
from rules.match import Scored
from rules.numwin.referee import Called, Counted, Grabbed, TurnedOver
from rules.numwin.state import Verdict
from rules.seating import Seated
from tests.scenes.numwin.playing import STAYS, STRAY, refereed
from tests.scenes.numwin.reading import Screen, menu

ALL_SEATS = (1, 2, 3, 4)
SCORES = {1: 12, 2: 7, 3: 30}
ROUND_1 = Scored(SCORES, Verdict(2, SCORES))
AT_REST = Screen(
    "Round 1/5", "1 Ann 0, 2 Bob 0, 3 Cat 0", "Ann starts", seat="grab!", big="Num Win!"
).but(lit=(1, 2, 3))
BOB_GRABS = Screen("First to grab", "Bob for 2", big="Num Win!", lit=(2,), alone=True)
WHO_CALLED = Screen(
    "Round 1/5", "NUM WIN!", "Who called Num Win?", seat="me", big="nobody", lit=(1, 2, 3)
)
CHECK = ">Confirm | Enter again | Calculator | Change the caller"


def grabs(play):
    return [event.seat for event in play.match.present if isinstance(event, Grabbed)]


def fixing(**box):
    play = refereed(ROUND_1, **box)
    play.take(go(play.box.flow_of(play.match).fix(play.match, play.scene)))
    return play


def test_the_table_at_rest_shows_the_totals_and_who_starts():
    play = refereed()
    assert (play.arrival, play.screen, play.due_in) == (("table",), AT_REST, None)
    assert play.scene.urgent
    assert refereed(ROUND_1).screen == AT_REST.but(
        title="Round 2/5", body="1 Ann 12, 2 Bob 7, 3 Cat 30", lines="Bob starts"
    )


@pytest.mark.parametrize(
    ("race", "line", "logged"),
    [
        ({2: 0}, "Nobody else pressed", ""),
        ({2: 0, 1: 0}, "Tie with Ann", " ahead_ms=0.0"),
        ({2: 0, 3: 0.0042, 1: 0.02}, "4.2 ms before Cat", " ahead_ms=4.2"),
        ({2: 0, 1: 0.0099}, "9.9 ms before Ann", " ahead_ms=9.9"),
        ({2: 0, 1: 0.01}, "10 ms before Ann", " ahead_ms=10.0"),
        ({4: -0.01, 2: 0, 1: 0.9004}, "900 ms before Ann", " ahead_ms=900.4"),
    ],
)
def test_a_grab_is_shown_with_its_lead_for_two_seconds(race, line, logged):
    play = refereed()
    heard = tunes.grab_tone(2), "says Bob grabs it!", f"logs grab seat=2{logged}"
    assert play.race(race) == (STAYS, *heard)
    assert (play.screen, play.due_in, grabs(play)) == (BOB_GRABS.but(lines=line), 2, [2])
    assert (play.tick(), play.screen, play.due_in) == ((STAYS,), AT_REST, None)


def test_a_press_within_a_second_of_a_grab_is_its_runner_up_and_a_third_changes_nothing():
    play = refereed()
    play.race({2: 0})
    play.now += 0.75
    assert play.race({1: 0}) == play.race({3: 0.1}) == (STAYS,)
    assert play.screen == BOB_GRABS.but(lines="750 ms before Ann")
    assert (play.due_in, grabs(play)) == (1.25, [2])


@pytest.mark.parametrize(
    ("first", "later", "race", "line"),
    [
        (1, 1, {2: 0}, "1.0 s after Ann"),
        (3, 1.86, {2: 0}, "1.9 s after Cat"),
        (1, 1.5, {2: 0, 3: 0.02}, "20 ms before Cat"),
        (2, 1, {2: 0}, "Nobody else pressed"),
    ],
)
def test_a_press_a_second_after_a_grab_is_a_new_grab(first, later, race, line):
    play = refereed()
    play.race({first: 0})
    play.now += later
    assert play.race(race)[1] == tunes.grab_tone(2)
    assert (play.screen, play.due_in, grabs(play)) == (BOB_GRABS.but(lines=line), 2, [first, 2])


def test_an_earlier_press_that_is_heard_of_late_takes_the_grab():
    play = refereed()
    play.race({1: 0})
    assert play.race({2: -0.03})[2:] == ("says Bob grabs it!", "logs grab seat=2 ahead_ms=30.0")
    assert play.screen == BOB_GRABS.but(lines="30 ms before Ann")
    assert play.match.present[-2:] == (Grabbed(1), Grabbed(2, instead_of=1))


def test_a_tapper_is_told_until_they_have_rested_for_a_second():
    play = refereed()
    play.race({2: 0})
    for _ in range(2):
        play.now += 0.875
        assert play.race({2: 0}) == (STAYS,)
    play.race({1: -1.5})
    play.tick()
    assert (play.screen, play.due_in) == (AT_REST.but(lines="Bob: one press!"), 0.75)
    assert (play.tick(), play.screen, grabs(play)) == ((STAYS,), AT_REST, [2])


def test_the_caller_is_named_and_sits_out_the_last_turns():
    play = refereed()
    assert (play.ok(), play.screen) == (("call",), WHO_CALLED)
    assert play.scene.beside_races
    assert play.press(4) == (STAYS,)
    assert play.press(1) == ("last-turns", tunes.RIGHT)
    last_turns = Screen(
        "Ann calls", "NUM WIN! for 1", "One last turn each", seat="grab!", big="count", lit=(2, 3)
    )
    assert (play.race({1: 0}), play.screen) == ((STAYS,), last_turns)
    play.race({2: 0})
    assert play.screen == BOB_GRABS.but(lines="Nobody else pressed", big="count")
    assert (play.ok(), play.match.present[-1]) == (("tens",), TurnedOver(1))


def test_only_a_players_phone_is_asked_whether_it_called():
    play = refereed(phones=(2, 4))
    play.ok()
    asked = WHO_CALLED.but(lines="Was it you? Tap Me")
    assert [*map(play.phone, ALL_SEATS)] == [None, asked, None, None]


def test_someone_who_has_left_cannot_call_but_someone_who_was_counted_can():
    play = refereed(Grabbed(1), Seated((1, 2)))
    play.ok()
    assert play.screen.lit == (1, 2)
    play = refereed(Counted(None, SCORES), Seated((1, 2)))
    play.choose("caller")
    assert play.screen.lit == (1, 2, 3)


def test_with_no_caller_the_game_goes_on_unless_the_deck_is_empty():
    play = refereed(phones=(2, 4))
    play.ok()
    assert play.ok() == ("call-menu",)
    entries = ">Back | The deck is empty | Calculator"
    assert play.screen == menu("Nobody called?", "", "", entries, ALL_SEATS)
    assert play.offers == [
        "back: Back [players]",
        "deck-empty: The deck is empty [players]",
        "calculator: Calculator [1 3]",
        "own-calculator: Calculator [2]",
    ]
    asking = play.scene
    assert play.choose("back") == ("table", STRAY)
    play.scene = asking
    assert play.choose("calculator", "back") == ("table",)
    play.scene = asking
    assert (play.choose("own-calculator"), play.aside_seat) == ((STAYS, "OpenAside"), 2)
    assert (play.choose("deck-empty"), play.match.present[-1]) == (("tens",), TurnedOver(None))


@pytest.mark.parametrize(
    ("events", "undoable", "scene"),
    [((), False, "table"), ((Called(2),), True, "last-turns"), ((TurnedOver(2),), True, "tens")],
)
def test_the_pause_has_the_calculator_and_undoes_a_call(events, undoable, scene):
    play = refereed(*events)
    undo = ["undo-call: Undo the call [host]"] * undoable
    assert play.pause_offers == ["calculator: Calculator [1 2 3 4]", *undo]
    assert play.choose_in_pause("calculator") == ("calculator",)
    assert play.choose("back") == (scene,)
    if undoable:
        assert (play.choose_in_pause("undo-call"), play.screen) == (("table",), AT_REST)


def test_there_is_no_call_to_undo_before_it_is_made_or_in_a_past_round():
    play = refereed()
    play.ok()
    assert play.pause_offers == fixing().pause_offers == ["calculator: Calculator [1 2 3 4]"]


def test_a_pause_clears_the_grab_and_shows_who_is_left():
    play = refereed()
    play.race({2: 0})
    assert play.resume(play.match.after(Seated((1, 3)))) == ("table",)
    assert play.screen == AT_REST.but(body="1 Ann 0, 3 Cat 0", lit=(1, 3))


@pytest.mark.parametrize(
    ("caller", "title", "ann", "points"),
    [
        (2, "Good call, Bob", "12", 12),
        (1, "Failed call: Ann", "12+15", 27),
        (None, "The deck is empty", "12", 12),
    ],
)
def test_the_check_gives_the_verdict_and_confirming_it_scores_the_round(caller, title, ann, points):
    play = refereed(Counted(caller, SCORES))
    assert play.arrival == ("check",)
    assert play.screen == menu(title, f"1 Ann {ann}, 2 Bob 7, 3 Cat 30", "", CHECK, ALL_SEATS)
    assert play.ok() == ("scores",)
    assert play.match.result(1) == Scored({**SCORES, 1: points}, Verdict(caller, SCORES))


def test_any_player_may_settle_the_check_and_each_phone_has_its_own_calculator():
    play = refereed(Counted(2, SCORES), phones=(2, 4))
    assert play.offers == [
        "confirm: Confirm [players]",
        "again: Enter again [players]",
        "calculator: Calculator [1 3]",
        "caller: Change the caller [players]",
        "own-calculator: Calculator [2]",
    ]
    assert play.choose("calculator", "back") == ("check",)
    assert play.choose("again") == ("tens",)


def test_the_caller_is_changed_with_the_scores_kept():
    play = refereed(Counted(2, SCORES))
    assert (play.choose("caller"), play.press(3)) == (("call",), ("check",))
    assert play.screen[:2] == ("Failed call: Cat", "1 Ann 12, 2 Bob 7, 3 Cat 30+15")
    play.choose("caller"), play.ok()
    assert (play.choose("back"), play.screen.title) == (("check", STRAY), "Failed call: Cat")
    play.choose("caller"), play.ok()
    assert play.choose("deck-empty") == ("check",)
    assert play.screen[:2] == ("The deck is empty", "1 Ann 12, 2 Bob 7, 3 Cat 30")


def test_a_fix_logs_nothing_until_it_is_confirmed_and_then_leads_back():
    play = fixing()
    log = play.match.present
    play.choose("caller")
    assert play.screen == WHO_CALLED
    play.press(1)
    play.choose("calculator")
    assert play.scene.fixing
    play.choose("back", "again")
    play.press(3), play.ok()
    assert play.ok() == ("check", STRAY)
    assert play.screen[:2] == ("Failed call: Ann", "1 Ann 12+15, 2 Bob 7, 3 Cat 40")
    assert play.match.present == log
    assert (play.ok(), play.ok()) == (("scores",), ("table",))
    assert play.screen[:2] == ("Round 2/5", "1 Ann 27, 2 Bob 7, 3 Cat 40")
    assert play.match.round == 2


def test_a_fix_returns_to_the_scene_that_it_came_from():
    play = fixing()
    came_from = play.scene.back
    play.choose("again"), play.ok(), play.ok(), play.ok()
    assert play.scene.back is came_from is not None
