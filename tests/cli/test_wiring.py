"""The simulator's switches, lamps and buzzer are of the kinds that the settings name."""

import threading
from contextlib import closing

import pytest

from device.config import read_settings
from device.model.tunes import Tune
from device.simulator import wiring as simulator

KINDS = ["", "pins: {buttons: normally-closed, lamps: active-low}"]


@pytest.mark.parametrize("config", KINDS)
def test_a_key_presses_its_button_and_a_lit_lamp_is_drawn_lit(config, monkeypatch):
    monkeypatch.setattr(simulator, "SHORTEST_TAP", 0)
    settings, edges = read_settings(config.encode()), []
    wiring = simulator.Wiring(settings)
    with (
        closing(wiring.header.buttons(settings, edges.append, print)),
        closing(wiring.header.lamps(settings, print)) as lamps,
    ):
        wiring.press(2)
        wiring.release(2)
        wiring.step()
        lamps.show({3})
        assert [edge[:2] for edge in edges] == [(2, True), (2, False)]
        assert [button for button in wiring.buttons if wiring.is_lit(button)] == [3]


@pytest.mark.parametrize("kind", ["passive", "passive-low", "active", "active-low"])
def test_every_kind_of_buzzer_is_shown_sounding_only_while_it_sounds(kind):
    settings = read_settings(f"buzzer: {kind}".encode())
    wiring, done = simulator.Wiring(settings), threading.Semaphore(0)
    with closing(wiring.header.buzzer(settings, lambda *_: done.release())) as buzzer:
        assert not wiring.buzzing
        buzzer.play(Tune(((440, 600.0),)), 5)
        for _ in range(6000):
            if wiring.buzzing:
                break
            threading.Event().wait(0.01)
        assert wiring.buzzing
        buzzer.play(Tune(()), 5)
        while wiring.buzzing:
            assert done.acquire(timeout=60)
