"""Typed values to JSON and back. Whatever is read is checked against its annotations, once."""

import json
from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import cache, partial
from operator import call
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NoReturn, TypeVar, Union, cast, get_args, get_origin

T = TypeVar("T")
Decoder = Callable[[object], object]


class DecodeError(ValueError):
    """A stored value that tapboom would never have written."""

    def __init__(self, stored: object, wanted: object) -> None:
        super().__init__(f"{stored!r:.40} where {getattr(wanted, '__name__', wanted)} belongs")


def encode(value: object) -> str:
    return json.dumps(_plain(value), separators=(",", ":"))


def parse(text: object) -> object:
    if not isinstance(text, str):
        raise DecodeError(text, "JSON")
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise DecodeError(text, "JSON") from None


def decode(kind: type[T], stored: object) -> T:
    """Build a `kind` from parsed JSON. It is a named tuple, or an annotation that one may hold."""
    return cast(T, _decoder(kind)(stored))  # type: ignore[arg-type]


def _plain(value: object) -> object:
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    return [*map(_plain, value)] if isinstance(value, tuple) else value


@cache
def _decoder(kind: Any) -> Decoder:
    """Take an annotation apart once, as that costs far more than checking a value against it."""
    kind = getattr(kind, "__supertype__", kind)  # a NewType is stored as what it wraps
    origin, parts = get_origin(kind), get_args(kind)
    refuse = partial(_refuse, kind)
    if kind is Any:
        return lambda stored: stored
    if kind in (int, str, bool):
        return lambda stored: stored if type(stored) is kind else refuse(stored)
    if kind is float:
        return _float
    if origin is Literal:
        return lambda stored: stored if stored in parts else refuse(stored)
    if origin is Annotated:
        inner = _decoder(parts[0])
        return lambda stored: stored if inner(stored) in parts[1] else refuse(stored)
    if origin in (Union, UnionType) and parts[1:] == (NoneType,):
        inner = _decoder(parts[0])
        return lambda stored: None if stored is None else inner(stored)
    if origin is tuple:
        item = _decoder(parts[0])
        return lambda stored: (*map(item, stored),) if isinstance(stored, list) else refuse(stored)
    if origin is Mapping:
        return partial(_mapping, kind, _key_decoder(parts[0]), _decoder(parts[1]))
    if origin is None and issubclass(kind, StrEnum):
        words = list(kind)
        return lambda stored: kind(stored) if stored in words else refuse(stored)
    if hasattr(kind, "_fields"):
        fields = {name: _decoder(kind.__annotations__[name]) for name in kind._fields}
        return partial(_named_tuple, kind, fields)
    return refuse


def _refuse(kind: object, stored: object) -> NoReturn:
    raise DecodeError(stored, kind)


def _float(stored: object) -> float:
    if isinstance(stored, int | float) and abs(stored) < 1e12:
        return float(stored)
    raise DecodeError(stored, float)


def _key_decoder(kind: Any) -> Decoder:
    """JSON turns a mapping's keys into text."""
    key = _decoder(kind)
    return key if kind is str else lambda text: key(parse(text))


def _mapping(kind: Any, key: Decoder, item: Decoder, stored: object) -> object:
    if isinstance(stored, dict):
        return {key(name): item(value) for name, value in stored.items()}
    raise DecodeError(stored, kind)


def _named_tuple(kind: Any, fields: Mapping[str, Decoder], stored: object) -> object:
    if isinstance(stored, list) and len(stored) >= len(fields) - len(kind._field_defaults):
        return kind(*map(call, fields.values(), stored))
    if isinstance(stored, dict) and fields.keys() <= {*stored, *kind._field_defaults}:
        return kind(**{name: fields[name](stored[name]) for name in fields if name in stored})
    raise DecodeError(stored, kind)
