"""Each screen shows a movement in its own way."""

import pygame
import pytest
from PIL import Image, ImageChops

from device.model.text import figure, player
from device.model.view import (
    DECK,
    DISCARD,
    FACE_DOWN,
    GAP,
    Chip,
    Combo,
    Combos,
    Face,
    Movement,
    Picture,
    View,
    on_card,
)
from device.screens import small
from device.screens.large import LargeScreen
from device.screens.movements import waiting

SIZE = (640, 360)
RED, BLUE = Face(figure(7), "classic", 0), Face(figure(3), "classic", 1)
MINE, THEIRS = on_card(2, 1), on_card(1, 4)
THROWN = Movement("discarded", THEIRS, DISCARD, RED, RED, 1, 1, BLUE)


def picture(*movements, marked=()):
    def combo(seat):
        faces = (FACE_DOWN._replace(place=n, marked=on_card(n, seat) in marked) for n in (1, 2, 3))
        return Combo(Chip(seat, player(seat)), tuple(faces))

    table, said = Combos(tuple(map(combo, (1, 2, 3, 4))), 1, 1, RED, None, 50), figure("Said")
    return Picture(View(figure(""), table, lines=(said,), movements=movements, last_move=said))


def pixels(screen):
    return Image.frombytes("RGB", SIZE, pygame.image.tobytes(screen.surface, "RGB"))


def where(screen, colour):
    unlike = ImageChops.difference(pixels(screen), Image.new("RGB", SIZE, colour))
    box = unlike.convert("L").point([255] + [0] * 255).getbbox()
    return box and ((box[0] + box[2]) / 2, (box[1] + box[3]) / 2)


def test_on_the_tv_a_card_flies_from_its_place_and_covers_the_pile():
    screen, shown, path = LargeScreen(pygame.Surface(SIZE)), picture(THROWN), []
    for now in (0, 1.3, 1.5, 1.7, 2):
        screen.draw(shown, now)
        path.append((where(screen, "#cf203c"), bool(where(screen, "#1668c0"))))
    places = dict(screen.click_areas)
    assert places[THEIRS].collidepoint(path[0][0]) and places[DISCARD].collidepoint(path[-1][0])
    assert [x for (x, _), _ in path] == sorted({x for (x, _), _ in path}, reverse=True)
    assert path[0][1] and not path[-1][1]


def test_the_tv_draws_only_while_a_card_moves_and_leaves_no_trace():
    swipe = (
        Movement("swiped", *ends, RED, FACE_DOWN, 1, 1) for ends in ((MINE, THEIRS), (THEIRS, MINE))
    )
    screen, shown, now, frames = LargeScreen(pygame.Surface(SIZE)), picture(*swipe), 0, []
    while now is not None:
        frames.append(now)
        now = screen.draw(shown, now)[1]
    assert frames[1] == 1 and 30 <= len(frames) <= 33
    assert screen.draw(shown, 3) == ([], None)
    fresh = LargeScreen(pygame.Surface(SIZE))
    fresh.draw(picture(), 0)
    assert pixels(fresh) == pixels(screen)


def test_a_place_shows_what_is_there_for_now():
    dealt = Movement("dealt", DECK, MINE, FACE_DOWN, FACE_DOWN, 1, 1)
    turned = Movement("turned", MINE, MINE, FACE_DOWN, RED, 3, 1)
    shown = [waiting((dealt, turned), now).get(MINE, RED) for now in (0.5, 1.5, 2.5, 3.5, 4.5)]
    assert shown == [GAP, GAP, FACE_DOWN, GAP, RED]


def marks(shown):
    """Where the OLED has a bar under a card: each one's left end."""
    image = small.drawn(shown, 9).image
    rows = ["".join(".#"[bool(image.getpixel((x, y)))] for x in range(126)) for y in range(63)]
    return {
        x
        for above, one, two in zip(rows[12:], rows[13:], rows[14:], strict=False)
        for x in range(112)
        if above[x : x + 15] == "." * 15
        and one[x : x + 15] == two[x : x + 15] == "#" * 15
        and (x == 0 or one[x - 1] == ".")
    }


@pytest.mark.parametrize(
    ("source", "target"), [(DECK, MINE), (MINE, DISCARD), (MINE, THEIRS), (DECK, DISCARD)]
)
def test_the_oled_marks_both_places(source, target):
    movement = Movement("swapped", source, target, FACE_DOWN, FACE_DOWN, 1, 1)
    assert len(marks(picture(movement, marked=(MINE,)))) == 2
    assert not marks(picture())
