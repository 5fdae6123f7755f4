"""The case, as `make case` and OpenSCAD make it. It has never been printed."""

import subprocess

import pytest
from PIL import Image

from tests.case.mesh import bounds, is_closed, overhangs, pieces, triangles, width
from tests.needs import ROOT, need_program

pytestmark = pytest.mark.slow

BED = 220
LONGEST_BRIDGE = 14
BUILDS = {
    "as it comes": [],
    "a small dome, a Zero and one OLED": ["dome=60", 'pi="zero"', "panels=1"],
}


@pytest.fixture(autouse=True)
def openscad():
    need_program("openscad")


def make_case(folder, changes):
    flags = " ".join(f"-D '{change}'" for change in changes)
    command = ["make", "-C", ROOT, "case", f"CASE={folder}", f"ARGS={flags}"]
    return subprocess.run(command, capture_output=True, text=True)


def collisions(folder, changes):
    flags = [f"-D{change}" for change in (*changes, 'part="collisions"')]
    command = ["openscad", "--hardwarnings", "-o", folder / "both.stl", ROOT / "case/case.scad"]
    done = subprocess.run([*command, *flags], capture_output=True, text=True)
    if "Current top level object is empty" in done.stderr and "ERROR" not in done.stderr:
        return []
    assert done.returncode == 0, done.stderr
    return [bounds(piece) for piece in pieces(triangles(folder / "both.stl"))]


def check_printable(file):
    mesh = triangles(file)
    (solid,) = pieces(mesh)
    assert is_closed(mesh) and not is_closed(mesh[1:])
    x, y, z = bounds(solid)
    assert x[1] - x[0] <= BED and y[1] - y[0] <= BED and z[0] == pytest.approx(0, abs=0.001)
    bridges = [width(piece) for piece in pieces(list(filter(overhangs, mesh)))]
    assert max(bridges, default=0) <= LONGEST_BRIDGE
    # The seats' holes have a bridge each, so the search for them is not blind.
    assert file.stem != "shell" or sum(bridge > 12 for bridge in bridges) >= 6


@pytest.mark.parametrize("part", ["shell", "base", "base-zero", "blank"])
def test_each_part_is_one_closed_solid_that_prints_on_the_bed_without_supports(part):
    check_printable(ROOT / f"kit/{part}.stl")


def test_so_is_each_part_that_is_made_to_other_dimensions(tmp_path):
    done = make_case(tmp_path, ["dome=60", "dome_hole=28", 'pi="zero"'])
    assert done.returncode == 0, done.stderr
    for part in ("shell", "base", "blank"):
        check_printable(tmp_path / f"{part}.stl")


@pytest.mark.parametrize("build", BUILDS)
def test_the_pi_its_cables_the_buttons_and_the_oleds_collide_with_nothing(tmp_path, build):
    assert collisions(tmp_path, BUILDS[build]) == []


def test_a_part_that_is_too_large_is_seen_to_collide(tmp_path):
    found = collisions(tmp_path, ["breadboard=[47, 35, 90]", "oled_board=[100, 48, 1]", "$fn=8"])
    assert any(abs(x[0]) < 25 and z[0] > 70 for x, _, z in found), "the breadboard, with the dome"
    assert any(x[1] > 45 and z[0] > 80 for x, _, z in found), "the OLED, with the wall"


def test_a_dome_that_cannot_fit_is_refused(tmp_path):
    done = make_case(tmp_path, ["dome=140"])
    assert done.returncode and "does not fit on the lid" in done.stderr


def test_the_template_is_at_full_size(tmp_path):
    need_program("pdftoppm")
    command = ["pdftoppm", "-r", "254", "-gray", "-singlefile", ROOT / "kit/template.pdf", "page"]
    subprocess.run(command, cwd=tmp_path, check=True)
    with Image.open(tmp_path / "page.pgm") as page:  # ten pixels to the millimetre
        assert page.size == pytest.approx((2100, 2970), abs=2)
        ink = page.point(lambda grey: 255 * (grey < 64))
    middle = 1485 + 1240
    left, _, right, _ = ink.crop((0, middle - 5, 2100, middle + 5)).getbbox()
    assert (right - left) / 10 == pytest.approx(100, abs=0.6)
