import threading
import time
from contextlib import ExitStack
from pathlib import Path
from random import Random

import pytest

from tests.board.box import BIG, SEAT, TWO, eventually

REFEREE = ("--game", "num-win", *TWO)
LONG_MATCH = "num_win: {rounds: 30}\ntap_boom: {rounds: 30}"


def referee_round(box):
    """The quickest round there is. Both seats score 1. Returns when it was confirmed."""
    box.ok("call")
    box.press(SEAT[2])
    for scene in ("tens", "units"):
        box.ok(scene)
    box.press(SEAT[1])
    box.press(SEAT[2])
    box.ok("check")
    time.sleep(0.5)  # or it would be drumming
    return box.ok("scores")


@pytest.mark.soak
def test_a_kill_at_any_instant_keeps_every_round_confirmed_a_second_before(power_on, soak):
    chance = Random(1)
    box = power_on(*REFEREE, config=LONG_MATCH)
    referee_round(box)
    eventually(lambda: [game["rounds"] for game in box.history()] == [1])
    box.kill()
    rounds = 1
    for _ in range(25 if soak else 3):
        box = power_on(config=LONG_MATCH, scene="pause")
        killer = threading.Timer(chance.uniform(0, 6), box.kill)
        killer.start()
        while killer.is_alive():  # with seat 1 as "me", "+1" and a grab, OK walks the match on
            scenes = len(box.scenes)
            box.ok()
            for _ in range(100):
                if len(box.scenes) == scenes:
                    killer.join(0.01)
            entered = box.scenes[scenes:][-1:]
            if entered in (["call"], ["units"], ["last-turns"]):
                box.press(SEAT[1])
            if entered == ["units"]:
                box.press(SEAT[2])
        killed = time.monotonic()
        confirmed = [at for at, line in box.output if line == "scene=scores"]
        (game,) = box.history()
        assert rounds + sum(at < killed - 1 for at in confirmed) <= game["rounds"]
        assert game["rounds"] <= rounds + len(confirmed) + 1 and not game["finished"]
        assert game["totals"]["1"] >= game["totals"]["2"] == game["rounds"]
        rounds = game["rounds"]


def resources(pid):
    status = dict(line.split(":") for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    files = len(list(Path(f"/proc/{pid}/fd").iterdir()))
    return int(status["VmRSS"].split()[0]) / 1024, int(status["Threads"]), files


@pytest.mark.soak
def test_a_night_of_loose_wires_and_a_tired_card(power_on, soak):
    box, over = power_on(*TWO, config="tap_boom: {rounds: 5}"), threading.Event()

    def meddle():
        chance = Random(1)
        while not over.wait(chance.uniform(0.2, 5)):
            box.plug_oled(chance.random() < 0.6)
            box.stall_disk(chance.choice((0, 0, 2, 7)))

    box.ok("round")
    meddler, wire = threading.Thread(target=meddle), ExitStack()
    meddler.start()
    wire.enter_context(box.chattering(SEAT[6]))
    samples, began = [], time.monotonic()
    try:
        while True:
            box.press(BIG)
            last = len(samples) % 5 == 4
            box.claim_the_first("podium" if last else "scores")
            samples.append(resources(box.process.pid))
            if len(samples) >= 2 and time.monotonic() > began + (1200 if soak else 0):
                break
            if last:
                box.reach("winner")
            box.ok("hand")
            box.ok("round")
    except TimeoutError as error:
        error.add_note(f"{box.log[-1500:]}\n{box.history()[-1:]}")
        raise
    finally:
        over.set()
        meddler.join()
        wire.close()
    box.stall_disk(0)
    assert box.stop() == 0
    settled, last = samples[len(samples) // 4], samples[-1]
    print(
        f"\n{len(samples)} rounds; MiB, threads, files: {settled} -> {last}; log {len(box.log)} B"
    )
    assert last[0] < settled[0] + 1.5 and last[1] <= settled[1] and last[2] <= settled[2] + 4
    assert len(box.log) < 600 * len(samples) + 1000 and "chatters" in box.log
    assert sum(game["rounds"] for game in box.history()) == len(samples)
