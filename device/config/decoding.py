"""Turns a file's bytes, as any editor saves them, into the YAML that was meant."""

import re

from charset_normalizer import from_bytes

from device.config.errors import ConfigError, say

LARGEST = 64 * 1024
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
KEPT_SPACE = "\u00a0"
"""Stands for the space of `Player #1`, where YAML would begin a comment."""
_OPENING, _CLOSING = "“„«‘‹", "”“»’‘›"  # noqa: RUF001
_VALUE_START, _VALUE_END = r"(?:^|(?<=[\[{,;:-])) *", r"(?= *(?:[\]},;:]|$)| +#)"
_SPANS = (
    rf"(?m){_VALUE_START}(?:'(?:[^'\n]|'')*'|\"(?:[^\"\\\n]|\\.)*\")"
    rf"|(?P<lead>{_VALUE_START})[{_OPENING}](?P<curled>[^\n{_OPENING}]{{0,80}}?)[{_CLOSING}\"']{_VALUE_END}"
    rf"|(?<=[^\W\d]) (?P<number>#[0-9]+){_VALUE_END}"
    r"|(?:^| )#.*"
)


def as_yaml(raw: bytes) -> str:
    """Decode a settings file, and undo what word processors and web pages do to text."""
    if len(raw) > LARGEST:
        raise ConfigError(raw.count(b"\n", 0, LARGEST) + 1, say("cause.too-large"))
    text = _tidy(_decode(raw))
    if any(sign in text for sign in _OPENING) or re.search(" #[0-9]", text):
        return re.sub(_SPANS, _repaired, text)
    return text


def _decode(raw: bytes) -> str:
    match = from_bytes(raw, cp_isolation=ENCODINGS, preemptive_behaviour=False).best()
    if match is None:
        raise ConfigError(None, say("cause.not-text"))
    return str(match)


def _tidy(text: str) -> str:
    text = re.sub("\r\n?", "\n", text).rstrip("\x1a")
    # Web pages and word processors bring these in, and they look like nothing.
    text = re.sub("[\ufeff\u200b]", "", re.sub("[\u00a0\u202f]", " ", text))
    if text.startswith("{\\rtf"):
        raise ConfigError(1, say("cause.rich-text"))
    for number, line in enumerate(text.split("\n"), 1):
        if "\t" in re.split(r"(?:^| )#", line, maxsplit=1)[0]:
            raise ConfigError(number, say("cause.tab"))
        if line.startswith("```"):
            raise ConfigError(number, say("cause.fence"))
    return text


def _repaired(span: re.Match[str]) -> str:
    """Straighten curled quotes, and keep a number with its name. Leave all else as it is."""
    if span["number"]:
        return KEPT_SPACE + span["number"]
    if span["curled"] is not None:
        return span["lead"] + "'" + span["curled"].replace("'", "''") + "'"
    return span[0]
