"""An SSD1306 or SH1106 on I2C, sent only the bytes that changed."""

import re
from typing import Any

from luma.core.error import Error as LumaError
from luma.core.interface.serial import i2c
from luma.oled import device as chips
from PIL import Image

WIDTH, PAGES = 128, 8
DISPLAY_OFF, DISPLAY_ON, CONTRAST, NO_OP = 0xAE, 0xAF, 0x81, 0xE3
SH1106_MARGIN = 2
# Moving the write position costs about as much as sending this many unchanged bytes.
CHANGED_RUN = re.compile(rb"[^\0](?:\0{0,12}[^\0])*")
PANEL_ERRORS = (LumaError, OSError)


class _Recorder:
    """Stands in for the bus, to learn from luma how a chip is set up."""

    def __init__(self) -> None:
        self.commands: list[tuple[int, ...]] = []

    def command(self, *codes: int) -> None:
        self.commands.append(codes)

    def data(self, data: object) -> None:
        pass

    def cleanup(self) -> None:
        pass


class Panel:
    """A luma device on the real bus would blank the panel at each set-up, and leak if it failed."""

    def __init__(self, chip: str, address: int) -> None:
        self._paged, self._address = chip == "sh1106", address
        recorder = _Recorder()
        # Its constructor also clears the screen, pixel by pixel in Python, which is slow.
        unclearing = type(chip, (getattr(chips, chip),), {"clear": lambda self: None})
        unclearing(recorder)
        (_display_off, *self._set_up), (_, self._full_contrast) = recorder.commands[:2]
        self._bus: Any = None
        self._pages: list[bytes | None] = [None] * PAGES
        self._mode: str | None = None

    def probe(self) -> None:
        self._command(NO_OP)

    def problem(self, error: Exception) -> str:
        """The same words for a lost panel, whichever call met it."""
        return f"no answer at I2C address {self._address:#x}" if self._bus else str(error)

    def set_up(self) -> None:
        """Harmless on a panel that is running, and needed by one that has lost its power."""
        self._pages, self._mode = [None] * PAGES, None
        self._command(*self._set_up)

    def send(self, page: int, pixels: bytes) -> None:
        shown, self._pages[page] = self._pages[page], None
        if shown is None:
            self._write(page, 0, pixels)
        elif shown != pixels:
            changes = (int.from_bytes(shown) ^ int.from_bytes(pixels)).to_bytes(WIDTH)
            for run in CHANGED_RUN.finditer(changes):
                self._write(page, run.start(), pixels[run.start() : run.end()])
        self._pages[page] = pixels

    def knows(self, page: int) -> bool:
        return self._pages[page] is not None

    def light(self, mode: str) -> None:
        """`awake`, `dim` or `blank`."""
        if mode != self._mode:
            contrast = self._full_contrast if mode == "awake" else 1
            self._command(CONTRAST, contrast, DISPLAY_OFF if mode == "blank" else DISPLAY_ON)
            self._mode = mode

    def _write(self, page: int, column: int, pixels: bytes) -> None:
        if self._paged:
            column += SH1106_MARGIN
            self._command(0xB0 | page, column & 0x0F, 0x10 | column >> 4)
        else:
            self._command(0x21, column, column + len(pixels) - 1, 0x22, page, page)
        self._bus.data(pixels)

    def _command(self, *codes: int) -> None:
        self._bus = self._bus or i2c(port=1, address=self._address)
        self._bus.command(*codes)


def pages_of(image: Image.Image) -> list[bytes]:
    """A page is eight rows: a byte for each column, with the top pixel in its lowest bit."""
    columns = image.transpose(Image.Transpose.ROTATE_270).tobytes()
    return [columns[PAGES - 1 - page :: PAGES] for page in range(PAGES)]
