"""All that the hub tells the loop, for devices that are no more than their keys."""

import errno
import json
import logging
from types import SimpleNamespace
from unittest.mock import Mock, call

import pytest

from device.drivers.usb.nodes import Node
from device.drivers.usb.source import Moved
from device.model.inputs import (
    Arrow,
    AskForKeys,
    Attached,
    Edge,
    HeldAtStart,
    InputsLost,
    LearnKeys,
    PauseKey,
    UsbKey,
)
from device.model.news import Part
from device.model.text import say
from device.model.view import Notice
from device.services.usb import hub, layouts
from device.services.usb.context import UsbContext

ALL = (1, 2, 3, 4, 5, 6)
PAD = {"pad": {10: 0, 11: 2}}
CTRL, ALT, F1 = 29, 56, 59


class Rig:
    """A hub. Each action returns what the loop was told."""

    def __init__(self, folder, taught, wired):
        (folder / "usb-buttons.json").write_text(json.dumps(taught))
        self.folder, self.readers, self.nodes = folder, {}, []
        self.emitted, self.faults, self.prompt = [], [], []
        context = UsbContext(folder, wired, self.emitted.append, self.report)
        self.hub = hub.Hub(context._replace(show_prompt=self.prompt.append), self.open)

    def report(self, *fault):
        self.faults.append(fault)

    def open(self, node):
        if isinstance(reader := self.readers[node.identity], OSError):
            raise reader
        return reader

    def told(self):
        told = [type(e) if isinstance(e, InputsLost | PauseKey) else e for e in self.emitted]
        self.emitted.clear()
        return told

    def plug(self, *names, kind="buttons", down=(), starting=False, refuses=None):
        for name in names:
            self.nodes.append(Node(name, name.title(), kind, self.folder, self.folder / name))
            reader = Mock(down=set(down), at_rest=not down)
            self.readers[name] = OSError(refuses, "No") if refuses else reader
        self.hub.rescan(self.nodes, starting=starting)
        return self.told()

    def unplug(self, name):
        self.nodes = [node for node in self.nodes if node.identity != name]
        return self.plug()

    def send(self, name, *changes):
        self.readers[name].read.side_effect = [*changes] if is_error(*changes) else [changes]
        self.hub.read(next(each for each in self.hub.devices if each.node.identity == name))
        return self.told()

    def press(self, name, *codes):
        self.readers[name].down = set(codes)
        return self.send(name, *(Moved(code, True, 10) for code in codes))


def is_error(first=None, *_):
    return isinstance(first, OSError)


@pytest.fixture
def rig(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(hub, "time", SimpleNamespace(monotonic=lambda: 99))
    monkeypatch.setattr(hub, "KeptFile", Mock())
    monkeypatch.setattr(hub, "BuzzLamps", Mock())
    caplog.set_level(logging.INFO, hub.__name__)
    return lambda taught=PAD, wired=(): Rig(tmp_path, taught, wired)


def kept():
    return json.loads(hub.KeptFile.return_value.keep.call_args.args[0])


def test_a_taught_pad_is_taken_announced_and_plays(rig, caplog):
    usb = rig()
    assert usb.plug("pad") == [Attached("usb", (2,), big=True)]
    assert caplog.messages == ["usb: Pad (pad) has the big button and seat 2"]
    assert usb.faults == [(Part.USB, None)]
    usb.readers["pad"].grab.assert_called_once_with(True)
    assert usb.send("pad", Moved(11, True, 5), Moved(11, False, 6), Arrow(1)) == [
        UsbKey(("pad", 11), 2, 5),
        Edge(2, True, 5, "USB pad, key 11"),
        Edge(2, False, 6, "USB pad, key 11"),
        Arrow(1),
    ]


def test_an_unknown_pad_asks_for_a_lesson_and_steps_no_menu(rig):
    usb = rig(wired=(1, 3))
    usb.plug("pad")
    assert usb.plug("new")[1:] == [AskForKeys((4, 5, 6), insists=True)]
    usb.readers["new"].grab.assert_called_once_with(False)
    assert usb.send("new", Arrow(1)) == []
    assert usb.press("new", 0x13B) == [AskForKeys((4, 5, 6)), UsbKey(("new", 0x13B), None, 10)]


@pytest.mark.parametrize(
    ("taught", "starting", "asks"),
    [({"pad": {}}, True, False), ({"pad": {}}, False, True), ({}, True, True)],
)
def test_a_pad_that_was_left_out_does_not_ask_again_at_a_start(rig, taught, starting, asks):
    told = rig(taught, ALL).plug("pad", starting=starting)
    assert told == [Attached("usb", ()), *[AskForKeys(ALL, insists=True)] * asks]


@pytest.mark.parametrize(
    ("kind", "back", "on", "pause"),
    [
        ("keyboard", (103, 105), (106, 108), (25,)),
        ("buttons", (0x220, 0x222), (0x221, 0x223), (0x13B,)),
        ("buzz", (0x2C3, 0x2D2), (0x2C2, 0x2D1), ()),
    ],
)
def test_keys_that_are_no_button_step_menus_and_pause(rig, kind, back, on, pause):
    (usb := rig()).plug("pad", kind=kind)
    for codes, command in ((back, Arrow(-1)), (on, Arrow(1)), (pause, PauseKey)):
        for code in codes:
            assert usb.press("pad", code) == [UsbKey(("pad", code), None, 10), command]
            assert usb.hub.teach_at is None


def test_a_keyboard_and_a_buzz_set_need_no_lesson():
    digits = {2: 1, 3: 2, 4: 3, 5: 4, 6: 5, 7: 6, 79: 1, 80: 2, 81: 3, 75: 4, 76: 5, 77: 6}
    assert {**digits, 28: 0, 57: 0, 96: 0} == layouts.KEYBOARD
    blues = {0x2C4: 0, 0x2C9: 0, 0x2CE: 0, 0x2D3: 0}
    assert layouts.buzz_layout([5, 6]) == {0x2C0: 5, 0x2C5: 6, **blues}


@pytest.mark.parametrize(
    ("layout", "words"),
    [({}, "no buttons yet"), ({1: 0}, "the big button"), ({1: 4, 2: 3, 3: 3}, "seats 3, 4")],
)
def test_the_log_says_what_a_device_has(layout, words):
    assert layouts.spoken_for(layout) == words


def test_a_spare_key_asks_for_the_whole_lesson_after_three_seconds(rig):
    (usb := rig()).plug("pad")
    usb.press("pad", 12)
    for now, told in ((12.9, []), (13, [AskForKeys(ALL, anew=True)]), (14, [])):
        usb.hub.tick(now)
        assert usb.told() == told


@pytest.mark.parametrize(
    "then", [Moved(12, False, 11), *(Moved(code, True, 11) for code in (11, 29, 97, 56, 100))]
)
def test_a_release_a_button_or_ctrl_or_alt_asks_for_no_lesson(rig, then):
    (usb := rig()).plug("pad")
    usb.send("pad", Moved(12, True, 10), then)
    assert usb.hub.teach_at is None


@pytest.mark.parametrize(("anew", "layout"), [(False, {"10": 0, "11": 2}), (True, {})])
def test_a_lesson_adds_to_a_layout_or_replaces_it_and_is_kept(rig, caplog, anew, layout):
    usb = rig({**PAD, "away": {1: 6}})
    usb.plug("pad", "unwanted")
    usb.hub.learn(LearnKeys({("pad", 12): 3, ("pad", 13): 4}, anew))
    assert kept() == {"pad": {**layout, "12": 3, "13": 4}, "away": {"1": 6}, "unwanted": {}}
    assert usb.told() == [Attached("usb", (3, 4) if anew else (2, 3, 4), big=not anew)]
    words = "seats 3, 4" if anew else "the big button and seats 2, 3, 4"
    assert caplog.messages[-1] == f"usb: Pad now has {words}"


def test_an_unplug_lets_go_of_buttons_and_is_a_fault_only_after_play(rig, caplog):
    usb = rig()
    assert usb.plug("pad", down=(10, 12))[0] == HeldAtStart(0, "USB pad, key 10")
    assert usb.unplug("pad") == [Edge(0, False, 99, "USB pad, key 10"), Attached("usb", ())]
    assert caplog.messages[-1] == "usb: Pad was unplugged" and usb.faults == [(Part.USB, None)]
    usb.plug("pad")
    usb.press("pad", 11, 12)
    assert usb.unplug("pad")[:2] == [InputsLost, Edge(2, False, 99, "USB pad, key 11")]
    assert usb.faults[-1] == (Part.USB, "Pad was unplugged") and usb.hub.teach_at is None
    usb.readers["pad"].close.assert_called_once_with()


@pytest.mark.parametrize(
    ("number", "why"), [(errno.ENODEV, "was unplugged"), (errno.EIO, "failed: Worn")]
)
def test_a_device_that_cannot_be_read_is_dropped_with_the_reason(rig, number, why):
    (usb := rig()).plug("pad")
    usb.press("pad", 11)
    assert usb.send("pad", OSError(number, "Worn"))[-1] == Attached("usb", ())
    assert usb.faults[-1] == (Part.USB, f"Pad {why}")


@pytest.mark.parametrize("number", [errno.ENOENT, errno.ENODEV, errno.EACCES])
def test_a_device_that_cannot_be_opened_is_named_unless_it_is_gone(rig, number):
    (usb := rig()).plug("locked", refuses=number)
    usb.plug("pad")
    assert set(usb.faults) == (
        {(Part.USB, "Locked cannot be opened: No")} if number == errno.EACCES else set()
    )


@pytest.mark.parametrize(("number", "named"), [(errno.ENODEV, False), (errno.EBUSY, True)])
def test_a_device_that_another_program_holds_is_named(rig, number, named):
    (usb := rig()).plug("pad")
    usb.readers["pad"].grab.side_effect = OSError(number, "No")
    usb.send("pad")
    assert usb.faults[1:] == [(Part.USB, "Pad is held by another program")] * named


def test_a_keyboard_is_not_taken_in_the_middle_of_a_stroke_unless_it_is_played(rig):
    usb = rig()
    usb.plug("keys", kind="keyboard", down=(30,))
    usb.plug("pad", down=(30,))
    assert [usb.readers[name].grab.called for name in ("keys", "pad")] == [False, True]
    usb.press("keys", 2)
    usb.readers["keys"].grab.assert_called_once_with(True)


@pytest.mark.parametrize("there", [(CTRL, ALT, F1), (97, 100, F1 + 5)])
def test_ctrl_alt_leads_every_keyboard_to_the_prompt_and_f1_leads_back(rig, caplog, there):
    (usb := rig()).plug("keys", kind="keyboard")
    for stroke in ((CTRL, F1), (ALT, F1), (CTRL, ALT, F1 + 6), (CTRL, ALT, F1 - 1)):
        usb.press("keys", *stroke)
    assert usb.prompt == []
    assert usb.press("keys", *there)[-1] == InputsLost
    assert caplog.messages[-1] == "usb: the keyboard is left to the prompt"
    assert usb.plug("more", kind="keyboard", down=(2,)) == [Attached("usb", ALL, big=True)]
    assert usb.press("more", 2) == usb.send("keys", Arrow(1)) == []
    usb.unplug("more")
    assert usb.press("keys", CTRL, ALT, F1 + 1) == usb.press("keys", CTRL, ALT, F1) == []
    assert caplog.messages[-1] == "usb: the keyboard is back in the game"
    usb.hub.close()
    assert usb.prompt == [True, False]
    assert usb.readers["keys"].grab.call_args == call(True)


def test_closing_lets_go_of_everything(rig, tmp_path):
    (usb := rig()).plug("keys", kind="keyboard")
    usb.press("keys", 2)
    usb.press("keys", CTRL, ALT, F1)
    usb.hub.close()
    assert usb.told() == [Edge(1, False, 99, "USB keys, key 2")] and usb.prompt == [True, False]
    found = b'{\n "pad": {\n  "10": 0,\n  "11": 2\n }\n}'
    file = call(tmp_path / "usb-buttons.json", found, usb.report)
    assert hub.KeptFile.mock_calls == [file, call().close()]
    assert hub.BuzzLamps.mock_calls == [call(usb.report), call().close()]


def test_a_spoilt_file_of_layouts_is_named_and_not_written_back(rig):
    why = "7 where Annotated belongs; the buttons must be taught again"
    assert rig({"pad": {1: 7}}).faults == [("usb-buttons.json", why)]
    assert hub.KeptFile.call_args.args[1] == b""


def test_a_buzz_set_is_greeted_once_and_keeps_its_seats_for_the_evening(rig):
    usb = rig({})
    assert usb.plug("one", kind="buzz") == [
        Notice(say("usb.buzz"), is_fault=False),
        Attached("usb", (1, 2, 3, 4), big=True),
    ]
    usb.plug("two", kind="buzz")
    usb.unplug("one"), usb.unplug("two")
    assert usb.plug("two", kind="buzz") == [Attached("usb", (5, 6), big=True)]
    assert (kept()["one"]["704"], kept()["two"]["704"]) == (1, 5)


def test_known_devices_take_their_seats_before_a_new_one_in_any_order(rig):
    usb = rig({"old": layouts.buzz_layout([3, 4, 5, 6])})
    usb.plug("new", "old", kind="buzz")
    assert [layouts.seats_in(each.layout) for each in usb.hub.devices] == [[3, 4, 5, 6], [1, 2]]


def test_a_buzz_set_gives_up_seats_that_are_taken_but_not_to_a_keyboard(rig):
    usb = rig({**PAD, "set": layouts.buzz_layout([1, 2, 3, 4])})
    usb.plug("keys", kind="keyboard"), usb.plug("pad"), usb.plug("set", kind="buzz")
    assert layouts.seats_in(usb.hub.devices[-1].layout) == [1, 3, 4, 5]


def test_only_the_lamps_of_handsets_with_a_seat_are_announced_and_lit(rig, tmp_path):
    lamps = [tmp_path / f"set/device/leds/a::buzz{n}/brightness" for n in (1, 2, 3)]
    for lamp in lamps:
        lamp.parent.mkdir(parents=True)
        lamp.touch()
    usb = rig({}, wired=(1, 2, 3, 4))
    usb.hub.light({6})
    assert usb.plug("set", kind="buzz")[-1] == Attached("usb", (5, 6), big=True, lamps=(5, 6))
    usb.hub.light({6})
    hub.BuzzLamps().give.assert_called_once_with(dict(zip(lamps, (0, 1, 0), strict=True)))
