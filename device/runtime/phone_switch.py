"""Switches phones on and off. While they are off, none of their code is even read."""

import threading
from pathlib import Path
from typing import TYPE_CHECKING

from device.drivers.faults import describe
from device.model.effects import Speak, ToPhones
from device.model.tunes import Tune
from device.model.view import Picture
from device.runtime.logic import Logic
from device.runtime.main_thread import MainThread
from device.runtime.wifi_switch import WifiSwitch

if TYPE_CHECKING:
    from device.phones.link import Link


class PhoneSwitch:
    def __init__(
        self, logic: Logic, address: tuple[str, int] | None, folder: Path, main: MainThread
    ) -> None:
        self._logic, self._address, self._folder, self._main = logic, address, folder, main
        self._on, self._wifi = False, WifiSwitch(main)
        self._link: Link | None = None
        self._thread: threading.Thread | None = None
        self._shown: object = None
        if address:  # asked for on the command line, where a mistake must be said at once
            from device.phones.launch import listen

            listen(address).close()

    def show(self, picture: Picture) -> None:
        """These change without a new look at the scene."""
        if (shown := (picture.doze, picture.notices)) != self._shown:
            self._shown = shown
            self.look()

    def look(self) -> None:
        """On the loop's thread, whenever something may have changed."""
        self._wifi.follow(self._logic.switcher.setup.settings)
        on = self._logic.switcher.setup.settings.phones
        if on != self._on:
            self._on, before = on, self._thread
            if on:
                self._thread = threading.Thread(
                    target=self._serve, args=(before,), name="phones", daemon=True
                )
                self._thread.start()
        if (link := self._link) and on:
            link.look(self._logic.switcher, self._logic.picture())
        elif link:
            link.stop()

    def give(self, order: ToPhones | Tune | Speak) -> None:
        if link := self._link:
            link.give(order)

    def close(self) -> None:
        self._on = False
        if link := self._link:
            link.stop()
        if self._thread:
            self._thread.join(3)

    def _serve(self, before: threading.Thread | None) -> None:
        if before:
            before.join()
        try:
            from device.phones.link import Link

            link = self._link = Link(
                self._address, self._folder, self._main.inbox.put, self._main.report
            )
            if not self._on or self._thread is not threading.current_thread():
                link.stop()
            link.run()
        except Exception as error:  # whatever it is, the game goes on with its buttons
            self._main.report("phones", f"switched off by a fault: {describe(error)}")
        self._link = None
