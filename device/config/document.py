"""Parses YAML into a tree of text that remembers its line numbers."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import yaml

from device.config.decoding import KEPT_SPACE
from device.config.errors import ConfigError, quoted, say

DEEPEST = 4


class LayoutError(ConfigError):
    """The file's layout is wrong here, perhaps because of a typo a little higher up."""


class Node(NamedTuple):
    """A value of the file, and the line that it is on."""

    line: int
    value: "str | list[Node] | dict[str, Node]"
    in_quotes: bool = False
    rest_of_line: str = ""
    """What follows a value that is not in quotes, such as a comment."""


def parse(text: str) -> Node:
    """Parse a settings file.

    Every scalar stays text: YAML's own guesses make 017 fifteen, and `no` a boolean.
    """
    documents = []
    try:
        events = yaml.parse(text, yaml.BaseLoader)
        for event in events:
            if isinstance(event, yaml.DocumentStartEvent):
                documents.append(_build(next(events), events, depth=0))
    except yaml.reader.ReaderError as error:
        raise ConfigError(text.count("\n", 0, error.position) + 1, say("cause.binary")) from None
    except yaml.MarkedYAMLError as error:
        raise _explain(error, text.split("\n")) from None
    except (ValueError, OverflowError) as error:  # PyYAML lets these out of "\U99999999"
        raise ConfigError(None, say("cause.escape", problem=str(error))) from None
    filled = [document for document in documents if document.value != ""]
    if len(filled) > 1:
        raise ConfigError(filled[1].line, say("cause.second-document"))
    return filled[0] if filled else Node(1, {})


def _build(event: yaml.Event, rest: Iterator[yaml.Event], depth: int) -> Node:
    line = event.start_mark.line + 1 if event.start_mark else 1
    if isinstance(event, yaml.AliasEvent):
        raise ConfigError(line, say("cause.alias"))
    if getattr(event, "tag", None):
        raise ConfigError(line, say("cause.tag"))
    if isinstance(event, yaml.ScalarEvent):
        return _scalar(event, line)
    if depth >= DEEPEST:
        raise ConfigError(line, say("cause.too-deep"))
    children = []
    while not isinstance(child := next(rest), yaml.CollectionEndEvent):
        children.append(_build(child, rest, depth + 1))
    return Node(line, children if isinstance(event, yaml.SequenceStartEvent) else _pair(children))


def _scalar(event: yaml.ScalarEvent, line: int) -> Node:
    if event.anchor:
        raise ConfigError(line, say("cause.anchor"))
    if event.style:
        is_block = event.style in "|>"
        return Node(line, event.value.strip() if is_block else event.value, in_quotes=True)
    if event.end_mark and event.end_mark.line >= line:  # YAML would run the lines together
        raise LayoutError(line, say("cause.runs-on"))
    return Node(line, event.value.strip().replace(KEPT_SPACE, " "), False, _rest_of_line(event))


def _rest_of_line(event: yaml.Event) -> str:
    end = event.end_mark
    source = end.buffer if isinstance(end, yaml.Mark) else None
    return source[end.index :].partition("\n")[0].rstrip("\0") if end and source else ""


def _pair(children: list[Node]) -> dict[str, Node]:
    mapping: dict[str, Node] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key.value, str):
            raise ConfigError(key.line, say("cause.key-not-a-word"))
        name = key.value.strip().lower().replace("-", "_")
        if name in mapping:
            cause = say("cause.repeated-key", name=quoted(name), first=mapping[name].line)
            raise LayoutError(key.line, cause)
        mapping[name] = value._replace(line=key.line)
    return mapping


def _explain(error: yaml.MarkedYAMLError, lines: list[str]) -> ConfigError:
    """Turn an error of PyYAML's into one that says how to mend the line."""
    # For something left open, YAML notices far below the line that is at fault.
    left_open = any(word in (error.context or "") for word in ("flow", "simple key", "quoted"))
    mark = error.context_mark if left_open else error.problem_mark
    filled = (n for n, line in enumerate(lines, 1) if line.partition("#")[0].strip())
    number = min(mark.line + 1 if mark else 1, max(filled, default=1))
    line = lines[number - 1][:200]
    if error.problem == "expected the node content, but found ','":
        return ConfigError(number, say("cause.empty-item"))
    if re.match(r"[^#]*[\[{][^#\]}]*#\S.*[\]}]", line):
        return ConfigError(number, say("cause.hash"))
    if re.match(r"[^#]*[:\[,-] *'[^']*\w'\w", line):
        return ConfigError(number, say("cause.apostrophe"))
    if re.match(r"\s*-[^\s-]", line):
        return ConfigError(number, say("cause.dash"))
    if re.match(r"\s*[\w-]+(:[^\s]|\s*=)", line):
        return LayoutError(number, say("cause.colon"))
    if left_open:
        return LayoutError(number, say("cause.left-open"))
    return LayoutError(number, say("cause.not-yaml", problem=error.problem or ""))
