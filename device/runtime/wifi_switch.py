"""Has the Wi-Fi follow the settings. A box that asks nothing of it reads none of its code."""

import os
import threading
from pathlib import Path
from typing import TYPE_CHECKING

from device.drivers.faults import describe
from device.model.settings import Settings
from device.runtime.main_thread import MainThread

if TYPE_CHECKING:
    from device.wifi.client import WifiClient

UNIT_SOCKET = "TAPBOOM_WIFI"
"""The variable in which the box's unit names the root unit's socket. A laptop has none."""


class WifiSwitch:
    def __init__(self, main: MainThread) -> None:
        self._main, self._unit = main, os.environ.get(UNIT_SOCKET, "")
        # A hotspot outlives the box that asked for it, whose settings may have changed since.
        left_on = bool(self._unit) and os.path.exists(Path(self._unit).with_name("hotspot"))
        self._wanted = None if left_on else _wanted(Settings())
        self._client: WifiClient | None = None
        self._settings: Settings | None = None

    def follow(self, settings: Settings) -> None:
        """On the loop's thread."""
        if not self._unit or (wanted := _wanted(settings)) == self._wanted:
            return
        first, self._wanted, self._settings = self._settings is None, wanted, settings
        if first:
            threading.Thread(target=self._serve, name="wifi", daemon=True).start()
        elif client := self._client:
            client.wake()

    def _serve(self) -> None:
        try:
            from device.wifi.client import WifiClient

            self._client = WifiClient(self._unit, self._main.inbox.put, self._main.report)
            while settings := self._settings:
                self._client.apply(settings)
        except Exception as error:  # whatever it is, the game goes on
            self._main.report("wifi", describe(error))


def _wanted(settings: Settings) -> tuple[object, ...]:
    """The rest of the wish changes only with a restart."""
    hotspot = settings.hotspot and settings.phones
    return settings.wifi_country, settings.wifi_network, settings.phones, hotspot
