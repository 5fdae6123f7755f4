"""Has the Wi-Fi follow the settings."""

import os
import threading
from pathlib import Path

from device.drivers.faults import Report, describe
from device.model.news import Part
from device.model.settings import Settings
from device.services.base import Put, Service, State
from device.wifi.client import WifiClient, request_for
from device.wifi.request import WifiRequest

UNIT_SOCKET = "TAPBOOM_WIFI"
"""The variable in which the box's unit names the root unit's socket. A laptop has none."""


class WifiService(Service):
    """Its thread begins with the first request, so a box that wants no Wi-Fi starts no unit."""

    def __init__(self, unit: str, put: Put, report: Report) -> None:
        self._unit, self._put, self._report = unit, put, report
        self._client: WifiClient | None = None
        self._settings = Settings()
        # A hotspot outlives the box that asked for it, whose settings may have changed since.
        left_on = os.path.exists(Path(unit).with_name("hotspot"))
        self._request: WifiRequest | None = None if left_on else request_for(self._settings)

    def update(self, state: State) -> None:
        if state.box.settings is self._settings:
            return
        self._settings = state.box.settings
        if (request := request_for(self._settings)) != self._request:
            self._request = request
            if self._client:
                self._client.wake()
            else:
                self._client = client = WifiClient(self._unit, self._put, self._report)
                threading.Thread(
                    target=self._serve, args=[client], name="wifi", daemon=True
                ).start()

    def _serve(self, client: WifiClient) -> None:
        try:
            while True:
                client.apply(self._settings)
        except Exception as error:  # whatever it is, the game goes on
            self._report(Part.WIFI, describe(error))
