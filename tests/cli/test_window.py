"""The simulator's window, given pygame's events, on the real loop and a virtual clock."""

from contextlib import ExitStack
from types import SimpleNamespace

import pygame
import pytest

from device.model.view import DECK, on_card, on_row, on_seat
from device.scenes.router import TAP_GUARD
from device.screens import small
from device.screens.large import LargeScreen
from device.screens.large.stage import ON_BIG_HINT, ON_HOLD_HINT, on_entry
from device.simulator import tabletop, window, wiring
from device.simulator.terminal import Terminal
from device.simulator.wiring import Wiring
from rules.tapboom.points import points_for
from tests.table import Table


class Desk:
    def __init__(self, table):
        self.table, self.wiring = table, Wiring(table.settings)
        self.wiring.attach_keyboard(table.send)
        self.surface = window.open_window()
        self.window = window.Window(self.surface, self.wiring, SimpleNamespace(inbox=table.inbox))

    def look(self):
        self.wiring.show(self.table.picture)
        self.wiring.offer(self.table.scenes.offers.seat_views())
        self.window._draw()

    def send(self, kind, **details):
        self.window._handle(pygame.Event(kind, **details))
        self.table.loop.step()

    def find(self, name):
        self.look()
        area = [area for each, area in self.window._tv.click_areas if each == name][-1]
        return area.move(self.window._tv_area.topleft)

    def click(self, *names):
        for name in names:
            self.table.wait(TAP_GUARD + 0.01)
            self.send(pygame.MOUSEBUTTONDOWN, button=1, pos=self.find(name).center)

    def key(self, code):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self.send(kind, key=code, scancode=0)

    def let_go(self):
        """Let a key or a click last for long enough to be a press."""
        for _ in range(2):
            self.table.wait(0.05)
            self.wiring.step()

    def ok(self, *, by_mouse):
        self.table.wait(0.6)
        if by_mouse:
            self.click(ON_BIG_HINT)
            self.send(pygame.MOUSEBUTTONUP, button=1)
        else:
            self.key(pygame.K_RETURN)
        self.let_go()


@pytest.fixture
def sit(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    with ExitStack() as stack:

        def sit(**start):
            table = stack.enter_context(Table(tmp_path, **start))
            for module in (window, wiring):
                monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=table.clock))
            return table, Desk(table)

        yield sit


def state(table):
    return table.scenes.scene.match.state


def claims(table):
    return {seat: n for n, row in enumerate(table.view.body.rows, 1) for seat in row.claimed_by}


def test_arrows_and_the_wheel_step_both_ways_and_a_click_picks_an_entry(sit):
    table, desk = sit(players=2)
    table.start_round()
    desk.key(pygame.K_p)
    ids = [option.id for option in table.view.menu]
    for key, at in ((pygame.K_UP, -1), (pygame.K_RIGHT, 0), (pygame.K_DOWN, 1), (pygame.K_LEFT, 0)):
        desk.key(key)
        assert table.cursor == ids[at]
    desk.send(pygame.MOUSEWHEEL, y=-1)
    assert table.cursor == ids[1]
    desk.click(on_entry("resume"))
    assert table.scene != "pause"


@pytest.mark.parametrize("mode", "[O")
def test_the_terminal_takes_arrows(sit, mode):
    table, desk = sit()
    terminal = Terminal(desk.wiring, SimpleNamespace(inbox=table.inbox), None)
    terminal._read(b"P")
    cursors = []
    for letter in "BCDA":
        terminal._read(f"\x1b{mode}{letter}".encode())
        terminal._tap()
        table.loop.step()
        cursors.append(table.view.cursor)
    assert cursors == [1, 2, 1, 0]


def test_four_join_by_mouse_claim_in_turn_and_correct_a_claim(sit):
    table, desk = sit()
    desk.click(*map(on_seat, (1, 2, 5, 3, 5, 4)))
    table.play_to_walk()
    desk.click(on_row(2), on_row(1))
    assert claims(table) == {1: 2, 2: 1}
    desk.click(on_seat(1), on_row(3), on_row(1), on_row(4))
    assert claims(table) == {1: 3, 2: 1, 3: 1, 4: 4}
    desk.click(on_seat(3), on_row(2))
    assert claims(table) == {1: 3, 2: 1, 3: 2, 4: 4}


def test_what_is_under_the_pointer_is_outlined_in_the_colour_of_whose_click_it_is(sit):
    table, desk = sit(players=2)
    table.play_to_walk()
    row = desk.find(on_row(1))
    edge = (row.centerx, row.top - 3)
    plain = desk.surface.get_at(edge)
    desk.send(pygame.MOUSEMOTION, pos=row.center)
    for colour in window.SEAT_COLOURS[:2]:
        desk.look()
        assert desk.surface.get_at(edge) == pygame.Color(colour)
        desk.click(on_row(1))
    desk.send(pygame.WINDOWLEAVE)
    desk.look()
    assert desk.surface.get_at(edge) == plain


def test_a_click_on_a_picture_that_is_out_of_date_does_nothing(sit):
    table, desk = sit(players=2)
    table.play_to_walk()
    row = desk.find(on_row(1))
    table.ok()
    desk.wiring.offer(table.scenes.offers.seat_views())
    desk.send(pygame.MOUSEBUTTONDOWN, button=1, pos=row.center)
    assert claims(table) == {}


def test_a_click_wakes_a_blank_screen(sit):
    table, desk = sit(players=2)
    while table.picture.wakefulness != "blank":
        table.wait(60)
    desk.look()
    desk.send(pygame.MOUSEBUTTONDOWN, button=1, pos=(300, 200))
    assert table.picture.wakefulness == "awake"


def test_num_win_draws_from_the_deck_and_swaps_with_the_card_clicked(sit):
    table, desk = sit(game="num-win-screen", players=2)
    for _ in range(200):
        ids = [option.id for option in table.view.menu]
        if "swap-2" in ids:
            break
        if "draw" in ids:
            desk.click(DECK)
        elif "add" in ids:
            desk.click(on_entry("add"))
        else:
            table.ok()
    seat, drawn = table.view.body.acting, state(table).round.hand
    desk.click(on_card(2, seat))
    assert state(table).round.cards(seat)[2].card == drawn.card


def test_a_solo_player_lays_the_best_solution_under_the_fuse_and_scores_it(sit):
    table, desk = sit(players=1)
    table.start_round()
    round_ = state(table)
    terms = round_.solutions[0].terms
    for place, card in enumerate(round_.deal.hand, 1):
        area = desk.find(on_card(place))
        clicks = 2 if -card in terms else (0, 1, 3)[terms.count(card)]
        desk.click(*[on_card(place)] * clicks)
        assert desk.find(on_card(place)) == area
    table.slap()
    table.wait_for("walk")
    table.claim({})
    assert table.totals[1] == points_for(1, round_.deal.bonus)


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_each_use_of_a_card_looks_different_on_both_screens_and_fits(sit, level):
    table, desk = sit(players=1, level=level)
    table.start_round()
    places = range(1, len(table.view.body.hand) + 1)
    area, tv, oled = desk.find(on_card(1)), set(), set()
    desk.click(on_card(2))
    for _ in range(4):
        desk.click(*map(on_card, places))
        desk.look()
        pen = small.drawn(table.picture, table.now)
        assert not pen.clipped
        oled.add(pen.image.crop((0, 0, 126, 10)).tobytes())
        tv.add(pygame.image.tobytes(desk.surface.subsurface(area), "RGB"))
    assert len(tv) == len(oled) == 4


@pytest.mark.parametrize("size", [(1400, 500), (500, 900), (1500, 1200), (300, 200)])
def test_a_resized_window_is_filled_shows_everything_and_takes_clicks(sit, size):
    table, desk = sit(players=2)
    desk.look()
    surface = pygame.display.set_mode(size)
    desk.look()
    assert surface.get_rect().contains(desk.window._tabletop._pixels(pygame.Rect(1, 1, 998, 788)))
    pixels = pygame.mask.from_threshold(surface, "black", (1, 1, 1))
    assert pixels.count() <= desk.window._tabletop._pixels(tabletop.OLED.inflate(40, 20)).w ** 2 / 2
    table.start_round()
    desk.key(pygame.K_p)
    desk.click(on_entry("resume"))
    assert table.scene != "pause"
    desk.send(
        pygame.MOUSEBUTTONDOWN, button=1, pos=desk.window._tabletop._pixel(*tabletop.BUTTONS[2][0])
    )
    assert desk.wiring.is_down(2)


def test_a_name_is_typed_in_the_window_and_its_keys_do_nothing_else(sit):
    def type(*keys):
        for code, text in keys:
            scancode = pygame.KSCAN_2 if text == "2" else 0
            desk.send(pygame.KEYDOWN, key=code, scancode=scancode)
            desk.send(pygame.TEXTINPUT, text=text)
            desk.look()

    table, desk = sit()
    letters = [(ord(letter), letter) for letter in "n2pqé2x"]
    type(*letters, (pygame.K_ESCAPE, ""))
    assert not any(table.picture.names)
    type(*letters, (pygame.K_BACKSPACE, ""), (pygame.K_RETURN, ""))
    assert table.picture.names[1] == "pqé2" and table.scene == "hand" and table.view.lit == (2,)
    type(*letters, (pygame.K_RETURN, ""))
    assert table.picture.names[1] == "pqé2x" and table.view.lit == (2,)
    assert not any(map(desk.wiring.is_down, desk.wiring.buttons))


def test_f_shows_the_tv_alone_where_a_click_still_works_and_escape_comes_back(sit):
    table, desk = sit()
    desk.key(pygame.K_f)
    desk.click(on_seat(2))
    screen = pygame.display.get_surface()
    assert screen.get_size() == pygame.display.get_desktop_sizes()[0]
    alone = LargeScreen(pygame.Surface(screen.get_size()))
    alone.draw(table.picture, table.clock())
    desk.look()
    assert pygame.image.tobytes(screen, "RGB") == pygame.image.tobytes(alone.surface, "RGB")
    assert [chip.seat for chip in table.view.body.chips if chip.state == "in"] == [2]
    desk.key(pygame.K_ESCAPE)
    desk.look()
    assert desk.window._tv_area.width < pygame.display.get_surface().get_width()


@pytest.mark.parametrize("by_mouse", [False, True])
def test_with_no_pins_no_seat_has_a_key_but_the_menus_can_be_worked(sit, by_mouse):
    table, desk = sit(config="pins: none")
    desk.send(pygame.KEYDOWN, key=pygame.K_1, scancode=pygame.KSCAN_1)
    assert not desk.wiring.is_down(1) and table.scenes.box.seats == ()
    desk.key(pygame.K_p)
    desk.click(on_entry("settings"))
    assert table.cursor == "language"
    desk.ok(by_mouse=by_mouse)
    assert table.picture.language == "fr"


def test_in_full_screen_the_mouse_alone_starts_slaps_claims_confirms_and_pauses(sit):
    table, desk = sit(config="pins: {tap: none}")
    desk.key(pygame.K_f)
    desk.click(on_seat(1), on_seat(2))
    desk.ok(by_mouse=True)
    table.wait_for("round")
    lit_at = table.now
    desk.ok(by_mouse=True)
    table.wait_for("walk")
    assert table.now - lit_at < 15
    desk.click(on_row(2), on_row(1))
    for _ in range(3):
        if table.scene != "scores":
            desk.ok(by_mouse=True)
    assert table.scene == "scores" and table.totals == {1: 8, 2: 10}
    desk.click(ON_HOLD_HINT)
    assert table.scene == "pause"


def test_the_big_buttons_hint_presses_its_pin_for_as_long_as_the_click_lasts(sit):
    _, desk = sit(players=2)
    pin = desk.wiring.factory.pin(desk.wiring.settings.tap_pin)
    pin.drive_high()
    desk.click(ON_BIG_HINT)
    desk.let_go()
    assert not pin.state
    desk.send(pygame.MOUSEBUTTONUP, button=1)
    desk.let_go()
    assert pin.state
