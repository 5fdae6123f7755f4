"""A match's line-up: its people's names, aids, teams and head starts."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import reduce

from device.model.people import HANDICAP, Person, Roster
from device.model.records import GameState, Kind, PastGame, kind_of
from device.model.state import GuestAids
from device.scenes.base import BoxState
from rules.match import AnyMatch, LinedUp, Match, Sat
from rules.seating import Sitter

GAMES_JUDGED = 10
UNNAMED = ""
"""Stands for the best guest or bot of a game."""


def aided(seat: int, box: BoxState) -> Person | GuestAids:
    """Whatever holds the head start and aids of whoever is in a seat."""
    return box.roster.at(seat) or box.evening.guests.get(seat, GuestAids())


def fixed_head_start(seat: int, box: BoxState) -> int:
    """The head start of whoever is in a seat: their own, which the settings may raise."""
    settings = box.settings
    from_settings = settings.head_start_points if seat == settings.head_start_seat else 0
    return max(aided(seat, box).head_start, from_settings)


def head_starts(
    match: AnyMatch, people: Collection[int], bots: Collection[int], box: BoxState
) -> dict[int, int]:
    """Each seat's head start in points. Whoever is due more than one gets the largest."""
    roster, starts = box.roster, {}
    table = {person.key if (person := roster.at(seat)) else UNNAMED for seat in people}
    table |= {UNNAMED} if bots else set()
    for seat in people if box.game_of(match).ranked else ():
        due, person = [fixed_head_start(seat, box)], roster.at(seat)
        if person and HANDICAP in person.aids and len(people) + len(bots) > 1:
            due.append(handicap(person.key, table, kind_of(match), box.records.recent))
        if max(due):
            starts[seat] = max(due)
    return starts


def late_head_start(seat: int, match: AnyMatch, box: BoxState) -> int:
    """The head start of someone who joins a match that has started, as points on its sheet."""
    if seat in match.seating.holders:  # the settings' head start was for whoever sat there first
        box = box._replace(settings=box.settings._replace(head_start_seat=None))
    points = head_starts(match, {*match.people, seat}, match.bots, box).get(seat, 0)
    return -points if match.rules.lowest_wins else points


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


def line_up(
    match: AnyMatch, people: Collection[int], bots: Mapping[int, str], box: BoxState
) -> LinedUp:
    seats = tuple(sorted(people))
    if match.practice:
        return LinedUp(seats, bots)
    sign = -1 if match.rules.lowest_wins else 1
    starts = {seat: sign * n for seat, n in head_starts(match, seats, bots, box).items()}
    sitters = _sitters(seats, box.roster)
    guest_aids = {s: aids for s in seats if s not in sitters and (aids := aided(s, box).aids)}
    return LinedUp(seats, bots, starts, (), sitters, _teams(seats, bots, box), guest_aids)


def with_current_people(match: AnyMatch, box: BoxState) -> AnyMatch:
    """The match with the roster's names and aids, or itself if it has them."""
    if match.practice or match.over:
        return match
    if not match.started:
        wanted = line_up(match, match.people, match.bots, box)
        if match.present[:1] == (wanted,):
            return match
        # The seats are the same, so cards that were dealt to them stay dealt.
        return reduce(Match.after, match.present[1:], match.lined_up(wanted))
    known, sitters = box.roster.people, dict(match.seating.sitters)
    for player, sitter in sitters.items():
        if person := known.get(box.roster.local_key(sitter.person)):
            sitters[player] = sitter_of(person)
    seating, guest_aids = match.seating, dict(match.seating.guest_aids)
    for seat in seating.taken:
        if (player := seating.occupant(seat)) not in sitters:
            guest_aids[player] = box.evening.guests.get(seat, GuestAids()).aids
    sat = Sat(sitters, {player: aids for player, aids in guest_aids.items() if aids})
    return match if sat == Sat(seating.sitters, seating.guest_aids) else match.after(sat)


def names_on_show(match: AnyMatch | None, roster: Roster, *, fixing: bool) -> tuple[str, ...]:
    """The name in each seat. A seat's cards and points carry their owner's, who may have left."""
    if match is None or match.practice or not match.started:
        return roster.names
    seating, seats = match.seating, {*match.seats}
    if fixing:
        seating, seats = match.past_seatings[-1], {*match.result(match.round - 1).points}
    elif match.state.under_way and not match.finished:
        seats.update(match.state.seats)
    names = [*roster.names]
    for seat in seats:
        sitter = match.seating.sitters.get(seating.holder(seat))
        names[seat - 1] = roster.name_of(sitter.person) or sitter.name if sitter else ""
    return tuple(names)


def sitter_of(person: Person) -> Sitter:
    return Sitter(person.key, person.name, person.aids)


def _sitters(seats: Collection[int], roster: Roster) -> dict[int, Sitter]:
    return {seat: sitter_of(person) for seat in sorted(seats) if (person := roster.at(seat))}


def _teams(people: Collection[int], bots: Collection[int], box: BoxState) -> dict[int, int]:
    """Each seat's team. If all the people are one team, the bots are the other, or none counts."""
    teams = {
        seat: team for seat in people if (team := box.evening.teams.get(box.roster.holder(seat)))
    }
    if len(teams) < len(people) or len(set(teams.values())) != 1:
        return teams
    other = 2 if 1 in teams.values() else 1
    return teams | dict.fromkeys(bots, other) if bots else {}
