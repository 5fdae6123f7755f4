"""The child process behind the menu's backup and check-up. It is not a command.

It prints JSON: a line for the log, and pages, each a title and a text in the box's language.
"""

import json
import os
import sys
from pathlib import Path

from device.backup.from_menu import back_up_from_menu
from device.doctor.examine import examine_from_menu
from device.locales import Words
from device.screens.small.pages import paged


def main(job: str, language: str, where: str, state_dir: str, config: str, *flags: str) -> None:
    if sys.platform != "win32":
        os.nice(5)  # the game comes first
    folder, file = Path(state_dir), Path(config) if config else None
    if job == "backup":
        line, parts = back_up_from_menu(folder, file, saved="unsaved" not in flags)
    else:
        line, parts = examine_from_menu(file, folder, simulated=where == "simulator")
    words = Words(language)
    pages = [(words(title), page) for title, text in parts for page in paged(words(text))]
    print(json.dumps([line, pages]))


if __name__ == "__main__":
    main(*sys.argv[1:])
