"""Turn a node's text into the value it looks like, or say why not."""

import re
import unicodedata
from collections.abc import Callable, Collection

from device.config.document import Node
from device.config.errors import ConfigError, quoted, say
from device.model.people import LONGEST_NAME, has_controls
from rules.sheet import SEATS

Reader = Callable[[Node], object]
HEADER_PINS = range(28)
I2C_PINS = range(4)
"""0 and 1 identify a HAT, and 2 and 3 carry the OLED."""
YES = ("yes", "on", "true", "oui", "vrai")
NO = ("no", "off", "false", "non", "faux", "none", "aucun", "aucune")
NOTHING = (*NO, "null", "~")
SMART_QUOTES = "“”‘’«» \u200b\ufeff"  # noqa: RUF001
COMMAS = ",;\uff0c\uff1b\u3001\u060c"
SEPARATOR = f"[{COMMAS}](?![-()])"
"""The commas and semicolons of several keyboards, but not the eyes of a wink."""


def text(node: Node) -> str:
    if not isinstance(node.value, str):
        raise ConfigError(node.line, say("cause.one-value"))
    return node.value


def shown(node: Node) -> str:
    return quoted(text(node))


def word(node: Node) -> str:
    """The node's text as a keyword: in lower case, with no curled quotes and no comment.

    `#1` is part of a name, but a comment after anything else.
    """
    return unicodedata.normalize("NFKC", text(node)).partition(" #")[0].strip(SMART_QUOTES).lower()


def one_of(options: Collection[str]) -> Callable[[Node], str]:
    def read(node: Node) -> str:
        value = word(node).replace("_", "-")
        if value in NOTHING and "none" in options:
            return "none"
        if value not in options:
            cause = say("cause.not-one-of", value=shown(node), choices=", ".join(options))
            raise ConfigError(node.line, cause)
        return value

    return read


def number(low: int, high: int) -> Reader:
    def read(node: Node) -> int:
        digits = re.fullmatch(r"([+-]?[0-9]{1,12})([.,]0{1,2})?", word(node))
        if not digits:
            cause = say("cause.not-a-number", value=shown(node), low=low, high=high)
            raise ConfigError(node.line, cause)
        if not low <= (value := int(digits[1])) <= high:
            raise ConfigError(node.line, say("cause.out-of-range", value=value, low=low, high=high))
        return value

    return read


def percent(most: int) -> Reader:
    return lambda node: number(0, most)(Node(node.line, word(node).removesuffix("%")))


def optional(reader: Reader) -> Reader:
    return lambda node: None if word(node) in NOTHING else reader(node)


def switch(node: Node) -> bool:
    if word(node) in (*YES, "1"):
        return True
    if word(node) in (*NO, "0"):
        return False
    raise ConfigError(node.line, say("cause.not-a-switch", value=shown(node)))


def pin(node: Node) -> int:
    digits = re.fullmatch(r"(?:gpio|bcm)?[ _]?(-?[0-9]{1,12})(\.0)?", word(node))
    if not digits:
        raise ConfigError(node.line, say("cause.not-a-pin", value=shown(node)))
    value = int(digits[1])
    if value not in HEADER_PINS:
        raise ConfigError(node.line, say("cause.no-such-pin", pin=value))
    if value in I2C_PINS:
        raise ConfigError(node.line, say("cause.i2c-pin", pin=value))
    return value


def pins(node: Node) -> tuple[int, ...]:
    found = tuple(pin(item) for item in _items(node, "[4, 5]"))
    if len(found) > len(SEATS):
        raise ConfigError(node.line, say("cause.pin-count", n=len(found)))
    return found


def address(node: Node) -> int:
    known = {"0x3c": 0x3C, "3c": 0x3C, "60": 0x3C, "0x3d": 0x3D, "3d": 0x3D, "61": 0x3D}
    if word(node) not in known:
        raise ConfigError(node.line, say("cause.address", value=shown(node)))
    return known[word(node)]


def rotation(node: Node) -> int:
    return int(one_of(("0", "180"))(node))


def size(node: Node) -> str:
    if word(node) == "auto":
        return "auto"
    sides = re.fullmatch(r"([0-9]{3,4}) ?[x×] ?([0-9]{3,4})", word(node))
    if not sides or not (320 <= int(sides[1]) <= 3840 and 240 <= int(sides[2]) <= 2160):
        raise ConfigError(node.line, say("cause.size", value=shown(node)))
    return f"{int(sides[1])}x{int(sides[2])}"


def host_code(node: Node) -> str:
    if not re.fullmatch(r"[a-z0-9-]{6,32}", word(node)):
        raise ConfigError(node.line, say("cause.host-code"))
    return word(node)


def sound_device(node: Node) -> str:
    if word(node) in NOTHING:
        return "none"
    return "auto" if word(node) in ("auto", *YES) else _one_line(node)


def names(node: Node) -> tuple[str, ...]:
    items = name_nodes(node)
    while isinstance(node.value, dict) and items and not text(items[-1]).strip():
        items.pop()
    if len(items) > len(SEATS):
        raise ConfigError(node.line, say("cause.name-count", n=len(items)))
    for item in items:
        if len(_one_line(item).strip()) > LONGEST_NAME:
            raise ConfigError(item.line, say("cause.long-name", value=shown(item), n=LONGEST_NAME))
    return tuple(name if name.strip() else "" for name in map(_one_line, items))


def name_nodes(node: Node) -> list[Node]:
    """Each seat's name, from a list that starts at seat 1 or from a section by seat number."""
    if isinstance(node.value, dict) and not any(
        name.value == "" and not key.isdigit() for key, name in node.value.items()
    ):
        seat = number(1, len(SEATS))
        by_seat = {seat(Node(name.line, key)): name for key, name in node.value.items()}
        if len(by_seat) < len(node.value):
            raise ConfigError(node.line, say("cause.repeated-seat"))
        return [by_seat.get(seat, Node(node.line, "")) for seat in SEATS]
    return _items(node, "[Red, Blue]")


def _one_line(node: Node) -> str:
    value = unicodedata.normalize("NFC", text(node))
    if has_controls(value):
        raise ConfigError(node.line, say("cause.control", value=quoted(value)))
    return value


def _items(node: Node, example: str) -> list[Node]:
    if isinstance(node.value, list):
        return [
            part for item in node.value for part in ([item] if item.in_quotes else _split(item))
        ]
    if isinstance(node.value, str) and word(node) in NOTHING:
        return []
    # A bare `seats: 4` could be pin 4 or four seats, and pins are never guessed.
    if isinstance(node.value, str) and re.search(SEPARATOR, node.value):
        stray = node.value.startswith("(") or node.value.endswith(("]", "}"))
        if not stray and not re.search(f"{SEPARATOR} *[\"'“„«\u2018]", node.value):
            return _split(node)
    raise ConfigError(node.line, say("cause.list", example=example))


def _split(item: Node) -> list[Node]:
    parts = re.split(SEPARATOR, text(item).rstrip(COMMAS))
    return [item._replace(value=part.strip()) for part in parts]
