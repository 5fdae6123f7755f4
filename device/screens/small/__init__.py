"""The OLED's 128x64 pixels, drawn with Pillow."""

from PIL import Image

from device.model.text import Argument, say
from device.model.view import Picture, Solutions, Target, View
from device.screens.small import layouts
from device.screens.small.invite import draw_invite, has_its_turn
from device.screens.small.pen import DOME, HEIGHT, LINE, WIDTH, Pen
from device.screens.small.solutions import solutions

SIZE = (128, 64)
TOP, BOTTOM = LINE + 1, HEIGHT - LINE
NOTICE_SECONDS, CAUSE_LINES, TIMES_IN_FULL = 3.0, 12, 3
MENU_ROWS = 4


def draw(picture: Picture, now: float) -> tuple[Image.Image, float | None]:
    """The picture at this time, and when it next changes by itself."""
    pen = drawn(picture, now)
    image = Image.new("1", SIZE)
    if picture.doze != "blank":
        image.paste(pen.image, (1 + picture.shift[0], picture.shift[1]))
    return image, None if picture.doze == "blank" else pen.redraw_at


def drawn(picture: Picture, now: float) -> Pen:
    pen, view = Pen(picture, now), picture.view
    if view.invite and has_its_turn(pen, picture, view.invite):
        draw_invite(pen, view.invite)
        return pen
    if isinstance(view.body, Target):
        layouts.target(pen, view, view.body, view.timer)
    elif isinstance(view.body, Solutions):
        _header(pen, view)
        solutions(pen, view, view.body, TOP, BOTTOM)
    else:
        _header(pen, view)
        _body(pen, view)
    if isinstance(view.body, Target) and view.lines:  # the target leaves no other room for it
        pen.write(view.lines[0], WIDTH // 2, BOTTOM, WIDTH, align="centre")
    else:
        _footer(pen, view)
    _notice(pen, picture)
    return pen


def _header(pen: Pen, view: View) -> None:
    """The corner is an extra, and gives way to a long title."""
    pen.write(view.title, 0, 0, WIDTH)
    if view.corner and pen.width(view.title) + pen.width(view.corner) + 5 <= WIDTH:
        pen.write(view.corner, WIDTH, 0, WIDTH, align="right")
    if view.timer:
        pen.draw.rectangle((0, LINE, round(WIDTH * pen.time_left(view.timer)), LINE + 1), 1)
    else:
        pen.draw.point([(x, LINE) for x in range(0, WIDTH, 2)], 1)


def _body(pen: Pen, view: View) -> None:
    if view.body is None and view.menu:
        _menu(pen, view)
        return
    bottom = BOTTOM if view.seat_hint or view.big_hint or view.hold_hint else HEIGHT
    if view.menu:
        bottom -= LINE + 1
        _choice(pen, view, view.cursor, bottom, counted=True)
    # Only a page of prose is wrapped: elsewhere the picture needs the room.
    most = 4 if view.body is None else 2 if len(view.lines) == 1 and not view.menu else 1
    lines = [row for line in view.lines for row in pen.wrapped(line, most)]
    top = bottom - LINE * len(lines)
    if view.body is None:
        top = TOP + (top - TOP) // 2
    if top < TOP:
        pen.clipped.append(" ".join(map(pen.words, lines)))
    for row, line in enumerate(lines):
        pen.write(line, WIDTH // 2, top + LINE * row, WIDTH, align="centre")
    if view.body is not None:
        layouts.body(pen, view.body, TOP + 1, top)


def _menu(pen: Pen, view: View) -> None:
    count = len(view.menu)
    first = max(min(view.cursor - 1, count - MENU_ROWS), 0)
    for row, index in enumerate(range(first, min(first + MENU_ROWS, count))):
        _choice(pen, view, index, TOP + row * 21 // 2, counted=False)
    if count > MENU_ROWS:
        span = BOTTOM - TOP - 2
        top = TOP + 1 + span * first // count
        pen.draw.line((WIDTH - 1, top, WIDTH - 1, top + span * MENU_ROWS // count), 1)


def _choice(pen: Pen, view: View, index: int, y: int, *, counted: bool) -> None:
    chosen, room = index == view.cursor, WIDTH - 3
    if counted and len(view.menu) > 1:
        counter = f"{index + 1}/{len(view.menu)}"
        if pen.width(view.menu[index].text) + pen.width(counter) + 6 <= WIDTH:
            room = WIDTH - pen.write(counter, WIDTH, y, WIDTH, align="right") - 3
    if chosen:
        pen.draw.rectangle((0, y, room, y + LINE - 1), 1)
    pen.write(view.menu[index].text, 2, y, room - 1, ink=not chosen)


def _footer(pen: Pen, view: View) -> None:
    """A square is a seat's button, and a dome the big one."""
    y, left = BOTTOM, 0
    if view.seat_hint:
        pen.draw.rectangle((0, y + 3, 4, y + 7), 1)
        left = 7 + pen.write(view.seat_hint, 7, y, WIDTH - 7) + 3
    hints = [view.big_hint] if view.big_hint else []
    # The way to the menu is worth a crowded line. The pause is shown between the busy screens.
    if view.hold_hint and not (view.seat_hint and hints and view.hold_hint.key == "hint.pause"):
        both = [*hints, say("hint.hold", what=view.hold_hint)]
        hints = both if left + DOME + pen.width(tuple(both)) <= WIDTH else hints
    if hints:
        pen.big_hint(tuple(hints), WIDTH - left)


def _notice(pen: Pen, picture: Picture) -> None:
    """Faults take turns with the header, which the game needs too. At first, so do their causes."""
    if not picture.notices:
        return
    room = WIDTH - 2
    brief: list[Argument] = [text for text, _ in picture.notices]
    in_full = [
        line
        for text, cause in picture.notices
        for line in (text, *(pen.wrapped(cause, CAUSE_LINES, room) if cause else ()))
    ]
    opening, later = [*in_full, None] * TIMES_IN_FULL, [*brief, None]
    turn = pen.beat(picture.noticed_at, NOTICE_SECONDS)
    line = opening[turn] if turn < len(opening) else later[(turn - len(opening)) % len(later)]
    if line:
        pen.draw.rectangle((0, 0, WIDTH, LINE), 1)
        pen.write(line, WIDTH // 2, 0, room, align="centre", ink=False)
