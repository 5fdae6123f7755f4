"""Turns a click on the TV's picture into a choice by one seat, or a use of the big button."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from device.model.inputs import BIG, WAKE, Chose, PauseKey
from device.model.view import SeatView, on_seat
from device.screens.large.stage import ON_BIG_HINT, ON_HOLD_HINT, ClickArea, on_entry


class BigPress:
    """The big button is down for as long as the mouse's is."""


Click = Chose | PauseKey | BigPress
HINTS: dict[str, Click] = {ON_BIG_HINT: BigPress(), ON_HOLD_HINT: PauseKey()}


class Hover(NamedTuple):
    """What lies under the pointer, and the seat that a click there speaks for."""

    area: Rect
    seat: int
    click: Click | None
    """What a click does. With none, it hands the mouse to the seat."""


class Mouse:
    def __init__(self) -> None:
        self._areas: Sequence[ClickArea] = ()
        self._views: Sequence[SeatView] = ()
        self._entered_at = 0.0
        self._handed_to: int | None = None

    def update(self, areas: list[ClickArea], views: Sequence[SeatView], entered_at: float) -> None:
        """Take the click areas of the picture on show, and the seats' options for it."""
        if entered_at != self._entered_at:
            self._handed_to = None
        self._areas, self._views, self._entered_at = areas, views, entered_at

    @property
    def seat(self) -> int | None:
        """The seat that the mouse speaks for, or None while no seat comes first."""
        waiting = (view.seat for view in self._by_priority() if view.awaited)
        return self._handed_to or next(waiting, None)

    def hover(self, at: tuple[int, int]) -> Hover | None:
        views = self._by_priority()
        for name, area in reversed(self._areas):
            if not area.collidepoint(at):
                continue
            if name in HINTS:
                return Hover(area, BIG, HINTS[name])
            for view in views:
                for option in view.options:
                    if name in (option.on, on_entry(option.id)):
                        return Hover(area, view.seat, Chose(view.seat, option.id, view.revision))
            for view in views:
                if name == on_seat(view.seat) and len(views) > 1:
                    return Hover(area, view.seat, None)
        return None

    def click(self, at: tuple[int, int]) -> Click:
        if not (hover := self.hover(at)):
            return WAKE
        # A seat keeps the mouse for one choice, or a correction would take the next player's claim.
        self._handed_to = None if hover.click else hover.seat
        return hover.click or WAKE

    def _by_priority(self) -> list[SeatView]:
        offered = (view for view in self._views if view.options)
        return sorted(offered, key=lambda view: (view.seat != self._handed_to, not view.awaited))
