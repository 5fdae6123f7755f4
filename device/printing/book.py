"""The pages of `tapboom cards`. Each sheet of faces is followed by its backs."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial

from reportlab.pdfgen.canvas import Canvas

from device.locales import Words
from device.printing import cards, rule_sheets
from device.printing.pen import Drawing, place, say
from device.screens.shapes import SEAT_COLOURS
from rules.numwin.cards import DECK
from rules.tapboom.solutions import CARD_VALUES

SIDE = 4
"""How many cards go across a sheet, and down it."""
RULE_SHEETS = {"tap-boom": rule_sheets.tap_boom, "num-win": rule_sheets.num_win}


def book(
    games: Collection[str], seats: Sequence[int], words: Words, *, pale: bool
) -> Iterator[Drawing]:
    for seat in seats if "tap-boom" in games else ():
        faces: list[Drawing] = [
            partial(cards.tap_boom_card, seat=seat, value=v, pale=pale) for v in CARD_VALUES
        ]
        faces.append(partial(cards.seat_card, seat=seat, words=words, pale=pale))
        yield from _sheet(faces, words(say("print.tap-boom")), SEAT_COLOURS[seat - 1], pale)
    for first in range(0, len(DECK), SIDE**2) if "num-win" in games else ():
        some = DECK[first : first + SIDE**2]
        faces = [partial(cards.num_win_card, card=card, words=words, pale=pale) for card in some]
        yield from _sheet(faces, words(say("print.num-win")), cards.PURPLE, pale)
    for game in games:
        yield partial(RULE_SHEETS[game], words=words, pale=pale)


def _sheet(faces: Sequence[Drawing], title: str, colour: str, pale: bool) -> Iterator[Drawing]:
    back = partial(cards.pale_back if pale else cards.back, title=title, colour=colour)
    yield partial(_grid, layers=([cards.outline] * len(faces), faces))
    yield partial(_grid, layers=([back] * len(faces),), mirrored=True)


def _grid(canvas: Canvas, layers: Sequence[Sequence[Drawing]], mirrored: bool = False) -> None:
    for layer in layers:
        for index, draw in enumerate(layer):
            row, column = (n - (SIDE - 1) / 2 for n in divmod(index, SIDE))
            x, y = column * cards.WIDTH, -row * cards.HEIGHT
            place(canvas, draw, -x if mirrored else x, y)
