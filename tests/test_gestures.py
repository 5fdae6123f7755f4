import pytest

from device.model.inputs import Edge, Hold, Press, Race, Release, Repeat
from device.runtime.input.gestures import Gestures


def heard(edges, until=40.0):
    """Each edge is (button, down, stamp), and may add when it arrived and from which input."""
    gestures, out = Gestures(), []

    def run_to(time):
        while gestures.wake_at is not None and gestures.wake_at <= time:
            out.extend(gestures.advance(gestures.wake_at))

    for button, down, at, *late in edges:
        now = late[0] if late else at + 0.001
        run_to(now)
        gestures.edge(Edge(button, down, at, *late[1:]), now)
    run_to(until)
    return out, gestures


def of(kind, edges, until=40.0):
    return [gesture for gesture in heard(edges, until)[0] if type(gesture) is kind]


def bouncing(button, down, at, bounces=3, gap=0.0005):
    return [(button, down ^ (n % 2 == 1), at + n * gap) for n in range(2 * bounces + 1)]


@pytest.mark.parametrize("gap", [0.00005, 0.0005, 0.003])
def test_a_bouncing_press_counts_once_and_keeps_its_first_edge(gap):
    edges = bouncing(1, True, 1.0, gap=gap) + bouncing(1, False, 1.1, gap=gap)
    assert of(Press, edges) == [Press(1, 1.0)]
    assert len(of(Release, edges)) == 1


def test_a_tap_of_ten_milliseconds_counts_even_if_both_edges_arrive_together():
    assert of(Press, [(1, True, 1.0, 1.3), (1, False, 1.01, 1.3)]) == [Press(1, 1.0)]


@pytest.mark.parametrize("arrivals", [(1.001, 1.001), (1.001, 1.004), (1.5, 1.5)])
def test_a_glitch_does_not_count(arrivals):
    assert heard([(1, True, 1.0, arrivals[0]), (1, False, 1.00005, arrivals[1])])[0] == []


def test_a_bounce_that_is_heard_of_late_is_no_second_press():
    edges = [(1, True, 1.0), (1, False, 1.1), (1, True, 1.1005, 1.2), (1, False, 1.101, 1.2)]
    assert of(Press, edges) == [Press(1, 1.0)]


def test_a_race_goes_by_stamp():
    edges = [(5, True, 1.0004, 1.001), (4, True, 1.0003, 1.002), (6, True, 1.0, 1.015)]
    assert of(Race, edges) == [Race((Press(6, 1.0), Press(4, 1.0003), Press(5, 1.0004)))]


def test_a_hold_comes_at_two_seconds():
    assert of(Hold, [(0, True, 1.0)], until=2.99) == []
    assert of(Hold, [(0, True, 1.0)], until=3.0) == [Hold(Press(0, 1.0))]


def test_a_button_down_for_thirty_seconds_is_stuck_and_its_release_means_nothing():
    assert heard([(0, True, 1.0)], until=30.9)[1].troubles == {}
    assert heard([(0, True, 1.0)], until=31)[1].troubles == {(0, ""): "stuck"}
    out, gestures = heard([(0, True, 1.0), (0, False, 35)])
    assert gestures.troubles == {} and Release not in map(type, out)


def chatter(rate, seconds):
    return [(2, n % 2 == 0, 1 + n / rate) for n in range(int(rate * seconds) // 2 * 2)]


@pytest.mark.parametrize("rate", [210, 1000])
def test_chatter_is_named_after_two_seconds_and_is_never_a_hold_or_a_release(rate):
    assert heard(chatter(rate, 1.9), until=3)[1].troubles == {}
    assert heard(chatter(rate, 2.2), until=3.3)[1].troubles == {(2, ""): "chatters"}
    out, gestures = heard(chatter(rate, 5))
    assert {type(gesture) for gesture in out} == ({Press, Race} if rate < 500 else set())
    assert gestures.troubles == {}


def test_ten_bouncing_presses_a_second_is_play():
    edges = [e for n in range(100) for e in bouncing(3, n % 2 == 0, 1 + n * 0.05)]
    assert len(of(Press, edges)) == 50


def from_phone(edges):
    return [(button, down, at, at + 0.001, "phone") for button, down, at in edges]


def together(*inputs):
    return sorted((edge for edges in inputs for edge in edges), key=lambda edge: edge[2])


@pytest.mark.parametrize(
    ("pin", "at", "trouble"), [([(2, True, 1.0)], 35, "stuck"), (chatter(1000, 5), 4, "chatters")]
)
def test_a_faulty_input_does_not_block_another_of_the_same_seat(pin, at, trouble):
    edges = together(pin, from_phone([(2, True, at), (2, False, at + 0.1)]))
    out, gestures = heard(edges, until=max(at + 1, 6))
    press = Press(2, at)
    assert out[-3:] == [press, Race((press,)), Release(press, at + 0.1)]
    assert gestures.troubles == {(2, ""): trouble}


def test_an_input_found_down_counts_only_after_its_release_and_the_pin_counts_at_once():
    gestures = Gestures()
    gestures.held_at_start(1, "usb")
    gestures.edge(Edge(1, True, 1.0, "usb"), 1.0)
    assert gestures.advance(1.01) == [] and gestures.touched == set()
    gestures.edge(Edge(1, True, 1.1), 1.1)
    assert gestures.advance(1.11) == [Press(1, 1.1)] and gestures.troubles == {(1, "usb"): "stuck"}
    gestures.edge(Edge(1, False, 1.2, "usb"), 1.2)
    gestures.advance(1.3)
    assert gestures.troubles == {} and gestures.touched == {1}
    gestures.edge(Edge(1, True, 1.4, "usb"), 1.4)
    assert gestures.advance(1.41) == [Press(1, 1.4)]


@pytest.mark.parametrize(("pin", "phone"), [(1.0, 1.002), (1.002, 1.0)])
def test_a_race_lists_a_seat_once_by_its_earliest_press(pin, phone):
    edges = [(1, True, pin, 1.003), (2, True, 1.001, 1.003), (1, True, phone, 1.012, "phone")]
    assert of(Race, edges) == [Race((Press(1, 1.0), Press(2, 1.001)))]


@pytest.mark.parametrize(
    ("seconds", "times"), [(1.5, 0), (1.99, 0), (2.01, 1), (2.59, 1), (2.61, 2), (39, 12)]
)
def test_a_seat_repeats_after_two_seconds_and_then_every_six_tenths_up_to_twelve_times(
    seconds, times
):
    repeats = of(Repeat, [(1, True, 1.0), (1, False, 1 + seconds)], until=50)
    assert repeats == [Repeat(Press(1, 1.0), n + 1) for n in range(times)]


def test_a_repeating_seat_still_holds_at_two_seconds_and_is_released():
    assert of(Hold, [(1, True, 1.0)], until=2.99) == []
    assert of(Hold, [(1, True, 1.0)], until=3.0) == [Hold(Press(1, 1.0))]
    out, _ = heard([(1, True, 1.0), (1, False, 3.7)])
    assert [*map(type, out)] == [Press, Race, Hold, Repeat, Repeat, Release]


def test_a_bounce_does_not_restart_the_repeats_and_a_new_press_does():
    edges = [(1, True, 1.0), (1, False, 1.7), (1, True, 1.701), (1, False, 3.7), (1, True, 4.0)]
    assert [repeat.times for repeat in of(Repeat, edges, until=6.1)] == [1, 2, 1]


def test_the_big_button_never_repeats():
    assert of(Repeat, [(0, True, 1.0)]) == []


@pytest.mark.parametrize("glitch", [0.6, 0.7, 0.9])
def test_chatter_never_repeats_whenever_it_begins(glitch):
    assert of(Repeat, [(2, True, glitch), (2, False, glitch + 0.0001), *chatter(210, 5)]) == []


def spikes(count, width, within, at=1.0):
    starts = [at + n * within / count for n in range(count)]
    return [edge for start in starts for edge in ((1, True, start), (1, False, start + width))]


@pytest.mark.parametrize(
    ("count", "width", "within"), [(75, 0.00005, 0.015), (10, 0.0015, 0.02), (900, 0.0002, 0.9)]
)
def test_spikes_never_add_up_to_a_press(count, width, within):
    assert heard(spikes(count, width, within))[0] == []


def test_a_bouncing_tap_of_ten_milliseconds_counts_by_its_first_edge():
    assert of(Press, bouncing(1, True, 1.0) + bouncing(1, False, 1.01)) == [Press(1, 1.0)]


def test_a_press_in_a_long_burst_of_spikes_is_not_dated_from_its_start():
    (press,) = of(Press, [*spikes(100, 0.00005, 0.5), (1, True, 1.5), (1, False, 1.6)])
    assert 1.45 <= press.at <= 1.5


def tie_winners(seed, races=600):
    gestures, winners = Gestures(seed), []
    for at in range(races):
        for seat, stamp in ((1, at), (2, at), (3, at), (4, at + 0.001)):
            gestures.edge(Edge(seat, True, stamp), at + 0.01)
            gestures.edge(Edge(seat, False, at + 0.01), at + 0.01)
        (race,) = [each for each in gestures.advance(at + 0.5) if isinstance(each, Race)]
        assert race.presses[3].button == 4
        winners.append(race.presses[0].button)
    return winners


def test_exact_ties_are_broken_evenly_and_a_seed_repeats_them():
    winners = tie_winners(seed=1)
    assert all(160 < winners.count(seat) < 240 for seat in (1, 2, 3))
    assert winners == tie_winners(seed=1) != tie_winners(seed=2)
    assert {tie_winners(seed, races=1)[0] for seed in range(20)} == {1, 2, 3}


def after_being_stuck(edges, until):
    """What follows the thirty seconds after which a button is stuck."""
    before = len(heard([(1, True, 1.0)])[0])
    out, gestures = heard([(1, True, 1.0), *edges], until)
    return out[before:], gestures.troubles


def pushes(*spans):
    """On the wrong leg, a push opens the contact."""
    return [e for down, up in spans for e in bouncing(1, False, down) + bouncing(1, True, up)]


def test_a_switch_on_the_wrong_leg_is_named_throughout_and_never_counts():
    edges = pushes((40, 40.3), (42, 42.1), (42.2, 42.3), (42.4, 42.5), (45, 48))
    for until in (40.1, 40.4, 41, 42.05, 42.15, 47.9, 100):
        trouble = "stuck" if until < 40.8 else "wrong-leg"
        so_far = [edge for edge in edges if edge[2] < until]
        assert after_being_stuck(so_far, until) == ([], {(1, ""): trouble})


def test_a_sound_button_that_was_taken_for_the_wrong_leg_comes_back_to_the_impatient():
    leaning = [(0, True, 1), (0, False, 32), (0, True, 32.1), (0, False, 34)]
    taps = [(0, down, at + 0.1 * (not down)) for at in range(35, 42) for down in (True, False)]
    assert heard(leaning, until=35)[1].troubles == {(0, ""): "wrong-leg"}
    assert Press(0, 40) in of(Press, leaning + taps, until=43)


def test_a_wire_moved_to_the_right_leg_works():
    edges = [*pushes((40, 40.3)), (1, False, 50), (1, True, 56), (1, False, 56.1)]
    out, troubles = after_being_stuck(edges, 60)
    assert out[0] == Press(1, 56) and troubles == {}


def test_a_button_that_has_just_come_free_counts_its_press_once_it_is_over():
    edges = bouncing(1, False, 40) + bouncing(1, True, 40.2) + bouncing(1, False, 40.3)
    out, troubles = after_being_stuck(edges, 40.4)
    assert [*map(type, out)] == [Press, Release, Race] and out[0].at == 40.2 and troubles == {}


def test_a_spike_on_a_button_that_has_just_come_free_is_no_press():
    assert after_being_stuck([(1, False, 40), *spikes(1, 0.00005, 1, at=40.2)], 42) == ([], {})
