"""The root unit, and the box's line to it."""

import json
import queue
import socket
import threading
from contextlib import closing, suppress
from types import SimpleNamespace

import pytest

from device.model.settings import Settings
from device.model.wifi import WifiStatus
from device.services.wifi import WifiService
from device.wifi import manager
from device.wifi.__main__ import answer
from device.wifi.client import WifiClient
from device.wifi.profiles import HOME, HOTSPOT
from device.wifi.request import WifiError, WifiRequest

AT_HOME = WifiRequest("FR", "Café;\\", r"my \secret", phones=True)
AWAY = AT_HOME._replace(hotspot=True)


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(manager, "TIMEOUT_SECONDS", 0)


def test_the_password_is_in_a_file_for_root_alone_and_on_no_command_line(pi):
    pi.radio = "disabled"
    assert pi.manager().apply(AT_HOME) is None
    file = pi.profiles()[HOME]
    assert file.stat().st_mode & 0o777 == 0o600
    assert {r"psk=my\s\\secret", "ssid=67;97;102;195;169;59;92;"} <= {*file.read_text().split()}
    assert pi.commands[0] == "iw reg set FR"
    assert pi.commands[-1] == "iw dev wlan0 set power_save off"
    assert "secret" not in f"{pi.commands} {AT_HOME}"


def test_with_no_country_a_radio_that_is_off_stays_off(pi):
    pi.radio = "disabled"
    with pytest.raises(WifiError, match=r"set wifi\.country"):
        pi.manager().apply(AWAY._replace(country=None))
    assert pi.radio == "disabled"


def test_the_hotspot_keeps_its_name_its_password_and_its_phones(pi):
    first = pi.manager().apply(AWAY)
    assert f"psk={first.password}\n" in pi.profiles()[HOTSPOT].read_text()
    pi.commands.clear()
    assert pi.manager().apply(AWAY) == first
    assert not any(" up " in command for command in pi.commands)
    chosen = pi.manager().apply(AWAY._replace(hotspot_password="W" * 20))
    assert (chosen.name, chosen.password, len(chosen.modules)) == (first.name, "W" * 20, 29)


def test_the_way_back_leaves_nothing_of_the_hotspot(pi):
    pi.manager().apply(AWAY)
    pi.manager().apply(AT_HOME)
    assert (pi.active, [*pi.profiles()]) == (HOME, [HOME])
    assert not any((pi.root / "run/tapboom-wifi").iterdir())


def test_a_hotspot_that_fails_gives_way_to_the_home_network(pi, impatient):
    pi.failing.add(HOTSPOT)
    with pytest.raises(WifiError, match="hotspot does not start"):
        pi.manager().apply(AWAY)
    assert pi.active == HOME


def test_a_wrong_password_does_not_cost_the_network_that_it_fell_back_on(pi, impatient):
    pi.failing.add(HOME)
    for _ in range(2):
        with pytest.raises(WifiError, match="check its name and password"):
            pi.manager().apply(AT_HOME)
        before, pi.active = pi.active, "preconfigured"
    assert before == "preconfigured"


def test_without_iw_phones_play_on_and_the_log_says_why(pi, caplog):
    pi.failing.add("iw")
    pi.manager().apply(WifiRequest(phones=True))
    assert "power saving may still be on" in caplog.text


@pytest.mark.parametrize(
    "line",
    [
        b"\xff",
        b"[]",
        b"[" * 4000,
        b'{"other": 1}',
        b'{"country": "--help"}',
        b'{"hotspot": "yes"}',
        b'{"network": "\\ud800"}',
        b'{"network": "a", "password": "a secret\\n[ipv4]"}',
    ],
    ids=range(8),
)
def test_a_malformed_request_is_refused_and_changes_nothing(pi, line):
    box, unit = socket.socketpair()
    with box, unit:
        box.sendall(line + b"\n")
        answer(unit, pi.manager, pi.outcome)
        why = json.loads(box.recv(4096))["error"]
    assert "malformed" in why and "secret" not in why
    assert pi.commands == [] and not pi.profiles()


class Main:
    def __init__(self, unit):
        self.inbox, self.faults = queue.SimpleQueue(), queue.SimpleQueue()
        self.service = WifiService(str(unit), self.inbox.put, self.report)

    def follow(self, settings):
        self.service.update(SimpleNamespace(box=SimpleNamespace(settings=settings)))

    def report(self, device, problem):
        if problem:
            self.faults.put(problem)


@pytest.fixture
def unit(pi, tmp_path_factory, monkeypatch):
    """Its socket, and a queue that is given each request as it begins to be applied."""
    path, begun = tmp_path_factory.mktemp("s") / "socket", queue.SimpleQueue()
    monkeypatch.setenv("TAPBOOM_WIFI", str(path))

    def begin(pause):
        begun.put(True)
        return pi.manager(pause)

    def serve():
        with suppress(OSError):
            while True:
                with listener.accept()[0] as box:
                    answer(box, begin, pi.outcome)

    with socket.socket(socket.AF_UNIX) as listener:
        listener.bind(str(path))
        listener.listen()
        threading.Thread(target=serve, daemon=True).start()
        yield path, begun


def test_a_plain_box_asks_nothing_unless_it_left_a_hotspot_on(unit):
    path, begun = unit
    threads = {*threading.enumerate()}
    Main(path).follow(Settings())
    assert {*threading.enumerate()} <= threads
    path.with_name("hotspot").touch()
    Main(path).follow(Settings())
    assert begun.get(timeout=30)


def test_asking_for_the_hotspot_cuts_short_the_search_for_home(pi, unit):
    pi.failing.add(HOME)
    main, settings = Main(unit[0]), Settings(phones=True, wifi_network="Far away")
    main.follow(settings)
    unit[1].get(timeout=30)
    main.follow(settings._replace(hotspot=True))
    while (radio := main.inbox.get(timeout=30)) == WifiStatus():
        pass
    assert radio.hotspot == pi.manager().apply(AWAY)
    assert main.faults.empty()


def test_a_missing_unit_is_reported(tmp_path_factory):
    main = Main(absent := tmp_path_factory.mktemp("s") / "absent")
    with closing(WifiClient(str(absent), main.inbox.put, main.report)) as client:
        client.wake()
        client.apply(Settings(phones=True))
    assert "No such file" in main.faults.get_nowait()
