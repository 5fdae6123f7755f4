"""The solutions' arrival, the podium that fills from last place up, and the awards."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from device.model import reveal
from device.model.inputs import BIG, InputsLost
from device.scenes.people.praise import TITLES, praise
from rules.sheet import SEATS
from tests.scenes.test_people import history

ONE = "tap_boom: {rounds: 1}\nnames: [Ann, Bob, Cy, Di]\n"


def told(table):
    return [(rung.place, rung.chip.seat) for rung in table.view.body.rungs]


def test_claims_count_while_the_solutions_turn_over(table):
    table = table(players=2)
    table.play_to_walk()
    table.press(1, 2, 2, 2)
    assert (
        table.view.body.arriving and table.now < table.picture.entered_at + reveal.SOLUTIONS_AT[0]
    )
    assert [row.claimed_by for row in table.view.body.rows[:3]] == [(1,), (), (2,)]


def test_the_solutions_are_not_hidden_again_by_a_pause_or_by_the_check(table):
    table = table(players=2)
    table.play_to_walk()
    table.hold()
    table.choose("Resume")
    assert table.scene == "walk" and not table.view.body.arriving
    table.ok()
    assert table.scene == "claims" and not table.view.body.arriving


@pytest.mark.parametrize(
    ("claims", "steps", "last"),
    [
        ({1: 3, 2: 1, 3: 4, 4: 2}, [[(4, 3)], [(3, 1), (4, 3)]], [2, 4]),
        ({1: 1, 2: 1, 3: 4, 4: 1}, [[(4, 3)]], [1, 2, 4]),
        ({1: 2, 2: 1}, [], [1, 2]),
    ],
    ids=["four places", "three winners", "two players"],
)
def test_the_places_are_told_from_last_up_and_the_finalists_together(table, claims, steps, last):
    table = table(ONE, players=len(claims))
    table.play_round(claims)
    began, seen = table.picture.entered_at, [[]]
    while table.scene == "podium":
        seen += [told(table)] * (told(table) != seen[-1])
        waiting = [rung.chip.seat for rung in table.view.body.contenders]
        table.wait(0.05)
    assert seen[1:] == steps and waiting == last
    assert table.scene == "winner" and table.picture.entered_at - began == pytest.approx(2.9)


def test_nothing_seen_or_heard_tells_which_finalist_has_won(table, tmp_path):
    def watched(claims):
        for file in tmp_path.glob("saves*"):
            file.unlink()
        with table(ONE, players=4) as box:
            box.play_round(claims)
            box.sounds.clear()
            box.spoken.clear()
            moments = []
            while box.scene == "podium":
                views = box.scenes.offers.seat_views()
                heard = [tune for _, tune in box.sounds], [*box.spoken]
                moments.append((box.view, views, box.lit, heard))
                box.wait(0.1)
            return moments, told(box)[0]

    one, first = watched({1: 1, 2: 2, 3: 4, 4: 5})
    other, second = watched({1: 3, 2: 1, 3: 4, 4: 5})
    assert len(one) > 20 and one == other and (first, second) == ((1, 1), (1, 2))


def test_the_big_button_skips_to_the_winner_and_drumming_starts_no_rematch(table):
    table = table(ONE, players=2)
    table.play_round({1: 1})
    table.ok()
    assert table.scene == "winner" and table.shows("Ann wins")
    table.choose("Rematch")
    table.play_round({1: 1})
    for _ in range(25):
        table.press(BIG, seconds=0.2)
    assert table.scene == "winner"


def test_a_lone_player_has_no_suspense(table):
    table = table(ONE, players=1)
    table.start_round()
    table.wait_for("enter")
    while table.scene == "enter":
        table.ok()
    table.claim({})
    assert table.scene == "winner" and table.view.body.awards[0].award in TITLES


def test_a_podium_that_is_interrupted_begins_again(table):
    table = table(ONE, players=3)
    table.play_round({1: 1, 2: 2, 3: 3})
    table.wait(1)
    table.send(InputsLost())
    table.choose("Resume")
    assert table.scene == "podium" and told(table) == []
    table.wait(3)
    assert table.shows("Ann wins")


def test_a_fix_on_the_podium_takes_back_the_win_and_the_record(table, tapboom):
    table = table(ONE, players=2)
    table.play_round({1: 3, 2: 2})
    table.wait_for("winner")
    table.choose("Rematch")
    table.play_round({1: 1, 2: 4})
    table.wait_for("winner")
    assert table.shows("Record! Ann: 10 pts")
    table.choose("Fix")
    table.point(1, "claim-5")
    table.claim({})
    assert table.scene == "podium"
    table.wait_for("winner")
    assert table.shows("Bob wins") and not table.shows("Ann: 10") and not table.shows("personal")
    found = history(tapboom, table, "--records")[0]
    assert [(each["name"], each["wins"]) for each in found["wins"]] == [("Bob", 2)]
    assert [(each["name"], each["total"]) for each in found["records"]] == [("Bob", 8)]
    assert {b["name"]: b["total"] for b in found["personal_bests"]} == {"Ann": 6, "Bob": 8}


def praised(own, winners, lowest_wins=False):
    rounds = [{"me": mine, "them": theirs} for mine, theirs in zip(own, winners, strict=True)]
    texts = praise("me", rounds, ["them"], lowest_wins=lowest_wins)
    return {text.key.removeprefix("award."): dict(text.arguments).get("n") for text in texts}


def test_praise_goes_by_which_way_is_better():
    own, winners = (1, 2, 4, 8, 0), (10, 10, 4, 6, 0)
    high = {"beat-winner": 1, "matched-winner": 1, "strong-finish": None, "streak": 4}
    assert praised(own, winners) == high
    assert praised(own, winners, lowest_wins=True) == {"beat-winner": 2, "matched-winner": 2}


@given(st.lists(st.integers(0, 10), min_size=1, max_size=6))
def test_nobody_is_praised_for_scoring_nothing_and_everyone_can_have_a_title(winners):
    assert praised([0] * len(winners), winners) == {} and len({*TITLES}) == len(SEATS)
