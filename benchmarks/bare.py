"""The least that our libraries can do, to run on the simulated board beside the box."""

import signal
import sys
import time
from statistics import median

from gpiozero import LED, Button, InputDevice
from gpiozero.pins.lgpio import LGPIOFactory

BUTTONS, LAMPS = (17, 4, 5, 6, 22, 23, 26), (27, 13, 16, 18, 19, 20, 21)


def echo() -> list[object]:
    """Each button lights its lamp."""
    pins = LGPIOFactory(chip=0)
    buttons = [Button(pin, pin_factory=pins) for pin in BUTTONS]
    lamps = [LED(pin, pin_factory=pins) for pin in LAMPS]
    for button, lamp in zip(buttons, lamps, strict=True):
        button.when_pressed, button.when_released = lamp.on, lamp.off
    return [*buttons, *lamps]


def hold(listen: bool) -> list[object]:
    """Take the pins and do nothing. lgpio polls only while it listens for edges."""
    pins = LGPIOFactory(chip=0)
    inputs = [InputDevice(pin, pull_up=True, pin_factory=pins) for pin in BUTTONS]
    for device in inputs if listen else ():
        device.pin.when_changed = _ignore
    return [*inputs, *(LED(pin, pin_factory=pins) for pin in (*LAMPS, 12))]


def frame() -> list[object]:
    """Time 1,024 bytes on the bus."""
    from luma.core.interface.serial import i2c

    bus, times = i2c(port=1, address=0x3C), []
    for _ in range(21):
        began = time.monotonic()
        bus.data(bytes(1024))
        times.append(time.monotonic() - began)
    print(median(times))
    return []


def _ignore(ticks: float, state: int) -> None:
    pass


if __name__ == "__main__":
    programs = {
        "echo": echo,
        "listen": lambda: hold(True),
        "hold": lambda: hold(False),
        "frame": frame,
    }
    kept = programs[sys.argv[1]]()
    print("ready", flush=True)
    signal.pause()
