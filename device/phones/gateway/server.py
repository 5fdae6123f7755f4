"""Carries checked messages from phones to the box, and the box's answers back."""

import asyncio
import logging
import socket
import time
from contextlib import suppress
from http import HTTPStatus
from itertools import count
from typing import cast

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from device.drivers.faults import Faults
from device.drivers.systemd import Notifier
from device.phones import protocol
from device.phones.gateway import addresses
from device.phones.gateway.phone import PhoneConnection
from device.phones.gateway.site import Site, error_response
from device.phones.protocol import GATEWAY, Malformed, Message, written

log = logging.getLogger(__name__)
PING_SECONDS, HEARTBEAT_SECONDS = 0.2, 2.0
LINGER_SECONDS = 20.0
"""How long the unit waits for a box that restarts, before it stops and the port closes."""
MOST_UNSENT = 1 << 20
FROM_BOX: protocol.Forms = {"code": {"code": str}}


class BoxConnection(asyncio.Protocol):
    """The socket to the box."""

    transport: asyncio.Transport

    def __init__(self, gateway: "Gateway") -> None:
        self._gateway, self._lines = gateway, protocol.Lines()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self._gateway.set_box(self)

    def data_received(self, data: bytes) -> None:
        try:
            for line in self._lines.feed(data):
                self._gateway.receive_from_box(*protocol.parts(line))
        except (Malformed, UnicodeError) as error:
            log.warning("the box's message is refused: %s", error)
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._gateway.box is self:
            self._gateway.set_box(None)

    def send(self, number: int, message: Message) -> None:
        if self.transport.get_write_buffer_size() > MOST_UNSENT:
            self.transport.abort()
        elif not self.transport.is_closing():
            self.transport.write(protocol.line(number, written(message)))


class Gateway:
    """The web server, with its phones and at most one box."""

    def __init__(self, web: socket.socket) -> None:
        self.box: BoxConnection | None = None
        self._web, self._site = web, Site()
        self._phones: dict[int, PhoneConnection] = {}
        self._numbers = count(GATEWAY + 1)
        self._hosts: set[str] = set()
        self._code = self._url = ""
        self._box_changed = asyncio.Event()

    async def run(self, line: socket.socket, *, listens: bool) -> None:
        """Serve until the box has gone. `line` listens for boxes, or is connected to one."""
        loop = asyncio.get_running_loop()
        self._refresh_addresses()
        if listens:
            await loop.create_server(lambda: BoxConnection(self), sock=line)
        else:
            await loop.create_connection(lambda: BoxConnection(self), sock=line)
        await serve(
            self._relay,
            sock=self._web,
            create_connection=PhoneConnection,
            process_request=self._answer_http,
            server_header=None,
            compression=None,
            open_timeout=5,
            close_timeout=1,
            ping_interval=None,
            max_size=protocol.LONGEST_MESSAGE,
            max_queue=8,
        )
        async with asyncio.TaskGroup() as group:
            tasks = group.create_task(self._heartbeat()), group.create_task(self._ping())
            await self._wait_until_no_box(LINGER_SECONDS if listens else 0)
            for task in tasks:
                task.cancel()

    def set_box(self, box: BoxConnection | None) -> None:
        """Replace the box, and drop the phones so that each reconnects to the new one."""
        if self.box:
            self.box.transport.abort()
        self.box, self._code, self._url = box, "", ""
        while self._phones:
            self._phones.popitem()[1].transport.abort()
        self._box_changed.set()

    def receive_from_box(self, number: int, text: bytes) -> None:
        if number == GATEWAY:
            code = protocol.read(text, FROM_BOX)["code"]
            if not (code.isascii() and code.isalpha() and len(code) <= 8):
                raise Malformed("a code is a few letters")
            self._code = code
            self._refresh_addresses()
        elif phone := self._phones.get(number):
            phone.send_nowait(text.decode())

    def _answer_http(self, phone: ServerConnection, request: Request) -> Response | None:
        response = self._site.answer(request, self._hosts)
        if response is None and not self.box:
            return error_response(HTTPStatus.SERVICE_UNAVAILABLE, "The box is not running.")
        return response

    async def _relay(self, connection: ServerConnection) -> None:
        """Pass a phone's messages to the box, with each press stamped in the box's time."""
        phone, number, box = cast(PhoneConnection, connection), next(self._numbers), self.box
        if not box:
            return
        self._phones[number] = phone
        box.send(number, {"t": "came", "address": phone.address})
        phone.ping_or_drop()
        try:
            async for text in phone:
                now = time.monotonic()
                if not phone.allow_message(now):
                    raise Malformed("too many messages")
                message = protocol.read(text, protocol.FROM_PHONE)
                if message["t"] == "pong":
                    phone.clock.answered(message["ping"], message["at"], now)
                    continue
                if message["t"] == "press":
                    message["at"] = phone.clock.when(message["at"], now)
                box.send(number, message)
        except Malformed as error:
            await phone.close(CloseCode.POLICY_VIOLATION, str(error))
        except ConnectionClosed:
            pass
        finally:
            self._phones.pop(number, None)
            box.send(number, {"t": "went"})

    async def _wait_until_no_box(self, seconds: float) -> None:
        with suppress(TimeoutError):
            while True:
                self._box_changed.clear()
                await asyncio.wait_for(self._box_changed.wait(), None if self.box else seconds)

    async def _ping(self) -> None:
        """Ping every phone, often enough to keep its Wi-Fi from dozing."""
        while True:
            await asyncio.sleep(PING_SECONDS)
            for phone in self._phones.values():
                phone.ping_or_drop()

    async def _heartbeat(self) -> None:
        notifier = Notifier(Faults().report)
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            notifier.send("WATCHDOG=1")
            self._refresh_addresses()
            if self.box:
                self.box.send(GATEWAY, {"t": "alive"})

    def _refresh_addresses(self) -> None:
        """Tell the box of a new address, as when the Wi-Fi joins after the boot."""
        bound, port = self._web.getsockname()[:2]
        own = addresses.own_addresses(bound)
        self._hosts = {*own, *addresses.own_names()}
        reachable = [a for a in own if a == bound or not a.startswith("127.")]
        address = reachable[0] + ("" if port == 80 else f":{port}") if reachable else ""
        url = f"http://{address}/{self._code}"
        if self.box and self._code and url != self._url:
            self._url, modules = url, addresses.qr_modules(url) if address else ""
            invite = {"t": "invite", "address": address, "code": self._code, "modules": modules}
            self.box.send(GATEWAY, invite)
