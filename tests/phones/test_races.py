"""Races over a bad Wi-Fi, on a virtual clock. `make bench` runs them through a real relay."""

import random

import pytest

from device.model.inputs import LONGEST_LAG
from device.phones.gateway.clock import SLACK, Clock
from device.phones.gateway.server import PING_SECONDS
from device.runtime.input.gestures import RACE
from tests.phones.relay import LONGEST, SHORTEST

APART, SKEW = 0.040, -4321.0


def measured(delay, until, trips=10, skew=SKEW):
    clock = Clock()
    ping(clock, delay, until, trips, skew)
    return clock


def ping(clock, delay, until, trips, skew):
    for trip in range(trips, 0, -1):
        sent = until - 0.25 - trip * PING_SECONDS
        clock.pinged(sent)
        there = sent + delay()
        clock.answered(sent, there + skew, there + delay())


@pytest.mark.parametrize("rival", ["phone", "button"])
def test_presses_40_ms_apart_are_judged_rightly_at_the_first_verdict(room, rival):
    box, dice = room(game="num-win", players=1), random.Random(1)
    phones = {2: box.scan("Red"), 3: box.scan("Blue")}
    if box.scene != "table":
        box.ok()

    def delay():
        return dice.uniform(SHORTEST, LONGEST)

    right = 0
    for _ in range(100):
        box.wait(2.5)
        seats = dice.sample([2, 3 if rival == "phone" else 1], 2)
        pressed = {seat: box.now + APART * place for place, seat in enumerate(seats)}
        arrivals = {seat: at + (delay() if seat in phones else 0) for seat, at in pressed.items()}
        box.sounds.clear()
        for seat in sorted(seats, key=arrivals.get):
            box.wait(arrivals[seat] - box.now)
            if seat in phones:
                at = measured(delay, box.now).when(pressed[seat] + SKEW, box.now)
                phones[seat].say("press", big=False, at=at)
            else:
                box.down(seat)
        box.wait(0.3)
        box.up(1)
        right += box.view.body.seat == seats[0] and len(box.sounds) == 1
    assert right >= 95


@pytest.mark.parametrize(("seated", "closes"), [(False, RACE), (True, LONGEST_LAG)])
def test_a_race_stays_open_longer_only_while_a_phone_is_seated(room, seated, closes):
    box = room(game="num-win", players=2)
    phone = box.scan("Red")
    if not seated:
        phone.say("stand")
    box.down(1)
    box.wait(closes - 0.001)
    assert not box.view.alone
    box.wait(0.002)
    assert box.view.alone


@pytest.mark.parametrize(("one_way", "gain"), [(0.002, 0.004 + SLACK), (2.0, LONGEST_LAG)])
def test_a_false_stamp_gains_no_more_than_the_line_explains(one_way, gain):
    clock = measured(lambda: one_way, until=100)
    assert clock.when(SKEW, 100) == pytest.approx(100 - gain)
    assert clock.when(1e9, 100) == 100


def test_a_clock_that_slept_is_measured_again_and_a_made_up_answer_is_ignored():
    clock = measured(lambda: 0.03, until=100)
    ping(clock, lambda: 0.03, until=200, trips=1, skew=SKEW - 50)
    clock.answered(1.0, 0.0, 200)
    assert clock.when(199.97 + SKEW - 50, 200) == pytest.approx(199.97)
