"""Copies keys from one settings file into another, whose comments and layout stay."""

import re
from collections.abc import Iterable

import yaml

from device.config.decoding import KEPT_SPACE
from device.config.sections import SWITCHED_OFF


def with_keys_of(text: str, source: str, paths: Iterable[str]) -> str:
    """Give each key the value that `source` gives it. Both texts must be settings that load."""
    for path in paths:
        text = _with_value(text, path.split("."), _value(source, path))
    return text


def _value(text: str, path: str) -> str:
    """Return a key's value as it is written, on one line. It is empty for a default."""
    for section, meant in SWITCHED_OFF.items():
        if path in meant and _is_off(text, section):
            return meant[path]
    node, missing = _deepest(text, path.split("."))
    return _written(node, text) if node and not missing else ""


def _is_off(text: str, section: str) -> bool:
    node, missing = _deepest(text, [section])
    return not missing and isinstance(node, yaml.ScalarNode) and node.value not in ("", "null", "~")


def _written(node: yaml.Node, text: str) -> str:
    if isinstance(node, yaml.SequenceNode):
        return "[" + ", ".join(_written(item, text) for item in node.value) + "]"
    written = text[node.start_mark.index : node.end_mark.index]
    if isinstance(node, yaml.ScalarNode) and not node.style and re.search(r"[^\w .-]", written):
        # Between brackets, a comma or the like would end it.
        return "'" + written.replace(KEPT_SPACE, " ").replace("'", "''") + "'"
    return written


def _with_value(text: str, names: list[str], value: str) -> str:
    node, missing = _deepest(text, names)
    if missing and not value:
        return text
    for name in reversed(missing[1:]):
        value = f"{{{name}: {value}}}"
    if node is None or (missing == names and not node.value):
        return f"{text}\n{missing[0]}: {value}\n"
    if missing and isinstance(node, yaml.MappingNode) and node.value:
        first = node.value[0][0].start_mark
        gap = ", " if node.flow_style else "\n" + " " * first.column
        return f"{text[: first.index]}{missing[0]}: {value}{gap}{text[first.index :]}"
    if missing:  # the section is empty, or switched off
        off = SWITCHED_OFF.get(names[0], {}) if _is_off(text, names[0]) else {}
        kept = {path.partition(".")[2]: v for path, v in off.items() if "." in path}
        value = "{" + ", ".join(f"{k}: {v}" for k, v in {**kept, missing[0]: value}.items()) + "}"
    start, end = node.start_mark.index, node.end_mark.index
    if isinstance(node, yaml.SequenceNode) and not node.flow_style:  # on the lines below its key
        start, end = text.rindex(":", 0, start) + 1, node.value[-1].end_mark.index
    return text[:start] + " " * (text[start - 1] == ":") + value + text[end:]


def _deepest(text: str, names: list[str]) -> tuple[yaml.Node | None, list[str]]:
    """Follow a key's path as far as the file has it. Return that node, and the names left over."""
    documents = yaml.compose_all(text, yaml.BaseLoader)
    node = next((each for each in documents if isinstance(each, yaml.MappingNode)), None)
    for depth, name in enumerate(names):
        pairs = node.value if isinstance(node, yaml.MappingNode) else ()
        children = {key.value.lower().replace("-", "_"): child for key, child in pairs}
        if name not in children:
            return node, names[depth:]
        node = children[name]
    return node, []
