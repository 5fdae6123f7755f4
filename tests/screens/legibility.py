"""Measures each text that the TV draws at 1080p: its size, and its contrast with what is behind it.

All text is made by `art.lettering`, which is watched. A text is measured where it lands, on the
stage or in a sketch, from the pixels before and after it is drawn.
"""

from functools import cache, lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame
from PIL import Image, ImageChops

from device.screens.large import art
from device.screens.large.frame import compose
from device.screens.large.stage import Stage

SIZE, LEAST_PIXELS, LEAST_CONTRAST = (1920, 1080), 32, 4.5
STRAY_SHARE = 0.02
"""The share of a text's pixels that may lie on something else, such as a soft edge."""


class Lettered(NamedTuple):
    words: str
    pixels: float
    colour: str


@cache
def luminance(colour):
    """As WCAG 2 defines it."""
    shares = (channel / 255 for channel in colour[:3])
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


def contrast(one, other):
    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def _image(surface):
    return Image.frombytes("RGBA", surface.get_size(), pygame.image.tobytes(surface, "RGBA"))


def _colours(surface, mask):
    """How many pixels of each colour lie under the mask."""
    image = _image(surface)
    image.putalpha(mask)
    colours = image.getcolors(1024) or image.getcolors(image.width * image.height)
    return [(n, colour[:3]) for n, colour in colours if colour[3]]


def worst_contrast(letters, colour, behind):
    """The contrast of a text's solid pixels, once drawn, with the same pixels of `behind`."""
    image = _image(letters)
    unlike = ImageChops.difference(image, Image.new("RGBA", image.size, colour)).split()
    mask = ImageChops.lighter(ImageChops.lighter(*unlike[:2]), ImageChops.lighter(*unlike[2:]))
    mask = mask.point([255] * 9 + [0] * 247)
    if not mask.getbbox():
        return float("inf")
    drawn = behind.copy()
    drawn.blit(letters, (0, 0))
    _, ink = max(_colours(drawn, mask))
    found = sorted((contrast(ink, under), n) for n, under in _colours(behind, mask))
    spare = STRAY_SHARE * sum(n for _, n in found)
    return next(ratio for ratio, n in found if (spare := spare - n) < 0)


class Meter:
    """Draws pictures, and collects what could not be read from a sofa."""

    def __init__(self, monkeypatch):
        self.measured, self._faults, self._seen = 0, set(), set()
        self._lettered, self._names = WeakKeyDictionary(), WeakKeyDictionary()
        self._backdrop = art.backdrop(pygame.Surface(SIZE))
        lettering, write = art.lettering, art.Sketch.write

        def watched(scale, words, size, colour, shadow=0):
            image = lettering(scale, words, size, colour, shadow)
            self._lettered[image] = Lettered(words, round(size * scale), colour)
            return image

        def sketched(sketch, words, size, colour, x, y, shadow=0):
            image = lettering(sketch.scale, words, size, colour, shadow)
            area = image.get_rect(center=(x * sketch.scale, y * sketch.scale))
            behind = pygame.Surface(area.size)
            behind.fill(art.DUSK)  # the lightest of the backdrop, where a sketch is clear
            behind.blit(sketch.surface, (0, 0), area)
            self._measure(Lettered(words, round(size * sketch.scale / 2), colour), image, behind)
            write(sketch, words, size, colour, x, y, shadow)

        art.clear_caches()
        monkeypatch.setattr(art, "lettering", watched)
        monkeypatch.setattr(art, "text", lru_cache(512)(self._naming(watched)))
        monkeypatch.setattr(art, "panel", lru_cache(128)(self._naming(art.panel)))
        monkeypatch.setattr(art.Sketch, "write", sketched)

    def _naming(self, make):
        """An image that is made again keeps its name, so none need be kept to be known."""

        def named(*given, **more):
            image = make(*given, **more)
            self._names[image] = make, given, *more.items()
            return image

        return named

    def faults(self, picture, now, draw=compose):
        """What is wrong with this picture, and was not wrong with an earlier one."""
        self._faults = set()
        draw(stage := Stage(picture, now, SIZE))
        areas = [sprite.area for sprite in stage.sprites]
        names = [(self._names.setdefault(image, object()), x, y) for image, x, y in stage.sprites]
        for index, sprite in enumerate(stage.sprites):
            if text := self._lettered.get(sprite.image):
                area = areas[index]
                under = area.collidelistall(areas[:index])
                if self._is_new(names[index], *(names[n] for n in under)):
                    behind = self._behind(area, [stage.sprites[n] for n in under])
                    self._measure(text, sprite.image, behind)
        return self._faults

    def _is_new(self, *sight):
        new = sight not in self._seen
        self._seen.add(sight)
        return new

    def _behind(self, area, sprites):
        behind = pygame.Surface(area.size)
        behind.blit(self._backdrop, (0, 0), area)
        for image, x, y in sprites:
            behind.blit(image, (x - area.x, y - area.y))
        return behind

    def _measure(self, text, image, behind):
        self.measured += 1
        if not self._is_new(text, *(hash(each.get_buffer().raw) for each in (image, behind))):
            return
        if text.words.strip() and text.pixels < LEAST_PIXELS:
            self._faults.add(f"{text.words!r} is {text.pixels} px")
        if (ratio := worst_contrast(image, text.colour, behind)) < LEAST_CONTRAST:
            self._faults.add(f"{text.words!r} in {text.colour} has a contrast of {ratio:.1f}")
