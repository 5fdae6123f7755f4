"""Buzz! sets and keyboards, which need no lesson."""

import pytest
from evdev import ecodes as e

from device.drivers.usb.lamps import put_out_lamps
from tests.usb.ports import BUZZ, KEYBOARD, soon

NOTHING_WIRED = "pins: {seats: [], tap: none}"
RED = [None, 0x2C0, 0x2C5, 0x2CA, 0x2CF]
GREEN, ORANGE, BLUE = 0x2C2, 0x2C3, 0x2C4
TO_THE_PROMPT = (e.KEY_LEFTCTRL, e.KEY_LEFTALT, e.KEY_F1)


def chord(keyboard, keys=TO_THE_PROMPT):
    for key in keys:
        keyboard.down(key)
    keyboard.up(*keys)


def test_a_buzz_set_plays_at_once_and_its_lamps_follow_the_seats(box, ports):
    table, buzz = box(NOTHING_WIRED), ports.plug(BUZZ)
    assert table.scene == "hand" and table.shows("lue is the big")
    table.tap(buzz, RED[2], RED[4])
    assert (table.seats, table.people) == ((1, 2, 3, 4), (2, 4))
    table.tap(buzz, BLUE + 5, seconds=2.1)
    before = table.cursor
    table.tap(buzz, GREEN)
    assert table.cursor != before
    table.tap(buzz, ORANGE)
    assert table.cursor == before
    table.hub.light({2, 4})
    assert soon(lambda: buzz.lit == [2, 4])
    table.hub.close()
    assert buzz.lit == []


def test_a_second_set_takes_seats_5_and_6_and_each_keeps_its_own(box, ports):
    table = box()
    first, second = ports.plug(BUZZ, 2), ports.plug(BUZZ, 1)
    first.unplug()
    second.unplug()
    second = ports.plug(BUZZ, 1)
    ports.plug(BUZZ, 2)
    table.tap(second, RED[1], RED[3])
    assert table.people == (5,)
    table = box()
    table.tap(second, RED[2])
    assert table.people == (6,)
    table.hub.light({6})
    assert soon(lambda: second.lit == [2])


def test_a_second_set_that_comes_alone_another_day_has_four_seats(box, ports):
    first, _ = ports.plug(BUZZ, 1), ports.plug(BUZZ, 2)
    box(NOTHING_WIRED)
    first.unplug()
    assert box(NOTHING_WIRED).seats == (1, 2, 3, 4)


def test_lamps_that_cannot_be_lit_are_named_and_the_set_plays(box, ports):
    buzz = ports.plug(BUZZ)
    (lamp := next(buzz.folder.glob("device/leds/*/brightness"))).unlink()
    lamp.mkdir()
    table = box()
    table.tap(buzz, RED[1])
    assert table.people == (1,)
    assert soon(lambda: any("cannot be lit" in problem for problem in table.problems))


def test_a_lamp_whose_file_goes_with_its_set_is_no_fault_and_is_not_made_again(box, ports):
    table, buzz = box(), ports.plug(BUZZ)
    (lamp := min(buzz.folder.glob("device/leds/*/brightness"))).unlink()
    table.hub.light({1, 2})
    table.hub.close()
    assert not lamp.exists() and table.problems == []


def test_silence_puts_out_the_lamps_that_a_kill_left_on(ports):
    buzz = ports.plug(BUZZ)
    for lamp in buzz.folder.glob("device/leds/*/brightness"):
        lamp.write_text("1")
    put_out_lamps()
    assert buzz.lit == []


def test_a_keyboard_has_the_simulators_keys(box, ports):
    table, keyboard = box(NOTHING_WIRED), ports.plug(KEYBOARD)
    assert keyboard.grabbed
    table.tap(keyboard, e.KEY_1, e.KEY_KP6, e.KEY_SPACE)
    table.wait_for("round")
    table.tap(keyboard, e.KEY_P, e.KEY_UP)
    assert (table.people, table.cursor) == ((1, 6), "more")


@pytest.mark.parametrize("key", [e.KEY_F1, e.KEY_F2])
def test_ctrl_alt_f1_leads_to_the_prompt_and_back(box, ports, key):
    table, keyboard = box(players=2), ports.plug(KEYBOARD)
    table.start_round()
    chord(keyboard, (e.KEY_LEFTCTRL, e.KEY_LEFTALT, key))
    assert table.at_prompt and not keyboard.grabbed and table.scene == "pause"
    table.tap(keyboard, e.KEY_1, e.KEY_DOWN, e.KEY_ENTER)
    table.tap(keyboard, e.KEY_A, seconds=4)
    chord(keyboard, (e.KEY_LEFTCTRL, e.KEY_LEFTALT, e.KEY_F2))
    assert table.at_prompt and table.cursor == "resume"
    chord(keyboard)
    assert keyboard.grabbed and not table.at_prompt


def test_unplugging_the_keyboard_brings_the_game_back(box, ports):
    table, keyboard = box(), ports.plug(KEYBOARD)
    chord(keyboard)
    keyboard.unplug()
    assert not table.at_prompt


def test_a_keyboard_is_left_to_a_prompt_that_is_in_view(box, ports):
    table, keyboard = box(prompt_in_view=True), ports.plug(KEYBOARD)
    table.tap(keyboard, e.KEY_1)
    assert not keyboard.grabbed and table.people == ()
    chord(keyboard)
    table.tap(keyboard, e.KEY_1)
    assert keyboard.grabbed and table.people == (1,)


def test_the_enter_that_started_the_box_is_left_to_the_prompt(box, ports):
    keyboard = ports.plug(KEYBOARD, held=[e.KEY_ENTER])
    table = box(players=2)
    table.wait(1)
    assert not keyboard.grabbed
    keyboard.up(e.KEY_ENTER)
    table.wait(1)
    assert keyboard.grabbed and table.scene == "hand"


def test_an_encoder_that_poses_as_a_keyboard_can_be_taught(box, ports):
    table, encoder = box(NOTHING_WIRED), ports.plug(KEYBOARD)
    table.tap(encoder, e.KEY_Z, seconds=3.1)
    table.tap(encoder, e.KEY_Z, e.KEY_SPACE, e.KEY_P, e.KEY_Z)
    table.tap(encoder, e.KEY_SPACE, e.KEY_P)
    assert (table.seats, table.people) == ((1, 2), (1, 2))
