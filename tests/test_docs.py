import doctest
import re

import pytest

from device.cli import COMMANDS
from tests.needs import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
COMMANDS_PAGE = (ROOT / "docs/commands.md").read_text()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_paths_lead_somewhere(page):
    text = page.read_text()
    links = [page.parent / link for link in re.findall(r"\]\((?!https?:)([^)#]+)", text)]
    paths = [ROOT / path for path in re.findall(r"`((?:device|rules|tests)/[\w/.-]*)`", text)]
    assert [target for target in links + paths if not target.exists()] == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_to_a_heading_find_it(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)", page.read_text())
    targets = [(page.parent / (file or page.name), anchor) for file, anchor in links]
    assert [(file, anchor) for file, anchor in targets if anchor not in anchors(file)] == []


def test_the_api_example_runs():
    failed, attempted = doctest.testfile(str(ROOT / "docs/api.md"), module_relative=False)
    assert attempted and not failed


def test_every_command_is_in_the_manual():
    table = COMMANDS_PAGE.partition("\n## ")[0]
    assert set(re.findall(r"^\| `([a-z][a-z-]*)", table, re.MULTILINE)) == set(COMMANDS)


@pytest.mark.parametrize("example", re.findall(r"^tapboom (.*)", COMMANDS_PAGE, re.MULTILINE))
def test_the_example_commands_run(tapboom, example):
    status, out, errors = tapboom(*example.split())
    assert (status, errors) == (0, "") and out
