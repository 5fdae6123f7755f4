"""The game that docs/extending.md shows is built from the page, and nothing else is changed."""

import os
import re
import shutil
import subprocess
import sys

from tests.needs import ROOT


def test_the_manuals_game_plugs_in(tmp_path):
    litter = shutil.ignore_patterns("__pycache__", "board", "vm", "format-*")
    for package in ("device", "rules", "tests"):
        shutil.copytree(ROOT / package, tmp_path / package, ignore=litter)
    page = (ROOT / "docs/extending.md").read_text()
    for path, source in re.findall(r"```\w+\n# (device/\S+)\n(.*?)```", page, re.DOTALL):
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text(source)
    registry = tmp_path / "device/games/__init__.py"
    listed = registry.read_text().replace(")\nGAMES", ", QUICK_DRAW)\nGAMES")
    registry.write_text(f"from device.games.quickdraw import QUICK_DRAW\n{listed}")
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "--basetemp", "scratch", "tests/third_game.py"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert "4 passed" in done.stdout and done.returncode == 0, done.stdout + done.stderr
