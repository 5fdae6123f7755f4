"""Cards fly on a phone, unless it asks for less motion. They never take a tap."""

import json

import pytest

from device.phones.wording import page_words
from tests.phones.test_screens import UNPLUG

pytestmark = pytest.mark.slow
BACK, GAP = {"kind": "back", "label": ""}, {"kind": "gap", "label": ""}
SEVEN = {"kind": "classic", "label": "7", "colour": 0}
# A minute long, so that the machine's speed does not matter.
FLIGHT = {"source": "deck", "target": "card:1:2", "at": 0, "seconds": 60, "covers": GAP}
VIEW = {
    "title": "Red",
    "lines": [],
    "last_move": "You draw a card",
    "movements": [{"kind": "dealt", "leaves_as": BACK, "lands_as": SEVEN, **FLIGHT}],
    "body": {
        "is": "Combos",
        "cards_left": 9,
        "combos": [
            {
                "chip": {"seat": 1, "name": "Red", "state": "in"},
                "faces": [{**BACK, "place": 1}, {**SEVEN, "place": 2}],
            }
        ],
    },
}
AT = """([text, now]) => {
  const [{ words }, view] = JSON.parse(text);
  const options = [{ id: "swap-2", text: "Swap", on: "card:1:2" }];
  state.words = words;
  receiveView({ ...state.seatView, view, options });
  connection.offsets = [now - performance.now() / 1000];
  draw();
  const middle = (each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const [deck, place] = ["deck", "card:1:2"].map((on) => placed(on).card);
  return {
    heights: [deck, ...flying.children, place].map((each) => middle(each)[1]),
    landed: getComputedStyle(place).opacity === "1",
    tapped: document.elementFromPoint(...middle(place)).closest("button")?.dataset.id,
  };
}"""


def test_a_card_flies_by_the_boxs_clock_unless_motion_is_reduced(power_on, phone):
    red = phone(power_on().url).sit("Red")
    red.page.evaluate(UNPLUG)

    def at(now):
        return red.page.evaluate(AT, [json.dumps([page_words("en"), VIEW]), now])

    reduced = at(30)
    assert len(reduced["heights"]) == 2 and reduced["landed"]
    red.page.emulate_media(reduced_motion="no-preference")
    early, late, over = at(15), at(50), at(61)
    deck, flying, place = early["heights"]
    assert deck < flying < late["heights"][1] < place and not early["landed"]
    assert late["tapped"] == "swap-2" and over == reduced
    red.shows("You draw a card")
