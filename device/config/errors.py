"""Why a settings file is refused: in English for the command line, and in words for the box."""

import re

from device.locales import Words
from device.model.errors import BadInput
from device.model.text import Phrasebook, Text

say = Phrasebook(__file__)
in_english = Words("en")


class ConfigError(BadInput):
    """A settings file is refused, with the line at fault if there is one."""

    def __init__(self, line: int | None, cause: Text, file: str = "config") -> None:
        self.line, self.cause, self.file = line, cause, file

    def __str__(self) -> str:
        place = f"{self.file}, line {self.line}" if self.line else self.file
        return f"{place}: {in_english(self.cause)}"


def quoted(text: str) -> str:
    """Quote a piece of the file, short enough for a message and with no password or code.

    A quote that was left open may have swallowed a password's line.
    """
    text = re.sub(r"(?is)(password|code)\W.*", r"\1…", text)
    return repr(text if len(text) <= 40 else text[:39] + "…")
