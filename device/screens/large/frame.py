"""Lays out a whole frame of the TV: title, body, lines, menu, hints and notices."""

from typing import assert_never

from device.model.text import Text, in_lines, say
from device.model.view import (
    Banner,
    Cards,
    Chart,
    Combos,
    Seats,
    Solutions,
    Standings,
    Sum,
    Target,
    View,
)
from device.screens.large import art, cards, combos, layouts, menus, solutions, standings
from device.screens.large.chart import chart
from device.screens.large.fuse import target
from device.screens.large.invite import invite_panel
from device.screens.large.podium import podium
from device.screens.large.stage import (
    INNER_WIDTH,
    MARGIN,
    MIDDLE,
    ON_BIG_HINT,
    ON_HOLD_HINT,
    SHIFT_STEP,
    WIDTH,
    Stage,
    centred,
    on_entry,
)
from device.screens.large.sums import sum_and_cards

TITLE_Y, TOP, BOTTOM, HINTS_Y = 58, 104, 636, 674
TITLE_ROOM = 330
LINE, CHOICE = 48, menus.ROW_HEIGHT
MIDDLE_Y = (TOP + BOTTOM) / 2
PROSE_ROWS = 4
HINT_AREAS = {"button.big": ON_BIG_HINT, "button.hold": ON_HOLD_HINT}
NOTICE_SIZE, NOTICE_ROOM, NOTICE_SECONDS = 26, WIDTH - 60, 4


def compose(stage: Stage) -> None:
    view = stage.picture.view
    if view.invite:
        invite_panel(stage, view.invite)
    bottom = BOTTOM - LINE * len(view.lines) - (CHOICE if view.menu else 0)
    _body(stage, view, bottom)
    stage.still(_header, view)
    if view.body is not None:
        stage.still(_lines, view.lines, bottom)
        if view.menu:
            stage.still(menus.row, view.menu, view.cursor, BOTTOM)
    if view.timer and not isinstance(view.body, Target) and (left := stage.time_left(view.timer)):
        y = bottom - 4 if isinstance(view.body, Cards | Sum) else BOTTOM - LINE - 24
        stage.panel(MIDDLE, y, 20 + 900 * left, 16, art.FIRE)
    if hold := stage.picture.hold:
        stage.pill(hold.text, MIDDLE, HINTS_Y - 4, 34, art.GOLD)
        stage.panel(MIDDLE, HINTS_Y + 32, 20 + 500 * (1 - stage.time_left(hold.timer)), 8, art.FIRE)
    else:
        stage.still(_hints, view)
    _notice(stage)


def _body(stage: Stage, view: View, bottom: float) -> None:
    match view.body:
        case None if view.menu:
            for row, line in enumerate(view.lines, 1):
                stage.write(line, MIDDLE, TOP + LINE * (row + 0.5), 40)
            menus.menu(stage, view, TOP + LINE * len(view.lines), BOTTOM)
        case None:
            _prose(stage, view)
        case Banner():
            layouts.banner(stage, view.body, TOP, bottom)
        case Cards():
            cards.cards(stage, view.body, TOP, bottom)
        case Seats():
            layouts.seats(stage, view.body, TOP, bottom)
        case Target():
            target(stage, view.body, view.timer)
        case Solutions():
            solutions.solutions(stage, view.body, TOP, BOTTOM - LINE)
        case Standings(podium=True):
            # The same room with or without choices, so that the steps keep still.
            podium(stage, view.body, TOP, BOTTOM - CHOICE)
        case Standings():
            standings.standings(stage, view.body, TOP, bottom)
        case Combos():
            # The same room with or without choices, so that the cards keep still.
            combos.combos(stage, view.body, TOP, BOTTOM - LINE - CHOICE)
        case Sum():
            sum_and_cards(stage, view.body, TOP, BOTTOM - LINE)
        case Chart():
            chart(stage, view.body, TOP, bottom)
        case _:
            assert_never(view.body)


def _header(stage: Stage, view: View) -> None:
    room = INNER_WIDTH
    if view.corner:
        width = stage.width(view.corner, 34) + 48
        stage.pill(view.corner, WIDTH - MARGIN - width / 2, TITLE_Y, 34, art.MUTED)
        room -= round(width) + 24
    if view.game:
        stage.write(view.game, MIDDLE + 20, TITLE_Y, 64, room=480)
    if view.last_move and view.last_move not in view.lines:
        taken = stage.write(view.title, MARGIN, TITLE_Y, 58, art.GOLD, "left", TITLE_ROOM) + 24
        stage.still(_last_move, view.last_move, MARGIN + taken, room - taken)
    else:
        stage.write(view.title, MARGIN, TITLE_Y, 58, art.GOLD, "left", room)


def _last_move(stage: Stage, sentence: Text, left: float, room: float) -> None:
    size = 36 if stage.width(sentence, 36) <= room else 30
    lines = in_lines(stage.words(sentence), lambda line: stage.width(line, size) <= room, 2)
    for row, line in enumerate(lines):
        y = TITLE_Y + 32 * centred(row, len(lines))
        stage.write(line, left + room / 2, y, size, room=room)


def _lines(stage: Stage, lines: tuple[Text, ...], top: float) -> None:
    for row, line in enumerate(lines):
        stage.write(line, MIDDLE, top + LINE * (row + 0.45), 40)


def _prose(stage: Stage, view: View) -> None:
    """Draw a page of text. A long sentence is wrapped while there is room, or else shrunk."""
    lines = [row for line in view.lines for row in stage.wrapped(line, 52, 1100)]
    lines = lines if len(lines) <= PROSE_ROWS else [*map(stage.words, view.lines)]
    pitch, count = 100, len(lines)
    stage.panel(MIDDLE, MIDDLE_Y, INNER_WIDTH, pitch * count + 60)
    for row, line in enumerate(lines):
        stage.write(line, MIDDLE, MIDDLE_Y + pitch * centred(row, count), 52, room=1100)


def _hints(stage: Stage, view: View) -> None:
    """Draw what each button does, under its name."""
    buttons = (
        (art.button_icon(stage.scale, "seat"), say("button.seat"), view.seat_hint),
        (art.button_icon(stage.scale, "big"), say("button.big"), view.big_hint),
        (art.button_icon(stage.scale, "hold"), say("button.hold"), view.hold_hint),
    )
    hints = [(icon, name, hint) for icon, name, hint in buttons if hint]
    widths = [max(stage.width(name, 24), stage.width(hint, 36)) + 76 for _, name, hint in hints]
    x = MIDDLE - (sum(widths) + 56 * (len(hints) - 1)) / 2
    if x < SHIFT_STEP:
        stage.clipped.append(stage.words(tuple(hint for _, _, hint in hints)))
    for (icon, name, hint), width in zip(hints, widths, strict=True):
        stage.put(icon, x, HINTS_Y - 3, "left")
        stage.write(name, x + 76, HINTS_Y - 20, 24, art.MUTED, "left")
        stage.write(hint, x + 76, HINTS_Y + 10, 36, art.CREAM, "left")
        if name.key in HINT_AREAS:
            stage.clickable(HINT_AREAS[name.key], x + width / 2, HINTS_Y - 3, width, 64)
        if hint.key == "hint.back":  # a menu may have no room for an entry that says so
            stage.clickable(on_entry("back"), x + width / 2, HINTS_Y - 3, width, 64)
        x += width + 56


def _notice(stage: Stage) -> None:
    """Draw the strip of notices. It holds one line, so their lines take turns."""
    lines: list[tuple[str, bool]] = []
    for text, detail, is_fault in stage.picture.notices:
        words = [stage.words(part) for part in (text, detail) if part]
        parts = [" – ".join(words)]
        if stage.width(parts[0], NOTICE_SIZE) > NOTICE_ROOM:
            parts = [
                line for part in words for line in stage.wrapped(part, NOTICE_SIZE, NOTICE_ROOM)
            ]
        lines += [(line, is_fault) for line in parts]
    if lines:
        turn = stage.beat(stage.picture.noticed_at, NOTICE_SECONDS) if len(lines) > 1 else 0
        line, is_fault = lines[turn % len(lines)]
        width = min(stage.width(line, NOTICE_SIZE), NOTICE_ROOM)
        stage.panel(MIDDLE, 17, width + 30, 32, art.RED if is_fault else art.NEWS)
        stage.write(line, MIDDLE, 17, NOTICE_SIZE, room=NOTICE_ROOM)
