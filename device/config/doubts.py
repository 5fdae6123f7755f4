"""Warnings about what is allowed in the settings, but is probably not what was meant."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from device.config.errors import in_english, quoted, say
from device.fonts.letters import spelled
from device.model.settings import Settings
from device.model.text import Text

DEFAULT_FILE = Path("config.yaml")


def misnamed(file: Path) -> Text | None:
    """A warning if a file beside this one was probably meant to be it.

    Notepad saves `tapboom.yaml` as `tapboom.yaml.txt`, and Windows hides the ending.
    """
    with suppress(OSError):
        for name in sorted(os.listdir(file.parent)):
            stem, _, ending = name.lower().partition(".")
            # config.txt is the Pi's own.
            if stem != file.stem.lower() or name == "config.txt":
                continue
            alike = re.fullmatch(r"(ya?ml\.)?(ya?ml|txt|rtf)", ending)
            if alike and not (file.exists() and file.samefile(file.with_name(name))):
                return say("cause.misnamed", found=name, wanted=file.name)
    return None


def respelled_names(names: Iterable[str]) -> list[Text]:
    """A warning for each name that the font cannot show as it is written."""
    return [
        say("cause.letters", name=quoted(name), shown=quoted(spelled(name)))
        for name in names
        if spelled(name) != name
    ]


def doubts(file: Path | None, settings: Settings) -> list[str]:
    """Every warning about these settings, in English."""
    found = [misnamed(file or DEFAULT_FILE), *respelled_names(settings.names)]
    if settings.wifi_password and not settings.wifi_network:  # a network called Off, or No #1
        found.append(say("cause.no-network"))
    return [in_english(doubt) for doubt in found if doubt]
