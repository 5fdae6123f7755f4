"""A GIF of the large screen."""

from pathlib import Path

from PIL import Image

from device.drivers import sdl
from device.model.errors import BadInput
from device.model.view import Picture, Target

SIZE = (640, 360)
FRAME_SECONDS = 0.1
"""Cards that move get twice as many frames."""
FAST_FORWARD = 8
"""While the fuse burns and nothing else happens."""
OPENS_AT = 0.6
"""The first frame is also the still that a preview shows, so it waits for the deal."""
LAST_FRAME_MS = 3000


class Film:
    def __init__(self) -> None:
        sdl.prepare()
        import pygame

        from device.screens.large import LargeScreen

        pygame.font.init()
        self._screen = LargeScreen(pygame.Surface(SIZE))
        self._frames: list[Image.Image] = []
        self._durations: list[int] = []
        self._picture: Picture | None = None
        self._at = OPENS_AT

    def shoot(self, picture: Picture | None, now: float) -> None:
        """Film the last picture up to now, and go on with this one. With none, look away."""
        while self._picture and self._at < now:
            self._frame(self._picture)
        self._picture, self._at = picture, max(self._at, now)

    def cut(self, now: float) -> None:
        """End a game, and dwell on its last frame. Another may follow, on a clock of its own."""
        self.shoot(None, now)
        self._durations[-1], self._at = LAST_FRAME_MS, 0.0

    def save(self, file: Path) -> None:
        # One palette for all, so that a frame is stored as what changed.
        samples = self._frames[:: len(self._frames) // 24 + 1]
        strip = Image.new("RGB", (SIZE[0], SIZE[1] * len(samples)))
        for index, frame in enumerate(samples):
            strip.paste(frame, (0, SIZE[1] * index))
        palette = strip.quantize(255, Image.Quantize.MEDIANCUT, kmeans=2)
        first, *rest = (f.quantize(palette=palette, dither=Image.Dither.NONE) for f in self._frames)
        try:
            first.save(
                file, "GIF", save_all=True, append_images=rest, duration=self._durations, loop=0
            )
        except OSError as error:
            raise BadInput(f"cannot write {file}: {error.strerror}") from None

    def _frame(self, picture: Picture) -> None:
        import pygame

        if self._screen.draw(picture, self._at)[0]:
            pixels = pygame.image.tobytes(self._screen.surface, "RGB")
            self._frames.append(Image.frombytes("RGB", SIZE, pixels))
            self._durations.append(0)
        seconds = FRAME_SECONDS / 2 if picture.view.movements else FRAME_SECONDS
        self._durations[-1] += round(seconds * 1000)
        body, fuse, speed = picture.view.body, picture.view.timer, 1
        if isinstance(body, Target) and fuse:
            speed = FAST_FORWARD if fuse.ends_at - self._at > body.hurry else 2
        self._at += seconds * speed
