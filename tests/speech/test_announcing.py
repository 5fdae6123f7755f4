"""What a table hears of whole games, with and without "Read aloud"."""

import pytest

from device.model import reveal, tunes
from device.model.effects import Speak
from device.model.inputs import Attached
from device.model.settings import Settings
from device.model.state import SpeakerStatus
from device.model.text import as_it_is, figure
from device.model.tunes import Timbre
from device.model.view import DECK, FACE_DOWN, Face, Invite, Movement, View, on_card
from device.runtime.announcer import Announcer, OnShow
from tests.scenes.test_on_screen import rigged  # noqa: F401

NAMES, ALOUD = "names: [Ada, Bo, Cy]\n", "sound: {read_aloud: yes}\n"


def news(box):
    said = " ".join(box.spoken)
    box.spoken.clear()
    return said


def timbres(box, since):
    return [tune.timbre for at, tune in box.sounds if at >= since]


def aloud(box):
    box.send(SpeakerStatus(playing=True, speaks=True))
    box.hold()
    box.choose("More", "Sound", "Read aloud", "Back", "Back", "Resume")
    return box


@pytest.mark.parametrize("config", ["", ALOUD])
def test_the_best_solution_and_the_leader_are_called_only_once_they_are_shown(table, config):
    box = table(NAMES + config, players=3)
    box.play_to_walk()
    news(box)
    box.wait(box.picture.entered_at + reveal.SOLUTIONS_END - 0.01 - box.now)
    assert news(box) == "" and timbres(box, box.picture.entered_at) == [Timbre.CARDS] * 5
    box.wait(0.02)
    best = box.view.body.rows[0]
    sum_ = f"{box.words(best.calculation)} {box.words(best.result)}"
    assert news(box).startswith(f"The best solution is {sum_}.")
    box.claim({1: 3, 2: 1, 3: 2})
    news(box)
    box.wait(box.picture.entered_at + reveal.SCORES_END - 0.01 - box.now)
    blips = [tune.notes[0][0] for _, tune in box.sounds if tune.timbre is Timbre.COUNTER]
    assert news(box) == "" and len(blips) > 3 and blips == sorted({*blips})
    box.wait(0.02)
    said = news(box)
    assert said.startswith("Bo is in the lead.") and ("Bo: 10 pts" in said) == bool(config)
    box.wait(20)
    assert news(box) == ""


@pytest.mark.parametrize(
    ("claims", "expected"),
    [({1: 1, 2: 2, 3: 1}, "Ada, Cy share the lead."), ({1: 2, 2: 2, 3: 2}, "Everyone is level.")],
)
def test_a_shared_lead_is_called_as_one(table, claims, expected):
    box = table(NAMES, players=3)
    box.play_round(claims)
    box.wait(3)
    assert box.spoken[-1] == expected


def test_while_people_calculate_there_is_only_the_clock_and_then_the_pulse(table):
    box = table(ALOUD, players=2)
    box.start_round()
    assert news(box).count("Target") == 1
    began, ends = box.now, box.view.timer.ends_at
    box.wait(ends - began - 0.01)
    heard = {(at > ends - 5.01, tune.timbre) for at, tune in box.sounds if at > began}
    assert heard == {(False, Timbre.CLOCK), (True, Timbre.PULSE)} and news(box) == ""


def test_num_win_calls_each_turn_and_each_grab(rigged):  # noqa: F811
    box = rigged("1a 2a 3a 4a 5a 9a")
    assert box.spoken[-1] == "Player 1 Your turn"
    box.point(1, "draw", "discard")
    box.wait_for("window")
    box.press(2)
    assert box.spoken[-1] == "Player 2 grabs it!"


def test_the_menu_switches_reading_on_and_each_entry_is_read_as_the_cursor_comes_to_it(table):
    box = table("sound: {voice: no}", players=2)
    box.send(SpeakerStatus(playing=True, speaks=True))
    box.hold()
    box.choose("Settings", "Sound")
    assert news(box) == ""
    box.choose("Read aloud")
    assert news(box) == "Sound Read aloud: yes Your button: next Big button: OK"
    box.press(1)
    assert news(box) == "Back"
    box.press(1)
    assert news(box) == "Mute: no"
    box.ok()
    box.press(1)
    assert news(box) == "" and table().scenes.box.settings.read_aloud


def test_a_hand_is_read_once_and_so_is_whoever_joins(table):
    box = table(NAMES + ALOUD)
    cards = ", ".join(box.words(face.label) for face in box.view.body.faces)
    said = news(box)
    assert said.startswith(f"Pick up {cards}.") and cards.replace(",", "") not in said
    box.press(2)
    assert news(box).startswith("Bo")


@pytest.mark.parametrize("phones", [(), (1, 2)])
def test_games_that_differ_in_a_secret_card_sound_the_same(rigged, phones):  # noqa: F811
    def heard(secret):
        box = aloud(rigged(f"1a {secret} 3a 4a 5a flip"))
        box.send(Attached("phone", phones, private=True))
        box.point(1, "draw", "discard", "card-1-2")
        if not phones:
            box.press(1)
        seen = box.words(box.seat_view(1).view.body.held.label)
        box.wait(5)
        assert f"{seen}a" == secret and "Flip" in " ".join(box.spoken)
        played = box.spoken, box.sounds
        for file in box.folder.glob("saves*"):
            file.unlink()
        return played

    assert heard("11a") == heard("12a")


def test_a_turn_is_read_once_and_a_race_begins_with_its_card(rigged):  # noqa: F811
    box = aloud(rigged("1a 2a 3a 4a 5a 9a"))
    assert box.spoken[-1].count("Your turn") == 1
    box.ok()
    box.wait(5)
    assert "You hold" in box.spoken[-1] and "9" in box.spoken[-1]
    box.point(1, "discard")
    box.wait_for("window")
    assert box.spoken[-1].startswith("Discard: 9")


def heard(announcer, view, now, **settings):
    return announcer.heard([], OnShow(view, 0), Settings(**settings), now)


def test_a_card_is_heard_once_when_it_moves_and_not_when_that_is_long_over():
    def moving(kind, at, face=FACE_DOWN):
        return Movement(kind, DECK, on_card(2, 1), face, face, at, 0.4)

    moves = moving("drawn", 1), moving("discarded", 2, Face(figure(7))), moving("counted", 3)
    view, announcer = View(figure(""), movements=moves), Announcer()
    played, now = [], 0
    while now is not None:
        played += [(now, tune) for _ in "12" for tune in heard(announcer, view, now)]
        now = announcer.wake_at
    assert played == [(1, tunes.SLIDE), (2.4, tunes.SNAP), (3, tunes.counting(2))]
    assert heard(Announcer(), view, 4) == heard(Announcer(), view, 1, mute=True) == []


def test_a_total_is_read_once_it_has_been_counted():
    count = Movement("counted", on_card(1), on_card(1), FACE_DOWN, FACE_DOWN, 1, 2)
    view, announcer = View(figure(26), movements=(count,)), Announcer()
    assert heard(announcer, view, 2, read_aloud=True) == [] and announcer.wake_at == 3
    assert heard(announcer, view, 3, read_aloud=True) == [Speak((figure(26),))]


def test_the_code_by_which_phones_join_is_not_read():
    invite = Invite(("1",), "10.0.0.1", "QUIZ", (as_it_is("password"),))
    said = heard(Announcer(), View(figure(1), invite=invite), 0, read_aloud=True)
    assert said == [Speak((figure(1),))]


@pytest.mark.parametrize("config", ["", ALOUD])
def test_a_drum_rolls_and_nobody_is_named_until_the_winner_is_shown(table, config):
    box = table(f"{NAMES}{config}tap_boom: {{rounds: 1}}", players=3)
    box.play_round({1: 3, 2: 1, 3: 2})
    news(box)
    began = box.picture.entered_at
    box.wait(began + reveal.WINNER_AT - 0.01 - box.now)
    (rolled,) = [at - began for at, tune in box.sounds if tune.timbre is Timbre.DRUM]
    assert box.scene == "podium" and news(box) == ""
    assert rolled + tunes.ROLL.seconds == pytest.approx(reveal.WINNER_AT, abs=0.06)
    box.wait(0.02)
    assert box.scene == "winner" and news(box).startswith("The winner is Bo!")
