"""Make the manual's pictures from the real screens. The picture tests compare against them."""

from functools import cache
from pathlib import Path

import pygame
from PIL import Image

from device.cli.demo import play
from device.demo.film import Film
from device.demo.players import People
from device.demo.table import VirtualTable
from device.model.effects import Effect
from device.model.view import Combos, Picture
from device.scenes.play.players import start
from device.screens import small
from device.screens.large import LargeScreen
from tests import gallery_tap_boom, gallery_training
from tests.gallery import box_for, tour

FOLDER = Path(__file__).with_name("pictures")
SETTLED = 6.0
NUM_WIN_SEED, NUM_WIN_SECONDS = 3, 26.0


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


def both_games() -> Film:
    """A round of Tap & Boom and its podium, then the first turns of Num Win on screen."""
    film = Film()
    play("tap-boom", "easy", 3, film)

    def watch(table: VirtualTable, effects: list[Effect]) -> None:
        picture = table.logic.picture()
        film.shoot(picture if isinstance(picture.view.body, Combos) else None, table.now)

    box = box_for("num-win-screen", NUM_WIN_SEED)
    table = VirtualTable(start(box, 0), box, watch)
    People(table, (1, 2, 3), NUM_WIN_SEED).play_until(lambda: table.now > NUM_WIN_SECONDS)
    film.cut(table.now + 1.5)
    return film


def main() -> None:
    from docs import wiring

    pygame.font.init()
    FOLDER.mkdir(exist_ok=True)
    for name, picture in main_scenes().items():
        television(picture).save(FOLDER / f"tv-{name}.png", optimize=True)
        oled(picture).save(FOLDER / f"oled-{name}.png", optimize=True)
    both_games().save(FOLDER / "demo.gif")
    wiring.main()


if __name__ == "__main__":
    main()
