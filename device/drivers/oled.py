"""Keeps the newest picture on the OLED, whatever happens to its wires."""

import logging
import threading
import time
from collections.abc import Callable
from math import inf

from PIL import Image

from device.drivers.faults import Report
from device.drivers.panel import PAGES, PANEL_ERRORS, WIDTH, Panel, pages_of
from device.drivers.worker import Worker
from device.model.news import Part
from device.model.view import Wakefulness

log = logging.getLogger(__name__)
REFRESH_SECONDS = 2.0
"""How often everything is sent again, as a panel gives no sign that it lost its power."""
RETRY_SECONDS = 0.25
"""The first wait after a failure. It doubles up to `REFRESH_SECONDS`, as a box may have no OLED."""

Paint = Callable[[float], tuple[Image.Image, float | None]]
"""Takes a time, and returns the picture then and when it next changes by itself."""


class Oled(Worker[tuple[Paint, Wakefulness]]):
    def __init__(self, panel: Panel, report: Report, *, upside_down: bool = False) -> None:
        self._panel, self._report, self._upside_down = panel, report, upside_down
        self._pages = [bytes(WIDTH)] * PAGES
        self._mode: Wakefulness = "awake"
        self._refresh_at, self._lost = 0.0, False
        self._retry = RETRY_SECONDS
        self._stale: list[int] = []
        """The pages that the current refresh has yet to send."""
        self.sending = threading.Event()
        """Set once the first picture is drawn, and only the bus's work is left."""
        super().__init__("oled")

    def show(self, paint: Paint, mode: Wakefulness) -> None:
        self.give((paint, mode))

    def work(self) -> None:
        job = self.take(None)
        paint, self._mode = job or (None, "blank")
        repaint_at: float | None = 0.0
        while not self.closing:
            now = time.monotonic()
            due = now if self._stale else min(self._refresh_at, repaint_at or inf)
            # A dark panel looks the same with its power lost, so it is left alone.
            dark = self._mode == "blank" and not self._stale and not self._lost
            if job := self.take(None if dark else due - now):
                (paint, self._mode), repaint_at = job, now
            shown, now = self._pages, time.monotonic()
            if paint and repaint_at is not None and repaint_at <= now:
                repaint_at = self._paint(paint, now)
            self.sending.set()
            self._send(shown, now)
        try:
            self._panel.light("blank")
        except PANEL_ERRORS as error:
            self._report(Part.OLED, self._panel.problem(error))

    def _paint(self, paint: Paint, now: float) -> float | None:
        try:
            image, repaint_at = paint(now)
        except Exception:  # the next scene may well draw, and the game goes on meanwhile
            log.exception("oled: cannot draw this scene")
            return None
        self._pages = pages_of(image, upside_down=self._upside_down)
        return repaint_at

    def _send(self, shown: list[bytes], now: float) -> None:
        """Send the pages that changed, or else one page of a refresh, which so delays no change."""
        try:
            if now >= self._refresh_at:
                self._refresh_at = now + REFRESH_SECONDS
                self._panel.set_up()
                self._stale = list(range(PAGES))
            elif self._lost:
                return
            changed = [page for page in range(PAGES) if self._pages[page] != shown[page]]
            for page in changed or self._stale[:1]:
                self._panel.send(page, self._pages[page])
            self._stale = [page for page in self._stale if not self._panel.knows(page)]
            if not self._stale:  # until then, a panel that has just been powered holds noise
                self._panel.light(self._mode)
        except PANEL_ERRORS as error:
            self._lost, self._stale, self._refresh_at = True, [], now + self._retry
            self._retry = min(2 * self._retry, REFRESH_SECONDS)
            self._report(Part.OLED, self._panel.problem(error))
        else:
            self._lost, self._retry = False, RETRY_SECONDS
            self._report(Part.OLED, None)
