"""The TV's `Target` layout: the number, the hand, and a bomb whose fuse burns."""

from functools import cache
from itertools import accumulate, pairwise
from math import ceil, cos, dist, pi, sin

import pygame
from pygame import Surface

from device.model.text import say
from device.model.view import Face, Target, Timer, on_card
from device.screens.large import art
from device.screens.large.cards import ASPECT, put_card
from device.screens.large.stage import MIDDLE, Stage, centred
from device.screens.shapes import Point, needs_underline, ring

TARGET_X, TARGET_Y = 570, 356
BOMB_X, BOMB_Y, RADIUS = 1020, 420, 140
PIECES, BEADS = 60, 6
RUSH_SECONDS = 0.4
CARD_HEIGHT = 146
SIGNS = {"add": ("+", "#4ade80"), "subtract": ("−", art.FIRE), "double": ("×2", art.GOLD)}


def target(stage: Stage, layout: Target, fuse: Timer | None) -> None:
    x, number = TARGET_X if fuse else MIDDLE + 60, str(layout.target)
    if stage.picture.far_side:
        stage.put(_target_number(stage.scale, number, 190, art.GOLD, 180), x, TARGET_Y - 150)
        stage.put(_target_number(stage.scale, number, 290, art.CREAM, 0), x, TARGET_Y + 70)
    else:
        stage.write(say("target.label"), x, TARGET_Y - 190, 48, art.GOLD)
        stage.put(_target_number(stage.scale, number, 380, art.CREAM, 0), x, TARGET_Y + 10)
    _hand(stage, layout.hand)
    if fuse:
        _bomb_and_fuse(stage, layout, fuse)


def _bomb_and_fuse(stage: Stage, layout: Target, fuse: Timer) -> None:
    scale = stage.scale
    left = max(fuse.ends_at - stage.now, 0)
    hurry = left <= layout.hurry
    frame = stage.beat(fuse.began_at, 1 / 30)
    length = left / layout.seconds
    if fuse.cut_at is not None:  # the spark races along what the slap took away
        taken = 1 - (fuse.cut_at - fuse.began_at + layout.hurry) / layout.seconds
        length += max(taken, 0) * (1 - stage.progress(fuse.cut_at, RUSH_SECONDS))
    path = _fuse_path()
    tip = round(min(length, 1) * (len(path) - 1))
    for piece in range((tip + BEADS // 2) // BEADS):
        stage.put(_rope(scale, piece), *path[piece * BEADS])
    stage.put(_bomb(scale, hurry), BOMB_X, BOMB_Y)
    stage.put(_spark(scale, frame // 3 % 4), *path[tip])
    colour = art.GOLD if hurry else art.MUTED
    stage.write(ceil(left - 1e-6), BOMB_X, BOMB_Y, 170 if hurry else 120, colour, room=200)


def _hand(stage: Stage, hand: tuple[Face, ...]) -> None:
    """Draw the hand. A laid card gains a sign but keeps its place, to be clicked again."""
    rows = ceil(len(hand) / 2)
    for index, face in enumerate(hand):
        x, y = 124 + index % 2 * 124, TARGET_Y + 160 * centred(index // 2, rows)
        upright = face._replace(use="held") if face.use in SIGNS else face
        put_card(stage, upright, x, y, CARD_HEIGHT)
        stage.clickable(on_card(index + 1), x, y, CARD_HEIGHT * ASPECT, CARD_HEIGHT)
        if face.use in SIGNS:
            sign, colour = SIGNS[face.use]
            stage.panel(x, y - 56, 84, 44, colour, art.INK)
            stage.write(sign, x, y - 56, 42 if face.use == "double" else 60, art.INK)


@cache
def _fuse_path() -> list[Point]:
    """Evenly spaced points from the bomb's cap to the far end of the fuse."""
    steps = [n / 800 for n in range(801)]
    bend = [(1100 + 100 * sin(a), 240 + 70 * cos(a)) for a in (pi * (0.1 + 0.9 * t) for t in steps)]
    curve = [*bend, *((1100 - 320 * t, 170 + 36 * min(4 * t, 1) * sin(t * 4 * pi)) for t in steps)]
    along = [0, *accumulate(dist(one, other) for one, other in pairwise(curve))]
    marks, points = PIECES * BEADS, list[Point]()
    for point, distance in zip(curve, along, strict=True):
        while len(points) <= marks * distance / along[-1]:
            points.append(point)
    return points


@art.cached(PIECES)
def _rope(scale: float, piece: int) -> Surface:
    beads = _fuse_path()[piece * BEADS : (piece + 1) * BEADS + 1]
    sketch, (x0, y0) = art.Sketch(scale, 80, 80, "#c9a36a"), beads[0]
    for index, (x, y) in enumerate(beads):
        sketch.disc("#a87c45" if index % 3 == 1 else "#e8c98f", 40 + x - x0, 40 + y - y0, 7)
    return sketch.done()


@art.cached(2)
def _bomb(scale: float, hot: bool) -> Surface:
    middle, rim = RADIUS + 10, art.RED if hot else "#6f5fa8"
    sketch = art.Sketch(scale, 2 * middle, 2 * middle, rim)
    cap = ((0.5, -0.78), (0.69, -0.97), (0.97, -0.69), (0.78, -0.5))
    sketch.shape(rim, cap, middle, middle, RADIUS)
    sketch.disc(rim, middle, middle, RADIUS)
    sketch.disc("#5c1226" if hot else "#2c2547", middle, middle, RADIUS - 7)
    sketch.disc("#38081a" if hot else "#0d0a1c", middle + 10, middle + 10, RADIUS - 22)
    return sketch.done()


@art.cached(4)
def _spark(scale: float, turn: int) -> Surface:
    sketch, points = art.Sketch(scale, 84, 84, art.FIRE), ring(16, (1, 0.4, 0.75, 0.4), turn)
    for colour, size in ((art.FIRE, 42), (art.GOLD, 30), (art.CREAM, 16)):
        sketch.shape(colour, points, 42, 42, size)
    return sketch.done()


@art.cached(2)
def _target_number(scale: float, number: str, size: int, colour: str, turn: int) -> Surface:
    image = art.lettering(scale, number, size, colour, size / 18)
    if needs_underline(number):
        line = pygame.Rect(0, 0, size * 0.46 * scale, size * 0.06 * scale)
        line.center = image.get_width() // 2, round(image.get_height() / 2 + size * 0.45 * scale)
        pygame.draw.rect(image, colour, line, border_radius=line.height // 2)
    return pygame.transform.rotate(image, turn) if turn else image
