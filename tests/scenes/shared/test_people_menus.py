"""Saying who you are, renaming and removing, aids and teams."""

import pytest

from device.model import tunes
from device.model.effects import (
    ChangeSetting,
    Log,
    RemovePerson,
    RenamePerson,
    SeatPerson,
    SetAids,
    SetTeam,
    VacateSeat,
)
from device.model.inputs import Left, Named, Removed, Renamed
from device.model.state import GuestAids
from device.model.view import Banner, Chip, Seats, View
from device.scenes.people.aids import Aids
from device.scenes.people.picker import PeopleMenu, PersonPicker, Teams
from device.scenes.people.requests import requested
from device.scenes.play.players import Players
from device.scenes.play.seating import match_for
from tests.scenes.one_scene import on_phones
from tests.scenes.shared.opened import (
    HOST_IF_ANY,
    ORIGIN,
    Entry,
    Opened,
    aided,
    back,
    new_box,
    played,
    to,
)

BOX = new_box(chairs={1: "bob", 2: "cy"})


def person(name, then):
    return Entry(f"person-{name.lower()}", name, then, role="name")


def test_names_and_teams_lists_each_seat():
    menu = Opened(PeopleMenu(ORIGIN), BOX)
    assert menu.title == "Names and teams"
    assert menu.entries == [
        Entry("seat-1", "1: Player 1", to("who")),
        Entry("seat-2", "2: Player 2", to("who")),
        Entry("seat-3", "3: Guest", to("who")),
        Entry("teams", "Teams", to("teams")),
        Entry("everyone", "Rename or remove", to("everyone")),
        back(),
    ]
    assert (menu.open("teams").view.lit, menu.hold()) == ((1, 2), to("people"))
    assert (menu.open("seat-3").title, menu.hold()) == ("Who is in seat 3?", to("people"))
    assert menu.open("everyone").hold() == to("people")
    nobody = Opened(PeopleMenu(ORIGIN), new_box(people=()))
    assert "everyone" not in nobody.ids and nobody.open("teams").view.lit == (1, 2, 3)


def test_whoever_is_in_the_seat_comes_first():
    picker = Opened(PersonPicker(ORIGIN, 1, match_for(BOX)), BOX)
    assert picker.entries == [
        *(person(name, to("origin", SeatPerson(1, name))) for name in ("Bob", "Ann", "Cy")),
        Entry("guest", "Guest", to("origin", SeatPerson(1, ""))),
        Entry("new", "New name", to("spell")),
        Entry("aids", "Aids", to("aids")),
        Entry("teams", "Teams", to("teams")),
        back(),
    ]
    assert (picker.open("new").hold(), picker.view.cursor) == (to("who"), 0)
    assert (picker.open("aids").title, picker.hold()) == ("Player 1", to("origin"))
    picker = Opened(PersonPicker(ORIGIN, 3, match_for(BOX)), BOX)
    assert (picker.open("teams").view.lit, picker.hold()) == ((1, 2, 3), to("origin"))


def test_a_game_under_way_offers_no_teams_and_nobody_who_is_playing():
    picker = Opened(PersonPicker(ORIGIN, 3, played(BOX, (1, 2))), BOX)
    assert picker.ids == ["guest", "person-ann", "new", "aids", "back"]
    assert "confirm" not in spell(picker.open("new"), "cy").ids


def test_a_phone_keeps_its_name_and_its_seat():
    box = on_phones(BOX, 2)
    assert Opened(PersonPicker(ORIGIN, 2), box).ids == ["person-cy", "aids", "back"]
    assert "person-cy" not in Opened(PersonPicker(ORIGIN, 3), box).ids


def spell(menu, letters):
    for letter in letters:
        (group,) = (o.id for o in menu.offers if "-" in o.id and letter.upper() in o.text.split())
        menu.open(group, f"letter-{letter}")
    return menu


def test_a_name_is_spelled_by_a_group_and_then_a_letter():
    menu = Opened(PersonPicker(ORIGIN, 3), BOX).open("new")
    assert (menu.title, menu.view.body) == ("New name", Banner("_"))
    assert menu.entries == [
        Entry("letters-a", "A E I O U Y", []),
        Entry("letters-b", "B C D F G", []),
        Entry("letters-h", "H J K L M", []),
        Entry("letters-n", "N P Q R S", []),
        Entry("letters-t", "T V W X Z", []),
        Entry("letters-é", "É È Ë Ï Ç Ô", []),
        back("who"),
    ]
    assert spell(menu, "j").open("letters-b").view.cursor == 0
    assert menu.entries == [
        *(Entry(f"letter-{letter}", letter.upper(), []) for letter in "bcdfg"),
        Entry("back", "Back", []),
    ]
    assert spell(menu.open("back"), "o-éx").open("erase").view.body == Banner("Jo-É_")
    assert menu.entries[0] == Entry("confirm", "Confirm", to("origin", SeatPerson(3, "Jo-É")))
    assert menu.entries[-2] == Entry("erase", "Erase", [], repeats=True)
    assert menu.open("erase").ok() == to("origin", SeatPerson(3, "Jo"))


def renaming(name):
    box = BOX._replace(roster=BOX.roster.with_person(BOX.roster.people["ann"]._replace(name=name)))
    menu = Opened(PeopleMenu(ORIGIN), box)
    return menu.open("everyone", f"person-{name.lower()}", "rename")


def test_a_name_stops_at_16_letters_of_which_the_last_12_show():
    menu = spell(renaming("Marie Charlotte"), "s")
    assert (menu.view.body, menu.ids) == (Banner("e Charlottes_"), ["confirm", "erase", "back"])


def test_a_space_is_followed_by_a_capital_and_ends_no_name():
    menu = renaming("Max X").open("erase")
    assert menu.entries[0].then == to("person", RenamePerson("ann", "Max"))
    assert spell(menu, "x").entries[0].then == to("person", RenamePerson("ann", "Max X"))
    assert spell(menu, "x").view.body == Banner("Max Xx_")


def test_a_person_is_renamed_to_any_name_but_anothers():
    menu = renaming("Cyd")
    assert (menu.name, menu.title, menu.view.body) == ("rename", "Rename", Banner("Cyd_"))
    assert "confirm" not in menu.open("erase").ids
    assert spell(menu, "a").open("confirm").title == "Cya"


def test_removing_asks_first_and_waits_until_their_phone_has_gone():
    menu = Opened(PeopleMenu(ORIGIN), on_phones(BOX, 2)).open("everyone")
    assert menu.entries == [
        *(person(n, to("person")) for n in ("Ann", "Bob", "Cy")),
        back("people"),
    ]
    assert menu.open("person-cy").ids == ["rename", "back"]
    assert menu.open("back", "person-bob").title == "Bob"
    assert menu.entries == [
        Entry("rename", "Rename", to("rename")),
        Entry("remove", "Remove", to("question")),
        back("everyone"),
    ]
    assert menu.open("remove").title == "Remove Bob?"
    assert menu.entries == [
        Entry("no", "No, keep", to("person"), HOST_IF_ANY),
        Entry("yes", "Yes, remove", to("everyone", RemovePerson("bob"))),
    ]
    assert (menu.open("yes").texts, menu.view.cursor) == (["Ann", "Cy", "Back"], 0)


def test_each_aid_turns_and_leaves_the_others_as_they_were():
    menu = Opened(Aids(ORIGIN, 1), aided(BOX, "bob", 7, ("handicap",)))
    assert (menu.title, menu.view.corner) == ("Player 1", "Aids")
    assert menu.entries[:2] == [
        Entry("head-start", "Head start: 7 pts", [SetAids("bob", 10, ("handicap",))]),
        Entry("handicap", "Auto head start: yes", [SetAids("bob", 7, ())]),
    ]
    assert menu.texts[2:] == ["Exact is first: no", "More time: no", "Back"]


def test_a_guests_head_start_turns_from_5_to_50_and_they_have_no_automatic_one():
    menu = Opened(Aids(ORIGIN, 3), BOX)
    assert "handicap" not in menu.ids
    shown = [menu.open("head-start").texts[0].removeprefix("Head start: ") for _ in range(7)]
    assert shown == ["5 pts", "10 pts", "15 pts", "20 pts", "30 pts", "50 pts", "no"]
    assert menu.box.evening.guests == {3: GuestAids()}


def test_turning_the_settings_head_start_makes_it_the_players_own():
    box = new_box(head_start_seat=2)
    unfed = ChangeSetting("head_start_seat", None)
    assert Opened(Aids(ORIGIN, 2), box).ok() == [SetAids(2, 15, ()), unfed]
    assert Opened(Aids(ORIGIN, 1), box).ok() == [SetAids(1, 5, ())]


def test_each_press_moves_a_player_on_to_the_next_team():
    teams = Opened(Teams(ORIGIN, (1, 3)), BOX)
    chips = tuple(Chip(seat, f"Player {seat}", value="–") for seat in (1, 3))
    assert teams.view == View(
        "Teams", Seats(chips), seat_hint="change team", big_hint="done", lit=(1, 3)
    )
    assert teams.entries == [
        Entry("team", "change team", [SetTeam("bob", 1)], (1,), "seat:1", repeats=True),
        Entry("team", "change team", [SetTeam(3, 1)], (3,), "seat:3", repeats=True),
        back(role="big"),
    ]
    assert teams.press(2, 3) == [SetTeam(3, 1)]
    turns = [(teams.press(1), teams.view.body.chips[0].value, teams.title)[1:] for _ in range(4)]
    assert turns == [("A", "All against the bots"), ("B", "Teams"), ("C", "Teams"), ("–", "Teams")]
    assert teams.ok() == to("origin")


def refused(seat, why):
    return Log(f"seat {seat} is not renamed: {why}"), tunes.WRONG


TAKEN = "that person is playing in another seat, or a phone has this one"


@pytest.mark.parametrize(
    ("command", "effects"),
    [
        (Left(2), (VacateSeat(2),)),
        (Renamed("bob", "Rob"), (RenamePerson("bob", "Rob"),)),
        (Removed("bob"), (RemovePerson("bob"),)),
        (Named(3, "ANN"), (SeatPerson(3, "Ann"),)),
        (Named(1, "  "), (SeatPerson(1, ""),)),
        (Named(3, "Ann", joins=True), (SeatPerson(3, "Ann"),)),
        (Named(7, "Ann"), refused(7, "there is no such seat")),
        (Named(3, "Bob"), refused(3, TAKEN)),
    ],
)
def test_what_a_phone_asks_about_people_leaves_the_scene_as_it_is(command, effects):
    step = requested(ORIGIN, command, played(BOX, (1, 2)), 100, BOX)
    assert step == (ORIGIN, effects, False)
    assert [*map(type, step.effects)] == [*map(type, effects)]


@pytest.mark.parametrize(
    ("named", "people", "heard"),
    [
        (Named(3, "Ann", joins=True), (1, 3), [tunes.seat_tone(3)]),
        (Named(3, "Ann"), (1,), []),
        (Named(1, "Ann", joins=True), (1,), []),
    ],
)
def test_a_name_may_also_join_the_game_but_never_leaves_it(named, people, heard):
    box = new_box("num-win", (1,))
    step = requested(Players(match_for(box), (1,)), named, None, 100, box)
    assert (step.scene.people, step.effects) == (people, (SeatPerson(named.seat, "Ann"), *heard))
