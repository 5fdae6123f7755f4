"""Checks for under-voltage, which restarts a Pi and damages its SD card."""

import re
from collections.abc import Iterator
from pathlib import Path

from device.doctor.finding import Finding, fault, note, ok, say
from device.doctor.system import output_of, text_of

SENSORS, PLATFORM = Path("/sys/class/hwmon"), Path("/sys/devices/platform")
LOW_NOW, LOW_SINCE_BOOT = 1 << 0, 1 << 16
TOPIC = say("doctor.topic.power")
CURE = say("doctor.power.cure")


def check_power() -> Iterator[Finding]:
    """Ask the firmware, which remembers a dip, or else the kernel's sensor, which does not."""
    remembered = _firmware_flags()
    flags = _sensor_flags() if remembered is None else remembered
    if flags is None:
        yield note(TOPIC, say("doctor.power.unknown"))
    elif flags & LOW_NOW:
        yield fault(TOPIC, say("doctor.power.low"), CURE)
    elif flags & LOW_SINCE_BOOT:
        yield fault(TOPIC, say("doctor.power.dipped"), CURE)
    elif remembered is None:
        yield ok(TOPIC, say("doctor.power.good-now"))
    else:
        yield ok(TOPIC, say("doctor.power.good"))


def _firmware_flags() -> int | None:
    if found := re.search(r"throttled=(0x[0-9a-f]+)", output_of("vcgencmd", "get_throttled")):
        return int(found[1], 16)
    # The service's sandbox keeps vcgencmd from the firmware. This file is deprecated, and the
    # kernel's log says so once, but nothing else there remembers a dip.
    for file in PLATFORM.glob("soc*/*firmware/get_throttled"):
        if re.fullmatch("[0-9a-f]+", flags := text_of(file)):
            return int(flags, 16)
    return None


def _sensor_flags() -> int | None:
    for sensor in SENSORS.glob("hwmon*"):
        if text_of(sensor / "name") == "rpi_volt":
            return LOW_NOW if text_of(sensor / "in0_lcrit_alarm") == "1" else 0
    return None
