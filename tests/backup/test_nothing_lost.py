"""Stories in which a restore or a backup could lose something, or count it twice."""

import shutil
import stat
import zipfile
from pathlib import Path

import pytest

from device.backup.boot_partition import BACKUP
from device.backup.errors import say
from device.backup.from_menu import back_up_from_menu
from device.config import load
from device.config.menu_choices import MenuChoice
from device.saves.backup_files import new_backups
from device.saves.file import writing
from device.saves.stored import Stored, read_saves
from device.saves.writer import Writer
from tests.backup.starting import restore_lines
from tests.backup.test_merge import play_on, set_head_start, states


@pytest.mark.parametrize("files", [("early.zip", "late.zip"), ("late.zip", "early.zip")])
def test_the_later_backups_changes_win_in_either_order(old, fresh, files):
    set_head_start(old, 20)
    old.config.write_text("language: fr\nsound: {volume: 2}")
    old.back_up("early.zip")
    old.people("rename", "Ada", "Abby")
    old.people("rename", "Abby", "Ada")
    set_head_start(old, 5)
    old.people("rename", "Ada", "Aaa")
    old.people("remove", "Bo")
    old.config.write_text("buzzer: active\nsound: {volume: 1}")
    with old.table("[Ada, Bo]") as table:
        table.writer.reset_records()
    old.back_up("late.zip")
    for file in files:
        fresh.restore(file)
    assert fresh.wins() == {"Aaa": 0} and fresh.people()["Aaa"]["head_start"] == 5
    assert fresh.history() == old.history() != []
    assert load(fresh.config)[0] == load(old.config)[0]


@pytest.mark.parametrize("renamed_here", [True, False])
def test_each_boxs_sam_stays_apart_once_one_is_renamed(old, fresh, renamed_here):
    old.play("[Sam, Bo]")
    fresh.play("[Sam, Cy]")
    fresh.play("[Sam, Cy]")
    (fresh if renamed_here else old).people("rename", "Sam", "Grandpa Sam")
    old.back_up()
    fresh.restore()
    wins = fresh.wins()
    assert (wins["Sam"], wins["Grandpa Sam"]) == ((1, 2) if renamed_here else (2, 1))


def test_a_name_typed_on_a_fresh_card_is_the_same_person_through_a_rename(old, fresh):
    old.back_up()
    fresh.play("[Ada, Cy]")
    fresh.restore()
    fresh.people("rename", "Ada", "Eve")
    assert "nothing new" in fresh.restore()
    assert fresh.wins() == {"Bo": 0, "Cy": 0, "Eve": 2}


def test_a_rename_to_a_removed_persons_name_takes_none_of_their_wins(old):
    old.people("remove", "Ada")
    old.people("rename", "Bo", "Ada")
    assert old.wins() == {"Ada": 0}


@pytest.mark.parametrize(("winner", "games"), [(1, 2), (2, 3)])
def test_two_boxes_that_finish_one_game_can_swap_backups_for_ever(old, fresh, winner, games):
    old.play("[Ada, Bo]", rounds=2)
    old.back_up()
    fresh.restore()
    play_on(old, {1: 1})
    play_on(fresh, {winner: 1})
    for swap in range(3):
        for giver, taker in ((old, fresh), (fresh, old)):
            giver.back_up(file := f"{swap}-{giver.folder.name}.zip")
            taker.restore(file)
            assert len(taker.history()) == games
    assert old.wins() == fresh.wins()


@pytest.mark.parametrize(("winner", "games"), [(None, 2), (1, 2), (2, 3)])
def test_a_running_box_never_writes_over_a_game_restored_as_finished(old, fresh, winner, games):
    old.play(rounds=2)
    old.back_up("early.zip")
    fresh.restore("early.zip")
    play_on(old, {1: 1})
    old.back_up()
    with fresh.table() as table:
        fresh.restore()
        table.choose("Resume")
        table.play_round({winner: 1}) if winner else table.start_round()
    assert [state for state, *_ in states(fresh)] == ["finished"] * games
    assert fresh.history()[1]["totals"] == old.history()[1]["totals"]
    resumed = read_saves(fresh.folder).match
    assert resumed.finished if winner else resumed is None  # only a podium that nobody has seen


OLD = """language: en
names:
  - Ada
  - Player #2
pins: {tap: 24, seats: [4, 5], seat_lamps: [13, 16]}
oled:
  driver: sh1106
sound: none
wifi:
  country: FR
  network: 'Old: home'
  password: it's a, b
"""


@pytest.mark.parametrize(
    "mine", [None, "language: fr", "{language: fr}", "language: fr\npins:\noled:\n  rotate: 0\n"]
)
def test_old_settings_come_back_under_a_new_language(old, fresh, mine):
    old.config.write_text(OLD)
    old.back_up()
    shipped = fresh.config.read_text().replace("\nlanguage: ", "\nlanguage: fr  # mine, not ")
    fresh.config.write_text(mine or shipped)
    assert "the settings" in fresh.restore()
    assert load(fresh.config)[0] == load(old.config)[0]._replace(language="fr")
    assert mine or "# mine" in fresh.config.read_text()
    fresh.back_up()


def test_a_new_network_never_gets_the_old_password(old, fresh):
    old.config.write_text(OLD)
    old.back_up()
    fresh.config.write_text("wifi:\n  network: Open")
    fresh.restore()
    wanted = load(old.config)[0]._replace(wifi_network="Open", wifi_password=None)
    assert load(fresh.config)[0] == wanted


@pytest.mark.parametrize("mine", ["pins: {buzzer: 24}", "langage: fr"])
def test_settings_that_cannot_be_joined_are_told_of_and_kept_for_later(old, fresh, mine):
    old.config.write_text(OLD)
    old.back_up()
    fresh.config.write_text(mine)
    status, _, errors = fresh.run("restore", BACKUP)
    assert status == 1 and "settings" in errors and fresh.config.read_text() == mine
    assert fresh.history() == old.history()
    assert "holds what this box lacks" in fresh.run("backup", BACKUP)[2]
    fresh.config.write_text("")
    assert "the settings" in fresh.restore()


@pytest.mark.parametrize("inside", ["", "tapboom-backup"])
def test_a_backup_unzipped_into_a_folder_is_restored_once(old, fresh, inside):
    old.back_up()
    with zipfile.ZipFile(BACKUP) as backup:
        backup.extractall((folder := Path.cwd() / "tapboom-backup 2") / inside)
    Path(BACKUP).unlink()
    files = {file: file.is_file() and file.read_bytes() for file in folder.rglob("*")}
    lines = restore_lines(new_backups(Path.cwd(), fresh.folder), fresh.folder, None)
    assert lines == ["restore=done: 1 game, 2 people, from tapboom-backup 2"]
    assert new_backups(Path.cwd(), fresh.folder) == []
    shutil.rmtree(fresh.folder)
    fresh.restore(folder)
    assert fresh.history() == old.history()
    assert {file: file.is_file() and file.read_bytes() for file in folder.rglob("*")} == files


def test_a_backup_of_failing_saves_is_not_called_done(old):
    line, ((title, _), *_) = back_up_from_menu(old.folder, None, saved=False)
    assert line.startswith("failed: ") and title == say("backup.incomplete")
    assert (old.folder / BACKUP).exists()


def test_what_may_hold_a_password_is_private_and_older_files_are_made_so(old, fresh):
    def modes(*files):
        return {stat.S_IMODE(Path(file).stat().st_mode) for file in files}

    old.back_up()
    fresh.restore()
    with old.table() as table:
        table.writer.keep_config(b"language: fr")
    files = old.folder / "last-good.yaml", shutil.copy(BACKUP, old.folder)
    assert modes(*files, fresh.folder / "restored-settings.json") == {0o600}
    for file in files:
        Path(file).chmod(0o644)
    with old.table():
        assert modes(*files) == {0o600}


def test_people_and_history_use_the_installed_boxs_folder(old, tapboom, monkeypatch):
    monkeypatch.setattr("device.cli.places.UNIT", old.config)
    monkeypatch.setattr("device.cli.places.SAVES", old.folder)
    assert tapboom("people", "add", "Zoé")[0] == 0
    assert "Zoé" in old.people() and "Ada" in tapboom("history")[1]


def test_someone_elses_saves_are_changed_only_with_sudo(old, tapboom, monkeypatch):
    monkeypatch.setattr("os.geteuid", lambda: old.folder.stat().st_uid + 1)
    monkeypatch.setattr("os.access", lambda *_: False)
    status, _, errors = tapboom("people", "add", "Zoé", "--state-dir", old.folder)
    assert status == 1 and "use sudo" in errors


@pytest.mark.parametrize("files", [("off", "on"), ("on", "off")])
def test_the_later_menu_choice_wins_but_never_over_this_boxs_own(old, fresh, files):
    def choose(home, **choices):
        writer = Writer(home.folder, Stored(), lambda *_: None, id)
        for key, value in choices.items():
            writer.remember(MenuChoice(key, value, ""))
        writer.close()

    for value in ("on", "off"):
        choose(old, theirs=value, mine=value)
        old.back_up(value)
    choose(fresh, mine="kept")
    for file in files:
        fresh.restore(file)
    chosen = {choice.key: choice.value for choice in read_saves(fresh.folder).choices}
    assert chosen == {"theirs": "off", "mine": "kept"}


def test_a_running_box_that_knows_the_name_shows_one_person_with_the_restored_aids(old, fresh):
    set_head_start(old, 15)
    old.back_up()
    with fresh.table("[Ada]") as table:
        table.writer.flush()
        fresh.restore()
        table.writer.flush()
        table.wait(0)
        roster = table.scenes.box.roster
        assert [(p.name, p.head_start) for p in roster.known] == [("Ada", 15), ("Bo", 0)]
        assert table.scenes.box.records.all_wins == [(roster.at(1).key, 1)]


def test_history_lists_each_player_and_by_seat_only_the_last(old):
    with writing(old.folder) as db:
        db.execute(
            """INSERT INTO results (game, player, seat, name, bot, start, total, place)
            VALUES (1, 7, 1, 'Dan', 0, 5, 9, NULL)"""
        )
    (game,) = old.history()
    assert game["names"] == {"1": "Ada", "2": "Bo"} and game["left"] == []
    players = [(p["name"], p["seat"], p["won"], p["left"]) for p in game["players"]]
    assert players == [("Ada", 1, True, False), ("Bo", 2, False, False), ("Dan", 1, False, True)]
