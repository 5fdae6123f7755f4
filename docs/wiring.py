"""Draw the wiring picture of the header, from the default settings."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from device import fonts
from device.model.settings import Settings

PICTURE = Path(__file__).with_name("pictures") / "wiring.png"
# fmt: off
HEADER: tuple[int | str, ...] = (
    "3.3 V", "5 V", 2, "5 V", 3, "GND", 4, 14, "GND", 15, 17, 18, 27, "GND", 22, 23, "3.3 V", 24,
    10, "GND", 9, 25, 11, 8, "GND", 7, 0, 1, 5, "GND", 6, 12, 13, "GND", 19, 16, 26, 20, "GND", 21,
)
# fmt: on
SDA, SCL, OLED_SUPPLY, OLED_GROUND = 2, 3, 1, 9
INK, FAINT, PAPER, BOARD = "#1c1c28", "#8a8a96", "#ffffff", "#e2f1e4"
COLOURS = {"button": "#1565c0", "lamp": "#b85c00", "buzzer": "#8e24aa", "oled": "#00796b"}
WIDTH, HEIGHT, ROW, SCALE = 1160, 900, 38, 2


def place(gpio: int) -> int:
    return HEADER.index(gpio) + 1


def wires(settings: Settings) -> dict[int, tuple[str, str]]:
    """By place on the header: the kind of part, and its name."""
    found = {
        OLED_SUPPLY: ("oled", "OLED VCC"),
        place(SDA): ("oled", "OLED SDA"),
        place(SCL): ("oled", "OLED SCL"),
        OLED_GROUND: ("oled", "OLED GND"),
    }
    for button, gpio in enumerate(settings.button_pins):
        found[place(gpio)] = "button", f"Seat {button} button" if button else "Big button"
        if lamp := settings.lamp_pins.get(button):
            found[place(lamp)] = "lamp", f"Seat {button} lamp" if button else "Big lamp"
    if buzzer := settings.wired_buzzer_pin:
        found[place(buzzer)] = "buzzer", "Buzzer"
    return found


def signal(at: int) -> str:
    what = HEADER[at - 1]
    return f"GPIO{what}" if isinstance(what, int) else what


class Sheet:
    """Drawn larger than it is shown, for smooth edges."""

    def __init__(self) -> None:
        self.image = Image.new("RGB", (WIDTH * SCALE, HEIGHT * SCALE), PAPER)
        self._draw = ImageDraw.Draw(self.image)

    def text(self, x: int, y: int, words: str, colour: str = INK, anchor: str = "lm") -> None:
        font = ImageFont.truetype(fonts.REGULAR if colour == FAINT else fonts.BOLD, 15 * SCALE)
        self._draw.text((x * SCALE, y * SCALE), words, colour, font, anchor)

    def line(self, *points: int, colour: str = INK) -> None:
        self._draw.line([n * SCALE for n in points], colour, 2 * SCALE, "curve")

    def box(self, *corners: int, fill: str = PAPER, edge: str = INK, radius: int = 4) -> None:
        self._draw.rounded_rectangle([n * SCALE for n in corners], radius * SCALE, fill, edge, 3)

    def ground(self, x: int, y: int) -> None:
        self.line(x, y, x, y + 14)
        for step, half in enumerate((12, 8, 3)):
            self.line(x - half, y + 14 + 5 * step, x + half, y + 14 + 5 * step)

    def part(self, x: int, y: int, width: int, name: str, colour: str = INK) -> None:
        self.box(x, y - 15, x + width, y + 15, edge=colour)
        self.text(x + width // 2, y, name, colour, "mm")


def draw_header(sheet: Sheet, middle: int, top: int) -> None:
    sheet.text(middle, top - 50, "The header from above, SD-card end at the top", anchor="mm")
    sheet.box(middle - 46, top - 24, middle + 46, top + 19 * ROW + 24, fill=BOARD)
    used = wires(Settings())
    for at in range(1, len(HEADER) + 1):
        side, y = (-1 if at % 2 else 1), top + (at - 1) // 2 * ROW
        x, anchor = middle + 21 * side, "rm" if side < 0 else "lm"
        kind, name = used.get(at, ("", ""))
        colour = COLOURS.get(kind, INK if signal(at) == "GND" else FAINT)
        fill = PAPER if colour == FAINT else colour
        sheet.box(
            x - 15, y - 15, x + 15, y + 15, fill=fill, edge=colour, radius=15 if at > 1 else 2
        )
        sheet.text(x, y, str(at), FAINT if colour == FAINT else PAPER, "mm")
        sheet.text(middle + 56 * side, y, signal(at), colour, anchor)
        if name:
            sheet.line(middle + 128 * side, y, middle + 158 * side, y, colour=colour)
            sheet.text(middle + 166 * side, y, name, colour, anchor)
    sheet.text(middle, top + 20 * ROW + 12, "Any GND pin serves as ground.", FAINT, "mm")


def draw_circuits(sheet: Sheet, left: int, top: int) -> None:
    def from_pin(y: int, title: str, kind: str) -> None:
        sheet.text(left, y - 44, title, COLOURS[kind])
        sheet.text(left, y, "GPIO")
        sheet.line(left + 48, y, left + 400, y)
        sheet.ground(left + 400, y)

    from_pin(top, "Each button", "button")
    sheet.part(left + 140, top, 170, "NO   switch   COM", COLOURS["button"])
    for y, title, kind, name in (
        (top + 130, "A small LED as a lamp", "lamp", "+  LED  −"),
        (top + 260, "A small piezo buzzer", "buzzer", "+  piezo  −"),
    ):
        from_pin(y, title, kind)
        sheet.part(left + 100, y, 80, "470 Ω" if kind == "lamp" else "1 kΩ")
        sheet.part(left + 230, y, 120, name, COLOURS[kind])

    y = top + 460
    sheet.text(left, y - 104, "Arcade lamps and a loud buzzer: a channel each", COLOURS["lamp"])
    sheet.text(left, y + 40, "GPIO")
    sheet.line(left + 48, y + 40, left + 90, y + 40)
    sheet.line(left + 230, y + 40, left + 420, y + 40, left + 420, y - 40)
    sheet.line(left + 230, y, left + 420, y)
    sheet.box(left + 416, y - 4, left + 424, y + 4, fill=INK)
    sheet.text(left + 440, y - 54, "+5 V or +12 V", anchor="rm")
    sheet.part(left + 275, y + 40, 110, "−  lamp  +", COLOURS["lamp"])
    sheet.box(left + 90, y - 54, left + 230, y + 110)
    sheet.text(left + 160, y - 34, "ULN2803", anchor="mm")
    sheet.text(left + 98, y + 40, "IN 1")
    sheet.text(left + 222, y + 40, "OUT 18", anchor="rm")
    sheet.text(left + 222, y, "COM 10", anchor="rm")
    sheet.text(left + 160, y + 94, "GND 9", anchor="mm")
    sheet.ground(left + 160, y + 110)
    notes = (
        "The next channels are legs 2 and 17, 3 and 16, and so on.",
        "Join the supply's minus to the Pi's ground.",
        "Never let 5 V or 12 V touch a GPIO pin.",
    )
    for number, words in enumerate(notes):
        sheet.text(left, y + 180 + 26 * number, words, INK if words.startswith("Never") else FAINT)


def main() -> None:
    sheet = Sheet()
    draw_header(sheet, 320, 90)
    draw_circuits(sheet, 690, 120)
    PICTURE.parent.mkdir(exist_ok=True)
    sheet.image.reduce(SCALE).quantize(64).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
