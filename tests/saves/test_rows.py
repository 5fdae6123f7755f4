"""How stored rows are read: the history, the records, the people, the bookmark and branches."""

from contextlib import closing

import pytest

from device.model.people import Person, Roster
from device.model.records import Best, Kind, PastGame, Result, Wins
from device.saves import history
from device.saves.bookmark import Bookmark, read_bookmark, write_bookmark
from device.saves.branches import Progress, branches_of, drop_overtaken, progress_of
from device.saves.history import past_games, records, reset_records
from device.saves.people import read_roster, with_local_keys, write_roster
from tests.saves.rows import add_game, add_person, column, empty_saves, insert, scored

EASY = Kind("tap-boom", "easy", 1, False)


@pytest.fixture
def db():
    with closing(empty_saves()) as db:
        yield db


def winner(earned, **columns):
    return {"earned": earned, "place": 1, **columns}


def test_a_past_game_has_every_column_and_this_boxs_key_for_a_person(db):
    add_person(db, "here", "Ada"), add_person(db, "there", "Ada")
    ada = {"seat": 5, "name": "Ada", "start": 3, "total": 9, "person": "there", "team": 2}
    columns = {"game": "num-win", "level": None, "length": 7, "rounds": 4, "lowest_wins": 1}
    add_game(db, "a", winner(6, **ada), {"bot": 1, "place": None}, state="ended", **columns)
    results = Result(5, "Ada", False, 3, 9, 1, "here", 2, 6), Result(2, "", True, 0, 0, None)
    game = PastGame(1, "today", Kind("num-win", None, 7, True), "ended", 4, results)
    assert [*past_games(db)] == [game] and [*past_games(db, 1)] == []


def test_what_makes_no_sense_is_left_out_and_logged(db, caplog):
    add_game(db, "a", winner("x"))
    insert(db, "feats", game=1, name="fastest_slap", value="y")
    assert records(db) == ((), {}, (), ())
    assert caplog.messages == [
        "saves: a record is left out, as it has 'x' where int belongs",
        "saves: game 1 is left out, as it has 'x' where int belongs",
        "saves: a record is left out, as it has 'y' where float belongs",
    ]


@pytest.mark.parametrize("batch", [1, 2000])
def test_one_persons_records_are_joined_across_keys_and_batches(db, monkeypatch, batch):
    monkeypatch.setattr(history, "BATCH_GAMES", batch)
    add_person(db, "here", "Ada"), add_person(db, "there", "Ada")
    games = [("here", 3, 5), ("there", 2, 8), ("here", 4, 8), ("there", 5, 7), ("here", 1, 9)]
    for number, (person, seat, earned) in enumerate(games):
        add_game(db, str(number), winner(earned, person=person, seat=seat), {})
    assert records(db)[:3] == ((Best(EASY, "here", 9, 1, 5),), {}, (Wins(EASY, "here", 5, 1),))
    before = records(db, without_last=True)
    assert before[:3] == ((Best(EASY, "here", 8, 2, 2),), {}, (Wins(EASY, "here", 4, 2),))


def test_the_last_60_ranked_games_are_recent_and_training_sets_no_record(db):
    for number in range(62):
        add_game(db, str(number))
    add_game(db, "drill", winner(5), {}, game="training")
    found = records(db)
    assert [game.number for game in found.recent] == [*range(62, 2, -1)]
    assert found.bests == found.wins == ()


def test_an_unknown_feat_counts_from_nought_and_a_reset_may_strike_one_game(db):
    for key, value in (("a", 0.0), ("b", 0.5), ("c", -1.0)):
        insert(db, "feats", game=add_game(db, key), name="odd", value=value)
    assert records(db).feats == {("tap-boom", "odd"): 0}
    reset_records(db, "a")
    assert records(db).feats == {("tap-boom", "odd"): 0.5}


def test_a_bookmark_holds_until_a_later_game_and_then_the_games_tell(db):
    assert read_bookmark(db) == Bookmark() == (None, None, False)
    add_game(db, "a", level="hard")
    for mark in (Bookmark("training", None, True), Bookmark("num-win", "medium", False)):
        write_bookmark(db, mark)
        assert read_bookmark(db) == mark
    add_game(db, "b", game="num-win-screen", level=None)
    assert read_bookmark(db) == ("num-win-screen", "hard", False)


@pytest.mark.parametrize(
    ("one", "other", "leads"),
    [
        (("a", False, 5), ("a", False, 5), True),
        (("a", False, 6), ("a", False, 5), False),
        (("a", False, 6), ("a", True, 5), True),
        (("a", False, 6), ("ab", False, 5), True),
        (("a", True, 1), ("ab", False, 5), False),
        (("a", True, 1), ("ab", True, 5), True),
        (("a", False, 1), ("bc", True, 5), False),
        (("ab", False, 1), ("a", True, 5), False),
    ],
)
def test_a_branch_leads_to_one_with_all_its_rounds_and_its_end(one, other, leads):
    assert Progress(*one).leads_to(Progress(*other)) is leads


def test_a_branchs_progress_is_its_verdicts_its_end_and_its_events(db):
    add_game(db, "a", log=[("lit", "{}"), *scored(4), ("fix", "spoilt")], state="playing")
    assert progress_of(db, 1) == ([("points", '{"1":4}'), ("fix", "spoilt")], False, 3)


def test_an_overtaken_branch_goes_whole_and_hands_on_its_reset(db):
    add_game(db, "X", log=scored(1), counts=0)
    add_game(db, "X'", log=scored(1, 2))
    add_game(db, "X''", log=scored(3))
    add_game(db, "X'''", log=scored(3))
    add_game(db, "X1", log=scored(1))
    insert(db, "feats", game=1, name="odd", value=1)
    assert drop_overtaken(db, "X'") and not drop_overtaken(db, "X")
    assert branches_of(db, "X''") == {"X'": 2, "X''": 3} and column(db, "counts") == [0, 1, 1]
    for table, games in (("log", {2, 3, 5}), ("results", {2, 3, 5}), ("feats", set())):
        assert {game for (game,) in db.execute(f"SELECT game FROM {table}")} == games


def test_a_roster_comes_back_as_it_was_written(db):
    ada = Person("ada", "Ada", 99, ("handicap",), True, 2, 3)
    roster = Roster({"ada": ada}, {2: "ada"}, {2: "Ada", 3: "Bo"})
    write_roster(db, roster, Roster())
    assert column(db, "seat", "chairs") == [2, 3]
    insert(db, "chairs", seat=7, person="ada", file_name="Ada")
    assert read_roster(db) == roster
    write_roster(db, emptied := Roster({"ada": ada}), roster)
    assert read_roster(db) == emptied


def test_namesakes_are_one_person_with_the_latest_name_and_aids(db):
    add_person(db, "a", "ada", name_version=0, aids_version=0.9, head_start=9)
    add_person(db, "b", "ADA", name_version=2, aids_version=1.1, head_start=5, aids='["x"]')
    add_person(db, "c", "Ada", name_version=3, aids_version=1.5, head_start=4, gone=1)
    insert(db, "chairs", seat=1, person="c", file_name="")
    ada = Person("a", "ADA", 5, ("x",), False, 3, 1.5)
    assert read_roster(db) == Roster({"a": ada}, {1: "a"}, {}, {"b": "a", "c": "a"})
    assert with_local_keys('["b","c","bc"]', read_roster(db).aliases) == '["a","a","bc"]'


def test_a_rename_does_not_bring_back_a_removed_namesake(db):
    add_person(db, "a", "Ada", gone=1), add_person(db, "b", "Ada", name_version=1)
    assert [*read_roster(db).people] == ["a", "b"]


def test_two_who_were_removed_under_one_name_both_come_back_with_it(db):
    add_person(db, "a", "Ada", gone=1, name_version=1)
    add_person(db, "b", "Ada", gone=1, name_version=2)
    removed = read_roster(db)
    write_roster(db, removed.with_person(removed.person_for("Ada")), removed)
    back = read_roster(db)
    assert ([person.key for person in back.known], back.aliases) == (["a"], {"b": "a"})


@pytest.mark.parametrize(
    ("versions", "row"),
    [((2, 2), ("Ada", 0, 0)), ((3, 2), ("Eve", 1, 0)), ((2, 3), ("Ada", 0, 7))],
)
def test_only_a_later_change_is_written_and_to_each_of_a_persons_rows(db, versions, row):
    for key, name in (("a", "Ada"), ("b", "Ada"), ("c", "Bo"), ("d", "Bo")):
        add_person(db, key, name, name_version=2, aids_version=2)
    write_roster(db, Roster({"b": Person("b", "Eve", 7, (), True, *versions)}), Roster())
    rows = db.execute("SELECT name, gone, head_start, name_version, aids_version FROM people")
    assert rows.fetchall() == [(*row, *versions)] * 2 + [("Bo", 0, 0, 2, 2)] * 2
