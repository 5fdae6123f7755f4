"""When each sound of a view falls. The times are those that the screens draw by."""

from collections.abc import Iterator
from typing import NamedTuple

from device.model import tunes
from device.model.effects import Speak
from device.model.tunes import Tune
from device.model.view import MovementKind, View

CARD_SOUNDS: dict[MovementKind, Tune] = {
    "dealt": tunes.FLICK,
    "turned": tunes.FLICK,
    "drawn": tunes.SLIDE,
    "swapped": tunes.SLIDE,
    "swiped": tunes.SLIDE,
    "grabbed": tunes.SLIDE,
    "discarded": tunes.SNAP,
    "locked": tunes.SNAP,
}
"""A sound goes by what a card does, and never by which card it is."""


class Cue(NamedTuple):
    at: float
    sound: Tune | Speak


def cues(view: View) -> list[Cue]:
    return [*_movements(view)]


def _movements(view: View) -> Iterator[Cue]:
    for movement in view.movements:
        if sound := CARD_SOUNDS.get(movement.kind):
            yield Cue(movement.ends_at if sound is tunes.SNAP else movement.at, sound)
    counted = sorted({movement.at for movement in view.movements if movement.kind == "counted"})
    yield from (Cue(at, tunes.counting(step)) for step, at in enumerate(counted))
