"""Claims on phones, and what it takes to overrule a calculation that the box checked."""

import pytest

from device.model.inputs import Attached
from tests.scenes.test_laying_in_secret import burning, lay
from tests.seeds import KNOWN_HAND


def at_the_list(table):
    table.wait(3)
    table.slap()
    table.wait_for("walk")


@pytest.fixture
def illegal(table):
    """Seat 1 has scored nothing for four cards, and now claims the 1st in a fix."""
    table = burning(table, players=2)
    lay(table, 1, 1, 2, 3, 8)
    at_the_list(table)
    table.claim({2: 6})
    table.press(1, 1)
    table.ok()
    return table


def test_the_table_is_shown_the_calculation_and_a_plain_ok_keeps_its_score(illegal):
    table = illegal
    assert (table.scene, table.cursor) == ("overrule", "no")
    assert table.shows("Too many cards") and table.shows("Player 1")
    assert [face.use for face in table.view.body.faces] == ["add"] * 4
    table.ok(2)
    assert table.totals == {1: 0, 2: 1}


def test_the_yes_comes_from_another_player_and_earns_the_slap_no_record(illegal):
    table = illegal
    assert "yes" not in table.offered(1)
    table.point(2, "yes")
    assert table.totals == {1: 10, 2: 1} and table.scenes.scene.match.feats() == {}


def test_what_the_table_has_agreed_is_not_asked_again(illegal):
    table = illegal
    table.choose("agree")
    table.press(2, 2, 2)
    table.ok()
    assert table.totals == {1: 10, 2: 10}


def test_a_stray_tap_on_one_card_leaves_the_claim_to_its_player(table):
    table = burning(table, players=2)
    lay(table, 1, 3)
    at_the_list(table)
    table.point(1, "claim-1")
    table.claim({2: 2})
    assert table.totals == {1: 10, 2: 8}


def test_each_phone_highlights_its_own_claim_and_a_second_tap_keeps_it(table):
    table = burning(table, players=3)
    at_the_list(table)
    table.point(1, "claim-3", "claim-3")
    table.point(2, "claim-1")
    for scene in ("walk", "claims"):
        table.wait_for(scene)
        assert [table.seat_view(seat).view.body.current for seat in (1, 2, 3)] == [2, 0, None]


def test_nobody_waits_for_someone_who_laid_nothing(table):
    table = burning(table, players=2)
    at_the_list(table)
    table.point(1, "claim-2", "claim-0")
    table.point(2, "claim-1")
    table.wait(4.1)
    assert table.scene == "claims" and table.shows("Is that right?")
    table.ok()
    assert table.totals == {1: 0, 2: 10}


def test_exact_is_first_shows_what_it_pays(table):
    table = table("names: [Zoé, Léo]", players=2, seed=KNOWN_HAND)
    table.hold(1)
    table.press(1)
    table.choose("Aids", "Exact", "Back")
    if 1 not in table.scenes.scene.match.people:
        table.press(1)
    table.send(Attached("phone", (1, 2), private=True))
    table.start_round()
    at_the_list(table)

    def third(view):
        return table.words(view.body.rows[2].points)

    assert (third(table.seat_view(1).view), third(table.seat_view(2).view)) == ("10 pts", "6 pts")
    table.press(1, 1, 1)
    assert third(table.view) == "10 pts"
    table.press(2, 2, 2)
    assert third(table.view) == "6 pts"
    table.wait_for("claims")
    table.claim({})
    assert table.totals == {1: 10, 2: 6}
