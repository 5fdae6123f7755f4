"""A name that was typed for a seat, on a keyboard or a phone."""

from device.model import tunes
from device.model.effects import Log
from device.model.errors import BadInput
from device.model.inputs import Named
from device.model.people import checked_name
from device.scenes.base import Revise, Scene, Setup, Step, stay
from device.scenes.people.sitters import may_sit
from rules.match import AnyMatch
from rules.sheet import SEATS


def renaming(scene: Scene, named: Named, match: AnyMatch | None, at: float, setup: Setup) -> Step:
    """An empty name makes the seat a guest's."""
    (seat, name, joins), roster = named, setup.roster
    try:
        person = roster.person_for(checked_name(name)) if name.strip() else None
        if seat not in SEATS:
            raise BadInput("there is no such seat")
        if person and not may_sit(person, seat, match):
            raise BadInput(f"{person.name} is playing in another seat")
    except BadInput as error:
        return stay(scene, Log(f"seat {seat} is not renamed: {error}"), tunes.WRONG)
    revise = Revise(setup._replace(roster=roster.seated(seat, person)))
    for choice in scene.choices(revise.setup) if joins else ():
        if choice.id == "join" and choice.seats == (seat,):
            return stay(choice.take(at).scene, revise, tunes.seat_tone(seat))
    return stay(scene, revise)
