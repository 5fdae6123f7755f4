"""A card on the move: it arcs, turns over, swells or shakes."""

from collections.abc import Mapping, Sequence
from math import cos, hypot, pi, sin
from typing import NamedTuple

from pygame import Surface, transform

from device.model.view import Face, Movement
from device.screens.large.cards import card_image
from device.screens.large.stage import Stage
from device.screens.movements import turns_over

BOW, WIDEST_BOW = 0.16, 60
"""How far a flight bends, as a share of its length, so that two cards pass each other."""
LIFT, TILT_DEGREES, SHAKES, MOST_TILTING = 0.2, 12, 3, 4


class Slot(NamedTuple):
    """Where a card lies: its middle, and its height."""

    x: float
    y: float
    tall: int


def moving_cards(stage: Stage, movements: Sequence[Movement], slots: Mapping[str, Slot]) -> None:
    """Draw those that are moving now. A tilt is costly, so a crowd of cards has none."""
    stage.still(_prepare, movements, slots)
    for each in movements:
        if stage.now < each.ends_at:
            time = stage.elapsed(each.at, each.seconds)
            if stage.now < each.at:
                break
            tilts = len(movements) <= MOST_TILTING
            _moving_card(stage, each, slots[each.source], slots[each.target], time, tilts)


def _prepare(stage: Stage, movements: Sequence[Movement], slots: Mapping[str, Slot]) -> None:
    """Make every face before the first card moves, so that no card stutters on its way."""
    for each in movements:
        if stage.now < each.ends_at:
            _image(stage, each.leaves_as, slots[each.source])
            _image(stage, each.lands_as, slots[each.target])


def _image(stage: Stage, face: Face, slot: Slot) -> Surface:
    return card_image(stage, face._replace(marked=False), slot.tall)


def _moving_card(
    stage: Stage, movement: Movement, start: Slot, end: Slot, time: float, tilts: bool
) -> None:
    gone, raised = time * time * (3 - 2 * time), sin(pi * time)
    dx, dy = end.x - start.x, end.y - start.y
    far = hypot(dx, dy)
    bow = raised * min(BOW, WIDEST_BOW / max(far, 1))
    x, y = start.x + dx * gone + dy * bow, start.y + dy * gone - dx * bow
    lift = LIFT * raised * (1 if tilts else 0.5)
    tilt = -TILT_DEGREES * raised * dx / max(far, 400) if tilts else 0
    if movement.kind == "refused":
        lift, x = lift / 3, x + 0.12 * start.tall * raised * sin(2 * pi * SHAKES * time)
    turn = min(max(2 * gone - 0.5, 0), 1) if far else gone
    narrowed = abs(cos(pi * turn)) if turns_over(movement) else 1
    # Each face is drawn at the size in which it lies, and so is seldom drawn anew.
    face, slot = (movement.leaves_as, start) if turn < 0.5 else (movement.lands_as, end)
    image = _image(stage, face, slot)
    size = (start.tall + (end.tall - start.tall) * gone) * (1 + lift) / slot.tall
    width, height = image.get_size()
    image = transform.scale(image, (max(width * size * narrowed, 1), height * size))
    stage.put(transform.rotate(image, tilt) if abs(tilt) > 1 else image, x, y)
