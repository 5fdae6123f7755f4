"""The TV is read from a sofa: at 1080p no text is under 32 px, or under a contrast of 4.5 to 1."""

import pytest

from device.locales import LANGUAGES
from device.model.text import say
from device.model.view import ComingHold, Notice, Timer
from device.model.wifi import Hotspot
from device.screens.large import art
from device.screens.large.frame import compose
from tests.gallery import gallery, tour
from tests.phones.gallery import invite
from tests.screens.legibility import Meter, contrast
from tests.screens.test_words import LONG_NAMES, pictures

SETTLED = 12


@pytest.fixture
def meter(monkeypatch):
    yield Meter(monkeypatch)
    art.clear_caches()


def test_contrast_is_the_ratio_that_wcag_gives():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((0x76,) * 3, (255,) * 3) == pytest.approx(4.54, abs=0.005)


def on_a_card(stage, size, colour):
    sketch = art.Sketch(stage.scale, 200, 100)
    sketch.box(art.CREAM, (0, 0, 200, 100))
    sketch.write("Hello", size, colour, 100, 50)


@pytest.mark.parametrize(
    ("draw", "fault"),
    [
        (lambda s: s.write("Hello", 600, 300, 40, room=40), " px"),
        (lambda s: s.write("Hello", 600, 300, 40, art.EDGE), "contrast"),
        (
            lambda s: (s.panel(560, 300, 60, 80, art.GOLD), s.write("Hello", 600, 300, 40)),
            "contrast",
        ),
        (lambda s: on_a_card(s, 23, art.INK), "31 px"),
        (lambda s: on_a_card(s, 40, art.FIRE), "contrast"),
    ],
)
def test_the_meter_finds_small_and_faint_text(meter, draw, fault):
    (found,) = meter.faults(tour().first("hand"), 0, draw)
    assert fault in found


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("found", "names"),
    [(tour, LONG_NAMES), pytest.param(gallery, (), marks=pytest.mark.slow)],
    ids=["tour", "gallery"],
)
def test_every_text_can_be_read_from_a_sofa(meter, found, names, language):
    every, faults = pictures(found()), set()
    for picture in every:
        picture, body = picture._replace(language=language, names=names), picture.view.body
        seen = meter.faults(picture, picture.changed_at + SETTLED)
        faults |= {f"{type(body).__name__}: {fault}" for fault in seen}
    assert sorted(faults) == []
    assert meter.measured > len(every)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_scene_that_shrinks_beside_the_phones_code_can_still_be_read(meter, language):
    def whole(stage):
        compose(stage)
        assert stage.clipped == []

    code, news = invite(), (Notice(say("usb.buzz"), is_fault=False),)
    hotspot = Hotspot("tapboom-1234", "kkkk-mmmm", code.modules)
    hold = ComingHold(say("hold.coming", what=say("hold.name")), Timer(0, 1))
    for (scene, _, _), picture in tour().items():
        if scene in ("hand", "players", "phone-code"):
            view = picture.view._replace(invite=picture.view.invite or code)
            shown = picture._replace(view=view, language=language, names=LONG_NAMES)
            for each in (shown, shown._replace(hotspot=hotspot, hold=hold, notices=news)):
                assert meter.faults(each, each.changed_at + SETTLED, whole) == set(), scene
