"""Connects the box to a gateway, which is either systemd's unit or a child process."""

import os
import socket
import subprocess
from contextlib import suppress

from device.drivers.faults import describe
from device.model.errors import BadInput
from device.model.settings import PHONES_AT
from device.system.activation import connect_to_unit
from device.system.child import start_module
from device.system.waker import socket_pair

Address = tuple[str, int]
UNIT_SOCKET = "TAPBOOM_GATEWAY"
"""The variable in which the box's unit names the gateway's socket."""


def listen(address: Address) -> socket.socket:
    try:
        return socket.create_server(address)
    except (OSError, TypeError, UnicodeError) as error:
        why = describe(error).partition(" (while")[0].rpartition("] ")[2]
        raise BadInput(f"phones cannot be served at {address[0]}:{address[1]}: {why}") from None


class Launcher:
    """Starts the gateway, as often as it has to be started."""

    def __init__(self, address: Address | None) -> None:
        self._unit = None if address else os.environ.get(UNIT_SOCKET)
        self._address = address or PHONES_AT
        self._web: socket.socket | None = None
        self._child: subprocess.Popen[bytes] | None = None

    def connect(self) -> socket.socket:
        if self._unit:
            return connect_to_unit(self._unit, timeout=2)
        # The port stays ours from one child to the next, so phones find it again.
        self._web = self._web or listen(self._address)
        line, theirs = socket_pair()
        with theirs:
            self._child = start_module("device.phones.gateway", (theirs, self._web))
        return line

    def end_child(self) -> None:
        if child := self._child:
            self._child = None
            child.kill()
            with suppress(subprocess.TimeoutExpired):
                child.wait(2)

    def close(self) -> None:
        self.end_child()
        if self._web:
            self._web.close()
