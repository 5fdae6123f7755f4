"""The box's client of the Wi-Fi unit. It needs a thread, as joining a network can take a minute."""

import json
import logging
import select
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from device.drivers.faults import Report, describe
from device.model.news import Part
from device.model.settings import Settings
from device.model.wifi import Hotspot, WifiStatus
from device.system.activation import connect_to_unit
from device.system.waker import Selectable, Waker
from device.wifi.request import LONGEST_LINE, SWITCHED_OFF, WifiError, WifiRequest

log = logging.getLogger(__name__)
ANSWER_SECONDS, RETRY_SECONDS = 300.0, 60.0
INTERFACES = Path("/sys/class/net")


def request_for(settings: Settings) -> WifiRequest:
    """Build the request that the settings imply. The hotspot is for phones, and ends with them."""
    return WifiRequest(
        settings.wifi_country,
        settings.wifi_network,
        settings.wifi_password,
        settings.hotspot and settings.phones,
        settings.hotspot_password,
        settings.phones,
    )


def has_wifi_link() -> bool:
    """Whether a radio is on some network. It is far cheaper to read than to ask the root unit."""
    for radio in INTERFACES.glob("*/phy80211"):
        with suppress(OSError):  # an adapter has just been unplugged
            if radio.with_name("operstate").read_text().strip() == "up":
                return True
    return False


class WifiClient:
    """Sends the settings to the root unit, and passes on the radio's state or the fault."""

    def __init__(self, unit: str, put: Callable[[WifiStatus], None], report: Report) -> None:
        self._unit, self._put, self._report = unit, put, report
        self._waker = Waker()

    def wake(self) -> None:
        """Make `apply` return, as the settings have changed. Any thread may call it."""
        self._waker.wake()

    def apply(self, settings: Settings) -> None:
        """Apply the settings, and again whenever that may help, until `wake`."""
        request = request_for(settings)
        self._put(WifiStatus())
        self._report(Part.WIFI, None)
        settled, at_home = self._try(request), request.network and not request.hotspot
        while not self._waker.wait(RETRY_SECONDS):
            if not settled or (at_home and not has_wifi_link()):
                settled = self._try(request)

    def close(self) -> None:
        self._waker.close()

    def _try(self, request: WifiRequest) -> bool:
        """Send the request once. Return False if it is worth another try."""
        try:
            radio = self._ask(request)
        except (WifiError, OSError) as error:
            why = describe(error) if isinstance(error, OSError) else str(error)
            self._put(WifiStatus(switched_off=why == SWITCHED_OFF))
            if not request.phones:  # a game on buttons has no need to hear of it
                log.warning("wifi: %s", why)
                return True
            self._report(Part.WIFI, why)
            # A router may come back, but each try at a hotspot would drop the home network.
            return request.hotspot
        if radio:
            self._report(Part.WIFI, None)
            self._put(radio)
            log.info("hotspot=%s", radio.hotspot.name if radio.hotspot else "off")
        return True

    def _ask(self, request: WifiRequest) -> WifiStatus | None:
        """Send the request and wait for the answer. Return None if `wake` withdraws it."""
        with connect_to_unit(self._unit, 10) as line, line.makefile("rb") as lines:
            line.sendall(request.to_line())
            sources: list[Selectable] = [line, self._waker]
            ready = select.select(sources, [], [], ANSWER_SECONDS)[0]
            if self._waker in ready:
                return None
            with suppress(ValueError):
                match json.loads(lines.readline(LONGEST_LINE) if ready else ""):
                    case {"hotspot": [name, password, modules]}:
                        return WifiStatus(Hotspot(name, password, tuple(modules)))
                    case {"hotspot": None, "off": off}:
                        return WifiStatus(switched_off=off)
                    case {"error": why}:
                        raise WifiError(why)
        raise WifiError("no answer: see 'journalctl -u tapboom-wifi'")
