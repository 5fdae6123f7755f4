import json
import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from device.model.inputs import Named
from device.saves.file import NAME, lock
from tests.saves.test_saves import FORMAT_1, history


@pytest.fixture
def people(tapboom, tmp_path):
    def run(*arguments):
        status, out, errors = tapboom("people", *arguments, "--json", "--state-dir", tmp_path)
        assert status == 0, errors
        return {line["name"]: line for line in map(json.loads, out.splitlines())}

    return run


def is_format_1(folder):
    with closing(sqlite3.connect(f"file:{folder / NAME}?mode=ro", uri=True)) as db:
        return db.execute("PRAGMA user_version").fetchone() == (1,)


def test_add_rename_and_remove(people, tapboom, tmp_path):
    assert people() == {} and not (tmp_path / NAME).exists()
    for name in ("Zoé", "  Anne   Marie ", "E\u0301mile", "{x}'; --"):
        people("add", name)
    assert list(people()) == ["Anne Marie", "Émile", "Zoé", "{x}'; --"]
    people("rename", "ZOÉ", "zoé")
    people("rename", "émile", "Milo")
    people("remove", "anne marie")
    assert list(people("add", "Émile")) == ["Émile", "Milo", "zoé", "{x}'; --"]
    assert tapboom("people", "--state-dir", tmp_path)[1].splitlines()[:2] == ["Émile", "Milo"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("add", "ZOÉ"), "already someone called Zoé"),
        (("add", "zoe\u0301"), "already someone called Zoé"),
        (("rename", "Léo", "zoé"), "already someone called Zoé"),
        (("rename", "Tom", "Tim"), "nobody is called Tom"),
        (("remove", "Tom"), "nobody is called Tom"),
        (("add", " "), "blank"),
        (("add", "x" * 17), "over 16 letters"),
        (("add", "a\nb"), "control character"),
        (("add", "\udce9"), "not UTF-8"),
        (("add",), "takes NAME"),
        (("add", "Anne", "Marie"), "in quotes"),
        (("forget", "Zoé"), "invalid choice"),
    ],
)
def test_a_mistake_is_named_and_changes_nothing(people, tapboom, tmp_path, arguments, cause):
    people("add", "Zoé")
    before = people("add", "Léo")
    status, out, errors = tapboom("people", *arguments, "--state-dir", tmp_path)
    assert (status, out, errors.count("\n")) == (2, "", 1) and cause in errors
    assert people() == before


def test_old_names_are_people_and_only_the_locks_holder_migrates(people, tapboom, tmp_path):
    shutil.copy(FORMAT_1, tmp_path / NAME)
    assert people()["Zoé"]["wins"] == 2 and is_format_1(tmp_path)
    held = lock(tmp_path)
    assert tapboom("people", "add", "Tom", "--state-dir", tmp_path)[0] == 1 and is_format_1(
        tmp_path
    )
    os.close(held)
    assert people("rename", "Zoé", "Zaza")["Zaza"]["wins"] == 2
    assert history(tapboom, tmp_path, "--records")[0]["wins"][0]["name"] == "Zaza"
    assert history(tapboom, tmp_path)[0]["names"]["1"] == "Zoé"


def test_a_removed_person_leaves_the_records_and_can_come_back(people, tapboom, tmp_path):
    shutil.copy(FORMAT_1, tmp_path / NAME)
    people("remove", "Zoé")
    assert "Zoé" not in tapboom("history", "--records", "--state-dir", tmp_path)[1]
    assert people("add", "Zoé")["Zoé"]["wins"] == 2


def test_it_is_safe_while_the_box_runs(people, table):
    config = "names: [Zoe, Léo]\ntap_boom: {rounds: 2}"
    box = table(config, players=2)
    box.play_round({1: 1})
    people("rename", "Zoe", "Zoé")
    people("remove", "Léo")
    people("add", "Tom")
    box.send(Named(3, "Ada"))  # before the box has heard of any of that
    box.ok()
    assert box.picture.names[:3] == ("Zoé", "Léo", "Ada")  # he plays this game out
    box.play_round({1: 1})
    assert {name: about["wins"] for name, about in people().items()} == {
        "Ada": 0,
        "Tom": 0,
        "Zoé": 1,
    }
    assert table(config).scenes.box.roster.names[:3] == ("Zoé", "", "Ada")


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_a_name_that_the_font_lacks_is_kept_with_a_warning(tapboom, people, tmp_path, flags):
    def warning(*arguments):
        status, _, errors = tapboom("people", *arguments, *flags, "--state-dir", tmp_path)
        assert status == 0
        return errors

    lacks = "tapboom: warning: the font lacks letters of the name {!r}, which is shown as {!r}\n"
    assert warning("add", "Zoé") == ""
    assert warning("add", " 🦄 ") == lacks.format("🦄", "Unicorn")
    assert warning("rename", "Zoé", "李明") == lacks.format("李明", "LiMing")
    assert set(people()) == {"🦄", "李明"}
    assert warning("rename", "🦄", "Léo") == warning("remove", "李明") == ""
