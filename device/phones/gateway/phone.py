"""One phone's connection, and the limits on it."""

import asyncio
import socket
import time
from collections import Counter
from typing import Any, ClassVar

from websockets.asyncio.server import ServerConnection, broadcast

from device.phones.gateway.clock import Clock
from device.phones.protocol import written

MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS = 64, 16
MESSAGES_A_SECOND, BURST = 30, 60
MOST_UNREAD = 1 << 16
SILENT_SECONDS = 10.0


class PhoneConnection(ServerConnection):
    _open: ClassVar[Counter[str]] = Counter()

    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        self.clock, self.address = Clock(), ""
        self._heard_at, self._allowance = time.monotonic(), float(BURST)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        """Count it from the start, as a connection that never sends a request costs memory too."""
        super().connection_made(transport)
        self.address = (transport.get_extra_info("peername") or ("",))[0]
        self._open[self.address] += 1
        crowded = self._open.total() > MOST_CONNECTIONS
        if crowded or self._open[self.address] > MOST_FROM_ONE_ADDRESS:
            self.transport.abort()
        else:  # or the kernel would keep megabytes for one that does not read
            sock = transport.get_extra_info("socket")
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, MOST_UNREAD)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        PhoneConnection._open -= Counter([self.address])

    def allow_message(self, now: float) -> bool:
        """Count a message against the rate limit. False if it is over."""
        earned = (now - self._heard_at) * MESSAGES_A_SECOND
        self._heard_at, self._allowance = now, min(self._allowance + earned, BURST) - 1
        return self._allowance >= 0

    def send_nowait(self, text: str) -> None:
        """Send, or cut off a phone that does not read. It reconnects, and is sent everything."""
        if self.transport.get_write_buffer_size() > MOST_UNREAD:
            self.transport.abort()
        elif not self.transport.is_closing():
            broadcast([self], text)

    def ping_or_drop(self) -> None:
        """Send a ping for the clock, or cut off a phone that has fallen silent."""
        now = time.monotonic()
        if now - self._heard_at > SILENT_SECONDS:
            self.transport.abort()
        else:
            self.clock.pinged(now)
            self.send_nowait(written({"t": "ping", "at": now}))
