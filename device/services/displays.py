"""Hands each new picture to the screens, and the seats' options to the simulator's mouse."""

from collections.abc import Callable, Sequence

from device.model.view import Picture, SeatView
from device.scenes.offers import Offers
from device.services.base import Service, State

Screen = Callable[[Picture], None]
"""Shows a picture, without blocking."""
Pointer = Callable[[tuple[SeatView, ...]], None]
"""Lets a seat point at its options, and so needs the seats' views."""


class DisplayService(Service):
    def __init__(self, screens: Sequence[Screen], pointer: Pointer | None) -> None:
        self._screens, self._pointer = screens, pointer
        self._picture: Picture | None = None
        self._offers: Offers | None = None

    def update(self, state: State) -> None:
        if state.picture != self._picture:
            self._picture = state.picture
            for show in self._screens:
                show(state.picture)
        if self._pointer and state.offers is not self._offers:
            self._offers = state.offers
            self._pointer(state.offers.seat_views())
