"""Turns a file's bytes, as any editor saves them, into the YAML that was meant."""

import re

from charset_normalizer import from_bytes

from device.config.errors import ConfigError, say

LARGEST = 64 * 1024
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
KEPT_SPACE = "\u00a0"
"""Stands for the space of `Player #1`, where YAML would begin a comment."""
_OPENING, _CLOSING = "“„«‘‹", "”“»’‘›"  # noqa: RUF001
_ODD_SPACES = str.maketrans("\u00a0\u202f", "  ", "\ufeff\u200b")
"""Web pages and word processors bring these in, and they look like a space, or like nothing."""
_GAP = "[ \u00a0\u202f\ufeff\u200b]*"
_VALUE_START, _VALUE_END = rf"(?:^|(?<=[\[{{,;:-])){_GAP}", rf"(?={_GAP}(?:[\]}},;:#]|$))"
_QUOTED = re.compile(
    rf"(?P<lead>{_VALUE_START})(?:(?P<straight>'(?:[^']|'')*'|\"(?:[^\"\\]|\\.)*\")"
    rf"|[{_OPENING}](?P<curled>[^{_OPENING}]{{0,80}}?)[{_CLOSING}\"']{_VALUE_END})"
)
_PLAIN_VALUE = re.compile(rf" *[\w-]+ *: +[^ '\"\[{{{_OPENING}]")
"""A key whose value opens with no quote or bracket, so that any later quote is a part of it."""
_NUMBER = re.compile(r"(?<=[^\W\d]) (?=#[0-9]+(?: *(?:[\]},;:]|$)| +#))")


def as_yaml(raw: bytes) -> str:
    """Decode a settings file, and undo what word processors and web pages do to text."""
    if len(raw) > LARGEST:
        raise ConfigError(raw.count(b"\n", 0, LARGEST) + 1, say("cause.too-large"))
    text = re.sub("\r\n?", "\n", _decode(raw)).rstrip("\x1a")
    lines = [_repaired(line) for line in text.split("\n")]
    _check_plain_text(lines)
    return "\n".join(lines)


def _decode(raw: bytes) -> str:
    # Names and passwords look like noise beside prose. So no encoding is ruled out as noisy, and of
    # those that can decode the whole file, the best is chosen by its opening, most often a key.
    matches = from_bytes(
        raw,
        steps=1,
        chunk_size=12,
        threshold=10,
        cp_isolation=ENCODINGS,
        preemptive_behaviour=False,
    )
    if not matches:
        raise ConfigError(None, say("cause.not-text"))
    # Nothing is UTF-8 by chance but UTF-16, which its zeros give away.
    utf_8 = (match for match in matches if match.encoding == "utf_8" and b"\0" not in raw)
    return str(next(utf_8, matches[0]))


def _check_plain_text(lines: list[str]) -> None:
    if lines[0].startswith("{\\rtf"):
        raise ConfigError(1, say("cause.rich-text"))
    for number, line in enumerate(lines, 1):
        if "\t" in re.split(r"(?:^| )#", line, maxsplit=1)[0]:
            raise ConfigError(number, say("cause.tab"))
        if line.startswith("```"):
            raise ConfigError(number, say("cause.fence"))


def _repaired(line: str) -> str:
    """Straighten a line's curled quotes, and tidy what is outside its quotes."""
    if _PLAIN_VALUE.match(line.translate(_ODD_SPACES)):
        return _tidied(line)
    parts, done = [], 0
    for span in _QUOTED.finditer(line):
        parts += [_tidied(line[done : span.end("lead")]), span["straight"] or _straightened(span)]
        done = span.end()
    return "".join(parts) + _tidied(line[done:])


def _tidied(unquoted: str) -> str:
    """Make odd spaces plain, and keep a number with its name."""
    return _NUMBER.sub(KEPT_SPACE, unquoted.translate(_ODD_SPACES))


def _straightened(span: re.Match[str]) -> str:
    # French sets a space inside each guillemet, which is no part of the text.
    is_french = span.string[span.end("lead")] in "«‹"  # noqa: RUF001
    text = span["curled"].strip() if is_french else span["curled"]
    return "'" + text.replace("'", "''") + "'"
