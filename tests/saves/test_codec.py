from collections.abc import Mapping
from typing import Annotated, Any, Literal, NamedTuple, NewType

import pytest

from device.saves.codec import DecodeError, decode, encode, parse
from rules.match import LinedUp
from rules.numwin.moves import Do, Move
from rules.numwin.screen import Moved
from rules.tapboom.calculations import Use
from rules.tapboom.dealing import Deal
from rules.tapboom.events import Boom, Lit, Plan, Used


@pytest.mark.parametrize(
    "value",
    [
        Lit(),
        Boom(None, {6: 0}),
        Boom(4.25, {}),
        Used(1, 8, "double"),
        Moved(2, Move(Do.SWIPE, 1, 4, 2)),
        LinedUp((1, 2), {6: "hard"}, {2: -15}),
        Plan(30, (Deal((1, 2, 3, 8), 9, None),)),
    ],
    ids=repr,
)
def test_a_value_comes_back_with_its_types(value):
    assert repr(decode(type(value), parse(encode(value)))) == repr(value)


def test_every_word_that_a_release_has_stored_is_still_read():
    moves = "draw take discard add swap swipe flip quantum flash decline grab point go-on call"
    for kind, words in ((Do, moves), (Use, "unused add subtract double")):
        assert [decode(kind, word) for word in words.split()] == words.split()


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        (Moved, '{"seat": 7, "move": ["draw"]}'),
        (Moved, '{"seat": true, "move": ["draw"]}'),
        (Moved, '{"seat": 1, "move": ["cheat"]}'),
        (Moved, '{"seat": 1, "move": ["swap", "1"]}'),
        (Moved, '{"seat": 1}'),
        (Moved, "null"),
        (Moved, "{"),
        (Boom, '{"slap": NaN, "rivals": {}}'),
        (Boom, '{"slap": null, "rivals": {"x": 1}}'),
        (Boom, '{"slap": null, "rivals": {"6": 7}}'),
        (Used, '{"seat": 1, "card": 8, "use": ["add"]}'),
        (Plan, "[" * 100_000),
    ],
    ids=lambda value: str(getattr(value, "__name__", value))[:40],
)
def test_anything_else_is_refused(kind, text):
    with pytest.raises(DecodeError):
        decode(kind, parse(text))


class Pawn(NamedTuple):
    seat: Annotated[int, range(1, 7)]
    colour: Literal["red", "blue"] = "red"


@pytest.mark.parametrize(
    ("kind", "stored", "value"),
    [
        (Pawn, [6], Pawn(6, "red")),
        (Pawn, [1, "blue", "more"], Pawn(1, "blue")),
        (Pawn, {"seat": 2, "more": 0}, Pawn(2, "red")),
        (Pawn, {"colour": "blue", "seat": 2}, Pawn(2, "blue")),
        (Mapping[str, bool], {"1": True}, {"1": True}),
        (Mapping[int, Any], {"1": [None]}, {1: [None]}),
        (NewType("Id", int), 3, 3),
        (float, 3, 3.0),
        (float, -999_999_999_999.5, -999_999_999_999.5),
    ],
)
def test_missing_fields_take_their_defaults_and_extra_ones_are_ignored(kind, stored, value):
    assert repr(decode(kind, stored)) == repr(value)


@pytest.mark.parametrize(
    ("kind", "stored", "message"),
    [
        (Pawn, [], "[] where Pawn belongs"),
        (Pawn, {"colour": "red"}, "{'colour': 'red'} where Pawn belongs"),
        (Pawn, [7], "7 where Annotated belongs"),
        (Pawn, [1.0], "1.0 where int belongs"),
        (Pawn, [1, "green"], "'green' where Literal belongs"),
        (Do, "cheat", "'cheat' where Do belongs"),
        (float, -1e12, "-1000000000000.0 where float belongs"),
        (float, "1", "'1' where float belongs"),
        (tuple[str, ...], "ab", "'ab' where tuple belongs"),
        (Mapping[str, int], [], "[] where Mapping belongs"),
        (int, "x" * 50, f"'{'x' * 39} where int belongs"),
    ],
)
def test_a_refusal_names_the_value_and_what_belongs_there(kind, stored, message):
    with pytest.raises(DecodeError) as refusal:
        decode(kind, stored)
    assert str(refusal.value) == message


@pytest.mark.parametrize("text", [None, b"1", "{"])
def test_only_json_text_is_parsed(text):
    with pytest.raises(DecodeError) as refusal:
        parse(text)
    assert str(refusal.value) == f"{text!r} where JSON belongs"


def test_a_value_is_stored_with_its_names_and_no_spaces():
    assert encode({1: (Pawn(2),)}) == '{"1":[{"seat":2,"colour":"red"}]}'
