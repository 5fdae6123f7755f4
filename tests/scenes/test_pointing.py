"""Options, revisions, the cursor both ways, and what each seat is shown."""

import pytest

from device.model.inputs import BIG, Attached, Chose, Edge
from device.model.view import DECK, on_card, on_row
from tests.scenes.test_on_screen import rigged  # noqa: F401
from tests.seeds import KNOWN_HAND


def logged(caplog):
    return [line for line in caplog.messages if line.startswith(("scene=", "cursor="))]


def test_the_log_follows_the_cursor_both_ways(table, caplog):
    caplog.set_level("INFO", "device")
    table = table(players=2)
    table.play_round({1: 1})
    caplog.clear()
    table.hold()
    table.press(1, 2)
    for by in (-1, -1, -1):
        table.arrow(by)
    ids = ("resume", "fix", "players", "fix", "resume", "more")
    assert logged(caplog) == ["scene=pause", *(f"cursor={id}" for id in ids)]


def test_keeping_a_seat_button_down_steps_back(table):
    table = table()
    table.hold()
    table.press(1, seconds=2.1)
    assert table.cursor == "power-off"
    table.press(1, seconds=2.7)
    assert table.cursor == "records"


def test_a_choice_from_an_old_offer_is_dropped(table):
    table = table()
    table.hold()
    table.point(1, "settings", "sound")
    table.wait(1)
    twice = Chose(1, "back", table.seat_view(1).revision)
    table.send(twice)
    table.wait(1)
    table.send(twice)
    assert table.scene == "settings"


@pytest.mark.parametrize("chose", [(9, "back"), (1, "no such thing")])
def test_a_choice_that_was_never_offered_is_dropped(table, chose):
    table = table()
    table.hold()
    table.wait(1)
    table.send(Chose(*chose, table.seat_view(1).revision))
    assert table.scene == "choose"


def test_two_seats_may_point_at_once(table):
    table = table(players=3)
    table.play_to_walk()
    *rows, nothing = table.seat_view(1).options
    assert [option.on for option in rows] == [*map(on_row, range(1, 7))] and not nothing.on
    table.wait(1)
    for chose in [Chose(s, f"claim-{s}", table.seat_view(s).revision) for s in (1, 2)]:
        table.send(chose)
    assert [table.seat_view(seat).awaited for seat in (1, 2, 3, 4)] == [False, False, True, False]
    assert not table.offered(4)
    table.claim({})
    assert table.totals == {1: 10, 2: 8, 3: 0}


def test_a_seat_joins_and_leaves_by_its_option(table):
    table = table()
    table.point(2, "join")
    table.point(3, "join", "leave")
    assert table.view.lit == (2,)


@pytest.mark.parametrize(
    ("cards", "line", "points"),
    [((8, 1), "the best", 10), ((8, 8, 8), "Yours makes 16", 1)],
)
def test_a_solo_player_lays_cards_while_the_fuse_burns(table, cards, line, points):
    table = table(players=1, seed=KNOWN_HAND)
    table.start_round()
    assert not table.offered(2)
    table.point(1, *(f"card-{card}" for card in cards))
    assert table.view.body.hand[3].use == ("double" if len(cards) == 3 else "add")
    table.wait_for("boom")
    assert not table.offered(1)
    table.wait(2.1)
    assert table.scene == "walk" and table.shows(line)
    table.claim({})
    assert table.totals == {1: points}


def test_one_card_alone_is_a_stray_click_and_the_solo_player_is_still_asked(table):
    table = table(players=1, seed=KNOWN_HAND)
    table.start_round()
    table.point(1, "card-8")
    table.wait_for("boom")
    table.wait(2.1)
    assert table.scene == "enter"


def test_only_a_solo_players_own_button_alters_their_calculation(table):
    table = table(players=1, seed=KNOWN_HAND)
    table.start_round()
    table.wait_for("enter")
    table.press(1, 2, 3)
    assert [face.use for face in table.view.body.faces] == ["add", "unused", "unused", "unused"]
    table.point(1, "card-8")
    table.press(2)
    assert table.cursor == "confirm" and table.shows("8 + 1")
    table.choose("Enter again")
    assert {face.use for face in table.view.body.faces} == {"unused"}


def test_a_card_is_pointed_at_in_one_step(rigged):  # noqa: F811
    table = rigged("9b 2a 3a 4a 5a 9a")
    assert table.seat_view(1).options[0].on == DECK and not table.offered(2)
    table.point(1, "draw", "discard")
    table.press(2)
    assert on_card(1, seat=1) in [option.on for option in table.seat_view(2).options]
    table.point(2, "card-1-1")
    assert table.shows("locks a pair")


def test_a_flip_reaches_no_other_seats_view(rigged):  # noqa: F811
    table = rigged("1a 11a 3a 4a 5a flip")
    table.point(1, "draw", "discard", "card-1-2", "look")
    held = {seat: table.seat_view(seat).view.body.held.kind for seat in (1, 2, 3)}
    assert held == {1: "classic", 2: "back", 3: "back"}


def test_a_secret_draw_reaches_no_other_seats_view(rigged):  # noqa: F811
    table = rigged("1a 2a 3a 4a 5a 9a", players=1, bots=("1 bot", "Easy"))
    table.point(1, "draw")
    assert table.words(table.seat_view(1).view.body.held.label) == "9"
    assert table.seat_view(2).view.body.held.kind == "back"


def test_a_second_input_speaks_for_a_seat_whose_pin_is_stuck(table):
    table = table(held=[3, BIG])
    for button in (3, BIG):
        table.wait(0.6)
        for down in (True, False):
            table.send(Edge(button, down, table.now, "pad"))
            table.wait(0.06)
    assert table.scene == "countdown" and table.view.lit == (3,)


def test_a_seat_needs_no_pin(table):
    table = table("pins: {seats: [4]}")
    table.send(Attached("pad", (3,)))
    table.point(3, "join")
    assert table.view.lit == (3,) and table.view.blinking == (1,)
