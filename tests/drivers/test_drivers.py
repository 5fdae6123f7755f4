import logging
import threading
from array import array
from random import Random
from unittest.mock import Mock

import pytest
from gpiozero.pins.mock import MockFactory
from luma.oled import device as luma_devices
from PIL import Image

from device.drivers import synth
from device.drivers.faults import describe
from device.drivers.header import Header
from device.drivers.lamps import Lamps
from device.drivers.panel import CHIPS, Panel, pages_of
from device.model import tunes
from device.model.errors import Failure
from device.model.inputs import Edge
from device.model.settings import Settings
from device.runtime import log
from device.speech.espeak import spoken
from tests.board.rig.panel import Panel as Glass
from tests.needs import need_program


def test_each_edge_is_stamped():
    pins, edges, times = MockFactory(), [], iter((12.5, 13.0))
    buttons = Header(pins, lambda: next(times)).buttons(Settings(), edges.append, print)
    pins.pin(4).drive_low()
    pins.pin(4).drive_high()
    buttons.close()
    assert edges == [Edge(1, True, 12.5), Edge(1, False, 13.0)]


def test_a_pin_that_cannot_be_had_is_named():
    pins = MockFactory()
    lamps = Lamps({0: 27}, pins, print)
    with pytest.raises(Failure, match="GPIO27 for a lamp"):
        Lamps({0: 27}, pins, print)
    lamps.close()


def test_a_failing_lamp_is_reported_and_the_others_light():
    pins, reports = MockFactory(), {}
    lamps = Lamps({1: 13, 2: 16}, pins, reports.__setitem__)
    pins.pin(13).function = "input"
    lamps.show({1, 2})
    assert "cannot set state" in reports["lamp 1"] and pins.pin(16).state
    lamps.close()


@pytest.mark.parametrize(
    ("message", "told"),
    [("'GPIO busy'", "GPIO busy"), ("no 'lgpio'", "no 'lgpio'"), ("", "OSError")],
)
def test_a_fault_is_told_in_its_own_words(message, told):
    assert describe(OSError(message)) == told


class Bus:
    def __init__(self, glass):
        self.glass, self.sent = glass, 0

    def command(self, *codes):
        self.glass.receive(bytes([0, *codes]))

    def data(self, pixels):
        self.sent += len(pixels)
        self.glass.receive(b"\x40" + pixels)


@pytest.mark.parametrize("chip", CHIPS)
def test_a_panel_is_set_up_and_lit_as_luma_does_it_but_never_blanked(chip, monkeypatch):
    ours, lumas = Mock(), Mock()
    monkeypatch.setattr("device.drivers.panel.i2c", lambda **_: ours)
    getattr(luma_devices, chip)(lumas)
    set_up, contrast, *_, on = (call.args for call in lumas.command.call_args_list)
    panel = Panel(chip, 0x3C)
    panel.set_up()
    panel.light("awake")
    assert set_up[0] == 0xAE  # display off
    assert [call.args for call in ours.command.call_args_list] == [set_up[1:], contrast + on]


@pytest.mark.parametrize("chip", CHIPS)
def test_a_panel_is_sent_only_what_changed_and_shows_the_whole_picture(chip, monkeypatch):
    bus, chance, image = Bus(Glass(chip)), Random(1), Image.new("1", (128, 64))
    monkeypatch.setattr("device.drivers.panel.i2c", lambda **_: bus)
    panel = Panel(chip, 0x3C)
    panel.set_up()
    panel.light("awake")
    for turn in range(20):
        for _ in range(turn):
            image.putpixel((chance.randrange(128), chance.randrange(64)), 1)
        bus.sent = 0
        panel.send(pages_of(image), range(8))
        assert bus.glass.image().tobytes() == image.tobytes()
        assert bus.sent <= (21 * turn if turn else 1024)


@pytest.mark.parametrize(
    ("chip", "writes"), [("ssd1306", [60, 10, 10]), ("sh1106", [20] * 3 + [10] * 2)]
)
def test_changes_on_neighbouring_pages_share_a_write_if_little_is_wasted(chip, writes, monkeypatch):
    bus, image = Bus(Glass(chip)), Image.new("1", (128, 64))
    monkeypatch.setattr("device.drivers.panel.i2c", lambda **_: bus)
    panel = Panel(chip, 0x3C)
    panel.set_up()
    panel.send(pages_of(image), range(8))
    panel.light("awake")
    for block in ((40, 0, 60, 24), (100, 24, 110, 32), (100, 40, 110, 48)):
        image.paste(1, block)
    bus.data = Mock(wraps=bus.data)
    panel.send(pages_of(image), range(8))
    assert [len(call.args[0]) for call in bus.data.call_args_list] == writes
    assert bus.glass.image().tobytes() == image.tobytes()


TUNES = {name: tune for name, tune in vars(tunes).items() if isinstance(tune, tunes.Tune)}


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_suits_the_buzzer_and_is_heard_without_a_click(name):
    assert all(hertz == 0 or 60 <= hertz <= 10_000 for hertz, _ in TUNES[name].notes)
    wave = array("h", synth.samples(TUNES[name]))
    assert max(wave) > 5000 and abs(wave[0]) + abs(wave[-1]) < 500


def test_each_seat_has_a_tone_of_its_own():
    assert len({tunes.seat_tone(seat) for seat in range(1, 7)}) == 6


def test_a_name_that_looks_like_an_option_is_spoken():
    need_program("espeak-ng")
    assert max(array("h", spoken("--version [[a]] gagne", "fr"))) > 5000


def test_a_stalled_log_holds_nobody_up_and_says_what_it_dropped():
    lines, flowing, logger = [], threading.Event(), logging.getLogger("device.test")
    caught_up = threading.Event()

    def write(line):
        flowing.wait()
        lines.append(line)
        if len(lines) >= log.BACKLOG:
            caught_up.set()

    with log.logging_to(write):
        for number in range(log.BACKLOG + 50):
            logger.info("line %d", number)
        flowing.set()
        caught_up.wait(30)
        logger.info("last")
    assert "dropped" in lines[-2] and lines[-1] == "last"
