"""Make the manual's pictures from the real screens. The picture tests compare against them."""

from functools import cache
from pathlib import Path

import pygame
from PIL import Image

from device.cli.demo import play
from device.model.view import Picture
from device.screens import small
from device.screens.large import LargeScreen
from tests import gallery_tap_boom, gallery_training
from tests.gallery import box_for, tour

FOLDER = Path(__file__).with_name("pictures")
SETTLED = 6.0


@cache
def main_scenes() -> dict[str, Picture]:
    first = tour().first
    return {
        "hand": first("hand", 4),
        "round": first("round", 4),
        "boom": first("boom", 4),
        "walk": gallery_tap_boom.claiming(),
        "scores": first("scores", 4),
        "winner": first("winner", 4),
        "puzzle": gallery_training.for_the_manual(box_for("training"))[0],
        "progress": gallery_training.for_the_manual(box_for("training"))[1],
        "choose": first("choose"),
        "grab": first("table", 4, saying="grab.ahead"),
        "place": first("place", 6, saying="card.rainbow"),
    }


def television(picture: Picture) -> Image.Image:
    screen = LargeScreen(pygame.Surface((640, 360)))
    screen.draw(picture, picture.changed_at + SETTLED)
    return Image.frombytes("RGB", (640, 360), pygame.image.tobytes(screen.surface, "RGB"))


def oled(picture: Picture) -> Image.Image:
    image, _ = small.draw(picture, picture.changed_at + SETTLED)
    return image.resize((256, 128), Image.Resampling.NEAREST)


def main() -> None:
    from docs import wiring

    pygame.font.init()
    FOLDER.mkdir(exist_ok=True)
    for name, picture in main_scenes().items():
        television(picture).save(FOLDER / f"tv-{name}.png", optimize=True)
        oled(picture).save(FOLDER / f"oled-{name}.png", optimize=True)
    play("tap-boom", "easy", seed=3, gif=FOLDER / "demo.gif")
    wiring.main()


if __name__ == "__main__":
    main()
