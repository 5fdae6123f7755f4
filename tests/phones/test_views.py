"""The whole message that shows a phone its view, and what a snapshot lets a phone do."""

from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from device.model.text import as_it_is, player, say
from device.model.view import Invite, Notice, Option, Picture, SeatView, View
from device.model.wifi import Hotspot
from device.phones import snapshot as module
from device.phones.snapshot import Snapshot
from device.phones.wording import hotspot_code, page_words, plain, view_message
from device.scenes.base import Owner
from device.scenes.menus.phones import Approve

PAUSE, NAMES = say("pause"), ("Ada", "Bo")
MENU = Option("a", as_it_is("A")), Option("b", player(2))
VIEW = View(
    player(1),
    menu=MENU,
    cursor=1,
    seat_hint=as_it_is("seat"),
    big_hint=as_it_is("big"),
    hold_hint=as_it_is("hold"),
    lit=(1,),
    blinking=(2,),
    invite=Invite(("1",), "box", "BCDF"),
)
BARE = {
    "title": "Ada",
    "lines": [],
    "menu": [],
    "cursor": 0,
    "lit": [],
    "blinking": [],
    "movements": [],
}
INVITE = {"modules": ["1"], "address": "box", "code": "BCDF", "lines": []}


def message(seat=1, *, host=False, presses=None, view=VIEW, options=MENU, **changed):
    """`presses` is whether the seat's stamped press is of the big button, if it has one."""
    fields = {
        "picture": Picture(view, "fr", NAMES),
        "may_press": lambda asked, *, big: (asked, big) == (seat, presses),
        "box": SimpleNamespace(hardware=SimpleNamespace(away=(2, 5))),
        "people": (1, 2),
        "notices": (Notice(say("seat", seat=3)), Notice(say("seat", seat=4), is_fault=False)),
        "waits_until": {3: say("seat", seat=5)}.get,
        "latecomers": (say("seat", seat=6),),
        "has_rules": lambda asked: asked == 1,
        "is_for_hosts": lambda asked: asked == 1,
        "urgent": False,
        "beside_races": False,
        "players": (1, 2),
        "pauses": True,
    }
    seen = SeatView(seat, view, options, 7, True)
    return view_message(seen, SimpleNamespace(**fields | changed), host=host)


def seat_in_french(number):
    return plain(say("seat", seat=number), "fr", ())


def test_a_guest_is_sent_its_view_in_the_boxs_words_with_no_menu_hint_or_notice():
    assert seat_in_french(6) != plain(say("seat", seat=6), "en", ())
    assert message() == {
        "t": "view",
        "seat": 1,
        "view": BARE,
        "cursor": None,
        "revision": 7,
        "awaited": True,
        "options": [{"id": "a", "text": "A"}, {"id": "b", "text": "Bo"}],
        "race": False,
        "race_place": False,
        "away": ["Bo"],
        "watching": None,
        "latecomers": [seat_in_french(6)],
        "pauses": True,
        "rules": True,
        "barred": False,
        "notices": [],
        "tips": [],
    }


def test_a_host_is_also_sent_the_hold_the_faults_and_the_tips():
    sent = message(host=True)
    assert sent["view"] == BARE | {"hold_hint": "hold"}
    assert (sent["notices"], sent["tips"]) == ([seat_in_french(3)], [seat_in_french(4)])


@pytest.mark.parametrize(
    ("seat", "presses", "more", "place"),
    [
        (1, False, {"seat_hint": "seat"}, True),
        (2, False, {"seat_hint": "seat"}, True),
        (3, False, {}, False),
        (3, True, {"big_hint": "big"}, True),
        (0, None, {"invite": INVITE}, False),
    ],
)
def test_a_button_is_drawn_only_for_a_press_that_counts(seat, presses, more, place):
    sent = message(seat, presses=presses, beside_races=True, urgent=True)
    assert (sent["view"], sent["race_place"], sent["race"]) == (BARE | more, place, True)


def test_the_table_has_the_cursor_a_watcher_its_wait_and_a_guest_may_be_barred():
    assert [message(0, view=view)["cursor"] for view in (VIEW, View(PAUSE))] == ["b", None]
    assert message(3)["watching"] == seat_in_french(5)
    assert [message(seat, options=())["barred"] for seat in (1, 2)] == [True, False]
    steady = VIEW._replace(invite=VIEW.invite._replace(steady=True))
    assert message(view=steady)["view"]["invite"] == INVITE | {"steady": True}


def test_the_hotspots_password_is_for_the_table_alone():
    picture = Picture(VIEW, "fr", hotspot=Hotspot("box", "BCDF", ("1",)))
    assert hotspot_code(0, picture) == INVITE | {"lines": [plain(say("hotspot.join"), "fr", ())]}
    assert hotspot_code(1, picture) is hotspot_code(0, Picture(VIEW)) is None


def test_the_page_is_told_the_language_of_its_words():
    sent = page_words("fr")
    assert sent == {"t": "words", "language": "fr", "words": sent["words"]}
    assert sent["words"]["seat"] == seat_in_french("{n}")


@pytest.fixture
def snapshot(monkeypatch):
    """Phones hold seats 1 to 3. Seats 1 and 4 play, and a bot has the cards of seat 2."""

    def made(match=None, kind=None, notices=(), **scene):
        how = {"urgent": False, "takes_slap": False, "beside_races": False, **scene}
        scene = Mock(spec=kind, players={box: (1, 4)}.get, inviting=False, **how)
        if match is not None:
            how = {"over": False, "started": True, "people": (1, 4), "bots": {2: "easy"}, **match}
            match = Mock(**{"state.seats": (1, 2, 4), "seating.taken": (1, 3, 4)}, **how)
        made.offers = Mock(scene=scene, box=box, match=match)
        made.offers.seat_view.side_effect = lambda seat, **how: SeatView(seat, how, MENU, 1, False)
        return Snapshot(made.offers, Picture(VIEW, notices=notices))

    box = Mock(private={1, 2, 3}, **{"next.people": (5,)})
    for name in ("latecomers", "latecomers_notice", "names_of", "when_they_play", "has_played"):
        monkeypatch.setattr(module, name, lambda *given: given)
    return made


@pytest.mark.parametrize(
    ("match", "people", "bots", "under_way"),
    [
        (None, (5,), (), False),
        ({"over": True}, (5,), (), False),
        ({"started": False}, (1, 3, 4), (2,), False),
        ({}, (1, 3, 4), (2,), True),
    ],
)
def test_a_match_that_is_over_counts_as_none(snapshot, match, people, bots, under_way):
    now = snapshot(match)
    assert (now.people, now.bots, now.under_way) == (people, bots, under_way)
    assert now.has_played("ada") is under_way
    wait = (3, snapshot.offers.match) if under_way else None
    assert [now.waits_until(seat) for seat in (0, 1, 3)] == [None, None, wait]


@pytest.mark.parametrize(
    ("scene", "slaps", "grabs", "place"),
    [
        ({}, [], [], False),
        ({"beside_races": True}, [], [], True),
        ({"urgent": True}, [], [1], True),
        ({"urgent": True, "takes_slap": True}, [0, 1], [], True),
    ],
)
def test_only_a_playing_phone_grabs_and_the_table_may_slap(snapshot, scene, slaps, grabs, place):
    now = snapshot({}, **scene)
    for big, seats in ((True, slaps), (False, grabs)):
        assert [seat for seat in range(7) if now.may_press(seat, big=big)] == seats
    assert (now.urgent, now.beside_races) == ("urgent" in scene, place)


@pytest.mark.parametrize("running", [True, False])
def test_a_timed_scene_is_not_quiet_and_a_hold_may_pause_it(snapshot, running):
    now = snapshot(timed=running, on_hold=running and print)
    assert (now.quiet, now.pauses) == (not running, running)


def test_a_view_is_made_once_and_shows_a_phone_no_cards_of_anothers(snapshot):
    now = snapshot({})
    for _ in range(2):
        views = [now.view(seat) for seat in range(5)]
    public = [{"public": each, "host": False} for each in (True, False, True, False)]
    assert [view and view.view for view in views] == [*public, None]
    assert snapshot.offers.seat_view.call_count == 4
    assert now.view_on(9, 1, host=True).view == {"public": False, "host": True}


def test_a_phone_has_no_answer_to_the_question_about_itself(snapshot):
    now = snapshot(kind=Approve, number=9, timed=False, on_hold=None)
    assert [now.view_on(phone, 1, host=True).options for phone in (9, 8)] == [(), MENU]
    assert now.view_on(9, 6, host=True) is None


@pytest.mark.parametrize(
    ("owners", "barred"),
    [((), False), ((Owner.HOST, Owner.HOST_IF_ANY), True), ((Owner.HOST, Owner.PLAYERS), False)],
)
def test_a_seat_is_barred_if_all_that_it_is_offered_is_a_hosts(snapshot, owners, barred):
    now = snapshot()
    snapshot.offers.by_seat = {1: Mock(choices={owner: Mock(owner=owner) for owner in owners})}
    snapshot.offers.rules_for = {1: "match"}.get
    assert now.is_for_hosts(1) is barred
    assert (now.has_rules(1), now.has_rules(2)) == (True, False)


def test_latecomers_are_named_apart_from_the_notices(snapshot, monkeypatch):
    monkeypatch.setattr(module, "latecomers_notice", notice := Mock(return_value="late"))
    now = snapshot({}, notices=("fault", "late"))
    notice.assert_called_once_with(snapshot.offers.match, now.box)
    assert (now.notices, now.latecomers) == (("fault",), (notice.call_args.args, now.box))
