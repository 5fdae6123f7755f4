"""Sitting down, leaving, moving and naming a guest, for buttons, phones and settings alike.

The roster's chairs say who is at each seat, playing or not. A match under way says who plays
there, and its players keep their points through every change.
"""

from collections.abc import Collection

from device.model.effects import SeatPerson, VacateSeat
from device.scenes.base import BoxState
from device.scenes.people.chairs import has_played, person_at, under_way
from device.scenes.people.sitters import late_head_start, sitter_of
from device.scenes.play.seating import lined_up
from rules.match import AnyMatch, Sat
from rules.seating import Arrival, Seated


def with_seats(match: AnyMatch, people: Collection[int], box: BoxState) -> AnyMatch:
    """The match with these seats playing. Whoever joins is the person in that chair, or a guest."""
    taken = match.seating.taken
    if {*people} == {*taken}:
        return match
    if not match.started:
        return lined_up(match, people, box)
    return _reseated(match, [s for s in people if s in taken], {*people} - {*taken}, box)


def after_change(match: AnyMatch, change: SeatPerson | VacateSeat, box: BoxState) -> AnyMatch:
    """The match once a chair has changed, in a box whose roster already shows that."""
    if match.over:
        return match
    if isinstance(change, VacateSeat):
        return with_seats(match, {*match.seating.taken} - {change.seat}, box)
    return _sat_down(match, change.seat, box) if under_way(match) else match


def _sat_down(match: AnyMatch, seat: int, box: BoxState) -> AnyMatch:
    """Only a guest who takes a name that is new to the match keeps the seat's points."""
    seating, person = match.seating, box.roster.at(seat)
    if seat not in seating.taken or person_at(seat, match, box.roster) == (person and person.key):
        return match
    if person and not seating.sitter_at(seat) and not has_played(person, match, box.roster):
        sitters = {**seating.sitters, seating.occupant(seat): sitter_of(person)}
        return match.after(Sat(sitters, seating.guest_aids))
    return _reseated(match, {*seating.taken} - {seat}, {seat}, box)


def _reseated(
    match: AnyMatch, staying: Collection[int], arriving: Collection[int], box: BoxState
) -> AnyMatch:
    """Seat those who arrive. Someone who was playing in another seat moves, with their points."""
    people = {seat: box.roster.at(seat) for seat in sorted(arriving)}
    moving = {person.key for person in people.values() if person}
    staying = [seat for seat in staying if person_at(seat, match, box.roster) not in moving]
    seating, arrivals = match.seating, dict[int, Arrival]()
    for seat, person in people.items():
        seating = seating.after(Seated((*staying, *arrivals), (), arrivals))
        sitter = sitter_of(person) if person else None
        player = seating.player_for(seat, sitter)
        new = player not in seating.last_seats
        head_start = late_head_start(seat, match, box) if new else 0
        arrivals[seat] = Arrival(player, sitter, head_start)
    return match.reseated(staying, arrivals)
