"""The OLED's `Sum` layout. The cards give way to the view's lines."""

from device.model.view import Face, Sum
from device.screens.shapes import STAR, needs_underline
from device.screens.small.pen import WIDTH, Pen

SIZES = (18, 16, 13, 12, 9)
SUM_HEIGHT, CARD_HEIGHT, DOTS_WIDTH, IN_A_COLUMN = 17, 19, 7, 5
SIGNS = {"subtract": "−{0}", "double": "{0}×2"}


def sum_and_cards(pen: Pen, layout: Sum, top: int, bottom: int) -> None:
    has_cards = bottom - top > SUM_HEIGHT + CARD_HEIGHT + 3 and layout.mood == "open"
    height, left = SUM_HEIGHT if has_cards else bottom - top - 1, 0
    if layout.mood == "right":
        left, y = 20, top + height // 2
        pen.draw.polygon([(round(9 + 9 * a), round(y + 9 * b)) for a, b in STAR], 1)
    words = pen.words(layout.written)
    if pen.width(words, 13) > WIDTH - left:
        words = words.replace(" ", "")
    pen.fill(words, (left, top, WIDTH - left, height), SIZES)
    if has_cards:
        pitch = min(WIDTH // len(layout.faces), 34)
        first = (WIDTH - pitch * len(layout.faces)) // 2
        for index, face in enumerate(layout.faces):
            dots = layout.dots[index] if layout.dots else 0
            _card(pen, face, dots, first + pitch * index, top + SUM_HEIGHT + 1, pitch - 1)


def _card(pen: Pen, face: Face, dots: int, x: int, y: int, width: int) -> None:
    """A card that is laid is solid, and the cursor is an arrow under it."""
    width -= DOTS_WIDTH + 2 if dots else 0
    laid, label = face.use != "held", SIGNS.get(face.use, "{0}").format(pen.words(face.label))
    pen.draw.rounded_rectangle((x, y, x + width - 1, y + CARD_HEIGHT - 2), 2, int(laid), outline=1)
    if pen.width(label) > width - 2:
        label = "×2"  # the calculation says which card it is
    box = (x + 1, y + 2, width - 2, CARD_HEIGHT - 5)
    left, above, wide, tall = pen.fill(label, box, (13, 12, 9), ink=not laid)
    if needs_underline(label):
        pen.draw.line((left, above + tall + 1, left + wide - 1, above + tall + 1), int(not laid))
    for column, row in (divmod(index, IN_A_COLUMN) for index in range(dots)):
        a, b = x + width + 1 + 3 * column, y + 2 + 3 * row
        pen.draw.rectangle((a, b, a + 1, b + 1), 1)
    if face.marked:
        middle, tip = x + width // 2, y + CARD_HEIGHT
        pen.draw.polygon([(middle, tip - 1), (middle + 6, tip + 3), (middle - 6, tip + 3)], 1)
