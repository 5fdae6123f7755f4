"""What the podium says besides the places: a record, an award each, and the evening's wins."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

from device.model.game import leaders
from device.model.records import Records, holder_of, kind_of
from device.model.text import Text, player
from device.model.view import Chip, PlayerAward
from device.scenes.base import BoxState
from device.scenes.people import say
from device.scenes.people.praise import TITLES, praise
from rules.match import AnyMatch
from rules.sheet import ByPlayer, PlayerId, Sheet


class _Earned(NamedTuple):
    who: PlayerId
    text: Text


def record(match: AnyMatch, box: BoxState) -> Text | None:
    """The record that a match broke, if any. A first game has none to break."""
    if not match.sets_records:
        return None
    kind, to_beat = kind_of(match), box.evening.to_beat.without(box.roster.gone)
    players = {seat: match.seating.holder(seat) for seat in match.people}
    earned = {s: n for s, who in players.items() if (n := match.sheet.earned(who)) is not None}
    if (old := to_beat.by_kind.get(kind)) and earned:
        best = (min if kind.lowest_wins else max)(earned.values())
        if kind.beats(best, old.total):
            who = player(next(seat for seat, total in earned.items() if total == best))
            return say("record", who=who, what=say("points", n=best))
    feats = match.feats()
    for feat in box.games[kind.game].feats:
        before = to_beat.feats.get((kind.game, feat.name))
        if before is not None and feats.get(feat.name, before) < before:
            return say("record", who=feat.title, what=feat.shown(feats[feat.name]))
    return None


def podium_awards(match: AnyMatch, box: BoxState) -> tuple[PlayerAward, ...]:
    given = awards(match, box)
    wins = Counter(holder for winners in box.evening.winners.values() for holder in winners)
    return tuple(
        PlayerAward(
            Chip(seat, player(seat)),
            given[who],
            wins[holder_of(who, match)] if len(box.evening.winners) > 1 else None,
        )
        for who, _, place in match.sheet.standings
        if place and (seat := match.seating.seat_of(who)) in match.people
    )


def awards(match: AnyMatch, box: BoxState) -> dict[PlayerId, Text]:
    """Each person's award: the first that they earned and, if possible, that nobody else has."""
    earned = [
        *(_personal_bests(match, box.evening.to_beat) if match.sets_records else ()),
        *((match.seating.holder(seat), text) for seat, text in box.flow_of(match).awards(match)),
        *_from_the_sheet(match.sheet),
        *_praised(match.sheet),
    ]
    given: dict[PlayerId, Text] = {}
    people = [match.seating.holder(seat) for seat in match.people]
    for who, text in earned:
        if who in people and text.key not in {other.key for other in given.values()}:
            given.setdefault(who, text)
    for who, text in earned:
        given.setdefault(who, text)
    rest = [who for who in people if who not in given]
    return given | dict(zip(rest, TITLES, strict=False))


def _personal_bests(match: AnyMatch, before: Records) -> Iterator[_Earned]:
    kind = kind_of(match)
    bests = {best.holder: best.total for best in before.bests if best.kind == kind}
    for who, sitter in match.seating.sitters.items():
        earned, old = match.sheet.earned(who), bests.get(sitter.person)
        if earned is not None and old is not None and kind.beats(earned, old):
            yield _Earned(who, say("award.personal-best"))


def _from_the_sheet(sheet: Sheet) -> Iterator[_Earned]:
    sign, rounds = -1 if sheet.lowest_wins else 1, sheet.rounds
    if len(sheet.playing) < 2 or len(rounds) < 2:
        return

    def ahead(points: ByPlayer) -> list[PlayerId]:
        """The players in the lead, or none if all are level."""
        best = max((sign * n for n in points.values()), default=0)
        players = [who for who, n in points.items() if sign * n == best]
        return players if len(players) < len(points) else []

    half = Sheet(sheet.lowest_wins, sheet.playing, starts=sheet.starts, teams=sheet.teams)
    for points in rounds[: len(rounds) // 2]:
        half = half.scored(points)
    then = {who: place for who, _, place in half.standings if place and who in rounds[0]}
    climbs = {who: then[who] - place for who, _, place in sheet.standings if place and who in then}
    yield from _leaders(climbs, lambda n: say("award.comeback", n=n))
    won = Counter(who for points in rounds for who in ahead(points))
    yield from _leaders(
        {s: n for s, n in won.items() if n > 1}, lambda n: say("award.most-rounds", n=n)
    )
    bests = {who: _best_round(who, sheet) for who in sheet.won}
    yield from (_Earned(who, say("award.top-round", n=bests[who])) for who in ahead(bests))
    yield from (_Earned(who, say("award.last-round")) for who in ahead(rounds[-1]))
    yield from (_Earned(who, say("award.first-round")) for who in ahead(rounds[0]))
    yield from (_Earned(who, say("award.rounds", n=n)) for who, n in won.most_common())


def _praised(sheet: Sheet) -> Iterator[_Earned]:
    """The last player comes first, and so has the first choice."""
    for who, _, _ in reversed(sheet.standings):
        for text in praise(who, sheet.rounds, sheet.winners, lowest_wins=sheet.lowest_wins):
            yield _Earned(who, text)


def _best_round(who: PlayerId, sheet: Sheet) -> int:
    return (min if sheet.lowest_wins else max)(r[who] for r in sheet.rounds if who in r)


def _leaders(counts: ByPlayer, text: Callable[[int], Text]) -> Iterator[_Earned]:
    for number, award in leaders({int(who): n for who, n in counts.items()}, text):
        yield _Earned(PlayerId(number), award)
