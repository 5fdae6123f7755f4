"""udev's events for input devices and lamps, sent once its rules have set their permissions."""

import socket

NETLINK_KOBJECT_UEVENT, AFTER_THE_RULES = 15, 2
SUBSYSTEMS = (b"\0SUBSYSTEM=input\0", b"\0SUBSYSTEM=leds\0")


def listen() -> socket.socket:
    events = socket.socket(socket.AF_NETLINK, socket.SOCK_DGRAM, NETLINK_KOBJECT_UEVENT)
    try:
        events.bind((0, AFTER_THE_RULES))
    except OSError:
        events.close()
        raise
    return events


def concerns_us(events: socket.socket) -> bool:
    try:
        message = events.recv(8192)
    except OSError:  # so many came that some were lost
        return True
    return any(subsystem in message for subsystem in SUBSYSTEMS)
