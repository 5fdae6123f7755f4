"""Checks the TV without opening it, as the box may be drawing on it."""

import ctypes
import os
from collections.abc import Iterator, Sequence

from device.doctor.finding import Finding, fault, note, ok, run, say
from device.doctor.system import output_of
from device.drivers.sdl import has_desktop

TOPIC = say("doctor.topic.tv")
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
        yield fault(TOPIC, text, say("doctor.tv.cable")) if needed else note(TOPIC, text)
        return
    yield ok(TOPIC, say("doctor.tv.good", ports=", ".join(screens)))
    if output_of("systemctl", "is-active", "display-manager") == "active":
        yield fault(TOPIC, say("doctor.tv.desktop"), say("doctor.shell.no-desktop"))
    driver = os.environ.get("SDL_VIDEODRIVER", "" if has_desktop() else "kmsdrm")
    if driver.lower() != "kmsdrm":
        return
    if missing := [library for library in PACKAGE_OF if not _loads(library)]:
        cure = run(f"sudo apt install {' '.join(PACKAGE_OF[library] for library in missing)}")
        yield fault(TOPIC, say("doctor.tv.libraries", names=", ".join(missing)), cure)


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
