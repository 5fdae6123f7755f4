"""A page of rules for each game, with an example. Each function returns the y it ended at."""

from collections.abc import Sequence
from functools import partial

from reportlab.pdfgen.canvas import Canvas

from device.locales import Words
from device.model.text import Text
from device.printing import cards
from device.printing.pen import GREY, INK, LEFT, RIGHT, TOP, place, say, wrapped, write, write_left
from rules.numwin.cards import Card, Kind
from rules.numwin.score import score_combo
from rules.tapboom.calculations import Terms, cards_of, written
from rules.tapboom.solutions import solve

TEXT_SIZE = 3.8
HAND, TARGET = (2, 3, 5, 8), 10
COMBO = (Card(7), Card(7, colour=1), Card(9, Kind.RAINBOW), Card(4, Kind.SHADOW), Card(2, colour=2))


def tap_boom(canvas: Canvas, words: Words, pale: bool) -> float:
    rules = (
        say("print.tap-boom.round"),
        say("print.tap-boom.lay"),
        say("print.tap-boom.claim"),
        say("print.tap-boom.order"),
        say("print.tap-boom.bonus"),
    )
    y = _section(canvas, words, say("print.tap-boom"), rules, TOP)
    example = say("print.tap-boom.example", hand=", ".join(map(str, HAND)), n=TARGET)
    y = _section(canvas, words, say("print.example"), (example,), y) + 6
    for index, (terms, result, points) in enumerate(solve(HAND, TARGET, "easy", limit=4)):
        x = LEFT + 22.5 + 45 * index
        _calculation(canvas, terms, x, y, pale)
        write(canvas, f"{written(terms)} = {result}", x, y - 47, 4.2)
        write(canvas, words(say("points", n=points)), x, y - 53, 3.8, cards.PURPLE)
    return _buttons(canvas, words, y - 66)


def num_win(canvas: Canvas, words: Words, pale: bool) -> float:
    rules = (
        say("print.num-win.goal"),
        say("print.num-win.turn"),
        say("print.num-win.actions"),
        say("print.num-win.grab"),
        say("print.num-win.call"),
        say("print.num-win.score"),
    )
    y = _section(canvas, words, say("print.num-win"), rules, TOP)
    example = say("print.num-win.example", n=score_combo(COMBO).total)
    y = _section(canvas, words, say("print.example"), (example,), y) + 7
    for index, card in enumerate(COMBO):
        face = partial(cards.num_win_card, card=card, words=words, pale=pale)
        place(canvas, face, 28 * (index - 2), y - 17, 0.55)
    return _buttons(canvas, words, y - 44)


def _buttons(canvas: Canvas, words: Words, y: float) -> float:
    return _section(canvas, words, say("print.buttons"), (say("print.buttons.how"),), y) + 10


def _section(
    canvas: Canvas, words: Words, heading: Text, paragraphs: Sequence[Text], y: float
) -> float:
    write(canvas, words(heading), 0, y, 6.5, cards.PURPLE)
    y -= 9
    for paragraph in paragraphs:
        for text in wrapped(words(paragraph), TEXT_SIZE, RIGHT - LEFT):
            write_left(canvas, text, LEFT, y, TEXT_SIZE, INK)
            y -= 5
        y -= 2
    return y - 4


def _calculation(canvas: Canvas, terms: Terms, x: float, top: float, pale: bool) -> None:
    """Draw a calculation as its cards lie on the table."""
    canvas.setStrokeColor(GREY)
    canvas.setLineWidth(0.2)
    canvas.roundRect(x - 21.5, top - 42, 43, 42, 2)
    canvas.line(x - 21.5, top - 21, x + 21.5, top - 21)
    for sign, y, row in (
        ("+", top - 10.5, [card for card in cards_of(terms) if card in terms]),
        ("−", top - 31.5, [card for card in cards_of(terms) if card not in terms]),
    ):
        write(canvas, sign, x - 18.5, y, 4.5, GREY)
        for index, card in enumerate(row):
            face = partial(cards.tap_boom_card, seat=1, value=card, pale=pale)
            middle = x + 2.5 + 12 * (index - (len(row) - 1) / 2)
            place(canvas, face, middle, y, 0.27, 90 if terms.count(card) > 1 else 0)
