"""What a service is, and what passes between it and the loop."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from device.model.effects import Effect
from device.model.inputs import Command, Edge, HeldAtStart
from device.model.news import Interruption, Status, Update
from device.model.view import Notice, Picture
from device.scenes.base import BoxState, GameLoaded
from device.scenes.offers import Offers

Message = Edge | HeldAtStart | Command | Update | Interruption | GameLoaded | Status | Notice
"""Anything that a service may tell the loop."""
Put = Callable[[Message], None]
"""Puts a message in the loop's inbox. Any thread may call it."""
Event = Effect | Edge
"""An effect that a scene asked for, or an edge that the loop has just taken in."""


class State(NamedTuple):
    """The box after one step of the loop. It is a value, so a service may hand it to a thread."""

    box: BoxState
    picture: Picture
    offers: Offers
    lit: Collection[int]
    """The buttons whose lamps are on."""
    answering: Collection[int]
    """The buttons that may light at a touch, before the loop has heard of it."""


class Service:
    """One job. The loop calls `handle`, `update` and `tick`, so none of those may block."""

    def start(self) -> None:
        """Begin whatever runs in the background."""

    def handle(self, event: Event, state: State) -> None:
        """Act on an event, if it is one of this service's."""

    def update(self, state: State) -> None:
        """Follow the state. This comes after the events of every step."""

    def tick(self) -> None:
        """Do regular checks: twice a second just after any input, and otherwise seldom."""

    def close(self) -> None:
        """Stop, and let go of the device."""
