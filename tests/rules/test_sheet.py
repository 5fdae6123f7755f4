import pytest

from rules.sheet import Sheet


def played(*rounds, lowest_wins=False):
    sheet = Sheet(lowest_wins).seated(rounds[0])
    for points in rounds:
        sheet = sheet.scored(points)
    return sheet


def test_equal_totals_share_a_place():
    sheet = played({1: 8, 2: 10, 3: 10, 4: 1})
    assert sheet.standings == ((2, 10, 1), (3, 10, 1), (1, 8, 3), (4, 1, 4))
    assert sheet.winners == (2, 3)


@pytest.mark.parametrize(("lowest_wins", "start"), [(False, 4), (True, 10)])
def test_a_latecomer_starts_on_the_worst_total(lowest_wins, start):
    assert played({1: 10, 2: 4}, lowest_wins=lowest_wins).seated((1, 2, 3)).totals[3] == start


def test_someone_who_joins_during_a_round_waits_for_its_end():
    sheet = played({1: 10, 2: 4}).seated((1, 2), waiting=(3,))
    assert sheet.playing == (1, 2)
    assert sheet.scored({1: 1, 2: 2}).seated((1, 2, 3)).totals == {1: 11, 2: 6, 3: 6}


def test_someone_who_leaves_keeps_their_total_unranked():
    assert played({1: 10, 2: 4}).seated((2,)).standings == ((2, 4, 1), (1, 10, None))


def test_sitting_a_round_out_gains_nothing():
    sheet = played({1: 5, 2: 9, 3: 9}, lowest_wins=True).seated((2, 3)).scored({2: 12, 3: 20})
    assert sheet.seated((1, 2, 3)).totals[1] == 25


def test_every_round_that_is_missed_counts_as_its_worst_score_and_only_once():
    sheet = played({1: 5, 2: 9, 3: 9}).seated((2, 3)).scored({2: 1, 3: 8}).scored({2: 7, 3: 2})
    assert sheet.totals == {1: 5, 2: 17, 3: 19}
    back = sheet.seated((1, 2, 3))
    assert back.totals[1] == back.seated((1, 2, 3)).totals[1] == 8


def test_a_latecomer_is_compared_only_with_those_who_played_the_last_round():
    sheet = played({1: 1, 2: 9, 3: 7}).seated((2, 3)).scored({2: 1, 3: 1})
    assert sheet.seated((2, 3, 4)).starts == {4: 8}


@pytest.mark.parametrize(("lowest_wins", "order"), [(False, [4, 1, 2, 3]), (True, [1, 4, 3, 2])])
def test_leavers_come_last_and_are_in_order_among_themselves(lowest_wins, order):
    sheet = played({1: 1, 2: 8, 3: 4, 4: 2}, lowest_wins=lowest_wins).seated((1, 4))
    assert [standing.player for standing in sheet.standings] == order
    assert [standing.place for standing in sheet.standings] == [1, 2, None, None]


def test_a_team_is_ranked_by_its_mean_with_a_half_rounded_up():
    sheet = played({1: 6, 2: 10, 3: 3, 4: 2, 5: 2, 6: 3})
    sheet = sheet._replace(teams={2: 1, 3: 1, 4: 2, 5: 2, 6: 2})
    assert sheet.sides == {(1,): 6, (2, 3): 7, (4, 5, 6): 2}
    assert sheet.standings == ((2, 10, 1), (3, 3, 1), (1, 6, 2), (4, 2, 3), (5, 2, 3), (6, 3, 3))


def test_only_a_players_own_points_from_every_round_could_be_a_record():
    assert Sheet().seated((1,)).earned(1) is None
    sheet = played({1: 10}, {1: 5, 2: 4})._replace(starts={1: 20})
    assert (sheet.totals[1], sheet.earned(1), sheet.earned(2)) == (35, 15, None)
