"""What each chair sees of the OLEDs, by following lines from the eyes through the model."""

import subprocess
from functools import partial
from itertools import product
from math import acos, cos, degrees, dist, hypot, radians, sin
from typing import NamedTuple

import pytest

from tests.case.mesh import cross, crosses, dot, minus, pieces, triangles
from tests.needs import ROOT, need_program

pytestmark = pytest.mark.slow

CHAIRS = range(1, 7)
# In mm: from the middle of a table of 0.9 or 1.4 m, and above it for a child or an adult.
DISTANCES, HEIGHTS, BETWEEN_EYES = (500, 750), (250, 480), 64
STEEPEST_VIEW, MOST_TILT = 70, 30  # degrees


class Picture(NamedTuple):
    top_left: tuple
    right: tuple
    down: tuple

    def point(self, x, y):
        return tuple(o + x * r + y * d for o, r, d in zip(*self, strict=True))


def render(folder, part, *changes):
    need_program("openscad")
    flags = [f"-D{change}" for change in (f'part="{part}"', *changes)]
    command = ["openscad", "--hardwarnings", "-o", folder / "part.stl", *flags, "case/case.scad"]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    return triangles(folder / "part.stl")


def pictures_of(mesh):
    """Each piece is a picture's top left corner, with edges of three lengths from it."""
    found = []
    for corners in pieces(mesh):
        corner = min(corners, key=lambda at: sum(dist(at, other) for other in corners))
        _, _, down, right = sorted(corners, key=partial(dist, corner))
        found.append(Picture(corner, minus(right, corner), minus(down, corner)))
    return found


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sight")
    return render(folder, "outside", "$fn=12"), pictures_of(render(folder, "pixels"))


def eye(chair, distance=750, height=480, aside=0):
    turn = radians(-90 - 60 * (chair - 1))
    x, y = cos(turn), sin(turn)
    return (distance * x - aside * y, distance * y + aside * x, height)


def angle(one, other):
    return degrees(acos(min(1, dot(one, other) / hypot(*one) / hypot(*other))))


def is_upright(picture, eye):
    """It faces the eye, and the uprights of its digits look upright."""
    gaze = minus(eye, picture.point(0.5, 0.5))
    tilt = angle(cross(gaze, picture.down), cross(gaze, (0, 0, -1)))
    return angle(gaze, cross(picture.down, picture.right)) <= STEEPEST_VIEW and tilt <= MOST_TILT


def is_clear(mesh, picture, eye):
    points = [(0, 0), (1, 0), (0, 1), (1, 1), (0.5, 0.5)]
    return not any(crosses(mesh, picture.point(*at), eye) for at in points)


def chairs_that_read(mesh, pictures):
    def reads(chair, picture):
        places = product(DISTANCES, HEIGHTS, (-BETWEEN_EYES / 2, BETWEEN_EYES / 2))
        eyes = [eye(chair, *place) for place in places]
        return all(is_upright(picture, at) and is_clear(mesh, picture, at) for at in eyes)

    return {chair for chair in CHAIRS if any(reads(chair, picture) for picture in pictures)}


def test_each_chair_has_a_clear_sight_of_upright_digits(model):
    assert chairs_that_read(*model) == set(CHAIRS)


def test_one_panel_serves_three_chairs(model, tmp_path):
    alone = pictures_of(render(tmp_path, "pixels", "panels=1"))
    assert chairs_that_read(model[0], alone) == {6, 1, 2}


def test_the_case_is_seen_to_hide_a_picture_and_one_upside_down_is_not_upright(model):
    mesh, pictures = model
    near = min(pictures, key=lambda picture: dist(picture.top_left, eye(1)))
    assert not is_clear(mesh, near, eye(4)), "through the box"
    assert not is_clear(mesh, near, eye(2.35, height=250)), "past the window's edge"
    turned = Picture(near.point(1, 1), minus((0, 0, 0), near.right), minus((0, 0, 0), near.down))
    assert is_upright(near, eye(1)) and not is_upright(turned, eye(1))
