"""Who sits where."""

import json
from contextlib import closing

import pytest

from device.games import GAMES
from device.model.inputs import Named
from device.model.people import Roster
from tests.monkey import Monkey, way_out
from tests.saves.test_saves import last_match

SHORT = "tap_boom: {rounds: 2}\n"


def history(tapboom, table, *flags):
    status, out, _ = tapboom("history", "--json", "--state-dir", table.folder, *flags)
    assert status == 0
    return [json.loads(line) for line in out.splitlines()]


def test_a_name_follows_its_person_to_another_chair(table):
    table = table("names: [Zoé, Léo]", players=3)
    table.send(Named(3, " ZOÉ "))
    assert table.picture.names[:3] == ("", "Léo", "Zoé")
    table.send(Named(2, ""))
    assert table.picture.names[:3] == ("", "", "Zoé")


def test_the_saves_say_who_sat_in_a_seat(table, tapboom):
    table = table(SHORT + "names: [Zoé]", players=2)
    table.play_round({1: 1})
    table.send(Named(2, "Léo"))
    assert history(tapboom, table)[0]["names"] == {"1": "Zoé", "2": "Léo"}


def test_a_person_keeps_their_seat_for_the_game(table):
    table = table(SHORT + "names: [Zoé]", players=2)
    table.play_round({1: 1})
    table.send(Named(2, "Zoé"))
    assert table.picture.names[:2] == ("Zoé", "")
    table.send(Named(1, ""))
    table.send(Named(1, "Zoé"))
    assert table.picture.names[:2] == ("Zoé", "")


@pytest.mark.parametrize(
    ("seat", "name"), [(1, "a\nb"), (1, "x" * 17), (1, "\u200b"), (1, "\udc80"), (7, "Tom")]
)
def test_a_bad_name_changes_nothing(table, seat, name):
    table = table("names: [Zoé]")
    table.send(Named(seat, name))
    assert table.picture.names == ("Zoé", "", "", "", "", "")


def test_the_settings_names_take_a_seat_only_when_they_change():
    roster = Roster().following(["Zoé", "Léo"])
    roster = roster.seated(1, roster.person_for("Tom"))
    assert roster.following(["Zoé", "Léo"]).names[:2] == ("Tom", "Léo")
    assert roster.following(["Léo", "Zoé"]).names[:2] == ("Léo", "Zoé")
    assert roster.following([]).names[:2] == ("", "")
    assert Roster().following(["Tom", "Tom"]).names[:2] == ("Tom", "Tom")


def test_holding_your_button_opens_the_picker_and_joins(table, tapboom):
    table("names: [Zoé, Léo]")
    table = table("names: [Zoé, Léo]")
    table.press(3)
    table.hold(3)
    assert table.scene == "who" and table.choices[:3] == ["Guest", "Léo", "Zoé"]
    table.choose("Zoé", seat=3)
    assert table.picture.names[:3] == ("", "Léo", "Zoé") and table.view.lit == (3,)


def test_a_name_is_spelled_on_the_buttons_and_offered_at_the_next_start(table):
    box = table()
    box.hold(2)
    box.choose("New name")
    box.point(2, "letters-h", "letter-l", "letters-t", "letter-x", "erase")
    box.point(2, "letters-é", "letter-é", "letters-a", "letter-o")
    box.ok()
    box = table()
    box.press(2)
    assert box.shows("Léo") and box.view.lit == (2,)


def test_the_picker_does_not_offer_someone_who_is_playing(table):
    table = table(SHORT + "names: [Zoé, Léo, '', Tom]", players=2)
    table.play_round({1: 1})
    table.hold()
    table.choose("Players")
    table.hold(3)
    assert table.choices == ["Guest", "Tom", "New name", "Aids", "Back"]
    table.choose("Tom")
    table.ok()
    table.choose("Resume")
    table.ok()
    table.play_round({3: 1})
    table.wait(10)  # for the podium to fill
    assert table.shows("Tom") and set(table.totals) == {1, 2, 3}


def test_names_given_during_a_pause_leave_a_log_that_resumes(table):
    box = table(SHORT, players=2)
    box.play_round({1: 1})
    box.hold()
    box.choose("Players")
    for name in ("Ada", "Bo", ""):
        box.send(Named(1, name))
    box.hold()
    box.choose("Resume")
    box.ok()
    box.play_to_walk()
    assert last_match(box.folder) == box.scenes.scene.match


def test_the_podium_keeps_the_names_of_those_who_played(table, tapboom):
    table = table("tap_boom: {rounds: 1}\nnames: [Zoé]", players=2)
    table.play_round({1: 1})
    table.ok()
    table.send(Named(1, "Tom"))
    assert table.shows("Zoé wins") and history(tapboom, table)[0]["names"] == {"1": "Zoé"}
    table.choose("Rematch")
    assert table.picture.names[0] == "Tom"


@pytest.mark.parametrize("game", GAMES)
def test_a_name_may_come_at_any_moment_of_any_game(game):
    with closing(Monkey(game, seed=3, plugs=0.01)) as monkey:
        for step in range(600):
            monkey.table.obey(Named(1 + step % 6, ("Zoé", "Léo", "", "Tom", "Ada")[step % 5]))
            monkey.mash()
        way_out(monkey.table)
        assert monkey.counts["power cut"] and monkey.table.scene.match.finished
