"""`progress` and `worksheets --for`, and the digest that they share with the box."""

import json
import re
import shutil
import sqlite3
from contextlib import closing

import pytest

from device.games.training.progress import DIGEST
from device.saves import digests
from device.saves.file import NAME, reading
from rules import deal, solve
from rules.dice import Dice
from rules.training.ladder import STEPS, usable
from rules.training.puzzles import draw_ten
from tests.cli.test_cards import output
from tests.needs import ROOT
from tests.rules.training.test_ladder import every_calculation
from tests.scenes.test_training import NAMES, answer, begin, sit_through


def progress(tapboom, folder, *more):
    status, out, errors = tapboom("progress", *more, "--json", "--state-dir", folder)
    assert (status, errors) == (0, "")
    return {each["name"]: each for each in map(json.loads, out.splitlines())}


def counts(tapboom, folder):
    return {name: (p["rounds"], p["exact"]) for name, p in progress(tapboom, folder).items()}


def test_rounds_of_tap_and_boom_count_as_they_were_last_fixed(table, tapboom, tmp_path):
    box, exact = table(NAMES, players=3, level="medium"), {1: 0, 2: 0}
    deals = deal("medium", 1)[:6]
    for (hand, target, _), claims in zip(
        deals, [{1: 1, 2: 5}, {1: 2, 2: 6}, {2: 1}] * 2, strict=True
    ):
        box.play_round(claims)
        box.ok()
        listed = [solution.result for solution in solve(hand, target, "medium")]
        for seat, claim in claims.items():
            exact[seat] += claim <= 5 and listed[claim - 1] == target
    assert counts(tapboom, tmp_path) == {"Zoé": (6, exact[1]), "Léo": (6, exact[2])}
    possible = sum(solve(hand, target, "medium")[0].result == target for hand, target, _ in deals)
    (sitting,) = progress(tapboom, tmp_path, "zoé")["Zoé"]["sittings"]
    assert (sitting["game"], sitting["possible"]) == ("tap-boom", possible) and 0 < possible < 6
    box.hold()
    box.choose("Fix")
    box.press(1)
    box.claim({})
    (hand, target, _) = deals[-1]
    first_is_exact = solve(hand, target, "medium")[0].result == target
    assert first_is_exact and counts(tapboom, tmp_path)["Zoé"] == (6, exact[1] + 1)


def test_a_second_try_that_makes_the_target_is_exact_and_a_restore_brings_it_all_back(
    table, tapboom, tmp_path
):
    box = begin(table, f"{NAMES}training: {{puzzles: 3}}")
    for tries in ((True,), (False, True), (False, False)):
        for right in tries:
            answer(box, right=right)
            box.ok()
    assert counts(tapboom, tmp_path) == {"Zoé": (3, 2), "Léo": (0, 0)}
    tapboom("people", "add", "Zoé", "--state-dir", "new")
    assert tapboom("backup", "b.zip", "--state-dir", tmp_path)[0] == 0
    assert tapboom("restore", "b.zip", "--state-dir", "new")[0] == 0
    assert progress(tapboom, "new") == progress(tapboom, tmp_path)


@pytest.mark.parametrize("folder", ["format-1/finished", "format-2/finished"])
def test_games_that_an_earlier_release_saved_count(tapboom, tmp_path, folder):
    shutil.copytree(ROOT / "tests/saves" / folder, tmp_path, dirs_exist_ok=True)
    games = map(json.loads, tapboom("history", "--json", "--state-dir", tmp_path)[1].splitlines())
    (game,) = (game for game in games if game["game"] == "tap-boom")
    rounds, exact = counts(tapboom, tmp_path)[game["names"]["1"]]
    assert rounds == game["rounds"] and exact > 0


def test_only_the_latest_matches_are_read_and_each_only_once(table, tapboom, tmp_path, monkeypatch):
    box = begin(table, f"{NAMES}training: {{puzzles: 1}}")
    for _ in range(4):
        sit_through(box)
        box.choose("Train again")
    read, scored_match = [], digests.scored_match
    monkeypatch.setattr(digests, "scored_match", lambda *a: read.append(a[1]) or scored_match(*a))
    reader = digests.DigestReader(DIGEST._replace(latest=3))
    for _ in range(2):
        with reading(tmp_path) as db:
            assert sorted(map(len, reader.read(db).values())) == [0, 3]
    assert read == [2, 3, 4]


@pytest.mark.parametrize("damage", ["'{'", "replace(facts, 'first-sums', 'double')"])
def test_a_damaged_game_is_left_out(table, tapboom, tmp_path, damage, caplog):
    box = begin(table, f"{NAMES}training: {{puzzles: 1}}")
    sit_through(box)
    box.choose("Train again")
    sit_through(box)
    with closing(sqlite3.connect(tmp_path / NAME)) as db, db:
        db.execute(f"UPDATE log SET facts = {damage} WHERE game = 1 AND kind = 'points'")
    assert counts(tapboom, tmp_path)["Zoé"] == (1, 1) and "game 1 is left out" in caplog.text


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (("progress", "Nobody"), "nobody is called Nobody"),
        (("worksheets", "w.pdf", "--for", "Nobody"), "nobody is called Nobody"),
        (("worksheets", "w.pdf"), "either --level or --for"),
        (("worksheets", "w.pdf", "--for", "Zoé", "--level", "easy"), "either --level or --for"),
    ],
)
def test_bad_input_is_refused_in_one_line(tapboom, tmp_path, command, cause):
    status, out, errors = tapboom(*command)
    assert (status, out) == (2, "") and cause in errors and errors.count("\n") == 1
    assert not [*tmp_path.iterdir()]


def test_a_worksheet_is_at_the_persons_step_and_lists_every_exact_calculation(table, tapboom):
    box = begin(table, f"{NAMES}training: {{puzzles: 4}}")
    sit_through(box)
    assert (
        tapboom("worksheets", "w.pdf", "--for", "zoé", "--seed", 1, "--state-dir", box.folder)[0]
        == 0
    )
    questions, answers, _ = output("pdftotext", "-raw", "w.pdf", "-").decode().split("\f")
    assert "Zoé, step 5: Three cards" in questions
    blocks = re.split(r"\d+\. Target \d+", answers.partition("tapboom worksheets")[2])[1:]
    for puzzle, block in zip(draw_ten(STEPS[4], Dice("worksheet", 1)), blocks, strict=True):
        sums = re.findall(r"([^=\n]+) = \d+", block.replace("− ", "+ -"))
        printed = [sorted(map(int, each.split("+"))) for each in sums]
        every = every_calculation(puzzle.hand, usable(puzzle.step))
        assert sorted(printed) == sorted(sorted(t) for t in every if sum(t) == puzzle.target)
