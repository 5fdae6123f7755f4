"""Works out what was meant in a settings file that is refused."""

import re
from collections import Counter
from collections.abc import Callable, Iterator

from device.config.document import LayoutError
from device.config.errors import ConfigError, quoted, say
from device.config.keys import KEYS, SECTIONS
from device.model.text import Text

SUSPECTS = 3
"""The most filled lines that may lie between a typo and the place where YAML notices it."""
USUAL_INDENTS = (0, 2, 4)


def _sections_and_names() -> list[tuple[str, str]]:
    """Each key's section, and its name there."""
    return [path.rpartition(".")[::2] for path in (*KEYS, *sorted(SECTIONS))]


def keys_in(section: str) -> str:
    """The names of a section's keys, joined for a message."""
    return ", ".join(name for home, name in _sections_and_names() if home == section)


def suggestion(key: str, section: str) -> Text:
    """Advice on a key that is unknown in this section."""
    from difflib import get_close_matches  # good settings never need it

    if ":" in key:
        return say("cause.space")
    last = key.rpartition(".")[2]
    homes = [home or say("cause.top") for home, name in _sections_and_names() if name == last]
    if homes:
        where = homes[0] if len(homes) == 1 else say("cause.or", one=homes[0], other=homes[1])
        return say("cause.belongs", name=quoted(last), where=where)
    if near := get_close_matches(key, keys_in(section).split(", "), n=1):
        return say("cause.near", name=repr(near[0]))
    return say("cause.keys-here", keys=keys_in(section))


def diagnose(error: LayoutError, text: str, read: Callable[[str], object]) -> ConfigError:
    """Find the typo behind a layout error, by trying small repairs to the lines around it."""
    lines = text.split("\n")
    filled = [at for at, line in enumerate(lines) if line.partition("#")[0].strip()]
    noticed = sum(at < (error.line or 0) for at in filled)
    suspects = filled[max(noticed - SUSPECTS, 0) : noticed + 1]
    # Later lines may hold other slips, so the last try does without them.
    for end in (len(lines), *(at + 1 for at in suspects[-1:])):
        for at, repaired, cause in _repairs(lines, filled, suspects):
            trial = (repaired if index == at else lines[index] for index in filled if index < end)
            try:
                read("\n".join(trial))
            except ConfigError:
                continue
            return ConfigError(at + 1, cause)
    return error


def _repairs(
    lines: list[str], filled: list[int], suspects: list[int]
) -> Iterator[tuple[int, str, Text]]:
    """Yield each repair to try, the likeliest first: a line's index, its text and the cause."""
    for at in suspects:
        if not re.match(r" *([\w-]+ *:( |$)|- )", lines[at]):
            yield (
                at,
                re.sub(r"(\w) *(?:[=;:\uff1a]| |$)", r"\1: ", lines[at], count=1),
                say("cause.colon"),
            )
    indents = Counter([*USUAL_INDENTS, *(_indent(lines[at]) for at in filled)])
    for indent, _ in indents.most_common(len(USUAL_INDENTS) + 1):
        for at in reversed(suspects):
            if indent != _indent(lines[at]):
                yield at, " " * indent + lines[at].lstrip(), say("cause.indent", n=indent)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
