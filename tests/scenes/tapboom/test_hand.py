"""The cards to pick up, joining, and the countdown."""

import pytest

from device.games.tapboom.hand import Hand
from device.games.tapboom.pages import PAGES
from device.model import tunes
from device.model.effects import ChangeSetting, OpenMenu, OpenPause, Speak, StrayPress
from device.model.records import Best, GameState, PastGame, Records, Result
from device.model.view import Banner, Cards, Chip, View
from rules.tapboom.events import Lit
from tests.boxes import given
from tests.rules.tapboom.rigged import game, scored
from tests.scenes.one_scene import Enters, OneScene, on_phones
from tests.scenes.tapboom.rigged import BOX, KIND, NEW_BOX

PICK_UP, COACHED = "Pick up; use 3 at most", "Up to 3; Double allowed"
TAKE_A_NAME = "Hold yours to take a name"
PLAYED = scored({1: 1, 2: 2})


def hand(*events, box=BOX, **match):
    return OneScene(Hand(game(*events, **match)), box)


def chips(*states):
    return tuple(Chip(seat, f"Player {seat}", state) for seat, state in enumerate(states, 1))


def test_the_first_hand_shows_who_is_in_and_invites_the_other_seats():
    assert hand().view == View(
        "Round 1/5",
        Cards("2 3 5 8", chips("in", "in", "out")),
        corner="Easy",
        lines=(PICK_UP, TAKE_A_NAME),
        game="Tap & Boom",
        seat_hint="join or leave",
        big_hint="go",
        hold_hint="menu",
        lit=(1, 2),
        blinking=(3,),
    )
    assert hand().hold() == [OpenMenu()] and hand().scene.idle_pages(BOX) == ()


def test_with_nobody_in_it_teaches_the_game_and_does_not_start():
    empty = hand(people=())
    assert (empty.view.seat_hint, empty.view.big_hint) == ("join", None)
    assert empty.ok() == [] and empty.scene.idle_pages(BOX) == PAGES


def test_with_nobody_in_a_new_box_offers_its_other_language():
    empty = hand(people=(), box=given(NEW_BOX, languages=("en", "fr"), offers_languages=True))
    assert empty.view.big_hint == "Français"
    assert empty.ok() == [ChangeSetting("language", "fr")] and empty.scene.name == "hand"


def test_a_later_hand_shows_its_bonus_and_lets_nobody_join():
    later = hand(PLAYED, deal={"bonus": "x2"})
    assert later.view == View(
        "Round 2/5",
        Cards("2 3 5 8", (), "BONUS ×2", "Bonus: double points."),
        corner="Easy",
        lines=(PICK_UP,),
        game="Tap & Boom",
        big_hint="ready",
        hold_hint="pause",
    )
    assert later.offers == [] and later.hold() == [OpenPause]


@pytest.mark.parametrize(
    ("bonus", "name", "means"),
    [
        ("x2", "BONUS ×2", "Bonus: double points."),
        ("plus5", "BONUS +5", "Bonus: five more points."),
        ("plus10", "BONUS +10", "Bonus: ten more points."),
        ("flat8", "FLAT 8", "Bonus: eight points for any listed solution."),
        ("first-x3", "FIRST ×3", "Bonus: triple points for the first solution."),
    ],
)
def test_a_bonus_is_shown_and_spoken_with_the_cards(bonus, name, means):
    later = hand(PLAYED, deal={"bonus": bonus})
    assert later.view.body == Cards("2 3 5 8", (), name, means)
    assert later.arrival == [Speak(f"Pick up 2, 3, 5, 8. {means}")]


@pytest.mark.parametrize("bonus", [None, "other15", "consolation5"])
def test_a_secret_bonus_looks_and_sounds_like_none(bonus):
    later = hand(PLAYED, deal={"bonus": bonus})
    assert (later.view.body, later.arrival) == (Cards("2 3 5 8"), [Speak("Pick up 2, 3, 5, 8.")])


@pytest.mark.parametrize(("cards", "most"), [((3, 5, 8, 9), 4), ((3, 4, 5, 8, 9), 5)])
def test_it_never_allows_more_cards_than_the_hand_has(cards, most):
    view = hand(PLAYED, level="hard", deal={"hand": cards}).view
    assert (view.corner, view.lines) == ("Hard", (f"Pick up; use {most} at most",))


def test_a_press_joins_or_leaves_and_whoever_left_is_told_how_to_come_back():
    first = hand()
    assert first.press(2, 3) == [] and first.match.people == (1, 3)
    assert first.view.lines == ("2 is out: press to rejoin", PICK_UP)
    first.press(2)
    assert first.match.people == (1, 2, 3) and first.view.lines == (PICK_UP, TAKE_A_NAME)
    first.tap(1, "leave")
    assert first.match.people == (2, 3)


def test_a_latecomer_is_told_how_to_join_until_the_pause_has_been_opened():
    later = hand(PLAYED)
    assert later.press(1) == [] and later.view.lines == (PICK_UP,)
    for seat in (3, 3, 1):
        assert later.press(seat) == [] and later.view.lines == (PICK_UP, "To join: pause, Players")
    assert later.resume(later.match) == "hand" and later.view.lines == (PICK_UP,)
    assert later.match.people == (1, 2)


def test_a_phone_is_not_told_to_press_or_hold_a_button():
    first, later = hand(box=on_phones(BOX, 1)), hand(PLAYED, box=on_phones(BOX, 1))
    assert first.phone(1) == first.view._replace(lines=(PICK_UP,))
    assert first.phone(2) is None and later.phone(1) is None
    later.press(3)
    assert later.phone(1).lines == (PICK_UP,)


def test_only_the_first_three_rounds_of_a_first_game_recall_the_double():
    lines = [hand(*[PLAYED] * played, box=NEW_BOX).view.lines[0] for played in range(5)]
    assert lines == [COACHED, COACHED, COACHED, PICK_UP, PICK_UP]
    assert hand(box=NEW_BOX, people=()).view.lines[0] == COACHED
    assert OneScene(Hand(game()._replace(practice=True)), NEW_BOX).view.lines[0] == PICK_UP


def past(kind=KIND, state=GameState.FINISHED, bot=False):
    return (PastGame(1, "", kind, state, 10, (Result(2, "", bot, 0, 50, 1),)),)


@pytest.mark.parametrize(
    ("bests", "recent", "line"),
    [
        ((), (), COACHED),
        ((Best(KIND, 2, 50, 2),), (), PICK_UP),
        ((Best(KIND._replace(game="num-win"), 2, 50, 2),), (), COACHED),
        ((), past(), PICK_UP),
        ((), past(kind=KIND._replace(game="num-win")), COACHED),
        ((), past(state=GameState.ENDED), COACHED),
        ((), past(bot=True), COACHED),
    ],
)
def test_the_table_is_coached_until_everyone_has_finished_a_game(bests, recent, line):
    records = Records((Best(KIND, 1, 50, 1), *bests), recent=recent)
    assert hand(box=given(BOX, records=records)).view.lines[0] == line


def test_the_countdown_beeps_three_seconds_down_and_lights_the_fuse():
    table = hand(aids={2: ("exact",)})
    assert table.ok() == [Enters("countdown"), tunes.COUNT]
    assert table.view == View(
        "Round 1/5", Banner("3", "count"), corner="Easy", seat_hint="wait!", lit=(1, 2)
    )
    for now, count in ((101, "2"), (102, "1")):
        assert (table.tick(), table.now, table.view.body.headline) == ([tunes.COUNT], now, count)
    assert table.tick() == [Enters("round"), tunes.GO, Speak("Target: 10.")]
    assert table.view.timer == (103, 133, None)
    assert table.match.present[-1] == Lit({2: ("exact",)})


def test_the_countdown_can_be_stopped_once_a_round_and_a_pause_gives_no_second_stop():
    table = hand(PLAYED)
    table.ok()
    assert table.press(3) == [] and table.scene.name == "countdown"
    assert table.press(2)[0] == Enters("hand")
    table.resume(table.match)
    table.ok()
    assert (table.view.seat_hint, table.view.lit) == (None, ())
    assert table.press(1) == [] and table.scene.name == "countdown"


def test_before_the_first_round_someone_who_has_not_joined_can_stop_it_and_join():
    table = hand()
    table.ok()
    assert table.press(3)[0] == Enters("hand")
    table.press(3)
    assert table.match.people == (1, 2, 3)


@pytest.mark.parametrize(
    ("box", "at", "people"),
    [(BOX, 101.4, (1, 2)), (BOX, 101.5, (1,)), (on_phones(BOX, 2), 100, (1,))],
)
def test_a_button_that_also_meant_wait_does_not_take_its_player_out(box, at, people):
    table = hand(box=box)
    table.ok()
    table.press(1)
    assert table.at(at).press(2) == [] and table.match.people == people


def test_drumming_that_runs_on_from_the_countdown_is_no_slap():
    table = hand()
    table.ok()
    table.tick()
    table.tick()
    assert table.at(102.5).slap() == []
    table.tick()
    assert table.at(103.25).slap() == table.at(104.2).slap() == [StrayPress]
    assert table.at(105.2).slap() == [tunes.SLAP]
