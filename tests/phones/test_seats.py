"""Names, seats and sessions: what a host may change, and what a phone is told of a refusal."""

import json
from unittest.mock import Mock

import pytest

from device.locales import Words
from device.model import tunes
from device.model.effects import Speak
from device.model.people import LONGEST_NAME
from device.model.text import as_it_is
from device.model.view import Invite
from device.phones.sessions import FILE, read_sessions
from device.phones.words import say


def no(why, **blanks):
    return Words("en", roomy=True)(say(f"refused.{why}", **blanks))


def with_host(room):
    box = room()
    host, guest = box.scan("Ada"), box.scan("Bo")
    box.controller.sessions.numbered(host.you["number"]).host = True
    box.settle()
    return box, host, guest


def test_a_host_names_only_a_seat_with_no_phone_and_takes_no_phones_name(room):
    box, host, guest = with_host(room)
    for seat in (guest.you["seat"], 7):
        assert host.refusal("name", seat=seat, name="Eve") == no("not-now")
    assert host.refusal("name", seat=6, name="Bo") == no("taken", who="Bo")
    assert host.refusal("name", seat=6, name="x" * 99) == no("name", n=LONGEST_NAME)
    for name in ("Eve", "Eve", " "):
        assert host.refusal("name", seat=6, name=name) is None
        assert (box.scenes.box.roster.names[5] or " ") == name


def test_only_a_host_is_told_of_the_other_phones(room):
    _, host, guest = with_host(room)
    assert host.you["phones"] == [[2, guest.you["seat"], "Bo", True]]
    assert not {"phones", "chairs"} & guest.you.keys()
    told = {key: guest.you[key] for key in ("name", "host", "asking", "host_code", "people")}
    assert told == {"name": "Bo", "host": False, "asking": False, "host_code": False, "people": []}
    guest.say("went")
    assert host.you["phones"] == [[2, guest.you["seat"], "Bo", False]]
    host.say("remove", phone=2)
    assert host.you["phones"] == []


def test_a_phone_that_stands_has_no_seat_or_name_and_may_sit_again(room):
    box, _, guest = with_host(room)
    seat = guest.you["seat"]
    assert guest.refusal("sit", name="Eve") == no("not-now")
    guest.say("stand")
    assert (guest.you["seat"], guest.you["name"], guest.you["people"]) == (None, "", ["Bo"])
    assert seat not in box.private
    assert guest.say("sit", name="bo").you["seat"] == seat


def test_a_host_hears_each_volume_that_they_tap(room):
    box = room("host_code: green-door")
    host = box.scan("Red").say("host", code="green-door")
    box.hold()
    host.tap("settings", "sound")
    box.sounds.clear()
    host.tap("volume", "volume")
    assert len(box.sounds) == 2


def test_the_table_hears_a_phone_change_team(room):
    box = room("host_code: green-door")
    host, guest = box.scan("Red").say("host", code="green-door"), box.scan("Blue")
    box.hold()
    host.tap("settings", "people", "teams")
    box.sounds.clear()
    guest.tap("team")
    assert len(box.sounds) == 1


def test_only_the_tables_phone_plays_the_sounds(room):
    box, host, guest = with_host(room)
    host.say("table")
    box.controller.sound(tunes.BOOM)
    box.controller.sound(Speak((as_it_is("Ada"), as_it_is("Well done!"))))
    volume, notes = box.settings.volume, json.loads(json.dumps(tunes.BOOM.notes))
    assert host.last("tune") == {
        "t": "tune",
        "notes": notes,
        "timbre": "explosion",
        "volume": volume,
    }
    assert host.last("speak") == {"t": "speak", "text": "Ada. Well done!", "volume": volume}
    assert guest.last("tune") == guest.last("speak") == {}


@pytest.mark.parametrize(
    ("address", "rows", "good"),
    [
        ("255.255.255.255:65535", ["01" * 14 + "0"] * 29, True),
        ("box", ["1" * 21] * 21, True),
        ("box", ["1" * 20] * 20, False),
        ("box", ["1" * 30] * 30, False),
        ("box", ["1" * 22] * 21, False),
        ("box", ["X" * 21] * 21, False),
        *((address, ["1" * 21] * 21, False) for address in ("", "é", "a\nb", "x" * 22)),
    ],
)
def test_an_invite_is_shown_only_if_it_fits_the_screens(room, address, rows, good):
    controller = room().controller
    code = controller.sessions.code
    invite = {"t": "invite", "address": address, "code": code, "modules": " ".join(rows)}
    controller.hear(0, invite, 0)
    assert controller.invite == (Invite(tuple(rows), address, code) if good else None)


@pytest.mark.parametrize(
    ("code", "session", "why"),
    [
        ("BCD", [1, "t", 1, "", False], "code"),
        ("ABCD", [1, "t", 1, "", False], "code"),
        ("BCDF", [1, "", 1, "", False], "session"),
        ("BCDF", [1, "é", 1, "", False], "session"),
        ("BCDF", [1, "t", 7, "", False], "session"),
    ],
)
def test_a_spoilt_file_of_sessions_is_reported_with_its_cause(tmp_path, code, session, why):
    (tmp_path / FILE).write_text(json.dumps({"code": code, "tickets": [session]}))
    report = Mock()
    assert read_sessions(tmp_path, report).all == []
    report.assert_called_once_with(FILE, f"every phone must join again: that is no {why}")
