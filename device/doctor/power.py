"""Under-voltage, which restarts a Pi and damages its card."""

import re
from collections.abc import Iterator
from pathlib import Path

from device.doctor.finding import Finding, fault, note, ok
from device.doctor.system import output_of, text_of

SENSORS = Path("/sys/class/hwmon")
LOW_NOW, LOW_SINCE_BOOT = 1 << 0, 1 << 16
CURE = "use the Pi's official supply and a short cable, and give arcade lamps a supply of their own"


def check_power() -> Iterator[Finding]:
    flags = _flags()
    if flags is None:
        yield note("power", "this system does not report under-voltage")
    elif flags & LOW_NOW:
        yield fault("power", "the voltage is too low", CURE)
    elif flags & LOW_SINCE_BOOT:
        yield fault("power", "the voltage has been too low since the Pi started", CURE)
    else:
        yield ok("power", "no under-voltage")


def _flags() -> int | None:
    """The firmware remembers a dip. The kernel's sensor knows only the present."""
    if found := re.search(r"throttled=(0x[0-9a-f]+)", output_of("vcgencmd", "get_throttled")):
        return int(found[1], 16)
    for sensor in SENSORS.glob("hwmon*"):
        if text_of(sensor / "name") == "rpi_volt":
            return LOW_NOW if text_of(sensor / "in0_lcrit_alarm") == "1" else 0
    return None
