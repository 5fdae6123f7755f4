"""Every screen on the smallest phone, both ways up. With PHONE_SHOTS, it makes contact sheets."""

import io
import json
from itertools import cycle
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from device.locales import LANGUAGES
from device.model.view import Combos
from device.phones.wording import page_words
from tests.phones.browser import FAULTS, SHOTS, SMALL
from tests.phones.screens import fullest

pytestmark = pytest.mark.slow
SHOW = """(text) => {
  const messages = JSON.parse(text);
  const { timer } = messages.at(-1).view;
  connection.offsets = [(timer?.began_at ?? 0) - performance.now() / 1000];
  state.raceHint = fitted.shape = null;
  const [{ language, words }, you, seatView] = messages;
  document.documentElement.lang = language;
  state.words = words;
  receiveYou(you);
  receiveView(seatView);
  draw();
  return [(FAULTS)(), document.documentElement.classList.contains("scrolls")];
}""".replace("FAULTS", FAULTS)
UNPLUG = """() => {
  connection.socket.onmessage = connection.socket.onclose = null;
  connection.reconnectAt = Infinity;
}"""
SHEET, CAPTION = (2300, 1780), 20


def show(page, screen, language):
    """Returns its faults, and whether it has to be scrolled."""
    you = {"t": "you", "token": "any", "seat": screen.seen.seat, "name": "Red", "host": screen.host}
    messages = [page_words(language), you, screen.message(language)]
    return page.evaluate(SHOW, json.dumps(messages))


def may_scroll(screen, size):
    """A long list, more cards than there is room for fingers, or a full table on a low screen."""
    body = screen.seen.view.body
    sizes = [len(combo.faces) for combo in body.combos] if isinstance(body, Combos) else []
    if size == SMALL:
        crowded = len(sizes) == 6 and max(sizes) > 7
    else:
        crowded = len(sizes) > 4 or sum(sizes) > 20
    return crowded or len(screen.seen.options) > 8


@pytest.mark.parametrize("size", [SMALL, SMALL[::-1]], ids=["upright", "sideways"])
def test_every_screen_fits_and_can_be_tapped(power_on, phone, size):
    page = phone(power_on().url, size).sit("Red").page
    page.evaluate(UNPLUG)
    faults = []
    for screen in fullest():
        for language in LANGUAGES:
            found, scrolls = show(page, screen, language)
            found += ["it scrolls"] * (scrolls and not may_scroll(screen, size))
            faults += [f"{screen.kind}, {screen.players} in {language}: {each}" for each in found]
    if SHOTS:
        make_sheets(page, size)
    assert len(fullest()) > 200
    assert not faults, "\n".join(faults)


def make_sheets(page, size):
    screens = sorted({s.kind: s for s in fullest()}.values(), key=lambda s: str(s.kind))
    wide, high = size[0] + 6, size[1] + CAPTION
    places = [
        (x * wide, y * high) for y in range(SHEET[1] // high) for x in range(SHEET[0] // wide)
    ]
    languages = cycle(LANGUAGES if size == SMALL else LANGUAGES[::-1])
    for number, first in enumerate(range(0, len(screens), len(places)), 1):
        sheet = Image.new("RGB", SHEET, "white")
        for (x, y), screen in zip(places, screens[first:], strict=False):
            show(page, screen, next(languages))
            sheet.paste(Image.open(io.BytesIO(page.screenshot(scale="css"))), (x, y + CAPTION))
            caption = f"{screen.kind[0]}: {screen.scene}"
            ImageDraw.Draw(sheet).text((x, y), caption, "black", font_size=16)
        sheet.save(Path(SHOTS, f"sheet-{size[0]}-{number:02}.png"))
