"""What a merge does to each row, and a restore to each setting."""

from contextlib import closing

import pytest

from device.backup import boot_partition
from device.backup.archive import Backup
from device.backup.merge import merge
from device.backup.settings import Origin, Plan, plan_settings, read_origin, write_origin
from tests.saves.rows import add_game, add_person, column, empty_saves, insert, scored


@pytest.fixture
def box():
    with closing(empty_saves()) as db:
        yield db


@pytest.fixture
def backup():
    with closing(empty_saves()) as db:
        yield db


def rows(db, table):
    return db.execute(f"SELECT * FROM {table}").fetchall()


def test_the_backups_games_come_first_in_their_order_and_keep_their_rows(box, backup):
    add_game(box, "own", {"total": 1}, log=scored(1))
    add_game(box, "shared", {"total": 3})
    add_game(backup, "late", {"total": 2}, log=scored(2), restored_as=7)
    add_game(backup, "shared", {"total": 3})
    insert(backup, "feats", game=1, name="odd", value=2)
    assert merge(box, backup) == (1, 0, False)
    games = box.execute("SELECT id, key, restored_as FROM games ORDER BY id").fetchall()
    assert games == [(1, "shared", 2), (2, "late", 7), (3, "own", None)]
    assert box.execute("SELECT game, total FROM results").fetchall() == [(1, 3), (2, 2), (3, 1)]
    assert rows(box, "log") == [(2, 0, 1, *scored(2)[0]), (3, 0, 1, *scored(1)[0])]
    assert rows(box, "feats") == [(2, "odd", 2)]


def test_the_game_under_way_stays_last_though_the_backup_has_it_too(box, backup):
    for db in (box, backup):
        add_game(db, "a", state="playing")
    add_game(backup, "b")
    merge(box, backup)
    assert column(box, "key") == ["b", "a"]


@pytest.mark.parametrize(
    ("ours", "theirs", "keys", "added"),
    [((1,), (1, 2), ["a'"], 1), ((1, 2), (1,), ["a"], 0), ((1,), (2,), ["a'", "a"], 1)],
)
def test_of_two_branches_only_those_that_went_furthest_stay(box, backup, ours, theirs, keys, added):
    add_game(box, "a", log=scored(*ours)), add_game(backup, "a", log=scored(*theirs))
    assert merge(box, backup) == (added, 0, False) and column(box, "key") == keys


def test_a_reset_comes_along_once_and_only_for_the_branch_that_had_it(box, backup):
    add_game(box, "a", log=scored(1)), add_game(box, "a'", log=scored(2))
    add_game(box, "b", counts=0)
    add_game(backup, "a", log=scored(1), counts=0), add_game(backup, "b", counts=0)
    assert [merge(box, backup), merge(box, backup)] == [(0, 0, True), (0, 0, False)]
    assert dict(box.execute("SELECT key, counts FROM games")) == {"a": 0, "a'": 1, "b": 0}


@pytest.mark.parametrize(
    ("played", "seated", "chair"), [(True, True, 1), (True, False, 2), (False, True, 2)]
)
def test_the_chairs_go_with_the_last_game(box, backup, played, seated, chair):
    add_game(backup, "a"), insert(backup, "chairs", seat=2, person="bo", file_name="Bo")
    if played:
        add_game(box, "b")
    if seated:
        insert(box, "chairs", seat=1, person="bo", file_name="Bo")
    merge(box, backup)
    assert rows(box, "chairs") == [(chair, "bo", "Bo")]


def test_the_later_name_and_the_later_aids_win_each_by_itself(box, backup):
    add_person(box, "a", "Ada", name_version=1), add_person(box, "b", "Bo", aids_version=1)
    add_person(backup, "a", "Eve", head_start=4, aids_version=1)
    add_person(backup, "b", "BO", head_start=4, name_version=1)
    assert merge(box, backup) == (0, 1, False)
    assert rows(box, "people") == [("a", "Ada", 4, "[]", 0, 1, 1), ("b", "BO", 0, "[]", 0, 1, 1)]


@pytest.fixture
def plan(backup, tmp_path):
    """The backup has one game of two rounds, and serial 5."""

    def planned(ours, theirs, before=Origin()):  # noqa: B008
        (config := tmp_path / "box.yaml").write_text(ours)
        return plan_settings(Backup(backup, theirs.encode(), {}, 5), config, before)

    add_game(backup, "a", rounds=2)
    return planned


@pytest.mark.parametrize("theirs", ["", "phones: 2"])
def test_settings_that_were_never_in_force_change_nothing(plan, theirs):
    assert plan("", theirs) == Plan() == (None, None)


def test_the_owners_changes_stay_and_are_remembered(plan):
    theirs = "phones: yes\nlanguage: en\ndisplay: oled"
    content, origin = plan("language: fr", theirs, Origin(owners=("display",)))
    assert content == b"phones: yes\nlanguage: fr"
    assert origin == ((3, 5), theirs, ("display", "language"))
    assert plan(content.decode(), theirs, origin) == (None, origin)


@pytest.mark.parametrize(("age", "content"), [((3, 4), b"language: fr"), ((3, 6), None)])
def test_only_a_later_backup_replaces_an_earlier_ones_settings(plan, age, content):
    assert plan("language: en", "language: fr", Origin(age, "language: en")).content == content


def test_a_network_that_the_owner_named_gets_no_old_password_or_hotspot(plan):
    content, origin = plan("wifi: {network: New}", "wifi: {password: zebra123, hotspot: yes}")
    assert (content, origin.owners) == (None, ("wifi.hotspot", "wifi.network", "wifi.password"))


@pytest.mark.parametrize(
    ("theirs", "content"),
    [
        ("phones: yes # mine", b"phones: yes # mine"),
        ("wifi:\n  network: Home #ours", b"wifi: {network: Home}\nlanguage: auto\n"),
    ],
)
def test_the_shipped_file_is_replaced_whole_unless_the_backups_is_ambiguous(
    plan, tmp_path, monkeypatch, theirs, content
):
    (shipped := tmp_path / "shipped.yaml").write_bytes(b"language: auto\r\n")
    monkeypatch.setattr(boot_partition, "SHIPPED", (tmp_path / "absent", shipped))
    assert plan("language: auto\n", theirs).content == content
    assert not any(map(boot_partition.is_untouched, (shipped, tmp_path / "absent")))


def test_the_origin_is_kept_and_a_spoilt_one_counts_as_none(tmp_path):
    assert read_origin(tmp_path) == ((), "", ())
    write_origin(tmp_path, origin := Origin((1, 2), "a: b", ("c",)))
    assert read_origin(tmp_path) == origin
    (tmp_path / "restored-settings.json").write_bytes(b"\xff")
    assert read_origin(tmp_path) == Origin()
