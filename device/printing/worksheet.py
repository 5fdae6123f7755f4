"""Deals of Tap & Boom, or puzzles of Training, to solve with a pencil, and their answers."""

from collections.abc import Sequence
from functools import partial

from reportlab.pdfgen.canvas import Canvas

from device.games.training.words import STEP_WORDS
from device.locales import Words
from device.model.text import LEVEL_NAMES, Text, as_it_is
from device.printing.pen import (
    BOTTOM,
    GREY,
    INK,
    LEFT,
    RIGHT,
    TOP,
    Drawing,
    say,
    wrapped,
    write,
    write_left,
)
from rules.tapboom.calculations import laid, written
from rules.tapboom.dealing import Deal
from rules.tapboom.levels import LEVELS
from rules.tapboom.solutions import solve
from rules.training.ladder import LadderStep, form_of, usable
from rules.training.puzzles import Puzzle

FIRST_ROW, PITCH = 84.0, 21.0


def worksheet(level: str, deals: Sequence[Deal], words: Words, footer: str) -> list[Drawing]:
    return [
        partial(page, level=level, deals=deals, words=words, footer=footer)
        for page in (_questions, _answers)
    ]


def training_sheet(
    name: str, puzzles: Sequence[Puzzle], words: Words, footer: str
) -> list[Drawing]:
    """The puzzles of one step, and then every calculation that is right for each."""
    step = puzzles[0].step
    title = say("print.training", who=as_it_is(name), n=step.number, step=STEP_WORDS[step].name)
    how = [STEP_WORDS[step].how, say("print.training.any")]
    if not form_of(step):
        how = [say("print.training.how", n=usable(step))]
        how += [say("print.worksheet.impossible")] * (step is not LadderStep.EASY)

    def questions(canvas: Canvas) -> None:
        _page_text(canvas, words, title, how, footer)
        _rows(canvas, [(puzzle.hand, puzzle.target) for puzzle in puzzles], words)

    def answers(canvas: Canvas) -> None:
        heading = say("print.answers", level=as_it_is(name))
        _page_text(canvas, words, heading, [say("print.training.answers")], footer)
        for index, puzzle in enumerate(puzzles):
            y = FIRST_ROW + 15 - PITCH * index
            _answer_heading(canvas, words, index, puzzle.target, puzzle.possible, (LEFT, y))
            expected = laid(puzzle.solution)
            ordered = sorted(puzzle.answers, key=lambda terms: (terms != expected, len(terms)))
            right = (f"{written(terms)} = {sum(terms)}      " for terms in ordered)
            unbroken = " ".join(each.replace(" ", "\u00a0") for each in right)
            for row, line in enumerate(wrapped(unbroken, 3.4, RIGHT - LEFT), 1):
                write_left(canvas, line.replace("\u00a0", " "), LEFT, y - 4.8 * row, 3.4, INK)

    return [questions, answers]


def _questions(
    canvas: Canvas, level: str, deals: Sequence[Deal], words: Words, footer: str
) -> None:
    how = [say("print.worksheet.how", n=LEVELS[level].usable)]
    if LEVELS[level].impossible:
        how.append(say("print.worksheet.impossible"))
    _page_text(canvas, words, say("print.worksheet", level=LEVEL_NAMES[level]), how, footer)
    _rows(canvas, [(hand, target) for hand, target, _ in deals], words)


def _rows(canvas: Canvas, rows: Sequence[tuple[Sequence[int], int]], words: Words) -> None:
    """Draw each hand and its target, with a line to write on."""
    write(canvas, words(say("target.label")), -3, FIRST_ROW + 11.5, 3.2, GREY)
    for index, (hand, target) in enumerate(rows):
        y = FIRST_ROW - PITCH * index
        write_left(canvas, f"{index + 1}.", LEFT, y - 1.5, 4, GREY)
        canvas.setStrokeColor(INK)
        canvas.setLineWidth(0.3)
        for place, card in enumerate(hand):
            x = LEFT + 15 + 13 * place
            canvas.roundRect(x - 5.5, y - 7.5, 11, 15, 1.5)
            write(canvas, str(card), x, y, 6)
        canvas.circle(-3, y, 8)
        write(canvas, str(target), -3, y, 7.5)
        canvas.setStrokeColor(GREY)
        canvas.line(10, y - 6, RIGHT, y - 6)


def _answers(canvas: Canvas, level: str, deals: Sequence[Deal], words: Words, footer: str) -> None:
    title = say("print.answers", level=LEVEL_NAMES[level])
    _page_text(canvas, words, title, [say("print.answers.how")], footer)
    for index, (hand, target, _) in enumerate(deals):
        column, row = divmod(index, (len(deals) + 1) // 2)
        x, y = LEFT + 94 * column, FIRST_ROW + 10 - 42 * row
        solutions = solve(hand, target, level)
        _answer_heading(canvas, words, index, target, solutions[0].result == target, (x, y))
        for place, (terms, result, points) in enumerate(solutions, 1):
            write_left(canvas, words(say("points", n=points)), x, y - 6 * place, 3.4, GREY)
            write_left(canvas, f"{written(terms)} = {result}", x + 14, y - 6 * place, 3.6, INK)


def _answer_heading(
    canvas: Canvas, words: Words, index: int, target: int, possible: bool, at: tuple[float, float]
) -> None:
    heading = say("print.answers.target") if possible else say("print.answers.impossible")
    write_left(canvas, f"{index + 1}. {words(heading.given(n=target))}", *at, 4, INK, "bold")


def _page_text(canvas: Canvas, words: Words, title: Text, how: Sequence[Text], footer: str) -> None:
    write(canvas, words(title), 0, TOP, 6.5, room=RIGHT - LEFT)
    for row, text in enumerate(wrapped(" ".join(map(words, how)), 3.6, RIGHT - LEFT)):
        write_left(canvas, text, LEFT, TOP - 10 - 5 * row, 3.6, INK)
    write_left(canvas, footer, LEFT, BOTTOM, 2.8, GREY)
