"""A tap's way to the box and back, the gateway's memory, and races over a bad Wi-Fi."""

import json
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from statistics import median

from websockets.sync.client import ClientConnection

from benchmarks.common import Row, p99
from device.scenes.router import TAP_GUARD
from tests.board.box import SEAT, eventually
from tests.phones.live import Handset, PhoneBox, dial, resident_kib
from tests.phones.relay import Relay

TAPS, TAP_GAP = 1000, 0.02
RACES, APART, REST = 100, 0.040, 2.4
ECHO = "a bare websockets echo"


def _box(stack: ExitStack, *flags: str, config: str = "") -> PhoneBox:
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    return stack.enter_context(PhoneBox(folder, *flags, config=config))


def _trip(line: ClientConnection, message: str, answer: str) -> float:
    time.sleep(TAP_GAP)
    with suppress(TimeoutError):  # a view that the box sent by itself is no answer to the next tap
        while True:
            line.recv(0)
    began = time.perf_counter()
    line.send(message)
    while not str(line.recv(10)).startswith(answer):
        pass
    return (time.perf_counter() - began) * 1000


def tap_rows() -> Iterator[Row]:
    with ExitStack() as stack:
        box = _box(stack, "--level", "hard", config="tap_boom: {seconds: {hard: 600}}")
        command = [sys.executable, Path(__file__).with_name("echo.py")]
        bare = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
        stack.callback(bare.kill)
        port = int(bare.stdout.readline())
        for name in ("Blue", "Green"):
            stack.enter_context(Handset(box.port, code=box.code)).sit(name)
            stack.enter_context(dial(port))
        with Handset(box.port, code=box.code) as red:
            red.sit("Red")
            box.ok("round")
            card = eventually(lambda: [id for id in red.offered() if id.startswith("card-")])[0]
        ours, theirs = stack.enter_context(dial(box.port)), stack.enter_context(dial(port))
        ours.send(json.dumps({"t": "hello", "token": red.you["token"], "code": ""}))
        while not str(ours.recv(10)).startswith('{"t":"view"'):
            pass
        time.sleep(TAP_GUARD)
        tap = json.dumps({"t": "choose", "id": card, "revision": red.seen["revision"]})
        trips = [(_trip(ours, tap, '{"t":"view"'), _trip(theirs, tap, tap)) for _ in range(TAPS)]
        taps, echoes = zip(*trips, strict=True)
        yield Row("Tap to updated phone, median", median(taps), median(echoes), "ms", ECHO, None)
        yield Row("Tap to updated phone, p99", p99(taps), p99(echoes), "ms", ECHO, 3)
        gateway, echo = (resident_kib(pid) / 1024 for pid in (box.gateway, bare.pid))
        yield Row("The gateway's memory, three phones", gateway, echo, "MiB", ECHO, 1.3)


def race_rows() -> Iterator[Row]:
    dice = random.Random(1)
    with ExitStack() as stack:
        box = _box(stack, "--game", "num-win")
        box.press(SEAT[1])
        phones = {}
        for seat, name in ((2, "Red"), (3, "Blue")):
            relay = stack.enter_context(closing(Relay(box.port, seed=seat)))
            phone = Handset(box.port, code=box.code, through=relay.port, skew=1000.0 * seat)
            phones[seat] = stack.enter_context(phone).sit(name)
        box.ok("table")
        for rival, other in (("a phone", 3), ("a wired button", 1)):
            right = 0
            for _ in range(RACES):
                time.sleep(REST)
                seats, lines, began = dice.sample([2, other], 2), len(box.output), time.monotonic()
                for place, seat in enumerate(seats):
                    time.sleep(max(began + place * APART - time.monotonic(), 0))
                    phones[seat].press() if seat in phones else box.set_button(SEAT[seat], True)
                time.sleep(0.4)
                box.set_button(SEAT[1], False)
                said = "\n".join(line for _, line in box.output[lines:])
                right += re.findall(r"^grab seat=(\d)", said, re.MULTILINE) == [str(seats[0])]
            measure = f"Presses 40 ms apart judged rightly, a phone against {rival}"
            yield Row(measure, 100 * right / RACES, None, "%", "", 95, at_least=True)
