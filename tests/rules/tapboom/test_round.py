"""One round, from the lighting of the fuse to its points, and reopening it."""

from math import exp, inf

import pytest

from rules.dice import Dice
from rules.errors import RuleError
from rules.match import Sat, Scored
from rules.seating import Seated
from rules.tapboom.dealing import Deal
from rules.tapboom.events import Boom, Claimed, Laid, Lit, PutOut, Slapped, Stopped, Verdict
from rules.tapboom.rivals import Attempt, attempt
from rules.tapboom.round import (
    RULES,
    boom,
    counted_as,
    due,
    outcome,
    overruled,
    play,
    promoted,
    reopened,
)
from rules.tapboom.state import Fuse, Phase
from tests.rules.tapboom.rigged import BOOMED, game, lays, scored

SLAPPED = (Slapped(6), Boom(6, {}))
FINDS = {5: Attempt(((8, 2), (14, 1)), 12), 6: Attempt(((30, 3), (31, 1)), None)}


def with_rivals(**house_rules):
    round_ = game(Lit({}), bots={5: "easy", 6: "easy"}, **house_rules).state
    return round_._replace(attempts=FINDS)


@pytest.mark.parametrize(
    ("house_rules", "expected"),
    [
        ({}, (12, Slapped(12, 5))),
        ({"slap_after": 20}, (20, Slapped(20, 5))),
        ({"slap_after": 25}, (30, Boom(None, {5: 1, 6: 3}))),
        ({"slap": False, "fuse": False}, (inf, Boom(None, {5: 1, 6: 3}))),
    ],
)
def test_a_rival_slaps_as_soon_as_it_may_and_searches_no_longer_than_a_fuse(house_rules, expected):
    assert due(with_rivals(**house_rules)) == expected


def test_a_persons_slap_cuts_the_rivals_short_and_is_kept_to_a_hundredth():
    round_ = play(with_rivals(), Slapped(4.126))
    assert due(round_) == (pytest.approx(9.126), Boom(4.13, {5: 2, 6: 0}))
    assert boom(play(with_rivals(), Slapped(0)), 5).slap == 0


def test_a_lone_players_overtime_goes_to_the_rivals_and_onto_the_slap():
    round_ = play(play(with_rivals(), Slapped(6)), Boom(6, {5: 2, 6: 0}))
    for overtime, claim in ((2.5, 2), (3, 1)):
        late = play(round_, Laid(1, (8, 2), 2, overtime))
        assert (late.slap, late.claims) == (6 + overtime, {1: 2, 5: claim, 6: 0})


def test_each_rival_searches_in_its_own_way_in_each_round_of_each_match():
    first = game(bots={5: "easy", 6: "easy"}).state
    rounds = (first, first._replace(number=2), first._replace(seed=2))
    assert len({tried for r in rounds for tried in play(r, Lit({})).attempts.values()}) == 6


def test_a_power_cut_forgets_the_slap_and_the_cards():
    round_ = game(Lit({}), Slapped(6, 5), *lays(1, 8, 2), PutOut(), bots={5: "easy"}).state
    assert (round_.phase, round_.fuse, round_.slapped_by) == (Phase.HAND, Fuse(30), None)
    assert round_.terms(1) == () and not round_.under_way


def test_a_round_can_be_played_from_the_names_that_a_save_gives_its_events():
    log = (
        *(("lit",), ("put-out",), ("lit", {1: ("more-time-10",)}), ("slap", 6), ("boom", 6, {})),
        *(("use", 1, 5, "double"), ("stopped", 1), ("laid", 1, (5, 5), 1), ("claim", 2, 3)),
    )
    match = game(*(RULES.events[name](*fields) for name, *fields in log))
    assert outcome(match.state) == ({1: 10, 2: 6}, Verdict({1: 1, 2: 3}, 6))
    assert (RULES.plan, RULES.verdict) == (type(match.plan), Verdict)


@pytest.mark.parametrize("aid", ["exact", "more-time-10", "more-time-20", "more-time-30"])
def test_a_match_in_which_someone_gains_an_aid_sets_no_record(aid):
    assert not game(Lit({}), Sat({}, {1: (aid,)})).sets_records


def test_a_match_is_saved_from_its_first_boom_even_if_no_lighting_was_logged():
    assert not game(Lit({})).worth_saving and game(Boom(None, {})).worth_saving


@pytest.mark.parametrize(
    "events",
    [
        [PutOut()],
        [Lit({}), Laid(1, (8, 2), 2)],
        [*BOOMED, Stopped(1)],
        [Lit({1: ("more-time-10",)}), Stopped(1)],
        [*BOOMED, Laid(1, (8, 2), 2), Claimed(1, 1)],
        [*BOOMED, Boom(None, {})],
    ],
    ids=str,
)
def test_what_is_out_of_place(events):
    match = game(*events[:-1])
    with pytest.raises(RuleError, match="out of place"):
        match.after(events[-1])


@pytest.mark.parametrize("hand", [(2, 3, 5), (2, 3, 5, 8, 9), (0, 3, 5, 8)])
def test_a_saved_hand_must_suit_its_level(hand):
    with pytest.raises(RuleError, match="no proper hand"):
        game(deal={"hand": hand})


def test_whoever_leaves_a_round_is_still_scored_but_not_if_it_is_lit_again():
    match = game(Lit({}), Seated((2,)))
    assert (match.state.seats, match.state.present, match.state.solo) == ((1, 2), (2,), 2)
    again = play(play(match.state, PutOut()), Lit({}))
    assert (again.seats, again.away) == ((2,), frozenset())


def test_a_player_who_changes_button_takes_everything_along():
    aids = ("more-time-10",)
    events = (Lit({1: aids}), *lays(1, 8, 2), Boom(None, {6: 3}), Stopped(1), Laid(1, (8, 2), 2))
    round_ = play(game(*events, people=(1,), bots={6: "easy"}).state, Seated((4,)))
    assert (round_.people, round_.away, round_.aids, round_.stopped) == (
        (4,),
        set(),
        {4: aids},
        {4},
    )
    assert (round_.terms(4), round_.checked, round_.claims) == ((8, 2), {4: (8, 2)}, {4: 2, 6: 3})


def test_when_some_stay_nothing_moves():
    round_ = game(Lit({1: ("more-time-10",)}), *lays(1, 8, 2), Boom(None, {}), Stopped(1)).state
    round_ = play(round_, Laid(1, (8, 2), 2))
    assert play(round_, Seated((2,))) == round_._replace(away={1})


@pytest.mark.parametrize(
    ("aids", "events", "slap"),
    [
        ({}, [Claimed(1, 1)], 6),
        ({}, [Claimed(2, 5)], 6),
        ({}, [Claimed(1, 6)], None),
        ({}, [], None),
        ({1: ("more-time-10",)}, [Claimed(1, 1)], None),
        ({}, [Laid(1, (8, 2), 2)], 6),
        ({}, [Laid(1, (8, 3), 2)], None),
    ],
)
def test_a_slap_needs_a_listed_solution_found_in_time_to_be_a_record(aids, events, slap):
    round_ = game(Lit(aids), Slapped(6), Boom(6, {5: 1}), *events, bots={5: "easy"}).state
    assert outcome(round_)[1].slap == slap


@pytest.mark.parametrize(("slap", "feats"), [(2, {"fastest_slap": 2}), (1.99, {}), (None, {})])
def test_no_slap_under_two_seconds_is_a_record(slap, feats):
    assert RULES.feats(Verdict({}, slap)) == feats


def test_every_seat_is_paid_its_claim_under_the_bonus():
    round_ = game(*BOOMED, Claimed(2, 3), deal={"bonus": "plus5"}).state
    assert outcome(round_) == ({1: 0, 2: 11}, Verdict({1: 0, 2: 3}))


@pytest.mark.parametrize(
    ("bonus", "terms", "claim", "counted"),
    [
        (None, None, 0, 0),
        (None, None, 4, 1),
        (None, None, 5, 5),
        (None, None, 6, 6),
        (None, (8, 3, 2, 2, -5), 6, 6),
        (None, (8, 5), 6, 6),
        (None, (8, 2), 6, 1),
        (None, (8, 2), 0, 0),
        ("flat8", None, 4, 1),
        ("other15", (8, 2), 6, 6),
    ],
)
def test_exact_is_first_only_for_what_is_known_to_be_exact_and_never_pays_less(
    bonus, terms, claim, counted
):
    round_ = game(*BOOMED, deal={"bonus": bonus}).state
    assert counted_as(round_._replace(checked={1: terms} if terms else {}), 1, claim) == counted


def test_a_promotion_is_only_for_the_aided_who_claimed_and_is_no_overruling():
    round_ = game(*BOOMED, Laid(1, (8, 2), 2), Claimed(2, 2), people=(1, 2, 3)).state
    first = promoted(round_, {1, 3})
    assert (first.claims, overruled(first)) == ({1: 1, 2: 2}, [])


def test_a_reopened_round_is_the_last_as_it_was_scored_whoever_has_come_or_gone():
    aids, claims = {1: ("exact",)}, {1: 2, 2: 0, 5: 3}
    events = (Lit({}), PutOut(), Lit(aids), *SLAPPED, Laid(1, (8, 2), 2, 1.5), scored(claims))
    round_ = reopened(game(*BOOMED, scored({1: 1}), *events, Seated((3,)), bots={5: "easy"}))
    assert (round_.number, round_.people, round_.rivals) == (2, (1, 2), {5: "easy"})
    assert (round_.slap, round_.checked, round_.claims) == (7.5, {1: (8, 2)}, claims)
    assert (round_.aids, round_.claimers, round_.phase) == (aids, (1, 2), Phase.CLAIMS)


@pytest.mark.parametrize("events", [(), (Boom(None, {}),)])
def test_a_round_whose_lighting_was_not_logged_can_be_reopened(events):
    round_ = reopened(game(*events, Scored({1: 10}, Verdict({1: 1}))))
    assert (round_.slap, round_.aids, round_.people) == (None, None, (1,))


def average_luck():
    dice = Dice()
    dice.fraction = lambda: 1 - exp(-1)
    return dice


@pytest.mark.parametrize(
    ("skill", "reading", "pace", "patience"),
    [("easy", 8, 26, 9), ("medium", 6, 11, 8), ("hard", 4, 4.5, 7)],
)
def test_a_rival_finds_simple_calculations_first_and_slaps_a_while_after_an_exact_one(
    skill, reading, pace, patience
):
    tried = attempt(Deal((2, 3, 5, 8), 10, None), "easy", skill, average_luck())
    # A sign is 1, a Double a half and a minus 1 more; a near miss takes half as long again.
    efforts = (1.5, 1, 2, 3, 2.5 * 1.5)
    assert [at for at, _ in tried.finds[:5]] == pytest.approx([reading + pace * e for e in efforts])
    assert [claim for _, claim in tried.finds] == [1, 2, 3, 4, 5, *[6] * 7]
    assert tried.done_after == pytest.approx(reading + pace + patience)


def test_a_rival_never_slaps_in_an_impossible_round():
    assert attempt(Deal((3, 4, 6, 10), 28, None), "medium", "hard", Dice()).done_after is None
