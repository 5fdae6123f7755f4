"""On the OLED, the podium's awards take turns, so one look does not check them all."""

import pytest
from pygame import Rect

from device.locales import LANGUAGES, phrases
from device.model.text import Text, player
from device.model.view import Chip, Picture, PlayerAward, Rung, Standings, View
from device.scenes.people import say
from device.screens import small
from device.screens.large.frame import compose
from device.screens.large.stage import Stage
from device.screens.small.pen import Pen
from device.screens.small.standings import PAGE_SECONDS
from tests.screens.test_words import BOOKS, LONG_NAMES

AWARDS = [
    Text(key, (("n", 30),), book)
    for book in BOOKS
    for key in phrases("en", book)
    if key.startswith("award.") and "#" not in key
]


def podium(award, players, language="en", names=()):
    awards = tuple(
        PlayerAward(Chip(seat, player(seat)), award, 10) for seat in range(1, players + 1)
    )
    record = say("record", who=player(1), what=say("points", n=104))
    body = Standings((), podium=True, record=record, awards=awards, tally=say("tonight"))
    return Picture(
        View(say("scores"), body, lines=(player(1),), big_hint=say("hint.ok")), language, names
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_honour_fits_on_both_screens(language):
    clipped = []
    for award in AWARDS:
        picture = podium(award, 6, language, LONG_NAMES)
        stage = Stage(picture, 6, (800, 480))
        compose(stage)
        clipped += stage.clipped
        for page in (2, 3, 9):
            clipped += small.drawn(picture, page * PAGE_SECONDS + 1).clipped
    assert AWARDS and clipped == []


def test_the_oled_shows_the_record_each_award_and_the_tally_in_turn(monkeypatch):
    picture, written = podium(say("award.never-gave-up"), 2), []
    monkeypatch.setattr(Pen, "_paste", lambda pen, *place: written.append(pen.words(place[-1])))
    for page, words in enumerate(("104 pts", "Never gave up", "Player 2", "×10"), 2):
        written.clear()
        small.drawn(picture, page * PAGE_SECONDS + 1)
        assert words in " ".join(written)


def test_a_lone_winner_stands_in_the_middle_of_the_tv_and_clear_of_their_award():
    def areas(**parts):
        body = Standings((), podium=True)._replace(**parts)
        stage = Stage(Picture(View(say("scores"), body)), 60, (1280, 720))
        compose(stage)
        return {tuple(sprite.area) for sprite in stage.sprites}

    chip = Chip(1, player(1))
    step = [*map(Rect, areas(rungs=(Rung(chip, 1, 84, 6, 0),)) - areas())]
    award = [*map(Rect, areas(awards=(PlayerAward(chip, say("award.lion"), None),)) - areas())]
    whole = step[0].unionall(step)
    assert whole.centerx == pytest.approx(640, abs=2)
    assert whole.right < min(area.left for area in award)
