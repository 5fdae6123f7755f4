"""Reads config.yaml into frozen, checked settings."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from device.config.decoding import LARGEST, as_yaml
from device.config.diagnosis import diagnose
from device.config.document import LayoutError
from device.config.doubts import DEFAULT_FILE, misnamed
from device.config.errors import ConfigError, say
from device.config.keys import KEYS, PATHS
from device.config.sections import read_keys
from device.config.wifi import MASK, without_password
from device.games import GAMES
from device.model.settings import Settings
from device.model.text import Argument, Text

__all__ = ["ConfigError", "as_document", "chosen_file", "load", "read_settings"]


def chosen_file(named: Path | None) -> Path | None:
    """The file that was named, else ./config.yaml if there is one."""
    return named or (DEFAULT_FILE if DEFAULT_FILE.exists() else None)


def load(file: Path | None, *, stored: bool = False) -> tuple[Settings, bytes]:
    """Read a file's settings, and its bytes. With no file, return the defaults."""
    if file is None:
        return Settings(), b""
    try:
        with file.open("rb") as stream:
            raw = stream.read(LARGEST + 1)
        return read_settings(raw, stored=stored), raw
    except OSError as error:
        raise ConfigError(None, _unreadable(file, error), str(file)) from None
    except ConfigError as error:
        raise ConfigError(error.line, error.cause, str(file)) from None


def _unreadable(file: Path, error: OSError) -> Text:
    match error:
        case FileNotFoundError() if hint := misnamed(file):
            return say("cause.both", one=say("cause.absent"), other=hint)
        case FileNotFoundError():
            return say("cause.absent")
        case PermissionError():
            return say("cause.forbidden")
        case IsADirectoryError():
            return say("cause.folder")
    return say("cause.unreadable", reason=error.strerror or "")


def read_settings(raw: bytes, *, stored: bool = False) -> Settings:
    """Parse and check the bytes of a settings file. Raises ConfigError.

    A `stored` copy is not refused for being ambiguous: a box has already run on it.
    """
    text = as_yaml(raw)
    try:
        settings, lines = read_keys(text, stored=stored)
    except LayoutError as error:
        raise without_password(diagnose(error, text, read_keys), text) from None
    except ConfigError as error:
        raise without_password(error, text) from None
    if settings.hotspot:  # phones are the hotspot's only use
        settings = settings._replace(phones=True)
    if "seat_lamp_pins" not in lines:
        settings = settings._replace(seat_lamp_pins=settings.seat_lamp_pins[: len(settings.seats)])
    _check_seats(settings, lines)
    _check_pins(settings, lines)
    return settings


def as_document(settings: Settings) -> dict[str, Any]:
    """The settings, shaped like the file, with the passwords and the host's code masked."""
    document: dict[str, Any] = {}
    for path, key in KEYS.items():
        *sections, name = path.split(".")
        place = document
        for section in sections:
            place = place.setdefault(section, {})
        value = key.value_in(settings)
        place[name] = MASK if key.secret and value else value
    return document


def _check_seats(settings: Settings, lines: Mapping[str, int]) -> None:
    seats, lamps = len(settings.seats), len(settings.seat_lamp_pins)
    if lamps not in (0, seats):
        raise _conflict("seat_lamp_pins", lines, say("cause.lamp-count", lamps=lamps, seats=seats))
    seats = len(settings.expected_seats)
    for field in ("start_players", "head_start_seat"):
        if (value := getattr(settings, field) or 0) > seats:
            raise _conflict(field, lines, say("cause.beyond-seats", value=value, seats=seats))
    if settings.start_game and settings.most_people < GAMES[settings.start_game].fewest_people:
        raise _conflict("start_game", lines, say("cause.few-seats", game=settings.start_game))


def _check_pins(settings: Settings, lines: Mapping[str, int]) -> None:
    uses = [
        ("tap_pin", settings.tap_pin),
        ("tap_lamp_pin", settings.tap_lamp_pin),
        ("buzzer_pin", settings.wired_buzzer_pin),
        *(("seat_pins", pin) for pin in settings.seat_pins),
        *(("seat_lamp_pins", pin) for pin in settings.seat_lamp_pins),
    ]
    users: dict[int, str] = {}
    for field, pin in sorted(uses, key=lambda use: lines.get(use[0], 0)):
        if pin in users:
            path = PATHS[users[pin]]
            other: Argument = path if users[pin] in lines else say("cause.by-default", path=path)
            raise _conflict(field, lines, say("cause.pin-twice", pin=pin, other=other))
        if pin is not None:
            users[pin] = field


def _conflict(field: str, lines: Mapping[str, int], cause: Text) -> ConfigError:
    return ConfigError(lines[field], say("cause.at", path=PATHS[field], cause=cause))
