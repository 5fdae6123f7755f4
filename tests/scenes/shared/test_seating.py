"""Who plays: joining, head starts and teams, and changes of seat in a match."""

import pytest

from device.model.effects import ChangeSetting, OpenMenu, SeatPerson, VacateSeat
from device.model.people import Roster
from device.model.records import GameState, Kind, PastGame, Records, Result
from device.model.state import BotsWanted, GuestAids
from device.model.view import Chip, Notice, Seats, View
from device.scenes.changes import changed
from device.scenes.menus.pause import Pause
from device.scenes.people.chairs import may_sit, opening_chairs
from device.scenes.people.sitters import handicap, names_on_show, with_current_people
from device.scenes.play.latecomers import latecomers, latecomers_notice, when_they_play
from device.scenes.play.players import Players, start
from device.scenes.play.seat_changes import after_change, with_seats
from device.scenes.play.seating import match_for, seat_chips
from device.scenes.play.standings import Scores
from tests.boxes import given
from tests.scenes.one_scene import on_phones, read
from tests.scenes.shared.opened import (
    PEOPLE,
    Entry,
    Opened,
    after,
    aided,
    lit,
    new_box,
    played,
    to,
)

NAME_LINE = "Hold yours to take a name"
NAMED = new_box(chairs={1: "ann", 2: "bob"})


def asking(game="num-win", people=(), **fields):
    box = new_box(game, people, **fields)
    return Opened(start(box, 100), box)


def seats(*states):
    return Seats(tuple(Chip(s, f"Player {s}", state) for s, state in enumerate(states, 1)))


def test_an_empty_table_is_asked_to_press_and_shown_the_rules_meanwhile():
    players = asking()
    assert players.view == View(
        "Num Win, real cards",
        seats("out", "out", "out"),
        lines=("Press your button to play", NAME_LINE),
        seat_hint="join",
        hold_hint="menu",
        blinking=(1, 2, 3),
    )
    assert (players.ok(), players.hold()) == ([], [OpenMenu()])
    assert players.scene.idle_pages(players.box) == players.box.catalog.flows["num-win"].pages


def test_a_game_for_two_waits_for_the_second():
    players = asking(chairs={1: "ann", 3: "cy"})
    assert (players.press(3), players.ok(), players.scene.idle_pages(players.box)) == ([], [], ())
    assert (players.view.lines, players.view.big_hint) == (("One more player, please",), None)
    players.press(1)
    assert players.view == View(
        "Num Win, real cards",
        seats("in", "out", "in"),
        lines=("Everyone in? Press OK",),
        seat_hint="join or leave",
        big_hint="done",
        hold_hint="menu",
        lit=(1, 3),
        blinking=(2,),
    )
    assert players.scene.players(players.box) == (1, 3)
    assert (players.ok()[:1], players.match.people) == (to("table"), (1, 3))


def test_whoever_presses_again_is_told_how_to_come_back_until_they_do():
    players = asking(people=(1, 2))
    players.press(2, 3)
    assert players.view.lines == ("2 is out: press to rejoin", "Everyone in? Press OK")
    players.press(2)
    assert players.view.lines == ("Everyone in? Press OK", NAME_LINE)


def test_a_phone_is_not_told_to_press():
    players = asking()
    players.box = on_phones(players.box, 1, 2)
    lines = [(players.phone(2).lines, players.press(seat))[0] for seat in (1, 2, 2)]
    assert lines == [(), ("One more player, please",), ()]
    assert (players.view.lines, players.phone(3)) == (("One more player, please",), None)


def test_each_seat_may_join_or_leave_and_a_hosts_may_pick_a_person_which_joins():
    players = asking(people=(1,), seat_pins=(4, 5))
    choices = players.scene.choices(players.box)
    assert players.entries_of(choices) == [
        Entry("leave", "Leave", [], (1,), "seat:1", "minor"),
        Entry("join", "Join", [], (2,), "seat:2"),
        Entry("who", "Who is in seat 1?", to("who"), (1,)),
        Entry("who", "Who is in seat 2?", to("who"), (2,)),
    ]
    assert [choice.needs_host for choice in choices] == [False, False, True, True]
    for seat, people in ((1, (1,)), (2, (1, 2))):
        players.tap(seat, "who")
        assert players.title == f"Who is in seat {seat}?" and "teams" in players.ids
        assert players.open("back").scene.people == people


def test_a_game_for_one_goes_to_whoever_pressed_last():
    players = asking("training", (2, 3))
    assert players.scene.people == (2,)
    assert [(players.press(seat), players.match.people)[1] for seat in (1, 3)] == [(1,), (3,)]


def test_a_fresh_box_offers_its_next_language_until_someone_joins_or_has_played():
    players = asking(offers_languages=True, languages=("de", "en", "fr"))
    assert (players.view.big_hint, players.ok()) == ("Français", [ChangeSetting("language", "fr")])
    assert asking(people=(1,), offers_languages=True).view.big_hint is None
    assert asking(offers_languages=True, records=Records(recent=(past(),))).ok() == []


def test_from_the_pause_nothing_changes_until_ok():
    box = given(NAMED, offers_languages=True)
    match = played(box, (4, 2))
    players = Opened(Players(match, (1, 2), Pause(match, Scores(match), 50)), box)
    assert (players.title, players.view.hold_hint) == ("Players", "back")
    assert (players.press(1, 2), players.ok(), players.view.big_hint) == ([], [], None)
    assert players.scene.idle_pages(box) == ()
    assert (players.press(3), players.match) == ([], match)
    assert (players.ok(), players.match.people) == (to("pause"), (3,))


def test_bots_count_as_players_only_where_they_are_there_or_come_next():
    assert asking("num-win-screen", (1,)).ok() == to("bots")
    for bots, hint in ((0, None), (1, "done")):
        box = new_box("num-win-screen", (1,), bots={"num-win-screen": BotsWanted(bots)})
        match = match_for(box)
        assert Opened(Players(match, (1,), Scores(match)), box).view.big_hint == hint


def test_the_presses_so_far_outlast_a_phone_that_comes_or_goes():
    before, now = (match_for(new_box(people=people)) for people in ((1, 2, 5), (2, 4, 5)))
    following = Players(before, (1, 2, 3)).with_match(now)
    assert (following.people, following.match) == ((2, 3, 4), now)


def test_the_seats_show_teams_and_until_the_start_head_starts():
    box = new_box(teams={1: 1}, head_start_seat=1, bots={"tap-boom": BotsWanted(1)})
    box = given(box, guests={2: GuestAids(5)})
    assert read(seat_chips(match_for(box), (1, 2), box)) == (
        Chip(1, "Player 1", "in", "A +10"),
        Chip(2, "Player 2", "in", "+5"),
        Chip(3, "Player 3", "out"),
        Chip(6, "Bot 6"),
    )
    chips = read(seat_chips(played(box, (1, 2, 3)), (1, 2, 6), box))
    assert [chip[1:] for chip in chips[:2]] == [("Player 1", "in", "A"), ("Player 2", "in", None)]
    assert chips[-1].name == "Player 6"


@pytest.mark.parametrize(
    ("teams", "bots", "expected"),
    [
        ({1: 1, 2: 1}, 1, {1: 1, 2: 1, 6: 2}),
        ({1: 3, 2: 3}, 1, {1: 3, 2: 3, 6: 1}),
        ({1: 1, 2: 1}, 0, {}),
        ({1: 1, 2: 0}, 1, {1: 1}),
        ({1: 1, 2: 2}, 1, {1: 1, 2: 2}),
    ],
)
def test_the_bots_are_the_other_team_only_if_all_the_people_are_one(teams, bots, expected):
    box = new_box(teams=teams, bots={"tap-boom": BotsWanted(bots)})
    assert match_for(box).sheet.teams == expected


def past(level="easy", rounds=1, state=GameState.FINISHED, game="tap-boom", **earned):
    """Anyone but Ann, Bob and Cy is a guest."""
    results = (
        Result(1, "", False, 0, 0, 1, who if who in PEOPLE else None, earned=points)
        for who, points in earned.items()
    )
    return PastGame(1, "", Kind(game, level, rounds), state, rounds, tuple(results))


@pytest.mark.parametrize(
    ("recent", "points"),
    [
        ([], 0),
        ([past(ann=2, bob=5)], 9),
        ([past(rounds=2, ann=2, bob=10), past(ann=0, bob=2)], 9),
        ([past(ann=5, bob=2)], 0),
        ([past(ann=2, bob=3, cy=9)], 3),
        ([past(ann=2, cy=4, guest=3)], 6),
        ([past(ann=2, guest=6, other=3)], 12),
        ([past("hard", ann=0, bob=9), past(ann=2, bob=3)], 3),
        ([past("hard", ann=0, bob=9), past(bob=3, cy=1)], 27),
        ([past(state=GameState.ENDED, ann=0, bob=9), past(game="num-win", ann=0, bob=9)], 0),
        ([past(ann=None, bob=9), past(ann=1, bob=None, cy=2)], 3),
        ([*[past(ann=0, bob=0)] * 9, past(ann=0, bob=10), past(ann=0, bob=99)], 3),
    ],
)
def test_the_automatic_head_start_is_the_mean_gap_of_the_last_ten_games(recent, points):
    assert handicap("ann", {"ann", "bob"}, Kind("tap-boom", "easy", 3), recent) == points


@pytest.mark.parametrize(
    ("people", "bots", "own", "starts"),
    [
        ((1,), 0, 0, {}),
        ((1, 2), 0, 0, {1: 3}),
        ((1, 2), 0, 5, {1: 5}),
        ((1, 2), 1, 5, {1: 6}),
        ((1, 2, 3), 0, 0, {1: 6}),
        ((1,), 1, 0, {1: 6}),
    ],
)
def test_the_larger_head_start_counts_against_whoever_is_at_the_table(people, bots, own, starts):
    records = Records(recent=(past(ann=0, bob=1, guest=2, cy=9),))
    box = given(NAMED, people=people, bots={"tap-boom": BotsWanted(bots)}, records=records)
    assert match_for(aided(box, "ann", own, ("handicap",))).sheet.starts == starts


def test_training_has_no_head_start():
    assert match_for(new_box("training", (1,), head_start_seat=1)).sheet.starts == {}


def sat(match, box, seat, name):
    box = changed(box, change := SeatPerson(seat, name))
    return after_change(match, change, box), box


def table_of(match):
    """By seat, the name and total of whoever plays there."""
    names = {seat: getattr(match.seating.sitter_at(seat), "name", "") for seat in match.people}
    return {seat: (name, match.total_at(seat)) for seat, name in names.items()}


@pytest.mark.parametrize(
    ("seat", "name", "expected"),
    [
        (2, "Cy", {1: ("Ann", 9), 2: ("Cy", 4), 3: ("", 2)}),
        (1, "Cy", {1: ("Cy", 7), 2: ("", 4), 3: ("", 2)}),
        (1, "", {1: ("", 2), 2: ("", 4), 3: ("", 2)}),
        (2, "Ann", {2: ("Ann", 9), 3: ("", 2)}),
        (1, "Ann", {1: ("Ann", 9), 2: ("", 4), 3: ("", 2)}),
        (4, "Cy", {1: ("Ann", 9), 2: ("", 4), 3: ("", 2)}),
    ],
)
def test_points_stay_with_whoever_won_them_and_a_guest_may_take_a_name(seat, name, expected):
    box = aided(new_box(people=(1, 2, 3), chairs={1: "ann"}), "cy", 5)
    assert table_of(sat(played(box, (9, 4, 2)), box, seat, name)[0]) == expected


def test_a_change_of_chair_leaves_alone_a_match_that_is_over_a_practice_or_not_begun():
    begun = played(NAMED, (4, 2))
    ended, practice = begun._replace(ended=True), begun._replace(practice=True)
    assert after_change(ended, VacateSeat(1), NAMED) is ended
    assert sat(practice, NAMED, 1, "Cy")[0] is practice
    fresh = match_for(NAMED)
    assert sat(fresh, NAMED, 1, "Cy")[0] is fresh and with_seats(begun, [2, 1], NAMED) is begun
    assert [after_change(m, VacateSeat(1), NAMED).people for m in (fresh, begun)] == [(2,), (2,)]


@pytest.mark.parametrize(("lowest_wins", "total"), [(False, 12), (True, -6)])
def test_a_newcomer_starts_on_the_worst_total_with_their_head_start(lowest_wins, total):
    box = new_box(head_start_seat=3, lowest_wins=lowest_wins)
    assert with_seats(played(box, (4, 2)), (1, 2, 3), box).total_at(3) == total


def test_the_settings_head_start_is_only_for_whoever_had_the_seat_first():
    box = new_box(chairs={1: "ann"}, head_start_seat=1)
    assert table_of(sat(played(box, (4, 2)), box, 1, "Cy")[0])[1] == ("Cy", 2)


def test_two_who_join_together_are_two_players():
    match, box = played(NAMED, (4, 2)), NAMED._replace(roster=Roster(PEOPLE, {1: "cy"}))
    match = with_seats(with_seats(match, (), box), (1, 2), box)
    assert table_of(after(match, (1, 5))) == {1: ("Cy", 3), 2: ("", 7)}


def test_a_match_follows_new_names_and_aids_until_it_is_over():
    box = new_box(chairs={1: "ann"})
    fresh, begun = match_for(box), played(box, (4, 2))
    assert all(with_current_people(match, box) is match for match in (fresh, begun))
    box = given(aided(box, "ann", 5, ("exact",)), guests={2: GuestAids(0, ("more",))})
    for match, start_of_ann in ((fresh, {1: 5}), (begun, {})):
        current = with_current_people(match, box)
        assert (current.aids, current.sheet.starts) == ({1: ("exact",), 2: ("more",)}, start_of_ann)
    for match in (begun._replace(ended=True), begun._replace(practice=True)):
        assert with_current_people(match, box) is match


def test_a_seats_cards_carry_their_owners_name_until_the_round_is_over():
    begun = played(NAMED, (4, 2))
    burning, box = sat(lit(begun), NAMED, 2, "Cy")
    between, roster = sat(begun, NAMED, 2, "Cy")[0], box.roster

    def names(match, fixing=False, roster=roster):
        return names_on_show(match, roster, fixing=fixing)[:3]

    assert names(burning) == names(between, fixing=True) == ("Ann", "Bob", "")
    assert names(between) == names(None) == names(match_for(NAMED)) == ("Ann", "Cy", "")
    assert names(begun._replace(practice=True)) == ("Ann", "Cy", "")
    assert names(begun, roster=Roster()) == ("Ann", "Bob", "")
    assert names(played(new_box(), (4, 2))) == ("", "", "")


def test_whoever_is_playing_must_leave_before_they_move():
    begun, ann = played(NAMED, (4, 2)), PEOPLE["ann"]
    free = (None, match_for(NAMED), begun._replace(ended=True), begun._replace(practice=True))
    assert all(may_sit(ann, 3, match, NAMED) for match in (*free, with_seats(begun, (2,), NAMED)))
    assert not may_sit(ann, 3, begun, NAMED)
    assert may_sit(ann, 1, begun, NAMED._replace(roster=Roster(PEOPLE)))


def test_a_resumed_match_puts_its_players_back_in_their_chairs():
    match = played(new_box(chairs={1: "ann"}), (4, 2))
    roster = Roster(PEOPLE, {2: "bob", 3: "ann", 4: "cy"})
    assert opening_chairs(roster, ("Bob",), match).chairs == {1: "ann", 4: "cy"}
    assert opening_chairs(roster, ("Bob",), None).chairs == {1: "bob", 3: "ann", 4: "cy"}


@pytest.mark.parametrize(
    ("rounds", "waiting", "phones", "notice", "told"),
    [
        (3, (3,), (), "Next round: Cy", "You play from the next round."),
        (3, (4,), (), "Next round: Seat 4", "You play from the next round."),
        (3, (3, 4), (3,), "Next round: 2 people", "You play from the next round."),
        (2, (3,), (), "Next game: Cy", "This is the last round. You play in the next game."),
        (3, (4,), (3,), "Waiting: Cy", "You play from the next round."),
    ],
)
def test_the_table_is_told_who_waits_and_until_when(rounds, waiting, phones, notice, told):
    box = on_phones(new_box(rounds=rounds, chairs={3: "cy"}), *phones)
    match = with_seats(lit(played(box, (4, 2))), (1, 2, *waiting), box)
    assert read(latecomers_notice(match, box)) == Notice(notice, is_fault=False)
    assert read(when_they_play(waiting[0], match)) == told
    assert read(when_they_play(5, match)).startswith("You are watching until the next game.")


def test_a_phone_is_no_latecomer_if_it_is_away_or_has_left_or_no_game_is_under_way():
    box = new_box(chairs={2: "bob", 3: "cy"})
    match = with_seats(played(box, (4, 2)), (1,), box)
    assert latecomers(match, on_phones(box, 2, 3, 4)) == (3,)
    assert latecomers_notice(match, on_phones(box, 2, 3, away=(3,))) is None
    assert latecomers(None, box) == latecomers(match_for(box), on_phones(box, 3)) == ()
