"""What every match does with its log, shown on a game that only notes what it is told."""

from functools import reduce
from typing import NamedTuple

import pytest

from rules.match import (
    Amended,
    Fixed,
    Heading,
    LinedUp,
    Match,
    Opening,
    Rules,
    Sat,
    Scored,
    new_match,
    replayed,
)
from rules.seating import Arrival, Seated, Seating, Sitter


class Round(NamedTuple):
    opening: Opening
    events: tuple = ()

    @property
    def seats(self):
        return self.opening.seats

    @property
    def under_way(self):
        return bool(self.events)


def play(round_, event):
    return round_._replace(events=(*round_.events, event))


RULES = Rules(str, {}, dict, Round, play, feats=dict, aids=("exact",))
HEADING = Heading("key", "game", "easy", 7, 3)
MOVE = ("move",)
ADA, BO = Sitter("a", "Ada"), Sitter("b", "Bo")


def match(*events, people=(1, 2), rules=RULES, **line_up):
    events = (LinedUp(people, **line_up), *events)
    return reduce(Match.after, events, new_match(HEADING, rules, "plan"))


def scored(*points, **feats):
    return Scored(dict(enumerate(points, 1)), feats)


def test_a_round_opens_from_the_heading_the_plan_and_the_players():
    empty = new_match(HEADING, RULES, "plan")
    assert empty.state == Round(Opening("plan", "easy", 7, 1, (), {}))
    second = match(MOVE, scored(0, 0, 0), people=(3, 1), bots={2: "hard"})
    assert second.state == Round(Opening("plan", "easy", 7, 2, (1, 3), {2: "hard"}))
    assert second.seats == second.state.seats == (1, 2, 3)


@pytest.mark.parametrize(
    ("events", "number", "started", "finished"),
    [
        ([], 1, False, False),
        ([Seated((1,))], 1, False, False),
        ([MOVE], 1, True, False),
        ([MOVE, Seated((3,), afresh=True)], 1, True, False),
        ([scored(1, 2)] * 2, 3, True, False),
        ([scored(1, 2)] * 3, 4, True, True),
    ],
)
def test_a_match_is_worth_saving_from_its_first_move_and_over_after_its_last_round(
    events, number, started, finished
):
    now = match(*events)
    assert (now.round, now.started, now.worth_saving) == (number, started, started)
    assert now.finished == now.over == finished
    assert now._replace(ended=True).over and not now._replace(practice=True).worth_saving


def test_a_finished_match_keeps_its_last_round_as_it_was():
    assert match(scored(1, 2), scored(1, 2), MOVE, scored(1, 2)).state.events == (MOVE,)


def test_the_log_can_be_read_on_from_any_event():
    now = match(MOVE, scored(1, 2), scored(3, 4), MOVE)
    log = [(1, LinedUp((1, 2))), (1, MOVE), (1, scored(1, 2)), (2, scored(3, 4)), (3, MOVE)]
    assert (now.log_length, [*now.log()]) == (5, log)
    assert [[*now.log(skip)] for skip in range(6)] == [log[skip:] for skip in range(6)]


def test_the_last_fix_of_a_round_stands_and_the_round_under_way_goes_on():
    fixes = Fixed({1: 5, 2: 0}, {}), Fixed({1: 6, 2: 0}, {}), Fixed({1: 30, 2: 40}, {})
    now = match(scored(1, 2), *fixes[:2], scored(10, 20), MOVE, fixes[2], starts={2: 100})
    assert (now.result(1), now.result(2)) == fixes[1:]
    assert [now.total_at(seat) for seat in (1, 2, 3)] == [36, 140, 0]
    assert now.state.events == (MOVE,) and len(now.past_seatings) == 2


def test_where_the_lowest_wins_it_still_does_after_a_fix():
    now = match(scored(1, 2), rules=RULES._replace(lowest_wins=True))
    assert (now.sheet.winners, now.after(Fixed({1: 3, 2: 2}, {})).sheet.winners) == ((1,), (2,))


def test_lining_up_again_forgets_the_first_line_up():
    now = match(bots={3: "easy"}, starts={1: 5}).lined_up(LinedUp((2, 4)))
    assert (now.present, now.sheet.totals) == ((LinedUp((2, 4)),), {2: 0, 4: 0})
    assert now.seating.last_seats == {2: 2, 4: 4}


def test_house_rules_change_at_once_before_the_start_and_later_from_the_next_round():
    early = match().with_house_rules("new")
    assert (early.plan, early.state.opening.plan, early.log_length) == ("new", "new", 1)
    between = match(scored(1, 2)).with_house_rules("new")
    assert (between.plan, between.state.opening.plan) == ("plan", "new")
    during = match(MOVE).with_house_rules("new")
    assert (during.present[-1], during.state) == (Amended("new"), match(MOVE).state)
    assert during.after(scored(1, 2)).state.opening.plan == "new"
    assert during.with_house_rules("new") is during


def test_aids_are_a_persons_own_or_their_seats_for_a_guest():
    aided = ADA._replace(aids=("exact",))
    now = match(people=(1, 2, 3), sitters={1: aided}, guest_aids={1: ("x",), 2: ("time",)})
    assert (now.aids, now.aided("exact")) == ({1: ("exact",), 2: ("time",)}, {1})


def test_only_the_last_of_several_namings_in_a_row_is_logged_and_none_reaches_the_game():
    now = match(MOVE, Sat({1: ADA}), Sat({1: BO}, {2: ("exact",)}))
    assert now.present[1:] == (MOVE, Sat({1: BO}, {2: ("exact",)})) and now.state.events == (MOVE,)
    assert (now.seating.sitters, now.aids) == ({1: BO}, {2: ("exact",)})


@pytest.mark.parametrize(
    ("change", "feats"),
    [
        (MOVE, {"slap": 3, "grab": 9}),
        (Sat({1: ADA}, {2: ("of another game",)}), {"slap": 3, "grab": 9}),
        (
            Seated((1, 2, 3), (), {3: Arrival(3, BO._replace(aids=("exact",)))}),
            {"slap": 3, "grab": 9},
        ),
        (Sat({}, {2: ("exact",)}), {}),
        (Amended("new"), {}),
    ],
)
def test_the_best_of_each_feat_counts_unless_the_rules_or_someones_aids_changed(change, feats):
    assert match(scored(1, 2, slap=3), change, scored(1, 2, slap=4, grab=9)).feats() == feats


def test_a_game_that_declares_no_feats_has_none():
    assert match(scored(1, 2, slap=3), rules=Rules(str, {}, dict, Round, play)).feats() == {}


def test_a_newcomer_waits_for_the_next_round_and_starts_on_the_worst_total_and_a_head_start():
    now = match(scored(10, 4), MOVE).reseated((1, 2), {3: Arrival(3, ADA, 5)})
    assert now.state.events[-1] == Seated((1, 2), (3,), {3: Arrival(3, ADA, 5)})
    assert (now.sheet.waiting, now.seating.taken, now.seating.sitter_at(3)) == (
        (3,),
        (1, 2, 3),
        ADA,
    )
    assert now.reseated((2, 3), {}).state.events[-1] == Seated((2,), (3,))
    now = now.after(scored(1, 1))
    assert (now.state.seats, now.sheet.totals) == ((1, 2, 3), {1: 11, 2: 5, 3: 10})


def test_between_rounds_a_newcomer_plays_at_once():
    now = match(scored(10, 4)).reseated((1,), {3: Arrival(3)})
    assert (now.state.seats, now.state.events, now.present) == (
        (1, 3),
        (),
        (Seated((1, 3), (), {3: Arrival(3)}),),
    )


def test_someone_who_joined_in_the_last_round_never_plays_even_after_a_fix():
    now = match(scored(1, 2), scored(1, 2), MOVE, Seated((1, 2), (3,)), scored(1, 2))
    for each in (now, now.after(Fixed({1: 0, 2: 0}, {}))):
        assert (each.sheet.playing, each.sheet.waiting) == ((1, 2), (3,))
    assert match(waiting=(3,)).sheet.waiting == (3,)


def test_whoever_left_during_a_round_comes_straight_back_but_another_in_their_seat_waits():
    left = match(MOVE).reseated((1,), {})
    assert left.reseated((1,), {2: Arrival(2)}).people == (1, 2)
    assert left.reseated((1,), {2: Arrival(7, BO)}).seating.waiting == {2: 7}
    assert left.reseated((), {}).present[-1] == Seated(())


@pytest.mark.parametrize(
    ("before", "arrival", "afresh"),
    [
        (None, {2: Arrival(2)}, False),
        (ADA, {2: Arrival(1, ADA)}, False),
        (ADA, {2: Arrival(2, BO)}, True),
        (ADA, {2: Arrival(2)}, True),
        (None, {2: Arrival(2, BO)}, True),
        (None, {1: Arrival(7)}, True),
    ],
)
def test_a_round_starts_again_for_new_players_but_not_for_a_change_of_button(
    before, arrival, afresh
):
    now = match(MOVE, people=(1,), bots={6: "easy"}, sitters={1: before} if before else {})
    now = now.reseated((), arrival)
    assert now.present[-1] == Seated((*arrival,), (), arrival, afresh)
    assert now.state.under_way != afresh


def test_a_person_who_was_waiting_and_is_left_alone_gets_the_round_afresh():
    now = match(MOVE, people=(1,)).reseated((1,), {2: Arrival(2, BO)}).reseated((2,), {})
    assert now.present[-1] == Seated((2,), afresh=True)


def test_points_and_past_facts_follow_a_person_to_another_seat():
    now = match(scored(10, 4), sitters={1: ADA}).reseated((), {3: Arrival(1, ADA)})
    assert (now.total_at(3), now.as_seated_now(1, {1: "hers", 2: "his"})) == (10, {3: "hers"})
    later = now.after(Scored({3: 5}, {}))
    assert (later.sheet.won, later.as_seated_now(2, {3: "hers"})) == ({1: 15, 2: 4}, {3: "hers"})


def test_a_newcomer_joins_the_smallest_team_of_people_and_a_lone_player_stays_alone():
    teams = {1: 1, 2: 1, 3: 2, 6: 3}
    now = match(scored(0, 0, 0, 0), people=(1, 2, 3, 4), bots={6: "easy"}, teams=teams)
    assert now.reseated((1, 2, 3, 4), {5: Arrival(5)}).sheet.teams == {**teams, 5: 2}
    assert match().reseated((1, 2), {3: Arrival(3)}).sheet.teams == {}


def test_a_replay_gives_the_same_match_but_plays_only_the_last_round_that_was_scored():
    now = match(MOVE, scored(1, 2), MOVE, scored(3, 4), MOVE)
    played = []
    noting = RULES._replace(play=lambda round_, e: played.append(e) or play(round_, e))
    again = replayed(HEADING, noting, "plan", (event for _, event in now.log()))
    assert again._replace(rules=RULES) == now and played == [MOVE]
    assert replayed(HEADING, RULES, "plan", [LinedUp((1, 2)), MOVE]) == match(MOVE)


def test_a_replay_opens_every_round_to_see_that_it_can_be():
    opened = []
    noting = RULES._replace(open=lambda opening: opened.append(opening.number))
    replayed(HEADING, noting, "plan", ())
    assert set(opened) == {1, 2, 3}


SEATING = match(people=(1, 2), bots={6: "easy"}, sitters={1: ADA}).seating


@pytest.mark.parametrize(
    ("staying", "seat", "sitter", "player"),
    [
        ((1,), 2, None, 2),
        ((1,), 2, BO, 7),
        ((2,), 1, None, 7),
        ((2,), 1, ADA, 1),
        ((2,), 3, ADA, 1),
        ((1, 2), 1, ADA, 1),
        ((1, 2), 3, ADA, 3),
        ((1, 2), 3, None, 3),
        ((1, 2), 6, None, 7),
    ],
)
def test_whoever_sits_down_is_the_player_they_were_or_a_new_one(staying, seat, sitter, player):
    assert SEATING.after(Seated(staying)).player_for(seat, sitter) == player


def test_a_person_who_has_been_two_players_is_that_seats_or_else_the_first():
    seating = Seating().after(Seated((1, 2), (), {n: Arrival(n, ADA) for n in (1, 2)}))
    assert [seating.after(Seated(())).player_for(seat, ADA) for seat in (1, 2, 3)] == [1, 2, 1]


def test_a_person_takes_a_bots_seat_as_a_new_player():
    seating = SEATING.after(Seated((1, 6), (2,), {6: Arrival(7, BO), 2: Arrival(8)}))
    assert (seating.bots, seating.playing, seating.bot_players) == ({}, [1, 7], {6})
    assert (seating.holder(2), seating.occupant(2), seating.player_for(2, Sitter("c", ""))) == (
        2,
        8,
        9,
    )
    assert [seating.seat_of(player) for player in (7, 8, 5)] == [6, 2, 5]
