"""Seats with a screen of their own lay their calculation on it."""

from device.model import tunes
from device.model.inputs import Attached, Chose
from tests.seeds import KNOWN_HAND


def burning(table, phones=(1, 2, 3), players=4):
    """The hand is 1 2 3 8, and the target 9."""
    table = table(players=players, seed=KNOWN_HAND)
    table.send(Attached("phone", phones, private=True))
    table.start_round()
    return table


def lay(table, seat, *cards):
    table.point(seat, *(f"card-{card}" for card in cards))


def test_only_a_seat_with_a_screen_of_its_own_is_offered_its_cards(table):
    table = burning(table, phones=(1, 5))
    assert table.offered(1) == ["card-1", "card-2", "card-3", "card-8", "clear"]
    assert not table.offered(2) and not table.offered(5)


def test_nothing_of_a_calculation_reaches_anyone_else_before_the_boom(table):
    table = burning(table)
    before = table.picture, table.lit, [*table.sounds], [table.seat_view(s) for s in range(2, 7)]
    lay(table, 1, 8, 3, 2, 2)
    assert (table.picture, table.lit, table.sounds, [*map(table.seat_view, range(2, 7))]) == before
    own = table.seat_view(1).view
    assert [face.use for face in own.body.hand] == ["unused", "subtract", "add", "add"]
    assert table.words(own.lines[0]) == "8 + 3 − 2" and own.timer == table.view.timer


def test_a_lone_player_with_a_screen_is_not_shown_on_the_table_either(table):
    table = burning(table, players=1)
    lay(table, 1, 8)
    assert {face.use for face in table.view.body.hand} == {"held"}


def test_a_player_is_warned_of_an_illegal_calculation_and_can_take_it_all_back(table):
    table = burning(table)
    lay(table, 1, 1, 2, 3, 8)
    assert "cards" in table.words(table.seat_view(1).view.lines)
    table.point(1, "clear")
    assert {face.use for face in table.seat_view(1).view.body.hand} == {"held"}


def test_the_box_checks_claims_and_turns_over_what_was_laid_on_it(table):
    table = burning(table, phones=(1, 2, 3, 4), players=5)
    lay(table, 1, 8, 1)
    lay(table, 2, 8, 8, 8)
    lay(table, 3, 8, 1, 2, 3)
    late = Chose(3, "clear", table.seat_view(3).revision)
    table.slap()
    table.wait_for("boom")
    table.send(late)
    table.wait_for("turned")
    rows = [(*row.claimed_by, table.words(row[:4])) for row in table.view.body.rows]
    assert rows == [
        (1, "1st, 8 + 1, = 9, 10 pts"),
        (2, "Other, 8 + 8, = 16, 1 pt"),
        (3, "None, 8 + 3 + 2 + 1, = 14, 0 pts"),
    ]
    assert table.shows("Too many cards")
    table.wait_for("walk")
    assert not table.offered(1) and not table.offered(3)
    assert [table.seat_view(seat).awaited for seat in range(1, 6)] == [False] * 3 + [True] * 2
    table.point(4, "claim-3")
    table.claim({5: 2})
    assert table.totals == {1: 10, 5: 8, 4: 6, 2: 1, 3: 0}


def test_a_calculation_outlasts_a_pause_and_a_dropped_screen(table):
    table = burning(table)
    lay(table, 1, 8, 1)
    table.hold(2)
    table.choose("Resume")
    table.send(Attached("phone", ()))
    assert {face.use for face in table.view.body.hand} == {"held"}
    table.wait_for("walk")
    table.claim({})
    assert table.totals[1] == 10 and tunes.BOOM in [tune for _, tune in table.sounds]
