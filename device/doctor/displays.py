"""Checks the OLED and the TV."""

import ctypes
import os
from collections.abc import Iterator, Sequence

from device.doctor.finding import Finding, fault, note, ok, run, say
from device.doctor.libraries import INSTALL_AGAIN
from device.doctor.system import DEVICE_TREE, is_image, output_of, text_of
from device.drivers.sdl import has_desktop
from device.model.settings import OLED_ADDRESSES, Settings
from device.model.text import as_it_is

BUS = "/dev/i2c-1"
FAST = 400_000
I2C, OLED = as_it_is("I2C"), as_it_is("OLED")


def check_oled(settings: Settings, *, needed: bool) -> Iterator[Finding]:
    """A missing OLED is a fault only if it is `needed`, which it is not beside a TV."""
    if_missing = fault if needed else note
    if not os.path.exists(BUS):
        by_hand = say("doctor.boot-config", line="dtparam=i2c_arm=on")
        cure = by_hand if is_image() else say("doctor.shell.i2c-on")
        yield if_missing(I2C, say("doctor.i2c.off", bus=BUS), cure)
        return
    if not os.access(BUS, os.R_OK | os.W_OK):
        cure = say("doctor.shell.join", group="i2c")
        yield fault(I2C, say("doctor.i2c.forbidden", bus=BUS), cure)
        return
    yield _speed()
    chip = settings.oled_driver
    try:
        if found := [address for address in OLED_ADDRESSES if _answers(chip, address)]:
            for address in found:
                yield ok(OLED, say("doctor.oled.answers", address=hex(address), chip=chip))
            if settings.oled_rotate:
                yield ok(OLED, say("doctor.oled.turned"))
        else:
            cure = say("doctor.oled.wires")
            if chip == "ssd1309":
                cure = say("doctor.oled.spi", wires=cure)
            one, other = map(hex, OLED_ADDRESSES)
            yield if_missing(OLED, say("doctor.oled.silent", address=one, other=other), cure)
    except ImportError as error:
        yield fault(OLED, say("doctor.oled.no-import", cause=str(error)), INSTALL_AGAIN)


def _speed() -> Finding:
    node = text_of(DEVICE_TREE / "aliases/i2c1").lstrip("/")
    try:
        hertz = int.from_bytes((DEVICE_TREE / node / "clock-frequency").read_bytes())
    except OSError:
        return ok(I2C, say("doctor.i2c.on"))
    if hertz >= FAST:
        return ok(I2C, say("doctor.i2c.fast", speed=hertz // 1000))
    cure = say("doctor.boot-config", line=f"dtparam=i2c_arm_baudrate={FAST}")
    return note(I2C, say("doctor.i2c.slow", speed=hertz // 1000), cure)


def _answers(chip: str, address: int) -> bool:
    from device.drivers.panel import PANEL_ERRORS, Panel

    try:
        Panel(chip, address).probe()
    except PANEL_ERRORS:
        return False
    return True


TV = say("doctor.topic.tv")
PACKAGE_OF = {
    "libdrm.so.2": "libdrm2",
    "libgbm.so.1": "libgbm1",
    "libEGL.so.1": "libegl1",
    "libGLESv2.so.2": "libgles2",
    "libudev.so.1": "libudev1",
}


def check_tv(screens: Sequence[str], *, needed: bool) -> Iterator[Finding]:
    if not screens:
        text = say("doctor.tv.absent")
        yield fault(TV, text, say("doctor.tv.cable")) if needed else note(TV, text)
        return
    yield ok(TV, say("doctor.tv.good", ports=", ".join(screens)))
    if output_of("systemctl", "is-active", "display-manager") == "active":
        yield fault(TV, say("doctor.tv.desktop"), say("doctor.shell.no-desktop"))
    driver = os.environ.get("SDL_VIDEODRIVER", "" if has_desktop() else "kmsdrm")
    if driver.lower() != "kmsdrm":
        return
    if missing := [library for library in PACKAGE_OF if not _loads(library)]:
        cure = run(f"sudo apt install {' '.join(PACKAGE_OF[library] for library in missing)}")
        yield fault(TV, say("doctor.tv.libraries", names=", ".join(missing)), cure)


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
