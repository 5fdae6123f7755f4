"""Read the reveal off both screens, moment by moment."""

import pygame
import pytest

from device.games.tapboom.words import CLAIMS, REASONS, say
from device.locales import LANGUAGES
from device.model.text import as_it_is, player
from device.screens import small
from device.screens.large import LargeScreen, art
from device.screens.large.frame import compose
from device.screens.large.stage import Stage
from device.screens.small.pen import Pen
from device.screens.small.standings import PAGE_SECONDS
from tests.screens.test_words import LONG_NAMES


@pytest.fixture(params=["TV", "OLED"])
def read(request, monkeypatch):
    """The words on a screen, from the top down, so long after its scene was entered."""
    written, write = [], Stage.write

    def on_tv(stage, text, x, y, *style, **more):
        written.append((len(stage.sprites), stage.words(text)))
        return write(stage, text, x, y, *style, **more)

    monkeypatch.setattr(Stage, "write", on_tv)
    monkeypatch.setattr(Pen, "_paste", lambda pen, *to: written.append((to[2], pen.words(to[4]))))

    def read(picture, after):
        written.clear()
        if request.param == "TV":
            compose(stage := Stage(picture, picture.entered_at + after, (320, 180)))
            written[:] = [(stage.sprites[nth].area.centery, words) for nth, words in written]
        else:
            small.drawn(picture, picture.entered_at + after)
        return [words for _, words in sorted(written)]

    return read


def test_the_solutions_come_from_fifth_to_first_within_two_seconds(table, read):
    table = table(players=2)
    table.play_to_walk()
    rows = [row._replace(result=f"= {n}") for n, row in enumerate(table.view.body.rows[:5], 1)]
    body = table.view.body._replace(rows=(*rows, table.view.body.rows[5]))
    picture, seen = table.picture._replace(view=table.view._replace(body=body)), []
    for tenth in range(21):
        results = [words[-1] for words in read(picture, tenth / 10) if "=" in words]
        assert tenth or not results
        seen += [result for result in results if result not in seen]
    assert seen == ["5", "4", "3", "2", "1"] and results[:3] == ["1", "2", "3"]


def test_the_points_come_then_the_totals_count_and_then_the_rows_change_places(table, read):
    table = table("names: [Ann, Bob]\ntap_boom: {rounds: 3}", players=2)
    table.play_round({1: 1, 2: 2})
    table.ok()
    table.play_round({1: 6, 2: 1})

    def shown(after):
        known = ("Ann", "Bob", "+1", "+10", "8", "10", "11", "18")
        words = [each for each in read(table.picture, after) if each in known]
        return [each for each in words if each.isalpha()], {w for w in words if not w.isalpha()}

    assert shown(0) == (["Ann", "Bob"], {"10", "8"})
    assert shown(0.59) == (["Ann", "Bob"], {"10", "8", "+1", "+10"})
    assert shown(1.21) == (["Ann", "Bob"], {"11", "18", "+1", "+10"})
    assert shown(2) == (["Bob", "Ann"], {"11", "18", "+1", "+10"})


def test_a_screen_that_keeps_its_still_parts_draws_every_frame_as_a_new_one_would(table):
    table = table("tap_boom: {rounds: 2}", players=3)
    running = LargeScreen(pygame.Surface((320, 180)))

    def watch(seconds):
        for _ in range(seconds * 5):
            table.wait(0.2)
            _, due = running.draw(table.picture, table.now)
            fresh = Stage(table.picture, table.now, (320, 180))
            compose(fresh)
            assert running._sprites == fresh.sprites and due == fresh.redraw_at

    for seconds in (3, 8):
        table.play_to_walk()
        watch(1)
        table.press(1, 2, 2)
        watch(2)
        table.ok()
        watch(2)  # the third player's badge blinks
        table.claim({})
        watch(seconds)
        table.ok()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_sum_keeps_its_note_beside_a_claim_and_fits_beside_six(table, language):
    table = table(players=6)
    table.play_to_walk()
    body = table.view.body

    def drawn(note, claims):
        terms, seats = (15, 15, 14, -13, -12, -11), tuple(range(1, claims + 1))
        row = body.rows[1]._replace(terms=terms, note=note, claimed_by=seats)
        shown = body._replace(rows=(body.rows[0], row, *body.rows[2:]), arriving=False)
        view = table.view._replace(body=shown)
        picture = table.picture._replace(view=view, language=language, names=LONG_NAMES)
        compose(stage := Stage(picture, table.now, (320, 180)))
        assert stage.clipped == []
        return len(stage.sprites)

    exact = say("why.exact", who=(player(1),), points=say("points", n=30))
    for note in (exact, *(reason.given(place=CLAIMS[4]) for reason in REASONS.values())):
        assert drawn(note, 1) > drawn(None, 1)
        drawn(note, 6)


def test_a_reveal_leaves_no_trail_and_shows_nothing_of_its_end_early(table):
    table = table("tap_boom: {rounds: 2}", players=4)
    size = (640, 360)
    running, seen = LargeScreen(pygame.Surface(size)), pygame.Surface(size)
    backdrop = art.backdrop(seen)
    for claims, tenths in (({1: 4, 2: 3, 3: 2, 4: 1}, 22), ({1: 1, 2: 1}, 50)):
        table.play_round(claims)
        for _ in range(tenths):
            for area in running.draw(table.picture, table.now)[0]:
                seen.blit(running.surface, area, area)
            compose(stage := Stage(table.picture, table.now, size))
            whole = backdrop.copy()
            whole.blits([(image, (x, y)) for image, x, y in stage.sprites])
            alike = pygame.transform.threshold(None, seen, None, (3, 3, 3, 255), None, 0, whole)
            assert alike == size[0] * size[1]
            table.wait(0.1)
        table.ok()


@pytest.mark.parametrize("read", ["TV"], indirect=True)  # the OLED has no room for these names
@pytest.mark.parametrize("count", [6, 9, 14])
def test_every_row_lands_in_its_place_however_many_players_have_left(table, read, count):
    table = table(players=2)
    table.play_round({1: 1, 2: 2})
    picture, names = table.picture, [f"Name {n}" for n in range(count)]
    rung = picture.view.body.rungs[0]
    rungs = tuple(
        rung._replace(chip=rung.chip._replace(name=as_it_is(name)), place=None, was=count - 1 - n)
        for n, name in enumerate(names)
    )
    view = picture.view._replace(body=picture.view.body._replace(rungs=rungs))
    for after, order in ((0, names[::-1]), (3, names)):
        assert [each for each in read(picture._replace(view=view), after) if each in names] == order


@pytest.mark.parametrize("won", [4, None], ids=["this game", "a past game"])
@pytest.mark.parametrize("count", [2, 6, 8, 9, 14])
def test_the_oled_shows_every_total_in_turn_and_none_over_another(table, monkeypatch, count, won):
    table = table(players=2)
    table.play_round({1: 1, 2: 2})
    picture, totals = table.picture, range(90, 90 - count, -1)
    first = picture.view.body.rungs[0]
    rungs = tuple(first._replace(total=n, won=won, was=n - totals[-1]) for n in totals)
    view = picture.view._replace(body=picture.view.body._replace(rungs=rungs))
    areas, seen = {}, set()

    def paste(pen, image, x, y, ink, text):
        if pen.words(text) in map(str, totals):
            areas[int(pen.words(text))] = pygame.Rect((x, y), image.size).inflate(1, 1)

    monkeypatch.setattr(Pen, "_paste", paste)
    for page in range(4):
        areas.clear()
        small.drawn(picture._replace(view=view), picture.entered_at + page * PAGE_SECONDS + 3)
        assert all(len(area.collidedictall(areas, values=True)) == 1 for area in areas.values())
        seen.update(areas)
    assert seen == set(totals)


def test_whoever_draws_level_overtakes_nobody(table):
    table = table("tap_boom: {rounds: 3}", players=2)
    table.play_round({1: 2, 2: 1})
    table.ok()
    table.play_round({1: 1, 2: 2})
    rungs = table.view.body.rungs
    assert [(rung.chip.seat, rung.place, rung.was) for rung in rungs] == [(2, 1, 0), (1, 1, 1)]


@pytest.mark.parametrize("before", [(5, 4, 3, 2, 1, 0), (1, 2, 3, 4, 5, 0), (3, 4, 5, 2, 0, 1)])
def test_no_row_stays_hidden_while_the_rows_change_places(table, monkeypatch, before):
    table = table(players=6)
    table.play_round({})
    picture, rows, write = table.picture, {}, Stage.write
    body = picture.view.body
    rungs = tuple(rung._replace(was=was) for rung, was in zip(body.rungs, before, strict=True))
    picture = picture._replace(view=picture.view._replace(body=body._replace(rungs=rungs)))

    def noting(stage, text, *place, **more):
        rows[stage.words(text)] = len(stage.sprites)
        return write(stage, text, *place, **more)

    monkeypatch.setattr(Stage, "write", noting)
    names = [table.words(rung.chip.name) for rung in rungs]
    hidden_for, longest = dict.fromkeys(names, 0), 0
    for hundredth in range(120, 201):
        compose(stage := Stage(picture, picture.entered_at + hundredth / 100, (1280, 720)))
        y = [stage.sprites[rows[name]].area.centery for name in names]
        for nth, name in enumerate(names):
            hidden = any(abs(y[nth] - over) < 40 for over in y[:nth])
            hidden_for[name] = hidden_for[name] + 1 if hidden else 0
        longest = max(longest, *hidden_for.values())
    assert 0 < longest <= 15  # hundredths of a second
