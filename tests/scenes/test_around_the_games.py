"""Menus, resuming, an idle box, and faults."""

import pytest

from device.model.inputs import BIG
from device.model.news import Status
from device.model.state import SpeakerStatus
from device.saves.stored import Stored, read_saves
from rules import deal


def test_a_power_cut_before_the_first_boom_leaves_nothing_to_resume(table):
    table(players=2).start_round()
    assert table().scene == "hand"


def test_an_unfinished_game_resumes_at_its_hand_or_its_walk(table):
    box = table(players=2, level="hard", seed=5)
    box.play_round({1: 1, 2: 2})
    box.ok()
    box.start_round()
    box = table(seed=99)
    assert box.scene == "pause" and box.choices[0] == "Resume"
    box.ok()
    assert box.scene == "hand" and box.shows("Round 2/10")
    box.play_to_walk()
    box = table(seed=99)
    box.ok()
    assert box.scene == "walk" and box.shows(str(deal("hard", 5)[1].target))
    box.claim({})
    assert box.totals == {1: 10, 2: 8}


def test_a_game_that_was_ended_is_not_offered_again_but_its_level_is(table):
    box = table(players=2, level="medium")
    box.play_to_walk()
    box.hold()
    box.choose("End the game")
    box.choose("Tap & Boom")
    assert box.choices[0] == "Medium"
    box = table()
    assert box.scene == "hand" and box.shows("Medium") and BIG not in box.lit


def test_a_game_with_scores_is_not_ended_by_one_stray_press(table):
    box = table(players=2)
    box.play_round({1: 1})
    box.hold()
    box.choose("End the game")
    box.ok(2)
    assert box.scene == "scores" and table().scene == "pause"
    box.hold()
    box.choose("End the game", "Yes")
    assert box.scene == "choose" and table().scene == "hand"


def test_a_target_that_was_seen_is_not_dealt_again(table):
    table = table(players=2, seed=3)
    table.start_round()
    table.hold(1)
    table.choose("End the game", "Tap & Boom", "Easy")
    table.start_round()
    assert table.view.body.target == deal("easy", 4)[0].target


def test_a_flag_begins_a_new_game_and_start_in_the_file_does_not(table):
    table(players=2).play_to_walk()
    assert table("start: {game: num-win, players: 3}").scene == "pause"
    assert table(players=3).scene == "hand"


def test_a_new_game_keeps_its_players(table):
    table = table()
    table.press(2, 5)
    table.hold()
    table.choose("real cards", "Play")
    table.ok()
    assert [chip.seat for chip in table.view.body.chips] == [2, 5]


def test_a_menu_choice_wins_until_its_key_changes_in_the_file(table):
    box = table("tap_boom: {rounds: 7}")
    box.hold()
    box.choose(
        "Settings",
        "House rules",
        "Tap & Boom",
        "Tap & Boom: 7",
        "Back",
        "Back",
        "Language",
        "Retour",
    )
    box.hold()
    assert box.shows("Manche 1/10")
    assert table("tap_boom: {rounds: 7}").shows("Manche 1/10")
    assert table("tap_boom: {rounds: 4}").shows("Manche 1/4")


def test_mute_silences_everything(table):
    table = table(players=2)
    table.hold()
    table.choose("Settings", "Sound", "Mute")
    table.sounds.clear()
    table.spoken.clear()
    table.choose("Back", "Back")
    table.hold()
    table.play_to_walk()
    assert table.sounds == table.spoken == []


def test_the_sound_menu_lists_only_what_works(table):
    table = table("buzzer: active")
    table.hold()
    table.choose("Settings", "Sound")
    assert table.choices == ["Mute: no", "Back"]
    table.inbox.put(SpeakerStatus(playing=True, speaks=True))
    table.wait(1)
    assert table.choices == ["Mute: no", "Volume: 5/5", "Voice: yes", "Read aloud: no", "Back"]


@pytest.mark.parametrize("kind", ["passive", "passive-low"])
def test_every_passive_buzzer_has_a_volume(table, kind):
    table = table(f"buzzer: {kind}")
    table.hold()
    table.choose("Settings", "Sound")
    assert "Volume: 5/5" in table.choices


def test_records_name_who_set_them(table):
    table = table("names: [Red, '{n} %s']\ntap_boom: {rounds: 1}", players=2)
    table.start_round()
    table.wait(4.2)
    table.slap()
    table.wait_for("walk")
    table.claim({1: 2, 2: 1})
    table.ok()
    table.choose("Another", "Records", "Best")
    assert table.shows("10 pts") and table.shows("{n} %s")
    table.press(1)
    assert table.shows("4.3 s") or table.shows("4.2 s")
    table.ok()
    table.choose("Wins")
    assert table.shows("{n} %s: 1")


def test_the_tester_names_each_button_lamp_and_the_buzzer(table):
    table = table()
    table.hold()
    table.choose("Settings", "Tests", "Test the buttons")
    lit = []
    for _ in range(7):
        lit.append(table.lit)
        table.wait(1.5)
    assert lit == [{button} for button in range(7)]
    assert table.shows("Buzzer") and table.shows("GPIO12")
    table.press(4)
    assert table.shows("Seat 4") and table.shows("GPIO22") and table.shows("GPIO19")
    table.hold()
    assert table.scene == "care"


def test_a_refused_power_off_is_shown_and_the_box_goes_on(table):
    table = table()
    table.hold()
    table.choose("Power off")
    assert table.cursor == "no" and not table.powered_off
    table.choose("Yes")
    assert table.powered_off
    table.inbox.put(Status("power", "Access denied"))
    table.wait(21)
    assert table.scene == "choose" and table.shows("refused")


def test_practice_teaches_then_plays_a_round_that_is_not_saved(table):
    box = table()
    box.hold()
    box.choose("Tap & Boom", "Practice")
    box.press(1, 2)
    taught = ""
    while box.scene == "practice":
        taught += box.words(box.view.title)
        box.ok()
    assert all(topic in taught for topic in ("buttons", "face down", "Double", "Slap"))
    while box.scene == "exercise":
        box.ok()
    box.play_round({1: 1, 2: 2})
    box.ok()
    assert box.shows("Round 1/10") and box.lit >= {1, 2}
    assert read_saves(box.folder) == Stored()


@pytest.mark.parametrize(("game", "then"), [("real cards", "table"), ("on screen", "turn")])
def test_practice_drills_the_grab(table, game, then):
    table = table()
    table.hold()
    table.choose(game, "Practice")
    table.press(1)
    while table.scene == "practice":
        table.ok()
    for verdict in ("No pair", "a Shadow", "A pair"):
        table.press(1)
        assert table.shows(verdict)
        table.wait(3)
    table.ok(7)
    table.choose("17")
    table.ok()
    while table.scene == "drill-pages":
        table.ok()
    assert table.scene == then


def test_with_nobody_in_the_box_shows_how_to_play_and_a_press_still_joins(table):
    table = table()
    table.wait(29)
    assert table.shows("Round 1/10")
    table.wait(8)
    assert table.shows("The Double")
    table.press(3)
    assert table.shows("Round 1/10") and table.view.lit == (3,)


def test_an_idle_box_dims_moves_and_blanks_and_the_press_that_wakes_it_does_no_more(table):
    table = table(players=2)
    table.wait(121)
    shift = table.picture.shift
    table.wait(10)
    assert table.picture.wakefulness == "dim" and (0, 0) != shift != table.picture.shift
    table.wait(470)
    assert table.picture.wakefulness == "blank" and table.lit == set()
    table.hold()
    assert table.picture.wakefulness == "awake" and table.scene == "hand"


def test_it_never_blanks_while_a_press_would_be_a_slap_or_a_grab(table):
    box = table("idle: {dim: 1, blank: 2}", players=2)
    box.start_round()
    box.wait(25)
    assert box.picture.wakefulness == "awake"
    box = table(game="num-win", players=2)
    box.wait(3600)
    box.press(2)
    assert box.lit == {2}


def test_a_button_stuck_from_power_on_is_named_and_blocks_no_one(table):
    table = table(held=[3])
    table.press(1, 2)
    table.play_round({1: 1, 2: 2})
    assert table.totals == {1: 10, 2: 8} and table.shows("Seat 3 is stuck")
    table.up(3)
    table.wait(1.1)
    assert not table.shows("stuck")


def test_an_edge_that_the_kernel_lost_is_made_up_for(table):
    table = table()
    table.down(1)
    table.pins.pin(4)._state = True
    table.wait(40)
    assert not table.shows("stuck")


def test_with_no_display_the_big_lamp_flashes(table):
    table = table(players=2)
    for display in ("oled", "tv"):
        table.inbox.put(Status(display, "gone"))
    table.wait(2.1)
    seen = ""
    for _ in range(8):
        seen += "*" if BIG in table.lit else "."
        table.wait(0.25)
    assert seen == "*.*....."


def test_a_box_rewired_with_fewer_seats_plays_on(table):
    box = table("num_win: {rounds: 1}\nhead_start: {seat: 3}")
    box.hold()
    box.choose("on screen", "Play")
    box.press(2, 3)
    box.ok()
    box.choose("None")
    box.choose("Draw", seat=2)
    box = table("pins: {seats: [4]}")
    while box.scene != "winner":
        box.ok()
    box.choose("Rematch")
    assert box.scene == "players"


def test_not_being_saved_stays_on_show_until_it_is_mended_and_other_faults_pass(table):
    table = table(players=2)
    table.send(Status("usb", "it was unplugged"))
    table.send(Status("saves", "the disk is full"))
    assert len(table.picture.notices) == 2
    table.wait(3600)
    assert [notice.text.key for notice in table.picture.notices] == ["fault.not-saved"]
    table.send(Status("saves", None))
    assert not table.picture.notices
