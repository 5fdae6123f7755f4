"""The box's phone service and its line, with the test in the gateway's place."""

import json
import logging
import socket
import tempfile
import threading
from unittest.mock import Mock

import pytest

from device.model.effects import PhoneAction, PhoneOrder
from device.model.errors import BadInput
from device.model.news import Part
from device.phones import controller, launch, link
from device.phones.sessions import FILE
from device.services.phones import PhoneService
from tests.board.box import PATIENCE, eventually

SQUARE = " ".join(["1" * 21] * 21)


class Rig:
    def __init__(self, box, unit, stack):
        self.box, self.unit, self.stack, self.faults = box, unit, stack, []
        self.service = PhoneService(None, box.folder, box.inbox.put, self.report)
        stack.callback(self.service.close)
        self.service.start()
        self.step()
        self.accept()

    def report(self, part, problem):
        if part != FILE:  # which has a thread of its own
            self.faults.append((part, problem))

    def step(self):
        self.box.loop.step()
        self.service.update(state := self.box.loop.logic.state())
        return state

    def accept(self):
        self.line = self.stack.enter_context(self.unit.accept()[0])
        self.line.settimeout(PATIENCE)
        self.lines = self.stack.enter_context(self.line.makefile("rb"))
        self.code = self.next(0, "code")["code"]

    def say(self, number, kind, **fields):
        self.line.sendall(f"{number} {json.dumps({'t': kind, **fields})}\n".encode())

    def next(self, number, kind):
        for line in self.lines:
            to, text = line.split(b" ", 1)
            if (int(to), (message := json.loads(text))["t"]) == (number, kind):
                return message
        raise AssertionError("the box has hung up")

    def greet(self, token=""):
        self.say(1, "came", address="127.0.0.1")
        self.say(1, "hello", token=token, code=self.code)
        return self.next(1, "you")


@pytest.fixture
def rig(table, stack, monkeypatch):
    path = f"{stack.enter_context(tempfile.TemporaryDirectory())}/unit"  # it must be short
    monkeypatch.setenv("TAPBOOM_GATEWAY", path)
    monkeypatch.setattr(link, "RETRY_SECONDS", 0.01)
    unit = stack.enter_context(socket.create_server(path, family=socket.AF_UNIX))
    unit.settimeout(PATIENCE)
    return Rig(table("phones: yes"), unit, stack)


def test_a_phone_sits_is_shown_the_box_and_is_let_go_at_the_end(rig):
    token = rig.greet()["token"]
    rig.say(1, "sit", name="Red")
    eventually(lambda: rig.step().box.private)
    assert rig.next(1, "view")["options"] is not None
    rig.service.close()
    box = rig.step().box
    assert not box.private and box.hardware.phones.present == ()
    assert rig.faults[-1] == (Part.PHONES, None)
    assert token in (rig.box.folder / FILE).read_text()


@pytest.fixture
def tap(rig, monkeypatch):
    """Taps a card in a round, and returns once the loop has taken the step. No chore is due."""
    rig.greet()
    rig.say(1, "sit", name="Red")
    eventually(lambda: rig.step().box.next.people)
    rig.box.start_round()
    rig.box.wait(1)
    rig.step()
    while not (seen := rig.next(1, "view"))["race"]:
        pass
    for name in ("CHORE_SECONDS", "SETTLE_SECONDS"):
        monkeypatch.setattr(link, name, 10 * PATIENCE)
    done = threading.Event()
    monkeypatch.setattr(controller.PhoneController, "sync", lambda *_: done.set())
    assert done.wait(PATIENCE)
    rig.step()

    def tap(view_message):
        rig.say(1, "choose", id=seen["options"][0]["id"], revision=seen["revision"])
        eventually(lambda: not rig.box.inbox.empty() and not rig.service._link._lent.empty())
        monkeypatch.setattr(controller, "view_message", view_message)
        rig.step()

    return tap


def test_a_secret_tap_is_answered_by_the_loop_itself(rig, tap):
    threads, view_message = [], controller.view_message

    def spy(*arguments, **named):
        threads.append(threading.current_thread())
        return view_message(*arguments, **named)

    tap(spy)
    assert threads == [threading.current_thread()]
    assert rig.next(1, "view")["view"]["body"]["hand"][0]["use"] == "add"


@pytest.mark.parametrize(
    "view_message",
    [Mock(side_effect=RuntimeError("worn")), Mock(return_value={"t": "view", "no JSON": {1}})],
    ids=["in the making", "in the writing"],
)
def test_a_fault_in_answering_a_tap_is_reported_and_spares_the_loop(rig, tap, view_message):
    tap(view_message)
    eventually(lambda: any("switched off by a fault" in str(why) for _, why in rig.faults))


def test_the_address_is_logged_once_and_the_menu_changes_its_code(rig, caplog):
    caplog.set_level(logging.INFO, link.__name__)
    rig.say(0, "invite", address="127.0.0.1:81", code=rig.code, modules=SQUARE)
    eventually(lambda: caplog.messages)
    rig.greet()
    rig.service.handle(PhoneOrder(PhoneAction.NEW_CODE), rig.step())
    rig.say(0, "alive")
    assert rig.next(0, "code")["code"] != rig.code
    assert caplog.messages == [f"join=http://127.0.0.1:81/{rig.code}"]


def test_a_bad_line_is_reported_and_the_next_is_heard(rig):
    rig.line.sendall(b"1 {\n")
    assert rig.greet()["token"]
    assert ("gateway", "a message is refused: it is not JSON") in rig.faults
    assert rig.faults[-1] == (Part.PHONES, None)


def test_a_gateway_that_stops_is_reported_and_the_next_knows_the_phones(rig):
    code, token = rig.code, rig.greet()["token"]
    rig.line.shutdown(socket.SHUT_WR)
    rig.accept()
    assert (Part.PHONES, "the gateway has stopped") in rig.faults
    assert (rig.code, rig.greet(token)["token"]) == (code, token)


def test_a_silent_gateway_is_given_up(rig, monkeypatch):
    monkeypatch.setattr(link, "SILENT_SECONDS", 0)
    eventually(lambda: (Part.PHONES, "the gateway has stalled") in rig.faults)


def test_switching_phones_off_hangs_up_and_on_calls_again(rig):
    on = rig.step()
    box = on.box._replace(settings=on.box.settings._replace(phones=False))
    rig.service.update(on._replace(box=box, picture=on.picture._replace(language="fr")))
    assert rig.lines.read() == b""
    code = rig.code
    rig.service.update(on)
    rig.accept()
    assert rig.code == code


def test_any_fault_of_the_phones_is_reported_and_stops_nothing_else(table, tmp_path, monkeypatch):
    monkeypatch.setattr(link, "GatewayLink", Mock(side_effect=RuntimeError("worn")))
    service = PhoneService(None, tmp_path, Mock(), report := Mock())
    service.start()
    service.update(table("phones: yes").loop.logic.state())
    eventually(lambda: report.called)
    service.close()
    report.assert_called_once_with(Part.PHONES, "switched off by a fault: worn")


def test_a_port_that_is_taken_is_said_at_once(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(BadInput) as refusal:
        PhoneService(address := taken.getsockname(), tmp_path, Mock(), Mock())
    why = f"phones cannot be served at 127.0.0.1:{address[1]}: Address already in use"
    assert str(refusal.value) == why


def test_each_child_gets_the_same_port_and_a_line_of_its_own(monkeypatch):
    ports, child = [], Mock()

    def start(module, passed):
        assert module == "device.phones.gateway"
        line, web = passed
        ports.append(web.getsockname())
        line.send(b"here")
        return child

    monkeypatch.setattr(launch, "start_module", start)
    launcher = launch.Launcher(("127.0.0.1", 0))
    for _ in range(2):
        with launcher.connect() as line:
            assert line.recv(9) == b"here"
        launcher.end_child()
    launcher.close()
    assert ports[0] == ports[1] and child.kill.call_count == child.wait.call_count == 2
    socket.create_server(ports[0]).close()
