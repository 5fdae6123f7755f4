"""The phones' words, and how a phone is told no."""

from device.model.text import Phrasebook, Text

say = Phrasebook(__file__)


class Refused(Exception):
    """A phone asked for something that it cannot have. It is told why, and nothing changes."""

    def __init__(self, why: Text) -> None:
        self.why = why
