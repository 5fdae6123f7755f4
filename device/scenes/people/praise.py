"""Something to be glad of, for a player who led in nothing."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import groupby
from typing import TypeVar

from device.model.text import Text
from device.scenes.people import say

Who = TypeVar("Who")

TITLES = (
    say("award.lion"),
    say("award.fair-play"),
    say("award.rising-star"),
    say("award.never-gave-up"),
    say("award.cool-head"),
    say("award.good-cheer"),
)
"""One for each seat, for those of whom the scores have nothing good to say."""
SHORTEST_STREAK = 3


def praise(
    who: Who, rounds: Sequence[Mapping[Who, int]], winners: Collection[Who], *, lowest_wins: bool
) -> Iterator[Text]:
    """What the scores show that a player did well, the most telling first."""
    sign, played = -1 if lowest_wins else 1, [points for points in rounds if who in points]
    own = [sign * points[who] for points in played]
    against = [
        (mine, max(theirs))
        for mine, points in zip(own, played, strict=True)
        if who not in winners and (theirs := [sign * points[w] for w in winners if w in points])
    ]
    if beat := sum(mine > theirs for mine, theirs in against):
        yield say("award.beat-winner", n=beat)
    if level := sum(mine == theirs and (lowest_wins or mine > 0) for mine, theirs in against):
        yield say("award.matched-winner", n=level)
    if (half := len(own) // 2) and sum(own[-half:]) > sum(own[:half]):
        yield say("award.strong-finish")
    streak = max((len([*run]) for scored, run in groupby(n > 0 for n in own) if scored), default=0)
    if not lowest_wins and streak >= SHORTEST_STREAK:
        yield say("award.streak", n=streak)
    if who in winners and any(len(points) > 1 for points in played):
        yield say("award.champion")
