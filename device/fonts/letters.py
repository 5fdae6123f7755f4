"""Fits names to the fonts: it spells what they lack, and orders what reads from right to left."""

import re
import unicodedata
from collections import Counter
from functools import lru_cache

from device import fonts
from device.model.people import LONGEST_NAME

KNOWN_LETTERS = re.compile("[\0-\u024f\u2010-\u2027\u202f\u2190-\u22ff\u25a0-\u25ff]*")
"""Latin letters and the signs in our own words, for which no font need be opened."""


def spelled(text: str) -> str:
    """The text in letters that the fonts have: `李明` is `LiMing`, and `🦄` is `Unicorn`."""
    if KNOWN_LETTERS.fullmatch(text):
        return text
    return "".join(map(_letter, text))


@lru_cache(maxsize=8)
def told_apart(names: tuple[str, ...], longest: int = LONGEST_NAME) -> tuple[str, ...]:
    """The seats' names as shown. Two that came out alike are told apart by their seats."""
    shown = [_cut(_spelled_within(name, longest), longest, ".") for name in names]
    sharing = Counter(short for _, short in set(zip(names, shown, strict=True)))
    return tuple(
        _cut(short, longest - 2, "") + f" {seat}" if short and sharing[short] > 1 else short
        for seat, short in enumerate(shown, 1)
    )


def _spelled_within(name: str, longest: int) -> str:
    """A name that is too long loses its pictures before any of its letters."""
    if len(whole := spelled(name)) <= longest or not any(map(str.isalnum, name)):
        return whole
    letters = "".join(each for each in name if unicodedata.category(each) not in ("So", "Cf"))
    return " ".join(spelled(letters.replace("\ufe0f", "")).split())


def _cut(name: str, longest: int, mark: str) -> str:
    return name if len(name) <= longest else name[: longest - len(mark)].rstrip(" -") + mark


@lru_cache(maxsize=512)
def _letter(letter: str) -> str:
    if KNOWN_LETTERS.fullmatch(letter) or in_fonts(letter):
        return letter
    from anyascii import anyascii

    latin = str(anyascii(letter))
    if emoji := re.fullmatch(r":(.+):", latin):
        return emoji[1].title().replace("_", "")
    # Marks, joiners and skin tones only vary the letter before them.
    varies = unicodedata.category(letter) in ("Mn", "Mc", "Me", "Cf", "Sk")
    return latin if latin or varies else f"U+{ord(letter):X}"


def in_fonts(letter: str) -> bool:
    from PIL import ImageFont

    for file in (fonts.REGULAR, fonts.BOLD):
        font = ImageFont.truetype(file, 24, layout_engine=ImageFont.Layout.BASIC)
        if bytes(font.getmask(letter)) == bytes(font.getmask("\uffff")):
            return False
    return True


@lru_cache(maxsize=64)
def as_drawn(text: str) -> str:
    """The text as it must be drawn: Hebrew and Arabic letters reordered, and Arabic joined."""
    if KNOWN_LETTERS.fullmatch(text):
        return text
    text = spelled(text)
    if not {"R", "AL"} & set(map(unicodedata.bidirectional, text)):
        return text
    from arabic_reshaper import ArabicReshaper
    from bidi import get_display

    # The font lacks this ligature, which many names hold.
    reshaper = ArabicReshaper({"ARABIC LIGATURE ALLAH": False})
    joined = reshaper.reshape(text.replace("\u200d", ""))  # a joiner makes it lose its place
    return str(get_display(joined, base_dir="L"))
