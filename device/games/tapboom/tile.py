"""Tap & Boom in the main menu: a target on a lit bomb."""

from device.games.tapboom.words import say
from device.model.tile import CREAM, FIRE, GOLD, INK, RED, Label, Tile, box, disc, star

TILE = Tile(
    say("tile"),
    (
        box("#e8c98f", 75, 18, 3, 20, 55),
        box(RED, 65, 26, 15, 12, 45),
        disc(RED, 44, 47, 31),
        disc(INK, 44, 47, 28),
        star(FIRE, 84, 13, 13, 6),
        star(GOLD, 84, 13, 8.5, 4),
    ),
    (Label(CREAM, "24", 44, 47, 34),),
)
