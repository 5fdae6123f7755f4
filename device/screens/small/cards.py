"""Cards on the OLED. A Shadow is solid, a Rainbow has stripes, and a locked card a thick foot."""

from collections.abc import Sequence
from itertools import dropwhile

from device.model.view import Face
from device.screens.shapes import needs_underline
from device.screens.small.pen import LINE, WIDTH, Pen

NARROWEST, WIDEST, TALLEST, SPACING = 15, 27, 32, 2
SIZES = (18, 16, 13, 12, 10, 9)
SIGNS = {"subtract": "−{0}", "add": "+{0}", "double": "{0}+{0}"}
SHORT_SIGNS = SIGNS | {"double": "{0}×2"}


def row_of_cards(pen: Pen, faces: Sequence[Face], left: int, top: int, bottom: int) -> None:
    """Draw the cards side by side. If they do not all fit, draw the last ones and an arrow."""
    room = WIDTH - left
    if len(faces) > (room + SPACING) // (NARROWEST + SPACING):
        most = (room - 8 + SPACING) // (NARROWEST + SPACING)
        arrows(pen, left, (top + bottom) // 2 - 2, before=True, after=False)
        faces = faces[-most:]
        left, room = left + 4, room - 8
    widths = _widths(pen, faces, room)
    x = left + (room - sum(widths) - SPACING * (len(faces) - 1)) // 2
    sizes = label_sizes(pen, faces, widths)
    for face, width in zip(faces, widths, strict=True):
        captioned_card(pen, face, (x, top, width, bottom - top), sizes)
        x += width + SPACING


def line_of_cards(pen: Pen, faces: Sequence[Face]) -> int:
    """Write the hand on the top line, with laid cards lit and signed. Return its width."""
    if all(face.use == "held" for face in faces):
        return pen.write("  ".join(pen.words(face.label) for face in faces), 0, 0, WIDTH)
    labels = [SHORT_SIGNS.get(face.use, "{0}").format(pen.words(face.label)) for face in faces]
    widths = [pen.width(label) + 2 for label in labels]
    x, gap = 0, min((WIDTH - sum(widths)) // max(len(faces) - 1, 1), 4)
    for face, label, width in zip(faces, labels, widths, strict=True):
        if laid := face.use in SIGNS:
            pen.draw.rectangle((x, 0, x + width - 1, LINE - 2), 1)
        pen.write(label, x + 1, 0, width, ink=not laid)
        x += width + gap
    return x - gap


def arrows(pen: Pen, left: int, y: int, *, before: bool, after: bool) -> None:
    for more, tip, back in ((before, left, 2), (after, WIDTH - 1, -2)):
        if more:
            pen.draw.polygon([(tip, y), (tip + back, y - 2), (tip + back, y + 2)], 1)


def card(pen: Pen, face: Face, box: tuple[int, int, int, int], sizes: tuple[int, ...]) -> None:
    x, y, width, height = box
    right, foot, solid = x + width - 1, y + height - 1, face.kind == "shadow"
    if face.kind == "gap":
        pen.draw.line((x + width // 2 - 1, y + height // 2, x + width // 2 + 1, y + height // 2), 1)
        return
    if face.use != "unused":
        pen.draw.rounded_rectangle((x, y, right, foot), 2, int(solid), outline=1)
    if face.kind == "back":
        _back(pen, face, box)
        return
    top, floor = y + 1, foot
    if face.kind == "rainbow":
        pen.draw.point([(a, y + b) for a in range(x + 1, right) for b in (1, 2) if (a + b) % 2], 1)
        top += 2
    if face.locked:
        pen.draw.rectangle((x + 1, foot - 1 - solid, right - 1, foot - solid), int(not solid))
        floor -= 1
    label = _label(pen, face)
    underlined = needs_underline(label) and floor - top >= 11
    edge = 2 if pen.width(label) <= width - 4 else 1
    inside = (x + edge, top + 1, width - 2 * edge, floor - top - 2 - 2 * underlined)
    left, above, wide, tall = pen.fill(label, inside, sizes, ink=not solid)
    if underlined:
        pen.draw.line((left, above + tall + 1, left + wide - 1, above + tall + 1), int(not solid))


def _back(pen: Pen, face: Face, box: tuple[int, int, int, int]) -> None:
    """Draw a card's back: hatched, with its place in a small window."""
    x, y, width, height = box
    dots = [(a, b) for a in range(2, width - 2) for b in range(2, height - 2) if (a + b) % 3 == 0]
    pen.draw.point([(x + a, y + b) for a, b in dots], 1)
    if mark := face.place or pen.words(face.label):
        half, middle = pen.width(mark) // 2 + 2, x + width // 2
        top = y + (height - 11) // 2
        pen.draw.rectangle((middle - half, top, middle + half, top + 10), 0)
        pen.fill(mark, box, (9,))


def _label(pen: Pen, face: Face) -> str:
    return SIGNS.get(face.use, "{0}").format(pen.words(face.short or face.label))


def label_sizes(pen: Pen, faces: Sequence[Face], widths: Sequence[int]) -> tuple[int, ...]:
    """The font sizes that fit the whole row. A 4 larger than the 12 beside it would stand out."""
    labels = [(_label(pen, face), width) for face, width in zip(faces, widths, strict=True)]
    sizes = dropwhile(lambda s: any(pen.width(label, s) > w - 4 for label, w in labels), SIZES)
    return tuple(sizes) or SIZES[-1:]


def _widths(pen: Pen, faces: Sequence[Face], room: int) -> list[int]:
    """Each card's width. A sign or a long note takes the room it needs, and the rest is shared."""
    needs = [
        max(pen.width(_label(pen, face)) + 2, pen.width(face.note or ""), NARROWEST)
        for face in faces
    ]
    spare = (room - sum(needs) - SPACING * (len(faces) - 1)) // max(len(faces), 1)
    return [min(need + spare, max(WIDEST, need + 5)) for need in needs]


def captioned_card(
    pen: Pen, face: Face, box: tuple[int, int, int, int], sizes: tuple[int, ...]
) -> None:
    """Draw a card over its note or mark. An added one sits high, a subtracted one low."""
    x, top, width, height = box
    has_foot = face.place or face.marked or face.wrong or face.use != "held"
    height -= LINE - 1 if face.note else 3 if has_foot else 1
    tall, drop = min(height, TALLEST), 0
    if face.use != "held":
        tall = min(height * 3 // 4, 20)
        drop = {"subtract": height - tall, "unused": (height - tall) // 2}.get(face.use, 0)
    wide = min(width, WIDEST) if face.note else width
    card(pen, face, (x + (width - wide) // 2, top + drop, wide, tall), sizes)
    foot = top + (tall if face.use == "held" else height)
    if face.note:
        if face.marked:
            pen.draw.rectangle((x, foot, x + width - 1, foot + LINE - 2), 1)
        pen.write(face.note, x + width // 2, foot, width, "centre", ink=not face.marked)
    elif face.wrong:
        middle = x + width - 3
        pen.draw.rectangle((middle - 3, foot - 4, middle + 3, foot + 2), 1)
        for lean in (2, -2):
            pen.draw.line((middle - lean, foot - 3, middle + lean, foot + 1), 0)
    elif face.marked:
        pen.draw.rectangle((x, foot + 1, x + width - 1, foot + 2), 1)
