"""Bring a backup's settings back, under whatever the owner has changed on this card."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from device.backup.archive import Backup
from device.backup.boot_partition import is_untouched, write_file
from device.config import ConfigError, load, read_settings
from device.config.decoding import as_yaml
from device.config.editing import with_keys_of
from device.config.keys import KEYS
from device.config.sections import read_keys
from device.saves.codec import DecodeError, decode, encode, parse
from device.system.files import PRIVATE

NAME = "restored-settings.json"
WITH_THE_NETWORK = {"wifi.password", "wifi.hotspot"}
"""An old password or hotspot would keep the box off a network that the owner has just named."""


class Origin(NamedTuple):
    """Where a settings file's values came from, so that a later backup can replace an earlier's."""

    age: tuple[int, ...] = ()
    """How much that backup's box had played, and then its serial."""
    text: str = ""
    """That backup's settings."""
    owners: tuple[str, ...] = ()
    """The keys that the owner had changed."""


class Plan(NamedTuple):
    """What a restore does about the settings."""

    content: bytes | None = None
    """The new settings file, unless it stays as it is."""
    origin: Origin | None = None


def plan_settings(backup: Backup, config: Path | None, before: Origin) -> Plan:
    """Work out the new settings. Raises `ConfigError` if the two files cannot be joined."""
    if not config or not backup.settings:
        return Plan()
    try:
        read_settings(backup.settings, stored=True)
    except ConfigError:  # they were never in force on any box that we know
        return Plan()
    (played,) = backup.saves.execute("SELECT count(*) + total(rounds) FROM games").fetchone()
    origin = Origin((int(played), backup.serial), as_yaml(backup.settings))
    if origin[:2] < before[:2]:
        return Plan()
    ours = as_yaml(load(config, stored=True)[1])
    owners = {*before.owners, *_differences(ours, before.text)}
    if "wifi.network" in owners:
        owners |= WITH_THE_NETWORK
    origin = origin._replace(owners=tuple(sorted(owners)))
    if not (due := _differences(ours, origin.text) - owners):
        return Plan(None, origin)
    if is_untouched(config):
        with suppress(ConfigError):  # an earlier release may have let an ambiguous line pass
            read_settings(backup.settings)
            return Plan(backup.settings, origin)
    content = with_keys_of(ours, origin.text, sorted(due)).encode()
    read_settings(content)
    return Plan(content, origin)


def read_origin(folder: Path) -> Origin:
    with suppress(OSError, DecodeError):  # without it, every setting is taken for the owner's
        return decode(Origin, parse((folder / NAME).read_text(errors="replace")))
    return Origin()


def write_origin(folder: Path, origin: Origin) -> None:
    write_file(folder / NAME, encode(origin).encode(), PRIVATE)


def _differences(text: str, other: str) -> set[str]:
    one, two = (read_keys(each, stored=True)[0] for each in (text, other))
    return {path for path, key in KEYS.items() if key.value_in(one) != key.value_in(two)}
