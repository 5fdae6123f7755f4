"""A card on the move: it arcs, turns over, swells or shakes."""

from collections.abc import Mapping
from math import cos, hypot, pi, sin
from typing import NamedTuple

from pygame import transform

from device.model.view import Movement
from device.screens.large.cards import card_image
from device.screens.large.stage import Stage
from device.screens.movements import turns_over

BOW, WIDEST_BOW = 0.16, 60
"""How far a flight bends, as a share of its length, so that two cards pass each other."""
LIFT, TILT_DEGREES, SHAKES = 0.22, 12, 3


class Slot(NamedTuple):
    """Where a card lies: its middle, and its height."""

    x: float
    y: float
    tall: int


def moving_card(stage: Stage, movement: Movement, slots: Mapping[str, Slot]) -> None:
    """Draw the card, if it is moving now."""
    time = stage.elapsed(movement.at, movement.seconds)
    if not movement.at <= stage.now < movement.ends_at:
        return
    start, end = slots[movement.source], slots[movement.target]
    gone, raised = time * time * (3 - 2 * time), sin(pi * time)
    dx, dy = end.x - start.x, end.y - start.y
    far = hypot(dx, dy)
    bow = raised * min(BOW, WIDEST_BOW / max(far, 1))
    x, y = start.x + dx * gone + dy * bow, start.y + dy * gone - dx * bow
    lift, tilt = LIFT * raised, -TILT_DEGREES * raised * dx / max(far, 400)
    if movement.kind == "refused":
        lift, x = lift / 3, x + 0.12 * start.tall * raised * sin(2 * pi * SHAKES * time)
    elif movement.kind == "swiped" and not far:
        lift = 0
    turn = min(max(2 * gone - 0.5, 0), 1) if far else gone
    narrowed = abs(cos(pi * turn)) if turns_over(movement) else 1
    # Each face is drawn at the size in which it lies, and so is seldom drawn anew.
    face, tall = (movement.leaves_as, start.tall) if turn < 0.5 else (movement.lands_as, end.tall)
    image = card_image(stage, face, tall)
    size = (start.tall + (end.tall - start.tall) * gone) * (1 + lift) / tall
    width, height = image.get_size()
    image = transform.scale(image, (max(width * size * narrowed, 1), height * size))
    stage.put(transform.rotate(image, tilt) if abs(tilt) > 1 else image, x, y)
