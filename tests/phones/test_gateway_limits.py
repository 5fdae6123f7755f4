"""The gateway's parts one by one, on made-up transports and a clock of the test's own."""

import asyncio
import json
import logging
import socket
from collections import Counter
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock, call

import pytest
from websockets.asyncio.server import ServerConnection

from device.phones.gateway import __main__ as command
from device.phones.gateway import addresses, phone, server
from device.phones.gateway.clock import Clock


def transport(address="192.0.2.1", unread=0, closing=False):
    info = {"peername": address and (address, 9), "socket": Mock()}
    return Mock(
        get_extra_info=info.get,
        get_write_buffer_size=lambda: unread,
        is_closing=lambda: closing,
    )


@pytest.fixture
def line(monkeypatch):
    """`line(...)` is a phone's connection at time 100. `line.sent` has what went out."""

    def connect(*arguments, **how):
        made = phone.PhoneConnection()
        made.connection_made(transport(*arguments, **how))
        return made

    connect.now, connect.sent = 100.0, []
    monkeypatch.setattr(ServerConnection, "__init__", lambda _: None)
    monkeypatch.setattr(ServerConnection, "connection_lost", lambda *_: None)
    monkeypatch.setattr(
        ServerConnection, "connection_made", lambda s, t: setattr(s, "transport", t)
    )
    monkeypatch.setattr(phone.PhoneConnection, "_open", Counter())
    monkeypatch.setattr(phone, "time", SimpleNamespace(monotonic=lambda: connect.now))
    monkeypatch.setattr(phone, "broadcast", lambda *sent: connect.sent.append(sent))
    return connect


@pytest.mark.parametrize(("homes", "most"), [(1, 16), (99, 64)])
def test_connections_are_limited_in_all_and_from_one_address(line, homes, most):
    made = [line(f"192.0.2.{number % homes}") for number in range(most + 1)]
    assert [each.transport.abort.called for each in made] == [False] * most + [True]
    for each in made[-2:]:
        each.connection_lost(None)
    assert not line("192.0.2.0").transport.abort.called
    buffer = call.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 65536)
    assert made[0].transport.get_extra_info("socket").method_calls == [buffer]


def test_a_connection_that_is_gone_already_has_no_address(line):
    assert line(None).address == ""


@pytest.mark.parametrize(("pause", "more"), [(1, 30), (2, 60), (60, 60)])
def test_a_phone_may_send_60_messages_at_once_and_then_30_a_second(line, pause, more):
    made = line()
    assert all(made.allow_message(100) for _ in range(60))
    assert [made.allow_message(100 + pause) for _ in range(more + 1)] == [True] * more + [False]


@pytest.mark.parametrize(
    ("how", "sent", "cut"),
    [({"unread": 65536}, 1, 0), ({"unread": 65537}, 0, 1), ({"closing": True}, 0, 0)],
)
def test_a_phone_is_cut_off_once_64_kib_are_unread(line, how, sent, cut):
    (made := line(**how)).send_nowait("hello")
    assert (line.sent, made.transport.abort.call_count) == ([([made], "hello")] * sent, cut)


def test_a_phone_is_pinged_until_it_has_been_silent_for_ten_seconds(line):
    made = line()
    for line.now in (110.0, 110.5):
        made.ping_or_drop()
    assert line.sent == [([made], '{"t":"ping","at":110.0}')]
    made.transport.abort.assert_called_once_with()
    made.clock.answered(110.0, 10.0, 110.0)
    assert made.clock.when(10.99, 111) == pytest.approx(110.99)


def measured(*trips):
    clock = Clock()
    for sent, stamp, back in trips:
        clock.pinged(sent)
        clock.answered(sent, stamp, back)
    return clock


@pytest.mark.parametrize(
    ("trips", "stamp", "when"),
    [
        ([], 5, 200),
        ([(100, 0.03, 100.06)], 99.95, 199.95),
        ([(100, 0.03, 100.06)], 101, 200),
        ([(100, 0.03, 100.06)], 0, 199.92),
        ([(100, 0.5, 101)], 0, 199.85),
        # The quickest way out took 10 ms, and the quickest way back 30.
        ([(100, 0.01, 100.1), (101, 1.05, 101.08)], 99.9, 199.91),
        ([(100, 0.05, 100.1), (101, 0.99, 101)], 0, 199.88),
        ([(100, 0.05, 100.1), (101, 0.9, 101)], 0, 199.98),
        ([(100, 0.05, 100.1), *((n, n - 100, n) for n in range(101, 140))], 0, 199.88),
        ([(100, 0.05, 100.1), *((n, n - 100, n) for n in range(101, 141))], 0, 199.98),
        ([(50, 9, 50), (100, 0.05, 100.1), *((n, n - 100, n) for n in range(101, 141))], 0, 199.98),
    ],
)
def test_a_stamp_is_believed_as_far_as_the_last_40_round_trips_explain(trips, stamp, when):
    assert measured(*trips).when(stamp, 200) == pytest.approx(when)


def test_a_ping_is_answered_once_and_only_while_it_is_recent():
    clock = measured((100, 0, 100))
    clock.answered(100, 0, 101)
    for now in range(101, 142):
        clock.pinged(now)
    clock.answered(101, 1, 142)
    assert clock.when(0, 200) == pytest.approx(199.98)


def gateway_on(bound, port=80):
    """A gateway, and its line to a box."""
    gateway = server.Gateway(Mock(getsockname=lambda: (bound, port, 0, 0)))
    (box := server.BoxConnection(gateway)).connection_made(transport())
    return gateway, box


def invites(box):
    return [json.loads(each.args[0][2:]) for each in box.transport.write.call_args_list]


@pytest.mark.parametrize(
    ("own", "port", "address"),
    [
        (["192.0.2.1", "192.0.2.2"], 80, "192.0.2.1"),
        (["192.0.2.1", "127.0.0.1"], 8080, "192.0.2.1:8080"),
        (["127.0.0.1"], 8080, ""),
    ],
)
def test_the_invite_has_the_best_address_and_never_loopback(monkeypatch, own, port, address):
    monkeypatch.setattr(addresses, "own_addresses", {"everywhere": own}.get)
    monkeypatch.setattr(addresses, "qr_modules", "QR of {}".format)
    _, box = gateway_on("everywhere", port)
    box.data_received(b'0 {"t":"code","code":"BCDF"}\n' * 2)
    modules = address and f"QR of http://{address}/BCDF"
    assert invites(box) == [{"t": "invite", "address": address, "code": "BCDF", "modules": modules}]


@pytest.mark.parametrize("code", ["", "B1", "É", "B" * 9])
def test_a_box_whose_code_is_not_a_few_letters_is_dropped_and_logged(caplog, code):
    _, box = gateway_on("127.0.0.1")
    box.data_received(f'0 {{"t":"code","code":"{code}"}}\n'.encode())
    assert caplog.messages == ["the box's message is refused: a code is a few letters"]
    assert box.transport.method_calls == [call.abort()]


def test_a_new_box_replaces_the_old_and_is_invited_afresh():
    gateway, old = gateway_on("127.0.0.1")
    old.data_received(code := b'0 {"t":"code","code":"BCDF"}\n')
    (new := server.BoxConnection(gateway)).connection_made(transport())
    old.connection_lost(None)
    new.data_received(code)
    assert gateway.box is new and old.transport.abort.called
    assert invites(new) == invites(old) != []
    new.connection_lost(None)
    assert gateway.box is None


@pytest.mark.parametrize(
    ("how", "done"),
    [
        ({"unread": 2**20}, [call.write(b'3 {"t":"went"}\n')]),
        ({"unread": 2**20 + 1}, [call.abort()]),
        ({"closing": True}, []),
    ],
)
def test_a_box_is_cut_off_once_a_mebibyte_is_unread(how, done):
    (box := server.BoxConnection(Mock())).connection_made(transport(**how))
    box.send(3, {"t": "went"})
    assert box.transport.method_calls == done


def test_as_a_unit_it_refuses_sockets_until_a_box_comes_and_feeds_the_watchdog(monkeypatch):
    monkeypatch.setattr(server, "serve", serve := AsyncMock())
    monkeypatch.setattr(server, "Notifier", notifier := Mock(spec=server.Notifier))
    monkeypatch.setattr(server, "HEARTBEAT_SECONDS", 0)
    web, answers = Mock(getsockname=lambda: ("127.0.0.1", 80)), []
    asked = {"Host": ["localhost"], "Origin": ["http://localhost"]}
    request = Mock(path="/socket", headers=Mock(get_all=asked.get))

    async def story(listener):
        running = asyncio.create_task(gateway.run(listener, listens=True))
        while not notifier.return_value.send.called:
            assert not running.done()
            await asyncio.sleep(0)
        answer = serve.call_args.kwargs.pop("process_request")
        answers.append(answer(None, request))
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        assert await reader.readline() == b'0 {"t":"alive"}\n'
        answers.append(answer(None, request))
        writer.close()
        await writer.wait_closed()
        while gateway.box:
            await asyncio.sleep(0)
        running.cancel()

    gateway = server.Gateway(web)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        asyncio.run(asyncio.wait_for(story(listener), 20))
    refusal, welcome = answers
    assert (refusal.status_code, refusal.body, welcome) == (503, b"The box is not running.\n", None)
    notifier.return_value.send.assert_called_with("WATCHDOG=1")
    assert serve.call_args.kwargs == {
        "sock": web,
        "create_connection": phone.PhoneConnection,
        **dict.fromkeys(("server_header", "compression", "ping_interval")),
        "open_timeout": 5,
        "close_timeout": 1,
        "max_size": 1024,
        "max_queue": 8,
    }


@pytest.mark.parametrize("arguments", [[], ["3", "4"]])
def test_the_command_tells_the_webs_socket_from_the_boxs_in_any_order(monkeypatch, arguments):
    web, line = Mock(family=socket.AF_INET6), Mock(family=socket.AF_UNIX)
    monkeypatch.setattr(command, "handed_sockets", lambda given: given[1] and [web, line])
    monkeypatch.setattr(command, "passed_descriptors", lambda: [] if arguments else [web, line])
    monkeypatch.setattr(command, "socket", SimpleNamespace(socket=lambda *, fileno: fileno))
    monkeypatch.setattr(command, "Gateway", gateway := Mock(return_value=AsyncMock()))
    monkeypatch.setattr(command, "logging", logs := Mock(CRITICAL=logging.CRITICAL))
    assert command.main(arguments) == 0
    assert gateway.mock_calls[0] == call(web)
    gateway().run.assert_awaited_once_with(line, listens=not arguments)
    assert logs.mock_calls == [
        call.basicConfig(format="gateway: %(message)s"),
        *call.getLogger("websockets").setLevel(logging.CRITICAL).call_list(),
    ]


def test_a_short_address_keeps_its_case_and_every_code_corrects_the_least(monkeypatch):
    monkeypatch.setattr("segno.make_qr", make := Mock(return_value=Mock(matrix=[[1, 0], [0, 0]])))
    assert {addresses.qr_modules("x" * size) for size in (32, 33)} == {"10 00"}
    assert make.call_args_list == [call("x" * 32, error="L"), call("X" * 33, error="L")]
