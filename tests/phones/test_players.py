"""Points stay with whoever won them, through any change of seat, phone, name or card."""

import pytest

from device.model.effects import SetAids
from device.model.inputs import Named
from device.scenes.base import stay


def test_a_phone_that_is_given_a_leavers_seat_starts_on_the_worst_total(family):
    home = family(["Ann", "Bo", "Cy", "Di", "Ed", "Flo"], rounds=3)
    first = home.play({1: 1, 2: 2, 3: 3, 4: 3, 5: 3, 6: 4})
    home.change_players(leaving=[1])
    assert home.take_phone("Dan").you["seat"] == 1
    home.change_players()
    assert (home.sheet()["Ann"], home.sheet()["Dan"]) == (first[1], first[6])
    later = [home.play({1: 5, 2: 2})[1] for _ in range(2)]
    assert (home.sheet()["Ann"], home.sheet()["Dan"]) == (first[1], first[6] + sum(later))
    assert home.wins() == {"Bo": 1}


@pytest.mark.parametrize("she_left_first", [True, False])
def test_whoever_takes_a_button_for_the_last_round_takes_no_win_or_record(family, she_left_first):
    home = family(["Ann", "Bo", "Di"], rounds=2)
    home.people("add", "Cy")
    first = home.play({1: 1, 2: 2, 3: 5})
    if she_left_first:
        home.change_players(leaving=[1])
    home.change_players(sitting={1: "Cy"})
    last = home.play({1: 2, 2: 2})
    assert (home.sheet()["Ann"], home.sheet()["Cy"]) == (first[1], first[3] + last[1])
    assert home.wins() == {"Bo": 1}
    roster, bests = home.box.scenes.box.roster, home.box.scenes.box.records.bests
    assert {roster.name_of(best.holder) for best in bests} == {"Bo", "Di"}


def test_a_guest_who_takes_a_name_keeps_the_points(family):
    home = family(["", "Bo"], rounds=2)
    home.people("add", "Cy")
    first = home.play({1: 1, 2: 2})
    home.change_players(sitting={1: "Cy"})
    home.play({})
    assert home.sheet() == {"Cy": first[1], "Bo": first[2]} and home.wins() == {"Cy": 1}


@pytest.mark.parametrize("overnight", ["settings", "restore", "remove and add"])
def test_the_leader_of_an_unfinished_game_gets_the_win(family, tmp_path, overnight):
    home, shifted = family(["Ada", "Bo"], rounds=2), ["Mamie", "Ada", "Bo"]
    first = home.play({1: 1, 2: 2})
    if overnight == "settings":
        home.restart(shifted)
    elif overnight == "restore":
        home.move_to_a_new_card(tmp_path / "new", shifted)
    else:
        for words in (("remove", "Ada"), ("add", "Mamie"), ("add", "Ada")):
            home.people(*words)
        home.restart()
    assert home.box.picture.names[:2] == ("Ada", "Bo")
    home.play({})
    assert home.sheet() == {"Ada": first[1], "Bo": first[2]} and home.wins() == {"Ada": 1}


def test_names_that_were_edited_during_a_game_are_seated_for_the_next(family):
    home = family(["Ada", "Bo"], rounds=2)
    home.play({1: 1})
    home.restart(["Mamie", "Ada", "Bo"])
    home.play({})
    home.box.wait_for("winner")
    assert home.box.shows("Ada wins")
    home.pick("rematch")
    assert home.box.picture.names[:3] == ("Mamie", "Ada", "Bo")


@pytest.mark.parametrize("how", ["stands", "is removed"])
def test_a_phone_that_goes_leaves_the_game_and_wins_nothing(family, how):
    home = family(["Ann", "Bo"], rounds=2)
    eve, host = home.take_phone("Eve"), home.box.scan(code="green-door")
    first = home.play({1: 2, 2: 3, eve.you["seat"]: 1})
    eve.say("stand") if how == "stands" else host.say("remove", phone=eve.you["number"])
    home.play({})
    assert home.playing() == {"Ann", "Bo"} and home.sheet()["Eve"] == first[3]
    assert home.wins() == {"Ann": 1}


def test_a_phone_that_goes_no_longer_counts_for_its_team(family):
    home = family(["Ann", "Bo"], rounds=2)
    eve = home.take_phone("Eve")
    home.box.hold(1)
    home.pick("teams")
    home.box.press(1, 3)
    home.box.ok()
    home.play({1: 1, 2: 2, 3: 5})
    eve.say("stand")
    home.play({1: 1, 2: 1})
    assert home.wins() == {"Ann": 1}


def test_changing_seats_under_a_menu_leaves_no_phantom(family):
    home = family(["Ann", "Bo"])
    eve = home.take_phone("Eve")
    home.box.hold()
    assert home.box.scene == "choose"
    eve.say("move", seat=5)
    home.pick("tap-boom")
    home.box.ok()
    home.play({5: 1})
    assert home.playing() == {"Ann", "Bo", "Eve"} and home.sheet()["Eve"] > 0


def test_a_leaver_who_moves_to_anothers_old_seat_stays_herself(family):
    home = family(["Ann", "Bo"])
    eve, flo = home.take_phone("Eve"), home.take_phone("Flo")
    first = home.play({1: 2, 2: 2, 3: 1, 4: 3})
    eve.say("stand")
    home.change_players(leaving=[4])
    assert flo.say("move", seat=3).you["name"] == "Flo"
    home.change_players()
    second = home.play({3: 1})
    assert home.playing() == {"Ann", "Bo", "Flo"}
    assert (home.sheet()["Eve"], home.sheet()["Flo"]) == (first[3], first[4] + second[3])


def test_whoever_left_is_still_out_after_a_restart(family):
    home = family(["Ann", "Bo"])
    home.take_phone("Eve")
    home.play({3: 1})
    home.change_players(leaving=[3])
    home.restart()
    assert home.reconnect("Eve").you["seat"] == 3
    home.change_players()
    assert home.playing() == {"Ann", "Bo"}


def test_a_phones_name_cannot_be_picked_on_the_buttons_or_typed(family):
    home = family(["Ann", "Bo"])
    home.take_phone("Eve")
    home.box.send(Named(1, "eve"))
    home.box.hold(2)
    assert home.box.scene == "who" and "Eve" not in home.box.choices
    assert home.box.picture.names[:3] == ("Ann", "Bo", "Eve")


@pytest.mark.parametrize("back_in_round", [1, 2])
def test_a_head_start_outlasts_stepping_out_in_round_1(family, back_in_round):
    home = family(["Ann", "Bo", "Kid"])
    box = home.box
    kid = box.scenes.box.roster.at(3).key
    box.scenes.take(stay(box.scenes.scene, SetAids(kid, 15, ())))
    box.start_round()
    home.change_players(leaving=[3])
    if back_in_round == 1:
        home.change_players(sitting={3: "Kid"})
    home.finish_round({1: 1, 2: 2})
    if back_in_round == 2:
        home.change_players(sitting={3: "Kid"})
    assert home.sheet()["Kid"] == 15


def open_everyone(home):
    home.box.hold()
    home.pick("settings", "people", "everyone")


def test_the_buttons_rename_someone_who_keeps_their_wins(family):
    home = family(["Ann", "Bo"], rounds=1)
    home.play({1: 1})
    home.box.wait_for("winner")
    open_everyone(home)
    home.pick("person-ann", "rename", "letters-a", "letter-a", "confirm")
    assert home.wins() == {"Anna": 1}


def test_the_buttons_refuse_anothers_name_and_remove_only_after_a_yes(family):
    home = family(["Bob", "Bo"])
    home.take_phone("Eve")
    open_everyone(home)
    home.pick("person-bo", "rename", "letters-b", "letter-b")
    assert "confirm" not in [option.id for option in home.box.view.menu]
    home.pick("back", "remove", "no", "remove", "yes")
    assert home.box.choices[:-1] == ["Bob", "Eve"]
    home.pick("person-eve")
    assert home.box.choices[:-1] == ["Rename"]  # her phone would go on as a guest


def test_only_a_hosts_phone_renames_and_removes(family):
    home = family(["Ann", "Bo"], rounds=2)
    eve, host = home.take_phone("Eve"), home.box.scan(code="green-door")
    home.play({3: 1})
    assert eve.refusal("rename", person="Ann", name="Al") and eve.refusal("forget", person="Ann")
    assert "already called" in host.refusal("rename", person="Ann", name="bo")
    assert "on a phone" in host.refusal("forget", person="Eve")
    host.say("rename", person="Eve", name="Evie").say("forget", person="Bo")
    home.play({})
    assert host.you["everyone"] == ["Ann", "Evie"] and eve.you["name"] == "Evie"
    assert home.wins() == {"Evie": 1}


def test_the_podium_and_past_games_explain_teams_and_given_points(family):
    home = family(["Ann", "Bo", "Cy"], rounds=2, more="head_start: {seat: 2, points: 5}")
    home.people("add", "Di")
    box = home.box
    box.hold(1)
    home.pick("teams")
    box.press(1, 2)
    box.ok()
    first = home.play({1: 1, 2: 5, 3: 4})
    home.change_players(sitting={4: "Di"})
    home.play({1: 1, 2: 5, 3: 2})
    box.wait_for("winner")
    podium, worst = box.view.body, min(first[2] + 5, first[3])
    told = ["Team A: Ann, Bo, Di", "Bo: head start of 5", f"Di: {worst} for missed rounds"]
    assert [*map(box.words, podium.notes)] == told
    home.pick("another", "records", "history")
    past, shown = box.view.body.rungs, []
    assert [(r.chip.name, r.place, r.total) for r in past if r.mates] == [
        (r.chip.name, r.place, r.total) for r in podium.rungs if r.mates
    ]
    assert [box.words(rung.chip.name) for rung in past] == ["Cy", "Team A"]
    for _ in range(2):
        box.press(1)
        shown += map(box.words, box.view.lines)
    assert shown == told
