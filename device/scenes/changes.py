"""The one place where the box's state is changed, at a scene's request or on a service's news."""

from typing import assert_never

from device.model.digests import Digested
from device.model.effects import (
    Change,
    ChangeSetting,
    RemovePerson,
    RenamePerson,
    ResetRecords,
    SeatPerson,
    SetAids,
    SetTeam,
    VacateSeat,
)
from device.model.inputs import Attached
from device.model.news import Update
from device.model.people import Roster
from device.model.records import Records
from device.model.state import GuestAids, Phones, SpeakerStatus
from device.model.wifi import WifiStatus
from device.scenes.base import BoxState


def changed(box: BoxState, change: Change) -> BoxState:
    roster, evening = box.roster, box.evening
    match change:
        case ChangeSetting(field, value):
            return box._replace(settings=box.settings.changed(field, value))
        case SeatPerson(seat, name):
            person = roster.person_for(name) if name else None
            if person:  # the guest has gone, and the next one starts with no aids
                guests = {s: given for s, given in evening.guests.items() if s != seat}
                box = box._replace(evening=evening._replace(guests=guests))
            return box._replace(roster=roster.seated(seat, person))
        case VacateSeat(seat):
            return box.with_next(people=tuple(other for other in box.next.people if other != seat))
        case RenamePerson(key, name):
            if not roster.may_be_called(key, name):
                return box
            return box._replace(roster=roster.with_person(roster.people[key]._replace(name=name)))
        case RemovePerson(key):
            return box._replace(roster=roster.with_person(roster.people[key]._replace(gone=True)))
        case SetAids(holder, head_start, aids):
            if isinstance(holder, int):
                guests = {**evening.guests, holder: GuestAids(head_start, aids)}
                return box._replace(evening=evening._replace(guests=guests))
            person = roster.people[holder]._replace(head_start=head_start, aids=aids)
            return box._replace(roster=roster.with_person(person))
        case SetTeam(who, team):
            return box._replace(evening=evening._replace(teams={**evening.teams, who: team}))
        case ResetRecords():
            cleared = Records(recent=box.records.recent)
            return box._replace(records=cleared, evening=evening._replace(to_beat=cleared))
    assert_never(change)


def updated(box: BoxState, news: Update) -> BoxState:
    hardware = box.hardware
    match news:
        case Records():
            return box._replace(records=news)
        case Roster():
            return box._replace(roster=box.roster.told_of(news))
        case Digested(game, by_person):
            return box._replace(digests={**box.digests, game: by_person})
        case Attached(source):
            hardware = hardware._replace(attached={**hardware.attached, source: news})
        case SpeakerStatus():
            hardware = hardware._replace(speaker=news)
        case Phones():
            hardware = hardware._replace(phones=news)
        case WifiStatus():
            hardware = hardware._replace(wifi=news)
        case _:
            assert_never(news)
    return box._replace(hardware=hardware)
