"""What the podium says besides the places: a record, an award each, and the evening's wins."""

from collections import Counter
from collections.abc import Iterator, Mapping

from device.model.game import Award, leaders
from device.model.records import Records, holder_of, kind_of
from device.model.text import Text, player
from device.model.view import Chip, PlayerAward
from device.scenes.base import BoxState
from device.scenes.people import say
from device.scenes.people.praise import TITLES, praise
from rules.match import AnyMatch
from rules.sheet import Sheet


def record(match: AnyMatch, box: BoxState) -> Text | None:
    """The record that a match broke, if any. A first game has none to break."""
    kind, to_beat = kind_of(match), box.evening.to_beat.without(box.roster.gone)
    earned = {seat: n for seat in match.people if (n := match.sheet.earned(seat)) is not None}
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
            given[seat],
            wins[holder_of(seat, match)] if len(box.evening.winners) > 1 else None,
        )
        for seat, _, _ in match.sheet.standings
        if seat in match.people
    )


def awards(match: AnyMatch, box: BoxState) -> dict[int, Text]:
    """Each person's award: the first that they earned and, if possible, that nobody else has."""
    earned = [
        *_personal_bests(match, box.evening.to_beat),
        *box.flow_of(match).awards(match),
        *_from_the_sheet(match.sheet),
        *_praised(match.sheet),
    ]
    given: dict[int, Text] = {}
    for seat, text in earned:
        if seat in match.people and text.key not in {other.key for other in given.values()}:
            given.setdefault(seat, text)
    for seat, text in earned:
        given.setdefault(seat, text)
    rest = [seat for seat in match.people if seat not in given]
    return given | dict(zip(rest, TITLES, strict=False))


def _personal_bests(match: AnyMatch, before: Records) -> Iterator[Award]:
    kind = kind_of(match)
    bests = {best.holder: best.total for best in before.bests if best.kind == kind}
    for seat, sitter in match.sitters.items():
        earned, old = match.sheet.earned(seat), bests.get(sitter.person)
        if earned is not None and old is not None and kind.beats(earned, old):
            yield Award(seat, say("award.personal-best"))


def _from_the_sheet(sheet: Sheet) -> Iterator[Award]:
    sign, rounds = -1 if sheet.lowest_wins else 1, sheet.rounds
    if len(sheet.playing) < 2 or len(rounds) < 2:
        return

    def ahead(points: Mapping[int, int]) -> list[int]:
        """The seats in the lead, or none if all are level."""
        best = max((sign * n for n in points.values()), default=0)
        seats = [seat for seat, n in points.items() if sign * n == best]
        return seats if len(seats) < len(points) else []

    half = Sheet(sheet.lowest_wins, sheet.playing, starts=sheet.starts, teams=sheet.teams)
    for points in rounds[: len(rounds) // 2]:
        half = half.scored(points)
    then = {seat: place for seat, _, place in half.standings if place and seat in rounds[0]}
    climbs = {
        seat: then[seat] - place for seat, _, place in sheet.standings if place and seat in then
    }
    yield from leaders(climbs, lambda n: say("award.comeback", n=n))
    won = Counter(seat for points in rounds for seat in ahead(points))
    yield from leaders(
        {s: n for s, n in won.items() if n > 1}, lambda n: say("award.most-rounds", n=n)
    )
    bests = {seat: _best_round(seat, sheet) for seat in sheet.won}
    yield from (Award(seat, say("award.top-round", n=bests[seat])) for seat in ahead(bests))
    yield from (Award(seat, say("award.last-round")) for seat in ahead(rounds[-1]))
    yield from (Award(seat, say("award.first-round")) for seat in ahead(rounds[0]))
    yield from (Award(seat, say("award.rounds", n=n)) for seat, n in won.most_common())


def _praised(sheet: Sheet) -> Iterator[Award]:
    """The last player comes first, and so has the first choice."""
    for seat, _, _ in reversed(sheet.standings):
        for text in praise(seat, sheet.rounds, sheet.winners, lowest_wins=sheet.lowest_wins):
            yield Award(seat, text)


def _best_round(seat: int, sheet: Sheet) -> int:
    return (min if sheet.lowest_wins else max)(r[seat] for r in sheet.rounds if seat in r)
