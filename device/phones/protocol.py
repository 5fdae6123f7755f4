"""What a phone may say, and the lines between the gateway and the box.

A phone sends one JSON object a message, named by its `t`. Each line on the Unix socket is a
number, a space and such an object. The number is a phone's connection, or `GATEWAY`.
"""

from typing import Any, cast

import orjson

Message = dict[str, Any]
Forms = dict[str, dict[str, type]]
"""For each kind of message, the type of each of its fields."""

GATEWAY = 0
LONGEST_MESSAGE, LONGEST_LINE = 1024, 1 << 17
LARGEST_NUMBER = 1e15

_REQUESTS: Forms = {
    "hello": {"token": str, "code": str},
    "sit": {"name": str},
    "move": {"seat": int},
    "table": {},
    "stand": {},
    "choose": {"id": str, "revision": int},
    "press": {"big": bool, "at": float},
    "host": {"code": str},
    "pause": {},
    "rules": {},
    "name": {"seat": int, "name": str},
    "rename": {"person": str, "name": str},
    "forget": {"person": str},
    "remove": {"phone": int},
    "new-code": {},
}
FROM_PHONE: Forms = {**_REQUESTS, "pong": {"ping": float, "at": float}}
FROM_GATEWAY: Forms = {
    **_REQUESTS,
    "came": {"address": str},
    "went": {},
    "alive": {},
    "invite": {"address": str, "code": str, "modules": str},
}


class Malformed(Exception):
    """A message or a line breaks the protocol."""


def read(text: str | bytes, forms: Forms) -> Message:
    """Decode a message, which must have exactly the fields of one of the forms."""
    try:
        message = orjson.loads(text)  # it refuses NaN, and half of a surrogate pair
    except orjson.JSONDecodeError:
        raise Malformed("it is not JSON") from None
    kind = message.get("t") if isinstance(message, dict) else None
    if not isinstance(kind, str) or kind not in forms:
        raise Malformed("it is of no known kind")
    form = forms[kind]
    if len(message) != len(form) + 1 or not all(_is(message.get(f), t) for f, t in form.items()):
        raise Malformed(f"{kind} takes {', '.join(form) or 'nothing'}")
    return cast(Message, message)


def _is(value: Any, kind: type) -> bool:
    if type(value) is not kind and (type(value), kind) != (int, float):
        return False
    return kind is str or bool(abs(value) < LARGEST_NUMBER)


def written(message: Message) -> str:
    return orjson.dumps(message).decode()


def line(number: int, text: str) -> bytes:
    return f"{number} {text}\n".encode()


class Lines:
    """Cuts a stream into its lines."""

    def __init__(self) -> None:
        self._rest = b""

    def feed(self, data: bytes) -> list[bytes]:
        *lines, self._rest = (self._rest + data).split(b"\n")
        if len(self._rest) > LONGEST_LINE:
            raise Malformed("a line has no end")
        return lines


def parts(line: bytes) -> tuple[int, bytes]:
    """Split a line into its number and its message."""
    number, _, text = line.partition(b" ")
    if not (number.isdigit() and len(number) < 16):
        raise Malformed("a line has no number")
    return int(number), text
