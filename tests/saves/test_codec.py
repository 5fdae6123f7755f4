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
