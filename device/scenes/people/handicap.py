"""Head starts: a fixed one, and an automatic one that follows a person's results."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from device.model.people import HANDICAP
from device.model.records import GameState, Kind, PastGame, kind_of
from device.scenes.base import BoxState
from rules.match import AnyMatch

GAMES_JUDGED = 10
UNNAMED = ""
"""Stands for the best guest or bot of a game."""


def fixed_head_start(seat: int, box: BoxState) -> int:
    """The head start of whoever is in a seat: their own, which the settings may raise."""
    person, settings = box.roster.at(seat), box.settings
    from_settings = settings.head_start_points if seat == settings.head_start_seat else 0
    return max(person.head_start if person else 0, from_settings)


def head_starts(
    match: AnyMatch, people: Collection[int], bots: Collection[int], box: BoxState
) -> dict[int, int]:
    """Each seat's head start in points. Whoever is due more than one gets the largest."""
    roster, starts = box.roster, {}
    table = {person.key if (person := roster.at(seat)) else UNNAMED for seat in people}
    table |= {UNNAMED} if bots else set()
    for seat in people:
        due, person = [fixed_head_start(seat, box)], roster.at(seat)
        if person and HANDICAP in person.aids and len(people) + len(bots) > 1:
            due.append(handicap(person.key, table, kind_of(match), box.records.recent))
        if max(due):
            starts[seat] = max(due)
    return starts


def handicap(person: str, table: Collection[str], kind: Kind, recent: Iterable[PastGame]) -> int:
    """How far they have lately finished behind the strongest of those now at the table."""
    played = [(game, gaps) for game in recent if (gaps := _gaps(person, game, kind))]
    at_this_level = [gaps for game, gaps in played if game.kind.level == kind.level]
    behind = defaultdict[str, list[float]](list)
    for gaps in (at_this_level or [gaps for _, gaps in played])[:GAMES_JUDGED]:
        for other, gap in gaps.items():
            behind[other].append(gap)
    judged = [gaps for other, gaps in behind.items() if other in table] or behind.values()
    return max(round(max((sum(g) / len(g) for g in judged), default=0) * kind.length), 0)


def _gaps(person: str, game: PastGame, kind: Kind) -> dict[str, float]:
    """The points a round by which each opponent led, of those who played a whole game."""
    if game.state != GameState.FINISHED or game.kind.game != kind.game:
        return {}
    sign, scores = -1 if kind.lowest_wins else 1, dict[str, int]()
    for result in game.results:
        if result.earned is not None:
            who, score = result.person or UNNAMED, sign * result.earned
            scores[who] = max(score, scores.get(who, score))
    if (own := scores.pop(person, None)) is None:
        return {}
    return {other: (score - own) / max(game.rounds, 1) for other, score in scores.items()}
