"""The 1280x720 stage on which the TV's layouts are placed, whatever the TV's own size."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf
from typing import Literal, NamedTuple, TypeVarTuple

from pygame import Rect, Surface

from device.fonts.letters import told_apart
from device.locales import Words
from device.model.text import Argument, in_lines
from device.model.times import earliest
from device.model.view import Chip, Picture, on_seat
from device.screens.animation import Animation
from device.screens.large import art

WIDTH, HEIGHT = 1280, 720
MIDDLE, MARGIN = WIDTH / 2, 48
INNER_WIDTH = WIDTH - 2 * MARGIN
SMALLEST_TEXT = 24
"""It comes to 32 pixels at 1080p, within the default margin."""
SHORT_NAMES = (12, 9, 6)
SHIFT_STEP = 14
Align = Literal["left", "centre", "right"]
Ts = TypeVarTuple("Ts")


class ClickArea(NamedTuple):
    """Where something that can be chosen was drawn, in the screen's pixels."""

    name: str
    """An option's `on`, the result of `on_entry`, `ON_BIG_HINT` or `ON_HOLD_HINT`."""
    area: Rect


ON_BIG_HINT, ON_HOLD_HINT = "hint:big", "hint:hold"


def on_entry(option_id: str) -> str:
    return f"entry:{option_id}"


def centred(index: float, count: int) -> float:
    """How many steps the item at `index` lies from the middle of a row of `count`."""
    return index - (count - 1) / 2


class Sprite(NamedTuple):
    image: Surface
    x: int
    y: int

    @property
    def area(self) -> Rect:
        return self.image.get_rect(topleft=(self.x, self.y))


class Part(NamedTuple):
    """What one call of `Stage.still` drew, and between which times it would draw the same."""

    given: object
    since: float
    until: float | None
    sprites: list[Sprite]
    click_areas: list[ClickArea]
    timed: bool
    """Whether it read the time, and so holds for one scene only."""


Parts = dict[tuple[Callable[..., None], int], Part]
"""The parts of a scene, by the function that drew each and by how often it had been called."""


class Stage(Animation):
    """Collects one frame's sprites. Text that does not fit goes in `clipped`, for the tests."""

    def __init__(self, picture: Picture, now: float, size: tuple[int, int]) -> None:
        super().__init__(picture, now, frame_seconds=1 / 30)
        self.words = Words(picture.language, told_apart(picture.names), roomy=True)
        self.scale = min(size[0] / WIDTH, size[1] / HEIGHT) * (1 - 2 * picture.margin / 100)
        self._left, self._top = (
            (pixels - (units - 2 * shift * SHIFT_STEP) * self.scale) / 2
            for pixels, units, shift in zip(size, (WIDTH, HEIGHT), picture.shift, strict=True)
        )
        self.smallest: float = SMALLEST_TEXT
        """No text is drawn in a smaller size than this."""
        self.sprites: list[Sprite] = []
        self.click_areas: list[ClickArea] = []
        self.clipped: list[str] = []
        self.parts: Parts = {}
        self._calls: Counter[Callable[..., None]] = Counter()

    def still(self, draw: "Callable[[Stage, *Ts], None]", *arguments: *Ts) -> None:
        """Call `draw`, unless an earlier frame did so alike and nothing in it has moved since.

        It may read the time, but of the view only what is among its arguments.
        """
        self._calls[draw] += 1
        key, others = (draw, self._calls[draw]), self.redraw_at
        kept, given = self.parts.get(key), (arguments, self.scale)
        if kept and kept.given == given and kept.since <= self.now < (kept.until or inf):
            self.sprites += kept.sprites
            self.click_areas += kept.click_areas
            self.redraw_at = kept.until
            self.readings += kept.timed
        else:
            sprites, areas, self.redraw_at = len(self.sprites), len(self.click_areas), None
            readings = self.readings
            draw(self, *arguments)
            if self.redraw_at is None or self.redraw_at > self.now + self._frame_seconds:
                drawn = self.sprites[sprites:], self.click_areas[areas:]
                timed = self.readings > readings
                self.parts[key] = Part(given, self.now, self.redraw_at, *drawn, timed)
        self.redraw_at = earliest(others, self.redraw_at)

    @contextmanager
    def lowered(self, by: float) -> Iterator[None]:
        """Move down whatever is drawn within, so that a part that slides can be `still`."""
        sprites, areas, down = len(self.sprites), len(self.click_areas), round(by * self.scale)
        yield
        if not down:
            return
        self.sprites[sprites:] = [Sprite(it, x, y + down) for it, x, y in self.sprites[sprites:]]
        self.click_areas[areas:] = [
            ClickArea(name, area.move(0, down)) for name, area in self.click_areas[areas:]
        ]

    def narrow(self, share: float) -> None:
        """Shrink whatever is drawn next into this share of the width, on the left."""
        self._top += HEIGHT * self.scale * (1 - share) / 2
        self.scale *= share
        self.smallest /= share

    def put(self, image: Surface, x: float, y: float, align: Align = "centre") -> None:
        """Add a sprite, with its middle at height `y`."""
        back = {"left": 0, "centre": 0.5, "right": 1}[align] * image.get_width()
        left = self._left + x * self.scale - back
        top = self._top + y * self.scale - image.get_height() / 2
        self.sprites.append(Sprite(image, round(left), round(top)))

    def clickable(self, name: str, x: float, y: float, width: float, height: float) -> None:
        """Add a click area, by its middle. A later one lies over an earlier one."""
        scale = self.scale
        left, top = self._left + (x - width / 2) * scale, self._top + (y - height / 2) * scale
        self.click_areas.append(ClickArea(name, Rect(left, top, width * scale, height * scale)))

    def width(self, text: Argument, size: float) -> float:
        return art.width_of(self.words(text), max(size, self.smallest))

    def wrapped(self, text: Argument, size: float, room: float) -> list[str]:
        """As few lines as fit, broken between clauses if they can be, or else of even length."""
        words, whole = self.words(text), self.width(text, size)
        if whole <= room:
            return [words]

        def within(width: float) -> list[str]:
            return in_lines(words, lambda line: self.width(line, size) <= width)

        count, clauses = len(within(room)), re.split("(?<=[,.:;!?]) ", words)
        if len(clauses) == count and all(self.width(each, size) <= room for each in clauses):
            return clauses
        widths = (*range(int(whole / count), int(room), 40), room)
        return next(lines for lines in map(within, widths) if len(lines) <= count)

    def write(
        self,
        text: Argument,
        x: float,
        y: float,
        size: float,
        colour: str = art.CREAM,
        align: Align = "centre",
        room: float = INNER_WIDTH,
    ) -> float:
        """Add one line of text, shrunk if need be to fit `room`, and return its width."""
        words, size = self._shortened(text, room), max(size, self.smallest)
        width = self.width(words, size)
        if width > room:
            size, width = size * room / width, room
            if size < self.smallest:
                self.clipped.append(words)
            else:
                size = max(int(size), self.smallest)
        shadow = size / 18 if size >= 56 and colour != art.INK else 0
        self.put(art.text(self.scale, words, size, colour, shadow), x, y, align)
        return width

    def _shortened(self, text: Argument, room: float) -> str:
        """The words, with their names cut short if they would not fit even in the smallest size."""
        words = self.words(text)
        for longest in SHORT_NAMES:
            if self.width(words, self.smallest) <= room:
                break
            names = told_apart(self.picture.names, longest)
            words = Words(self.picture.language, names, roomy=True)(text)
        return words

    def panel(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        colour: str = art.PANEL,
        rim: str = "",
    ) -> None:
        self.put(art.panel(self.scale, round(width), round(height), colour, rim), x, y)

    def pill(self, text: Argument, x: float, y: float, size: float, colour: str) -> None:
        self.panel(x, y, self.width(text, size) + size * 1.4, size * 1.6, colour)
        self.write(text, x, y, size, art.INK)

    def badge(self, chip: Chip, x: float, y: float, size: float) -> None:
        lit = chip.state == "in" or (chip.state == "blinking" and self.blink)
        size = max(size, self.smallest * 1.65)
        self.put(art.badge(self.scale, chip.seat, round(size), lit, self.smallest), x, y)
        self.clickable(on_seat(chip.seat), x, y, size, size)
