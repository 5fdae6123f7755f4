"""What each migration makes of rows that the test writes in the released formats."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from device.model.people import key_from
from device.saves.migrations import migrate
from tests.saves.rows import add_person, insert

HERE = Path(__file__).parent
SHEET = '{"playing": [1, 3, 6], "waiting": [4], "starts": {"1": 5}}'


def tables_of(file):
    """An empty database with a released file's tables."""
    db = sqlite3.connect(":memory:", isolation_level=None)
    with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as released:
        for (table,) in released.execute("SELECT sql FROM sqlite_master WHERE sql NOT NULL"):
            db.execute(table)
    return closing(db)


@pytest.fixture
def first():
    with tables_of(HERE / "format-1.sqlite") as db:
        yield db


@pytest.fixture
def second():
    with tables_of(HERE / "format-2/finished/saves.sqlite") as db:
        yield db


def game_1(db, key, log=(), **columns):
    row = {"started": "", "game": "tap-boom", "seed": "1", "length": 3, "state": "finished"}
    row |= {"rounds": 1, "bots": '{"6": "easy"}', "sheet": SHEET, "terms": "{}"}
    game = insert(db, "games", key=key, **row | columns)
    for number, (round_, kind, facts) in enumerate(log):
        db.execute("INSERT INTO log VALUES (?, ?, ?, ?, ?)", (game, number, round_, kind, facts))
    return game


def rows(db, query):
    return db.execute(f"SELECT {query}").fetchall()


def test_format_1s_log_gains_who_sat_where_and_a_line_up_before_the_open_round(first):
    log = [
        (1, "laid", '{"terms": [1], "claims": {"1": 2, "2": 3}}'),
        (1, "points", '{"points": {"1": 4}, "slap": 3}'),
        (2, "fix", '{"points": {"1": 2}, "slap": 4}'),
        (2, "leave", '{"seat": 2}'),
        (2, "lit", "{}"),
        (2, "join", '{"seat": 3}'),
        (2, "take-over", '{"seat": 6}'),
    ]
    game_1(first, "a", log)
    migrate(first, 1, 3)
    stored = rows(first, "round, kind, facts FROM log ORDER BY number")
    line_up = {"people": [1, 3], "bots": {"6": "easy"}, "starts": {"1": 5}, "waiting": [4]}
    assert [(round_, kind, json.loads(facts)) for round_, kind, facts in stored] == [
        (1, "laid", {"seat": 2, "terms": [1], "claim": 3}),
        (1, "laid", {"seat": 1, "terms": [1], "claim": 2}),
        (1, "points", {"points": {"1": 4}, "verdict": {"slap": 3}}),
        (2, "seated", {"people": [1, 6]}),
        (2, "seated", {"people": [1, 3, 6]}),
        (2, "seated", {"people": [1, 3]}),
        (2, "line-up", line_up),
        (2, "fix", {"points": {"1": 2}, "verdict": {"slap": 4}}),
        (2, "lit", {}),
    ]


def test_a_log_that_makes_no_sense_stays_as_it_is(first):
    game_1(first, "a", [(1, "join", '{"seat": "x"}')])
    migrate(first, 1, 3)
    assert rows(first, "* FROM log") == [(1, 0, 1, "join", '{"seat": "x"}')]


def test_format_1s_names_become_people_and_its_totals_records(first):
    game_1(first, "a", fastest_slap=2.5)
    game_1(first, "b", game="num-win", fastest_slap=2.0, state="ended")
    results = [
        (1, 1, "ada", 0, 5, 12, 1),
        (1, 2, "", 0, 0, 3, None),
        (1, 6, "Bot", 1, 0, 1, 2),
        (2, 1, "ADA", 0, 0, 7, 1),
        (2, 2, "", 0, 5, 9, 2),
        (2, 3, "", 0, 0, 9, None),
    ]
    first.executemany("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?)", results)
    migrate(first, 1, 3)
    ada = key_from("a", "ada")
    assert rows(first, "key, name, head_start, aids, gone FROM people") == [
        (ada, "ADA", 0, "[]", 0)
    ]
    assert rows(first, "seat, person, earned FROM results") == [
        *((1, ada, 7), (2, None, 3), (6, None, 1)),
        *((1, ada, 7), (2, None, None), (3, None, None)),
    ]
    assert rows(first, "* FROM feats") == [(1, "fastest_slap", 2.5)]
    assert rows(first, "lowest_wins, counts FROM games") == [(0, 1), (1, 1)]


def test_format_2s_changes_are_dated_by_the_play_and_before_any_later_change(second):
    insert(second, "choices", key="phones", value="True", file_value="False")
    second.execute(
        "INSERT INTO games VALUES (1, 'a', '', 'tap-boom', NULL, '1', 3, 'ended', 2, '{}', 0, 1)"
    )
    add_person(second, "ada'", "Ada", head_start=3)
    add_person(second, "bo", "Eve", gone=1, head_start=3, aids='["x"]')
    migrate(second, 2, 3)
    versions = rows(second, f"name_version * {2**40}, aids_version * {2**40} FROM people")
    assert versions == [(12, 13), (15, 14)]
    assert rows(second, f"version * {2**40}, restored FROM choices") == [(12, 0)]


@pytest.mark.parametrize("key", ["first", "first''", None])
def test_format_2s_people_get_keys_from_the_first_game_wherever_they_are_named(second, key):
    def sat(person):
        return f'{{"sitters":{{"1":{{"person":"{person}"}}}}}}'

    spoilt = ["{", "{}", "[]", '{"sitters": 1}']
    add_person(second, "ada", "Ada")
    insert(second, "chairs", seat=1, person="ada", file_name="")
    if key:
        second.execute(
            "INSERT INTO games VALUES (1, ?, '', 'tap-boom', NULL, '1', 3, 'ended', 2, '{}', 0, 1)",
            (key,),
        )
        for number, facts in enumerate([sat("ada"), *spoilt]):
            insert(second, "log", game=1, number=number, round=1, kind="sat", facts=facts)
    migrate(second, 2, 3)
    ada = key_from("first" if key else "", "ada")
    assert rows(second, "key, person FROM people, chairs") == [(ada, ada)]
    assert [facts for (facts,) in rows(second, "facts FROM log")] == [sat(ada), *spoilt] * bool(key)
