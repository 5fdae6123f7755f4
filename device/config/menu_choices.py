"""A setting changed in the menu wins until its key changes in the file."""

from collections.abc import Iterable
from typing import NamedTuple

from device.config.document import Node
from device.config.errors import ConfigError
from device.config.keys import KEYS, PATHS
from device.model.settings import AUTO, Settings


class MenuChoice(NamedTuple):
    """A setting that was changed in the menu, and what the file said at that time.

    It is all text, as the file would hold it, so that a later version reads it the same way.
    """

    key: str
    value: str
    file_value: str


def menu_choice(field: str, value: object, from_file: Settings) -> MenuChoice:
    return MenuChoice(PATHS[field], str(value), str(KEYS[PATHS[field]].value_in(from_file)))


def with_choices(from_file: Settings, choices: Iterable[MenuChoice]) -> tuple[Settings, list[str]]:
    """The settings in force, and the keys of the choices that no longer hold."""
    settings, outdated = from_file, []
    for choice in choices:
        key = KEYS.get(choice.key)
        try:
            if key and _still_holds(choice, str(key.value_in(from_file))):
                settings = settings.changed(key.field, key.read(Node(0, choice.value)))
            else:
                outdated.append(choice.key)
        except ConfigError:  # such as a language that has since been removed
            outdated.append(choice.key)
    return settings, outdated


def _still_holds(choice: MenuChoice, in_file: str) -> bool:
    # A file with no `language` used to mean `en`, and now means `auto`, though nobody edited it.
    new_default = (choice.key, choice.file_value, in_file) == ("language", "en", AUTO)
    return in_file == choice.file_value or new_default
