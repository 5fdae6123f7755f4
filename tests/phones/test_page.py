"""The page's scripts with no browser: their types against the Python, and their times in Node."""

import json
import re
import subprocess
from typing import get_args

import pytest

from device.model import view
from device.model.view import Role
from device.phones import protocol
from device.phones.gateway.clock import Clock
from device.phones.gateway.site import PAGE, SCRIPTS, page_script
from device.phones.wording import PAGE_WORDS
from tests.needs import need_program

TYPES = re.sub(r"/\*.*?\*/", "", (PAGE / "types.d.ts").read_text())
INTERFACES = dict(re.findall(r"interface (\w+) \{(.*?)\}", TYPES, re.DOTALL))
# As little of a browser as a press and a fuse need. `now` is the phone's clock, in milliseconds.
BROWSER = """
let now = 0;
const sent = [];
const performance = { now: () => now };
const location = { host: "box", pathname: "/" };
const navigator = {};
const CSS = { supports: () => true };
const elements = {
  page: { dataset: {} },
  fuse: { style: {} },
  seconds: { setAttribute() {}, classList: { toggle: (name, on) => (elements[name] = on) } },
};
const document = {
  getElementById: (id) => elements[id],
  createElement: () => ({ setAttribute() {}, append() {} }),
  body: { appendChild: (child) => child },
};
const matchMedia = () => ({ matches: false, addEventListener() {} });
class WebSocket {
  static OPEN = 1;
  readyState = 1;
  send(text) { sent.push(JSON.parse(text)); }
}
function ping(at) { connection.socket.onmessage({ data: JSON.stringify({ t: "ping", at }) }); }
"""


def run_page(steps):
    """What the steps return, when they are run among the page's scripts."""
    need_program("node")
    script = page_script(name for name in SCRIPTS if name != "main")
    program = f"console.log(JSON.stringify((() => {{ {BROWSER} {script} connect(); {steps} }})()))"
    done = subprocess.run(["node"], input=program, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def fields(source):
    return set(re.findall(r"(\w+)\??:", source))


def test_the_box_learns_when_the_finger_came_down():
    """The phone's clock is 4,993 s behind, a message takes 50 ms, and the page is 10 ms late."""
    pong, press = run_page("""
        now = 7050; ping(5000);
        now = 8010; press({ dataset: { press: "big" }, animate() {} }, { timeStamp: 8000 });
        return sent;
    """)
    clock = Clock()
    clock.pinged(5000)
    clock.answered(pong["ping"], pong["at"], 5000.1)
    assert protocol.read(json.dumps(press), protocol.FROM_PHONE)["big"]
    assert clock.when(press["at"], 5001.06) == pytest.approx(5001, abs=1e-6)


def test_the_fuse_burns_by_the_boxs_clock_and_a_late_ping_does_not_lengthen_it():
    drawn = run_page("""
        const body = { is: "Target", seconds: 40, hurry: 5 };
        state.seatView = { view: { body, timer: { began_at: 5000, ends_at: 5040 } } };
        now = 7000; ping(5000);
        now = 10000; ping(5001);
        return [17000, 43000, 60000].map((then) => {
          now = then;
          drawFuse();
          return [elements.seconds.textContent, elements.fuse.style.transform, elements.hurry];
        });
    """)
    assert drawn == [
        ["30", "scaleX(0.75)", False],
        ["4", "scaleX(0.1)", True],
        ["0", "scaleX(0)", True],
    ]


def test_the_pages_types_have_every_layout_and_role():
    """With that, tsc finds a layout that the page does not draw."""
    layouts = re.search(r"type Layout = (.*);", TYPES)[1].split(" | ")
    assert set(layouts) == {layout.__name__ for layout in get_args(view.Layout)}
    assert set(re.findall(r'"(\w+)"', INTERFACES["Option"])) == set(get_args(Role))


def test_the_pages_types_name_no_field_that_a_view_lacks():
    shared = INTERFACES.keys() & vars(view).keys()
    assert {"View", "Option", "Face", "Combos"} <= shared
    for name in shared:
        assert fields(INTERFACES[name]) - {"is"} <= set(getattr(view, name)._fields), name


def test_the_pages_types_have_the_messages_that_a_phone_may_send():
    messages = re.findall(r'\{ t: "([\w-]+)"(.*?)\}', TYPES.partition("type ToBox")[2])
    wanted = {kind: set(form) for kind, form in protocol.FROM_PHONE.items()}
    assert {kind: fields(rest) for kind, rest in messages} == wanted


def test_the_page_is_sent_every_word_that_it_asks_for():
    sent = {text.key.removeprefix("page.") for text in PAGE_WORDS}
    assert set(re.findall(r'\bword\("([^"]+)"', page_script())) - sent == set()
