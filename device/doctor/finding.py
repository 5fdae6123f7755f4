"""What a check has to say."""

from typing import Literal, NamedTuple

from device.model.text import Phrasebook

say = Phrasebook(__file__)


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "FAULT"]
    topic: str
    text: str
    cure: str = ""

    def __str__(self) -> str:
        line = f"{self.verdict:<6}{self.topic:<13}{self.text}"
        return f"{line}\n{'':<19}To mend: {self.cure}" if self.cure else line


def ok(topic: str, text: str) -> Finding:
    return Finding("ok", topic, text)


def note(topic: str, text: str, cure: str = "") -> Finding:
    """The box plays in spite of it, and it may be meant."""
    return Finding("note", topic, text, cure)


def fault(topic: str, text: str, cure: str) -> Finding:
    return Finding("FAULT", topic, text, cure)
