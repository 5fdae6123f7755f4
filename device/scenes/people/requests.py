"""What a phone or the simulator asks about people and seats, checked and turned into changes."""

from device.model import tunes
from device.model.effects import Log, RemovePerson, RenamePerson, SeatPerson, VacateSeat
from device.model.errors import BadInput
from device.model.inputs import Left, Named, PeopleCommand, Removed, Renamed
from device.model.people import checked_name
from device.scenes.base import BoxState, Scene, Step, stay
from device.scenes.changes import changed
from device.scenes.people.chairs import may_sit
from rules.match import AnyMatch
from rules.sheet import SEATS


def requested(
    scene: Scene, command: PeopleCommand, match: AnyMatch | None, at: float, box: BoxState
) -> Step:
    match command:
        case Named():
            return _naming(scene, command, match, at, box)
        case Left(seat):
            return stay(scene, VacateSeat(seat))
        case Renamed(person, name):
            return stay(scene, RenamePerson(person, name))
        case Removed(person):
            return stay(scene, RemovePerson(person))


def _naming(scene: Scene, named: Named, match: AnyMatch | None, at: float, box: BoxState) -> Step:
    """Seat the person whose name was typed. An empty name makes the seat a guest's."""
    seat, name, joins = named
    try:
        person = box.roster.person_for(checked_name(name)) if name.strip() else None
        if seat not in SEATS:
            raise BadInput("there is no such seat")
        if not may_sit(person, seat, match, box):
            raise BadInput("that person is playing in another seat, or a phone has this one")
    except BadInput as error:
        return stay(scene, Log(f"seat {seat} is not renamed: {error}"), tunes.WRONG)
    change = SeatPerson(seat, person.name if person else "")
    for choice in scene.choices(changed(box, change)) if joins else ():
        if choice.id == "join" and choice.owner == (seat,):
            return stay(choice.take(at).scene, change, tunes.seat_tone(seat))
    return stay(scene, change)
