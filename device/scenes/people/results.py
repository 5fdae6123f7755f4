"""What the totals of a game do not say: who was in each team, and who was given points."""

from collections.abc import Iterator, Sequence

from device.model.records import Result
from device.model.text import Text, as_it_is
from device.scenes.base import BoxState
from device.scenes.people import say
from device.scenes.people.picker import team_name


def name_of(result: Result, box: BoxState) -> Text:
    """A name that does not go by the seat, which may be another's by now."""
    if name := box.roster.name_of(result.holder) or result.name:
        return as_it_is(name)
    return say("bot", seat=result.seat) if result.bot else say("unnamed", seat=result.seat)


def sides(results: Sequence[Result]) -> list[list[Result]]:
    """Each team's members and each lone player, best first. Whoever left is alone, and last."""
    found: dict[int, list[Result]] = {}
    for index, result in enumerate(results, 1):
        found.setdefault((result.place and result.team) or -index, []).append(result)
    return sorted(found.values(), key=lambda side: (not side[0].place, side[0].place))


def notes(results: Sequence[Result], box: BoxState) -> Iterator[Text]:
    for side in sides(results):
        if len(side) > 1:
            members = tuple(name_of(member, box) for member in side)
            yield say("note.team", team=team_name(side[0].team or 0), who=members)
    begun = any(result.total != result.start for result in results)
    for result in results:
        if result.start and result.place:
            missed_rounds = begun and result.earned is None
            note = say("note.caught-up") if missed_rounds else say("note.head-start")
            yield note.given(who=name_of(result, box), n=abs(result.start))
