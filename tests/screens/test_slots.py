"""Players memorise places, so a card is drawn where it was."""

import pytest

from device.model.text import figure, player
from device.model.view import Chip, Combo, Combos, Face, Picture, View, on_card
from device.screens import small
from device.screens.large.frame import compose
from device.screens.large.stage import Stage


def picture(players, places, gaps=(), discard=None):
    faces = tuple(
        Face(figure(""), "gap" if place in gaps else "back", place=place)
        for place in range(1, places + 1)
    )
    combos = tuple(Combo(Chip(seat, player(seat)), faces) for seat in range(1, players + 1))
    return Picture(View(figure(""), Combos(combos, 1, 1, discard, None, 50)))


def areas(picture):
    stage = Stage(picture, 0, (1280, 720))
    compose(stage)
    return {name: area for name, area in stage.click_areas if name.startswith("card:")}


@pytest.mark.parametrize("players", range(2, 7))
def test_on_the_tv_no_card_moves_when_others_come_and_go(players):
    full = areas(picture(players, 7, discard=Face(figure(1), "classic")))
    assert areas(picture(players, 2)).items() <= full.items()
    assert areas(picture(players, 6, gaps=(1, 3))).items() <= full.items()
    crowded = areas(picture(players, 9))
    assert len(crowded) == 9 * players and crowded[on_card(5, 2)] == full[on_card(5, 2)]
    crowded = areas(picture(players, 12))
    assert all(len(area.collidelistall([*crowded.values()])) == 1 for area in crowded.values())


def test_the_fewer_play_the_larger_the_cards():
    heights = [areas(picture(players, 2))[on_card(1, 1)].height for players in (2, 4, 6)]
    assert heights == sorted(set(heights), reverse=True)


def test_four_full_combos_fill_the_tv():
    cards = [*areas(picture(4, 5)._replace(margin=0)).values()]
    assert cards[0].unionall(cards).width > 0.92 * 1280
    assert sum(card.width for card in cards[:10]) > 0.73 * 1280


def test_on_the_oled_no_card_moves_either():
    second = (56, 12, 73, 64)
    images = [small.draw(p, 0)[0] for p in (picture(2, 2), picture(2, 5, (1,)), picture(2, 9))]
    assert len({image.crop(second).tobytes() for image in images}) == 1
    assert images[0].crop(second).getbbox()
