"""Which seat a phone gets and keeps, at a table that the test lays out."""

from math import inf
from types import SimpleNamespace

import pytest

from device.locales import Words
from device.model.inputs import Attached, Chose, Left, Named, Removed, Renamed
from device.model.news import Stake
from device.model.people import Person, Roster
from device.model.state import Hardware
from device.phones.seats import Claim, Seats
from device.phones.sessions import Sessions
from device.phones.words import Refused

PEOPLE = {name.lower(): Person(name.lower(), name) for name in ("Ada", "Bo", "Cy")}
PEOPLE["di"] = Person("di", "Di", gone=True)


def table(chairs=(), *, people=(), played=None, bots=(), wired=(), attached=(), offers=None):
    """A snapshot. A match is under way if `played` says who has points. `offers` is by seat."""
    box = SimpleNamespace(
        roster=Roster(PEOPLE, dict(chairs), aliases={"ada-elsewhere": "ada"}),
        settings=SimpleNamespace(seats=wired),
        hardware=Hardware({each.source: each for each in attached}),
        seats=wired,
    )
    views = {
        seat: SimpleNamespace(seat=seat, revision=9, options=[SimpleNamespace(id=id)])
        for seat, id in (offers or {}).items()
    }
    return SimpleNamespace(
        box=box,
        people=people,
        bots=bots,
        under_way=played is not None,
        has_played=lambda person: person.key in (played or ()),
        seats=set(views),
        view=views.get,
    )


class Rig(Seats):
    def __init__(self):
        self.sessions, self.told = Sessions(), []
        super().__init__(self.sessions, self.told.append)

    def phone(self, seat=None, name="", *, live=True, **fields):
        session = self.sessions.issue()
        vars(session).update(
            {"seat": seat, "name": name, "person": name.lower(), **fields},
            reserved_until=inf if live and seat is not None else None,
        )
        return session


@pytest.fixture
def seats():
    return Rig()


def refusal(call, *arguments):
    with pytest.raises(Refused) as refused:
        call(*arguments)
    return Words("en")(refused.value.why)


def place(session):
    return session.seat, session.name, session.reserved_until


def phones(*numbers):
    return Attached("phones", numbers, private=True)


def test_an_empty_seat_is_best_then_a_name_a_button_a_bot_and_a_playing_guest(seats):
    usb = Attached("usb", (3,))
    now = table({5: "ada"}, people=(1,), bots=(2,), wired=(4,), attached=(usb, phones(6)))
    assert seats.free(now) == [6, 5, 3, 4, 2, 1]


def test_the_seats_of_phones_and_of_named_players_are_not_free(seats):
    seats.phone(1, "Bo"), seats.phone(2, "Cy", live=False)
    assert seats.free(table({3: "ada"}, people=(3,))) == [2, 4, 5, 6]


@pytest.mark.parametrize(
    ("typed", "now", "seat"),
    [
        ("Eve", table({1: "bo"}), 2),
        ("ada", table({4: "ada"}), 4),
        ("Di", table({4: "di"}), 1),
        ("Eve", table(people=(1, 2, 3, 4, 5), played=()), 6),
        ("Ada", table(played=()), 1),
    ],
)
def test_a_phone_sits_at_once_where_nobody_loses_by_it(seats, typed, now, seat):
    assert seats.sit(phone := seats.phone(), typed, now) is None
    assert place(phone) == (seat, typed, inf) and phone.joining and phone.arriving
    assert seats.told == [Named(seat, typed)]


@pytest.mark.parametrize(
    ("name", "now", "claim"),
    [
        ("ada", table({4: "ada"}, people=(4,)), (4, "ada", "Ada", Stake.SEAT)),
        ("Di", table({4: "di"}, people=(4,), played={"di"}), (4, "Di", "", Stake.SEAT)),
        ("Ada", table({4: "ada"}, played={"ada"}), (4, "Ada", "Ada", Stake.POINTS)),
        ("Eve", table(people=range(1, 7)), (1, "Eve", "", Stake.GUESTS_SEAT)),
        ("CY", table({6: "cy"}), (6, "CY", "Cy", Stake.SEAT)),
    ],
)
def test_someones_seat_or_points_must_be_claimed(seats, name, now, claim):
    seats.phone(6, "Cy")
    assert seats.sit(phone := seats.phone(), name, now) == claim
    assert phone.seat is None and seats.told == []


def test_a_phone_has_its_own_points_back_without_asking(seats):
    assert seats.sit(seats.phone(person="ada"), "Ada", table(played={"ada"})) is None


def test_a_chair_that_another_phone_holds_is_passed_over(seats):
    seats.phone(4, "Bo"), seats.phone(5, "Ada", live=False)
    assert seats.sit(seats.phone(), "Ada", table({4: "ada"})) is None
    assert seats.told == [Named(1, "Ada")]


def test_a_phone_is_told_why_it_cannot_sit(seats):
    full = table(people=range(1, 7), played=())
    assert refusal(seats.sit, seats.phone(), "Eve", full) == "Every seat is taken."
    assert refusal(seats.sit, seats.phone(), " ", table()) == "A name has 1 to 16 letters."
    assert refusal(seats.sit, seats.phone(0), "Eve", table()) == "Not now."


@pytest.mark.parametrize(("was", "asks"), [(True, False), (False, True), (False, False)])
def test_a_phone_that_is_taken_over_hands_on_all_that_it_was(seats, was, asks):
    old, new = seats.phone(2, "Ada", host=was, knows_host_code=was), seats.phone(host=asks)
    others = seats.phone(2, "Bo", live=False, host=True), seats.phone(3, "Ada", live=False)
    seats.grant(new, Claim(2, "ADA", "Ada", Stake.SEAT), table({2: "ada"}))
    assert (*place(new), new.host) == (2, "ADA", inf, was or asks)
    assert place(old) == (None, "", None)
    assert (old.person, old.host, old.knows_host_code) == ("", False, False)
    assert [(*place(t), t.host) for t in others] == [
        (None, "Bo", None, True),
        (3, "Ada", None, False),
    ]


def test_a_phone_leaves_its_seat_for_the_one_that_it_is_granted(seats):
    seats.phone(5, "Bo")
    seats.grant(seats.phone(1, "Ada"), Claim(2, "Ada", "", Stake.GUESTS_SEAT), table())
    assert seats.told == [Left(1), phones(5), Named(2, "Ada")]


@pytest.mark.parametrize(
    ("chairs", "other"), [({2: "bo"}, (None, "")), ({}, (3, "Ada")), ({}, (2, "Bo"))]
)
def test_a_claim_lapses_if_its_seat_or_its_name_has_been_taken_since(seats, chairs, other):
    seats.phone(*other)
    claim = Claim(2, "Ada", "", Stake.GUESTS_SEAT)
    assert refusal(seats.grant, seats.phone(), claim, table(chairs)) == "Not now."
    assert seats.told == []


def test_only_a_seated_phone_that_is_not_playing_may_move(seats):
    ada, free = seats.phone(3, "Ada"), [1, 2, 4, 5, 6]
    assert seats.moves(ada, table(people=(1, 3))) == free
    assert seats.moves(ada, table(people=(1,), played=())) == free
    assert seats.moves(ada, table(people=(3,), played=())) == []
    assert seats.moves(seats.phone(0), table()) == seats.moves(seats.phone(), table()) == []


def test_a_move_is_made_at_once_unless_a_guest_plays_there(seats):
    ada, now = seats.phone(3, "Ada"), table({1: "bo", 3: "ada"}, people=(1, 2))
    assert refusal(seats.move, ada, 1, now) == "Not now."
    assert seats.move(ada, 2, now) == Claim(2, "Ada", "", Stake.GUESTS_SEAT)
    assert seats.move(ada, 6, now) is None
    assert place(ada) == (6, "Ada", inf) and seats.told == [Left(3), Named(6, "Ada")]


def test_a_phone_that_becomes_the_table_gives_up_its_seat(seats):
    seats.lay_on_the_table(ada := seats.phone(3, "Ada"))
    assert place(ada) == (0, "", inf)
    seats.stand(ada)
    assert place(ada) == (None, "", None) and seats.told == [Left(3)]


@pytest.mark.parametrize(
    ("now", "told"),
    [(table({3: "ada"}), [Left(3)]), (table({3: "ada"}, wired=(3,)), []), (table({3: "bo"}), [])],
)
def test_removing_an_absent_phone_spares_a_button_and_a_successor(seats, now, told):
    seats.evict(ada := seats.phone(3, "Ada", live=False), now)
    assert seats.told == told and ada.seat is None


def test_a_host_renames_and_removes_people_who_are_known_and_not_at_a_phone(seats):
    seats.phone(1, "Bo"), seats.phone(2, "Ada", live=False)
    now = table()
    assert refusal(seats.rename_person, "Ada", "bo", now) == "Someone is already called bo."
    assert refusal(seats.rename_person, "Di", "Eve", now) == "Not now."
    assert refusal(seats.remove_person, "bo", now) == "Bo is on a phone. Remove the phone first."
    seats.rename_person("ada", "ADA", now)
    seats.remove_person("Ada", now)
    assert seats.told == [Renamed("ada", "ADA"), Removed("ada")]


def test_a_host_may_give_a_seat_any_name_but_that_of_someone_playing_elsewhere(seats):
    playing = table({1: "ada", 2: "bo"}, people=(1,), played=())
    assert refusal(seats.rename, 3, "Ada", playing) == "Ada already has a seat."
    seats.rename(1, "Ada", playing)
    seats.rename(3, "Bo", playing)
    seats.rename(3, "Ada", table({1: "ada"}, people=(1,)))
    seats.rename(3, " ", playing)
    assert seats.told == [Named(1, "Ada"), Named(3, "Bo"), Named(3, "Ada"), Named(3, "")]


def test_a_seat_is_kept_for_ten_minutes_or_until_its_phone_is_back(seats):
    ada, bo, watcher = seats.phone(2, "Ada"), seats.phone(1, "Bo"), seats.phone()
    for phone in (ada, bo, watcher):
        seats.went(phone, 100)
    assert watcher.reserved_until is None
    for now in (699, 699.9):
        seats.sync(table(), now)
    seats.came(bo, table())
    seats.sync(table(), 700)
    assert seats.told == [phones(1, 2), phones(1)]
    assert (place(ada), place(bo)) == ((2, "Ada", None), (1, "Bo", inf))


@pytest.mark.parametrize(
    ("name", "person", "now", "back", "joins"),
    [
        ("Old", "ada-elsewhere", table({3: "ada"}), (3, "Ada"), True),
        ("ada", "", table({3: "ada"}, played={"ada"}), (3, "Ada"), False),
        ("Ada", "ada", table({3: "bo"}), (1, "Ada"), True),
        ("Ada", "ada", table(people=(3,)), (None, "Ada"), False),
        ("", "", table(), (None, ""), False),
    ],
)
def test_a_phone_that_is_back_late_sits_again_if_it_can(seats, name, person, now, back, joins):
    seats.came(phone := seats.phone(3, name, live=False, person=person), now)
    assert (phone.live_seat, phone.name) == back and phone.joining is joins


def test_a_late_phone_displaces_no_other_and_the_table_is_the_table_again(seats):
    seats.phone(3, "Bo")
    late = [seats.phone(3, "Ada", live=False), seats.phone(0, live=False), seats.phone()]
    for phone in late:
        seats.came(phone, table({3: "ada"}))
    assert [phone.live_seat for phone in late] == [None, 0, None]


def test_a_resumed_game_keeps_each_players_seat_for_their_newest_phone(seats):
    seated = (1, "Ada"), (1, "Ada"), (2, "Bo"), (3, "Cy")
    every = [seats.phone(*each, live=False, person="") for each in seated]
    chairs = {1: "ada", 2: "bo", 3: "di"}
    seats.resume(table(chairs, people=(1, 3)), 100)
    assert {phone.reserved_until for phone in every} == {None}
    seats.resume(table(chairs, people=(1, 3), played=()), 100)
    kept = [(phone.person, phone.reserved_until) for phone in every]
    assert kept == [("ada", None), ("ada", 700), ("", None), ("", None)]


def test_a_phone_arrives_once_its_person_is_seated_and_then_joins_once(seats):
    seats.phone()
    seats.phone(5, "Cy", arriving=True)
    phone = seats.phone(2, "ada", person="", arriving=True, joining=True)
    steps = [
        (table({2: "bo"}, offers={2: "join"}), ("ada", "", True, True)),
        (table({2: "ada"}), ("Ada", "ada", False, True)),
        (table({2: "ada"}, offers={2: "ok"}), ("Ada", "ada", False, True)),
        *[(table({2: "ada"}, offers={2: "join"}), ("Ada", "ada", False, False))] * 2,
    ]
    for now, expected in steps:
        seats.sync(now, 0)
        assert (phone.name, phone.person, phone.arriving, phone.joining) == expected
    assert seats.told == [phones(2, 5), Chose(2, "join", 9, tapped=False)]


def test_a_phone_follows_a_rename_and_does_not_join_a_game_that_it_is_in(seats):
    phone = seats.phone(2, "Old", person="ada-elsewhere", joining=True)
    seats.sync(table(people=(2,), offers={2: "leave"}), 0)
    assert (phone.name, phone.joining) == ("Ada", False)
