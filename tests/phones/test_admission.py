"""Who is let in, and the one question that the box has open."""

from types import SimpleNamespace

import pytest

from device.locales import Words
from device.model.news import HostRequest, HostRequestEnded, Stake
from device.model.people import Roster
from device.model.settings import Settings
from device.model.text import as_it_is
from device.phones.admission import Admission, GuessLimiter, PendingRequest
from device.phones.seats import Claim
from device.phones.sessions import Sessions
from device.phones.words import Refused

STATE = SimpleNamespace(settings=Settings(host_code="green-door"), roster=Roster(), has_host=True)
BOX = SimpleNamespace(box=STATE, quiet=True)
CLAIM = Claim(3, "Ada", "", Stake.POINTS)


@pytest.fixture
def sessions():
    return Sessions()


@pytest.fixture
def told():
    return []


@pytest.fixture
def door(sessions, told):
    return Admission(sessions, told.append)


def refusal(call, *arguments, **named):
    with pytest.raises(Refused) as refused:
        call(*arguments, **named)
    return Words("en")(refused.value.why)


def rights(session):
    return session.host, session.knows_host_code, session.awaits_yes


def test_either_code_lets_a_phone_in_however_it_is_typed(door, sessions):
    guest = door.admit(f" {sessions.code.lower()} ", "a", BOX, 0)
    host = door.admit("GREEN-door", "a", BOX, 0)
    assert (rights(guest), rights(host)) == ((False, False, False), (True, True, False))
    assert sessions.all == [guest, host] and door.ask is None


@pytest.mark.parametrize("way", ["admit", "check_host_code"])
def test_wrong_codes_slow_their_own_address_alone(door, way):
    attempt = getattr(door, way)
    assert {refusal(attempt, "red", "a", BOX, 100) for _ in range(3)} == {"That is not the code."}
    assert refusal(attempt, "green-door", "a", BOX, 100.5) == "Try again in 1 s."
    attempt("green-door", "b", BOX, 100.5)
    attempt("green-door", "a", BOX, 101)


def test_the_rooms_code_makes_no_host(door, sessions):
    assert refusal(door.check_host_code, sessions.code, "a", BOX, 0) == "That is not the code."


def test_a_hosts_code_that_is_out_asks_the_box_and_not_again_for_30_seconds(door, sessions):
    sessions.host_code_is_out = True
    first = door.admit("green-door", "a", BOX, 0)
    assert rights(first) == (False, False, True)
    assert door.ask == PendingRequest(first, False, 120, None)
    assert refusal(door.admit, "green-door", "b", BOX, 1) == "Not now."
    assert sessions.all == [first]
    door.end_asking(first, 10)
    assert refusal(door.admit, "green-door", "b", BOX, 39.9) == "Not now."
    assert rights(door.admit(sessions.code, "b", BOX, 39.9)) == (False, False, False)
    assert door.admit("green-door", "b", BOX, 40).awaits_yes


def test_an_open_question_keeps_its_phone_its_meaning_and_its_deadline(door, sessions):
    one, other = sessions.issue(), sessions.issue()
    door.begin_asking(one, 5)
    assert refusal(door.begin_asking, other, 6) == "Not now."
    assert refusal(door.begin_asking, one, 6, claim=CLAIM) == "Not now."
    assert door.end_asking(other, 6) is None
    door.begin_asking(one, 50, for_table=True)
    assert (door.asks(one), door.asks(other)) == (True, False)
    assert door.ask == PendingRequest(one, True, 125, None)


def test_each_phone_waits_30_seconds_after_its_own_answer(door, sessions, told):
    one, other = sessions.issue(), sessions.issue()
    for phone, now in ((one, 0), (other, 10)):
        door.begin_asking(phone, now, claim=CLAIM)
        assert door.end_asking(phone, now) == PendingRequest(phone, False, now + 120, CLAIM)
    assert [*map(type, told)] == [HostRequestEnded] * 2
    assert refusal(door.begin_asking, one, 29.5) == "Try again in 1 s."
    assert refusal(door.begin_asking, other, 29.5) == "Try again in 11 s."
    door.begin_asking(one, 30)


@pytest.mark.parametrize("claim", [None, CLAIM])
def test_the_question_is_put_only_while_no_timer_runs(door, sessions, told, claim):
    door.put_the_question(BOX)
    door.begin_asking(phone := sessions.issue(), 0, claim=claim)
    door.put_the_question(SimpleNamespace(quiet=False))
    door.put_the_question(BOX)
    about = (as_it_is("Ada"), 3, Stake.POINTS) if claim else (phone.label,)
    assert told == [HostRequest(1, *about)]


def test_after_20_wrong_codes_all_addresses_share_one_try_a_second():
    limiter, waits = GuessLimiter(), []
    for number in range(22):
        limiter.was_wrong(str(number), 100)
        waits.append(limiter.wait("new", 100))
    assert waits == [0] * 20 + [1, 2]
    assert limiter.wait("new", 101.5) == 0.5


@pytest.mark.parametrize(("later", "wait"), [(599.5, 2), (600, 0)])
def test_wrong_codes_are_forgiven_after_ten_minutes(later, wait):
    limiter = GuessLimiter()
    for now in (0, 0, 0, later):
        limiter.was_wrong("one", now)
    assert limiter.wait("one", later) == wait
