"""A short whole game in WebKit, which is Safari's engine, and in Firefox."""

import time

import pytest

import rules
from device.scenes.router import TAP_GUARD
from tests.board.box import SEAT, eventually
from tests.phones.browser import FAULTS
from tests.phones.engines import firefox, webkit

pytestmark = [
    pytest.mark.slow,
    # Both drivers warn about their own insides.
    pytest.mark.filterwarnings("ignore::DeprecationWarning"),
]
CONFIG = """
pins: {seats: [4]}
tap_boom: {rounds: 1, seconds: {hard: 600}, impossible_rounds: no}
"""
KEEP_ERRORS = """(
  window.errors = [],
  addEventListener("error", ({ message }) => errors.push(message)),
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)))
)"""


def tap(tab, selector):
    """Tap once the button can be neither unseen nor a double."""
    tab.find(selector)
    time.sleep(TAP_GUARD + 0.1)
    assert tab.evaluate(f"({FAULTS})()") == []
    tab.find(selector).click()


@pytest.mark.parametrize("engine", [webkit, firefox])
def test_a_game_of_tap_and_boom(power_on, stack, tmp_path_factory, engine):
    box = power_on("--level", "hard", config=CONFIG)
    box.press(SEAT[1])
    tab = stack.enter_context(engine(box.url, tmp_path_factory.mktemp("home")))
    tab.evaluate(KEEP_ERRORS)
    tab.find("#name").send_keys("Zoé")
    tap(tab, "#name-form button")
    tab.find("[data-id=leave]")
    tap(tab, "[data-id=ok]")
    box.reach("round")

    tab.find(".Target .spot.offered")
    hand = [int(label) for label in tab.texts(".card b")]
    best = rules.solve(hand, int(tab.texts(".target strong")[0]), "hard")[0]
    for term in set(best.terms):
        for _ in range(2 if term < 0 else 2 * best.terms.count(term) - 1):
            tap(tab, f"[data-id=card-{abs(term)}]")
    eventually(lambda: len(tab.texts(".card .sign")) == len(set(best.terms)))
    tap(tab, "[data-press]")
    box.reach("walk")

    # These screens may also pass by themselves, and a press of the box's button cannot miss.
    while "podium" not in box.scenes:
        assert tab.evaluate(f"({FAULTS})()") == []
        seen = len(box.scenes)
        time.sleep(1)
        if len(box.scenes) == seen:
            box.ok()
    tab.find("[data-id=rematch]")
    eventually(lambda: tab.texts(".column .name") == ["Zoé", "Player 1"])
    won, lost = map(int, tab.texts(".column .total"))
    assert won > lost == 0
    assert tab.evaluate("errors") == []
