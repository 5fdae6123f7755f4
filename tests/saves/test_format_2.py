"""What format 2 stored opens whole."""

import json
import shutil
from pathlib import Path

import pytest

from device.saves.file import NAME
from tests.saves.test_migrations import format_of, holds
from tests.saves.test_saves import history, last_match

FOLDERS = Path(__file__).with_name("format-2")
EXPECTED = json.loads((FOLDERS / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_its_games_records_people_and_choices_are_as_they_were(name, tapboom, table, tmp_path):
    def check_the_commands():
        people = tapboom("people", "--json", "--state-dir", tmp_path)[1].splitlines()
        assert holds([*map(json.loads, people)], expected["people"])
        assert holds(history(tapboom, tmp_path), expected["history"])
        assert holds(history(tapboom, tmp_path, "--records")[0], expected["records"])

    shutil.copytree(FOLDERS / name, tmp_path, dirs_exist_ok=True)
    expected = EXPECTED[name]
    check_the_commands()
    assert format_of(tmp_path / NAME) == 2
    match, box = last_match(tmp_path), table((tmp_path / "last-good.yaml").read_text("utf-8"))
    assert box.picture.language == expected["language"]
    assert (match and match.log_length) == expected["events"]
    if match:
        totals = {str(seat): total for seat, total in match.sheet.totals.items()}
        assert totals == expected["history"][-1]["totals"]
        box.ok()
        assert box.scene == expected["resumes_to"]
    check_the_commands()
