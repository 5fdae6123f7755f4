"""The box's end. It has a thread, since joining a network can take a minute."""

import json
import logging
import select
from collections.abc import Callable
from contextlib import suppress

from device.drivers.faults import Report, describe
from device.model.settings import Settings
from device.model.wifi import Hotspot, Radio
from device.system.activation import connect_to_unit
from device.system.waker import Selectable, Waker
from device.wifi.wish import LONGEST_LINE, Unmet, Wish

log = logging.getLogger(__name__)
ANSWER_SECONDS, RETRY_SECONDS = 300.0, 60.0


def wish_of(settings: Settings) -> Wish:
    """The hotspot is for phones, and ends with them."""
    return Wish(
        settings.wifi_country,
        settings.wifi_network,
        settings.wifi_password,
        settings.hotspot and settings.phones,
        settings.hotspot_password,
        settings.phones,
    )


class Asker:
    def __init__(self, unit: str, put: Callable[[Radio], None], report: Report) -> None:
        self._unit, self._put, self._report = unit, put, report
        self._waker = Waker()

    def ring(self) -> None:
        """From the loop's thread: the settings have changed."""
        self._waker.wake()

    def pursue(self, settings: Settings) -> None:
        """Return at the next ring."""
        self._put(Radio())
        self._report("wifi", None)
        while not self._settle(wish_of(settings)):
            if self._waker.wait(RETRY_SECONDS):
                return
        self._waker.wait()

    def close(self) -> None:
        self._waker.close()

    def _settle(self, wish: Wish) -> bool:
        """False if it is worth another try."""
        try:
            radio = self._ask(wish)
        except (Unmet, OSError) as error:
            why = describe(error) if isinstance(error, OSError) else str(error)
            if not wish.phones:  # a game on buttons has no need to hear of it
                log.warning("wifi: %s", why)
                return True
            self._report("wifi", why)
            # A router may come back, but each try at a hotspot would drop the home network.
            return wish.hotspot
        if radio:
            self._report("wifi", None)
            self._put(radio)
            log.info("hotspot=%s", radio.hotspot.name if radio.hotspot else "off")
        return True

    def _ask(self, wish: Wish) -> Radio | None:
        """A ring withdraws the wish."""
        with connect_to_unit(self._unit, 10) as line, line.makefile("rb") as lines:
            line.sendall(wish.line())
            sources: list[Selectable] = [line, self._waker]
            ready = select.select(sources, [], [], ANSWER_SECONDS)[0]
            if self._waker in ready:
                return None
            with suppress(ValueError):
                match json.loads(lines.readline(LONGEST_LINE) if ready else ""):
                    case {"hotspot": [name, password, modules]}:
                        return Radio(Hotspot(name, password, tuple(modules)))
                    case {"hotspot": None}:
                        return Radio()
                    case {"unmet": why}:
                        raise Unmet(why)
        raise Unmet("no answer: see 'journalctl -u tapboom-wifi'")
