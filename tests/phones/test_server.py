"""The gateway in the test's own process, on loopback, with the test in the box's place."""

import asyncio
import json
import socket
import time
from contextlib import AsyncExitStack

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from device.phones.gateway import phone, server
from device.phones.gateway.__main__ import main


class Rig:
    async def run(self, story):
        web, (ours, theirs) = socket.create_server(("127.0.0.1", 0)), socket.socketpair()
        self.port = web.getsockname()[1]
        self.address = f"127.0.0.1:{self.port}"
        with web:
            async with asyncio.timeout(20), AsyncExitStack() as self.stack:
                self.gateway = asyncio.create_task(server.Gateway(web).run(theirs, listens=False))
                self.reader, self.writer = await asyncio.open_unix_connection(sock=ours)
                self.stack.push_async_callback(self.end)
                await story(self)

    async def end(self):
        self.writer.close()
        await self.gateway

    async def dial(self):
        url, origin = f"ws://{self.address}/socket", f"http://{self.address}"
        line = await connect(url, origin=origin, proxy=None)
        self.stack.push_async_callback(line.close)
        return line

    async def heard(self, but="alive"):
        while True:
            number, text = (await self.reader.readline()).split(b" ", 1)
            if (message := json.loads(text))["t"] != but:
                return int(number), message


def played(story):
    def test(monkeypatch):
        monkeypatch.setattr(server, "PING_SECONDS", 0.02)
        monkeypatch.setattr(server, "HEARTBEAT_SECONDS", 0.02)
        asyncio.run(Rig().run(lambda rig: story(rig, monkeypatch)))

    return test


async def farewell(line):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            await line.recv()
    return closed.value.rcvd and (closed.value.rcvd.code, closed.value.rcvd.reason)


@played
async def test_each_phone_has_a_number_and_gets_only_its_own_messages(rig, _):
    lines = [await rig.dial(), await rig.dial()]
    for number in (1, 2):
        assert await rig.heard() == (number, {"t": "came", "address": "127.0.0.1"})
    await lines[1].send('{"t":"sit","name":"Zoé"}')
    assert await rig.heard() == (2, {"t": "sit", "name": "Zoé"})
    rig.writer.write(b'9 {"t":"nobody"}\n2 {"t":"two"}\n1 {"t":"one"}\n')
    for line, own in zip(lines, ("one", "two"), strict=True):
        while (kind := json.loads(await line.recv())["t"]) == "ping":
            pass
        assert kind == own
    await lines[0].close()
    assert await rig.heard() == (1, {"t": "went"})
    await rig.end()
    assert await farewell(lines[1]) is None


@played
async def test_a_press_reaches_the_box_in_the_boxs_time(rig, _):
    line = await rig.dial()
    await rig.heard()
    ping = json.loads(await line.recv())["at"]
    await line.send(json.dumps({"t": "pong", "ping": ping, "at": time.monotonic() + 5000}))
    await line.send(json.dumps({"t": "press", "big": True, "at": time.monotonic() + 5000}))
    _, press = await rig.heard()
    assert press["big"] and ping - 0.1 < press["at"] <= time.monotonic()


@played
async def test_a_code_is_answered_with_one_invite_and_then_only_heartbeats(rig, _):
    rig.writer.write(b'0 {"t":"code","code":"BCDFGHJK"}\n')
    number, invite = await rig.heard()
    assert (number, invite["t"], invite["code"]) == (0, "invite", "BCDFGHJK")
    assert invite["address"] == rig.address
    assert [len(row) for row in invite["modules"].split(" ")] == [25] * 25
    assert await rig.heard(but=None) == await rig.heard(but=None) == (0, {"t": "alive"})


@played
async def test_a_box_that_sends_a_bad_code_is_dropped(rig, _):
    rig.writer.write(b'0 {"t":"code","code":"A/B"}\n')
    await rig.gateway
    assert b"invite" not in await rig.reader.read()


@played
async def test_a_phone_is_told_why_it_is_cut_off(rig, monkeypatch):
    line = await rig.dial()
    await line.send('{"t":"sit"}')
    assert await farewell(line) == (1008, "sit takes name")
    line = await rig.dial()
    await line.send("x" * 1025)
    assert (await farewell(line))[0] == 1009
    monkeypatch.setattr(phone, "MESSAGES_A_SECOND", 0)
    line = await rig.dial()
    for _ in range(phone.BURST + 1):
        await line.send('{"t":"stand"}')
    assert await farewell(line) == (1008, "too many messages")
    kinds = [(await rig.heard())[1]["t"] for _ in range(phone.BURST + 6)]
    assert kinds.count("stand") == phone.BURST and kinds.count("went") == 3


@played
async def test_a_silent_phone_is_dropped_and_makes_room_for_another(rig, monkeypatch):
    monkeypatch.setattr(phone, "MOST_FROM_ONE_ADDRESS", 1)
    line = await rig.dial()
    with pytest.raises(Exception, match=r"HTTP response|reset") as refusal:
        await rig.dial()
    assert not isinstance(refusal.value, InvalidStatus)
    with monkeypatch.context() as hasty:
        hasty.setattr(phone, "SILENT_SECONDS", 0)
        assert await farewell(line) is None
    await rig.dial()
    assert [(await rig.heard())[1]["t"] for _ in range(3)] == ["came", "went", "came"]


def test_started_by_hand_it_says_what_to_run(capsys, monkeypatch):
    monkeypatch.delenv("LISTEN_FDS", raising=False)
    monkeypatch.setattr("logging.basicConfig", lambda **_: None)
    assert main([]) == 2
    said = capsys.readouterr().err
    assert said == "tapboom: the box starts the gateway; try 'tapboom sim --phones'\n"
