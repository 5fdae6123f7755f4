"""The root unit. systemd starts it with a listening socket; it answers one request, and ends."""

import json
import logging
import select
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from device.system.activation import serve_once
from device.system.files import write_whole
from device.wifi.manager import Manager
from device.wifi.request import LONGEST_LINE, OUTCOME_FILE, SUCCESS, WifiError, parse_request

log = logging.getLogger(__name__)


class Withdrawn(Exception):
    """The box has hung up, as it does when it wants something else."""


def answer(
    box: socket.socket, manager: Callable[[Callable[[float], None]], Manager], file: Path
) -> None:
    """Apply one request. The outcome goes to the box, and into `file` for the doctor."""

    def pause(seconds: float) -> None:
        if select.select([box], [], [], seconds)[0]:
            raise Withdrawn

    box.settimeout(10)
    reply: dict[str, object]
    try:
        with box.makefile("rb") as lines:
            request = parse_request(lines.readline(LONGEST_LINE))
        pause(0)
        wifi = manager(pause)
        reply = {"hotspot": wifi.apply(request), "off": wifi.is_switched_off()}
    except Withdrawn:
        return
    except (WifiError, OSError) as error:
        reply = {"error": str(error)}
    try:
        write_whole(file, f"{reply.get('error', SUCCESS)}\n".encode())
    except OSError as error:
        log.warning("the doctor will not know the outcome: %s", error)
    with suppress(OSError):
        box.sendall(json.dumps(reply).encode() + b"\n")


if __name__ == "__main__":
    sys.exit(serve_once("tapboom-wifi.socket", lambda box: answer(box, Manager, OUTCOME_FILE)))
