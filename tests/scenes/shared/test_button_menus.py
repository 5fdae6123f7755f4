"""The test of the buttons, and the lesson for USB buttons."""

import pytest

from device.model import tunes
from device.model.effects import ClosePause
from device.model.inputs import BIG, USB, AskForKeys, Attached, LearnKeys, UsbKey
from device.model.view import Banner, View
from device.scenes.menus.button_test import ButtonTest
from device.scenes.menus.teaching import teaching
from tests.scenes.shared.opened import ORIGIN, Opened, new_box, to

A, B, C = (("pad", code) for code in (1, 2, 3))


def trying(**fields):
    return Opened(ButtonTest(ORIGIN, 100, 100), new_box(**fields))


def page(banner, *lines, lit=()):
    hints = {"seat_hint": "test", "hold_hint": "back"}
    return View("Test the buttons", banner, lines=lines, lit=lit, **hints)


def test_each_lamp_and_then_the_buzzer_has_a_turn_of_a_second_and_a_half():
    test = trying()
    assert [(test.view, test.tick(), test.now) for _ in range(5)] == [
        (page(Banner("Big button"), "Button: GPIO17", "Lamp: GPIO27", lit=(BIG,)), [], 101.5),
        (page(Banner("Seat 1", seat=1), "Button: GPIO4", "Lamp: GPIO13", lit=(1,)), [], 103),
        (page(Banner("Seat 2", seat=2), "Button: GPIO5", "Lamp: GPIO16", lit=(2,)), [], 104.5),
        (
            page(Banner("Seat 3", seat=3), "Button: GPIO6", "Lamp: none", lit=(3,)),
            [tunes.RIGHT],
            106,
        ),
        (page(Banner("Buzzer"), "Pin: GPIO12"), [], 107.5),
    ]
    assert test.view == trying().view


def test_a_buzzer_that_cannot_be_heard_says_why():
    test = trying(mute=True, buzzer="none", seat_pins=())
    test.tick()
    assert test.view.lines == ("Pin: none", "The sound is muted")


def test_usb_buttons_and_lamps_are_named_beside_the_pins():
    usb = Attached(USB, (1, 2), big=True, lamps=(1,))
    test = trying(seat_pins=(4,), tap_pin=None, attached={USB: usb})
    assert [(test.view.lines, test.tick())[0] for _ in range(3)] == [
        ("Button: USB", "Lamp: GPIO27"),
        ("Button: GPIO4, USB", "Lamp: GPIO13, USB"),
        ("Button: USB", "Lamp: GPIO16"),
    ]


def test_a_press_is_named_for_three_seconds():
    test = trying()
    assert test.at(101).press(2) == []
    assert test.view == page(Banner("Seat 2", seat=2), "Pressed! GPIO5", "Lamp: GPIO16", lit=(2,))
    assert (test.tick(), test.now, test.view.lit) == ([], 104, (1,))
    assert test.view.lines[0] == "Button: GPIO4"
    assert test.slap() == [tunes.OK]
    assert test.view == page(Banner("Big button"), "Pressed! GPIO17", "Lamp: GPIO27", lit=(BIG,))


def test_presses_within_a_quarter_of_a_second_are_together():
    test = trying()
    test.slap(), test.at(100.125).press(3)
    assert (test.view.lines[1], test.view.lit) == ("Lamp: none", (BIG, 3))
    test.at(100.25).press(1)
    assert (test.view.lines[1], test.view.lit) == ("Together: 1+3", (BIG, 1, 3))
    test.at(100.5).press(2)
    assert test.view.lit == (2,)


@pytest.mark.parametrize(("at", "line"), [(101, "Pressed! USB"), (101.06, "Pressed! GPIO4")])
def test_a_press_that_follows_a_key_at_once_came_by_usb(at, line):
    test = trying()
    assert test.key(UsbKey(A, 1, 101)) == [] and test.view == trying().view
    test.at(at).press(1)
    assert test.view.lines[0] == line


def test_a_key_of_no_seat_is_a_spare_for_three_seconds():
    test = trying()
    assert test.key(UsbKey(A, None, 101)) == []
    assert test.view == page(Banner("USB"), "A spare button", "Hold 3 s to teach all")
    assert (test.tick(), test.now, test.view.body.headline) == ([], 104, "Seat 1")


def test_the_test_ends_two_minutes_after_the_last_press():
    test = trying()
    test.at(110).press(1)
    while test.name == "test" and test.now < 300:
        test.tick()
    assert (test.name, test.now) == ("origin", 230)


def lesson(anew=False):
    step = teaching(ORIGIN, AskForKeys((2, 3), anew), 100)
    assert step.enters and not step.effects
    return Opened(step.scene, new_box())


def ended(learnt, anew=False):
    return to("origin", ClosePause(100), LearnKeys(learnt, anew), *[tunes.RIGHT][: len(learnt)])


def test_the_lesson_asks_for_the_big_button_and_then_each_seats():
    asks = lesson()
    assert asks.scene.urgent
    assert asks.view == View(
        "USB buttons", Banner("Big button"), lines=("Press it now",), blinking=(BIG,)
    )
    assert asks.key(UsbKey(A, None, 101)) == [tunes.OK]
    assert asks.view == View(
        "USB buttons",
        Banner("Seat 2", seat=2),
        lines=("Press its button",),
        big_hint="no more seats",
        blinking=(2,),
    )
    assert asks.key(UsbKey(B, None, 102)) == [tunes.seat_tone(2)]
    assert asks.key(UsbKey(C, None, 103)) == ended({A: BIG, B: 2, C: 3})


def test_a_key_that_is_taken_is_refused_and_the_big_one_ends_the_lesson():
    asks = lesson()
    asks.key(UsbKey(A, None, 101)), asks.key(UsbKey(B, None, 102))
    assert asks.key(UsbKey(B, None, 103)) == [tunes.WRONG]
    assert (asks.view.lines, asks.scene.wake_at) == (("That one is taken",), 133)
    assert asks.key(UsbKey(A, None, 104)) == ended({A: BIG, B: 2})


def test_a_button_that_works_answers_its_own_question_and_no_other():
    asks = lesson()
    assert asks.at(101).slap() == [tunes.OK]
    assert asks.at(102).press(3) == [tunes.WRONG]
    assert asks.at(103).press(2) == [tunes.seat_tone(2)]
    assert (asks.view.lines, asks.scene.wake_at) == (("Press its button",), 133)
    assert asks.at(104).slap() == ended({})


def test_a_bounce_counts_once():
    asks = lesson().at(100.29)
    assert (asks.slap(), asks.press(2), asks.key(UsbKey(A, None, 100.29))) == ([], [], [])
    assert asks.at(100.3).slap() == [tunes.OK]


@pytest.mark.parametrize(("anew", "heard"), [(False, []), (True, [tunes.OK])])
def test_a_key_with_a_meaning_gets_another_only_when_all_are_taught_anew(anew, heard):
    assert lesson(anew).key(UsbKey(A, 1, 101)) == heard


@pytest.mark.parametrize(("keys", "kept"), [((A,), {}), ((A, B), {A: BIG, B: 2})])
def test_a_lesson_that_is_left_for_30_seconds_keeps_nothing_unless_a_seat_was_taught(keys, kept):
    asks = lesson(anew=True)
    for at, key in enumerate(keys, 101):
        asks.key(UsbKey(key, None, at))
    assert (asks.tick(), asks.now) == (ended(kept, anew=True), at + 30)


def test_another_plug_does_not_start_the_lesson_again():
    scene = lesson().scene
    assert teaching(scene, AskForKeys((1,)), 105) == (scene, (), False)
