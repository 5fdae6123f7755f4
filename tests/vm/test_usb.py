"""A Pi with a TV and USB buttons alone, on default settings. Each test goes on from the last."""

import time

import pytest
from evdev import ecodes as e

from tests.vm.appliance import PAST_THE_GUARD, Appliance, eventually, keep, lit_share
from tests.vm.rig.usb import Plug, plug

DOME, ONE, TWO = range(e.BTN_TRIGGER, e.BTN_TRIGGER + 3)
BLUE_1, RED_2 = 4, 5
TO_THE_PROMPT = (e.KEY_LEFTCTRL, e.KEY_LEFTALT, e.KEY_F1)


@pytest.fixture
def encoder(pi: Appliance) -> Plug:
    return Plug(pi, 1)


@pytest.fixture
def buzz(pi: Appliance) -> Plug:
    return Plug(pi, 2)


def answer(plugged: Plug, *codes: int) -> None:
    for code in codes:
        time.sleep(PAST_THE_GUARD)
        plugged.press(code)


def console(pi: Appliance) -> str:
    """What is on it, up to the last letter."""
    return " ".join(pi.sh("cat /dev/vcs1", "root").split())


def test_with_nothing_plugged_in_evdev_is_not_loaded(pi: Appliance):
    pi.plug_oled(False)
    pi.boot()
    pi.logs(r"tv: \d+x\d+")
    assert "evdev" not in pi.sh(f"cat /proc/{pi.service('MainPID')}/maps", "root")


def test_an_encoder_is_taught(pi: Appliance):
    encoder = plug(pi, "encoder", 1)
    pi.logs("scene=usb")
    assert "evdev" in pi.sh(f"cat /proc/{pi.service('MainPID')}/maps", "root")
    answer(encoder, DOME, ONE)
    keep(pi.hdmi(), "usb-lesson")
    answer(encoder, TWO, DOME)
    pi.logs("now has the big button and seats 1, 2$")


def test_a_buzz_set_takes_the_other_seats_and_is_lit(pi: Appliance, encoder: Plug):
    buzz = plug(pi, "buzz", 2)
    pi.logs("Buzz .* has the big button and seats 3, 4, 5, 6")
    answer(encoder, ONE)
    answer(buzz, RED_2)
    keep(pi.hdmi(), "usb-buzz")
    # Free seats blink, and so are dark at times.
    assert eventually(lambda: buzz.lit() == [2])


def test_a_round_survives_an_unplug(pi: Appliance, encoder: Plug, buzz: Plug):
    answer(buzz, BLUE_1)
    pi.logs("scene=round")
    encoder.unplug()
    pi.logs("scene=pause")
    plug(pi, "encoder", 1)
    pi.logs("encoder .* has the big button and seats 1, 2$")
    encoder.push(e.ABS_Y, 0)
    pi.logs("cursor=more")
    encoder.push(e.ABS_Y, 255)
    pi.logs("cursor=resume")
    answer(encoder, DOME)
    pi.logs("scene=round")
    answer(encoder, DOME)
    pi.logs("scene=walk")
    answer(buzz, RED_2, BLUE_1)
    answer(encoder, ONE, DOME)
    pi.logs("scene=claims")
    answer(encoder, DOME)
    pi.logs("scene=scores")
    assert eventually(lambda: [game["rounds"] for game in pi.history()] == [1])
    (game,) = pi.history()
    assert game["totals"]["4"] >= game["totals"]["1"] > 0
    assert pi.service("NRestarts") == "0"


def test_after_a_reboot_each_port_has_its_seats_in_whatever_order(pi: Appliance):
    pi.reboot()
    pi.logs("scene=pause")
    plug(pi, "buzz", 2)
    pi.logs("Buzz .* has the big button and seats 3, 4, 5, 6")
    encoder = plug(pi, "encoder", 1)
    pi.logs("encoder .* has the big button and seats 1, 2$")
    pi.restart()  # so that they are also there before the box is
    pi.logs("Buzz .* has the big button and seats 3, 4, 5, 6")
    pi.logs(r"tv: \d+x\d+")
    answer(encoder, DOME)
    pi.logs("scene=(scores|hand)")
    assert "scene=usb" not in pi.journal("tapboom")


def test_the_doctor_shows_them(pi: Appliance):
    status, output = pi.run("tapboom doctor")
    print(output)
    assert status == 0, output
    assert "0-1/input0) has the big button and seats 1, 2" in output
    assert "0-2/input0) has the big button and seats 3, 4, 5, 6" in output
    assert "lamps of" not in output and "no lamps" not in output


def test_keys_reach_the_login_prompt_only_when_asked_to(pi: Appliance):
    keyboard = plug(pi, "keyboard", 3)
    pi.logs("keyboard .* has the big button")
    answer(keyboard, e.KEY_Q, e.KEY_Q)
    keyboard.press(*TO_THE_PROMPT)
    pi.logs("left to the prompt")
    assert eventually(lambda: lit_share(pi.hdmi()) < 0.1)
    answer(keyboard, e.KEY_Z, e.KEY_X)
    assert eventually(lambda: console(pi).endswith("login: zx")), console(pi)
    keep(pi.hdmi(), "usb-prompt")
    keyboard.press(*TO_THE_PROMPT)
    pi.logs("back in the game")
    assert eventually(lambda: lit_share(pi.hdmi()) > 0.5)
    keyboard.press(e.KEY_P)
    pi.logs("scene=pause")
    assert console(pi).endswith("login: zx")


def test_the_lamps_go_out_after_a_kill(pi: Appliance, buzz: Plug):
    assert eventually(buzz.lit)
    with pi.overridden("Restart=no"):
        pi.sh(f"sudo kill -KILL {pi.service('MainPID')}")
        assert eventually(lambda: pi.service("ActiveState") == "failed")
    assert buzz.lit() == []
