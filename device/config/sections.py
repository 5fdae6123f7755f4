"""Walks the file's sections, and reads each key."""

from collections.abc import Iterator, Mapping

from device.config.ambiguity import check_unambiguous
from device.config.diagnosis import keys_in, suggestion
from device.config.document import LayoutError, Node, parse
from device.config.errors import ConfigError, quoted, say
from device.config.keys import KEYS, RETIRED, SECTIONS
from device.config.values import NO, word
from device.model.settings import Settings

SWITCHED_OFF: Mapping[str, Mapping[str, str]] = {
    "sound": {"sound.mute": "yes"},
    "oled": {"display": "hdmi"},
    "tv": {"display": "oled"},
    "idle": {"idle.dim": "86400", "idle.blank": "86400"},
    "pins": dict.fromkeys(("pins.tap", "pins.tap_lamp", "pins.buzzer", "pins.seats"), "none"),
    "wifi": {},
    "head_start": {},
    "start": {},
}
"""What `sound: none` and its like stand for."""


def read_keys(text: str, *, stored: bool = False) -> tuple[Settings, dict[str, int]]:
    """Read the settings. Also return, for each field, the line that gave it."""
    settings, lines = Settings(), dict[str, int]()
    nodes = dict(_leaves(parse(text), ""))
    if not stored:
        check_unambiguous(nodes)
    leaves = [(name, node) for name, node in nodes.items() if node.value != ""]
    # Sections come last: `oled: none` outweighs a `display: auto` that was left as it came.
    for name, node in sorted(leaves, key=lambda leaf: leaf[0] in SECTIONS):
        meant = {path: Node(node.line, v) for path, v in SWITCHED_OFF.get(name, {}).items()}
        for path, leaf in meant.items() if name in SECTIONS else [(name, node)]:
            key = KEYS[path]
            try:
                value = key.read(leaf)
            except ConfigError as error:
                cause = say("cause.at", path=path, cause=error.cause)
                raise ConfigError(error.line, cause) from None
            if key.value_in(settings) not in (value, key.value_in(Settings())):
                cause = say("cause.contradicts", name=name, path=path, line=lines[key.field])
                raise ConfigError(node.line, cause)
            if value != key.value_in(settings):
                settings = settings.changed(key.field, value)
            lines[key.field] = node.line
    return settings, lines


def _leaves(section: Node, name: str) -> Iterator[tuple[str, Node]]:
    """Yield the path and node of each key, and of each section switched off."""
    if section.value in ("", "null", "~"):
        return
    if not isinstance(section.value, dict):
        if name in SWITCHED_OFF and isinstance(section.value, str) and word(section) in NO:
            yield name, section
            return
        raise _not_a_section(section, name)
    for key, node in section.value.items():
        path = f"{name}.{key}" if name else key
        if path in RETIRED:
            continue
        if "." in key or not (path in KEYS or path in SECTIONS):
            cause = say("cause.unknown-key", name=quoted(key), suggestion=suggestion(key, name))
            raise ConfigError(node.line, cause)
        if path in SECTIONS:
            yield from _leaves(node, path)
        else:
            yield path, node


def _not_a_section(node: Node, name: str) -> ConfigError:
    if name and ":" not in node.value:
        return LayoutError(node.line, say("cause.section", name=name, keys=keys_in(name)))
    return LayoutError(node.line, say("cause.colon"))
