"""The lowest and highest numbers that a save may hold, in each field that has limits."""

import pytest

from device.saves.codec import DecodeError, decode, encode, parse
from rules.match import LinedUp, Scored
from rules.seating import Arrival
from rules.tapboom.events import Claimed, Plan

LIMITS = {
    "seat": (lambda n: LinedUp((n,)), 1, 6),
    "team": (lambda n: LinedUp((1,), teams={1: n}), 1, 6),
    "player": (Arrival, 1, 999_999),
    "points": (lambda n: Scored({1: n}, None), -999_999, 999_999),
    "claim": (lambda n: Claimed(1, n), 0, 6),
    "fuse": (lambda n: Plan(n, ()), 5, 600),
    "wait for a slap": (lambda n: Plan(30, (), slap_after=n), 0, 600),
}


def read_back(value):
    return decode(type(value), parse(encode(value)))


@pytest.mark.parametrize("field", LIMITS)
def test_a_number_is_read_back_up_to_its_limits_and_refused_beyond_them(field):
    holding, lowest, highest = LIMITS[field]
    for number in (lowest, highest):
        assert read_back(holding(number)) == holding(number)
    for number in (lowest - 1, highest + 1):
        with pytest.raises(DecodeError):
            read_back(holding(number))
