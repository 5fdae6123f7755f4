"""A name that was typed for a seat, on a keyboard or a phone."""

from device.model import tunes
from device.model.effects import Log, SeatPerson
from device.model.errors import BadInput
from device.model.inputs import Named
from device.model.people import checked_name
from device.scenes.base import BoxState, Scene, Step, stay
from device.scenes.changes import changed
from device.scenes.people.sitters import may_sit
from rules.match import AnyMatch
from rules.sheet import SEATS


def renaming(scene: Scene, named: Named, match: AnyMatch | None, at: float, box: BoxState) -> Step:
    """An empty name makes the seat a guest's."""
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
