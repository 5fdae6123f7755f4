"""Every screen on the smallest phone, both ways up. With PHONE_SHOTS, it makes contact sheets."""

import io
import json
from copy import deepcopy
from itertools import cycle
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from device.locales import LANGUAGES
from device.model.view import Combos
from device.phones.wording import page_words
from tests.phones.browser import FAULTS, SHOTS, SMALL, TABLET, USUAL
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
SHARE_IN_USE = """() => {
  const things = `header, .card, .row, .chip, .combo, .target, .ceremony,
    .bonus, .lines p, .option, .press, .kept`;
  const places = [...document.querySelectorAll(things)].map((each) => each.getBoundingClientRect());
  const used = (_, y) => places.some(({ top, bottom }) => top <= y && y < bottom);
  return Array.from({ length: innerHeight }, used).filter(Boolean).length / innerHeight;
}"""
HIDDEN_CARDS = """() => [...document.querySelectorAll(".spot.offered")].filter((each) => {
  const { x, y, width, height } = each.getBoundingClientRect();
  const seen = (dy) => each.contains(document.elementFromPoint(x + width / 2, y + dy));
  return !(seen(4) && seen(height - 4));
}).map((each) => each.dataset.id)"""
SHEET, CAPTION = (2300, 1780), 20


def show(page, screen, language, message=None):
    """Returns its faults, and whether it has to be scrolled."""
    you = {"t": "you", "token": "any", "seat": screen.seen.seat, "name": "Red", "host": screen.host}
    messages = [page_words(language), you, message or screen.messages[language]]
    return page.evaluate(SHOW, json.dumps(messages))


def may_scroll(screen, size):
    """A long list, or a full table on a low screen."""
    body = screen.seen.view.body
    sizes = [len(combo.faces) for combo in body.combos] if isinstance(body, Combos) else []
    crowded = size != SMALL and (len(sizes) > 4 or sum(sizes) > 20)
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


def test_the_main_screens_fill_a_phone_and_a_tablet(power_on, phone):
    page = phone(power_on().url).sit("Red").page
    page.evaluate(UNPLUG)
    scenes = {"MainMenu", "Hand", "Burning", "Walk", "Scores", "Winner", "Turn", "Tens"}
    screens = [s for s in fullest() if s.scene in scenes and s.role != "table" and s.seen.options]
    assert {screen.scene for screen in screens} == scenes
    faults = []
    for width, height in (SMALL, USUAL, TABLET):
        page.set_viewport_size({"width": width, "height": height})
        for screen in screens:
            found, _ = show(page, screen, "en")
            if (share := page.evaluate(SHARE_IN_USE)) < 1 / 2:
                found.append(f"{share:.0%} in use")
            faults += [f"{screen.kind} at {width}: {each}" for each in found]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("size", "each"), [(SMALL, 5), (SMALL[::-1], 3)], ids=["upright", "sideways"]
)
def test_six_seats_hide_no_card_that_a_grab_may_take(power_on, phone, size, each):
    page = phone(power_on().url, size).sit("Red").page
    page.evaluate(UNPLUG)
    pointing = (s for s in fullest() if (s.scene, s.role) == ("Point", "player"))
    screen = next(s for s in pointing if len(s.seen.view.body.combos) == 6)
    for language in LANGUAGES:
        message = deepcopy(screen.messages[language])
        message["options"], places = [], range(1, each + 1)
        for combo in message["view"]["body"]["combos"]:
            combo["faces"] = [{"kind": "back", "label": "", "place": n} for n in places]
            for place in (f"card:{combo['chip']['seat']}:{n}" for n in places):
                message["options"].append({"id": place, "text": place, "on": place})
        assert show(page, screen, language, message) == [[], False]
        assert page.locator(".spot.offered").count() == 6 * each
        assert page.evaluate(HIDDEN_CARDS) == []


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
