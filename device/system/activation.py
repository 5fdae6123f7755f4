"""Both ends of systemd's socket activation, by which the box starts its other units."""

import logging
import os
import socket
import sys
from collections.abc import Callable

FIRST_DESCRIPTOR = 3


def connect_to_unit(address: str, timeout: float) -> socket.socket:
    """Connect to a unit's socket, which makes systemd start the unit."""
    connection = socket.socket(socket.AF_UNIX)
    try:
        connection.settimeout(timeout)
        connection.connect(address)
    except OSError:
        connection.close()
        raise
    return connection


def passed_descriptors() -> range:
    """The descriptors of the listening sockets that systemd has passed to this process."""
    return range(FIRST_DESCRIPTOR, FIRST_DESCRIPTOR + int(os.environ.get("LISTEN_FDS", 0)))


def serve_once(socket_unit: str, answer: Callable[[socket.socket], None]) -> int:
    """Be a root unit's main function: answer one connection, and return the exit status."""
    logging.basicConfig(format="%(message)s")
    if len(passed := passed_descriptors()) != 1:
        print(f"tapboom: only {socket_unit} starts this", file=sys.stderr)
        return 2
    with socket.socket(fileno=passed[0]) as listener, listener.accept()[0] as connection:
        answer(connection)
    return 0
