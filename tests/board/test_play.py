"""Bounds on time are loose here: they tell one behaviour from another, and measure no speed."""

import re
import time
from array import array
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from device.model.text import say
from tests.board.box import BIG, BIG_LAMP, BUZZER, LAMP, SEAT, TWO, eventually
from tests.needs import need_lgpio, need_program


def boom_sounded(box, since):
    """With an active buzzer, the BOOM is the one sound that lasts a second."""

    def long_sounds():
        edges = box.changes(BUZZER, since)
        return [a for (a, on), (b, _) in pairwise(edges) if on and b - a > 1]

    box.reach("boom")
    return eventually(long_sounds)[-1]


def test_a_short_game_from_power_on_to_winner(power_on):
    box = power_on(config="buzzer: active\ntap_boom: {rounds: 2, seconds: {easy: 8}}", scene="hand")
    box.press(SEAT[1])
    box.press(SEAT[2])
    box.ok("round")
    slapped = box.press(BIG)
    time.sleep(2)
    box.press(BIG)  # a second slap gives no more time
    assert 4.99 < boom_sounded(box, slapped) - slapped < 7
    box.claim_the_first()
    box.ok("hand")
    box.ok("round")
    time.sleep(5.5)
    slapped = box.press(BIG)  # nor does a late one
    assert boom_sounded(box, slapped - 1) - slapped < 4.9
    box.claim_the_first("podium")
    box.reach("winner")
    assert "pygame" not in Path(f"/proc/{box.process.pid}/maps").read_text()
    assert box.stop() == 0
    assert not any(box.level(pin) for pin in (BUZZER, BIG_LAMP, *LAMP.values()))
    (game,) = box.history()
    assert game["finished"] and game["totals"]["1"] == game["totals"]["2"] >= 18


def test_a_bouncing_press_and_a_short_tap_count_once_and_a_glitch_not_at_all(power_on):
    box = power_on()
    box.press(SEAT[1], bounces=5)
    for seat, seconds in ((2, 0.01), (3, 0.00005)):
        with box.all_at_once():
            at = box.set_button(SEAT[seat], True)
            time.sleep(seconds)
            box.set_button(SEAT[seat], False, at=at + seconds)
    box.play_round()
    assert box.stop() == 0 and box.history()[0]["totals"] == {"1": 10, "2": 10}


@pytest.mark.parametrize("chip", [0, 4, 15])
def test_the_header_is_found_under_any_number(power_on, chip):
    box = power_on(*TWO, chip=chip)
    box.ok("countdown")
    box.wait_for(f"gpiochip{chip}")


@pytest.mark.parametrize(("kind", "rest"), [("passive", 0), ("active", 0), ("active-low", 1)])
def test_the_buzzer_rests_after_every_sound_and_after_a_stop_in_the_middle_of_one(
    power_on, kind, rest
):
    if kind == "passive":
        need_lgpio()
    box = power_on(config=f"buzzer: {kind}")
    for _ in range(9):
        pressed = box.press(SEAT[1])
        time.sleep(0.15)
        eventually(lambda pressed=pressed: box.changes(BUZZER, since=pressed))
        eventually(lambda: box.level(BUZZER) == rest)
    box.ok("round")
    assert box.stop() == 0 and box.level(BUZZER) == rest


def test_an_sh1106_shows_the_same_picture(power_on):
    boxes = [
        power_on(),
        power_on("--state-dir", "other", panel="sh1106", config="oled: {driver: sh1106}"),
    ]
    eventually(lambda: boxes[0].oled().getbbox() and boxes[0].oled() == boxes[1].oled())


def test_rpi_gpio_plays(power_on):
    need_lgpio()
    box = power_on(*TWO, config="pins: {library: rpi-gpio}", chip=4)
    box.play_round()
    assert box.changes(BUZZER) and box.stop() == 0 and box.level(BUZZER) == 0
    assert box.history()[0]["totals"] == {"1": 10, "2": 10}


@pytest.mark.soak
def test_presses_a_third_of_a_millisecond_apart_are_ordered_by_their_stamps(
    power_on, tmp_path, soak
):
    """The loser is delivered first, and the winner bounces. Several boards share the waiting."""
    flags = ("--game", "num-win", "--players", "6")
    boxes = [power_on(*flags, "--state-dir", tmp_path / str(n), scene="table") for n in range(4)]
    chance, rounds = Random(1), 25 if soak else 6
    for _ in range(rounds):
        for box in boxes:
            winner, loser = chance.sample(sorted(SEAT), 2)
            with box.all_at_once():
                at = time.monotonic() - 0.001
                box.set_button(SEAT[loser], True, at + 0.0003)
                for bounce in range(5):
                    box.set_button(SEAT[winner], bounce % 2 == 0, at + bounce * 0.0002)
            box.wait_for(f"grab seat={winner}")
            eventually(lambda box=box, winner=winner: box.lit == {winner})
            for seat in (winner, loser):
                box.set_button(SEAT[seat], False)
        eventually(lambda: all(len(box.lit) == 6 for box in boxes))
    # A box that is held up between the two edges names the winner, but perhaps not the gap.
    gaps = [gap for box in boxes for gap in re.findall(r"ahead_ms=(\S+)", box.log)]
    assert set(gaps) == {"0.3"} and len(gaps) > len(boxes) * rounds / 2


def test_an_exact_tie_goes_to_either_seat_and_a_seed_repeats_it(power_on, tmp_path):
    """The lower seat is always delivered first."""
    flags = ("--game", "num-win", "--players", "6")
    boxes = [
        power_on(*flags, "--seed", seed, "--state-dir", tmp_path / str(n), scene="table")
        for n, seed in enumerate("1123")
    ]
    for _ in range(6):
        for box in boxes:
            with box.all_at_once():
                at = time.monotonic()
                for seat in (2, 5):
                    box.set_button(SEAT[seat], True, at)
            box.wait_for("grab seat=")
            for seat in (2, 5):
                box.set_button(SEAT[seat], False)
        time.sleep(2.1)
        eventually(lambda: all(len(box.lit) == 6 for box in boxes))
    first, again, *others = ("".join(re.findall(r"grab seat=(\d)", box.log)) for box in boxes)
    assert first == again and first not in others
    assert all(6 <= "".join([first, *others]).count(seat) <= 12 for seat in "25")


def test_the_tv_and_its_speaker_work_beside_the_oled(power_on, tmp_path):
    need_program("espeak-ng")
    recording = tmp_path / "sound.raw"
    env = {
        "SDL_VIDEODRIVER": "dummy",
        "SDL_AUDIODRIVER": "disk",
        "SDL_DISKAUDIOFILE": str(recording),
    }
    box = power_on(tv_plugged=True, env=env)
    eventually(lambda: "dummy driver" in box.log and box.oled().getbbox())

    def seconds_of_sound():
        raw = recording.read_bytes() if recording.exists() else b""
        return sum(abs(level) > 500 for level in array("h", raw[: len(raw) // 2 * 2])) / 22050

    eventually(lambda: seconds_of_sound() > 0.6)  # nothing was pressed, so it is the voice
    assert box.stop() == 0 and "Traceback" not in box.log


def test_a_button_stuck_from_power_on_is_named_and_blocks_no_one(power_on):
    box = power_on(held=[SEAT[3]])
    eventually(lambda: box.shows_notice(say("fault.stuck", who=say("seat", seat=3))))
    box.press(SEAT[1])
    box.press(SEAT[2])
    box.play_round()
    box.set_button(SEAT[3], False)
    box.wait_for("seat 3 .* works again")
    assert box.stop() == 0 and box.history()[0]["totals"] == {"1": 10, "2": 10}
