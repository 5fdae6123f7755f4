"""Num Win in the main menu: a fan of real cards, and a pair on a screen."""

from device.model.text import Phrasebook
from device.model.tile import CREAM, INK, RED, Label, Tile, box, card, star

say = Phrasebook(__file__)
BACK, BLUE, FRAME = "#6a3de8", "#1668c0", "#b9a9e8"

REFEREE_TILE = Tile(
    say("tile.referee"),
    (
        *card(BACK, 27, 45, 54, -18),
        star(CREAM, 22, 46, 9, 5),
        *card(BACK, 73, 45, 54, 18),
        star(CREAM, 78, 46, 9, 5),
        *card(RED, 50, 37, 58),
    ),
    (Label(CREAM, "7", 50, 37, 36),),
)
SCREEN_TILE = Tile(
    say("tile.screen"),
    (
        box(FRAME, 50, 69, 10, 12),
        box(FRAME, 50, 75, 40, 4),
        box(FRAME, 50, 35, 96, 62),
        box(INK, 50, 35, 90, 56),
        *card(BLUE, 22, 35, 36),
        *card(RED, 50, 35, 36),
        *card(BACK, 78, 35, 36),
        star(CREAM, 78, 35, 8, 4.5),
    ),
    (Label(CREAM, "3", 22, 35, 22), Label(CREAM, "3", 50, 35, 22)),
)
