"""An SSD1306, SSD1309 or SH1106 on I2C, sent only the bytes that changed."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any, NamedTuple

from luma.core.error import Error as LumaError
from luma.core.interface.serial import i2c
from PIL import Image

from device.model.view import Wakefulness

WIDTH, PAGES = 128, 8
SH1106_MARGIN = 2
MOVE_BYTES = 20
"""A new write takes about as long as this many bytes: ten of its own, and two calls to the bus."""
CHANGED_RUN = re.compile(rb"[^\0](?:\0{0,%d}[^\0])*" % MOVE_BYTES)
PANEL_ERRORS = (LumaError, OSError)

DISPLAY_OFF, DISPLAY_ON, CONTRAST, NO_OP = 0xAE, 0xAF, 0x81, 0xE3
SHOW_MEMORY, NOT_INVERTED = 0xA4, 0xA6
CLOCK, CHARGE_PUMP, PRECHARGE, DESELECT_LEVEL = 0xD5, 0x8D, 0xD9, 0xDB
LAST_ROW, ROW_OFFSET, ROW_WIRING, START_LINE = 0xA8, 0xD3, 0xDA, 0x40
COLUMNS_REVERSED, ROWS_REVERSED = 0xA1, 0xC8
MEMORY_MODE, COLUMN_RANGE, PAGE_RANGE = 0x20, 0x21, 0x22
PAGE, COLUMN_LOW, COLUMN_HIGH = 0xB0, 0x00, 0x10

Command = tuple[int, ...]


class Window(NamedTuple):
    """A part of the panel that one write fills, page after page."""

    pages: range
    columns: range

    @property
    def size(self) -> int:
        return len(self.pages) * len(self.columns)

    def joined(self, below: "Window") -> "Window | None":
        """One window for both, if that is quicker to send than two."""
        left = min(self.columns.start, below.columns.start)
        right = max(self.columns.stop, below.columns.stop)
        both = Window(range(self.pages.start, below.pages.stop), range(left, right))
        return both if both.size <= self.size + below.size + MOVE_BYTES else None


class Chip(NamedTuple):
    """What differs between the panels' controllers."""

    set_up: tuple[Command, ...]
    """The set-up commands, which neither light nor blank the panel, and keep its picture."""
    full_contrast: int
    address: Callable[[Window], Command]
    """Gives the command that directs bytes to a window."""
    tall_windows: bool
    """Whether a window may have several pages."""


def _address_by_window(window: Window) -> Command:
    pages, columns = window
    return COLUMN_RANGE, columns[0], columns[-1], PAGE_RANGE, pages[0], pages[-1]


def _address_by_page(window: Window) -> Command:
    (page,), column = window.pages, window.columns.start + SH1106_MARGIN
    return PAGE | page, COLUMN_LOW | column & 0x0F, COLUMN_HIGH | column >> 4


# These are luma's set-up commands, in its order, because they are proven on real panels.
SSD1306 = Chip(
    set_up=(
        (CLOCK, 0x80),
        (LAST_ROW, 63),
        (ROW_OFFSET, 0),
        (START_LINE,),
        (CHARGE_PUMP, 0x14),
        (MEMORY_MODE, 0x00),
        (COLUMNS_REVERSED,),
        (ROWS_REVERSED,),
        (ROW_WIRING, 0x12),
        (PRECHARGE, 0xF1),
        (DESELECT_LEVEL, 0x40),
        (SHOW_MEMORY,),
        (NOT_INVERTED,),
    ),
    full_contrast=0xCF,
    address=_address_by_window,
    tall_windows=True,
)
SH1106 = Chip(
    set_up=(
        (MEMORY_MODE, 0x10),
        (PAGE,),
        (ROWS_REVERSED,),
        (COLUMN_LOW,),
        (COLUMN_HIGH,),
        (START_LINE,),
        (COLUMNS_REVERSED,),
        (NOT_INVERTED,),
        (LAST_ROW, 63),
        (SHOW_MEMORY,),
        (ROW_OFFSET, 0),
        (CLOCK, 0xF0),
        (PRECHARGE, 0x22),
        (ROW_WIRING, 0x12),
        (DESELECT_LEVEL, 0x20),
        (CHARGE_PUMP, 0x14),
    ),
    full_contrast=0x7F,
    address=_address_by_page,
    tall_windows=False,
)
CHIPS = {"ssd1306": SSD1306, "ssd1309": SSD1306, "sh1106": SH1106}
"""luma drives an SSD1309 exactly as it does an SSD1306."""


class Panel:
    """One panel on luma's bus. A luma device would blank it at each set-up, and leak on failure."""

    def __init__(self, chip: str, address: int) -> None:
        self._chip, self._address = CHIPS[chip], address
        self._bus: Any = None
        self._pages: list[bytes | None] = [None] * PAGES
        self._mode: Wakefulness | None = None

    def probe(self) -> None:
        self._command(NO_OP)

    def problem(self, error: Exception) -> str:
        """Describe an error, in the same words for a lost panel whichever call met it."""
        return f"no answer at I2C address {self._address:#x}" if self._bus else str(error)

    def set_up(self) -> None:
        """Send the set-up commands, which a panel needs after a power loss and which harm none."""
        self._pages, self._mode = [None] * PAGES, None
        self._command(*(code for command in self._chip.set_up for code in command))

    def send(self, picture: Sequence[bytes], pages: Collection[int]) -> None:
        """Bring some pages up to date with the picture."""
        windows: list[Window] = []
        for window in (window for page in pages for window in self._changes(page, picture[page])):
            above = windows[-1] if windows and self._chip.tall_windows else None
            if above and above.pages.stop == window.pages.start and (both := above.joined(window)):
                windows[-1] = both
            else:
                windows.append(window)
        for page in pages:  # if a write fails, nobody knows what they hold
            self._pages[page] = None
        for window in windows:
            self._command(*self._chip.address(window))
            columns = slice(window.columns.start, window.columns.stop)
            self._bus.data(b"".join(picture[page][columns] for page in window.pages))
        for page in pages:
            self._pages[page] = picture[page]

    def knows(self, page: int) -> bool:
        return self._pages[page] is not None

    def light(self, mode: Wakefulness) -> None:
        if mode != self._mode:
            contrast = self._chip.full_contrast if mode == "awake" else 1
            self._command(CONTRAST, contrast, DISPLAY_OFF if mode == "blank" else DISPLAY_ON)
            self._mode = mode

    def _changes(self, page: int, pixels: bytes) -> Iterator[Window]:
        spans = [(0, WIDTH)]
        if shown := self._pages[page]:
            changes = (int.from_bytes(shown) ^ int.from_bytes(pixels)).to_bytes(WIDTH)
            spans = [run.span() for run in CHANGED_RUN.finditer(changes)]
        return (Window(range(page, page + 1), range(*span)) for span in spans)

    def _command(self, *codes: int) -> None:
        self._bus = self._bus or i2c(port=1, address=self._address)
        self._bus.command(*codes)


def pages_of(image: Image.Image, *, upside_down: bool = False) -> list[bytes]:
    """Split an image into pages of eight rows: a byte a column, its lowest bit the top pixel."""
    turn = Image.Transpose.ROTATE_90 if upside_down else Image.Transpose.ROTATE_270
    columns = image.transpose(turn).tobytes()
    return [columns[PAGES - 1 - page :: PAGES] for page in range(PAGES)]
