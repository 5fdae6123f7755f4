"""Head starts, the automatic handicap, and teams."""

import pytest

from device.demo.players import box_for
from device.model.records import Kind, PastGame, Result
from device.scenes.people.sitters import UNNAMED, handicap
from device.scenes.play.seating import match_for
from rules.sheet import Sheet
from rules.tapboom.dealing import Deal
from rules.tapboom.events import Laid, Plan
from rules.tapboom.points import OTHER
from rules.tapboom.round import promoted
from tests.gallery_tap_boom import after_the_boom
from tests.monkey import settings_with
from tests.saves.test_saves import last_match
from tests.scenes.test_people import history
from tests.scenes.test_records import ONE, game, swap_chairs

TWO = ONE.replace("1", "2")


def give(table, seat, *aids):
    table.hold(seat)
    table.choose("Aids", *aids, "Back")


def test_head_starts_belong_to_people_and_outlast_a_restart(table):
    box = table(ONE, players=3)
    give(box, 1, "Head start")
    give(box, 2, "Head start", "Head start")
    box = table(ONE + "head_start: {seat: 3, points: 7}", players=3)
    swap_chairs(box)
    box.play_round({})
    assert box.totals == {1: 10, 2: 5, 3: 7}


def test_the_settings_feed_a_persons_head_start_until_it_is_turned(table):
    config = ONE + "head_start: {seat: 2, points: 30}"
    box = table(config, players=2)
    give(box, 2, "Head start: 30", "Head start: 50")
    box = table(config, players=2)
    box.play_round({})
    assert box.totals == {1: 0, 2: 0}


def test_a_head_start_is_taken_off_where_the_lowest_wins(table):
    give(table(ONE, players=2), 1, "Head start")
    box = table(ONE, players=2, game="num-win")
    assert box.scenes.scene.match.sheet.totals == {1: -5, 2: 0}


def test_the_automatic_handicap_follows_recent_games(table):
    table = table(ONE, players=2)
    give(table, 1, "Auto")
    give(table, 2, "Auto")
    game(table, {1: 1, 2: 5})
    swap_chairs(table)
    game(table, {1: 3, 2: 1})
    assert table.totals == {1: 8 + 6, 2: 10}
    game(table, {})
    assert table.totals == {1: (8 + 4) // 2, 2: 0}


def past(level="easy", length=10, state="finished", lowest_wins=False, **earned):
    results = (
        Result(seat, who, False, 99, 99, 1, None if who == "guest" else who, None, points)
        for seat, (who, points) in enumerate(earned.items(), 1)
    )
    return PastGame(1, "", Kind("g", level, length, lowest_wins), state, length, tuple(results))


@pytest.mark.parametrize(
    ("recent", "table", "points"),
    [
        ([], {"dad"}, 0),
        ([past(kid=20, dad=80, mum=50)], {"dad", "mum"}, 60),
        ([past(kid=20, dad=80, mum=50)], {"mum"}, 30),
        ([past(kid=20, dad=80, guest=30)], {UNNAMED}, 10),
        ([past(kid=20, dad=80)], {"gran"}, 60),
        ([past(kid=90, dad=80)], {"dad"}, 0),
        ([past(length=5, kid=10, dad=20)], {"dad"}, 20),
        ([past("hard", kid=0, dad=90), past(kid=20, dad=30)], {"dad"}, 10),
        ([past("hard", kid=0, dad=90)], {"dad"}, 90),
        ([past(state="ended", kid=0, dad=90), past(kid=None, dad=90)], {"dad"}, 0),
        ([past(kid=20, dad=30)] * 10 + [past(kid=0, dad=900)], {"dad"}, 10),
    ],
)
def test_a_handicap_is_the_usual_gap_to_the_strongest_at_the_table(recent, table, points):
    assert handicap("kid", table, Kind("g", "easy", 10), recent) == points


def test_the_gap_runs_the_other_way_where_the_lowest_wins():
    recent = [past(lowest_wins=True, kid=50, dad=20)]
    assert [handicap(who, {"kid", "dad"}, recent[0].kind, recent) for who in ("kid", "dad")] == [
        30,
        0,
    ]


def test_a_teams_score_is_its_mean():
    sheet = Sheet(playing=(1, 2, 3, 4), teams={1: 1, 3: 1, 2: 2}).scored({1: 10, 2: 7, 3: 5, 4: 8})
    assert sheet.sides == {(1, 3): 8, (2,): 7, (4,): 8}
    assert sheet.standings == ((1, 10, 1), (3, 5, 1), (4, 8, 1), (2, 7, 3))


def teams(table, *presses):
    table.hold(1)
    table.choose("Teams")
    table.press(*presses)
    table.ok()


def test_a_team_wins_together_and_follows_its_people(table, tapboom):
    table = table(ONE, players=4)
    teams(table, 1, 3, 2, 2, 4, 4)
    swap_chairs(table)
    podium = game(table, {1: 1, 2: 2, 3: 3})
    assert [(r.chip.seat, r.mates, r.total) for r in podium.rungs] == [(2, (3,), 7), (1, (4,), 5)]
    assert table.shows("Team A wins!")
    (saved,) = history(tapboom, table)
    assert saved["winners"] == [2, 3] and saved["totals"] == {"1": 10, "2": 8, "3": 6, "4": 0}


def test_people_play_together_against_rivals_and_a_latecomer_joins_them(table):
    box = table(TWO, players=2)
    box.hold()
    box.choose("Tap & Boom", "rivals", "2 bots", "Easy")
    teams(box, 1, 2)
    box.play_round({1: 1, 2: 2})
    box.join_or_leave(3)
    assert last_match(box.folder).sheet.teams == {1: 1, 2: 1, 3: 1, 5: 2, 6: 2}
    box = table(TWO)
    box.choose("Resume")
    game(box, {1: 1, 2: 1, 3: 1})
    assert box.shows("Team A wins!")
    box.choose("Rematch")
    assert set(box.scenes.scene.match.sheet.sides) == {(1, 2, 3), (5, 6)}


def test_one_team_with_nobody_to_beat_is_no_team(table):
    table = table(ONE, players=2)
    teams(table, 1, 2)
    game(table, {1: 1})
    assert table.shows("Zoé wins!")


def test_any_exact_answer_counts_as_first_for_whoever_has_that_aid(table):
    table = table(ONE, players=3)
    give(table, 1, "Exact")
    give(table, 2, "Exact")
    table.play_to_walk()
    round_ = table.scenes.scene.match.state
    exact = sum(solution.result == round_.deal.target for solution in round_.solutions)
    assert 2 <= exact < 5
    table.claim({1: 2, 2: 5, 3: 2})
    assert table.totals == {1: 10, 2: 2, 3: 8}


@pytest.mark.parametrize(("bonus", "claim"), [(None, 1), ("other15", OTHER)])
def test_a_checked_exact_answer_off_the_list_is_promoted_unless_that_costs_it(bonus, claim):
    box = box_for("tap-boom", 1, settings_with(rounds=1), "hard").with_next(people=(1, 2))
    match = match_for(box).replanned(Plan(60, (Deal((3, 4, 5, 6, 7), 11, bonus),)))
    laid = (Laid(1, (7, 6, 4, -3, -3), OTHER), Laid(2, (3,), OTHER))
    assert promoted(after_the_boom(match, *laid).state, {1, 2}).claims == {1: claim, 2: OTHER}
