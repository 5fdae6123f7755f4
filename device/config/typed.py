"""Bytes, as any editor saves them -> the YAML that was meant."""

import re

from charset_normalizer import from_bytes

from device.config.errors import ConfigError, say

LARGEST = 64 * 1024
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
GLUE = "\u00a0"
"""Stands for the space of `Player #1`, where YAML would begin a comment."""
_OPENING, _CLOSING = "“„«‘‹", "”“»’‘›"  # noqa: RUF001
_VALUE_START, _VALUE_END = r"(?:^|(?<=[\[{,;:-])) *", r"(?= *(?:[\]},;:]|$)| +#)"
_STRETCHES = (
    rf"(?m){_VALUE_START}(?:'(?:[^'\n]|'')*'|\"(?:[^\"\\\n]|\\.)*\")"
    rf"|(?P<lead>{_VALUE_START})[{_OPENING}](?P<curled>[^\n{_OPENING}]{{0,80}}?)[{_CLOSING}\"']{_VALUE_END}"
    rf"|(?<=[^\W\d]) (?P<number>#[0-9]+){_VALUE_END}"
    r"|(?:^| )#.*"
)


def as_yaml(raw: bytes) -> str:
    if len(raw) > LARGEST:
        raise ConfigError(raw.count(b"\n", 0, LARGEST) + 1, say("cause.too-large"))
    text = _tidy(_decode(raw))
    if any(sign in text for sign in _OPENING) or re.search(" #[0-9]", text):
        return re.sub(_STRETCHES, _mended, text)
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


def _mended(stretch: re.Match[str]) -> str:
    """Curled quotes are quotes, and a number belongs to its name. Comments and quoted text stay."""
    if stretch["number"]:
        return GLUE + stretch["number"]
    if stretch["curled"] is not None:
        return stretch["lead"] + "'" + stretch["curled"].replace("'", "''") + "'"
    return stretch[0]
