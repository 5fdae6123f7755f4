"""What a check has to say: in English for the command, and in words for the box."""

from typing import Literal, NamedTuple

from device.doctor.system import is_image
from device.locales import Words
from device.model.text import Phrasebook, Text

say = Phrasebook(__file__)
in_english = Words("en")
NEEDS_A_SHELL = "doctor.shell."
"""How the key of such a cure begins. The SD image has no shell, and one cure for them all."""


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
    """The box plays in spite of it, and it may be meant."""
    return Finding("note", topic, text, None if cure and _out_of_reach(cure) else cure)


def fault(topic: Text, text: Text, cure: Text) -> Finding:
    return Finding("FAULT", topic, text, say("doctor.reflash") if _out_of_reach(cure) else cure)


def run(command: str) -> Text:
    return say("doctor.shell.run", command=command)


def _out_of_reach(cure: Text) -> bool:
    return cure.key.startswith(NEEDS_A_SHELL) and is_image()
