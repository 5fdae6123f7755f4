"""Players leave, until too few are left. The box goes on, and starts again after a power cut."""

import pytest

from device.phones.seats import AWAY_SECONDS
from tests.phones.room import Room

NO_HOST = "pins: none"


def two_at(room, *taps):
    """Red and Blue, once Red has tapped those."""
    red, blue = room.scan("Red"), room.scan("Blue")
    for id in taps:
        room.wait(1)
        red.tap(id)
    room.wait(3)
    return red, blue


def leaves(phone):
    phone.say("stand")
    phone.room.wait(1)


def left_alone(room):
    """Red, once Blue has left their game of Num Win on screen."""
    red, blue = two_at(room, "ok", "bots-0")
    (red if "draw" in red.offered else blue).tap("draw")
    leaves(blue)
    return red


def practising(room, game):
    """Red and Blue, past the pages that open a practice."""
    red, blue = two_at(room)
    room.hold()
    room.settle()
    red.tap(game, "practice")
    while room.scene == "practice":
        red.press(big=True)
    return red, blue


@pytest.mark.parametrize("moved", [False, True])
def test_num_win_on_screen_asks_who_plays_when_one_is_left_with_no_bot(tmp_path, moved):
    with Room(tmp_path, game="num-win-screen") as room:
        red, blue = two_at(room, "ok", "bots-0")
        if moved:
            (red if "draw" in red.offered else blue).tap("draw")
        leaves(blue)
        assert room.scene == "players"
        if not moved:
            room.ok()
            assert "bots-1" in red.offered and "bots-0" not in red.offered
            return
        room.hold()
        assert room.scene == "pause" and "End the game" in room.choices
        room.choose("Resume")
        assert room.scene == "players"
        room.press(6)
        room.ok()
        room.choose("Resume")
        assert room.scene not in ("pause", "players")


def test_with_no_host_whoever_is_left_alone_may_end_the_game_and_choose_another(tmp_path):
    with Room(tmp_path, NO_HOST, game="num-win-screen") as room:
        red = left_alone(room)
        red.tap("menu", "end")
        assert room.scene == "choose" and "tap-boom" in red.offered


def test_nor_are_they_stuck_before_the_game_has_begun(tmp_path):
    with Room(tmp_path, NO_HOST, game="num-win") as room:
        red, blue = two_at(room, "ok")
        leaves(blue)
        red.tap("menu")
        assert room.scene == "choose" and "tap-boom" in red.offered


def test_no_game_is_dealt_to_bots_alone_if_everyone_leaves_while_they_are_chosen(tmp_path):
    with Room(tmp_path, game="num-win-screen") as room:
        for phone in two_at(room, "ok"):
            leaves(phone)
        room.choose("1 bot")
        room.ok()
        assert room.scene == "players"


def test_a_lone_guest_may_let_in_someone_who_comes_during_the_pause(tmp_path):
    with Room(tmp_path, NO_HOST, game="num-win-screen") as room:
        red = left_alone(room)
        red.tap("menu")
        grey = room.scan("Grey")
        red.tap("players", "ok")
        assert grey.you["seat"] in room.scenes.latest.match.seating.taken


def test_a_guest_may_not_end_a_game_that_can_go_on(tmp_path):
    with Room(tmp_path, NO_HOST, game="num-win-screen") as room:
        red = left_alone(room)
        room.scan("Grey")
        assert "menu" not in red.offered
        red.tap("ok")
        assert room.scene == "pause" and not {"end", "players"} & {*red.offered}


def test_a_guest_who_is_left_alone_leaves_the_ending_to_the_big_button(tmp_path):
    with Room(tmp_path, game="num-win-screen") as room:
        red = left_alone(room)
        assert "menu" not in red.offered
        room.hold()
        room.settle()
        assert "resume" in red.offered and "end" not in red.offered


@pytest.mark.parametrize("config", ["", NO_HOST])
def test_someone_who_goes_while_they_are_joining_does_not_join(tmp_path, config):
    with Room(tmp_path, config, game="num-win-screen") as room:
        red, grey = left_alone(room), room.scan("Grey")
        assert len(room.view.lit) == 2
        leaves(grey)
        assert room.view.lit == (red.you["seat"],)


def test_a_saved_game_with_too_few_to_deal_to_opens_and_waits_for_another(tmp_path, caplog):
    with Room(tmp_path, game="num-win-screen") as room:
        red = left_alone(room)
        seat = room.scan("Grey").you["seat"]
        red.tap("ok")
        leaves(red)  # so the round starts again, for Grey alone
    with Room(tmp_path) as room:
        room.choose("Resume")
        assert (room.scene, room.view.lit) == ("players", (seat,))
        room.press(6)
        room.ok()
        room.choose("Resume")
        assert room.scenes.scene.match.state.round.seats == (seat, 6)
    assert "cannot be resumed" not in caplog.text


def test_a_saved_game_that_cannot_be_opened_does_not_stop_the_start(tmp_path, monkeypatch, caplog):
    with Room(tmp_path, players=2) as room:
        room.play_to_walk()
    monkeypatch.setattr("device.scenes.menus.pause.resumed", lambda *given: 1 / 0)
    with Room(tmp_path) as room:
        assert room.scene == "hand" and "cannot be resumed" in caplog.text


@pytest.mark.parametrize("game", ["tap-boom", "num-win", "num-win-screen"])
def test_a_practice_goes_on_without_whoever_leaves_and_ends_with_the_last(tmp_path, game):
    with Room(tmp_path) as room:
        red, blue = practising(room, game)
        scene = room.scene
        leaves(red)
        assert (room.scene, room.scenes.scene.match.people) == (scene, (blue.you["seat"],))
        leaves(blue)
        match = room.scenes.scene.match
        assert (match.heading.game, match.practice, match.people) == (game, False, ())


def test_one_person_may_pause_a_practice_of_a_game_for_two(tmp_path):
    with Room(tmp_path) as room:
        leaves(practising(room, "num-win")[0])
        room.hold()
        room.choose("Resume")
        assert room.scene == "drill"


@pytest.mark.parametrize("the_other", ["leave", "stand"])
def test_the_menu_is_for_whoever_taps_it_though_they_have_yet_to_be_let_in(tmp_path, the_other):
    with Room(tmp_path, NO_HOST, game="num-win-screen") as room:
        red = left_alone(room)
        grey = room.scan("Grey")
        red.tap("leave") if the_other == "leave" else leaves(red)
        room.wait(1)
        grey.tap("menu")
        assert room.scene == "pause" and {"resume", "players", "end"} <= {*grey.offered}


@pytest.mark.parametrize("page", [0, 1])
@pytest.mark.parametrize("game", ["tap-boom", "num-win", "num-win-screen"])
def test_a_phone_that_comes_while_a_practice_is_explained_plays_in_it(tmp_path, game, page):
    with Room(tmp_path) as room:
        red, _ = two_at(room)
        room.hold()
        room.settle()
        red.tap(game, "practice", *["ok"] * page)
        grey = room.scan("Grey")
        room.wait(1)
        assert room.scene == "practice" and grey.you["seat"] in room.scenes.scene.match.people


def test_a_watcher_may_not_end_a_game_that_still_has_a_player(tmp_path):
    with Room(tmp_path, NO_HOST, game="num-win-screen") as room:
        red = left_alone(room)
        red.tap("menu")
        grey = room.scan("Grey")
        assert "end" in red.offered and not grey.offered


@pytest.mark.parametrize(
    ("taps", "then"), [(("end",), "choose"), (("players", "ok", "resume"), "hand")]
)
def test_a_lone_players_dead_phone_holds_the_box_only_while_it_keeps_its_seat(tmp_path, taps, then):
    with Room(tmp_path, NO_HOST) as room:
        red = room.scan("Red")
        room.wait(1)
        red.tap("ok")
        room.wait(4)
        grey = room.scan("Grey")
        red.say("went")
        room.wait(AWAY_SECONDS - 5)
        assert room.scene == "enter" and not grey.offered
        room.wait(10)
        for id in ("menu", *taps):
            room.wait(1)
            grey.tap(id)
        room.wait(1)
        assert room.scene == then and grey.offered


def test_a_game_that_everyone_left_is_not_resumed_and_is_no_fault(tmp_path, caplog):
    with Room(tmp_path, NO_HOST, game="num-win-screen") as room:
        leaves(left_alone(room))
    with Room(tmp_path, NO_HOST) as room:
        assert not room.scenes.scene.match.started and "cannot be resumed" not in caplog.text
