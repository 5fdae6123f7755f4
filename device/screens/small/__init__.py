"""The OLED's 128x64 pixels, drawn with Pillow."""

from typing import assert_never

from PIL import Image

from device.model.text import Argument, say
from device.model.view import (
    Banner,
    Cards,
    Chart,
    Combos,
    ComingHold,
    Picture,
    Seats,
    Solutions,
    Standings,
    Sum,
    Target,
    View,
)
from device.screens.small import layouts
from device.screens.small.chart import chart
from device.screens.small.combos import combos
from device.screens.small.invite import draw_invite, shows_invite
from device.screens.small.pen import DOME, HEIGHT, LINE, TURN_SECONDS, WIDTH, Parts, Pen
from device.screens.small.solutions import solutions
from device.screens.small.standings import standings
from device.screens.small.sums import sum_and_cards

SIZE = (128, 64)
TOP, BOTTOM = LINE + 1, HEIGHT - LINE
NOTICE_SECONDS, CAUSE_LINES, TIMES_IN_FULL = 3.0, 12, 3
MENU_ROWS = 4


def draw(
    picture: Picture, now: float, parts: Parts | None = None
) -> tuple[Image.Image, float | None]:
    """Return the panel's pixels at this time, and when they next change by themselves."""
    image = Image.new("1", SIZE)
    if picture.wakefulness == "blank":
        return image, None
    pen = drawn(picture, now, parts)
    image.paste(pen.image, (1 + picture.shift[0], picture.shift[1]))
    return image, pen.redraw_at


def drawn(picture: Picture, now: float, parts: Parts | None = None) -> Pen:
    """Return a pen that has drawn the picture, with no shift."""
    pen, view = Pen(picture, now, parts), picture.view
    if view.invite and not picture.hold and shows_invite(pen, view.invite):
        draw_invite(pen, view.invite)
        return pen
    if not isinstance(view.body, Target):
        _header(pen, view)
    _body(pen, view)
    if picture.hold:
        _coming_hold(pen, picture.hold)
    elif isinstance(view.body, Target) and view.lines:  # the target leaves no other room for it
        pen.write_centred(view.lines[0], BOTTOM)
    else:
        _footer(pen, view)
    _notice(pen, picture)
    return pen


def _header(pen: Pen, view: View) -> None:
    """Draw the title and a rule or timer. The corner's text gives way to a long title."""
    pen.write(view.title, 0, 0, WIDTH)
    if view.corner and pen.width(view.title) + pen.width(view.corner) + 5 <= WIDTH:
        pen.write(view.corner, WIDTH, 0, WIDTH, align="right")
    if view.timer:
        pen.draw.rectangle((0, LINE, round(WIDTH * pen.time_left(view.timer)), LINE + 1), 1)
    else:
        pen.draw.point([(x, LINE) for x in range(0, WIDTH, 2)], 1)


def _body(pen: Pen, view: View) -> None:
    match view.body:
        case None if view.menu:
            _menu(pen, view)
        case None:
            _lines(pen, view)
        case Banner():
            layouts.banner(pen, view.body, TOP + 1, _lines(pen, view))
        case Cards():
            layouts.cards(pen, view.body, TOP + 1, _lines(pen, view))
        case Seats():
            layouts.seats(pen, view.body, TOP + 1, _lines(pen, view))
        case Target():
            layouts.target(pen, view, view.body)
        case Solutions():
            solutions(pen, view, view.body, TOP, BOTTOM)
        case Standings():
            standings(pen, view.body, TOP + 1, _lines(pen, view))
        case Combos():
            combos(pen, view.body, TOP + 1, _lines(pen, view))
        case Sum():
            sum_and_cards(pen, view.body, TOP + 1, _lines(pen, view))
        case Chart():
            chart(pen, view.body, TOP + 1, _lines(pen, view))
        case _:
            assert_never(view.body)


def _lines(pen: Pen, view: View) -> int:
    """Draw the lines and the chosen entry above the footer, and return where they begin."""
    bottom = BOTTOM if view.seat_hint or view.big_hint or view.hold_hint else HEIGHT
    if view.menu:
        bottom -= LINE + 1
        _menu_entry(pen, view, view.cursor, bottom, counted=True)
    # Only a page of prose is wrapped: elsewhere the picture needs the room.
    most = 4 if view.body is None else 2 if len(view.lines) == 1 and not view.menu else 1
    shown = view.lines
    if _is_crowded(view) and len(shown) > 1:
        shown = (shown[pen.beat(pen.picture.changed_at, TURN_SECONDS) % len(shown)],)
    lines = [row for line in shown for row in pen.wrapped(line, most)]
    top = bottom - LINE * len(lines)
    if view.body is None:
        top = TOP + (top - TOP) // 2
    if top < TOP:
        pen.clipped.append(" ".join(map(pen.words, lines)))
    for row, line in enumerate(lines):
        pen.write_centred(line, top + LINE * row)
    return top


def _is_crowded(view: View) -> bool:
    """Whether the layout leaves room for one line only, so that the lines must take turns."""
    match view.body:
        case Cards(chips=chips, bonus=bonus):
            return bool(chips or bonus)
        case Seats(chips=chips):
            return len(chips) > 2 and any(chip.value for chip in chips)
    return False


def _menu(pen: Pen, view: View) -> None:
    """Draw the entries around the cursor. A short menu leaves room for a line above it."""
    count = len(view.menu)
    spare = MENU_ROWS - count
    above = pen.wrapped(view.lines[0], spare) if view.lines and spare > 1 else []
    for row, line in enumerate(above):
        pen.write(line, 2, TOP + row * LINE, WIDTH - 2)
    first = max(min(view.cursor - 1, count - MENU_ROWS), 0)
    for row, index in enumerate(range(first, min(first + MENU_ROWS, count)), len(above)):
        _menu_entry(pen, view, index, TOP + row * 21 // 2, counted=False)
    if count > MENU_ROWS:
        span = BOTTOM - TOP - 2
        top = TOP + 1 + span * first // count
        pen.draw.line((WIDTH - 1, top, WIDTH - 1, top + span * MENU_ROWS // count), 1)


def _menu_entry(pen: Pen, view: View, index: int, y: int, *, counted: bool) -> None:
    chosen, room = index == view.cursor, WIDTH - 3
    if counted and len(view.menu) > 1:
        counter = f"{index + 1}/{len(view.menu)}"
        if pen.width(view.menu[index].text) + pen.width(counter) + 6 <= WIDTH:
            room = WIDTH - pen.write(counter, WIDTH, y, WIDTH, align="right") - 3
    if chosen:
        pen.draw.rectangle((0, y, room, y + LINE - 1), 1)
    pen.write(view.menu[index].text, 2, y, room - 1, ink=not chosen)


def _footer(pen: Pen, view: View) -> None:
    """Draw the hints. Both buttons are seen from the side, unlike any seat's badge."""
    y, left = BOTTOM, 0
    if view.seat_hint:
        pen.draw.rectangle((1, y + 3, 3, y + 5), 1)
        pen.draw.line((0, y + 7, 4, y + 7), 1)
        left = 7 + pen.write(view.seat_hint, 7, y, WIDTH - 7) + 3
    hints = [view.big_hint] if view.big_hint else []
    # The way to the menu is worth a crowded line. The pause is shown between the busy screens.
    if view.hold_hint and not (view.seat_hint and hints and view.hold_pauses):
        both = [*hints, say("hint.hold", what=view.hold_hint)]
        if left + DOME + pen.width(tuple(both)) <= WIDTH:
            hints = both
        elif _only_a_hold_leaves(view) and pen.beat(pen.picture.entered_at, TURN_SECONDS) % 2:
            hints = both[-1:]
    if hints:
        pen.big_hint(tuple(hints), WIDTH - left)


def _only_a_hold_leaves(view: View) -> bool:
    """Whether it is a menu that has no room for "back" among its entries."""
    leaves = view.hold_hint == say("hint.back")
    return leaves and bool(view.menu) and all(option.id != "back" for option in view.menu)


def _coming_hold(pen: Pen, hold: ComingHold) -> None:
    """Draw it in place of the hints, on a bar that fills until the hold acts."""
    pen.write_centred(hold.text, BOTTOM)
    filled = (0, BOTTOM, round(WIDTH * (1 - pen.time_left(hold.timer))), HEIGHT)
    pen.image.paste(pen.image.crop(filled).point(lambda lit: 0 if lit else 1), filled)


def _notice(pen: Pen, picture: Picture) -> None:
    """Draw faults in turn with the header, which the game needs too. At first, add the causes."""
    # The target's screen has its cards there, so only a fault may cover them.
    spare = not isinstance(picture.view.body, Target)
    if not (notices := [notice for notice in picture.notices if spare or notice.is_fault]):
        return
    room = WIDTH - 2
    brief: list[Argument] = [notice.text for notice in notices]
    in_full = [
        line
        for text, cause, _ in notices
        for line in (text, *(pen.wrapped(cause, CAUSE_LINES, room) if cause else ()))
    ]
    opening, later = [*in_full, None] * TIMES_IN_FULL, [*brief, None]
    turn = pen.beat(picture.noticed_at, NOTICE_SECONDS)
    line = opening[turn] if turn < len(opening) else later[(turn - len(opening)) % len(later)]
    if line:
        pen.draw.rectangle((0, 0, WIDTH, LINE), 1)
        pen.write(line, WIDTH // 2, 0, room, align="centre", ink=False)
