import doctest
import re

import pytest
import yaml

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


def labels(language):
    """What the box shows, up to the colon or the blank that a value follows."""
    files = (ROOT / "device").rglob(f"{language}.yaml")
    texts = (
        text for file in files for text in yaml.load(file.read_text(), yaml.BaseLoader).values()
    )
    return {label_in(text) for text in texts}


def label_in(text):
    return " ".join(re.split(r"[:{\d]", text)[0].split())


def test_the_french_guide_quotes_only_what_the_box_shows():
    pages = "".join(page.read_text() for page in (ROOT / "docs/fr").glob("*.md"))
    quoted = {label_in(words) for words in re.findall(r"«([^»]*)»", pages)}
    way_out_of_english = {"Settings", "Language", "End the game", "Yes, end it"}
    assert way_out_of_english <= labels("en")
    assert quoted - labels("fr") == {*way_out_of_english, "À ce tour"}
