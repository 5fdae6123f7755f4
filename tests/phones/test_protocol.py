"""The form of a phone's messages, and of the lines that carry them."""

import json

import pytest

from device.phones import protocol
from device.phones.protocol import FROM_GATEWAY, FROM_PHONE, Lines, Malformed

REQUESTS = [
    {"t": "hello", "token": "", "code": "BCDF"},
    {"t": "sit", "name": "Zoé X 🎲"},
    {"t": "move", "seat": 2},
    {"t": "choose", "id": "ok", "revision": 999_999_999_999_999},
    {"t": "press", "big": True, "at": 1.5},
    {"t": "press", "big": False, "at": 2},
    {"t": "host", "code": ""},
    {"t": "name", "seat": 1, "name": "Ada"},
    {"t": "rename", "person": "Ada", "name": "Eve"},
    {"t": "forget", "person": "Ada"},
    {"t": "remove", "phone": 1},
    *({"t": kind} for kind in ("table", "stand", "pause", "rules", "new-code")),
]


def refusal(call, *arguments):
    with pytest.raises(Malformed) as refused:
        call(*arguments)
    return str(refused.value)


def test_the_gateway_passes_on_every_request_of_a_phone():
    for forms in (FROM_PHONE, FROM_GATEWAY):
        assert [protocol.read(json.dumps(each), forms) for each in REQUESTS] == REQUESTS


@pytest.mark.parametrize(
    ("message", "own", "other"),
    [
        ({"t": "pong", "ping": 1.5, "at": 2.5}, FROM_PHONE, FROM_GATEWAY),
        ({"t": "came", "address": "a"}, FROM_GATEWAY, FROM_PHONE),
        ({"t": "went"}, FROM_GATEWAY, FROM_PHONE),
        ({"t": "alive"}, FROM_GATEWAY, FROM_PHONE),
        ({"t": "invite", "address": "a", "code": "b", "modules": "c"}, FROM_GATEWAY, FROM_PHONE),
    ],
)
def test_a_phone_and_the_gateway_cannot_speak_for_each_other(message, own, other):
    assert protocol.read(json.dumps(message), own) == message
    assert refusal(protocol.read, json.dumps(message), other) == "it is of no known kind"


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("{", "it is not JSON"),
        ("[]", "it is of no known kind"),
        ('{"t": []}', "it is of no known kind"),
        ('{"t": "stand", "now": 1}', "stand takes nothing"),
        ('{"t": "hello", "token": ""}', "hello takes token, code"),
        ('{"t": "move", "seat": true}', "move takes seat"),
        ('{"t": "move", "seat": 1.0}', "move takes seat"),
        ('{"t": "move", "seat": -1000000000000000}', "move takes seat"),
        ('{"t": "press", "big": true, "at": NaN}', "it is not JSON"),
        ('{"t": "sit", "name": "a\\ud800"}', "it is not JSON"),
        ('{"t": "move", "seat": 100000000000000000000}', "move takes seat"),
    ],
)
def test_a_malformed_message_is_refused_with_the_reason(text, why):
    assert refusal(protocol.read, text, FROM_PHONE) == why


def test_a_line_is_a_number_and_compact_json_in_utf_8():
    line = protocol.line(12, protocol.written({"t": "sit", "name": "Zoé B"}))
    assert line == '12 {"t":"sit","name":"Zoé B"}\n'.encode()
    assert protocol.parts(line) == (12, line[3:])


def test_a_lines_number_has_1_to_15_digits():
    assert protocol.parts(b"9" * 15 + b" {}") == (10**15 - 1, b"{}")
    for number in (b"", b"-1", b"9" * 16):
        assert refusal(protocol.parts, number + b" {}") == "a line has no number"


def test_lines_are_put_together_from_any_pieces_up_to_128_kib():
    lines = Lines()
    assert [*map(lines.feed, (b"a", b" b\nc\nd", b"\n"))] == [[], [b"a b", b"c"], [b"d"]]
    assert lines.feed(b"x" * 131072) == []
    assert refusal(lines.feed, b"x") == "a line has no end"
