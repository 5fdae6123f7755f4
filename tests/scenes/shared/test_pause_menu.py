"""The pause, what it opens, and the pages on how to play."""

import pytest

from device.games.tapboom.hand import Hand
from device.model.effects import ChangeSetting, ClosePause, Job, OpenMenu, SetAids
from device.model.state import BotsWanted
from device.model.text import as_it_is
from device.model.view import Chip, Seats, View
from device.scenes.base import AnyPlaying, Choice, CloseAside, stay
from device.scenes.menus.next_round import may_adjust
from device.scenes.menus.pause import Pause
from device.scenes.play.lesson import HowToPlay, lesson, pages_of
from device.scenes.play.seat_changes import with_seats
from device.scenes.play.seating import match_for
from tests.boxes import given
from tests.scenes.one_scene import on_phones
from tests.scenes.shared.opened import (
    HOST_IF_ANY,
    ORIGIN,
    PLAYERS,
    Entry,
    Opened,
    back,
    lit,
    new_box,
    played,
    to,
)

BOX = new_box()
FRESH, BEGUN, OVER = (played(BOX, *[(4, 2)] * rounds) for rounds in (0, 1, 3))


class Paused(AnyPlaying):
    name = "paused"
    extras: tuple = ()
    resumed_at: float | None = None

    def view(self, box):
        return View(self.round_title())

    def pause_choices(self, match, box):
        assert match.heading and box.seats
        return [Choice(id, as_it_is(id), lambda at: stay(self)) for id in self.extras]

    def resumed(self, match, at, box):
        assert box.seats
        return Paused(match, resumed_at=at)


def pause(match=BEGUN, box=BOX, extras=()):
    return Opened(Pause(match, Paused(match, extras), 50), box)


def test_the_pause_leaves_all_but_resuming_and_reading_to_a_host():
    menu = pause()
    assert menu.name == "pause" and menu.hold() == []
    assert (menu.title, menu.view.corner, menu.view.game) == ("Pause", "Round 2/3", "Tap & Boom")
    assert menu.entries == [
        Entry("resume", "Resume", to("paused", ClosePause(50)), PLAYERS),
        Entry("fix", "Fix the last round", to("claims")),
        Entry("players", "Players", to("players")),
        Entry("next-round", "Aids and house rules", to("next-round")),
        Entry("rules", "How to play", to("rules"), PLAYERS),
        Entry("end", "End the game", to("end-game")),
        Entry("more", "More…", to("pause-more")),
    ]
    assert (menu.open("resume").scene.resumed_at, menu.match) == (50, BEGUN)


def test_there_is_nothing_to_fix_before_a_round_and_nobody_to_seat_after_the_last():
    assert pause(FRESH).ids == ["resume", "players", "next-round", "rules", "end", "more"]
    assert pause(OVER).ids == ["resume", "fix", "rules", "end", "more"]
    assert pause(OVER).view.corner == "Round 3/3"


def test_a_fix_cannot_be_fixed_and_goes_back_to_the_top_of_the_pause():
    fixing = pause().open("fix").scene
    assert (fixing.back.name, fixing.back.cursor) == ("pause", 0)
    assert "fix" not in Opened(Pause(BEGUN, fixing, 50), BOX).ids


@pytest.mark.parametrize("id", ["players", "next-round", "rules", "end", "more"])
def test_a_hold_goes_back_to_resume(id):
    menu = pause().open(id)
    assert (menu.hold(), menu.view.cursor, menu.match) == (to("pause"), 0, BEGUN)


def test_more_has_what_found_no_room_and_is_then_open_to_players():
    menu = pause(extras=("undo",))
    assert menu.ids == ["resume", "undo", "fix", "players", "rules", "end", "more"]
    assert menu.offers[-1].owner == PLAYERS
    assert (menu.open("more").title, menu.scene.players(BOX)) == ("Pause", (1, 2))
    assert menu.entries == [
        Entry("next-round", "Aids and house rules", to("next-round")),
        Entry("sound", "Sound", to("sound")),
        Entry("doctor", "Check-up", to("busy", Job.DOCTOR)),
        Entry("power-off", "Power off", to("question")),
        back("pause", PLAYERS),
    ]
    assert [menu.open(id).hold() for id in ("sound", "doctor")] == [to("pause-more")] * 2


def test_a_game_with_scores_asks_before_it_ends():
    menu = pause().open("end")
    assert menu.title == "End it for good?"
    no, yes = menu.entries
    assert no == Entry("no", "No, play on", to("pause"), HOST_IF_ANY)
    assert (yes.id, yes.text, yes.then[0].match.ended) == ("yes", "Yes, end it", True)
    assert yes.then[1:] == [OpenMenu()]


@pytest.mark.parametrize(("match", "given_up"), [(FRESH, True), (OVER, False)])
def test_a_game_with_nothing_to_lose_ends_at_once(match, given_up):
    assert pause(match).texts[-2] == "End the game"
    saved, opens = pause(match).tap(1, "end")
    assert (saved.match.ended, opens) == (given_up, OpenMenu())


def test_resuming_with_nobody_left_asks_who_plays():
    menu = pause(with_seats(BEGUN, (), BOX))
    assert (menu.ok(), menu.scene.people, menu.hold()) == (to("players"), (), to("pause"))


def test_a_round_whose_players_were_all_replaced_starts_again():
    box = new_box(chairs={3: "cy"})
    burning = lit(played(box, (4, 2)))
    menu = Opened(Pause(with_seats(burning, (3,), box), Paused(burning), 50), box)
    assert menu.ok()[:2] == to("hand", ClosePause(50)) and menu.match.people == (3,)
    assert pause(burning, box).ok() == to("paused", ClosePause(50))


def test_house_rules_change_as_their_menu_is_left():
    menu = pause().open("next-round")
    assert menu.title == "Changed? No record"
    assert menu.entries[0] == Entry("aids", "Aids", to("whose-aids"))
    assert menu.entries[2:] == [
        Entry("tap_boom.fuse", "Play with a fuse: yes", []),
        Entry("tap_boom.slap", "Slaps allowed: yes", []),
        Entry("tap_boom.slap_after", "Slap at any time", []),
        back("pause"),
    ]
    menu.open("tap_boom.slap_after", "tap_boom.fuse", "tap_boom.fuse")
    assert menu.tap(1, "back") == to("pause", ChangeSetting("tap_boom.slap_after", 5))
    assert menu.match.next_plan == BEGUN.plan._replace(slap_after=5)
    assert pause(FRESH).open("next-round").title == "Aids and house rules"


def test_the_pause_gives_each_player_the_games_own_aids_and_no_head_start():
    box = new_box(chairs={2: "bob"})
    menu = pause(played(box, (4, 2)), box).open("next-round", "aids")
    assert menu.title == "Aids"
    assert menu.entries == [
        Entry("seat-1", "1: Guest", to("aids")),
        Entry("seat-2", "2: Player 2", to("aids")),
        back("next-round"),
    ]
    exact, more_time, way_back = menu.open("seat-2").entries
    assert (exact.then, more_time.id) == ([SetAids("bob", 0, (exact.id,))], "more-time")
    assert way_back == back("next-round")


def test_rules_may_change_only_for_a_round_that_is_to_come():
    last = played(BOX, (4, 2), (4, 2))
    matches = (lit(BEGUN), last, lit(last), BEGUN._replace(practice=True))
    assert [may_adjust(match, BOX) for match in matches] == [True, True, False, False]
    box = new_box("num-win")
    assert not may_adjust(match_for(box), box)


def with_pages(box, **fields):
    """Three short pages, worded apart for phones."""
    pages, phone_pages = (
        tuple(View(as_it_is(f"{verb} {n}")) for n in (1, 2, 3)) for verb in ("Press", "Tap")
    )
    flow = box.catalog.flows["tap-boom"]._replace(pages=pages, phone_pages=phone_pages, **fields)
    return given(box, flows={"tap-boom": flow})


def test_the_big_button_turns_a_page_and_a_seats_turns_back():
    book = Opened(HowToPlay(BEGUN, ORIGIN), with_pages(BOX))
    assert book.press(1) == []
    turning = {"seat_hint": "back", "hold_hint": "back", "lit": (1, 2, 3)}
    assert [(book.view, book.ok()) for _ in range(2)] == [
        (View("Press 1", corner="1/3", big_hint="next", hold_hint="back"), []),
        (View("Press 2", corner="2/3", big_hint="next", **turning), []),
    ]
    assert book.step(1) == []
    assert book.view == View("Press 3", corner="3/3", big_hint="done", **turning)
    assert (book.press(3), book.title, book.ok(2)) == ([], "Press 2", to("origin"))


def test_a_phone_reads_its_own_wording_with_three_steady_options():
    book = Opened(HowToPlay(BEGUN, page=1), on_phones(with_pages(BOX), 2))
    assert (book.title, book.phone(1), book.phone(2)) == (
        "Press 2",
        None,
        View("Tap 2", None, "2/3"),
    )
    assert book.entries == [
        Entry("previous", "Previous page", [], PLAYERS),
        Entry("back", "Back to the game", [CloseAside()], PLAYERS),
        Entry("next", "Next", [], PLAYERS, role="big"),
    ]
    assert [book.open(id).title for id in ("next", "previous")] == ["Press 3", "Press 2"]


@pytest.mark.parametrize(
    ("people", "pins", "phones", "title"),
    [
        ((1, 2), (4, 5, 6), (1, 2), "Tap 1"),
        ((), (4, 5, 6), (1, 2), "Press 1"),
        ((), (), (), "Tap 1"),
        ((), (), None, "Press 1"),
    ],
)
def test_the_table_reads_the_phones_wording_if_nobody_has_a_button(people, pins, phones, title):
    box = with_pages(new_box(people=people, seat_pins=pins))
    box = box if phones is None else on_phones(box, *phones)
    assert pages_of(match_for(box), box)[0].title == as_it_is(title)


def practice(box):
    return Opened(lesson(box, 100), box)


def test_a_practice_opens_by_asking_for_each_button():
    page = practice(with_pages(new_box(people=())))
    out = [Chip(seat, f"Player {seat}", "out") for seat in (1, 2, 3)]
    first = View("The buttons", corner="1/4", seat_hint="me", hold_hint="menu")
    assert (page.ok(), page.step(1), page.hold()) == ([], [], [OpenMenu()])
    assert page.view == first._replace(
        body=Seats(tuple(out)),
        lines=("Press your own button. It means “me”, or “next”.",),
        blinking=(1, 2, 3),
    )
    assert page.press(2, 2) == []
    assert page.view == first._replace(
        body=Seats((out[0], Chip(2, "Player 2"), out[2])),
        lines=("The big one means OK. Hold it 2 s to pause.",),
        big_hint="OK",
        lit=(2,),
        blinking=(1, 3),
    )


def test_a_player_turns_a_practices_page_back_and_a_newcomer_joins_on_it():
    page = practice(with_pages(BOX, pages_before_practice=2, practice=None))
    assert (page.step(-1), page.ok(2), page.step(1)) == ([], [], [])
    hints = {"seat_hint": "back", "big_hint": "OK", "hold_hint": "menu"}
    assert page.view == View("Press 2", corner="3/3", lit=(1, 2), **hints)
    assert (page.press(3), page.title, page.match.people) == ([], "Press 2", (1, 2, 3))
    assert (page.press(3), page.title) == ([], "Press 1")
    page.ok(2)
    assert isinstance(page.scene, Hand) and page.title == "Practice"


def test_a_practice_tells_a_phone_to_tap():
    page = practice(on_phones(with_pages(BOX), 2))
    tap = "Your phone", ("It shows what you can do. Tap to choose.",)
    assert (page.title, page.phone(1)) == ("The buttons", None)
    assert (page.phone(2).title, page.phone(2).lines) == tap
    assert (page.ok(), page.title, page.phone(2).title) == ([], "Press 1", "Tap 1")
    assert practice(on_phones(BOX, 1, 2)).title == "Your phone"


def test_a_practice_is_one_easy_round_with_no_bots_names_or_head_starts():
    bots = {"tap-boom": BotsWanted(2)}
    box = new_box(level="hard", chairs={1: "ann"}, head_start_seat=1, bots=bots)
    match = practice(box).match
    assert match.heading == ("practice", "tap-boom", "easy", 1, 1) and match.practice
    assert (match.seats, match.sheet.starts, match.seating.sitters) == ((1, 2), {}, {})
