"""Who sits where: names that are typed for a seat, and a match's record of its people."""

from collections.abc import Collection, Mapping
from functools import reduce

from device.model import tunes
from device.model.effects import Log, SeatPerson
from device.model.errors import BadInput
from device.model.inputs import Named
from device.model.people import Person, Roster, checked_name
from device.model.records import holder_of
from device.scenes.base import BoxState, Scene, Step, stay
from device.scenes.changes import changed
from device.scenes.people.handicap import head_starts
from rules.match import AnyMatch, LinedUp, Match, Sat, Sitter
from rules.sheet import SEATS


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
    here = {*match.people, *match.sheet.waiting}
    left = {seat: sitter for seat, sitter in match.sitters.items() if seat not in here}
    sitters = {**left, **_sitters(here, box.roster)}
    return match if sitters == match.sitters else match.after(Sat(sitters))


def may_sit(person: Person, seat: int, match: AnyMatch | None) -> bool:
    """Whether they may take that seat. Points belong to a seat, so nobody moves in mid-game."""
    if match is None or match.finished or match.ended or not match.started:
        return True
    theirs = [other for other, sitter in match.sitters.items() if sitter.person == person.key]
    return not theirs or seat in theirs


def names_on_show(match: AnyMatch | None, roster: Roster) -> tuple[str, ...]:
    if match is None or match.practice or not match.finished:
        return roster.names
    played = {seat: roster.name_of(holder_of(seat, match)) for seat in match.sheet.totals}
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
        if choice.id == "join" and choice.seats == (seat,):
            return stay(choice.take(at).scene, change, tunes.seat_tone(seat))
    return stay(scene, change)
