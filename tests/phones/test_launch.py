"""Where the box looks for its gateway, and what the gateway's page is made of."""

import html
import json
import re
import subprocess
from unittest.mock import MagicMock, Mock, call

import pytest

from device.locales import Words
from device.model import reveal
from device.model.errors import BadInput
from device.model.settings import PHONES_AT
from device.phones import launch
from device.phones.gateway import site
from device.phones.words import say
from device.screens import shapes


@pytest.fixture
def system(monkeypatch):
    system = Mock(**{"socket_pair.return_value": ("ours", MagicMock())})
    for name in ("listen", "socket_pair", "start_module", "connect_to_unit"):
        monkeypatch.setattr(launch, name, getattr(system, name))
    return system


def test_an_installed_box_calls_its_unit_and_starts_no_child(system, monkeypatch):
    monkeypatch.setenv("TAPBOOM_GATEWAY", "unit")
    launcher = launch.Launcher(None)
    assert launcher.connect() is system.connect_to_unit.return_value
    launcher.close()
    assert system.mock_calls == [call.connect_to_unit("unit", timeout=2)]


def test_any_other_listens_at_the_usual_place_and_waits_briefly_for_its_child(system, monkeypatch):
    monkeypatch.delenv("TAPBOOM_GATEWAY")
    child = system.start_module.return_value
    child.wait.side_effect = subprocess.TimeoutExpired("gateway", 2)
    launcher = launch.Launcher(None)
    assert launcher.connect() == "ours"
    launcher.close()
    assert system.listen.mock_calls == [call(PHONES_AT), call().close()]
    assert child.mock_calls == [call.kill(), call.wait(2)]


def test_an_address_that_cannot_be_used_is_named_with_the_bare_reason(monkeypatch):
    error = TypeError("[a] [Errno -2] Unknown name (while binding (while away))")
    monkeypatch.setattr("socket.create_server", Mock(side_effect=error))
    with pytest.raises(BadInput) as refusal:
        launch.listen(("box", 81))
    assert str(refusal.value) == "phones cannot be served at box:81: Unknown name"


def test_the_script_is_strict_and_has_the_shapes_and_every_file_whole():
    strict, declared, rest = site.page_script().split("\n", 2)
    drawn = json.loads(re.fullmatch("const SHAPES = (.*);", declared)[1])
    assert (strict, [*drawn]) == ('"use strict";', ["seats", "burst", "crown"])
    for name, shape in (("burst", shapes.BURST), ("crown", shapes.CROWN)):
        points = [int(number) / 50 - 1 for number in re.split("[ ,]", drawn[name])]
        assert points == pytest.approx([n for point in shape for n in point], abs=0.011)
    files = [file.read_text("utf-8") for file in site.PAGE.glob("*.js")]
    assert all(file in rest for file in files) and len(rest) == sum(map(len, files))


def test_the_style_has_an_even_rainbow_the_reveals_times_and_every_sheet_whole():
    style = site.page_style()
    for sheet in site.PAGE.glob("*.css"):
        assert sheet.read_text("utf-8") in style
        style = style.replace(sheet.read_text("utf-8"), "")
    rules = [re.fullmatch(r"(\S+) \{ (.*); \}", line).groups() for line in style.splitlines()]
    assert [name for name, _ in rules[:8]] == [*(f".seat-{n}" for n in range(1, 7)), *[":root"] * 2]
    ends = [int(end) for end in re.findall(r"#\w+ 0 (\d+)%(?:, |$)", rules[6][1])]
    bands = len(shapes.RAINBOW_COLOURS)
    assert ends == [round(100 * n / bands) for n in range(1, bands + 1)]
    times = dict(re.fullmatch(r"(--[a-z-]+): (\S+)s", t).groups() for t in rules[7][1].split("; "))
    assert float(times["--roll-at"]) == pytest.approx(reveal.ROLL_AT)
    assert rules[8] == (".solution-1", f"--solution-at: {reveal.SOLUTIONS_AT[0]}s")


def test_the_page_as_it_is_sent_names_the_box_and_what_a_browser_needs(monkeypatch):
    monkeypatch.setattr("socket.gethostname", lambda: "Kitchen")
    asked = {"Host": ["box"], "Origin": [], "Accept-Language": ["de,fr-FR"]}
    request = Mock(path="/?a?b", headers=Mock(get_all=asked.get))
    page = html.unescape(site.Site().answer(request, {"box"}).body.decode())
    assert "kitchen.local" in page and Words("fr")(say("too-old.needs")) in page
