"""Draws the OLED's text and seat badges, in one bit a pixel."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Literal, TypeVarTuple

from PIL import Image, ImageDraw, ImageFont

from device import fonts
from device.fonts.letters import as_drawn, told_apart
from device.locales import Words
from device.model.text import Argument, in_lines
from device.model.view import Chip, Picture
from device.screens.animation import Animation
from device.screens.shapes import SEAT_SHAPES

WIDTH, HEIGHT = 126, 63
"""The drawing area. It is smaller than the panel, so that an idle picture can move."""
SMALL, LINE, BASELINE = 9, 10, 8
SHORT_NAME, DOME = 7, 11
TURN_SECONDS = 4.0
"""How long each of two things is shown, where there is room for only one."""
Align = Literal["left", "centre", "right"]
Ts = TypeVarTuple("Ts")
Parts = dict[Hashable, "Pen"]
"""The still parts of one picture, which its later frames copy."""


@lru_cache(maxsize=256)  # a default size would make two keys of one text
def text_image(text: str, size: int, /) -> tuple[Image.Image, int]:
    """Return the text's pixels, cropped, and how far their top is above the baseline."""
    text, file = as_drawn(text), fonts.REGULAR if size <= 11 else fonts.BOLD
    # An open font holds more memory than all the images that are kept of it.
    font = ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)
    # Measuring text takes as long as drawing it, so the canvas is simply ample.
    image, baseline = Image.new("1", (2 * size * (len(text) + 1), 3 * size)), 2 * size
    ImageDraw.Draw(image).text((size, baseline), text, 1, font, anchor="ls")
    ink = image.getbbox() or (0, baseline, 0, baseline)
    return image.crop(ink), baseline - ink[1]


class Pen(Animation):
    """Draws one frame. Text that does not fit goes in `clipped`, for the tests."""

    def __init__(self, picture: Picture, now: float, parts: Parts | None = None) -> None:
        super().__init__(picture, now, frame_seconds=0.05)
        self._parts = {} if parts is None else parts
        self.words = Words(picture.language, told_apart(picture.names))
        self.image = Image.new("1", (WIDTH, HEIGHT))
        self.draw = ImageDraw.Draw(self.image)
        self.clipped: list[str] = []

    def still(self, draw: "Callable[[Pen, *Ts], None]", *arguments: *Ts) -> None:
        """Draw a part that never reads the time, or copy it from an earlier frame."""
        if not (part := self._parts.get((draw, arguments))):
            part = Pen(self.picture, self.now)
            draw(part, *arguments)
            self._parts[draw, arguments] = part
        self.image.paste(1, mask=part.image)
        self.clipped += part.clipped

    def width(self, text: Argument, size: int = SMALL) -> int:
        return text_image(self.words(text), size)[0].width

    def write(
        self, text: Argument, x: int, y: int, room: int, align: Align = "left", ink: bool = True
    ) -> int:
        """Draw one small line, `LINE` high, and return its width."""
        image, rise = text_image(self._cut_to_fit(text, room), SMALL)
        x -= {"left": 0, "centre": image.width // 2, "right": image.width}[align]
        self._paste(image, x, max(y + BASELINE - rise, 0), ink, text)  # É is a pixel taller
        return image.width

    def write_centred(self, text: Argument, y: int) -> None:
        self.write(text, WIDTH // 2, y, WIDTH, "centre")

    def fill(
        self,
        text: Argument,
        box: tuple[int, int, int, int],
        sizes: tuple[int, ...],
        ink: bool = True,
    ) -> tuple[int, int, int, int]:
        """Centre the text in a box, in the first of the sizes that fits. Return where it went."""
        left, top, width, height = box
        images = (text_image(self.words(text), size)[0] for size in sizes)
        image = next((i for i in images if i.width <= width and i.height <= height), None)
        image = image or text_image(self._cut_to_fit(text, width), SMALL)[0]
        x, y = left + (width - image.width + 1) // 2, top + (height - image.height) // 2
        self._paste(image, x, y, ink, text)
        return x, y, image.width, image.height

    def fill_height(
        self, text: Argument, box: tuple[int, int, int, int], sizes: tuple[int, ...]
    ) -> tuple[int, int, int, int]:
        """Like `fill`, but text that is too wide is made narrower, and keeps its height."""
        left, top, width, height = box
        images = [text_image(self.words(text), size)[0] for size in sizes]
        image = next((each for each in images if each.height <= height), images[-1])
        image = image.resize((min(image.width, width), image.height))
        x, y = left + (width - image.width + 1) // 2, top + (height - image.height) // 2
        self._paste(image, x, y, True, text)
        return x, y, image.width, image.height

    def wrapped(self, text: Argument, most: int, room: int = WIDTH) -> list[Argument]:
        """Break the text at spaces into as few lines as it takes, up to `most`."""
        if most == 1 or min(self.width(text), self.width(self._short_names(text))) <= room:
            return [text]
        for words in (self.words(text), self._short_names(text)):
            lines = in_lines(words, lambda line: self.width(line) <= room, most)
            if all(self.width(line) <= room for line in lines):
                break
        return [*lines]

    def badge(self, seat: int, x: int, y: int, size: int, *, filled: bool = True) -> None:
        """Draw a seat's number, in its shape where that leaves room to read it."""
        middle = (size - 1) / 2
        if size < 17:
            self.draw.rounded_rectangle((x, y, x + size - 1, y + size - 1), 2, int(filled))
        else:
            shape = [
                (round(x + middle * (1 + dx)), round(y + middle * (1 + dy)))
                for dx, dy in SEAT_SHAPES[seat - 1]
            ]
            self.draw.polygon(shape, int(filled), outline=1)
        drop = size // 7 if size >= 17 and len(SEAT_SHAPES[seat - 1]) == 3 else 0
        sizes = (12 if size >= 23 else SMALL,)
        self.fill(seat, (x, y + drop, size, size), sizes, ink=not filled)

    def chip(self, chip: Chip, x: int, y: int, size: int) -> None:
        self.badge(chip.seat, x, y, size, filled=chip.state == "in")

    def big_hint(self, hint: Argument, room: int) -> None:
        """Draw the big button's hint in the bottom right corner, after its dome."""
        y = HEIGHT - LINE
        x = WIDTH - self.write(hint, WIDTH, y, room - DOME, align="right") - DOME
        self.draw.pieslice((x + 1, y + 1, x + 7, y + 9), 180, 360, 1)
        self.draw.line((x, y + 7, x + 8, y + 7), 1)

    def _short_names(self, text: Argument) -> str:
        return Words(self.picture.language, told_apart(self.picture.names, SHORT_NAME))(text)

    def _cut_to_fit(self, text: Argument, room: int) -> str:
        """Shorten the text. Long names and the spaces in a sum go first, to keep the sense."""
        words = self.words(text)
        if self.width(words) > room:
            words = self._short_names(text).replace(" + ", "+").replace(" − ", "−")
        if self.width(words) > room:
            self.clipped.append(words)
            while len(words) > 1 and self.width(words + "…") > room:
                words = words[:-1]
            words += "…"
        return words

    def _paste(self, image: Image.Image, x: int, y: int, ink: bool, text: Argument) -> None:
        if x < 0 or y < 0 or x + image.width > WIDTH or y + image.height > HEIGHT:
            self.clipped.append(self.words(text))
        self.image.paste(int(ink), (x, y), image)
