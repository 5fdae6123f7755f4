"""Who sits where in a match, with their team and head start, and names typed for a seat."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import reduce

from device.model import tunes
from device.model.effects import Log, SeatPerson
from device.model.errors import BadInput
from device.model.inputs import Named
from device.model.people import HANDICAP, Person, Roster, checked_name
from device.model.records import GameState, Kind, PastGame, holder_of, kind_of
from device.scenes.base import BoxState, Scene, Step, stay
from device.scenes.changes import changed
from rules.match import AnyMatch, LinedUp, Match, Sat
from rules.seating import Arrival, Seated, Sitter
from rules.sheet import SEATS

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


def line_up(
    match: AnyMatch, people: Collection[int], bots: Mapping[int, str], box: BoxState
) -> LinedUp:
    seats = tuple(sorted(people))
    if match.practice:
        return LinedUp(seats, bots)
    sign = -1 if match.rules.lowest_wins else 1
    starts = {seat: sign * n for seat, n in head_starts(match, seats, bots, box).items()}
    sitters = _sitters(seats, box.roster)
    return LinedUp(seats, bots, starts, sitters=sitters, teams=_teams(seats, bots, box))


def with_current_people(match: AnyMatch, box: BoxState) -> AnyMatch:
    """The match with the roster's people, or itself if equal. Leavers and winners keep names."""
    if match.practice or match.finished or match.ended:
        return match
    if not match.started:
        wanted = line_up(match, match.people, match.bots, box)
        if match.present[:1] == (wanted,):
            return match
        # The seats are the same, so cards that were dealt to them stay dealt.
        return reduce(Match.after, match.present[1:], match.lined_up(wanted))
    sitters = dict(match.seating.sitters)
    for seat, sitter in _sitters(match.seating.taken, box.roster).items():
        player = match.seating.occupant(seat)
        if sitters.get(player, sitter).person == sitter.person:
            sitters[player] = sitter
    return match if sitters == match.seating.sitters else match.after(Sat(sitters))


def reseated(match: AnyMatch, people: Collection[int], box: BoxState) -> AnyMatch:
    """A started match with these seats playing. A new seat's player is whoever is in its chair."""
    seating, sitters = match.seating, _sitters(people, box.roster)
    staying, arrivals = [seat for seat in people if seat in seating.taken], {}
    for seat in sorted({*people} - {*staying}):
        arrivals[seat] = Arrival(seating.player_for(seat, sitters.get(seat)), sitters.get(seat))
        seating = seating.after(Seated((*staying, *arrivals), (), arrivals))
    return match.reseated(staying, arrivals)


def may_sit(person: Person, seat: int, match: AnyMatch | None) -> bool:
    """Whether they may take that seat. Points belong to a seat, so nobody moves in mid-game."""
    if match is None or match.finished or match.ended or not match.started:
        return True
    seating = match.seating
    theirs = [seating.seat_of(p) for p, s in seating.sitters.items() if s.person == person.key]
    return not theirs or seat in theirs


def names_on_show(match: AnyMatch | None, roster: Roster) -> tuple[str, ...]:
    if match is None or match.practice or not match.finished:
        return roster.names
    played = {s: roster.name_of(holder_of(match.seating.holder(s), match)) for s in match.seats}
    return tuple(played.get(seat, name) for seat, name in zip(SEATS, roster.names, strict=True))


def _sitters(seats: Collection[int], roster: Roster) -> dict[int, Sitter]:
    people = {seat: roster.at(seat) for seat in sorted(seats)}
    return {seat: Sitter(p.key, p.name, p.aids) for seat, p in people.items() if p}


def _teams(people: Collection[int], bots: Collection[int], box: BoxState) -> dict[int, int]:
    """Each seat's team. If all the people are one team, the bots are the other, or none counts."""
    teams = {
        seat: team for seat in people if (team := box.evening.teams.get(box.roster.holder(seat)))
    }
    if len(teams) < len(people) or len(set(teams.values())) != 1:
        return teams
    other = 2 if 1 in teams.values() else 1
    return teams | dict.fromkeys(bots, other) if bots else {}


def renaming(scene: Scene, named: Named, match: AnyMatch | None, at: float, box: BoxState) -> Step:
    """Seat the person whose name was typed. An empty name makes the seat a guest's."""
    (seat, name, joins), roster = named, box.roster
    try:
        person = roster.person_for(checked_name(name)) if name.strip() else None
        if seat not in SEATS:
            raise BadInput("there is no such seat")
        if person and not may_sit(person, seat, match):
            raise BadInput(f"{person.name} is playing in another seat")
    except BadInput as error:
        return stay(scene, Log(f"seat {seat} is not renamed: {error}"), tunes.WRONG)
    change = SeatPerson(seat, person.name if person else "")
    for choice in scene.choices(changed(box, change)) if joins else ():
        if choice.id == "join" and choice.owner == (seat,):
            return stay(choice.take(at).scene, change, tunes.seat_tone(seat))
    return stay(scene, change)
