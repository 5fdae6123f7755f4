"""Serves phones for as long as the settings have them on."""

import threading
from pathlib import Path
from typing import TYPE_CHECKING

from device.drivers.faults import Report, describe
from device.model.effects import PhoneOrder, Speak
from device.model.news import Part
from device.model.tunes import Tune
from device.model.view import Picture
from device.phones.launch import Address, listen
from device.scenes.offers import Offers
from device.services.base import Event, Put, Service, State
from device.system.collector import importing

if TYPE_CHECKING:
    from device.phones.link import GatewayLink


class PhoneService(Service):
    def __init__(self, address: Address | None, folder: Path, put: Put, report: Report) -> None:
        self._address, self._folder, self._put, self._report = address, folder, put, report
        self._shown: tuple[Offers, Picture] | None = None
        """What the phones should be showing. None while they are off."""
        self._link: GatewayLink | None = None
        self._switched, self._closing = threading.Event(), False
        self._thread = threading.Thread(target=self._serve, name="phones", daemon=True)
        if address:  # asked for on the command line, where a mistake must be said at once
            listen(address).close()

    def start(self) -> None:
        self._thread.start()

    def handle(self, event: Event, state: State) -> None:
        if (link := self._link) and isinstance(event, PhoneOrder | Tune | Speak):
            link.give(event)

    def update(self, state: State) -> None:
        before, on = self._shown, state.box.settings.phones
        if before and before[0] is state.offers and before[1] == state.picture:
            return
        self._shown = (state.offers, state.picture) if on else None
        if on and not before:
            self._switched.set()
        if link := self._link:
            link.wake()

    def close(self) -> None:
        self._shown, self._closing = None, True
        self._switched.set()
        if link := self._link:
            link.wake()
        if self._thread.is_alive():
            self._thread.join(3)

    def _serve(self) -> None:
        while self._switched.wait() and not self._closing:
            self._switched.clear()
            try:
                with importing():  # megabytes that a box with no phones saves
                    from device.phones.link import GatewayLink

                self._link = GatewayLink(self._folder, lambda: self._shown, self._put, self._report)
                self._link.run(self._address)
            except Exception as error:  # whatever it is, the game goes on with its buttons
                self._report(Part.PHONES, f"switched off by a fault: {describe(error)}")
            self._link = None
