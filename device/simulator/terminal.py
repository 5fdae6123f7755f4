"""The simulator in a terminal: the OLED's pixels, and the lamps. A key is a tap."""

import os
import re
import shutil
import time
from collections import deque
from collections.abc import Sequence

from PIL import Image

from device.locales import Words
from device.model.inputs import BIG, Arrow, Named, PauseKey
from device.model.view import Picture
from device.runtime.main_thread import MainThread
from device.screens import small
from device.simulator.console import Console
from device.simulator.name_entry import NameEntry, say
from device.simulator.wiring import SHORTEST_TAP, Wiring

KEYSTROKE = re.compile(r"\x1b(?:\[[0-9;]*[@-~]|O.)?|.", re.DOTALL)
ARROWS = {
    f"\x1b{mode}{letter}": Arrow(by)
    for mode in "[O"
    for letter, by in (("A", -1), ("B", 1), ("C", 1), ("D", -1))
}
# The second row is what a French keyboard gives without Shift.
KEYS = {" ": BIG, "\n": BIG, "\r": BIG} | {
    key: seat for row in ("123456", "&é\"'(-") for seat, key in enumerate(row, 1)
}
SMALLEST = (67, 20)
LAMP_COLOURS = (41, 101, 104, 102, 103, 105, 43)
BRAILLE_DOTS = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))
BRAILLE = BRAILLE_DOTS, "".join(map(chr, range(0x2800, 0x2900)))  # fits 80x24
BLOCKS = ((0, 0), (0, 1)), " ▀▄█"


class Terminal:
    def __init__(self, wiring: Wiring, main: MainThread, log: deque[str]) -> None:
        self._wiring, self._main, self._log = wiring, main, log
        self._queued: deque[int | Arrow | Named] = deque()
        self._naming: NameEntry | None = None
        self._next_tap_at = 0.0
        self._oled_cache: tuple[object, float | None, list[str]] = (None, None, [])

    def run(self) -> None:
        with Console(lambda: self._main.stopping) as console:
            while not self._main.stopping:
                if (typed := console.read(0.02)) is not None:
                    self._read(typed)
                self._tap()
                self._draw(console)

    def _read(self, typed: bytes) -> None:
        for key in KEYSTROKE.findall(typed.decode(errors="ignore") if typed else "q"):
            if self._naming and typed:
                self._type(self._naming, key)
            elif key.lower() == "n":
                self._naming = NameEntry()
            elif key in KEYS:
                self._queued.append(KEYS[key])
            elif key in ARROWS:
                self._queued.append(ARROWS[key])
            elif key.lower() == "p":
                self._main.inbox.put(PauseKey())
            elif key.lower() in ("q", "\x04"):
                self._main.stop()

    def _type(self, entry: NameEntry, key: str) -> None:
        if key in ("\x1b", "\x04", "\n", "\r"):
            if key in "\n\r" and (named := entry.named()):
                self._queued.append(named)
            self._naming = None
        elif entry.seat is None:
            entry.seat = KEYS.get(key) or None
        elif key in ("\x7f", "\b"):
            entry.erase()
        elif len(key) == 1:
            entry.type(key)

    def _tap(self) -> None:
        """Send the next queued key. They go one at a time, so that a double one is two presses."""
        self._wiring.step()
        if self._queued and time.monotonic() >= self._next_tap_at:
            button = self._queued.popleft()
            if isinstance(button, Arrow | Named):  # queued with the taps, so as to keep their order
                self._main.inbox.put(button)
                return
            self._wiring.press(button)
            self._wiring.release(button)
            self._next_tap_at = time.monotonic() + 2.5 * SHORTEST_TAP

    def _draw(self, console: Console) -> None:
        if not (picture := self._wiring.picture):
            return
        size, words = shutil.get_terminal_size(), Words(picture.language)
        lamps = " ".join(self._lamp(button, words) for button in self._wiring.buttons)
        lines = [*self._oled(picture, size), "", lamps + ("  ♪" if self._wiring.buzzing else "")]
        keys = self._naming.prompt if self._naming else say("sim.terminal-keys")
        lines += [words(keys), f"\x1b[2m{''.join(self._log)}\x1b[0m"]
        if size.columns < SMALLEST[0] or size.lines < SMALLEST[1]:
            lines.insert(0, words(say("sim.too-small", columns=SMALLEST[0], lines=SMALLEST[1])))
        console.show(lines[: size.lines])

    def _oled(self, picture: Picture, size: os.terminal_size) -> list[str]:
        drawn, due, lines = self._oled_cache
        now = time.monotonic()
        if drawn != (picture, size) or (due is not None and due <= now):
            image, due = small.draw(picture, now)
            large = size.columns > 130 and size.lines >= 38
            rows = _as_characters(image, *(BLOCKS if large else BRAILLE))
            edge = "─" * len(rows[0])
            lines = [f"┌{edge}┐", *(f"│{row}│" for row in rows), f"└{edge}┘"]
            self._oled_cache = (picture, size), due, lines
        return lines

    def _lamp(self, button: int, words: Words) -> str:
        name = words(say("sim.space")) if button == BIG else button
        if self._wiring.is_lit(button):
            return f"\x1b[30;{LAMP_COLOURS[button]}m ● {name} \x1b[0m"
        return f" ○ {name} "


def _as_characters(image: Image.Image, dots: Sequence[tuple[int, int]], glyphs: str) -> list[str]:
    """Rows of text. The lit `dots` of each cell, as bits, are an index into `glyphs`."""
    lit, (width, height) = image.convert("L").tobytes(), image.size
    across, down = (side + 1 for side in max(dots))

    def cell(x: int, y: int) -> str:
        pixels = (lit[(y + dy) * width + x + dx] for dx, dy in dots)
        return glyphs[sum(1 << bit for bit, pixel in enumerate(pixels) if pixel)]

    return ["".join(cell(x, y) for x in range(0, width, across)) for y in range(0, height, down)]
