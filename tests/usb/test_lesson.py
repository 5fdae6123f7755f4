"""Encoders and pads: the lesson, and what the box remembers of it."""

import json
import logging
import shutil

import pygame
import pytest
from evdev.ecodes import ABS_HAT0Y, ABS_X, BTN_START

from device.drivers import kept_file
from device.model.inputs import BIG, PauseKey
from device.screens import small
from device.screens.large import LargeScreen
from device.services.usb.layouts import NAME
from tests.usb.ports import ENCODER, PAD, soon

NOTHING_WIRED = "pins: {seats: [], tap: none}"
DOME, ONE, TWO, THREE, SPARE = range(0x120, 0x125)


def taught(table, ports, port=1):
    encoder = ports.plug(ENCODER, port)
    table.tap(encoder, DOME, ONE, TWO, DOME)
    return encoder


@pytest.mark.parametrize("config", ["", NOTHING_WIRED], ids=["defaults", "nothing wired"])
def test_an_encoder_alone_is_taught_and_then_plays(box, ports, config):
    encoder = ports.plug(ENCODER)
    table = box(config)
    for asked, key in (("Big button", DOME), ("Seat 1", ONE), ("Seat 2", TWO), ("Seat 3", DOME)):
        assert table.scene == "usb" and table.shows(asked)
        assert not encoder.grabbed
        table.tap(encoder, key)
    assert table.scene == "hand" and table.people == ()
    assert encoder.grabbed
    table.tap(encoder, ONE, TWO, DOME)
    table.wait_for("round")
    assert table.people == (1, 2)
    table.tap(encoder, DOME)
    assert table.view.timer.cut_at is not None


@pytest.mark.parametrize("game", ["tap-boom", "num-win", "num-win-screen"])
def test_a_box_with_no_button_at_all_shows_its_game_and_its_menu(box, game):
    pygame.font.init()
    table, tv = box(NOTHING_WIRED, game=game), LargeScreen(pygame.Surface((640, 360)))
    for _ in range(2):
        assert small.draw(table.picture, table.now + 1)[0].getbbox()
        assert tv.draw(table.picture, table.now + 1)[0]
        shown = table.scene
        table.send(PauseKey())
    assert shown == "choose"


def test_the_lesson_ends_by_itself_after_the_sixth_seat(box, ports):
    table = box(NOTHING_WIRED)
    table.tap(ports.plug(ENCODER), *range(DOME, DOME + 7))
    assert (table.scene, table.seats, table.people) == ("hand", (1, 2, 3, 4, 5, 6), ())


def test_a_button_cannot_take_two_seats_nor_bounce_into_the_next_question(box, ports):
    table, encoder = box(), ports.plug(ENCODER)
    table.tap(encoder, DOME)
    encoder.down(DOME)
    encoder.up(DOME)
    assert table.shows("Seat 1")
    table.tap(encoder, ONE, ONE)
    assert table.shows("Seat 2") and table.shows("taken")


def test_identical_encoders_share_a_lesson_and_are_remembered_by_port(box, ports):
    left, right = ports.plug(ENCODER, 1), ports.plug(ENCODER, 2)
    table = box()
    table.tap(right, DOME, ONE)
    table.tap(left, ONE)
    table.tap(right, DOME)
    left.unplug()
    right.unplug()
    table = box()
    right, left = ports.plug(ENCODER, 2), ports.plug(ENCODER, 1)  # their nodes have swapped
    table.tap(left, ONE)
    assert (table.scene, table.people) == ("hand", (2,))


def test_two_nodes_on_one_port_are_told_apart(box, ports):
    first, second = ports.plug(ENCODER), ports.plug(ENCODER)
    table = box()
    table.tap(first, DOME, ONE)
    table.tap(second, ONE)
    table.tap(first, DOME)
    table.tap(second, ONE)
    assert table.people == (2,)


def test_wired_buttons_answer_their_own_questions_and_play_beside_usb(box, ports):
    table, encoder = box(), ports.plug(ENCODER)
    table.ok()
    table.wait(0.5)
    table.press(1)
    table.tap(encoder, TWO)
    table.ok()
    table.press(1)
    table.tap(encoder, TWO)
    assert (table.scene, table.people) == ("hand", (1, 2))


def test_seats_with_no_pin_are_asked_for_first(box, ports):
    table = box("pins: {seats: [4, 5]}")
    taught(table, ports)
    assert table.seats == (1, 2, 3, 4)


def test_a_plug_in_the_middle_of_a_round_costs_no_time(box, ports):
    table = box(players=2)
    table.start_round()
    left = table.view.timer.ends_at - table.now
    taught(table, ports)
    assert table.scene == "pause"
    table.choose("Resume")
    table.wait_for("round")
    assert table.view.timer.ends_at - table.now == pytest.approx(left, abs=0.2)


def test_a_pad_that_nobody_wants_asks_once_and_never_spoils_a_round(box, ports):
    pad = ports.plug(PAD)
    table = box(players=2)
    table.wait(31)
    assert table.scene != "usb"
    table = box(players=2)
    assert table.scene != "usb"
    table.start_round()
    table.tap(pad, 0x130)
    assert table.scene == "round"
    table.hold(1)
    table.tap(pad, 0x130)
    assert table.scene == "usb"


def test_an_unplug_pauses_the_round_and_the_same_port_plays_on(box, ports):
    table = box(NOTHING_WIRED)
    encoder = taught(table, ports)
    table.tap(encoder, ONE, TWO, DOME)
    table.wait_for("round")
    encoder.down(ONE)
    encoder.unplug()
    table.wait(40)
    assert table.scene == "pause" and not table.shows("stuck")
    assert table.problems == ["DragonRise Inc. Generic USB Joystick was unplugged"]
    table.tap(ports.plug(ENCODER), DOME)
    table.wait_for("round")


def test_an_unplug_is_shown_until_the_plug_is_back_and_confirms_nothing(box, ports):
    table = box()
    encoder = taught(table, ports)
    table.tap(encoder, ONE)
    table.wait(1)
    encoder.down(DOME)
    table.wait(0.1)
    encoder.unplug()
    table.wait(0.1)
    assert table.shows("Check the USB") and table.scene == "hand"
    ports.plug(ENCODER)
    assert not table.shows("Check the USB")


def test_a_stuck_button_is_logged_as_itself_and_not_as_its_seats_pin(box, ports, caplog):
    caplog.set_level(logging.INFO)
    table = box()
    taught(table, ports).down(TWO)
    table.wait(31)
    assert table.shows("Seat 2 is stuck")
    where = f"USB 0079:0006 on usb-xhci-hcd.0-1/input0, key {TWO}"
    assert f"the button of seat 2 ({where}) is stuck: ignored" in caplog.messages


@pytest.mark.parametrize("cure", ["release", "unplug"])
def test_a_button_that_is_down_at_the_start_is_named_until_it_is_not(box, ports, cure):
    encoder = taught(box(), ports)
    encoder.active = {TWO, SPARE}
    table = box()
    table.tap(encoder, ONE, seconds=0.1)
    table.wait(5)
    assert table.shows("Seat 2 is stuck") and table.people == (1,)
    if cure == "release":
        encoder.up(TWO)
    else:
        encoder.unplug()
        encoder = ports.plug(ENCODER)
    table.wait(0.1)
    assert not table.shows("stuck") and table.people == (1,)
    table.tap(encoder, TWO)
    assert table.people == (1, 2)


def test_a_held_spare_button_teaches_all_again(box, ports):
    table = box(NOTHING_WIRED)
    encoder = taught(table, ports)
    table.tap(encoder, SPARE, seconds=2)
    assert table.scene == "hand"
    table.tap(encoder, SPARE, seconds=3.1)
    table.tap(encoder, ONE, DOME, ONE)
    table.tap(encoder, DOME, TWO)
    assert (table.scene, table.seats, table.people) == ("hand", (1,), (1,))


def test_a_lesson_that_is_walked_away_from_changes_nothing(box, ports):
    table = box(NOTHING_WIRED)
    encoder = taught(table, ports)
    table.tap(encoder, SPARE, seconds=3.1)
    table.tap(encoder, THREE)
    table.wait(31)
    table.tap(encoder, TWO)
    assert table.people == (2,)


def test_the_settings_offer_the_lesson_only_with_usb_buttons(box, ports):
    table = box()
    table.hold()
    table.choose("Settings", "Tests")
    assert "USB buttons" not in table.choices
    taught(table, ports)
    table.choose("USB buttons")
    assert table.scene == "usb"


def test_a_pads_cross_and_stick_step_both_ways_and_start_pauses(box, ports):
    table, pad = box(players=2), ports.plug(PAD)
    table.tap(pad, 0x130, 0x131, 0x130)
    table.start_round()
    table.tap(pad, BTN_START)
    assert table.cursor == "resume"
    pad.push(ABS_HAT0Y, -1, 0)
    assert table.cursor == "more"
    pad.push(ABS_X, 140, 110, 135, 255, 215, 250, 127)  # it jitters, at rest and when pushed
    assert table.cursor == "resume"


def test_the_button_test_shows_usb_spare_buttons_and_presses_together(box, ports):
    table = box(NOTHING_WIRED)
    encoder = taught(table, ports)
    table.tap(encoder, DOME, seconds=2.1)
    table.point(1, "settings", "care", "test")
    assert table.shows("Button: USB")
    table.tap(encoder, TWO)
    assert table.shows("Seat 2") and table.shows("Pressed! USB")
    table.tap(encoder, SPARE)
    assert table.shows("spare")
    encoder.down(ONE, TWO)
    table.wait(0.1)
    assert table.shows("Together: 1+2")


@pytest.mark.parametrize(
    "junk", [b"", b"\xff", b"[]", b'{"a": 1}', b'{"a": {"x": 1}}', b'{"a": {"1": 7}}']
)
def test_a_spoilt_file_is_named_and_the_lesson_mends_it(box, ports, tmp_path, junk):
    (tmp_path / NAME).write_bytes(junk)
    table = box()
    assert "taught again" in table.problems[0]
    taught(table, ports)
    box()
    (layout,) = json.loads((tmp_path / NAME).read_text()).values()
    assert layout == {str(DOME): BIG, str(ONE): 1, str(TWO): 2}


def test_a_card_that_cannot_be_written_is_named_and_the_buttons_play(box, ports, tmp_path):
    (tmp_path / f".{NAME}").mkdir()
    table = box()
    table.tap(taught(table, ports), ONE)
    assert table.people == (1,)
    assert soon(lambda: table.problems == ["cannot be written: Is a directory"])


@pytest.mark.parametrize("taught_today", [True, False])
def test_what_was_taught_is_written_again_if_the_folder_is_deleted(
    box, ports, tmp_path, monkeypatch, taught_today
):
    monkeypatch.setattr(kept_file, "POLL_SECONDS", 0.01)
    file, table = tmp_path / NAME, box()
    taught(table, ports)
    table = table if taught_today else box()
    assert soon(file.exists)
    before, old = file.read_bytes(), tmp_path.with_name(f"{tmp_path.name}-old")
    tmp_path.rename(old)
    shutil.rmtree(old)
    assert soon(lambda: table.problems)
    table.writer.flush()  # which makes the folder again
    assert soon(file.exists) and file.read_bytes() == before
