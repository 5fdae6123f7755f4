"""Checks the Wi-Fi, as its root unit last reported it, and that phones can reach the box."""

from collections.abc import Iterator
from pathlib import Path

from device.doctor.finding import Finding, fault, note, ok, run, say
from device.doctor.service import Service
from device.doctor.system import THIS_BOOT, text_of
from device.model.settings import PHONES_AT, Settings
from device.model.text import as_it_is
from device.phones.gateway.addresses import own_addresses
from device.wifi.request import (
    MIXED_WPA,
    NO_DNSMASQ,
    NO_HOTSPOT,
    NO_RADIO,
    NOT_FOUND,
    NOT_JOINED,
    OUTCOME_FILE,
    SUCCESS,
    SWITCHED_OFF,
    WPA3_ONLY,
)

TOPIC = say("doctor.topic.network")
WITHOUT_WPA3 = "brcmfmac.feature_disable=0x2282000"
"""The kernel option that keeps a Pi's Wi-Fi chip to WPA2. The SD image has it."""
CAUSES = {
    SWITCHED_OFF: (say("doctor.wifi.off"), say("doctor.wifi.country")),
    NO_RADIO: (say("doctor.wifi.no-radio"), say("doctor.wifi.radio")),
    NOT_FOUND: (say("doctor.wifi.not-found"), say("doctor.wifi.name")),
    NOT_JOINED: (say("doctor.wifi.not-joined"), say("doctor.wifi.password")),
    MIXED_WPA: (say("doctor.wifi.mixed"), say("doctor.wifi.wpa2-alone", option=WITHOUT_WPA3)),
    WPA3_ONLY: (say("doctor.wifi.wpa3"), say("doctor.wifi.wpa2-too")),
    NO_DNSMASQ: (say("doctor.wifi.no-dnsmasq"), run("sudo apt install dnsmasq-base")),
    NO_HOTSPOT: (say("doctor.wifi.no-hotspot"), say("doctor.wifi.home-instead")),
}


def check_network(
    settings: Settings, service: Service | None, file: Path = OUTCOME_FILE
) -> Iterator[Finding]:
    if not (settings.phones or settings.wifi_network):
        return
    said = text_of(file)
    if said == MIXED_WPA and WITHOUT_WPA3 in text_of(THIS_BOOT).split():
        said = NOT_JOINED
    if said and said != SUCCESS:
        yield fault(TOPIC, *CAUSES.get(said, (as_it_is(said), say("doctor.shell.wifi-log"))))
    elif not said and service and service.running:
        yield note(TOPIC, say("doctor.wifi.starting"))
    elif addresses := [each for each in own_addresses(PHONES_AT[0]) if not each.startswith("127.")]:
        yield ok(TOPIC, say("doctor.network.good", address=addresses[0]))
    else:
        yield fault(TOPIC, say("doctor.network.none"), say("doctor.network.join"))
