"""Num Win's views, options and effects as short English, which a test can state whole.

A card is `7`, `7r`, `7s` or `Flip`, `#` if it lies face down, and `-` is a gap. Before it, `*`
is marked, `=` locked and `!` wrong. Its note follows in brackets.
"""

from functools import cache
from typing import NamedTuple

from device.locales import Words
from device.model.effects import Log, Speak
from device.model.text import Text
from device.model.tunes import Tune
from device.model.view import GAP, Banner, Cards, Combos, Seats
from device.scenes.base import Owner
from rules.numwin.cards import COLOURS

NAMES = ("Ann", "Bob", "Cat", "Dan")
words = Words("en", NAMES)
EVERY_WORDING = [Words(code, NAMES, roomy=roomy) for code in ("en", "fr") for roomy in (0, 1)]


class Screen(NamedTuple):
    """A whole view but for its movements. `seat`, `big` and `hold` are the hints."""

    title: str
    body: str | tuple[str, ...] = ""
    lines: str = ""
    menu: str = ""
    corner: str | None = None
    seat: str | None = None
    big: str | None = None
    hold: str | None = "pause"
    lit: tuple[int, ...] = ()
    blinking: tuple[int, ...] = ()
    alone: bool = False
    timer: tuple | None = None
    last_move: str | None = None
    secret: bool = False

    def but(self, **changes):
        return self._replace(**changes)


def menu(title, body, lines, entries, lit, **more):
    """A screen whose entries the lit buttons step through. `>` is the cursor."""
    return Screen(title, body, lines, entries, seat="next", big="OK", lit=lit, **more)


def table(ann, bob, rest):
    """The combos of two people who have no points yet, and then the piles."""
    return f"1 Ann 0: {ann}", f"2 Bob 0: {bob}", rest


def screen(view):
    if view is None:
        return None
    entries = (">" * (n == view.cursor) + words(each.text) for n, each in enumerate(view.menu))
    texts = view.corner, view.seat_hint, view.big_hint, view.hold_hint
    return Screen(
        words(view.title),
        _body(view.body),
        " / ".join(map(words, view.lines)),
        " | ".join(entries),
        *(text and words(text) for text in texts),
        view.lit,
        view.blinking,
        view.alone,
        view.timer and view.timer[:2],
        view.last_move and words(view.last_move),
        view.secret,
    )


def card(face):
    assert face.colour in range(len(COLOURS))
    sign = {"back": "#", "gap": "-", "rainbow": "r", "shadow": "s"}.get(face.kind, "")
    note = f"({words(face.note)})" if face.note else ""
    return (
        f"{'*' * face.marked}{'=' * face.locked}{'!' * face.wrong}{words(face.label)}{sign}{note}"
    )


def cards(faces):
    return " ".join(map(card, faces))


def _chip(chip):
    return f"{chip.seat} {words(chip.name)}" + (f" {words(chip.value)}" if chip.value else "")


def _combo(combo):
    counted = any(face.note for face in combo.faces)
    for place, face in enumerate(combo.faces, 1):
        assert face.place == (None if counted else place), "a card has its number until the count"
    return f"{_chip(combo.chip)}: {cards(combo.faces)}"


def _body(body):
    match body:
        case Banner(headline, _, seat):
            return words(headline) + (f" for {seat}" if seat else "")
        case Cards(faces):
            return cards(faces)
        case Seats(chips, digit):
            return ", ".join(map(_chip, chips)) + {None: "", 0: "; units", 1: "; tens"}[digit]
        case Combos(combos, acting, focus, top, held, left):
            parts = {"deck": left, "pile": top and card(top), "hand": held and card(held)}
            parts |= {"acting": acting, "focus": focus}
            rest = ", ".join(f"{name} {part}" for name, part in parts.items() if part is not None)
            return *map(_combo, combos), rest
    assert body is None
    return ""


def offer(choice):
    """`id: text @where <role> [owner]`."""
    owner = choice.owner
    whose = owner.name.lower() if isinstance(owner, Owner) else " ".join(map(str, owner))
    on = f" @{choice.on}" if choice.on else ""
    role = f" <{choice.role}{', repeats' * choice.repeats}>" if choice.role else ""
    return f"{choice.id}: {words(choice.text)}{on}{role} [{whose}]"


def movement(each, since=0):
    """`kind source>target leaves>lands start+seconds`, and what it covers."""
    way = f"{each.source}>{each.target}".replace("card:", "")
    over = "" if each.covers == GAP else f" over {card(each.covers)}"
    times = f"{round(each.at - since, 3):g}+{round(each.seconds, 3):g}"
    return f"{each.kind} {way} {card(each.leaves_as)}>{card(each.lands_as)} {times}{over}"


def effect(each):
    match each:
        case Tune():
            return each
        case Speak(texts):
            return f"says {words(texts)}"
        case Log(line):
            return f"logs {line}"
    return type(each).__name__


def assert_worded(value):
    """Every text in it has all its blanks filled, in each language and at each length."""
    for text in _texts_in(value):
        _assert_filled(text)


@cache
def _assert_filled(text):
    for wording in EVERY_WORDING:
        said = wording(text)
        assert "None" not in said and "  " not in said and said == said.strip(), said


def _texts_in(value):
    if isinstance(value, Text):
        yield value
    elif isinstance(value, tuple):
        for part in value:
            if isinstance(part, tuple):
                yield from _texts_in(part)
