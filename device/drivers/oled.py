"""Keeps the newest picture on one or two OLED panels, whatever happens to their wires."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from math import inf

from PIL import Image

from device.drivers.faults import Report
from device.drivers.panel import PAGES, PANEL_ERRORS, WIDTH, Panel, pages_of
from device.drivers.worker import Worker
from device.model.news import Part
from device.model.view import Wakefulness

log = logging.getLogger(__name__)
REFRESH_SECONDS = 2.5
"""How often everything is sent again, as a panel gives no sign that it lost its power."""
STILL_SECONDS = 1.0
"""A picture this far from any change is unlikely to be replaced while it is being sent again."""
RETRY_SECONDS = 0.25
"""The first wait after a failure. It doubles up to `REFRESH_SECONDS`, as a box may have no OLED."""

Paint = Callable[[float], tuple[Image.Image, float | None]]
"""Takes a time, and returns the picture then and when it next changes by itself."""


class _Output:
    """One panel's place on the bus, and how far its picture is up to date."""

    def __init__(self, panel: Panel) -> None:
        self.panel = panel
        self.problem: str | None = None
        self.has_worked = False
        self.stale: list[int] = []
        """The pages that the current refresh has yet to send."""

    def refresh(self) -> None:
        """Set the panel up again, and begin to send it every page."""
        try:
            self.panel.set_up()
        except PANEL_ERRORS as error:
            self._fail(error)
        else:
            self.problem, self.stale = None, list(range(PAGES))

    def send(self, pages: list[bytes], changed: list[int], mode: Wakefulness, still: bool) -> None:
        """Send the pages that changed, or else go on with a refresh.

        That goes page by page, to delay no change, but a still picture takes one write.
        """
        if self.problem:
            return
        try:
            self.panel.send(pages, changed or (self.stale if still else self.stale[:1]))
            self.stale = [page for page in self.stale if not self.panel.knows(page)]
            if not self.stale:  # until then, a panel that has just been powered holds noise
                self.panel.light(mode)
        except PANEL_ERRORS as error:
            self._fail(error)
        else:
            self.has_worked = True

    def _fail(self, error: Exception) -> None:
        self.problem, self.stale = self.panel.problem(error), []


class Oled(Worker[tuple[Paint, Wakefulness]]):
    """Shows one picture on whichever panels answer, in their order."""

    def __init__(
        self, panels: Sequence[Panel], report: Report, *, upside_down: bool = False
    ) -> None:
        self._outputs = [_Output(panel) for panel in panels]
        self._report, self._upside_down = report, upside_down
        self._pages = [bytes(WIDTH)] * PAGES
        self._mode: Wakefulness = "awake"
        self._refresh_at, self._retry = 0.0, RETRY_SECONDS
        self._lost = False
        self.sending = threading.Event()
        """Set once the first picture is drawn and the panels are set up. The rest is the bus's."""
        super().__init__("oled")

    def show(self, paint: Paint, mode: Wakefulness) -> None:
        self.give((paint, mode))

    def work(self) -> None:
        job = self.take(None)
        paint, self._mode = job or (None, "blank")
        repaint_at: float | None = 0.0
        given_at = time.monotonic()
        while not self.closing:
            now, refreshing = time.monotonic(), any(each.stale for each in self._outputs)
            due = now if refreshing else min(self._refresh_at, repaint_at or inf)
            # A dark panel looks the same with its power lost, so it is left alone.
            dark = self._mode == "blank" and not refreshing and not self._lost
            if job := self.take(None if dark else due - now):
                (paint, self._mode), repaint_at, given_at = job, now, time.monotonic()
            shown, now = self._pages, time.monotonic()
            if paint and repaint_at is not None and repaint_at <= now:
                repaint_at = self._paint(paint, now)
            changed = [page for page in range(PAGES) if self._pages[page] != shown[page]]
            still = given_at + STILL_SECONDS < now < (repaint_at or inf) - STILL_SECONDS
            self._send(changed, now, still=still)
        for output in self._outputs:
            output.stale = []
            output.send(self._pages, [], "blank", still=True)
        self._report_problems()

    def _paint(self, paint: Paint, now: float) -> float | None:
        try:
            image, repaint_at = paint(now)
        except Exception:  # the next scene may well draw, and the game goes on meanwhile
            log.exception("oled: cannot draw this scene")
            return None
        self._pages = pages_of(image, upside_down=self._upside_down)
        return repaint_at

    def _send(self, changed: list[int], now: float, *, still: bool) -> None:
        refresh, was_lost = now >= self._refresh_at, self._lost
        if refresh:
            for output in self._outputs:
                output.refresh()
        self.sending.set()
        for output in self._outputs:
            output.send(self._pages, changed, self._mode, still)
        self._lost = self._report_problems()
        if self._lost and (refresh or not was_lost):
            self._refresh_at = now + self._retry
            self._retry = min(2 * self._retry, REFRESH_SECONDS)
        elif refresh:
            self._refresh_at, self._retry = now + REFRESH_SECONDS, RETRY_SECONDS

    def _report_problems(self) -> bool:
        """Report, and return whether a panel is missed. One that never answered is not."""
        known = [output for output in self._outputs if output.has_worked] or self._outputs[:1]
        problems = [output.problem for output in known if output.problem]
        all_lost = len(problems) == len(known)
        self._report(Part.OLED, problems[0] if all_lost else None)
        if len(known) > 1 and not all_lost:
            self._report("one oled", problems[0] if problems else None)
        return bool(problems)
