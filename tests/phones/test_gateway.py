"""The real gateway and box, on loopback: the limits on phones, bad input, and faults."""

import http.client
import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, closing, suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from device.phones import protocol
from device.phones.gateway.phone import BURST, MOST_FROM_ONE_ADDRESS
from tests.board.box import BIG, PATIENCE, SEAT, TWO, Box, eventually
from tests.needs import ROOT, TAPBOOM
from tests.phones.live import Handset, dial, is_open, resident_kib
from tests.phones.strategies import rubbish

pytestmark = pytest.mark.slow


def get(port, path="/", **headers):
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as line:
        line.request("GET", path, headers=headers)
        response = line.getresponse()
        return response.status, response.headers, response.read()


def closed_with(line):
    with pytest.raises(ConnectionClosed) as closing:
        while True:
            line.recv(PATIENCE)
    return closing.value.rcvd and closing.value.rcvd.code


def test_the_page_is_small_strict_and_only_for_those_who_name_the_box(power_on):
    port = power_on().port
    status, headers, page = get(port, "/BCDF")
    assert status == 200 and len(page) + len(get(port, "/font.otf")[2]) < 150_000
    policy = headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy
    assert get(port, Host=f"localhost:{port}")[0] == 200
    assert get(port, Host=f"rebound.example:{port}")[0] == 403
    assert get(port, Origin="http://other.example")[0] == 403
    assert get(port, "/../phones.json")[0] == 404
    for origin in (None, "null", "http://other.example", f"http://127.0.0.1:{port + 1}"):
        with pytest.raises(InvalidStatus, match="403"):
            connect(f"ws://127.0.0.1:{port}/socket", origin=origin, proxy=None).__enter__()


def test_too_long_too_fast_and_too_many_are_refused(power_on, handset):
    box = power_on()
    red = handset(box).sit("Red")
    with dial(box.port) as line:
        line.send("x" * (protocol.LONGEST_MESSAGE + 1))
        assert closed_with(line) == 1009
    with dial(box.port) as line:
        with suppress(ConnectionClosed):
            for _ in range(20 * BURST):
                line.send('{"t":"stand"}')
        assert closed_with(line) == 1008
    with ExitStack() as stack:
        for _ in range(MOST_FROM_ONE_ADDRESS + 1):
            last = stack.enter_context(socket.create_connection(("127.0.0.1", box.port), 4))
        with suppress(ConnectionResetError):
            assert last.recv(1) == b""
    red.choose("ok")
    box.reach("countdown")


def test_rubbish_from_a_phone_is_refused_and_the_game_goes_on(power_on, handset):
    box = power_on(*TWO)
    token, gateway = handset(box).sit("Red").you["token"], box.gateway

    @settings(max_examples=120)
    @given(rubbish(protocol.FROM_PHONE))
    def throw(data):
        with dial(box.port) as line:
            line.send(json.dumps({"t": "hello", "token": token, "code": ""}))
            line.send(data)
            try:
                protocol.read(data, protocol.FROM_PHONE)
            except protocol.Malformed:
                assert closed_with(line) == 1008
            else:
                line.send('{"t":"pause"}')  # a guest may not
                while "refused" not in line.recv(PATIENCE):
                    pass

    throw()
    assert (
        box.gateway == gateway and "warning: phones" not in box.log and "Traceback" not in box.log
    )
    back = handset(box, code="", token=token)  # the wrong codes above have slowed this address
    assert eventually(lambda: back.you)["token"] == token


def test_rubbish_from_a_gateway_is_refused_and_the_game_goes_on(tmp_path, stack):
    unit = stack.enter_context(socket.socket(socket.AF_UNIX))
    unit.bind(os.environ["TAPBOOM_GATEWAY"])
    unit.listen()
    unit.settimeout(PATIENCE)
    box = stack.enter_context(Box(tmp_path, *TWO, config="phones: yes"))
    line = stack.enter_context(unit.accept()[0])
    line.settimeout(PATIENCE)
    answers = stack.enter_context(line.makefile("rb"))

    @settings(max_examples=300)
    @given(st.sampled_from([b"", b"0 ", b"1 ", b"2 ", b"-1 "]), rubbish(protocol.FROM_GATEWAY))
    def throw(number, data):
        line.sendall(number + data + b'\n9 {"t":"came","address":""}\n9 {"t":"pause"}\n')
        while not answers.readline().startswith(b'9 {"t":"refused"'):
            pass

    throw()
    box.wait_for("gateway: a message is refused")
    line.sendall(b"x" * (protocol.LONGEST_LINE + 1))
    box.wait_for("phones: a line has no end")
    stack.enter_context(unit.accept()[0])  # and this one never says or reads anything
    box.play_round()


def test_the_gateway_takes_its_sockets_from_systemd(tmp_path, stack):
    with socket.socket(socket.AF_UNIX) as unit, socket.create_server(("127.0.0.1", 0)) as web:
        unit.bind(os.environ["TAPBOOM_GATEWAY"])
        unit.listen()
        port, passed = web.getsockname()[1], (web.fileno(), unit.fileno())
        start = 'exec "$0" -I -m device.phones.gateway 53<&{} 54<&{} 3<&53 4<&54'.format(*passed)
        unit_file = (ROOT / "systemd/tapboom-phones.service").read_text()
        # A Pi ignores MemoryMax, so this is the limit that the gateway has to live within.
        start = f"ulimit -d {int(re.search(r'LimitDATA=([0-9]+)M', unit_file)[1]) * 1024}; {start}"
        command, variables = ["bash", "-c", start, sys.executable], {"LISTEN_FDS": "2"}
        gateway = stack.enter_context(subprocess.Popen(command, pass_fds=passed, env=variables))
        stack.callback(gateway.kill)
    token = ""
    for _ in range(2):  # it outlives a box
        with Box(tmp_path, config="phones: yes") as box:
            box.wait_for("^join=")
            code = "" if token else box.log.split("join=")[1].split()[0][-4:]
            with Handset(port, code=code, token=token) as red:
                token = token or red.sit("Red").you["token"]
                assert eventually(lambda red=red: red.seen)["seat"] == 1
            assert box.stop() == 0


def test_the_box_plays_on_without_its_gateway_and_starts_another(power_on, handset):
    box = power_on(*TWO)
    token, first = handset(box).sit("Red").you["token"], box.gateway
    os.kill(first, signal.SIGSTOP)
    box.ok("round")
    box.press(BIG)
    box.reach("boom")
    os.kill(first, signal.SIGKILL)
    box.wait_for("phones: works again")
    back = handset(box, code="", token=token)
    assert eventually(lambda: back.seen)["seat"] == 3 and box.gateway != first
    box.kill()
    eventually(lambda: not is_open(box.port))


def test_a_phone_that_never_reads_is_cut_off_and_holds_nobody_up(power_on, handset):
    box = power_on()
    red, token = handset(box).sit("Red"), handset(box).sit("Deaf").you["token"]
    with dial(box.port) as deaf:
        deaf.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.send(json.dumps({"t": "hello", "token": token, "code": ""}))
        deadline = time.monotonic() + PATIENCE
        with pytest.raises((ConnectionClosed, OSError)):
            while time.monotonic() < deadline:  # it talks, so it is not dropped for its silence
                box.press(SEAT[1], hold=0.02, bounces=0)
                deaf.socket.send(b'\x81\x8d\0\0\0\0{"t":"pause"}')
                time.sleep(0.03)
    box.ok("countdown")
    eventually(lambda: red.seen["view"]["body"]["is"] == "Target")


def test_memory_stays_flat_as_sixty_connections_come_and_go(power_on, handset):
    box = power_on()
    token = handset(box).sit("Red").you["token"]

    def sixty():
        for _ in range(5):
            with ExitStack() as stack:
                for _ in range(12):
                    visitor = stack.enter_context(Handset(box.port, token=token))
                eventually(lambda visitor=visitor: visitor.seen)
        return [resident_kib(pid) for pid in (box.process.pid, box.gateway)]

    *_, before = (sixty() for _ in range(3))
    *_, after = (sixty() for _ in range(6))
    print("KiB, box and gateway:", before, after)
    assert all(late < early + 1024 for early, late in zip(before, after, strict=True))


def test_the_menu_closes_and_opens_the_port(power_on):
    box = power_on()
    port = box.port
    box.hold("choose")
    box.choose("settings", "settings")
    box.choose("phone-menu", "phones")
    box.choose("phones", "settings")
    eventually(lambda: not is_open(port))
    box.choose("phones")
    eventually(lambda: box.log.count("join=") == 2)
    assert get(box.port)[0] == 200


def test_a_port_that_is_taken_is_one_line(tmp_path, stack):
    taken = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
    address = f"127.0.0.1:{taken.getsockname()[1]}"
    done = subprocess.run([TAPBOOM, "sim", "--phones", address], capture_output=True, text=True)
    assert done.returncode == 2
    assert done.stderr == f"tapboom: phones cannot be served at {address}: Address already in use\n"


def test_with_phones_off_their_link_and_libraries_are_not_loaded(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    with Box(tmp_path, *TWO) as box:
        box.ok("round")
        assert "device.runtime.loop" in box.log
        assert not any(name in box.log for name in ("device.phones.link", "websockets", "segno"))
