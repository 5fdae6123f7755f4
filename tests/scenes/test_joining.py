"""The first screen, names, latecomers, and what a restart remembers."""

import pytest

from device.locales import LANGUAGES
from device.model.inputs import BIG
from device.model.text import say
from device.screens import small
from device.screens.small.pen import TURN_SECONDS, Pen
from tests.phones.guests import GAMES, Guests
from tests.phones.room import Room
from tests.scenes.test_aids import give

TWO_ROUNDS = "tap_boom: {rounds: 2}"


def on_the_oled(table, monkeypatch, seconds=10):
    """All that it writes in that time."""
    written, picture = [], table.picture
    monkeypatch.setattr(Pen, "_paste", lambda pen, *place: written.append(pen.words(place[-1])))
    for second in range(seconds):
        assert not small.drawn(picture, table.now + second).clipped
    return written


def test_nobody_is_sent_to_players_while_it_is_open(tmp_path):
    with Room(tmp_path, TWO_ROUNDS, players=2) as room:
        red = room.scan("Red")
        room.play_to_walk()
        grey = room.scan("Grey")
        assert room.picture.notices and grey.seen["watching"] and red.seen["latecomers"]
        room.hold()
        room.choose("Players")
        room.settle()
        assert (
            room.scene == "players" and room.view.invite == room.scenes.box.hardware.phones.invite
        )
        assert not (room.picture.notices or grey.seen["watching"] or red.seen["latecomers"])


@pytest.mark.parametrize("request_", ["host", "table"])
def test_a_question_that_nobody_could_answer_is_not_asked(tmp_path, request_):
    with Room(tmp_path, "pins: none\nhost_code: green-door") as room:
        red, blue = room.scan("Red"), room.scan("Blue")
        fields = {"code": ""} if request_ == "host" else {}
        assert "nobody can say yes" in red.refusal(request_, **fields)
        room.wait(1)
        assert room.scene == "hand"
        blue.say("host", code="green-door")
        red.say(request_, **fields)
        room.wait(1)
        assert room.scene == "approve-host" and "yes" in blue.offered


def test_a_removed_hosts_code_is_refused_where_nobody_could_say_yes(tmp_path):
    with Room(tmp_path, "pins: none\nhost_code: green-door") as room:
        red, blue = room.scan("Red", code="green-door"), room.scan("Blue")
        red.say("remove", phone=red.you["number"])
        assert "needs a yes" in blue.refusal("host", code="green-door")
        assert "needs a yes" in room.call().refusal("hello", token="", code="green-door")
        room.wait(1)
        assert room.scene == "hand"


@pytest.mark.parametrize("game", GAMES)
def test_those_who_are_in_are_told_nothing_that_takes_them_out(table, game):
    box = table(game=game)
    box.press(1, 2, 3, 4)
    said = [box.words(text).lower() for text in (*box.view.lines, box.view.seat_hint)]
    assert "join or leave" in said
    assert not any("press your" in line or line == "join" for line in said)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_a_press_that_takes_someone_out_says_so_at_once_and_how_to_undo_it(
    table, monkeypatch, game, language
):
    box = table(f"language: {language}", game=game)
    box.press(1, 2, 3)
    box.wait(TURN_SECONDS)
    box.press(2, 4)
    told = box.words(say("players.left", seat=2))
    assert told in on_the_oled(box, monkeypatch, seconds=1)
    box.press(2)
    assert not box.shows(told) and box.scenes.scene.match.people == (1, 2, 3, 4)


def test_several_who_stop_the_first_countdown_together_all_stay_in(table):
    box = table(players=3)
    box.ok()
    box.press(1, 2, 1, 3, 4)
    assert (box.scene, box.scenes.scene.match.people) == ("hand", (1, 2, 3, 4))
    box.wait(2)
    box.press(3)
    assert box.scenes.scene.match.people == (1, 2, 4)


@pytest.mark.parametrize("game", GAMES)
def test_the_first_screen_says_how_to_take_a_name_until_all_have_one(table, monkeypatch, game):
    box = table("names: [Zoé, Léo]", game=game)
    assert "Hold yours to take a name" in on_the_oled(box, monkeypatch)
    box.press(1, 2)
    assert not box.shows("take a name")
    box.press(3)
    assert box.shows("take a name")


@pytest.mark.parametrize(("game", "sign"), [("tap-boom", "+"), ("num-win", "−")])
def test_the_first_screen_shows_teams_and_head_starts(table, monkeypatch, game, sign):
    box = table(game=game)
    box.press(1, 2, 3, 4, 5, 6)
    for seat in range(2, 7):
        give(box, seat, "Head start", "Head start")
    box.hold(1)
    box.choose("Teams")
    box.press(1, 2, 3, 4, 4, 5, 5, 6, 6)
    box.ok()
    values = [box.words(chip.value).replace(" ", "") for chip in box.view.body.chips]
    assert values == ["A", *[f"A{sign}10"] * 2, *[f"B{sign}10"] * 3]
    assert {*values} <= {each.replace(" ", "") for each in on_the_oled(box, monkeypatch)}


def spell(table, name):
    for letter in name.upper():
        table.choose(next(each for each in table.choices if letter in each.split()), letter)
    table.choose("Confirm")


@pytest.mark.parametrize("name", ["Zoé", "Léo", "Max", "Emma"])
def test_a_short_name_takes_30_presses_at_most_from_the_first_screen(table, monkeypatch, name):
    box, presses = table(), []
    down = box.down
    monkeypatch.setattr(box, "down", lambda button: (presses.append(button), down(button)))
    box.hold(2)
    box.choose("New name")
    spell(box, name)
    assert box.scenes.box.roster.names[1] == name and box.scenes.scene.match.people == (2,)
    assert len(presses) <= 30 and BIG in presses


def test_a_latecomers_button_is_told_how_to_join_and_the_table_when_they_play(table):
    box = table("tap_boom: {rounds: 3}", players=2)
    box.play_round({})
    box.ok()
    box.press(3)
    assert box.shows("To join: pause, Players") and box.scenes.scene.match.people == (1, 2)
    box.play_to_walk()
    box.join_or_leave(3)
    assert box.shows("Next round: Seat 3")
    box.claim({})
    assert not box.picture.notices
    box.ok()
    box.play_to_walk()
    box.join_or_leave(4)
    assert box.shows("Next game: Seat 4")


def test_a_late_phone_is_told_when_it_plays_and_every_screen_that_it_waits(tmp_path):
    with Room(tmp_path, f"host_code: green-door\n{TWO_ROUNDS}", players=2) as room:
        red = room.scan("Red", code="green-door")
        room.play_to_walk()
        grey = room.scan("Grey")
        assert "until the next game" in grey.seen["watching"] and not red.seen["watching"]
        assert room.shows("Waiting: Grey")
        assert red.seen["latecomers"] == ["Grey"] and not red.seen["tips"]
        room.join_or_leave()
        assert grey.seen["watching"] == "You play from the next round."
        room.claim({})
        room.settle()
        assert not grey.seen["watching"] and not red.seen["latecomers"]


@pytest.mark.parametrize("game", GAMES)
def test_a_phone_that_has_watched_plays_in_the_rematch(tmp_path, game):
    with Guests(tmp_path, game, seed=1) as table:
        grey = None
        for phone, id in table.beats():
            if not grey and table.scenes.latest.match.started:
                grey = table.scan("Grey")
            table.make(phone, id)
        assert grey.seen["seat"] not in table.match.people
        grey.tap("rematch")
        assert grey.seen["seat"] in table.match.people


def test_a_level_that_was_chosen_survives_a_restart_before_anything_is_played(table):
    box = table(TWO_ROUNDS, players=2)
    box.play_round({})
    box.hold()
    box.choose("End", "Yes", "Tap & Boom", "Hard")
    assert table().scenes.scene.match.heading.level == "hard"
    box = table()
    box.hold()
    box.choose("Num Win", "Play")
    following = table().scenes.box.next
    assert (following.game, following.level) == ("num-win", "hard")
    assert table("start: {game: tap-boom, level: easy}").scenes.box.next.level == "easy"


def test_a_game_that_was_played_since_decides_the_level(table):
    box = table(TWO_ROUNDS)
    box.hold()
    box.choose("Tap & Boom", "Hard")
    box = table("tap_boom: {rounds: 1}", level="medium", players=2)
    box.play_round({})
    box.ok()
    assert table().scenes.scene.match.heading.level == "medium"


def test_a_podium_that_nobody_has_seen_survives_restarts_and_its_win_counts_once(table):
    box = table("tap_boom: {rounds: 1}", players=2)
    box.play_round({2: 1})
    table()
    box = table()
    assert box.scene == "podium"
    box.wait_for("winner")
    assert box.shows("Player 2 wins") and box.totals == {1: 0, 2: 10}
    box = table()
    assert box.scene == "hand" and box.scenes.box.records.all_wins == [(2, 1)]


@pytest.mark.parametrize(("first", "second", "is_record"), [(3, 1, True), (1, 3, False)])
def test_a_podium_says_the_same_after_a_restart(table, first, second, is_record):
    config = "names: [Zoé, Léo]\ntap_boom: {rounds: 1}"
    box = table(config, players=2)
    box.play_round({2: first})
    box.wait_for("winner")
    box.choose("Rematch")
    box.start_round()
    box.wait(2)  # a slower slap than the first game's
    box.slap()
    box.wait_for("walk")
    box.claim({2: second})
    box = table(config)
    box.wait_for("winner")
    assert box.shows("Record") == box.shows("personal best") == is_record


def test_a_latecomer_never_covers_the_cards_on_the_oled_while_the_fuse_burns(tmp_path, monkeypatch):
    with Room(tmp_path, players=2) as room:
        room.start_round()
        room.scan("Grey")
        assert room.scene == "round" and room.picture.notices
        assert "Waiting: Grey" not in on_the_oled(room, monkeypatch)
        room.slap()
        room.wait(6)
        assert "Waiting: Grey" in on_the_oled(room, monkeypatch)


@pytest.mark.parametrize(("config", "hinted"), [("", True), ("pins: none", False)])
def test_the_screens_speak_of_your_button_only_where_a_seat_has_one(tmp_path, config, hinted):
    with Room(tmp_path, config) as room:
        red, _ = room.scan("Red"), room.scan("Blue")
        room.wait(1)
        red.tap("ok")
        room.wait(4)
        assert room.scene == "round" and bool(room.picture.view.seat_hint) == hinted
        room.wait(40)
        assert room.scene == "walk"
        assert room.words(room.picture.view.lines[0]).startswith("Tap") != hinted
