"""Translates message keys. Shared phrases are in this folder, and a game's are in its own."""

import locale
import os
import re
from functools import cache
from pathlib import Path

import yaml

from device.locales.elision import elided
from device.model.settings import AUTO
from device.model.text import Argument, Text

FOLDER = Path(__file__).parent
# On a USB stick, macOS leaves a ._en.yaml beside en.yaml.
LANGUAGES = tuple(
    sorted(f.stem for f in FOLDER.iterdir() if f.suffix == ".yaml" and f.name[0] != ".")
)


def language_for(setting: str) -> str:
    """The language that a setting means. For `auto`, it is the system's first that we have."""
    if setting != AUTO:
        return setting
    # The variables are read in gettext's order. LANGUAGE may list several, as in `br:fr`.
    variables = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets none of them, and has names such as `French_Canada.1252`.
    in_use = locale.normalize(locale.setlocale(locale.LC_CTYPE).partition("_")[0])
    names = next(filter(None, variables), in_use).lower().split(":")
    wanted = (re.split("[-_.@]", name)[0] for name in names)
    return next((language for language in wanted if language in LANGUAGES), "en")


def phrases(language: str, book: str = "") -> dict[str, str]:
    """The templates of one phrasebook by key, or none if the book lacks the language."""
    return _read(language, book)


@cache
def _read(language: str, book: str) -> dict[str, str]:
    file = (Path(book).parent if book else FOLDER) / f"{language}.yaml"
    if not file.exists():
        return {}
    # Every value is text, even "no" and "1".
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    events = yaml.parse(file.read_bytes(), loader)
    texts = (event.value for event in events if isinstance(event, yaml.ScalarEvent))
    return dict(zip(texts, texts, strict=True))


class Words:
    """Turns a `Text` into a string in one language, with the seats' names filled in."""

    def __init__(self, language: str, names: tuple[str, ...] = (), *, roomy: bool = False) -> None:
        """A `roomy` screen gets the `key#long` form of a phrase, where there is one."""
        self._endings = ("#long", "") if roomy else ("",)
        self._language = language_for(language)
        self._names: dict[Argument, str] = dict(enumerate(names, 1))

    def __call__(self, text: Argument) -> str:
        if isinstance(text, Text):
            return self._phrase(text.key, dict(text.arguments), text.book)
        if isinstance(text, tuple):
            return ", ".join(map(self, text))
        return str(text)

    def _phrase(self, key: str, arguments: dict[str, Argument], book: str) -> str:
        if key == "figure":
            return self(arguments["value"])
        if key == "language-name":
            return phrases(str(arguments["code"]))["language"]
        if key == "player" and (name := self._names.get(arguments["seat"])):
            return name
        # `points#1` is the form of `points` for n = 1.
        forms = [f + end for end in self._endings for f in (f"{key}#{arguments.get('n')}", key)]
        for language in (self._language, "en"):
            for known in (phrases(language, book), phrases(language)):
                if template := next((known[form] for form in forms if form in known), None):
                    blanks = {name: self(value) for name, value in arguments.items()}
                    fitted = elided(template, blanks) if language == "fr" else template
                    return fitted.format_map(blanks)
        raise KeyError(key)
