"""The list of solutions, claiming from it, confirming, and fixing a round."""

import pytest

from device.games.tapboom.claims import Claims, Totals, Walk
from device.games.tapboom.flow import FLOW
from device.model.effects import StrayPress
from device.model.view import Cards, Chip, Option, Solutions, View
from device.scenes.base import Owner
from rules.match import Fixed, Scored
from rules.tapboom.events import Boom, Claimed, Laid, Lit, Verdict
from tests.rules.tapboom.rigged import BOOMED, game, scored
from tests.scenes.one_scene import Enters, Offer, OneScene, on_phones
from tests.scenes.tapboom.rigged import BOX, LIST

EXACT_FOR_2 = (Lit({2: ("exact",)}), Boom(None, {}))


def walk(*events, box=BOX, opening=BOOMED, **match):
    return OneScene(Walk(game(*opening, *events, **match)), box)


def claimed(*by_row):
    return tuple(row._replace(claimed_by=seats) for row, seats in zip(LIST, by_row, strict=True))


def test_the_solutions_are_listed_with_their_points_and_why_each_ranks_where_it_does():
    table = walk(opening=(Lit({}), Boom(None, {3: 2})), bots={3: "easy"})
    chips = (Chip(1, "Player 1", "out"), Chip(2, "Player 2", "out"), Chip(3, "Bot 3", "in"))
    assert table.view == View(
        "Target 10",
        Solutions(claimed((), (3,), (), (), (), ()), None, chips, None, arriving=True),
        corner="Round 1/5",
        lines=("Laid the 2nd? Press twice",),
        seat_hint="3rd? Press 3×",
        big_hint="done",
        hold_hint="pause",
        lit=(1, 2),
    )
    assert table.scene.wake_at is None
    assert table.resume(table.match) == "walk" and table.view.body.arriving is False


def test_an_impossible_target_is_said_to_be_so():
    view = walk(level="medium", deal={"hand": (3, 4, 6, 10), "target": 28}).view
    assert view.title == "28: no exact solution"
    assert [(row.calculation, row.result, row.note) for row in view.body.rows[:5]] == [
        ("10 + 10 + 4 + 3", "= 27", None),
        ("10 + 6 + 4 + 4 + 3", "= 27", "The 1st has fewer cards"),
        ("10 + 10 + 6 + 4 − 3", "= 27", "The 2nd subtracts less"),
        ("10 + 10 + 6", "= 26", "The 3rd is closer"),
        ("10 + 6 + 6 + 4", "= 26", "The 4th has fewer cards"),
    ]


@pytest.mark.parametrize(
    ("bonus", "corner", "first", "other", "note"),
    [
        ("x2", "BONUS ×2", "20 pts", "2 pts", "Even above the target"),
        ("other15", "OTHER 15", "10 pts", "15 pts", "OTHER 15: 15 points"),
        ("consolation5", "CONSOLATION 5", "10 pts", "5 pts", "CONSOLATION: 5 points"),
    ],
)
def test_the_list_pays_the_rounds_bonus(bonus, corner, first, other, note):
    view = walk(deal={"bonus": bonus}).view
    top, *_, last = view.body.rows
    assert (view.corner, top.points, last.points, last.note) == (corner, first, other, note)


def test_each_press_moves_a_claim_down_the_list_and_the_seventh_claims_none():
    table, seen = walk(), []
    for _ in range(8):
        assert table.press(2) == []
        body = table.view.body
        seen.append((body.current, [n for n, row in enumerate(body.rows) if row.claimed_by]))
    assert seen == [*((n, [n]) for n in range(6)), (None, []), (0, [0])]
    assert (table.view.body.moved, table.view.lit) == (2, (1,))
    assert table.press(3) == [] and table.match.state.claims == {2: 1}


def test_holding_a_button_moves_its_claim_back_up_and_puts_off_the_question():
    table = walk(Claimed(2, 4))
    table.press(2)
    assert (table.keep_down(2, 1), table.match.state.claims, table.scene.wake_at) == (
        [],
        {2: 3},
        106,
    )
    table.keep_down(2, 2)
    assert (table.match.state.claims, table.scene.wake_at) == ({2: 2}, pytest.approx(106.6))


def test_a_phone_taps_a_row_or_says_that_it_laid_nothing():
    table = walk(Laid(1, (5, 5), 1), box=on_phones(BOX, 2, 3))
    rows = [Offer(f"claim-{n}", row.place, (2,), f"row:{n}") for n, row in enumerate(LIST, 1)]
    assert table.offers == [*rows, Offer("claim-0", "I laid nothing", (2,))]
    assert table.tap(2, "claim-4") == [] and table.match.present[-1] == Claimed(2, 4)
    before = table.scene
    assert table.at(103).tap(2, "claim-4") == [] and table.scene is before
    assert table.scene.wake_at == 104 and table.phone(1) is table.phone(3) is None


def test_a_phone_highlights_its_own_claim_whoever_moved_last():
    table = walk(Claimed(2, 4), box=on_phones(BOX, 2))
    table.press(1)
    assert table.phone(2) == table.view._replace(
        body=table.view.body._replace(current=3, moved=2), lines=("Tap the one that you laid",)
    )


def test_four_seconds_after_the_last_claim_the_box_asks_to_confirm():
    table = walk()
    table.press(1, 2, 2)
    assert (table.tick(), table.now) == ([Enters("claims")], 104)
    chips = (Chip(1, "Player 1", "in", "1st"), Chip(2, "Player 2", "in", "2nd"))
    assert table.view == View(
        "Target 10",
        Solutions(claimed((1,), (2,), (), (), (), ()), None, chips),
        corner="Round 1/5",
        lines=("Is that right?",),
        seat_hint="change",
        big_hint="confirm",
        hold_hint="pause",
        lit=(1, 2),
    )
    assert table.ok() == [Enters("scores")] and table.view.seat_hint == "fix"
    assert table.match.result(1) == Scored({1: 10, 2: 8}, Verdict({1: 1, 2: 2}))


def test_a_missing_claim_is_waited_for_18_seconds_and_then_asked_about():
    table = walk()
    table.press(1)
    assert (table.tick(), table.now, table.view.body.current) == ([], 104, None)
    assert (table.tick(), table.now) == ([Enters("claims")], 118)
    view = table.view
    assert (view.lines, view.big_hint) == (("No claim for Player 2?",), "yes, sure")
    assert (view.lit, view.blinking) == ((1,), (2,))
    assert view.body.chips[1] == Chip(2, "Player 2", "blinking", "None")


def test_the_box_waits_for_ever_if_the_only_player_who_claimed_has_left():
    table = walk(people=(1, 2, 3))
    table.press(1)
    table.resume(table.match.reseated((2, 3), {}))
    assert table.tick() == table.tick() == []
    assert table.scene.wake_at is None and table.view.body.moved is None


def test_ok_goes_on_at_once_but_a_second_ok_cannot_run_on_over_missing_claims():
    table = walk()
    assert table.ok() == [Enters("claims"), StrayPress]
    assert table.view.lines == ("None for 1, 2?",)
    assert walk(Claimed(1, 1), Claimed(2, 0)).ok() == [Enters("claims")]


def test_when_the_box_has_checked_everyone_there_is_nothing_to_claim_or_confirm():
    table = walk(Laid(1, (5, 5), 1), Laid(2, (8, 2), 2))
    assert (table.view.lines, table.view.seat_hint, table.view.lit) == ((), None, ())
    assert OneScene(Claims(table.match), BOX).view.seat_hint is None
    assert table.offers == [] and table.ok() == [Enters("scores")]


@pytest.mark.parametrize(
    ("terms", "claim", "aids", "line"),
    [
        ((5, 5), 1, (), "Yours is the best!"),
        ((5, 5), 1, ("exact",), "Yours is the best!"),
        ((8, 2), 2, (), "Yours is 2nd"),
        ((8, 2), 2, ("exact",), "Exact: it counts as 1st"),
        ((5, 2, 2), 5, ("exact",), "Yours is 5th"),
        ((8, 5), 6, (), "Yours makes 13"),
        ((8,), 0, (), "It takes two terms"),
        ((), 0, (), "Nothing laid"),
    ],
)
def test_whoever_the_box_checked_is_told_how_they_did(terms, claim, aids, line):
    events = (Lit({2: aids}), Boom(None, {}), Laid(2, terms, claim))
    assert walk(opening=events, people=(2,)).view.lines == (line,)
    assert walk(opening=events, box=on_phones(BOX, 2)).phone(2).lines == (line,)


def test_an_exact_answer_that_is_off_the_list_also_counts_as_first():
    laid = Laid(2, (8, 7, -3, -2), 6)
    table = walk(
        laid, opening=EXACT_FOR_2, people=(2,), level="medium", deal={"hand": (2, 3, 7, 8)}
    )
    assert table.view.lines == ("Exact: it counts as 1st",)
    assert table.view.body.rows[5][3:6] == ("10 pts", (2,), "Player 2: exact, 10 pts")


def pays(view):
    return [(row.points, row.note) for row in view.body.rows]


def test_a_row_pays_as_the_first_only_while_all_who_read_it_have_that_aid():
    table = walk(Claimed(2, 2), opening=EXACT_FOR_2, deal={"bonus": "x2"})
    plain, note = pays(walk(deal={"bonus": "x2"}).view), "Player 2: exact, 20 pts"
    assert pays(table.view) == [plain[0], ("20 pts", note), *plain[2:]]
    table.press(1, 1)
    assert pays(table.view) == plain
    table.ok()
    assert pays(table.view) == [plain[0], ("16 pts", note), *plain[2:]]
    table.ok()
    assert table.match.result(1).points == {1: 16, 2: 20}


def test_an_aided_players_phone_shows_every_exact_row_at_the_firsts_points():
    table = walk(opening=EXACT_FOR_2, box=on_phones(BOX, 1, 2))
    plain, raised = pays(walk().view), ("10 pts", "Player 2: exact, 10 pts")
    assert pays(table.phone(2)) == [plain[0], raised, raised, raised, *plain[4:]]
    assert pays(table.phone(1)) == pays(table.view) == plain


def standings(*events, claims, box=BOX, **match):
    return OneScene(Totals(game(*BOOMED, *events, scored(claims), **match)), box)


def test_a_press_on_the_standings_reopens_that_players_claim():
    table = standings(claims={1: 1, 2: 2})
    assert table.offers == [Offer("fix", "Fix the last round", (seat,)) for seat in (1, 2)]
    assert table.press(3) == [] and table.tap(2, "fix") == [Enters("claims")]
    assert (table.view.corner, table.view.body.current) == ("Round 1/5", 1)
    logged = table.match
    table.press(2)
    assert table.view.body.current == 2 and table.match is logged
    assert table.ok() == [Enters("scores")]
    assert table.match.present == (Fixed({1: 10, 2: 6}, Verdict({1: 1, 2: 3})),)


def test_a_fix_from_the_pause_goes_back_to_it_even_after_a_second_thought():
    pause = standings(claims={1: 1, 2: 2}).scene
    table = OneScene(FLOW.fix(pause.match, pause), BOX)
    table.ok()
    table.press(1)
    assert table.ok() == [Enters("scores")] and table.scene.back is pause


def disputed(terms, claim, box=BOX):
    """The box checked seat 2's terms, and that player now claims the next row down."""
    table = standings(Laid(2, terms, claim), claims={1: 1, 2: claim}, box=box)
    table.press(2, 2)
    assert table.ok() == [Enters("overrule")]
    return table


def test_a_claim_against_the_boxs_check_is_put_to_the_table():
    table = disputed((8, 5, -3), 4)
    assert table.view == View(
        "Player 2 laid this",
        Cards("(2) −3 +5 +8"),
        lines=("8 + 5 − 3",),
        menu=(Option("no", "Keep the score"), Option("yes", "We all agree: 5th")),
        seat_hint="next",
        big_hint="OK",
        hold_hint="back",
        lit=(1, 2, 3),
    )
    assert [offer.owner for offer in table.offers] == [Owner.PLAYERS, (1,)] and table.scene.fixing
    assert table.tap(1, "yes") == [Enters("scores")]
    assert table.match.result(1).points == {1: 10, 2: 2}


@pytest.mark.parametrize(
    ("terms", "cards", "line"),
    [((3, 3, 2, 2), "2×2 3×2 (5) (8)", "Only one Double"), ((), "(2) (3) (5) (8)", "Nothing laid")],
)
def test_the_table_is_shown_why_the_box_gave_nothing(terms, cards, line):
    view = disputed(terms, 0).view
    assert (view.body, view.lines) == (Cards(cards), (line,))


def test_with_every_other_phone_gone_anyone_may_agree():
    assert disputed((8, 2), 2, on_phones(BOX, 1, away=(1,))).offers[1].owner is Owner.PLAYERS


@pytest.mark.parametrize("refuse", [OneScene.ok, OneScene.hold])
def test_keeping_the_score_puts_the_claim_back(refuse):
    table = disputed((8, 2), 2)
    assert refuse(table) == [Enters("claims")] and table.view.body.current == 1
    assert table.ok() == [Enters("scores")] and table.match.result(1).points == {1: 10, 2: 8}


def test_two_disputes_are_asked_about_in_turn():
    table = standings(Laid(2, (8, 2), 2), Laid(1, (5, 5), 1), claims={1: 1, 2: 2})
    table.press(2, 2, 1)
    assert (table.ok(), table.view.title) == ([Enters("overrule")], "Player 1 laid this")
    assert (table.tap(2, "yes"), table.view.title) == ([Enters("overrule")], "Player 2 laid this")
    assert table.tap(1, "yes") == [Enters("scores")]


@pytest.mark.parametrize("presses", [0, 1], ids=["the overruled claim", "the box's own"])
def test_nobody_is_asked_again_about_a_claim_that_was_agreed_or_checked(presses):
    table = standings(Laid(2, (8, 2), 2), claims={1: 1, 2: 1})
    table.press(2, *[2] * presses)
    assert table.ok() == [Enters("scores")]
