"""What the loop tells the services, and when."""

from unittest.mock import Mock, call

from device.model import tunes
from device.model.inputs import Edge
from device.model.news import Status
from device.runtime.inbox import Inbox, Stop
from device.runtime.loop import Loop


def looping():
    logic = Mock(wake_at=None, advance=Mock(return_value=[tunes.OK]))
    service, inbox, clock = Mock(), Inbox(), Mock(return_value=100.0)
    return Loop(logic, [service], inbox, clock), service, inbox, clock


def test_a_service_hears_of_edges_then_effects_and_then_the_state():
    loop, service, inbox, _ = looping()
    inbox.put(edge := Edge(1, True, 99.0))
    inbox.put(status := Status("oled", None))
    assert loop.step()
    assert loop.logic.receive.call_args_list == [call(edge, 100.0), call(status, 100.0)]
    state = loop.logic.state()
    told = [call.handle(edge, state), call.handle(tunes.OK, state), call.update(state), call.tick()]
    assert service.method_calls == told


def test_ticks_are_frequent_only_just_after_an_input():
    loop, service, inbox, clock = looping()
    times = []
    for _ in range(7):
        times.append(loop.wake_at)
        clock.return_value = loop.wake_at
        loop.step()
    assert times == [100, 100.5, 101, 101.5, 102, 107, 112]
    inbox.put(Edge(1, True, 112.0))
    loop.step()
    assert (loop.wake_at, service.tick.call_count) == (112.5, 7)
    loop.logic.wake_at = 112.2
    assert loop.wake_at == 112.2


def test_a_stop_ends_the_loop_with_nothing_more_done():
    loop, service, inbox, _ = looping()
    inbox.put(Stop())
    loop.run()
    assert service.method_calls == []
