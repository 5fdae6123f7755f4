"""A way for one thread to wake another that sleeps in `select`."""

import select
import socket
from contextlib import suppress
from typing import Protocol


class Selectable(Protocol):
    """Anything that `select` can wait for."""

    def fileno(self) -> int: ...


def socket_pair() -> tuple[socket.socket, socket.socket]:
    """Two connected sockets. On Windows they are TCP, which must not hold small writes back."""
    pair = socket.socketpair()
    for end in pair:
        if end.family == socket.AF_INET:
            end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return pair


class Waker:
    """An event that `select` can wait for. It is a pair of sockets, as Windows selects no pipe."""

    def __init__(self) -> None:
        self._receiver, self._sender = socket_pair()
        self._receiver.setblocking(False)
        self._sender.setblocking(False)

    def fileno(self) -> int:
        return self._receiver.fileno()

    def wake(self) -> None:
        """Wake the sleeper, now or when it next waits. Any thread may call it; it never blocks."""
        with suppress(OSError):  # it has been woken already, or closed
            self._sender.send(b".")

    def clear(self) -> None:
        """Forget the wakes so far. Call it before reading whatever they announce."""
        with suppress(BlockingIOError):
            self._receiver.recv(4096)

    def wait(self, timeout: float | None = None) -> bool:
        """Sleep until a wake, and clear it. Return False if the time ran out first."""
        if woken := bool(select.select([self], [], [], timeout)[0]):
            self.clear()
        return woken

    def close(self) -> None:
        self._receiver.close()
        self._sender.close()
