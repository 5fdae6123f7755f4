"""The page in Chromium, at a phone's size. It can check that a screen is fit for use."""

import os
from pathlib import Path

from playwright.sync_api import expect

from device.scenes.router import TAP_GUARD
from tests.board.box import PATIENCE

SMALL, USUAL, TABLET = (320, 568), (390, 664), (768, 1024)
SHOTS = os.environ.get("PHONE_SHOTS")
"""A folder in which to keep a picture of each screen."""
expect.set_options(timeout=PATIENCE * 1000)

# Keeps the page's sockets, so that a test can drop one.
SPY = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(...given) { super(...given); sockets.push(this); }
};
"""
# The page keeps the beat, as a busy test that touched the screen each time would fall behind it.
ECHO = """([times, gap]) => {
  window.drummed = new Promise((done) => addEventListener("click", (first) => {
    const how = { bubbles: true, detail: 1, clientX: first.clientX, clientY: first.clientY };
    const tap = (number) => {
      const under = document.elementFromPoint(how.clientX, how.clientY);
      const stamp = { value: first.timeStamp + number * gap };
      for (const kind of ["pointerdown", "click"]) {
        under.dispatchEvent(Object.defineProperty(new PointerEvent(kind, how), "timeStamp", stamp));
      }
      if (number === times - 1) done();
    };
    for (let number = 1; number < times; number++) setTimeout(tap, number * gap, number);
  }, { once: true, capture: true }));
}"""
UNSEEN_FOR = """(button) => {
  const option = state.seatView?.options.find(({ id }) => id === button.dataset.id);
  return option ? shownAt.get(lookOf(option)) + UNSEEN_MS - performance.now() : 0;
}"""
FAULTS = """() => {
  const faults = [];
  for (const each of document.querySelectorAll("button, input")) {
    const { width, height } = each.getBoundingClientRect();
    const label = each.getAttribute("aria-label") || each.textContent.trim();
    if (Math.min(width, height) < 43.9) faults.push(`${label} is ${width}x${height}`);
    if (!label && !each.querySelector("[aria-label]")) faults.push(`no label: ${each.outerHTML}`);
  }
  for (const each of document.querySelectorAll("main *:not(.unseen)")) {
    const { left, right } = each.getBoundingClientRect();
    if (left < -0.5 || right > innerWidth + 0.5) faults.push(`off the side: ${each.outerHTML}`);
  }
  for (const each of document.querySelectorAll(".press, .option, .lines")) {
    const spills = [each.scrollWidth - each.clientWidth, each.scrollHeight - each.clientHeight];
    if (Math.max(...spills) > 4) faults.push(`spills over: ${each.outerHTML}`);
  }
  for (const each of document.querySelectorAll(".press")) {
    if (each.getBoundingClientRect().bottom > innerHeight) faults.push(`below: ${each.outerHTML}`);
  }
  for (const each of document.querySelectorAll(".row .name")) {
    const sliver = each.clientWidth < 4 * parseFloat(getComputedStyle(each).fontSize);
    if (sliver && each.scrollWidth > each.clientWidth) faults.push(`cut: ${each.textContent}`);
  }
  const text = document.body.innerText;
  return /undefined|null|NaN|\\[object/.test(text) ? [...faults, text] : faults;
}"""


class Phone:
    def __init__(self, browser, url, size=USUAL, script="", **how):
        self.size, self.errors, self.requests, self._checked = size, [], [], set()
        viewport = dict(zip(("width", "height"), size, strict=True))
        self.context = browser.new_context(
            viewport=viewport,
            has_touch=True,
            is_mobile=True,
            reduced_motion="reduce",
            device_scale_factor=2 if SHOTS else 1,
            **how,
        )
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.add_init_script(SPY + script)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.goto(url)

    def _note(self, message):
        if message.type == "error" and "WebSocket connection" not in message.text:
            self.errors.append(message.text)

    def __call__(self, selector):
        return self.page.locator(selector)

    def sit(self, name):
        self("#name").fill(name)
        self("#name-form button").tap()
        expect(self("#play")).to_be_visible()
        return self

    def option(self, id):
        return self(f'[data-id="{id}"]').last

    def tap(self, *ids):
        for id in ids:
            self.read(self.option(id)).tap()

    def read(self, button):
        """Wait until a tap on the button can no longer be taken for a second tap."""
        expect(button).to_be_visible()
        self.page.wait_for_timeout(1000 * TAP_GUARD + 50)
        while (rest := button.evaluate(UNSEEN_FOR)) > 0:  # it was the last screen's until just now
            self.page.wait_for_timeout(rest)
        return button

    def centre(self, button):
        box = self.read(button).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drum(self, button, times=2, gap=0.1):
        """Touch the screen where the button is, again and again, whatever comes to be there."""
        at = self.centre(button)
        self.page.evaluate(ECHO, [times, 1000 * gap])
        self.page.touchscreen.tap(*at)
        self.page.evaluate("drummed")

    def shows(self, text):
        expect(self("main")).to_contain_text(text)

    @property
    def seat(self):
        return self.page.evaluate("state.you.seat")

    @property
    def offered(self):
        return self.page.evaluate(
            "[...document.querySelectorAll('[data-id]')].map((each) => each.dataset.id)"
        )

    def drop(self):
        before = self.page.evaluate("sockets.at(-1).close(), sockets.length")
        self.until(f"sockets.length > {before} && state.connected")

    def until(self, condition):
        """Playwright's own wait needs `eval`, which the page's policy forbids."""
        for _ in range(PATIENCE * 20):
            if self.page.evaluate(f"Boolean({condition})"):
                return
            self.page.wait_for_timeout(50)
        raise AssertionError(f"never: {condition}")

    def check_screen(self, name, *, turning=True):
        """Checks that it can be used upright and, unless a timer is running, sideways."""
        if name in self._checked:
            return
        self._checked.add(name)
        for way, (width, height) in (("sideways", self.size[::-1]), ("upright", self.size)):
            if turning:
                self.page.set_viewport_size({"width": width, "height": height})
            elif way == "sideways":
                continue
            self.page.evaluate("fit()")  # the page may not have heard of the turn yet
            faults = self.page.evaluate(FAULTS)
            if SHOTS:
                self.page.screenshot(path=Path(SHOTS, f"{name}-{self.size[0]}-{way}.png"))
            assert not faults, f"{name}, {way}: {faults}"
