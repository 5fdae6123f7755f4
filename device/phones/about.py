"""What a phone is told of itself and of the other people, beside its view."""

from collections.abc import Mapping

from device.model.view import Invite
from device.phones.protocol import Message
from device.phones.sessions import Session
from device.phones.snapshot import Snapshot
from device.phones.wording import hotspot_code, plain


def you_message(
    session: Session,
    connected: Mapping[Session, bool],
    snapshot: Snapshot,
    invite: Invite | None,
    *,
    asking: bool,
    moves: list[int],
) -> Message:
    """`connected` has every phone that is present. Only a host is told of the others."""
    box, picture, roster = snapshot.box, snapshot.picture, snapshot.box.roster
    at_phones = [roster.at(each.seat) for each, on in connected.items() if each.seat and on]
    about = {
        "t": "you",
        "token": session.token,
        "number": session.number,
        "seat": session.live_seat,
        "name": session.name,
        "host": session.host,
        "asking": asking,
        "host_code": bool(box.settings.host_code),
        "people": [person.name for person in roster.known if person not in at_phones],
        "moves": moves,
        "invite": invite and plain(invite, picture.language, ()),
        "hotspot": hotspot_code(session.live_seat, picture),
    }
    if session.host:
        held = {each.live_seat for each in connected}
        about["everyone"] = [person.name for person in roster.known]
        about["chairs"] = [(seat, roster.names[seat - 1]) for seat in box.seats if seat not in held]
        about["phones"] = [
            (other.number, other.live_seat, plain(other.label, picture.language, ()), on)
            for other, on in connected.items()
            if other is not session
        ]
    return about
