"""What a click on the TV's picture means, and which seat it speaks for."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from device.model.inputs import WAKE, Chose
from device.model.options import on_seat
from device.model.view import SeatView
from device.screens.large.stage import ClickArea, on_entry


class Aim(NamedTuple):
    area: Rect
    seat: int
    chose: Chose | None
    """With none, a click hands the mouse to the seat."""


class Mouse:
    def __init__(self) -> None:
        self._areas: Sequence[ClickArea] = ()
        self._views: Sequence[SeatView] = ()
        self._entered_at = 0.0
        self._handed_to: int | None = None

    def see(self, areas: Sequence[ClickArea], views: Sequence[SeatView], entered_at: float) -> None:
        """The picture on show, and the offers that go with it."""
        if entered_at != self._entered_at:
            self._handed_to = None
        self._areas, self._views, self._entered_at = areas, views, entered_at

    @property
    def seat(self) -> int | None:
        """Whose turn it is with the mouse, if the seats are not all alike."""
        waiting = (view.seat for view in self._in_turn() if view.awaited)
        return self._handed_to or next(waiting, None)

    def aim(self, at: tuple[int, int]) -> Aim | None:
        views = self._in_turn()
        for name, area in reversed(self._areas):
            if not area.collidepoint(at):
                continue
            for view in views:
                for option in view.options:
                    if name in (option.on, on_entry(option.id)):
                        return Aim(area, view.seat, Chose(view.seat, option.id, view.revision))
            for view in views:
                if name == on_seat(view.seat) and len(views) > 1:
                    return Aim(area, view.seat, None)
        return None

    def click(self, at: tuple[int, int]) -> Chose:
        if not (aim := self.aim(at)):
            return WAKE
        # A seat keeps the mouse for one choice, or a correction would take the next player's claim.
        self._handed_to = None if aim.chose else aim.seat
        return aim.chose or WAKE

    def _in_turn(self) -> list[SeatView]:
        offered = (view for view in self._views if view.options)
        return sorted(offered, key=lambda view: (view.seat != self._handed_to, not view.awaited))
