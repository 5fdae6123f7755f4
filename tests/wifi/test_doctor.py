"""From the root unit's answer to the doctor's finding."""

import socket

import pytest

from device.doctor import network, system
from device.doctor.service import Service
from device.model.settings import Settings
from device.wifi import manager
from device.wifi.__main__ import answer
from device.wifi.client import request_for
from device.wifi.profiles import HOME, HOTSPOT

RUNNING = Service("active", True, 700, 0, "success", ())
AT_HOME = Settings(phones=True, wifi_country="FR", wifi_network="Maison", wifi_password="a secret")


@pytest.fixture(autouse=True)
def addresses(monkeypatch):
    monkeypatch.setattr(manager, "TIMEOUT_SECONDS", 0)
    monkeypatch.setattr(network, "own_addresses", lambda _: found)
    found = ["192.168.1.20", "127.0.0.1"]
    return found


def ask(pi, settings):
    box, unit = socket.socketpair()
    with box, unit:
        box.sendall(request_for(settings).to_line())
        answer(unit, pi.manager, pi.outcome)
        return box.recv(4096)


def finding(pi, settings, service=RUNNING):
    return " ".join(
        " ".join(map(str, network.check_network(settings, service, pi.outcome))).split()
    )


@pytest.mark.parametrize(
    ("failing", "settings", "expected"),
    [
        (HOME, AT_HOME, "not in sight To mend: check its name"),
        (HOME, AT_HOME._replace(phones=False), "not in sight"),
        (HOTSPOT, AT_HOME._replace(hotspot=True), "does not start To mend: restart the box"),
        ("iw", AT_HOME, "iw is not installed To mend: read 'journalctl"),
    ],
)
def test_a_failure_is_a_fault_until_it_is_mended(pi, failing, settings, expected):
    pi.failing.add(failing)
    ask(pi, settings)
    assert (said := finding(pi, settings)).startswith("FAULT") and expected in said
    assert "secret" not in pi.outcome.read_text()
    pi.failing.clear()
    ask(pi, settings._replace(wifi_password="the right one"))
    assert finding(pi, settings) == "ok network the box is at 192.168.1.20"


@pytest.mark.parametrize(
    ("security", "kernel", "expected"),
    [
        ("WPA1 WPA2", "ro", "in sight, but cannot be joined To mend: check its password"),
        ("WPA2 WPA3", "ro", "WPA2 alone, or add brcmfmac.feature_disable=0x2282000 to"),
        ("WPA2 WPA3", f"ro {network.WITHOUT_WPA3}", "To mend: check its password"),
        ("WPA3", "ro", "takes only WPA3"),
    ],
)
def test_the_cure_fits_the_routers_security(pi, monkeypatch, security, kernel, expected):
    monkeypatch.setattr(network, "THIS_BOOT", pi.root / "cmdline")
    network.THIS_BOOT.write_text(kernel)
    pi.in_sight, pi.failing = {"Maison": security, "Next door": "WPA2 WPA3"}, {HOME}
    ask(pi, AT_HOME)
    assert expected in finding(pi, AT_HOME)


def test_dnsmasq_is_blamed_when_it_is_missing_and_the_home_network_is_kept(pi):
    ask(pi, AT_HOME)
    pi.dnsmasq.unlink()
    ask(pi, settings := AT_HOME._replace(hotspot=True))
    assert "run 'sudo apt install dnsmasq-base'" in finding(pi, settings)
    assert not any(HOTSPOT in command for command in pi.commands)


def test_on_the_image_a_missing_country_has_a_cure_that_needs_no_shell(pi, monkeypatch):
    monkeypatch.setattr(system, "IMAGE_MARK", pi.root)
    pi.radio = "disabled"
    ask(pi, settings := AT_HOME._replace(wifi_country=None))
    assert "To mend: choose the country" in finding(pi, settings)


def test_phones_with_no_network_are_a_fault(pi, addresses):
    addresses.pop(0)
    ask(pi, settings := Settings(phones=True))
    assert finding(pi, settings).startswith("FAULT network the box is on no network")


def test_before_the_first_answer_only_a_running_box_is_waited_for(pi):
    assert finding(pi, AT_HOME).startswith("note network it is still starting")
    assert finding(pi, AT_HOME, None).startswith("ok")


def test_a_plain_box_hears_nothing_of_networks(pi):
    assert finding(pi, Settings()) == ""


def test_the_box_has_its_answer_even_if_the_doctor_cannot(pi, caplog):
    pi.outcome = pi.root / "no/such/folder"
    assert b"hotspot" in ask(pi, AT_HOME) and "the doctor will not know" in caplog.text
