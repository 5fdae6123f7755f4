"""When each sound of a view falls. The times are those that the screens draw by."""

from collections.abc import Iterator
from typing import NamedTuple

from device.model import reveal, tunes
from device.model.effects import Speak
from device.model.text import Text, say
from device.model.tunes import Tune
from device.model.view import MovementKind, Rung, Solutions, Standings, View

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
"""A sound goes by what a card does, and never by which card it is. A snap is heard as it lands."""


class Cue(NamedTuple):
    at: float
    sound: Tune | Speak


def cues(view: View, entered_at: float) -> list[Cue]:
    revealed = (Cue(entered_at + after, sound) for after, sound in _reveal(view))
    return [*_movements(view), *revealed]


def settled_at(view: View, entered_at: float) -> float:
    """When nothing in a view is still being revealed or counted."""
    counted = (movement.ends_at for movement in view.movements if movement.kind == "counted")
    return max((entered_at + _reveal_seconds(view), *counted))


def _reveal_seconds(view: View) -> float:
    """How long after its scene is entered the screens take to show all that a view holds."""
    match view.body:
        case Solutions(arriving=True):
            return reveal.SOLUTIONS_END
        case Standings(contenders=(_, *_)):
            return reveal.WINNER_AT
        case Standings(scored=True):
            return reveal.SCORES_END
    return 0


def _movements(view: View) -> Iterator[Cue]:
    for movement in view.movements:
        if sound := CARD_SOUNDS.get(movement.kind):
            yield Cue(movement.ends_at if sound is tunes.SNAP else movement.at, sound)
    # A pair is counted as one, and the pitch climbs with the place in the combo.
    counted = {each.at: each.target for each in view.movements if each.kind == "counted"}
    for at, card in counted.items():
        yield Cue(at, tunes.counting(int(card.rpartition(":")[2])))


def _reveal(view: View) -> Iterator[Cue]:
    if not (ends := _reveal_seconds(view)):
        return
    match view.body:
        case Solutions(rows=(best, *_) as rows):
            turning = zip(reveal.SOLUTIONS_AT, rows, strict=False)
            yield from (Cue(at, tunes.FLICK) for at, row in turning if row.terms)
            called = say("voice.best", sum=best.calculation, result=best.result or "")
            yield Cue(ends, Speak((called,)))
        case Standings(contenders=(_, *_)) as podium:
            steps = reveal.steps_at(len(podium.contenders) + len(podium.rungs))
            yield from (Cue(at, tunes.counting(step)) for step, at in enumerate(steps))
            yield Cue(reveal.ROLL_AT, tunes.ROLL)
        case Standings(rungs=rungs):
            blips = min(max(rung.won or 0 for rung in rungs), len(tunes.COUNTING_PITCHES))
            for step in range(blips):
                at = reveal.COUNT_AT + reveal.COUNT_SECONDS * step / blips
                yield Cue(at, tunes.counting(step))
            if len(ranked := [rung for rung in rungs if rung.place]) > 1:
                yield Cue(ends, Speak((_lead(ranked),)))


def _lead(ranked: list[Rung]) -> Text:
    leaders = tuple(rung.chip.name for rung in ranked if rung.place == 1)
    if len(leaders) == len(ranked):
        return say("voice.level")
    return say("voice.leaders", who=leaders, n=len(leaders))
