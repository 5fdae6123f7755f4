"""Who may take an option, what a second tap does, and what a player does alone."""

from dataclasses import replace

import pytest

from device.model.inputs import BIG
from device.model.text import figure
from device.model.view import View
from device.scenes.base import Choice, CloseAside, OpenAside, Owner, Scene, go, stay
from device.scenes.drumming import HANDS_OFF
from tests.phones.guests import GAMES, Guests, moves_of

NOT_NOW = "Not now."


@pytest.fixture
def guests(tmp_path, stack):
    return lambda game="tap-boom": stack.enter_context(Guests(tmp_path, game, seed=1))


def play_to(table, scene):
    for phone, id in table.beats():
        if table.scene == scene:
            return
        table.make(phone, id)
    assert table.scene == scene


def to_the_solutions(table):
    table.phones[0].tap("ok")
    table.wait_for("walk")
    table.wait(1)
    return table.phones


def test_a_double_tap_keeps_its_claim_and_two_players_claim_at_once(guests):
    table = guests()
    red, blue, _ = to_the_solutions(table)
    for phone in (red, blue, red, blue):
        table.make(phone, "claim-2")
        table.wait(0.1)
    assert table.view.body.rows[1].claimed_by == (1, 2)
    red.tap("claim-3")
    assert table.view.body.rows[1].claimed_by == (2,)


def test_three_players_who_tap_ok_move_on_once_and_do_not_pass_sure(guests):
    table = guests()
    for phone in to_the_solutions(table):
        table.make(phone, "ok")
        table.wait(0.4)
    assert table.scene == "claims"
    table.phones[0].tap("ok")
    assert table.scene == "scores"


def test_a_tap_counts_although_another_option_came_while_it_was_on_its_way(room):
    box = room("pins: none", game="num-win")
    red, blue = box.scan("Red"), box.scan("Blue")
    red.tap("leave")
    box.wait(1)
    revision = blue.seen["revision"]
    assert "ok" not in blue.offered
    red.tap("join")
    assert "ok" in blue.offered and blue.seen["revision"] != revision
    blue.say("choose", id="leave", revision=revision)
    assert box.scenes.scene.match.people == (1,)


def test_a_tap_for_the_screen_before_is_dropped_without_a_complaint(guests):
    table = guests()
    red, blue, _ = table.phones
    revision = blue.seen["revision"]
    red.tap("ok")
    assert blue.refusal("choose", id="ok", revision=revision) is None


@pytest.mark.parametrize("gap", [0.1, 0.25, 0.4])
@pytest.mark.parametrize(("game", "scene"), [("num-win-screen", "turn"), ("tap-boom", "walk")])
def test_drumming_on_a_phone_makes_one_move(guests, game, scene, gap):
    table = guests(game)
    play_to(table, scene)
    drummer, seen = next(phone for phone in table.phones if phone.offered), set()
    for _ in range(40):
        ids = [id for id in ("ok", "draw", "discard") if id in drummer.offered]
        table.make(drummer, ids[0])
        seen.add(table.scene)
        table.wait(gap)
    assert seen == {"place" if scene == "turn" else "claims"}


@pytest.mark.parametrize("gap", [0.1, 0.25, 0.4])
@pytest.mark.parametrize(("game", "scene"), [("num-win-screen", "turn"), ("num-win", "table")])
def test_drumming_on_the_big_button_makes_one_move(room, game, scene, gap):
    box = room(game=game, players=2)
    while box.scene != scene:
        box.ok()
    box.wait(1)
    seen = set()
    for _ in range(40):
        box.press(BIG)
        seen.add(box.scene)
        box.wait(gap - 0.1)
    assert len(seen) == 1 and scene not in seen and box.view.big_hint == HANDS_OFF
    box.ok()
    assert box.scene not in seen


@pytest.mark.parametrize("game", GAMES)
def test_a_watcher_is_offered_nothing_but_joining_and_cannot_press(guests, game):
    table = guests(game)
    watcher = None
    for phone, id in table.beats():
        if watcher and watcher.seen["seat"] not in table.match.people:
            assert set(moves_of(watcher)) <= {"join", "leave"}, table.scene
            for big in (True, False):
                assert watcher.refusal("press", big=big, at=table.now) == NOT_NOW
            assert watcher.refusal("choose", id="ok", revision=watcher.seen["revision"]) == NOT_NOW
        table.make(phone, id)
        if not watcher and table.controller.snapshot.under_way:
            watcher = table.scan("Grey")
    assert watcher


def test_guests_choose_another_game_but_no_setting(guests):
    table = guests()
    play_to(table, "winner")
    red, blue, _ = table.phones
    red.tap("another")
    assert {"num-win", "back"} <= set(blue.offered)
    assert not {"settings", "records", "power-off"} & set(blue.offered)
    blue.tap("num-win", "play", "ok")
    assert table.scene == "table"


def test_guests_may_leave_a_menu_only_once_their_host_has_gone(room):
    box = room("pins: none\nhost_code: green-door")
    guest, host = box.scan("Red"), box.scan("Blue", code="green-door")
    host.say("pause").tap("settings", "sound")
    assert guest.offered == [] and guest.seen["barred"]
    host.say("went")
    assert guest.offered == ["back"]
    guest.tap("back", "back", "back")
    assert box.scene == "hand"


def test_the_others_see_who_is_away_until_they_return(guests):
    table = guests()
    red, blue, _ = table.phones
    assert red.seen["away"] == []
    blue.say("went")
    assert table.scenes.box.hardware.away == (2,) and red.seen["away"] == ["Blue"]
    table.scan(token=blue.you["token"])
    assert table.scenes.box.hardware.away == () and red.seen["away"] == []


class Counter(Scene):
    """An aside that counts taps, and hands its count to the table."""

    name = "counter"
    count: int = 0

    def view(self, box):
        return View(figure(self.count))

    def choices(self, box):
        def hand_over(board, at, box):
            return stay(replace(board, total=board.total + self.count))

        return [
            Choice("more", figure(1), lambda at: stay(Counter(self.count + 1)), repeats=True),
            Choice("done", figure(0), lambda at: stay(self, CloseAside(hand_over))),
        ]


class Board(Scene):
    name = "board"
    total: int = 0
    waits_for: tuple[int, ...] = ()

    def view(self, box):
        return View(figure(self.total))

    def awaited(self, box):
        return self.waits_for

    def choices(self, box):
        def count(seat):
            opens = OpenAside(seat, Counter())
            return Choice("count", figure(1), lambda at: stay(self, opens), owner=(seat,))

        calls = go(Board(self.total, waits_for=(1,)))
        return [
            *map(count, box.seats),
            Choice("call", figure(2), lambda at: calls, owner=Owner.PLAYERS),
            Choice("unowned", figure(3), lambda at: calls),
        ]


def titles(table):
    return [phone.seen["view"]["title"] for phone in table.phones]


def test_an_aside_is_on_one_phone_and_hands_its_result_to_the_table_as_it_then_is(guests):
    table = guests()
    table.scenes.take(go(Board(100)))
    table.wait(1)
    red, blue, green = table.phones
    red.tap("count", "more", "more")
    blue.tap("count", "more")
    assert titles(table) == ["2", "1", "100"] and green.offered == ["count", "call"]
    blue.tap("done")
    red.tap("done")
    assert titles(table) == ["103"] * 3


def test_an_aside_outlasts_the_tables_scene_unless_its_player_is_called(guests):
    table = guests()
    table.scenes.take(go(Board(100)))
    table.wait(1)
    red, blue, green = table.phones
    red.tap("count")
    blue.tap("count")
    green.tap("call")
    assert titles(table) == ["100", "0", "100"]
