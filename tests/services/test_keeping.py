"""What the saves' and the phones' services pass on, and when."""

import queue
import threading
from unittest.mock import Mock, call

import pytest

from device.config.menu_choices import MenuChoice
from device.model import tunes
from device.model.effects import ChangeSetting, Log, ResetRecords, Save, Speak
from device.model.settings import Settings
from device.scenes.base import Playing
from device.scenes.play.standings import Winner
from device.services.phones import PhoneService
from device.services.saves import SaveService


def test_each_effect_that_must_last_reaches_the_writer():
    service = SaveService(writer := Mock(), Settings(volume=4))
    service.start()
    for event in (Save("match"), ChangeSetting("volume", 2), ResetRecords(), Log("")):
        service.handle(event, Mock())
    service.close()
    assert writer.method_calls == [
        call.start(),
        call.save("match"),
        call.remember(MenuChoice("sound.volume", "2", "4")),
        call.reset_records(),
        call.close(),
    ]


def test_a_games_digest_and_the_roster_are_passed_on_once():
    service, state = SaveService(writer := Mock(), Settings()), Mock()
    state.box.catalog.flows = {"plain": Mock(digest=None), "training": Mock(digest="digest")}
    for _ in range(2):
        service.update(state)
    expected = [call.keep_digesting("training", "digest"), call.keep_roster(state.box.roster)]
    assert writer.method_calls == expected


def at(game, kind=Playing, *, finished=False, practice=False):
    state = Mock(**{"box.catalog.flows": {}, "box.next.game": game, "box.next.level": "easy"})
    state.offers.scene = Mock(spec=kind, match=Mock(finished=finished, practice=practice))
    return state


@pytest.mark.parametrize(
    ("states", "marks"),
    [
        ([at("a"), at("a"), at("b"), at("b")], [("b", False)]),
        ([at("a"), at("b", practice=True), at("c", object)], []),
        ([at("a", Winner, finished=True)], [("a", False)]),
        ([at("a", finished=True), at("a", Winner, finished=True)], [("a", True), ("a", False)]),
    ],
)
def test_the_bookmark_follows_a_new_game_and_a_podium_that_is_due(states, marks):
    service = SaveService(writer := Mock(), Settings())
    for state in states:
        service.update(state)
    kept = [call((game, "easy", podium)) for game, podium in marks]
    assert writer.keep_bookmark.call_args_list == kept


def test_the_link_lives_while_phones_are_on_and_is_woken_only_by_a_change(monkeypatch):
    def run(address):
        running.put((address, threading.current_thread()))
        link.ended.wait(20)

    running, link = queue.SimpleQueue(), Mock(run=run, ended=threading.Event())
    monkeypatch.setattr("device.phones.link.GatewayLink", made := Mock(return_value=link))
    monkeypatch.setattr("device.services.phones.listen", listen := Mock())
    service, on = PhoneService("address", "folder", "put", report := Mock()), Mock()
    assert listen.mock_calls == [call("address"), call().close()]
    service.handle(tunes.BOOM, on)
    service.update(on)
    service.start()
    address, thread = running.get(timeout=20)
    assert (address, thread.name, thread.daemon) == ("address", "phones", True)
    folder, shown, *rest = made.call_args.args
    assert (folder, shown(), rest) == ("folder", (on.offers, on.picture), ["put", report])
    for event in (tunes.BOOM, Log(""), Speak(())):
        service.handle(event, on)
    service.update(on)
    assert link.method_calls == [call.give(tunes.BOOM), call.give(Speak(()))]
    for part in ("offers", "picture"):
        setattr(on, part, Mock())
        service.update(on)
        assert shown() == (on.offers, on.picture)
    assert link.wake.call_count == 2
    link.wake = link.ended.set
    service.close()
    thread.join(20)
    assert shown() is None and not thread.is_alive() and running.empty() and not report.called
