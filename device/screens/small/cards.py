"""Cards on the OLED. A Shadow is solid, a Rainbow has stripes, and a locked card a thick foot."""

from collections.abc import Sequence

from device.screens.shapes import needs_underline
from device.screens.small.pen import LINE, WIDTH, Pen, stamp
from device.view import Combos, Face, figure

NARROWEST, WIDEST, GAP = 15, 24, 2
SIZES = (18, 15, 13, 11, 10, 9)
SIGNS = {"subtract": "−{0}", "add": "+{0}", "double": "{0}+{0}"}


def row_of_cards(pen: Pen, faces: Sequence[Face], left: int, top: int, bottom: int) -> None:
    """As many as fit, around the marked one, or else the last."""
    room = WIDTH - left
    most = (room + GAP) // (NARROWEST + GAP)
    if len(faces) > most:
        most = (room - 8 + GAP) // (NARROWEST + GAP)
        marked = next((n for n, face in enumerate(faces) if face.marked), len(faces))
        first = max(min(marked - most // 2, len(faces) - most), 0)
        middle = (top + bottom) // 2 - 2
        if first:
            pen.draw.polygon([(left, middle), (left + 2, middle - 2), (left + 2, middle + 2)], 1)
        if first + most < len(faces):
            pen.draw.polygon(
                [(WIDTH - 1, middle), (WIDTH - 3, middle - 2), (WIDTH - 3, middle + 2)], 1
            )
        faces = faces[first : first + most]
        left, room = left + 4, room - 8
    widths = _widths(pen, faces, room)
    x = left + (room - sum(widths) - GAP * (len(faces) - 1)) // 2
    for face, width in zip(faces, widths, strict=True):
        _placed(pen, face, x, top, width, bottom - top, noted=any(each.note for each in faces))
        x += width + GAP


def combos(pen: Pen, table: Combos, top: int, bottom: int) -> None:
    """On the left the card at stake, and on the right one combo."""
    left = 0
    if at_stake := table.held or table.discard:
        card(pen, at_stake, 0, top, 19, min(bottom - top - 1, 26))
        pen.draw.line((21, top, 21, bottom - 2), 1)
        left = 24
    faces = next(combo.faces for combo in table.combos if combo.chip.seat == table.focus)
    row_of_cards(pen, [face for face in faces if face.kind != "gap"], left, top, bottom)


def card(pen: Pen, face: Face, x: int, y: int, width: int, height: int) -> None:
    right, foot, solid = x + width - 1, y + height - 1, face.kind == "shadow"
    if face.use != "unused":
        pen.draw.rounded_rectangle((x, y, right, foot), 2, int(solid), outline=1)
    else:
        pen.draw.point([(n, edge) for n in range(x, right + 1, 3) for edge in (y, foot)], 1)
        pen.draw.point([(edge, n) for n in range(y, foot + 1, 3) for edge in (x, right)], 1)
    if face.kind == "back":
        dots = [(a, b) for a in range(x + 2, right - 1) for b in range(y + 2, foot - 1)]
        pen.draw.point([(a, b) for a, b in dots if (a - x + b - y) % 4 == 0], 1)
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
    box = (x + 2, top + 1, width - 4, floor - top - 2 - 2 * underlined)
    if stamp(label)[0].width > box[2]:
        box = (x + 1, box[1], width - 2, box[3])
    at = pen.fill(label, box, SIZES, ink=not solid)
    if underlined:
        pen.draw.line(
            (at[0], at[1] + at[3] + 1, at[0] + at[2] - 1, at[1] + at[3] + 1), int(not solid)
        )


def _label(pen: Pen, face: Face) -> str:
    label = pen.words(face.label)
    if face.kind == "action":
        return pen.words(face.label._replace(key=f"{face.label.key}.short"))
    return SIGNS.get(face.use, "{0}").format(label)


def _widths(pen: Pen, faces: Sequence[Face], room: int) -> list[int]:
    """A sign or a long note takes the room it needs, and the rest is shared."""
    needs = [
        max(pen.width(_label(pen, face)) + 2, pen.width(face.note or figure("")), NARROWEST)
        for face in faces
    ]
    spare = (room - sum(needs) - GAP * (len(faces) - 1)) // max(len(faces), 1)
    return [min(need + spare, max(WIDEST, need + 8)) for need in needs]


def _placed(pen: Pen, face: Face, x: int, top: int, width: int, height: int, noted: bool) -> None:
    """With its note beneath. A laid card sits high if it is added, and low if it is subtracted."""
    height -= LINE - 2 if noted else 1
    if face.use == "held":
        tall = min(height, 32)
        top += (height - tall) // 2
        card(pen, face, x + (width - min(width, WIDEST)) // 2, top, min(width, WIDEST), tall)
    else:
        tall = min(height * 2 // 3, 18)
        drop = {"subtract": height - tall - 3, "unused": (height - tall - 3) // 2}.get(face.use, 0)
        card(pen, face, x, top + drop, width, tall)
        if face.marked:
            pen.draw.rectangle((x, top + height - 2, x + width - 1, top + height - 1), 1)
    if face.note:
        if face.marked:
            pen.draw.rectangle((x, top + tall, x + width - 1, top + tall + LINE - 2), 1)
        pen.write(face.note, x + width // 2, top + tall, width, "centre", ink=not face.marked)
