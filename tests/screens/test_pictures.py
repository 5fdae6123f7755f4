from itertools import combinations, pairwise

import pygame
import pytest
from PIL import Image, ImageChops, ImageStat

from device.model.view import Cards
from device.screens import small
from device.screens.large import LargeScreen
from device.screens.large.frame import compose
from device.screens.large.stage import Stage
from device.screens.small.pen import Pen, text_image
from docs.make_pictures import FOLDER, main_scenes, oled, television
from tests.gallery import tour

SHOWN = sorted(file.stem.removeprefix("oled-") for file in FOLDER.glob("oled-*.png"))


def scenes():
    return sorted({name for name, _, _ in tour()})


def pixels(screen):
    return pygame.image.tobytes(screen.surface, "RGB")


def alike(one, other):
    """Versions of FreeType differ by a stray pixel, and two digits by more than that."""
    difference = ImageChops.difference(one.convert("RGB"), other.convert("RGB"))
    # The manual draws each of the OLED's pixels as four.
    return sum(difference.convert("L").histogram()[64:]) <= 4


def test_the_manual_has_a_picture_of_each_main_scene():
    assert sorted(main_scenes()) == SHOWN


@pytest.mark.parametrize("name", SHOWN)
@pytest.mark.parametrize(("screen", "draw"), [("tv", television), ("oled", oled)])
def test_the_main_scenes_look_as_the_manual_shows_them(screen, draw, name):
    """After a change that is meant, run `make pictures` and look at the result."""
    with Image.open(FOLDER / f"{screen}-{name}.png") as stored:
        assert alike(stored, draw(main_scenes()[name]))


def scoring(picture, **points):
    body = picture.view.body
    rungs = (*body.rungs[:-1], body.rungs[-1]._replace(**points))
    return picture._replace(view=picture.view._replace(body=body._replace(rungs=rungs)))


@pytest.mark.parametrize(
    ("name", "field"), [("scores", "total"), ("scores", "won"), ("winner", "total")]
)
@pytest.mark.parametrize("draw", [television, oled])
def test_one_wrong_digit_is_enough_to_tell_two_pictures_apart(draw, name, field):
    images = [draw(scoring(main_scenes()[name], **{field: points})) for points in range(10, 20)]
    assert not any(alike(one, other) for one, other in combinations(images, 2))


@pytest.mark.parametrize("target", [*range(6, 61), 99, 100, 108, 111, 144])
def test_the_target_is_36_pixels_tall_on_the_oled(target):
    picture = tour().first("round")
    picture = picture._replace(
        view=picture.view._replace(body=picture.view.body._replace(target=target))
    )
    pen = small.drawn(picture, picture.entered_at)
    _, top, right, bottom = pen.image.crop((0, 10, 80, 49)).getbbox()
    assert bottom - top >= 36 and right <= 72 and not pen.clipped


def test_an_idle_picture_moves_without_losing_a_pixel():
    picture = tour().first("hand")
    images = [small.draw(picture._replace(shift=s), 9)[0] for s in ((0, 0), (-1, 1), (1, 1))]
    assert len({image.tobytes() for image in images}) == 3
    assert len({image.histogram()[0] for image in images}) == 1


@pytest.mark.parametrize("size", [(800, 480), (1280, 720), (1920, 1080), (1280, 800)])
def test_everything_lies_within_the_large_screen(size):
    for name in scenes():
        picture = tour().first(name)
        stage = Stage(picture, picture.changed_at + 6, size)
        compose(stage)
        for image, x, y in stage.sprites:
            assert pygame.Rect((0, 0), size).contains(image.get_bounding_rect().move(x, y)), name


def test_drawing_only_what_changed_gives_the_same_picture_as_drawing_it_all():
    running = LargeScreen(pygame.Surface((640, 360)))
    for name in scenes():
        picture = tour().first(name)
        for after in (0, 0.1, 0.5, 1.3):
            running.draw(picture, picture.changed_at + after)
        fresh = LargeScreen(pygame.Surface((640, 360)))
        fresh.draw(picture, picture.changed_at + 1.3)
        assert pixels(fresh) == pixels(running), name


@pytest.mark.parametrize("name", ["hand", "pause", "walk", "scores", "winner", "table", "turn"])
def test_a_still_scene_draws_nothing(name):
    picture, screen = tour().first(name), LargeScreen(pygame.Surface((1280, 720)))
    screen.draw(picture, picture.changed_at + 6)
    assert screen.draw(picture, picture.changed_at + 7) == ([], None)


@pytest.mark.parametrize("name", ["countdown", "round", "boom", "claims", "scores", "winner"])
def test_nothing_flashes_more_than_three_times_a_second(name):
    """A flash is a rise and a fall of a tenth in the brightness of a ninth of the screen."""
    picture, screen, frames = tour().first(name), LargeScreen(pygame.Surface((320, 180))), []
    for frame in range(60):
        screen.draw(picture, picture.entered_at + frame / 30)
        frames.append(Image.frombytes("RGB", (320, 180), pixels(screen)).convert("L"))
    for left, top in ((107 * (n % 3), 60 * (n // 3)) for n in range(9)):
        levels = [ImageStat.Stat(f.crop((left, top, left + 106, top + 60))).mean[0] for f in frames]
        for second in (levels[:30], levels[30:]):
            swings = [b > a for a, b in pairwise(second) if abs(b - a) > 25]
            assert sum(a != b for a, b in pairwise(swings)) < 6


def test_an_oled_frame_made_of_kept_parts_is_the_frame_drawn_directly(monkeypatch):
    pictures = [each for each in tour().values() if isinstance(each.view.body, Cards)]
    assert any(len(picture.view.body.chips) == 6 for picture in pictures)

    def frames(picture):
        parts = {}
        return [small.draw(picture, picture.changed_at + after, parts) for after in (0, 4.1, 8.2)]

    from_parts = [frames(picture) for picture in pictures]
    monkeypatch.setattr(Pen, "still", lambda pen, draw, *arguments: draw(pen, *arguments))
    assert from_parts == [frames(picture) for picture in pictures]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_slap_needs_no_new_lettering_on_the_oled(table, language):
    table = table(f"language: {language}", players=2)
    table.start_round()
    text_image.cache_clear()
    before, _ = small.draw(table.picture, table.now)
    lettered = text_image.cache_info().misses
    table.slap()
    after, _ = small.draw(table.picture, table.now)
    assert after.tobytes() != before.tobytes() and text_image.cache_info().misses == lettered
