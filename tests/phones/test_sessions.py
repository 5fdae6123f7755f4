"""The phones that have been let in, and the file that keeps them."""

import json
import re
from dataclasses import astuple
from hashlib import sha256
from unittest.mock import Mock

import pytest

from device.locales import Words
from device.phones.sessions import Session, Sessions, read_sessions

STORED = {
    "code": "BCDZ",
    "tickets": [[3, "abc", 2, "Ada", True, "ada"], [7, "def", 0, "", True, ""]],
    "host_code": sha256(b"GREEN-DOOR").hexdigest(),
    "host_code_is_out": True,
}


def test_a_stored_file_is_read_and_written_back_whole(tmp_path):
    (tmp_path / "phones.json").write_text(json.dumps(STORED))
    sessions = read_sessions(tmp_path, report := Mock())
    assert json.loads(sessions.stored) == STORED and not report.called
    ada, table = sessions.all
    assert astuple(ada) == (3, "abc", 2, "Ada", True, "ada", None, False, False, False, False)
    assert (sessions.with_token("def"), sessions.with_token("de")) == (table, None)
    assert (sessions.numbered(7), sessions.numbered(1)) == (table, None)


def test_the_last_releases_file_has_no_people_and_its_hosts_stay():
    sessions = Sessions('{"code": "BCDF", "tickets": [[1, "abc", null, "", true]]}')
    sessions.follow_host_code("green-door")
    (host,) = sessions.all
    assert (host.person, host.host, sessions.host_code_is_out) == ("", True, False)


def test_a_box_with_no_file_has_a_code_with_no_vowel_and_no_fault(tmp_path):
    sessions = read_sessions(tmp_path, report := Mock())
    assert sessions.all == [] and not report.called
    for _ in range(50):
        before = sessions.code
        sessions.change_code()
        assert sessions.code != before and re.fullmatch("[B-DF-HJ-NP-TV-XZ]{4}", sessions.code)


def test_a_new_phone_is_a_guest_with_the_next_number_and_a_long_token():
    assert Sessions().issue().number == 1
    number, token, *rest = astuple(Sessions(json.dumps(STORED)).issue())
    assert (number, len(token)) == (8, 22)
    assert rest == [None, "", False, "", None, False, False, False, False]


def test_the_65th_phone_displaces_the_oldest_that_would_be_missed_least():
    sessions = Sessions()
    seated, host, named, plain, *others = (sessions.issue() for _ in range(64))
    host.host, named.name, gone = True, "Ada", []
    for each in (seated, *others):
        each.seat, each.reserved_until = 1, 5
    for _ in range(4):
        before = set(sessions.all)
        new = sessions.issue()
        new.seat, new.reserved_until = 1, 5
        gone += before - set(sessions.all)
    assert gone == [plain, named, host, seated]


@pytest.mark.parametrize(("code", "same"), [("Green-Door", True), ("red", False), (None, False)])
def test_hosts_and_the_table_last_as_long_as_the_hosts_code(code, same):
    sessions = Sessions(json.dumps(STORED))
    ada, table = sessions.all
    ada.knows_host_code = True
    sessions.follow_host_code(code)
    assert {ada.host, ada.knows_host_code, table.host, sessions.host_code_is_out} == {same}
    assert (ada.seat, table.seat) == (2, 0 if same else None)
    assert json.loads(sessions.stored)["host_code"] == (
        sha256((code or "").upper().encode()).hexdigest()
    )


def test_a_phone_is_called_by_its_name_or_else_its_number():
    phones = Session(4, "a", 0, "Ada"), Session(4, "a", 1, "Ada"), Session(4, "a")
    assert [Words("en")(each.label) for each in phones] == ["The table", "Ada", "Phone 4"]
