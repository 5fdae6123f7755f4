"""Applies a request through NetworkManager. This runs as root."""

import logging
import re
import secrets
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import segno
from segno.helpers import make_wifi_data

from device.model.wifi import Hotspot
from device.system.files import PRIVATE, write_whole
from device.wifi.networks import FIELDS, Networks, as_broadcast, parse_networks, why_not_joined
from device.wifi.profiles import HOME, HOTSPOT, home_profile, hotspot_profile
from device.wifi.request import (
    NO_DNSMASQ,
    NO_HOTSPOT,
    NO_RADIO,
    SWITCHED_OFF,
    WifiError,
    WifiRequest,
)

log = logging.getLogger(__name__)
TIMEOUT_SECONDS, POLL_SECONDS = 90.0, 2.0
NOT_READY = ("unavailable", "unmanaged")
LETTERS = "abcdefghknpqrstuvxyz"
"""None is easily taken for another, or wide."""


def command(*words: str) -> str:
    """Run a program and return its output, or raise `WifiError`."""
    try:
        done = subprocess.run(
            words, stdin=subprocess.DEVNULL, capture_output=True, errors="replace", timeout=60
        )
    except FileNotFoundError:
        raise WifiError(f"{words[0]} is not installed") from None
    except subprocess.TimeoutExpired:
        raise WifiError(f"{words[0]} does not answer") from None
    if done.returncode:
        raise WifiError(f"{words[0]}: {' '.join(done.stderr.split()) or done.returncode}")
    return done.stdout.strip()


class Manager:
    """Drives nmcli and iw. It waits by calling `pause`, which may raise to abandon a request."""

    def __init__(
        self,
        pause: Callable[[float], None],
        run: Callable[..., str] = command,
        root: Path = Path("/"),
    ) -> None:
        self._pause, self._run = pause, run
        self._home = root / f"etc/NetworkManager/system-connections/{HOME}.nmconnection"
        # In /run, so that a Pi whose box does not start comes up on the home network.
        self._hotspot = root / f"run/NetworkManager/system-connections/{HOTSPOT}.nmconnection"
        self._flag = root / "run/tapboom-wifi/hotspot"
        self._identity = root / "var/lib/tapboom-wifi/hotspot"
        self._dnsmasq = root / "usr/sbin/dnsmasq"

    def apply(self, request: WifiRequest) -> Hotspot | None:
        """Set the Wi-Fi up as requested, and return the hotspot if there is one."""
        if not request.hotspot:
            self._end_hotspot()
        if request.country:
            self._run("iw", "reg", "set", request.country)
            self._run("nmcli", "radio", "wifi", "on")  # which also lifts rfkill's block
        if request.hotspot:
            if request.network:
                self._load_home(request.network, request.password)
            return self._start_hotspot(request.hotspot_password)
        if request.network:
            self._join(request.network, request.password)
        if request.phones:
            self._turn_off_power_saving()
        return None

    def is_switched_off(self) -> bool:
        """Whether the Wi-Fi is off, as it is on a Pi that has never been given a country."""
        try:
            return self._run("nmcli", "radio", "wifi") != "enabled"
        except WifiError as error:  # phones may still come by a cable
            log.warning("the Wi-Fi's state is unknown: %s", error)
            return False

    def _join(self, network: str, password: str | None) -> None:
        """Wait for the home network, and ask for it again whenever NetworkManager has given up.

        It gives up for good after one failed handshake, which it takes for a wrong password.
        """
        is_new, was_idle = self._load_home(network, password), False
        self._await_radio()
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while True:
            # Only an idle radio is asked, and only at the second look, so that the Pi is never
            # thrown off a network that it has fallen back on, or is about to.
            is_idle = any(state == "disconnected" for _, state, _ in self._radios())
            if is_new or (is_idle and was_idle):
                with suppress(WifiError):  # it is out of reach for now
                    self._run("nmcli", "--wait", "0", "connection", "up", HOME)
            if self._is_up(HOME):
                return
            if time.monotonic() >= deadline:
                raise WifiError(why_not_joined(network, self._networks()))
            self._pause(POLL_SECONDS)
            is_new, was_idle = self._load_home(network, password), is_idle

    def _load_home(self, network: str, password: str | None) -> bool:
        name = as_broadcast(network, self._networks())
        return self._load(self._home, home_profile(name, password))

    def _networks(self) -> Networks:
        """Return what the radio last saw. A scan of our own would delay the phones' taps."""
        listing = ("device", "wifi", "list", "--rescan", "no")
        try:
            return parse_networks(self._run("nmcli", "--get-values", FIELDS, *listing))
        except WifiError as error:
            log.warning("the networks in sight are unknown: %s", error)
            return {}

    def _start_hotspot(self, password: str | None) -> Hotspot:
        name, own_password = self._name_and_password()
        password = password or own_password
        self._await_radio()
        if not self._dnsmasq.exists():
            raise WifiError(NO_DNSMASQ)
        self._flag.touch()
        try:
            is_new = self._load(self._hotspot, hotspot_profile(name, password))
            if is_new or not self._is_up(HOTSPOT):  # else its phones stay on, as the box restarts
                self._run("nmcli", "--wait", "0", "connection", "up", HOTSPOT)
            self._until(lambda: self._is_up(HOTSPOT), NO_HOTSPOT)
        except WifiError:
            self._end_hotspot()
            raise
        return with_qr_code(name, password)

    def _end_hotspot(self) -> None:
        if self._hotspot.exists():
            self._hotspot.unlink()
            self._run("nmcli", "connection", "reload")
        self._flag.unlink(missing_ok=True)

    def _name_and_password(self) -> tuple[str, str]:
        """Return the hotspot's name and password. They are made once, so phones know them again."""
        with suppress(FileNotFoundError, UnicodeError):
            if kept := re.fullmatch(r"(tapboom-\d\d) ([a-z]{10})\n", self._identity.read_text()):
                return kept[1], kept[2]
        name = f"tapboom-{secrets.randbelow(90) + 10}"
        password = "".join(secrets.choice(LETTERS) for _ in range(10))
        _write(self._identity, f"{name} {password}\n")
        return name, password

    def _load(self, file: Path, text: str) -> bool:
        """Write a profile and load it, unless it is unchanged. Return whether it has changed."""
        with suppress(FileNotFoundError):
            if file.read_bytes() == text.encode():
                return False
        _write(file, text)
        self._run("nmcli", "connection", "load", str(file))
        return True

    def _radios(self) -> list[list[str]]:
        """Return the name, state and active profile of each Wi-Fi radio."""
        listing = self._run("nmcli", "--get-values", "TYPE,DEVICE,STATE,CONNECTION", "device")
        rows = (row.split(":", 3) for row in listing.splitlines())
        return [rest for kind, *rest in rows if kind == "wifi"]

    def _is_up(self, profile: str) -> bool:
        return any(rest == ["connected", profile] for _, *rest in self._radios())

    def _await_radio(self) -> None:
        if self._run("nmcli", "radio", "wifi") != "enabled":
            raise WifiError(SWITCHED_OFF)
        self._until(lambda: any(state not in NOT_READY for _, state, _ in self._radios()), NO_RADIO)

    def _until(self, holds: Callable[[], bool], message: str) -> None:
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while not holds():
            if time.monotonic() >= deadline:
                raise WifiError(message)
            self._pause(POLL_SECONDS)

    def _turn_off_power_saving(self) -> None:
        """Keep every radio awake, on any network. One that dozes hears a tap 100 ms late."""
        try:
            for radio, *_ in self._radios():
                self._run("iw", "dev", radio, "set", "power_save", "off")
        except WifiError as error:
            log.warning("power saving may still be on: %s", error)


def with_qr_code(name: str, password: str) -> Hotspot:
    code = segno.make_qr(make_wifi_data(name, password, "WPA"), error="L")
    return Hotspot(name, password, tuple("".join(map(str, row)) for row in code.matrix))


def _write(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    write_whole(file, text.encode(), mode=PRIVATE)
