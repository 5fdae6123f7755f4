"""The result of a check, which the command prints in English and the box translates."""

from typing import Literal, NamedTuple

from device.doctor.system import is_image
from device.locales import Words
from device.model.text import Phrasebook, Text

say = Phrasebook(__file__)
in_english = Words("en")
NEEDS_A_SHELL = "doctor.shell."
"""The key prefix of cures that need a shell. The SD image has none, so it is flashed again."""


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "FAULT"]
    topic: Text
    text: Text
    cure: Text | None = None

    def __str__(self) -> str:
        line = f"{self.verdict:<6}{in_english(self.topic):<13}{in_english(self.text)}"
        return f"{line}\n{'':<19}To mend: {in_english(self.cure)}" if self.cure else line


def ok(topic: Text, text: Text) -> Finding:
    return Finding("ok", topic, text)


def note(topic: Text, text: Text, cure: Text | None = None) -> Finding:
    """A finding that does not stop the box from playing, and may be intended."""
    return Finding("note", topic, text, None if cure and _impossible(cure) else cure)


def fault(topic: Text, text: Text, cure: Text) -> Finding:
    return Finding("FAULT", topic, text, say("doctor.reflash") if _impossible(cure) else cure)


def run(command: str) -> Text:
    """The cure of running a command in a shell."""
    return say("doctor.shell.run", command=command)


def _impossible(cure: Text) -> bool:
    """Whether the cure needs a shell on a box that has none."""
    return cure.key.startswith(NEEDS_A_SHELL) and is_image()
