"""The fonts, each beside its licence."""

from pathlib import Path

REGULAR = Path(__file__).with_name("DejaVuSans.ttf")
BOLD = Path(__file__).with_name("DejaVuSans-Bold.ttf")
DISPLAY = Path(__file__).with_name("LeagueSpartan-ExtraBold.otf")
"""The TV's font, which has only Latin letters."""
