"""What each small service asks of its device."""

import logging
import queue
from unittest.mock import Mock, call

import pytest

from device.drivers.voice import Speech
from device.model import tunes
from device.model.effects import Log, Speak
from device.model.errors import Failure
from device.model.inputs import Edge
from device.model.news import Part
from device.model.state import SpeakerStatus
from device.model.text import say
from device.services import sound, wifi
from device.services.displays import DisplayService
from device.services.journal import LogService, WatchdogService
from device.services.pins import ButtonService, LampService

PRESS = Edge(1, True, 100.0)


def test_a_dead_reader_of_buttons_stops_the_box():
    service = ButtonService(buttons := Mock(alive=True))
    service.tick()
    assert len(buttons.method_calls) == 1
    buttons.alive = False
    with pytest.raises(Failure, match=r"^the thread that reads the buttons has died$"):
        service.tick()


def test_screens_and_the_mouse_are_given_only_what_is_new(state):
    small, large, pointed, first = [], [], [], state()
    service = DisplayService([small.append, large.append], pointed.append)
    french = first._replace(picture=first.picture._replace(language="fr"))
    for each in (first, first, french, french):
        service.update(each)
    assert small == large == [first.picture, french.picture]
    assert pointed == [first.offers.seat_views()]


def test_the_lamps_hear_of_edges_and_follow_the_state(state):
    service, now = LampService(lamps := Mock()), state()._replace(lit={1}, answering={2})
    service.handle(PRESS, now)
    service.handle(tunes.BOOM, now)
    service.update(now)
    assert [each.args for each in lamps.method_calls] == [(PRESS,), ({1}, {2})]


def test_a_scenes_line_is_logged_as_it_is(state, caplog):
    with caplog.at_level(logging.INFO, "device.services.journal"):
        for event in (Log("100%s"), PRESS):
            LogService().handle(event, state())
    assert caplog.record_tuples == [("device.services.journal", logging.INFO, "100%s")]


def test_systemd_hears_ready_once_then_each_tick_and_the_stop():
    sent = []
    service = WatchdogService(Mock(send=sent.append))
    service.start()
    for _ in range(2):
        service.tick()
    service.close()
    assert sent == ["READY=1", "WATCHDOG=1", "WATCHDOG=1", "STOPPING=1"]


def test_the_buzzer_wakes_at_a_touch_and_plays_at_the_set_volume(state):
    service = sound.BuzzerService(buzzer := Mock())
    for event in (PRESS, tunes.BOOM, tunes.SLIDE, Log("")):
        service.handle(event, state(volume=2))
    assert buzzer.method_calls == [call.wake(), call.play(tunes.BOOM, 2)]


def test_the_speaker_plays_and_speaks_in_the_boxs_language(state, monkeypatch):
    monkeypatch.setattr(sound, "Speaker", made := Mock())
    service = sound.SpeakerService(list, Mock(), Mock(), as_buzzer=True)
    now = state(volume=2)
    now = now._replace(picture=now.picture._replace(language="fr"))
    service.handle(tunes.BOOM, now)
    service.handle(Speak(texts := (say("seat", seat=1), say("seat", seat=2))), now)
    made.assert_called_once_with(list, made.call_args.args[1], sound.SLOW_TO_MAKE, as_buzzer=True)
    service.speaker.play.assert_called_once_with(tunes.BOOM, 2)
    service.speaker.speak.assert_called_once_with(Speech(texts, "fr", now.picture.names, 2))


@pytest.mark.parametrize("speaks", [True, False])
def test_the_scenes_hear_once_that_a_speaker_has_come_or_gone(monkeypatch, speaks):
    monkeypatch.setattr(sound, "Speaker", made := Mock())
    monkeypatch.setattr(sound, "can_speak", lambda: speaks)
    told, report = [], Mock()
    sound.SpeakerService(list, told.append, report, as_buzzer=False)
    news = [("speaker", None), ("speaker", None), ("voice", "mute"), ("speaker", "unplugged")]
    for each in news:
        made.call_args.args[1](*each)
    assert told == [SpeakerStatus(True, speaks), SpeakerStatus(False, False)]
    assert [each.args for each in report.call_args_list] == news


@pytest.mark.parametrize("left_on", [True, False])
def test_the_wifi_is_asked_only_for_a_change_or_about_a_hotspot_left_on(
    state, tmp_path, monkeypatch, left_on
):
    monkeypatch.setattr(wifi, "WifiClient", made := Mock())
    made().apply.side_effect = OSError("no radio")
    unit, put, faults = str(tmp_path / "wifi.sock"), Mock(), queue.SimpleQueue()
    if left_on:
        (tmp_path / "hotspot").touch()
    service = wifi.WifiService(unit, put, report := lambda *fault: faults.put(fault))
    service.update(first := state(volume=1))
    if not left_on:
        assert made.call_count == 1
        service.update(first := state(wifi_country="FR"))
    assert faults.get(timeout=20) == (Part.WIFI, "no radio")
    made.assert_called_with(unit, put, report)
    made().apply.assert_called_once_with(first.box.settings)
    for volume in (1, 2):
        service.update(state(wifi_country="GB", volume=volume))
    made().wake.assert_called_once_with()


@pytest.mark.parametrize(("library", "grabs"), [("gpiod", True), ("lgpio", False)])
def test_a_library_that_polls_has_longer_to_say_that_a_contact_was_a_spike(table, library, grabs):
    table = table(f"pins: {{library: {library}}}", game="num-win", players=2)
    closed = table.now
    table.send(Edge(1, True, closed))
    table.wait(0.008)
    table.send(Edge(1, False, closed + 0.0015))
    table.wait(0.2)
    assert ({*table.lit} == {1}) is grabs
