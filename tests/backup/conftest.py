import json
import shutil

import pytest

from device.backup.boot_partition import BACKUP
from tests.needs import ROOT
from tests.table import Table


class Home:
    """One box's state folder and settings, and the commands on them."""

    def __init__(self, tapboom, folder):
        self._tapboom, self.folder, self.config = tapboom, folder, folder.with_suffix(".yaml")
        shutil.copy(ROOT / "config.yaml", self.config)

    def run(self, command, file):
        return self._tapboom(command, file, "--state-dir", self.folder, "--config", self.config)

    def back_up(self, file=BACKUP):
        status, out, errors = self.run("backup", file)
        assert (status, errors) == (0, "")
        return out

    def restore(self, file=BACKUP):
        status, out, errors = self.run("restore", file)
        assert (status, errors) == (0, "")
        return out

    def table(self, names="[]", rounds=1, **start):
        return Table(self.folder, f"names: {names}\ntap_boom: {{rounds: {rounds}}}", **start)

    def play(self, names="[]", rounds=1):
        """One round of a new game, which seat 1 wins."""
        with self.table(names, rounds, players=2) as table:
            table.play_round({1: 1})

    def people(self, *change):
        return {person["name"]: person for person in self._lines("people", *change)}

    def wins(self):
        return {name: person["wins"] for name, person in self.people().items()}

    def history(self):
        return self._lines("history")

    def _lines(self, *command):
        status, out, _ = self._tapboom(*command, "--json", "--state-dir", self.folder)
        assert status == 0
        return [json.loads(line) for line in out.splitlines()]


@pytest.fixture
def old(tapboom, tmp_path):
    home = Home(tapboom, tmp_path / "old")
    home.play("[Ada, Bo]")
    return home


@pytest.fixture
def fresh(tapboom, tmp_path):
    return Home(tapboom, tmp_path / "fresh")
