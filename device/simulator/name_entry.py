"""A name being typed for a seat: N, the seat's key, the name, and Enter."""

from device.model.inputs import Named
from device.model.people import LONGEST_NAME
from device.model.text import Phrasebook, Text

say = Phrasebook(__file__)


class NameEntry:
    def __init__(self) -> None:
        self.seat: int | None = None
        self._name = ""

    @property
    def prompt(self) -> Text:
        if self.seat is None:
            return say("sim.name-seat")
        return say("sim.name", seat=self.seat, name=self._name)

    def type(self, letters: str) -> None:
        printable = "".join(letter for letter in letters if letter.isprintable())
        self._name = (self._name + printable).lstrip()[:LONGEST_NAME]

    def erase(self) -> None:
        self._name = self._name[:-1]

    def named(self) -> Named | None:
        """The input to send. Whoever types a name joins, and an empty one makes a guest."""
        return Named(self.seat, self._name, joins=bool(self._name)) if self.seat else None
