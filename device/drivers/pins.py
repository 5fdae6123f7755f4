"""Find the header's GPIO chip, and open a gpiozero pin factory on it."""

import errno
import os
import struct
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeAlias

from device.drivers.faults import describe
from device.model.errors import Failure, NoPermission

PinFactory: TypeAlias = Any
"""A gpiozero pin factory. gpiozero has no type annotations."""

CONSUMER = "tapboom"
"""What the box calls itself to the kernel, which tells anyone who asks about a pin."""
HEADER_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
CHIP_INFO = struct.Struct("32s32sI")
GPIO_GET_CHIPINFO_IOCTL = 0x8044B401
UDEV_SECONDS = 5.0
"""At boot, udev may give the chips to their group a little after the service starts."""


def header_chip(*, patient: bool = False) -> int:
    """The number of the header's chip, which depends on the model and the kernel."""
    deadline = time.monotonic() + (UDEV_SECONDS if patient else 0)
    while True:
        try:
            return _find_header()
        except PermissionError as error:
            if time.monotonic() >= deadline:
                advice = "join the gpio group, with 'sudo adduser $USER gpio', and log in again"
                raise NoPermission(f"no permission to open {error.filename}: {advice}") from None
            time.sleep(0.2)


def open_pins(library: str, chip: int) -> PinFactory:
    """Open the factory for `pins.library`. Only that library is imported, as others may be absent.

    Every path must be absolute by now: importing lgpio may change the working directory.
    """
    try:
        if library == "gpiod":
            from device.drivers.gpiod_factory import GpiodFactory

            return GpiodFactory(chip, CONSUMER)
        with lgpio_folder():
            if library == "rpi-gpio":
                os.environ.setdefault("RPI_LGPIO_CHIP", str(chip))
                from gpiozero.pins.rpigpio import RPiGPIOFactory

                return RPiGPIOFactory()
            from gpiozero.pins.lgpio import LGPIOFactory

            return LGPIOFactory(chip=chip)
    except Exception as error:  # each library has errors of its own
        advice = "'tapboom doctor' says how to mend it"
        raise Failure(
            f"{library} cannot open gpiochip{chip}: {describe(error)}; {advice}"
        ) from error


@contextmanager
def lgpio_folder() -> Iterator[None]:
    """Give lgpio a writable folder, as importing it makes a pipe and fails if it cannot."""
    if "LG_WD" in os.environ:
        yield
        return
    import tempfile  # the service sets the variable, and starts sooner without this

    with tempfile.TemporaryDirectory(prefix="tapboom-") as folder:
        home = os.open(".", os.O_PATH)
        os.environ["LG_WD"] = folder
        try:
            yield  # the pipe stays open, so the folder can go
        finally:
            del os.environ["LG_WD"]
            try:
                os.fchdir(home)
            except PermissionError:  # started by sudo -u, from a folder closed to this user
                os.chdir("/")
            os.close(home)


@contextmanager
def claiming(what: str, pin: int) -> Iterator[None]:
    """Turn any library's refusal of a pin into a `Failure` that names the pin and its use."""
    try:
        yield
    except Exception as error:  # each library has errors of its own
        busy = isinstance(error, OSError) and error.errno == errno.EBUSY
        cause = "GPIO busy" if busy else describe(error)
        raise Failure(f"cannot use GPIO{pin} for {what}: {cause}") from error


def _find_header() -> int:
    refusal = None
    for path in sorted(Path("/dev").glob("gpiochip[0-9]*")):
        from fcntl import ioctl  # Windows has none

        try:
            with path.open("rb") as chip:
                info = ioctl(chip, GPIO_GET_CHIPINFO_IOCTL, bytes(CHIP_INFO.size))
        except PermissionError as error:
            refusal = error
        except OSError:
            continue  # not a chip, so not the header's
        else:
            label = CHIP_INFO.unpack(info)[1].rstrip(b"\0").decode(errors="replace")
            if label in HEADER_LABELS and not path.is_symlink():
                return int(path.name.removeprefix("gpiochip"))
    if refusal:
        raise refusal
    advice = "Try 'tapboom sim', or write 'pins: none' in the settings"
    raise Failure(f"this is not a Raspberry Pi: it has no GPIO header. {advice}")
