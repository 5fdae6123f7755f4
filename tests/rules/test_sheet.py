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
