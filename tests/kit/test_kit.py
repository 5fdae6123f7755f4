"""The files that people print, and the check that they are up to date."""

import shutil

import pytest

from device.printing import cards, rule_sheets
from tests.needs import ROOT
from tools import kit

CARDS = {f"kit/cards-{tongue}-{paper}.pdf" for tongue in ("en", "fr") for paper in ("a4", "letter")}


def stale(root):
    return {product.path for product in kit.stale(root)}


@pytest.fixture
def copy(tmp_path):
    """A copy that is up to date, whether or not the repository is."""
    for folder in ("kit", "case", "tools", "docs/pictures"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    kit.write_record(tmp_path, {p.path: kit.digests(p, tmp_path) for p in kit.products(tmp_path)})
    return tmp_path


def test_nothing_is_out_of_date():
    assert stale(ROOT) == set(), "run 'make kit'"


def test_the_kit_is_small_and_its_page_names_every_file():
    files = [file for file in (ROOT / "kit").iterdir() if file.suffix != ".md"]
    assert {f"kit/{file.name}" for file in files} >= CARDS
    assert sum(file.stat().st_size for file in files) < 4_000_000
    page = (ROOT / "kit/README.md").read_text("utf-8")
    assert [file.name for file in files if f"]({file.name})" not in page] == []


@pytest.mark.slow
def test_a_changed_word_dates_the_cards_until_they_are_made_again(copy, monkeypatch):
    monkeypatch.setattr(rule_sheets, "TARGET", 11)
    assert stale(copy) == CARDS
    kit.refresh(copy)
    assert stale(copy) == set()
    assert all((copy / name).read_bytes() != (ROOT / name).read_bytes() for name in CARDS)


@pytest.mark.slow
def test_a_change_that_no_printer_could_show_dates_nothing(copy, monkeypatch):
    monkeypatch.setattr(cards, "WIDTH", cards.WIDTH + 1e-12)
    with (copy / "case/dimensions.scad").open("a") as file:
        file.write("// A remark.\n")
    assert stale(copy) == set()


@pytest.mark.slow
def test_a_changed_dimension_dates_all_that_comes_from_the_model(copy):
    with (copy / "case/dimensions.scad").open("a") as file:
        file.write("wall = 4;\n")
    found = stale(copy)
    assert {"kit/shell.stl", "kit/template.pdf", "docs/pictures/assembly-1.png"} <= found
    assert not found & CARDS


@pytest.mark.slow
def test_a_file_that_is_lost_or_edited_is_out_of_date(copy):
    (copy / "kit/base.stl").unlink()
    (copy / "kit/harness.svg").write_text("<svg/>")
    assert stale(copy) == {"kit/base.stl", "kit/harness.svg"}


@pytest.mark.slow
def test_a_missing_program_is_named(copy, monkeypatch):
    (copy / "kit/base.stl").unlink()
    monkeypatch.setenv("PATH", "")
    with pytest.raises(SystemExit, match=r"base\.stl needs the program openscad"):
        kit.refresh(copy)
