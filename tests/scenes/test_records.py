"""Records, the podium's awards, and the history on the box."""

import pytest

from device.demo.players import box_for
from device.locales import Words
from device.model.inputs import Attached, Named
from device.scenes.autosave import NIGHT
from device.scenes.people.awards import awards
from device.scenes.play.seating import match_for
from rules.match import Scored
from rules.numwin.referee import Counted, Grabbed, outcome
from tests.gallery_people import SHEETS, finished
from tests.monkey import settings_with
from tests.scenes.test_people import history

ONE = "tap_boom: {rounds: 1}\nnames: [Zoé, Léo]\n"


def game(table, claims):
    """From the first hand or the last podium to the next podium."""
    if table.scene == "winner":
        table.choose("Rematch")
    table.play_round(claims)
    table.ok()
    assert table.scene == "winner"
    return table.view.body


def swap_chairs(table):
    table.send(Named(1, "Léo"))
    table.send(Named(2, "Zoé"))


def records(tapboom, table):
    return history(tapboom, table, "--records")[0]


def test_wins_bests_and_the_tally_follow_a_person_to_another_chair(table, tapboom):
    table = table(ONE, players=2)
    assert [player_award.wins for player_award in game(table, {1: 2, 2: 4}).awards] == [None, None]
    swap_chairs(table)
    podium = game(table, {2: 3, 1: 5})
    assert [(table.words(h.chip.name), h.wins) for h in podium.awards] == [("Zoé", 2), ("Léo", 0)]
    found = records(tapboom, table)
    assert found["wins"] == [{"seat": 1, "name": "Zoé", "wins": 2}]
    assert [(b["name"], b["total"]) for b in found["personal_bests"]] == [("Zoé", 8), ("Léo", 4)]


def test_the_podium_announces_only_a_record_that_beats_another(table):
    table = table(ONE, players=2)
    slaps = [("Léo", 8), ("Zoé", 8), ("Zoé", 10)]
    for name, points in slaps:
        if table.scene == "winner":
            table.choose("Rematch")
        table.start_round()
        table.wait(points)  # later, so that no slap is a record
        table.slap()
        table.wait_for("walk")
        table.claim({1 + (name == "Léo"): 1 + (points == 8)})
        table.ok()
        if points == 8:
            assert "Zoé" not in table.words(table.view.body.record or "")
    assert table.shows("Record! Zoé: 10 pts") and table.shows("A personal best!")
    assert table.spoken[-1].endswith("A new record!")


def test_a_game_with_no_slap_leaves_the_fastest_slap_alone(table, tapboom):
    table = table(ONE, players=2)
    table.start_round()
    table.wait(4)
    table.slap()
    table.wait_for("walk")
    table.claim({1: 1})
    table.ok()
    table.choose("Rematch")
    table.start_round()
    table.wait_for("walk")
    table.claim({1: 2})
    table.ok()
    assert table.scene == "winner" and table.view.body.record is None
    assert records(tapboom, table)["fastest_slap"] == pytest.approx(4, abs=0.15)


def test_records_are_kept_apart_by_level_and_length_and_leave_out_a_head_start(table, tapboom):
    box = table(ONE + "head_start: {seat: 2, points: 50}", players=2)
    game(box, {1: 1, 2: 3})
    box = table(ONE.replace("1", "2"), players=2)
    box.play_round({2: 2})
    box.ok()
    game(box, {2: 2})
    assert box.totals[2] == 26 and not box.shows("Record! Léo")
    found = records(tapboom, box)
    assert [(r["level"], r["length"], r["name"], r["total"]) for r in found["records"]] == [
        ("easy", 1, "Zoé", 10),
        ("easy", 2, "Léo", 26),
    ]
    assert found["best"] == [{"level": "easy", "total": 26, "seat": 2, "name": "Léo"}]


def test_a_long_rest_ends_the_evening(table):
    table = table(ONE, players=2)
    game(table, {1: 1})
    table.now += NIGHT
    table.wait(1)
    table.slap()  # which only wakes the screen
    assert [player_award.wins for player_award in game(table, {1: 1}).awards] == [None, None]


def test_a_fix_moves_the_evenings_win(table):
    table = table(ONE, players=2)
    game(table, {1: 1})
    game(table, {1: 2})
    table.choose("Fix")
    table.point(2, "claim-1")
    table.claim({})
    table.ok()
    assert [player_award.wins for player_award in table.view.body.awards] == [1, 1]


def test_resetting_asks_first_and_keeps_the_history(table, tapboom):
    table = table(ONE, players=2)
    game(table, {1: 1})
    table.choose("Another", "Records", "Reset")
    table.ok()
    assert table.scene == "records" and records(tapboom, table)["wins"]
    table.choose("Reset", "Yes", "Best games")
    assert table.shows("Finish a game") and not any(records(tapboom, table).values())
    assert len(history(tapboom, table)) == 1
    table.ok()
    table.choose("Back")
    table.hold()
    game(table, {2: 3})
    assert records(tapboom, table)["best"][0]["total"] == 6


def test_history_tells_ended_from_cut_off_and_marks_who_left(table, tapboom):
    box = table(players=3)
    box.play_round({1: 1, 3: 2})
    box.join_or_leave(3)
    box.hold()
    box.choose("End the game", "Yes")
    for seed in (2, 3):
        box = table(players=2, seed=seed)
        box.play_round({})
    games = history(tapboom, box)
    assert [(g["state"], g["left"]) for g in games] == [
        ("ended", [3]),
        ("cut-off", []),
        ("playing", []),
    ]
    ended, cut, _ = tapboom("history", "--state-dir", box.folder)[1].splitlines()
    assert "ended 1/10" in ended and "seat 3: 8 (left)" in ended and "cut off 1/10" in cut
    box.hold()
    box.choose("End the game", "Yes", "Records", "Past games")
    box.press(1)
    assert box.shows("Cut off after 1/10")
    box.press(1)
    assert box.shows("Ended after 1/10") and box.totals == {1: 10, 2: 0, 3: 8}
    assert [rung.place for rung in box.view.body.rungs] == [1, 2, None]


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        (0, ["comeback 4", "first-round", "beat-winner 2", "last-round", "top-round 30", "lion"]),
        (
            1,
            [
                "most-rounds 3",
                "rounds 1",
                *["matched-winner 1"] * 2,
                "streak 4",
                "matched-winner 1",
            ],
        ),
    ],
)
def test_each_player_has_one_award_that_is_true(sheet, expected):
    box = box_for("tap-boom", 1, settings_with(rounds=4)).with_next(people=(1, 2, 3, 4, 5, 6))
    given = awards(finished(box, SHEETS[sheet]), box)
    found = [" ".join([t.key, *(str(n) for _, n in t.arguments)]) for _, t in sorted(given.items())]
    assert found == [f"award.{award}" for award in expected]


def test_tap_and_boom_awards_count_the_claims(table):
    table = table(ONE.replace("1", "2"), players=3)
    table.play_round({1: 1, 2: 6, 3: 1})
    table.ok()
    given = {h.chip.seat: table.words(h.award) for h in game(table, {1: 1, 2: 6}).awards}
    assert given == {
        1: "Best solution 2 times",
        2: "Answered every round",
        3: "Won the first round",
    }


def test_num_win_awards_count_grabs_and_only_calls_that_won():
    box = box_for("num-win", 1, settings_with(rounds=3)).with_next(people=(1, 2, 3))
    match = match_for(box)
    for caller in (1, 2, 2):
        match = match.after(Grabbed(3)).after(Counted(caller, {1: 3, 2: 9, 3: 12}))
        match = match.after(Scored(*outcome(match.state)))
    given = {seat: Words("en")(text) for seat, text in awards(match, box).items()}
    assert given == {1: "A winning call", 2: "Heart of a lion", 3: "Most grabs: 3"}


def test_a_seat_that_arrives_while_the_reset_is_asked_about_is_kept(table):
    box = table("pins: {seats: [4, 5], seat_lamps: [13, 16]}")
    box.hold()
    box.point(1, "records", "reset")
    box.send(Attached("usb", (3,)))
    box.choose("Yes")
    assert box.scene == "records" and box.scenes.box.seats == (1, 2, 3)
