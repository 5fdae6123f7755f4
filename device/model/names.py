"""What can be a name, and which names look alike."""

import re
import unicodedata

_UNSEEN = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180e\u200b\u200e\u200f\u202a-\u202e"
    "\u2060-\u206f\u2800\u3164\ufeff\uffa0\ufff9-\ufffc\U0001d159\U0001d173-\U0001d17a]"
)
"""Characters that show nothing and shape nothing. Not joiners, which Persian and emoji use."""
_SELECTORS = re.compile("[\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_MARKS = str.maketrans("‘’ʼ`´‐‑‒–—−", "'''''------")  # noqa: RUF001
_AS_LATIN = str.maketrans(
    "АВЕКМНОРСТУХІЈЅаеорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧον",  # noqa: RUF001
    "ABEKMHOPCTYXIJSaeopcyxijsABEZHIKMNOPTYXov",
)
"""The Cyrillic and Greek letters that are drawn as Latin ones."""


def without_unseen(name: str) -> str:
    """The name without what shows nothing, and with single plain spaces between its words."""
    return unicodedata.normalize("NFC", " ".join(_UNSEEN.sub("", name).split()))


def is_blank(name: str) -> bool:
    """Whether a name would show no letter or sign."""
    kinds = map(unicodedata.category, without_unseen(name))
    return all(kind in ("Cf", "Zs", "Mn", "Me") for kind in kinds)


def likeness(name: str) -> str:
    """A form that is equal for names which look alike, or differ only in case."""
    plain = unicodedata.normalize("NFKD", _SELECTORS.sub("", name).translate(_MARKS))
    plain = "".join(letter for letter in plain if unicodedata.category(letter) != "Cf")
    # A name that is all Cyrillic or Greek is a name of its own.
    if re.search("[A-Za-z]", plain):
        plain = plain.translate(_AS_LATIN)
    return without_unseen(plain.casefold()) or name
