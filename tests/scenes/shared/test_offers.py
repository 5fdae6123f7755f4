"""What each phone is offered and sees, and what it does alone in an aside."""

import pytest

from device.model import tunes
from device.model.effects import ClosePause, Log
from device.model.inputs import BIG, AskForRules, Attached, Chose
from device.model.state import Phones
from device.model.text import as_it_is
from device.model.view import GAP, Invite, Movement, Option, SeatView, Timer, View
from device.scenes.base import CloseAside, OpenAside, go, stay
from device.scenes.play.lesson import HowToPlay
from tests.boxes import given
from tests.scenes.one_scene import on_phones
from tests.scenes.shared.opened import HOST_IF_ANY, PLAYERS, after, new_box, played
from tests.scenes.shared.routed import HINT, TITLE, Game, Grab, Probe, Race, Routed, Slap, option

BOX = on_phones(new_box(), 1, 2, 3)
MATCH = played(BOX, (4, 2))
OWN, PLAIN = View(as_it_is("Own")), View(TITLE)
OPTIONS = (
    option("host"),
    option("back", owner=HOST_IF_ANY),
    option("players", owner=PLAYERS),
    option("mine", owner=(1, 3)),
    option("name", owner=(1,), needs_host=True),
)


def test_a_guest_is_offered_only_their_own_and_a_watcher_less():
    box = Routed(Game(MATCH, PLAIN, OPTIONS), BOX)
    assert box.offered(1) == ["host", "back", "players", "mine", "name"]
    assert box.offered(BIG) == ["host", "back", "players"]
    guests = [box.offered(seat, host=False) for seat in (1, 2, 3)]
    assert guests == [["players", "mine"], ["players"], ["mine"]]


@pytest.mark.parametrize(
    ("hardware", "offered"),
    [
        ({}, True),
        ({"phones": Phones(has_host=True)}, False),
        ({"attached": {"usb": Attached("usb", (), big=True)}}, False),
    ],
)
def test_a_guest_may_leave_a_menu_once_there_is_no_host(hardware, offered):
    box = Routed(Probe(PLAIN, OPTIONS), given(on_phones(new_box(tap_pin=None), 2), **hardware))
    assert box.offered(2, host=False) == [*["back"] * offered, "players"]


@pytest.mark.parametrize(("away", "offered"), [((1,), []), ((1, 2), ["players"])])
def test_a_watcher_may_go_on_once_every_player_has_gone(away, offered):
    box = Routed(Game(MATCH, PLAIN, OPTIONS[:3]), on_phones(BOX, 1, 2, 3, away=away))
    assert box.offered(3, host=False) == offered


def test_the_tables_phone_has_the_menu_whoever_owns_it():
    menu = View(TITLE, menu=(Option("mine", TITLE),), big_hint=HINT)
    assert Routed(Probe(menu, OPTIONS[3:]), BOX).offered(BIG) == ["mine"]


def test_phones_are_offered_the_big_button_unless_it_is_a_slap_or_they_have_their_own():
    box = Routed(Probe(options=(option("big", owner=(2,), role="big"),)), on_phones(BOX, 1, 2))
    assert [box.offered(seat) for seat in (BIG, 1, 2, 3)] == [["ok"], ["ok"], ["big"], []]
    assert box.offers.seat_view(1).options == (Option("ok", HINT, role="big"),)
    assert box.offered(1, host=False) == []
    assert Routed(Game(MATCH), BOX).offered(1, host=False) == ["ok"]
    assert Routed(Slap(), BOX).offered(1) == Routed(Probe(), new_box()).offered(BIG) == []


def test_an_ok_that_is_one_seats_is_offered_to_that_seat_and_the_table():
    class Turn(Probe):
        def ok_owner(self, box):
            return box.seats[1:2]

    box = Routed(Turn(), BOX)
    assert [box.offered(seat) for seat in (BIG, 1, 2)] == [["ok"], [], ["ok"]]


def test_a_lit_seat_with_no_choice_of_its_own_is_offered_its_button_outside_a_race():
    view, phones = (
        View(TITLE, seat_hint=HINT, lit=(1, 3), blinking=(2,)),
        on_phones(BOX, 1, 2, 3, 4),
    )
    box = Routed(Game(MATCH, view, (option("all"), option("own", owner=(3,)))), phones)
    assert [box.offered(seat)[1:] for seat in (1, 2, 3, 4)] == [["press"], ["press"], ["own"], []]
    assert box.offers.seat_view(2).options[1] == Option("press", HINT, role="own")
    assert box.tap(101, 2, "press") == ["seat 2 at 101", tunes.OK]
    for scene in (Grab(MATCH, view), Probe(view), Game(MATCH, view._replace(seat_hint=None))):
        assert Routed(scene, phones).offered(1) == []


def test_a_seat_sees_its_secret_and_whether_it_is_awaited():
    offers = Routed(Probe(PLAIN, secret=OWN, waits_for=(2,)), BOX).offers
    assert offers.seat_views() == (
        SeatView(1, OWN, (), 1, False),
        SeatView(2, OWN, (), 1, True),
        SeatView(3, PLAIN, (), 1, False),
    )
    assert offers.seat_view(1, public=True).view == PLAIN


def test_the_times_in_every_view_are_later_by_the_length_of_a_pause():
    move = Movement("dealt", "deck", "held", GAP, GAP, 101, 1)
    view, box = View(TITLE, timer=Timer(100, 130), movements=(move,)), Routed()
    box.take(go(Probe(view, secret=view), ClosePause(102)), now=110)
    later = View(TITLE, timer=Timer(108, 138), movements=(move._replace(at=109),))
    assert box.scenes.view == box.offers.seat_view(1).view == later


def test_a_choice_holds_from_when_it_was_put_on_offer_whatever_comes_beside_it():
    a, b, digit = option("a"), option("b"), option("7", role="digit")
    box = Routed(Probe(options=(a, digit)))

    def good_at(id):
        return [revision for revision in range(6) if box.offers.chosen(Chose(1, id, revision))]

    box.take(stay(Probe(PLAIN, (a, digit))))
    assert (good_at("a"), good_at("b")) == ([1], [])
    box.take(stay(Probe(options=(a, b, digit))))
    assert (good_at("a"), good_at("b")) == ([1, 2], [2])
    box.take(go(Probe(options=(a, digit))))
    assert (good_at("a"), good_at("7")) == ([3], [1, 2, 3])
    assert box.offers.chosen(Chose(9, "a", 3)) is None


@pytest.mark.parametrize(
    ("scene", "pins", "shown"),
    [
        (Probe(options=(option("join", owner=(3,)),)), (4,), True),
        (Probe(options=(option("leave", owner=(1,)),)), (4,), True),
        (Game(MATCH), (), True),
        (Game(MATCH), (4,), False),
        (Grab(MATCH), (), False),
        (Probe(), (), False),
    ],
)
def test_the_code_shows_while_a_place_is_on_offer_or_the_game_is_deserted(scene, pins, shown):
    box, invite = Routed(scene, new_box(seat_pins=pins)), Invite(("1",), "box", "1234")
    box.tell(Phones(invite))
    assert box.scenes.view.invite == (invite if shown else None)


def test_a_phone_reads_the_rules_alone_and_a_button_cannot():
    box = Routed(Game(MATCH), on_phones(BOX, 1))
    assert [box.offers.rules_for(seat) for seat in (BIG, 1, 2)] == [MATCH, MATCH, None]
    assert (box.at(101, AskForRules(1), AskForRules(2)), box.name) == ([], "game")
    assert (box.offered(1, host=False), box.offered(2)) == (["previous", "back", "next"], [])
    assert box.offers.rules_for(1) is None
    assert box.offers.seat_view(1, public=True).view == HowToPlay(MATCH).private_view(1, BOX)
    assert (box.tap(102, 1, "back"), box.offered(1)) == ([], ["ok"])
    box.take(go(Probe()))
    assert [box.offers.rules_for(seat) for seat in (BIG, 1)] == [None, MATCH]
    box.take(go(HowToPlay(MATCH, Probe())))
    assert box.offers.rules_for(1) is None


def with_asides(scene, *options):
    box = Routed(scene, BOX)
    aside = Probe(OWN, options or (option("a"),))
    box.ask(OpenAside(1, aside), OpenAside(2, aside))
    return box


def test_the_table_sees_and_hears_nothing_of_an_aside_until_it_hands_over():
    def hand_over(scene, at, box):
        return stay(scene, Log(f"{scene.name} is told at {at} by a box of {len(box.seats)}"))

    last = Probe(OWN, (option("done", CloseAside(hand_over)),))
    options = option("a"), option("theirs", owner=(2,)), option("on", to=last)
    box = with_asides(Probe(PLAIN, (option("a"),)), *options)
    assert (box.offered(1), box.offered(2)) == (["a", "on"], ["a", "theirs", "on"])
    assert [box.offers.seat_view(seat).view for seat in (1, 3)] == [OWN, PLAIN]
    assert (box.tap(101, 1, "a"), box.tap(101, 3, "a")) == ([], ["a at 101", tunes.OK])
    assert [box.router.ready_at(seat, "a") for seat in (1, 2)] == [101.45, 100.45]
    assert (box.tap(102, 1, "on"), box.offered(1)) == ([], ["done"])
    assert box.tap(103, 1, "done") == ["probe is told at 103 by a box of 3"]
    assert (box.offered(1), box.router.ready_at(1, "a"), [*box.offers.asides]) == (
        ["a"],
        103.45,
        [2],
    )


@pytest.mark.parametrize(
    ("following", "still_open"),
    [
        (Game(MATCH, waits_for=(1,)), [1, 2]),
        (Game(MATCH, waits_for=(1, 2)), [1]),
        (Grab(MATCH), []),
        (Race(), []),
        (Game(after(MATCH, (1, 1))), []),
    ],
)
def test_an_aside_closes_for_a_race_a_turn_or_a_rounds_scores(following, still_open):
    box = with_asides(Game(MATCH, waits_for=(1,)))
    box.take(go(following), now=105)
    assert sorted(box.offers.asides) == still_open
    assert all(box.router.ready_at(seat, "a") == 100.45 for seat in still_open)


def test_an_aside_goes_with_its_phone():
    box = with_asides(Probe())
    box.tell(Attached("phones", (2,), private=True))
    assert [*box.offers.asides] == [2]
