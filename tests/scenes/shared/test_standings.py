"""The scores, the podium, and what it says besides the places."""

import pytest

from device.locales import Words
from device.model import tunes
from device.model.effects import OpenMenu, OpenPause, Speak
from device.model.records import Best, Kind, Records
from device.model.state import BotsWanted
from device.model.view import Chip, PlayerAward, Rung, Standings, View
from device.scenes.menus.pause import Pause
from device.scenes.people.awards import awards, record
from device.scenes.people.praise import praise
from device.scenes.play.seat_changes import with_seats
from device.scenes.play.seating import totals
from device.scenes.play.standings import Scores, Winner, after_round
from tests.boxes import given
from tests.scenes.one_scene import on_phones, read
from tests.scenes.shared.opened import PLAYERS, Opened, after, new_box, played, to

FOUR, SIX = (1, 2, 3, 4), (1, 2, 3, 4, 5, 6)


def chip(seat):
    return Chip(seat, f"Player {seat}")


def shown(box, *rounds):
    return Opened(after_round(played(box, *rounds)), box)


def test_the_scores_say_what_each_won_and_where_they_were():
    scores = shown(new_box(bots={"tap-boom": BotsWanted(1)}), (8, 4, 6), (0, 10, 2))
    rungs = (
        Rung(chip(2), 1, 14, 10, 2),
        Rung(chip(1), 2, 8, 0, 0),
        Rung(Chip(6, "Bot 6"), 2, 8, 2, 1),
    )
    assert scores.name == "scores"
    assert scores.view == View(
        "Round 2/3", Standings(rungs), "Scores", big_hint="next round", hold_hint="pause"
    )
    assert read(totals(scores.scene)) == tuple(
        Chip(*each, value=total)
        for *each, total in ((1, "Player 1", "8"), (2, "Player 2", "14"), (6, "Bot 6", "8"))
    )
    assert (scores.hold(), scores.ok()[:1], scores.title) == ([OpenPause], to("hand"), "Round 3/3")
    assert shown(new_box(lowest_wins=True), (1, 2)).view.corner == "Low wins"


def test_a_team_has_one_row_and_whoever_left_is_last_under_the_name_that_they_had():
    box = new_box(people=FOUR, teams={1: 2, 3: 2})
    match = after(with_seats(played(box, (2, 9, 4, 20)), (1, 2, 3), box), (10, 0, 6))
    scores = Opened(Scores(match), box)
    assert scores.view.body.rungs == (
        Rung(Chip(1, "Team B"), 1, 11, 8, 1, (3,)),
        Rung(chip(2), 2, 9, 0, 0),
        Rung(Chip(4, "Player 4", "out", "left"), None, 20, None, 2),
    )
    left = scores.scene.view(box).body.rungs[-1].chip.name
    assert Words("en", ("", "", "", "Newcomer"))(left) == "Player 4"


@pytest.mark.parametrize("leave", [Opened.ok, Opened.hold])
def test_the_scores_of_a_fix_go_back_to_the_pause_with_the_new_points(leave):
    box = new_box()
    old, fixed = played(box, (1, 2)), played(box, (3, 2))
    scores = Opened(after_round(fixed, back=Pause(old, Scores(old), 50)), box)
    assert (scores.view.big_hint, leave(scores), scores.match) == ("back", to("pause"), fixed)


def test_a_practice_ends_on_its_scores_and_then_starts_its_game():
    match = played(new_box(rounds=1), (1, 2))._replace(practice=True)
    scores = Opened(after_round(match), new_box("num-win"))
    assert (scores.title, scores.view.big_hint) == ("Practice", "start")
    assert scores.ok()[:1] == to("hand") and not scores.match.practice


def test_the_podium_fills_from_last_place_and_keeps_the_top_two_for_the_roll():
    podium = shown(new_box(people=FOUR, rounds=1), (4, 10, 2, 8))

    def filled(title, told, *waiting):
        contenders = tuple(Rung(chip(seat), None, 0, None, 0) for seat in waiting)
        body = Standings(told, podium=True, contenders=contenders)
        return View(title, body, big_hint="skip", blinking=waiting)

    third, fourth = Rung(chip(1), 3, 4, 4, 0), Rung(chip(3), 4, 2, 2, 2)
    assert (podium.name, podium.scene.wake_at) == ("podium", 0)
    assert [(podium.tick(), round(podium.now, 2), podium.view) for _ in range(4)] == [
        ([], 0, filled("The podium", (), 1, 2, 3, 4)),
        ([], 0.2, filled("The podium", (fourth,), 1, 2, 4)),
        ([], 0.85, filled("The podium", (third, fourth), 2, 4)),
        ([], 1.5, filled("And the winner is…", (third, fourth), 2, 4)),
    ]
    fanfare = to("winner", tunes.FANFARE, Speak("The winner is Player 2!"))
    assert (podium.tick(), podium.now) == (fanfare, 2.9)


def test_a_waiting_teams_lamps_all_blink_and_a_hold_skips_to_the_winners():
    podium = shown(new_box(people=(1, 2, 3), rounds=1, teams={1: 1, 3: 1}), (4, 1, 2))
    assert podium.view.blinking == (1, 2, 3)
    assert podium.hold() == to(
        "winner", tunes.FANFARE, Speak("The winners are Player 1, Player 3!")
    )
    assert (podium.title, podium.view.blinking, podium.view.lit) == ("Team A wins!", (1, 3), (2,))


def test_a_guest_has_one_name_all_over_the_podium():
    box = new_box(people=FOUR, rounds=1, teams={1: 1, 4: 1}, head_start_seat=4)
    body = Opened(Winner(played(box, (1, 2, 3, 4))), box).view.body
    assert body.notes == ("Team A: Player 1, Player 4", "Player 4: head start of 10")
    assert body.awards[1].chip == chip(4)


def test_the_winners_screen_has_a_record_awards_and_the_evenings_wins():
    kind, winners = Kind("tap-boom", "easy", 1), {"a": ("ann",), "b": ("ann", 3)}
    box = new_box(
        rounds=1,
        chairs={2: "ann"},
        bots={"tap-boom": BotsWanted(1)},
        winners=winners,
        to_beat=Records((Best(kind, "ann", 9, 1),)),
    )
    winner = Opened(Winner(played(box, (0, 10, 4))), box)
    assert winner.title == "Player 2 wins!"
    assert winner.view.body._replace(rungs=()) == Standings(
        (),
        podium=True,
        record="Record! Player 2: 10 pts",
        awards=(
            PlayerAward(chip(2), "A personal best!", 2),
            PlayerAward(chip(1), "Heart of a lion", 0),
        ),
        tally="Wins tonight",
    )
    assert winner.arrival == [tunes.FANFARE, Speak("The winner is Player 2! A new record!")]
    winner.box = given(box, winners={"a": ("ann",)})
    assert (winner.view.body.tally, winner.view.body.awards[0].wins) == (None, None)


def test_anyone_may_choose_what_follows_a_shared_win():
    box = new_box(rounds=1)
    winner = Opened(Winner(played(box, (4, 4))), box)
    assert (winner.title, winner.scene.players(box)) == ("A shared win!", (1, 2, 3))
    assert [(e.id, e.text, e.then[0], e.owner) for e in winner.entries] == [
        ("rematch", "Rematch", *to("hand"), PLAYERS),
        ("another", "Another game or level", OpenMenu(returns=True), PLAYERS),
        ("fix", "Fix the last round", *to("claims"), PLAYERS),
    ]
    assert winner.open("another").view.cursor == 0


@pytest.mark.parametrize(
    ("people", "pins", "phones", "asks"),
    [
        ((1, 2), (4, 5), (), False),
        ((1, 2), (4,), (2,), False),
        ((1, 2), (4,), (), True),
        ((1,), (4, 5), (), True),
        ((1, 2), (4, 5), (3,), True),
    ],
)
def test_a_rematch_asks_who_plays_only_if_someone_has_come_or_gone(people, pins, phones, asks):
    match = played(new_box(rounds=1), (4, 2))
    box = on_phones(new_box("num-win", people, seat_pins=pins), *phones)
    assert (Opened(Winner(match), box).open("rematch").name == "players") == asks


@pytest.mark.parametrize(
    ("lowest_wins", "old", "slap", "told"),
    [
        (False, 7, None, "Record! Player 2: 8 pts"),
        (False, 8, None, None),
        (True, 5, None, "Record! Player 1: 4 pts"),
        (True, 4, None, None),
        (False, 8, 4.5, "Record! Fastest slap: 4.5 s"),
        (False, 8, 5, None),
    ],
)
def test_a_record_must_beat_the_old_one(lowest_wins, old, slap, told):
    best = Best(Kind("tap-boom", "easy", 1, lowest_wins), 1, old, 1)
    to_beat = Records((best,), {("tap-boom", "fastest_slap"): 5})
    box = new_box(rounds=1, lowest_wins=lowest_wins, to_beat=to_beat)
    assert read(record(played(box, (4, 8), slap=slap), box)) == told


@pytest.mark.parametrize(
    ("lowest_wins", "rounds", "expected"),
    [
        (False, [(5, 3)], ["Top of the podium!", "Heart of a lion"]),
        (False, [(5,), (3,)], ["Heart of a lion"]),
        (False, [(5, 0), (0, 9)], ["Won the first round", "Climbed a place"]),
        (True, [(0, 5), (9, 0)], ["Won the first round", "Climbed a place"]),
        (False, [(5, 3), (5, 3)], ["Most rounds won: 2", "Heart of a lion"]),
        (False, [(9, 0), (0, 5)], ["Top round: 9 pts", "Won the last round"]),
        (True, [(1, 9), (5, 4)], ["Top round: 1 pt", "Won the last round"]),
        (False, [(9, 0), (0, 5), (1, 1)], ["Top round: 9 pts", "Won a round"]),
        (
            False,
            [(9, 5, 0), (0, 0, 7), (0, 5, 7)],
            ["Top round: 9 pts", "Beat the winner once", "Climbed 2 places"],
        ),
        (False, [(0, 0), (0, 0)], ["Top of the podium!", "Top of the podium!"]),
        (
            False,
            [(5, 5, 0), (5, 5, 0)],
            ["Most rounds won: 2", "Top round: 5 pts", "Heart of a lion"],
        ),
        (
            False,
            [(9, 0, 0, 0, 0, 0)],
            [
                *("Top of the podium!", "Heart of a lion", "The fair play prize"),
                *("A star in the making", "Never gave up", "The cool head prize"),
            ],
        ),
    ],
)
def test_each_player_has_the_most_telling_award_that_nobody_else_has(lowest_wins, rounds, expected):
    box = new_box(people=SIX[: len(rounds[0])], rounds=len(rounds), lowest_wins=lowest_wins)
    given_out = awards(played(box, *rounds), box)
    assert [read(given_out[seat]) for seat in box.next.people] == expected


@pytest.mark.parametrize(
    ("lowest_wins", "mine", "winners", "expected"),
    [
        (False, (3, 2, 0), (1, 2, 0), ["Beat the winner once", "Matched the winner"]),
        (True, (0, 2, 3), (0, 2, 4), ["Beat the winner once", "Matched the winner 2×"]),
        (False, (1, 1, 1), (1, 5, 5), ["Matched the winner", "Scored 3 times in a row"]),
        (False, (1, 1, 0, 1), (5, 5, 5, 5), []),
        (False, (0, 4, 1), (5, 5, 5), ["Better and better!"]),
        (False, (0, 4, 0, 3), (5, 5, 5, 5), []),
        (False, (1, 0, 4, 0), (5, 5, 5, 5), ["Better and better!"]),
        (True, (9, 8), (1, 1), ["Better and better!"]),
        (True, (-1, -1, -1), (-5, -5, -5), []),
    ],
)
def test_praise_is_for_what_the_scores_show(lowest_wins, mine, winners, expected):
    rounds = [{"winner": 0}, *({"me": m, "winner": w} for m, w in zip(mine, winners, strict=True))]
    assert [*map(read, praise("me", rounds, ["winner"], lowest_wins=lowest_wins))] == expected


def test_a_lone_player_goes_straight_to_the_winners_screen():
    winner = shown(new_box(people=(2,), rounds=1), (6,))
    assert (winner.name, winner.title) == ("winner", "Player 2 wins!")


def test_a_latecomer_has_climbed_no_places_and_whoever_left_has_no_award():
    box = new_box(rounds=2)
    match = after(with_seats(played(box, (4, 2)), (1, 3), box), (0, 9))
    assert Opened(Winner(match), box).view.body.awards == (
        PlayerAward(chip(3), "Top round: 9 pts", None),
        PlayerAward(chip(1), "Won the first round", None),
    )
