from benchmarks.handicap import shares
from device.model.people import HANDICAP


def test_over_a_few_games_handicaps_let_the_weaker_half_of_a_family_win():
    unaided, aided = shares(24, ()), shares(24, (HANDICAP,))
    assert aided["easy"] + aided["medium"] > unaided["easy"] + unaided["medium"] + 20
