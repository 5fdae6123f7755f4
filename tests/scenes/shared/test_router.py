"""Which inputs reach a scene, at what time by its clock, and with what sound."""

import pytest

from device.model import tunes
from device.model.effects import ClosePause, Job
from device.model.inputs import (
    BIG,
    WAKE,
    Arrow,
    AskForKeys,
    AskForRules,
    Chose,
    Hold,
    InputsLost,
    Left,
    PauseKey,
    Press,
    Release,
    Repeat,
    UsbKey,
)
from device.model.inputs import Race as Raced
from device.model.news import HostRequest, HostRequestEnded, JobDone, Stake
from device.model.view import ComingHold, Timer, View
from device.scenes.base import go
from device.scenes.idle import idle_state
from device.scenes.menus.jobs import JobRunning
from device.scenes.menus.main import MainMenu
from device.scenes.play.players import start
from tests.scenes.one_scene import on_phones, read
from tests.scenes.shared.opened import ORIGIN, new_box, played
from tests.scenes.shared.routed import TITLE, Game, Probe, Race, Routed, Slap, option

BOX = new_box()
MATCH = played(BOX, (4, 2))
PRESS, SLAP = Press(2, 111), Press(BIG, 111)


@pytest.mark.parametrize(
    ("inputs", "effects"),
    [
        ([PRESS, Release(PRESS, 112)], ["seat 2 at 101", tunes.seat_tone(2)]),
        ([SLAP, Release(SLAP, 112)], ["slap at 101", "ok at 102", tunes.OK]),
        ([SLAP, Hold(SLAP)], ["slap at 101", "hold at 102", tunes.OK]),
        ([Hold(PRESS), Repeat(PRESS, 1)], ["step -2", tunes.TICK]),
        ([Repeat(PRESS, 2), Repeat(Press(3, 111), 1)], ["step -1", tunes.TICK]),
        ([Raced((Press(1, 109), PRESS))], ["race [(2, 101)] at 102"]),
        ([PauseKey()], ["hold at 102"]),
        ([Arrow(-1)], ["step -1", tunes.TICK]),
        ([UsbKey(("pad", 3), None, 111)], ["key ('pad', 3) at 101"]),
    ],
)
def test_each_input_reaches_the_scene_by_a_clock_that_has_lost_a_pause(inputs, effects):
    box = Routed()
    box.take(go(Probe(), ClosePause(100)), now=110)
    assert box.at(112, *inputs) == effects


def test_a_press_that_began_before_a_scene_is_not_for_it():
    box, early, slap = Routed(), Press(1, 99.99), Press(BIG, 99.99)
    assert box.at(102, early, Repeat(early, 1), Raced((early,)), slap, Release(slap, 102)) == []
    assert box.at(102, Press(1, 100)) == ["seat 1 at 100", tunes.seat_tone(1)]


def test_a_hold_means_what_it_meant_when_it_began():
    class SeatsPause(Probe):
        def pause_buttons(self):
            return (2,)

    box = Routed(SeatsPause())
    box.take(go(Probe()), now=112)
    assert box.at(113, PRESS, SLAP, Hold(SLAP)) == []
    assert box.at(113, Hold(PRESS)) == ["hold at 113", tunes.OK]


def test_a_timer_runs_out_once_and_later_by_the_length_of_a_pause():
    box = Routed(Probe(due=105))
    box.take(go(box.scenes.scene, ClosePause(101)), now=103)
    assert (box.router.wake_at, box.at(106.9)) == (107, [])
    assert (box.at(107), box.at(108), box.router.wake_at) == (["tick at 105"], [], 223)
    assert Routed(Probe(due=105)).at(106) == ["tick at 106"]


@pytest.mark.parametrize(
    ("presses", "oks"),
    [
        ((100.25, 100.75), [100.75]),
        ((100.5, 101, 101.25, 101.5, 102), [100.5, 101, 102]),
        ((101, 101.25, 101.5, 101.75, 102.5, 103.25, 104.25), [101, 104.25]),
        ((101, 101.25, 101.5, 102, 102.25, 102.75), [101, 102, 102.75]),
    ],
    ids=["a new screen", "half a second", "drumming", "hasty now and then"],
)
def test_an_ok_needs_half_a_seconds_rest_and_after_drumming_a_whole_one(presses, oks):
    assert Routed().oks(*presses) == oks


def test_drumming_is_told_to_wait_until_it_stops_unless_it_is_slaps():
    box, slaps, hintless = Routed(), Routed(Slap()), Routed(Probe(View(TITLE)))
    for each in (box, slaps, hintless):
        each.oks(100, 100.125, 100.25)
    assert [read(each.scenes.view.big_hint) for each in (box, slaps, hintless)] == [
        "wait",
        "hint",
        None,
    ]
    assert (box.router.wake_at, box.at(101.2), read(box.scenes.view.big_hint)) == (
        101.25,
        [],
        "wait",
    )
    assert (box.at(101.25), read(box.scenes.view.big_hint), box.router.wake_at) == (
        [],
        "hint",
        220.25,
    )


def test_a_tap_counts_once_its_option_has_been_there_for_a_moment_and_its_seat_has_rested():
    box = Routed(Probe(options=(option("a"), option("b"))))
    assert (box.tap(100.44, 1, "a"), box.tap(100.45, 2, "a")) == ([], ["a at 100.45", tunes.OK])
    assert (box.router.ready_at(1, "b"), box.router.ready_at(2, "b")) == (100.89, 100.45)
    assert box.router.ready_at(3, "a") == 100.9
    assert box.tap(100.5, 3, "a", tapped=False) == ["a at 100.5", tunes.OK]


def test_a_digit_repeats_and_a_seats_own_option_is_spent_for_that_seat_alone():
    options = option("7", repeats=True), option("me", owner=(1,)), option("me", owner=(2,))
    box = Routed(Probe(options=options))
    taps = ((1, "me"), (2, "me"), (1, "me"), (1, "7"), (1, "7"))
    assert [bool(box.tap(101, *tap)) for tap in taps] == [True, True, False, True, True]


def test_a_phones_ok_and_the_big_button_move_on_once_between_them():
    box = Routed(box=on_phones(BOX, 1))
    assert (box.tap(101, 1, "ok"), box.oks(101.25)) == (["ok at 101", tunes.OK], [])
    assert (box.oks(102), box.tap(102.25, 1, "ok")) == ([102], [])
    box.oks(102.25, 102.375, 102.5)
    assert box.router.ready_at(1, "ok") == 103.5


def test_the_table_hears_no_tap_that_is_made_in_secret_unless_it_changes_the_scene():
    scene = Probe(options=(option("a"), option("b", to=Probe())), secret=View(TITLE))
    heard = [tunes.OK in Routed(scene, on_phones(BOX, 1, 3)).tap(101, s, "a") for s in (1, 2, 3)]
    assert heard == [False, True, True]
    assert Routed(scene, on_phones(BOX, 1)).tap(101, 1, "b") == ["b at 101", tunes.OK]


@pytest.mark.parametrize(
    "waking",
    [Press(1, 800), Press(BIG, 800), Arrow(1), Chose(1, "a", 1), WAKE],
    ids=lambda waking: type(waking).__name__,
)
def test_what_wakes_a_dark_screen_does_no_more(waking):
    box = Routed(Probe(options=(option("a"),)))
    box.at(700)
    assert (box.router.idle.state, box.router.wake_at) == ("blank", None)
    assert (box.at(800, waking), box.router.idle.state) == ([], "awake")
    if isinstance(waking, Press):
        assert box.at(802, Hold(waking), Repeat(waking, 1), Release(waking, 802)) == []


def test_waking_a_screen_that_is_awake_is_no_stray_tap():
    box = Routed(Probe(options=(option("a"),)))
    assert (box.at(101, WAKE), box.tap(101, BIG, "a")) == ([], ["a at 101", tunes.OK])


@pytest.mark.parametrize("touch", [PauseKey(), AskForRules(1), Left(3)])
def test_any_touch_or_new_scene_puts_off_the_dimming(touch):
    box = Routed()
    box.at(150, touch)
    assert box.router.wake_at == 270
    box.take(go(Probe()), now=160), box.at(161)
    assert box.router.wake_at == 280


def test_an_idle_picture_dims_after_two_minutes_and_moves_every_ten_seconds():
    def idle(now, scene=ORIGIN):
        return idle_state(scene, BOX, 0, now)[:3]

    assert idle(119.9) == (120, "awake", (0, 0))
    shifts = [(1, 1), (-1, 0), (1, 0), (0, 1), (-1, 1), (1, 1)]
    assert [idle(120 + 10 * n) for n in range(6)] == [
        (130 + 10 * n, "dim", shift) for n, shift in enumerate(shifts)
    ]
    assert (idle(599)[:2], idle(600)) == ((600, "dim"), (None, "blank", (0, 0)))
    assert idle(900, Race(due=999)) == (910, "awake", (0, 0))
    assert (idle(900, Race())[1], idle(900, Probe(due=999))[1]) == ("dim", "blank")
    assert (idle(599, Slap())[:2], idle(900, Slap())[1]) == ((600, "awake"), "dim")
    assert idle_state(ORIGIN, new_box(blank_after=60), 0, 1).until == 60


def test_after_half_a_minute_the_rules_take_turns_with_the_scene():
    scene = Probe(pages=(View(TITLE, cursor=1), View(TITLE, cursor=2)))
    states = [idle_state(scene, BOX, 0, now) for now in (29, 30, 36, 42, 48, 121)]
    assert [state.until for state in states] == [30, 36, 42, 48, 54, 126]
    assert [state.page and state.page.cursor for state in states] == [None, 1, 2, None, 1, 1]
    assert read(states[1].page.seat_hint) == "press to join"


@pytest.mark.parametrize(
    ("scene", "button", "what"),
    [
        (Game(MATCH), BIG, "pause"),
        (start(BOX, 0), BIG, "menu"),
        (MainMenu(None), BIG, "back"),
        (ORIGIN, BIG, None),
        (start(BOX, 0), 3, "my name"),
        (MainMenu(None), 1, "step back"),
        (ORIGIN, 1, None),
    ],
)
def test_a_hold_says_from_its_first_second_what_it_will_do(scene, button, what):
    box, press = Routed(scene), Press(button, 101)
    box.at(101, press)
    told = what and ComingHold(f"Keep holding: {what}", Timer(102, 103))
    assert read(box.router.coming_hold(press)) == told
    assert box.router.coming_hold(Press(button, 99)) is None


def test_holding_your_button_where_players_join_opens_your_name():
    box = Routed(Probe(options=(option("who", owner=(2,)),)))
    assert box.at(113, Hold(Press(2, 99)), Hold(Press(1, 111))) == []
    assert box.at(113, Hold(PRESS)) == ["who at 113", tunes.OK]


def test_a_phones_request_is_put_to_the_table_and_no_ok_answers_it_by_chance():
    box = Routed()
    asked = box.at(105, HostRequest(7, TITLE, 2, Stake.POINTS))
    assert asked == ["scene=approve-host", tunes.COUNT, "cursor=no"]
    assert read(box.scenes.view.lines) == ("Title’s points go to phone 7",)
    assert (box.scenes.scene.seat, box.router.wake_at) == (2, 135)
    assert box.at(106, HostRequestEnded()) == ["scene=probe", tunes.COUNT]


def test_only_the_job_that_is_waited_for_ends_the_wait():
    box = Routed(JobRunning(ORIGIN, TITLE, Job.BACKUP))
    assert box.opening == ["scene=busy", Job.BACKUP]
    assert box.at(101, JobDone(Job.DOCTOR, ())) == []
    assert box.at(102, JobDone(Job.BACKUP, (View(TITLE),))) == ["scene=outcome", tunes.COUNT]
    assert box.scenes.view.lines == ()


@pytest.mark.parametrize(
    ("scene", "news", "scenes"),
    [
        (Game(MATCH, due=200), InputsLost(), ["pause"]),
        (Game(MATCH), InputsLost(), []),
        (Probe(due=200), InputsLost(), []),
        (Game(MATCH), AskForKeys((1,)), ["usb"]),
        (Game(MATCH, due=200), AskForKeys((1,)), []),
        (Game(MATCH, due=200), AskForKeys((1,), insists=True), ["pause", "usb"]),
        (Game(MATCH), AskForRules(BIG), ["rules"]),
        (Game(MATCH, due=200), AskForRules(BIG), ["pause", "rules"]),
        (Probe(), AskForRules(BIG), []),
        (Race(), HostRequest(7, TITLE), []),
    ],
)
def test_only_what_cannot_wait_stops_a_running_round(scene, news, scenes):
    box = Routed(scene)
    assert [e[6:] for e in box.at(105, news) if e[:6] == "scene="] == scenes
    if scenes[-1:] in (["usb"], ["rules"]):
        assert box.scenes.scene.back.name == ["game", *scenes][-2]
        assert box.scenes.scene_due in (None, 135)


@pytest.mark.parametrize(("news", "oks"), [(InputsLost(), []), (HostRequestEnded(), [105.25])])
def test_an_unplug_lets_go_of_the_big_button_which_is_no_ok(news, oks):
    box = Routed()
    box.at(105, news)
    assert box.oks(105.25) == oks
