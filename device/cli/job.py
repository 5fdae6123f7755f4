"""The child process behind the menu's backup and check-up. It is not a command.

It prints JSON: a line for the log, and pages, each a title and a text in the box's language.
"""

import json
import os
import sys
from collections.abc import Iterable
from pathlib import Path

from device.locales import Words
from device.model.text import Argument
from device.screens.small.pages import paged

Outcome = tuple[str, Iterable[tuple[Argument, Argument]]]


def main(errand: str, language: str, where: str, folder: str, config: str) -> None:
    os.nice(5)  # the game comes first
    do = _back_up if errand == "backup" else _examine
    line, parts = do(Path(folder), Path(config) if config else None, where == "simulator")
    words = Words(language)
    pages = [(words(title), page) for title, text in parts for page in paged(words(text))]
    print(json.dumps([line, pages]))


def _back_up(folder: Path, config: Path | None, simulated: bool) -> Outcome:
    from device.backup.from_menu import back_up_from_menu

    return back_up_from_menu(folder, config)


def _examine(folder: Path, config: Path | None, simulated: bool) -> Outcome:
    from device.doctor.page import examine_from_menu

    return examine_from_menu(config, folder, simulated=simulated)


if __name__ == "__main__":
    main(*sys.argv[1:])
