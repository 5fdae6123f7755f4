"""Prepares right-to-left text for Pillow, pygame and reportlab, which set none themselves."""

from functools import lru_cache
from unicodedata import bidirectional

from device.fonts.letters import spelled


@lru_cache(maxsize=64)
def as_drawn(text: str) -> str:
    """The text as it must be drawn: Hebrew and Arabic letters reordered, and Arabic joined."""
    text = spelled(text)
    if text.isascii() or not {"R", "AL"} & set(map(bidirectional, text)):
        return text
    from arabic_reshaper import ArabicReshaper
    from bidi import get_display

    # The font lacks this ligature, which many names hold.
    joined = ArabicReshaper({"ARABIC LIGATURE ALLAH": False}).reshape(text)
    return str(get_display(joined, base_dir="L"))
