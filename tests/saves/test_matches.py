"""A match to and from its rows, and what a digest reads of them, on a game of the test's own."""

import re
from contextlib import closing
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from device.model.digests import Digest
from device.saves import digests
from device.saves.codec import DecodeError
from device.saves.matches import scored_match, unfinished_match, write_match
from rules.match import Amended, Fixed, LinedUp
from tests.saves.knock import HEADING, RULES, Knock, Plan, match_of, points
from tests.saves.rows import add_person, column, empty_saves


def resumed(db, **how):
    return unfinished_match(db, {"knock": RULES}.get, **how)


@pytest.fixture
def db():
    with closing(empty_saves()) as db:
        yield db


def test_a_match_comes_back_whole_however_many_writes_were_missed(db):
    events = points(1), Fixed({1: 2, 2: 0}, Knock(2)), Amended(Plan(7)), Knock(1), Knock(2)
    for count in (0, 1, 4, 5, 2, 5):
        write_match(db, match := match_of(*events[:count]))
        assert repr([*resumed(db).log(0)]) == repr([*match.log(0)])
    kinds = [kind for (kind,) in db.execute("SELECT kind FROM log ORDER BY number")]
    assert kinds == ["line-up", "points", "fix", "amended", "knock", "knock"]
    assert resumed(db).heading == HEADING
    assert re.fullmatch(r"\d{4}-\d\d-\d\d \d\d:\d\d", *column(db, "started"))


def test_a_first_line_up_is_rewritten_but_a_scored_round_is_not(db):
    write_match(db, match_of(Knock(1), line_up=LinedUp((3, 4))))
    write_match(db, match_of(Knock(1)))
    assert resumed(db).people == (1, 2)
    write_match(db, match_of(Knock(1), points(1)))
    db.execute("UPDATE log SET round = 9 WHERE number < 2")
    write_match(db, match_of(Knock(1), points(1), Knock(2)))
    assert db.execute("SELECT count(*) FROM log WHERE round = 9").fetchone() == (2,)


def test_a_finished_match_is_resumed_only_for_its_podium(db):
    assert resumed(db) is None
    write_match(db, match_of(points(1)))
    assert resumed(db, podium=True) is None
    write_match(db, match_of(points(1), points(2)))
    assert resumed(db) is None and resumed(db, podium=True).finished


def test_a_resumed_match_has_this_boxs_keys_for_its_people(db):
    add_person(db, "here", "Ada"), add_person(db, "ada", "Ada")
    write_match(db, match_of())
    assert resumed(db).seating.sitters[1].person == "here"


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        ("games SET game = 'chess'", "'chess' where a game belongs"),
        ("games SET length = 0", "0 where Annotated belongs"),
        ("games SET length = 1000", "1000 where Annotated belongs"),
        ("games SET length = 1", "'the match is over' where a legal event belongs"),
        ("log SET kind = 'kick' WHERE kind = 'knock'", "'kick' where an event belongs"),
        ("log SET facts = '[10]' WHERE kind = 'knock'", "'too many' where a legal event belongs"),
    ],
)
def test_a_match_that_cannot_go_on_says_why(db, spoil, why):
    write_match(db, match_of(points(1), Knock(1)))
    db.execute(f"UPDATE {spoil}")
    with pytest.raises(DecodeError) as refusal:
        resumed(db)
    assert str(refusal.value) == why


def test_nor_can_one_that_is_marked_as_playing_when_its_last_round_is_scored(db):
    write_match(db, match_of(points(1)))
    db.execute("UPDATE games SET length = 1")
    with pytest.raises(DecodeError, match="a match with something left to play"):
        resumed(db)


@pytest.mark.parametrize("wanted", [(), (Knock,)])
def test_a_scored_match_has_only_those_of_its_own_events_that_are_asked_for(db, wanted):
    write_match(db, match_of(Knock(1), points(3)))
    match = scored_match(db, 1, RULES, wanted)
    assert (match.heading, match.plan) == (HEADING, Plan(5))
    assert [event for _, event in match.log(0)][1:] == [*[Knock(1)] * len(wanted), points(3)]


@pytest.fixture
def digest(db, monkeypatch):
    """Each knock is a fact about Ada, and its negative a fact about Bo."""

    def knocks(match):
        for _, event in match.log(0):
            if isinstance(event, Knock):
                yield from ((1, event.times), (2, -event.times))

    flow = SimpleNamespace(rules=RULES)
    monkeypatch.setattr(digests, "GAMES", {"knock": Mock(load=lambda: flow)})
    add_person(db, "ada", "Ada")
    for number, key in enumerate("abc", 1):
        write_match(db, match_of(Knock(number), Knock(0), points(1), key=key))
    return Digest({"knock": Mock(side_effect=knocks)}, 2, (Knock,))


def test_a_digest_has_each_persons_latest_matches_and_reads_each_once(db, digest):
    add_person(db, "bo-here", "Bo"), add_person(db, "bo", "Bo"), add_person(db, "cy", "Cy")
    reader = digests.DigestReader(digest)
    found = reader.read(db)
    assert [*found["ada"].items()] == [("b", (2, 0)), ("c", (3, 0))]
    assert (found["bo-here"], found["cy"]) == ({"b": (-2, 0), "c": (-3, 0)}, {})
    write_match(db, match_of(Knock(3), Knock(0), points(1), Knock(4), points(1), key="c"))
    assert reader.read(db)["ada"] == {"b": (2, 0), "c": (3, 0, 4)}
    assert digest.readers["knock"].call_count == 3


def test_every_fact_is_from_every_match_that_can_be_read(db, digest, caplog):
    add_person(db, "bo", "Bo")
    db.execute("UPDATE log SET facts = '7' WHERE game = 2 AND kind = 'knock'")
    facts = [*digests.every_fact(db, digest, ["ada"])]
    assert facts == [("ada", 3), ("ada", 0), ("ada", 1), ("ada", 0)]
    why = "7 where Knock belongs"
    assert caplog.messages == [f"saves: game 2 is left out of people's progress: {why}"]
