"""Check the Python packages, and the library under gpiozero that works the pins."""

import platform
import re
from collections.abc import Iterator
from importlib import metadata

from device.doctor.finding import Finding, fault, note, ok, say
from device.doctor.system import is_image, model
from device.drivers.faults import describe
from device.drivers.pins import lgpio_folder, open_pins
from device.model.errors import Failure
from device.model.settings import Settings
from device.model.text import Text, as_it_is

PACKAGES = ("tapboom", "gpiozero", "luma.oled", "pillow", "pygame-ce", "PyYAML")
TOPIC, VERSIONS = say("doctor.topic.library"), say("doctor.topic.versions")
INSTALL_AGAIN = say("doctor.shell.install-again")
GET_GPIOD = say("doctor.shell.gpiod")
GET_LGPIO = say("doctor.shell.lgpio")
GET_RPI_LGPIO = say("doctor.shell.rpi-lgpio")
REPLACE_RPI_GPIO = say("doctor.shell.remove-rpi-gpio", then=GET_RPI_LGPIO)
USE_GPIOD = say("doctor.library.use-gpiod")


def check_versions() -> Iterator[Finding]:
    versions = {name: _version(name) for name in PACKAGES}
    found = (f"{name} {version}" for name, version in versions.items() if version)
    yield ok(VERSIONS, as_it_is(", ".join((f"Python {platform.python_version()}", *found))))
    if missing := ", ".join(name for name, version in versions.items() if not version):
        yield fault(VERSIONS, say("doctor.versions.missing", names=missing), INSTALL_AGAIN)


def check_pin_library(settings: Settings, chip: int) -> Iterator[Finding]:
    library = settings.pin_library
    rpi_gpio, rpi_lgpio = _version("RPi.GPIO"), _version("rpi-lgpio")
    if rpi_gpio and rpi_lgpio:
        text = say("doctor.library.both")
        cure = say("doctor.shell.remove-both")
        yield (fault if library == "rpi-gpio" else note)(TOPIC, text, cure)
        if library == "rpi-gpio":
            return
    lgpio = f"lgpio {_version('lgpio')}".strip()
    if library == "gpiod":
        yield _check_opens(library, chip, f"gpiod {_version('gpiod')}".strip(), GET_GPIOD)
        if settings.has_passive_buzzer:
            tones = _lgpio_fault() or _check_opens("lgpio", chip, lgpio, GET_LGPIO)
            works = ok(TOPIC, say("doctor.library.tones", name=lgpio))
            silent = tones._replace(text=say("doctor.library.silent", cause=tones.text))
            yield works if tones.verdict == "ok" else silent
    elif library == "lgpio":
        yield _lgpio_fault() or _check_opens(library, chip, lgpio, GET_LGPIO)
        yield note(TOPIC, say("doctor.library.polls"), USE_GPIOD)
    elif rpi_gpio:
        yield from _check_rpi_gpio(rpi_gpio, chip)
    else:
        name, cure = f"rpi-lgpio {rpi_lgpio}".strip(), USE_GPIOD if is_image() else GET_RPI_LGPIO
        yield (rpi_lgpio and _lgpio_fault()) or _check_opens(library, chip, name, cure)


def _check_rpi_gpio(version: str, chip: int) -> Iterator[Finding]:
    name, cure = f"RPi.GPIO {version}", USE_GPIOD if is_image() else REPLACE_RPI_GPIO
    if re.search(r"Pi 5|Module 5", model()):
        yield fault(TOPIC, say("doctor.library.pi-5", name=name), cure)
        return
    yield _check_opens("rpi-gpio", chip, name, cure)
    if [int(part) for part in re.findall(r"\d+", platform.release())[:2]] >= [6, 6]:
        yield note(TOPIC, say("doctor.library.deaf"), cure)


def _lgpio_fault() -> Finding | None:
    try:
        with lgpio_folder():
            import lgpio
    except Exception as error:  # importing it starts a thread and makes a pipe
        return fault(TOPIC, say("doctor.library.no-import", cause=describe(error)), GET_LGPIO)
    if hasattr(lgpio, "gpiochip_open"):
        return None
    text = say("doctor.library.empty", place=lgpio.__file__ or lgpio.__path__[0])
    return fault(TOPIC, text, say("doctor.shell.remove-lgpio", then=GET_LGPIO))


def _check_opens(library: str, chip: int, name: str, cure: Text) -> Finding:
    try:
        open_pins(library, chip).close()
    except Failure as error:
        cause = describe(error.__cause__ or error)
        return fault(TOPIC, say("doctor.library.shut", name=name, chip=chip, cause=cause), cure)
    if library != "rpi-gpio":
        return ok(TOPIC, say("doctor.library.exact", name=name))
    return ok(TOPIC, say("doctor.library.inexact", name=name))


def _version(package: str) -> str:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return ""
