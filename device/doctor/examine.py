"""Runs every check, in the order in which the faults should be mended."""

from collections.abc import Iterator
from pathlib import Path

from device.config.menu_choices import with_choices
from device.doctor.config import check_config
from device.doctor.displays import check_oled, check_tv
from device.doctor.finding import Finding, fault, in_english, note, ok, say
from device.doctor.libraries import check_pin_library, check_versions
from device.doctor.network import check_network
from device.doctor.permissions import check_permissions
from device.doctor.pins import check_pins
from device.doctor.power import check_power
from device.doctor.saves import check_backups, check_saves
from device.doctor.service import Service, check_service, installed_service, parent_service
from device.doctor.sound import check_sound
from device.doctor.system import model
from device.doctor.usb import check_usb
from device.drivers.hdmi import connected_screens
from device.drivers.pins import header_chip
from device.model.errors import Failure, NoPermission
from device.model.settings import Settings
from device.model.text import Text, as_it_is
from device.saves.stored import read_saves

BOARD, WIRING = say("doctor.topic.board"), say("doctor.topic.wiring")
TITLES = {"FAULT": say("doctor.fault"), "note": say("doctor.note"), "ok": say("doctor.ok")}


def examine(file: Path | None, folder: Path, service: Service | None) -> Iterator[Finding]:
    settings, finding = check_config(file, folder)
    yield finding
    yield from check_versions()
    try:
        chip = header_chip()
    except Failure as error:
        chip = None
        if settings and not settings.uses_pins:
            yield ok(BOARD, say("doctor.board.no-pins"))
        elif not model().startswith("Raspberry Pi"):
            yield fault(BOARD, say("doctor.board.other"), say("doctor.shell.sim"))
            return
        elif isinstance(error, NoPermission):
            cause, _, how = str(error).partition(": ")
            yield fault(BOARD, as_it_is(cause), say("doctor.shell.as-told", how=how))
        else:
            cure = say("doctor.board.use")
            yield fault(BOARD, say("doctor.board.no-header", model=model()), cure)
    else:
        yield ok(BOARD, say("doctor.board.good", model=model() or "Raspberry Pi", chip=str(chip)))
    yield from check_power()
    yield from check_permissions(chip, file, service)
    yield from (saves := list(check_saves(folder, service)))
    yield from check_backups(folder, service)
    if settings:
        if not any(each.verdict == "FAULT" for each in saves):  # the menu may have muted it
            settings, _ = with_choices(settings, read_saves(folder).choices)
        yield from _check_wiring(settings, chip, service)
        yield from check_usb(settings, folder, service)
        yield from check_network(settings, service)
    else:
        yield note(WIRING, say("doctor.wiring.unknown"))
    yield from check_service(service)


def _examine_simulator(file: Path | None, folder: Path) -> Iterator[Finding]:
    yield check_config(file, folder)[1]
    yield from check_versions()
    yield from check_saves(folder, None)
    yield from check_backups(folder, None)
    yield note(WIRING, say("doctor.wiring.simulated"))


def _check_wiring(
    settings: Settings, chip: int | None, service: Service | None
) -> Iterator[Finding]:
    if chip is not None:
        yield from check_pin_library(settings, chip)
        yield from check_pins(settings, chip, service)
    screens = [] if settings.display == "oled" else connected_screens()
    if settings.display != "hdmi":
        yield from check_oled(settings, needed=not screens)
    if settings.display != "oled":
        yield from check_tv(screens, needed=settings.display == "hdmi")
    yield from check_sound(settings, screens)


def examine_from_menu(
    file: Path | None, folder: Path, *, simulated: bool
) -> tuple[str, list[tuple[Text, Text]]]:
    """Return a line for the log, and pairs of a title and a text: faults first, with cures."""
    if simulated:
        findings = list(_examine_simulator(file, folder))
    else:
        findings = list(examine(file, folder, installed_service() or parent_service()))
    faults = [finding for finding in findings if finding.verdict == "FAULT"]
    summary = say("doctor.faults", n=len(faults))
    parts = [(say("doctor"), summary)]
    for verdict, title in TITLES.items():
        for finding in (each for each in findings if each.verdict == verdict):
            parts.append((title.given(topic=finding.topic), finding.text))
            if finding.cure:
                parts.append((say("doctor.cure"), finding.cure))
    named = "".join(f"; {in_english(f.topic)}: {in_english(f.text)}" for f in faults)
    return f"done: faults={len(faults)}{named}", parts
