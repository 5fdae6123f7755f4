"""Falls back on the last good settings, as a box with no keyboard must outlive a typo."""

from pathlib import Path
from typing import NamedTuple

from device.config import ConfigError, load
from device.config.decoding import as_yaml
from device.config.errors import say
from device.model.settings import Settings

NAME = "last-good.yaml"


class Loaded(NamedTuple):
    """The settings to run on, and where they came from."""

    settings: Settings
    raw: bytes
    error: ConfigError | None = None
    """Why these are the last good settings, and not the file's."""
    file: Path | None = None
    """The settings file that was asked for."""


def load_or_last_good(file: Path | None, state_dir: Path) -> Loaded:
    try:
        settings, raw = load(file)
    except ConfigError as error:
        if not (last_good := _last_good(state_dir)):
            raise
        return Loaded(*last_good, error, file)
    # A power cut can empty a file, and the default pins may then be anything's.
    last_good = _last_good(state_dir) if file and not as_yaml(raw).strip() else None
    if last_good and last_good[0] != settings:
        return Loaded(*last_good, ConfigError(None, say("cause.emptied"), str(file)), file)
    return Loaded(settings, raw, None, file)


def load_last_used(file: Path | None, state_dir: Path) -> Settings:
    """The settings that the box last ran on. The file may have been edited since."""
    return (_last_good(state_dir) or load(file))[0]


def _last_good(state_dir: Path) -> tuple[Settings, bytes] | None:
    try:
        return load(state_dir / NAME, stored=True)
    except ConfigError:
        return None
