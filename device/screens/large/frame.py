"""What every scene has: a title, lines, choices, and what the buttons do."""

from device.model.text import Argument, in_lines, say
from device.model.view import Banner, Cards, Combos, Seats, Solutions, Standings, Target, View
from device.screens.large import art, cards, layouts, solutions, standings
from device.screens.large.fuse import target
from device.screens.large.invite import make_room
from device.screens.large.scenery import MARGIN, MIDDLE, SHIFT_STEP, WIDTH, Scenery
from device.screens.large.spots import on_entry

TITLE_Y, TOP, BOTTOM, HINTS_Y = 58, 104, 636, 674
LINE, CHOICE = 48, 70
MENU_ROWS, PROSE_ROWS = 7, 4
NOTICE_SIZE, NOTICE_ROOM, NOTICE_SECONDS = 26, WIDTH - 60, 4


def compose(scenery: Scenery) -> None:
    view = scenery.picture.view
    if view.invite:
        make_room(scenery, view.invite)
    bottom = BOTTOM - LINE * len(view.lines) - (CHOICE if view.menu else 0)
    _body(scenery, view, bottom)
    _header(scenery, view)
    if view.body is not None:
        for row, line in enumerate(view.lines):
            scenery.write(line, MIDDLE, bottom + LINE * (row + 0.55), 40)
        if view.menu:
            _carousel(scenery, view, BOTTOM - CHOICE / 2 + 4)
    if view.timer and not isinstance(view.body, Target) and (left := scenery.time_left(view.timer)):
        y = bottom - 4 if isinstance(view.body, Cards) else BOTTOM - LINE - 24
        scenery.panel(MIDDLE, y, 20 + 900 * left, 16, art.FIRE)
    _hints(scenery, view)
    _notice(scenery)


def _body(scenery: Scenery, view: View, bottom: float) -> None:
    match view.body:
        case None if view.menu:
            _menu(scenery, view)
        case None:
            _prose(scenery, view)
        case Banner():
            layouts.banner(scenery, view.body, TOP, bottom)
        case Cards():
            cards.cards(scenery, view.body, TOP, bottom)
        case Seats():
            layouts.seats(scenery, view.body, TOP, bottom)
        case Target():
            target(scenery, view.body, view.timer)
        case Solutions():
            solutions.solutions(scenery, view.body, TOP, BOTTOM - LINE)
        case Standings():
            standings.standings(scenery, view.body, TOP, bottom)
        case Combos():
            # The same room with or without choices, so that the cards keep still.
            cards.combos(scenery, view.body, TOP, BOTTOM - LINE - CHOICE)


def _header(scenery: Scenery, view: View) -> None:
    room = WIDTH - 2 * MARGIN
    if view.corner:
        width = scenery.width(view.corner, 34) + 48
        scenery.pill(view.corner, WIDTH - MARGIN - width / 2, TITLE_Y, 34, art.MUTED)
        room -= round(width) + 24
    if view.game:
        scenery.write(view.game, MIDDLE + 20, TITLE_Y, 64, room=480)
    scenery.write(view.title, MARGIN, TITLE_Y, 58, art.GOLD, "left", room)


def _prose(scenery: Scenery, view: View) -> None:
    """A long sentence is wrapped while there is room, and shrunk otherwise."""
    lines = [row for line in view.lines for row in _wrapped(scenery, line, 52, 1100)]
    lines = lines if len(lines) <= PROSE_ROWS else [*map(scenery.words, view.lines)]
    pitch, count = 100, len(lines)
    middle = (TOP + BOTTOM) / 2
    scenery.panel(MIDDLE, middle, WIDTH - 2 * MARGIN, pitch * count + 60)
    for row, line in enumerate(lines):
        scenery.write(line, MIDDLE, middle + pitch * (row - (count - 1) / 2), 52, room=1100)


def _menu(scenery: Scenery, view: View) -> None:
    count = len(view.menu)
    rows = min(count, MENU_ROWS)
    first = max(min(view.cursor - MENU_ROWS // 2, count - MENU_ROWS), 0)
    middle = (TOP + BOTTOM) / 2
    for row in range(rows):
        y, chosen = middle + 74 * (row - (rows - 1) / 2), first + row == view.cursor
        scenery.panel(MIDDLE, y, 800 if chosen else 740, 64, art.GOLD if chosen else art.PANEL)
        colour = art.INK if chosen else art.CREAM
        scenery.write(view.menu[first + row].text, MIDDLE, y, 42, colour, room=700)
        scenery.spot(on_entry(view.menu[first + row].id), MIDDLE, y, 800 if chosen else 740, 64)
    if count > rows:
        for index in range(count):
            colour = art.GOLD if index == view.cursor else "#6f5fa8"
            scenery.panel(MIDDLE + 450, middle + 26 * (index - (count - 1) / 2), 14, 14, colour)


def _carousel(scenery: Scenery, view: View, y: float) -> None:
    """The choices in a row: as many as fit, with the chosen one among them."""
    widths = [scenery.width(option.text, 34) + 62 for option in view.menu]
    room = WIDTH - 2 * MARGIN - 60
    first, end = 0, len(widths)
    while sum(widths[first:end]) > room and end - first > 1:
        if view.cursor - first > end - 1 - view.cursor:
            first += 1
        else:
            end -= 1
    x = MIDDLE - sum(widths[first:end]) / 2
    if first:
        scenery.write("…", x - 20, y, 34, art.MUTED)
    for index in range(first, end):
        chosen, width = index == view.cursor, widths[index]
        scenery.panel(x + width / 2, y, width - 14, 56, art.GOLD if chosen else art.PANEL)
        scenery.write(view.menu[index].text, x + width / 2, y, 34, art.INK if chosen else art.CREAM)
        scenery.spot(on_entry(view.menu[index].id), x + width / 2, y, width - 14, 56)
        x += width
    if end < len(widths):
        scenery.write("…", x + 20, y, 34, art.MUTED)


def _hints(scenery: Scenery, view: View) -> None:
    every = (
        (False, say("button.seat"), view.seat_hint),
        (True, say("button.big"), view.big_hint),
        (True, say("button.hold"), view.hold_hint),
    )
    hints = [(big, name, hint) for big, name, hint in every if hint]
    widths = [scenery.width(name, 26) + scenery.width(hint, 34) + 66 for _, name, hint in hints]
    x = MIDDLE - (sum(widths) + 44 * (len(hints) - 1)) / 2
    if x < SHIFT_STEP:
        scenery.clipped.append(scenery.words(tuple(hint for _, _, hint in hints)))
    for (big, name, hint), width in zip(hints, widths, strict=True):
        scenery.put(art.button_icon(scenery.scale, big), x, HINTS_Y, "left")
        scenery.write(name, x + 54, HINTS_Y + 2, 26, art.MUTED, "left")
        scenery.write(hint, x + width, HINTS_Y, 34, art.CREAM, "right")
        x += width + 44


def _notice(scenery: Scenery) -> None:
    """The strip holds one line, so faults take turns, and so do the parts of a long one."""
    lines = []
    for text, detail in scenery.picture.notices:
        words = [scenery.words(part) for part in (text, detail) if part]
        whole = " – ".join(words)
        if scenery.width(whole, NOTICE_SIZE) <= NOTICE_ROOM:
            lines.append(whole)
        else:
            lines += [
                line for part in words for line in _wrapped(scenery, part, NOTICE_SIZE, NOTICE_ROOM)
            ]
    if lines:
        turn = scenery.beat(scenery.picture.noticed_at, NOTICE_SECONDS) if len(lines) > 1 else 0
        line = lines[turn % len(lines)]
        width = min(scenery.width(line, NOTICE_SIZE), NOTICE_ROOM)
        scenery.panel(MIDDLE, 17, width + 30, 32, art.RED)
        scenery.write(line, MIDDLE, 17, NOTICE_SIZE, room=NOTICE_ROOM)


def _wrapped(scenery: Scenery, text: Argument, size: float, room: float) -> list[str]:
    return in_lines(scenery.words(text), lambda line: scenery.width(line, size) <= room)
