"""Lays out a whole frame of the TV: title, body, lines, menu, hints and notices."""

from typing import assert_never

from device.model.text import Argument, Text, in_lines, say
from device.model.view import Banner, Cards, Combos, Seats, Solutions, Standings, Target, View
from device.screens.large import art, cards, combos, layouts, solutions, standings
from device.screens.large.fuse import target
from device.screens.large.invite import invite_panel
from device.screens.large.podium import podium
from device.screens.large.stage import (
    INNER_WIDTH,
    MARGIN,
    MIDDLE,
    SHIFT_STEP,
    WIDTH,
    Stage,
    centred,
    on_entry,
)

TITLE_Y, TOP, BOTTOM, HINTS_Y = 58, 104, 636, 674
TITLE_ROOM = 330
LINE, CHOICE = 48, 70
MIDDLE_Y = (TOP + BOTTOM) / 2
MENU_ROWS, PROSE_ROWS = 7, 4
NOTICE_SIZE, NOTICE_ROOM, NOTICE_SECONDS = 26, WIDTH - 60, 4


def compose(stage: Stage) -> None:
    view = stage.picture.view
    if view.invite:
        invite_panel(stage, view.invite)
    bottom = BOTTOM - LINE * len(view.lines) - (CHOICE if view.menu else 0)
    _body(stage, view, bottom)
    stage.still(_header, view)
    if view.body is not None:
        for row, line in enumerate(view.lines):
            stage.write(line, MIDDLE, bottom + LINE * (row + 0.55), 40)
        if view.menu:
            _carousel(stage, view, BOTTOM - CHOICE / 2 + 4)
    if view.timer and not isinstance(view.body, Target) and (left := stage.time_left(view.timer)):
        y = bottom - 4 if isinstance(view.body, Cards) else BOTTOM - LINE - 24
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
            _menu(stage, view)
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


def _prose(stage: Stage, view: View) -> None:
    """Draw a page of text. A long sentence is wrapped while there is room, or else shrunk."""
    lines = [row for line in view.lines for row in _wrapped(stage, line, 52, 1100)]
    lines = lines if len(lines) <= PROSE_ROWS else [*map(stage.words, view.lines)]
    pitch, count = 100, len(lines)
    stage.panel(MIDDLE, MIDDLE_Y, INNER_WIDTH, pitch * count + 60)
    for row, line in enumerate(lines):
        stage.write(line, MIDDLE, MIDDLE_Y + pitch * centred(row, count), 52, room=1100)


def _menu(stage: Stage, view: View) -> None:
    count = len(view.menu)
    rows = min(count, MENU_ROWS)
    first = max(min(view.cursor - MENU_ROWS // 2, count - MENU_ROWS), 0)
    for row in range(rows):
        y, chosen = MIDDLE_Y + 74 * centred(row, rows), first + row == view.cursor
        option, width = view.menu[first + row], 800 if chosen else 740
        stage.panel(MIDDLE, y, width, 64, art.GOLD if chosen else art.PANEL)
        stage.write(option.text, MIDDLE, y, 42, art.INK if chosen else art.CREAM, room=700)
        stage.clickable(on_entry(option.id), MIDDLE, y, width, 64)
    if count > rows:
        pitch = min(26, 74 * rows / count)
        for index in range(count):
            colour = art.GOLD if index == view.cursor else "#6f5fa8"
            stage.panel(MIDDLE + 450, MIDDLE_Y + pitch * centred(index, count), 14, 14, colour)


def _carousel(stage: Stage, view: View, y: float) -> None:
    """Draw the menu in a row: as many entries as fit, with the chosen one among them."""
    widths = [stage.width(option.text, 34) + 62 for option in view.menu]
    room = INNER_WIDTH - 60
    first, end = 0, len(widths)
    while sum(widths[first:end]) > room and end - first > 1:
        if view.cursor - first > end - 1 - view.cursor:
            first += 1
        else:
            end -= 1
    x = MIDDLE - sum(widths[first:end]) / 2
    if first:
        stage.write("…", x - 20, y, 34, art.MUTED)
    for index in range(first, end):
        chosen, width = index == view.cursor, widths[index]
        stage.panel(x + width / 2, y, width - 14, 56, art.GOLD if chosen else art.PANEL)
        stage.write(view.menu[index].text, x + width / 2, y, 34, art.INK if chosen else art.CREAM)
        stage.clickable(on_entry(view.menu[index].id), x + width / 2, y, width - 14, 56)
        x += width
    if end < len(widths):
        stage.write("…", x + 20, y, 34, art.MUTED)


def _hints(stage: Stage, view: View) -> None:
    buttons = (
        (False, say("button.seat"), view.seat_hint),
        (True, say("button.big"), view.big_hint),
        (True, say("button.hold"), view.hold_hint),
    )
    hints = [(big, name, hint) for big, name, hint in buttons if hint]
    widths = [stage.width(name, 26) + stage.width(hint, 34) + 66 for _, name, hint in hints]
    x = MIDDLE - (sum(widths) + 44 * (len(hints) - 1)) / 2
    if x < SHIFT_STEP:
        stage.clipped.append(stage.words(tuple(hint for _, _, hint in hints)))
    for (big, name, hint), width in zip(hints, widths, strict=True):
        stage.put(art.button_icon(stage.scale, big), x, HINTS_Y, "left")
        stage.write(name, x + 54, HINTS_Y + 2, 26, art.MUTED, "left")
        stage.write(hint, x + width, HINTS_Y, 34, art.CREAM, "right")
        x += width + 44


def _notice(stage: Stage) -> None:
    """Draw the strip of notices. It holds one line, so their lines take turns."""
    lines: list[tuple[str, bool]] = []
    for text, detail, is_fault in stage.picture.notices:
        words = [stage.words(part) for part in (text, detail) if part]
        parts = [" – ".join(words)]
        if stage.width(parts[0], NOTICE_SIZE) > NOTICE_ROOM:
            parts = [
                line for part in words for line in _wrapped(stage, part, NOTICE_SIZE, NOTICE_ROOM)
            ]
        lines += [(line, is_fault) for line in parts]
    if lines:
        turn = stage.beat(stage.picture.noticed_at, NOTICE_SECONDS) if len(lines) > 1 else 0
        line, is_fault = lines[turn % len(lines)]
        width = min(stage.width(line, NOTICE_SIZE), NOTICE_ROOM)
        stage.panel(MIDDLE, 17, width + 30, 32, art.RED if is_fault else art.NEWS)
        stage.write(line, MIDDLE, 17, NOTICE_SIZE, room=NOTICE_ROOM)


def _wrapped(stage: Stage, text: Argument, size: float, room: float) -> list[str]:
    return in_lines(stage.words(text), lambda line: stage.width(line, size) <= room)
