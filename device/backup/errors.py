"""Why no backup was made or restored: in English for a command, and in words for the box."""

from device.locales import Words
from device.model.errors import BadInput, Failure
from device.model.text import Phrasebook, Text

say = Phrasebook(__file__)


class Explained(Exception):
    def __init__(self, cause: Text, cure: Text) -> None:
        self.cause, self.cure = cause, cure

    def __str__(self) -> str:
        return " ".join(map(Words("en"), (self.cause, self.cure)))


class Refused(Explained, BadInput):
    pass


class Failed(Explained, Failure):
    pass
