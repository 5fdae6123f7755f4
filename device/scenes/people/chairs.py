"""Who is in each chair of a match, and who may be put in one."""

from device.model.people import Person, Roster
from device.scenes.base import BoxState
from rules.match import AnyMatch


def under_way(match: AnyMatch) -> bool:
    """Whether a match has points at stake, and so decides who sits where."""
    return match.started and not match.over and not match.practice


def person_at(seat: int, match: AnyMatch, roster: Roster) -> str | None:
    """The key of the person who last sat down in that seat of a match. A guest has none."""
    sitter = match.seating.sitter_at(seat)
    return roster.local_key(sitter.person) if sitter else None


def has_played(person: Person, match: AnyMatch, roster: Roster) -> bool:
    """Whether they are one of a match's players, even if they have left."""
    return any(roster.local_key(s.person) == person.key for s in match.seating.sitters.values())


def may_sit(person: Person | None, seat: int, match: AnyMatch | None, box: BoxState) -> bool:
    """Whether a person, or a guest, may be put in that seat.

    A phone keeps its name and its seat, and whoever is playing must leave before they move.
    """
    roster = box.roster
    if person == roster.at(seat):
        return True
    if seat in box.private or (person and roster.seat_of(person) in box.private):
        return False
    if person is None or match is None or not under_way(match):
        return True
    return all(person_at(s, match, roster) != person.key for s in match.seating.taken if s != seat)


def opening_chairs(roster: Roster, names: tuple[str, ...], match: AnyMatch | None) -> Roster:
    """The chairs at the start. The settings' names wait until an unfinished match is over."""
    if match is None:
        return roster.following(names)
    playing = {seat: person_at(seat, match, roster) for seat in match.seating.taken}
    others = {
        seat: key
        for seat, key in roster.chairs.items()
        if seat not in playing and key not in playing.values()
    }
    return roster._replace(chairs={**others, **{s: key for s, key in playing.items() if key}})
