"""Typed values to JSON and back. Whatever is read is checked against its annotations, once."""

import json
from collections.abc import Mapping
from enum import StrEnum
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, cast, get_args, get_origin

T = TypeVar("T")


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
    return cast(T, _decode(kind, stored))


def _plain(value: object) -> object:
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    return [*map(_plain, value)] if isinstance(value, tuple) else value


def _decode(kind: Any, stored: object) -> object:
    kind = getattr(kind, "__supertype__", kind)  # a NewType is stored as what it wraps
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated and _decode(parts[0], stored) in parts[1]:
        return stored
    if origin is Literal and stored in parts:
        return stored
    if origin in (Union, UnionType) and parts[1:] == (NoneType,):
        return None if stored is None else _decode(parts[0], stored)
    if origin is tuple and isinstance(stored, list):
        return tuple(_decode(parts[0], item) for item in stored)
    if origin is Mapping and isinstance(stored, dict):
        return {_key(parts[0], key): _decode(parts[1], item) for key, item in stored.items()}
    if origin is None:
        return _simple(kind, stored)
    raise DecodeError(stored, kind)


def _key(kind: Any, key: str) -> object:
    """Decode a mapping's key, which JSON has turned into text."""
    return _decode(kind, key if kind is str else parse(key))


def _simple(kind: Any, stored: object) -> object:
    if kind is float and isinstance(stored, int | float) and abs(stored) < 1e12:
        return float(stored)
    if kind is Any or (kind in (int, str, bool) and type(stored) is kind):
        return stored
    if issubclass(kind, StrEnum) and stored in list(kind):
        return kind(str(stored))
    if hasattr(kind, "_fields") and isinstance(stored, dict | list):
        given = (
            stored if isinstance(stored, dict) else dict(zip(kind._fields, stored, strict=False))
        )
        if all(name in given or name in kind._field_defaults for name in kind._fields):
            fields = [name for name in kind._fields if name in given]
            return kind(**{f: _decode(kind.__annotations__[f], given[f]) for f in fields})
    raise DecodeError(stored, kind)
