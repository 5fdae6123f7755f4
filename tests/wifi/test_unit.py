"""The root unit, and the box's line to it."""

import json
import queue
import re
import socket
import threading
from contextlib import closing, suppress
from types import SimpleNamespace

import pytest

from device.model.settings import Settings
from device.model.wifi import WifiStatus
from device.services.wifi import WifiService
from device.wifi import client, manager
from device.wifi.__main__ import answer
from device.wifi.client import WifiClient
from device.wifi.networks import parse_networks
from device.wifi.profiles import HOME, HOTSPOT, hotspot_profile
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
        with pytest.raises(WifiError, match="home network"):
            pi.manager().apply(AT_HOME)
        before, pi.active = pi.active, "preconfigured"
    assert before == "preconfigured"


def test_every_hotspot_is_on_a_channel_that_all_countries_allow():
    profiles = (hotspot_profile(f"tapboom-{number}", "password") for number in range(10, 100))
    assert {re.search(r"\nchannel=(\d+)\n", text)[1] for text in profiles} == {"1", "6", "11"}


def test_a_network_that_networkmanager_has_given_up_on_is_asked_for_again(pi):
    pi.manager().apply(AT_HOME)
    pi.active, pi.failing, pauses = "", {HOME}, []

    def pause(seconds):
        pauses.append(seconds)
        assert len(pauses) < 10
        if len(pauses) == 4:
            pi.failing.clear()

    pi.manager(pause).apply(AT_HOME)
    assert pi.active == HOME


def test_networkmanager_is_given_a_moment_to_fall_back_on_another_network(pi):
    pi.manager().apply(AT_HOME)
    pi.active, then = "", ["preconfigured", "preconfigured", HOME]
    pi.commands.clear()
    pi.manager(lambda seconds: setattr(pi, "active", then.pop(0))).apply(AT_HOME)
    assert not then and not any(" up " in command for command in pi.commands)


def name_in_profile(pi):
    listed = re.search(r"ssid=(.*);", pi.profiles()[HOME].read_text())[1]
    return bytes(map(int, listed.split(";"))).decode()


@pytest.mark.parametrize(
    ("typed", "in_sight", "joined"),
    [
        ("Ann's iPhone", ["Bob\u2019s iPhone", "Ann\u2019s iPhone"], "Ann\u2019s iPhone"),
        ("Ann\u2019s", ["Ann's"], "Ann's"),
        ("Ann's", ["Ann\u2019s", "Ann's"], "Ann's"),
        ("iPhone de Léa", ["iPhone de\xa0Le\u0301a "], "iPhone de\xa0Le\u0301a "),
        ("Home", ["HOME", "Home 2"], "Home"),
        ("Hidden", [""], "Hidden"),
    ],
)
def test_a_name_is_spelled_as_its_router_spells_it(pi, typed, in_sight, joined):
    pi.in_sight = dict.fromkeys(in_sight, "WPA2")
    pi.manager().apply(AT_HOME._replace(network=typed))
    assert name_in_profile(pi) == joined
    assert "\nhidden=true\n" in pi.profiles()[HOME].read_text()


def test_an_iphone_that_comes_into_sight_later_is_joined(pi):
    def pause(seconds):
        pi.in_sight, pi.failing = {"Ann\u2019s": "WPA2 WPA3"}, set()

    pi.failing.add(HOME)
    pi.manager(pause).apply(AT_HOME._replace(network="Ann's"))
    assert (pi.active, name_in_profile(pi)) == (HOME, "Ann\u2019s")


def test_a_network_that_is_only_being_looked_for_is_not_in_sight():
    listing = "41:0:WPA2\n42:55:WPA2\n42:30:WPA3\n43:80:\n:60:WPA2"
    assert parse_networks(listing) == {"B": {"WPA2", "WPA3"}, "C": set()}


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


@pytest.mark.parametrize("network", [None, "Home"])
def test_the_box_is_told_that_the_radio_is_off(pi, unit, network):
    pi.radio = "disabled"
    main = Main(unit[0])
    main.follow(Settings(phones=True, wifi_network=network))
    assert main.inbox.get(timeout=30) == WifiStatus()
    assert main.inbox.get(timeout=30) == WifiStatus(switched_off=True)


@pytest.mark.parametrize("phones", [True, False])
def test_the_unit_is_asked_again_only_while_the_link_is_down(pi, unit, monkeypatch, phones):
    monkeypatch.setattr(client, "INTERFACES", pi.root / "net")
    (client.INTERFACES / "wlan0/phy80211").mkdir(parents=True)
    states, asked = ["up", "up", "dormant", "down", "up"], []

    def a_minute_passes(seconds):
        asked.append(unit[1].qsize())
        if states:
            (client.INTERFACES / "wlan0/operstate").write_text(f"{states.pop(0)}\n")
        return len(asked) == 6

    main = Main(unit[0])
    with closing(WifiClient(str(unit[0]), main.inbox.put, main.report)) as box:
        monkeypatch.setattr(box._waker, "wait", a_minute_passes)
        box.apply(Settings(phones=phones, wifi_network="Home"))
    assert asked == [1, 1, 1, 2, 3, 3]


def test_a_missing_unit_is_reported(tmp_path_factory):
    main = Main(absent := tmp_path_factory.mktemp("s") / "absent")
    with closing(WifiClient(str(absent), main.inbox.put, main.report)) as client:
        client.wake()
        client.apply(Settings(phones=True))
    assert "No such file" in main.faults.get_nowait()
