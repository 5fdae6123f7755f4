"""The OLED's QR code for phones, which needs the whole panel."""

from device.model.text import say
from device.model.view import Invite
from device.screens.small.pen import HEIGHT, LINE, WIDTH, Pen

TURN_SECONDS = 6.0
MODULE, SQUARE = 2, HEIGHT
LEFT = SQUARE + 2
ROOM = WIDTH - LEFT
ROWS = 4


def shows_invite(pen: Pen, invite: Invite) -> bool:
    """Whether it is the code's turn. Any change in the scene brings the scene back."""
    return invite.steady or pen.beat(pen.picture.changed_at, TURN_SECONDS) % 2 == 1


def draw_invite(pen: Pen, invite: Invite) -> None:
    """Draw the code. With a hotspot there are two, which have a turn each."""
    if hotspot := pen.picture.hotspot:
        turns = pen.beat(pen.picture.changed_at, TURN_SECONDS)
        if (turns if invite.steady else turns // 2) % 2 == 0:
            invite = invite._replace(
                modules=hotspot.modules, code="Wi-Fi", address=f"{hotspot.name} {hotspot.password}"
            )
        else:
            invite = invite._replace(lines=(say("hotspot.data"),))
    _draw_code(pen, invite)


def _draw_code(pen: Pen, invite: Invite) -> None:
    """Draw a code and its text. It is dark on a lit square, as some scanners read nothing else."""
    pen.draw.rectangle((0, 0, SQUARE - 1, SQUARE - 1), 1)
    edge = (SQUARE - MODULE * len(invite.modules)) // 2
    for row, modules in enumerate(invite.modules):
        for column, module in enumerate(modules):
            if module == "1":
                x, y = edge + MODULE * column, edge + MODULE * row
                pen.draw.rectangle((x, y, x + MODULE - 1, y + MODULE - 1), 0)
    pen.fill(invite.code, (LEFT, 0, ROOM, HEIGHT - ROWS * LINE), (18, 16, 13))
    pages: list[list[str]] = [[]]
    for line in (invite.address, *map(pen.words, invite.lines)):
        rows = _wrapped(pen, line)
        if pages[-1] and len(pages[-1]) + len(rows) > ROWS:
            pages.append([])
        pages[-1] += rows
    turn = pen.beat(pen.picture.changed_at, TURN_SECONDS / len(pages)) if pages[1:] else 0
    page = pages[turn % len(pages)]
    for number, text in enumerate(page):
        pen.write(text, LEFT + ROOM // 2, HEIGHT - LINE * (ROWS - number), ROOM, "centre")
    hint = pen.picture.view.big_hint
    if invite.steady and hint and len(page) < ROWS:
        pen.big_hint(hint, ROOM)


def _wrapped(pen: Pen, text: str) -> list[str]:
    """Break the text after a space or a dot or before a colon, and failing that anywhere."""
    rows = []
    while pen.width(text) > ROOM:
        fits = max(n for n in range(1, len(text)) if n == 1 or pen.width(text[:n]) <= ROOM)
        breaks = (n for n in range(1, fits + 1) if text[n - 1] in " ." or text[n] == ":")
        cut = max(breaks, default=fits)
        rows.append(text[:cut].rstrip())
        text = text[cut:]
    return [*rows, text]
