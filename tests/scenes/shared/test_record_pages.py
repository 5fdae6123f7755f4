"""The pages of the records and of the past games."""

import pytest

from device.model.effects import ResetRecords
from device.model.records import Best, GameState, Kind, PastGame, Records, Result, Wins
from device.model.view import Banner, Chip, Rung, Standings, View
from device.scenes.menus.records import RecordsMenu
from tests.scenes.shared.opened import HOST_IF_ANY, ORIGIN, Entry, Opened, back, new_box, to

EASY, SHORT, HARD = (Kind("tap-boom", *kind) for kind in (("easy", 10), ("easy", 1), ("hard", 5)))
CARDS, UNKNOWN = Kind("num-win", None, 5, True), Kind("chess", None, 1)


def opened(*ids, gone=None, **records):
    box = new_box(chairs={1: "cy"}, records=Records(**records))
    if gone:
        person = box.roster.people[gone]._replace(gone=True)
        box = box._replace(roster=box.roster.with_person(person))
    return Opened(RecordsMenu(ORIGIN), box).open(*ids)


def pages(book):
    """Each page's title, body and lines."""
    count = int(book.view.corner.partition("/")[2])
    return [((v := book.view).title, v.body, v.lines, book.press(1))[:3] for _ in range(count)]


def test_the_records_menu_asks_before_it_resets():
    menu = opened()
    assert menu.title == "Records"
    assert menu.entries == [
        Entry("best", "Best games", to("record-pages")),
        Entry("wins", "Wins", to("record-pages")),
        Entry("personal", "Personal bests", to("record-pages")),
        Entry("history", "Past games", to("record-pages")),
        Entry("reset", "Reset the records", to("question")),
        back(),
    ]
    assert menu.open("reset").title == "Reset bests and wins?"
    assert menu.entries == [
        Entry("no", "No, keep them", to("records"), HOST_IF_ANY),
        Entry("yes", "Yes (progress stays)", to("records", ResetRecords)),
    ]
    assert menu.open("yes").view.cursor == 0


@pytest.mark.parametrize(
    ("id", "title", "line"),
    [
        ("best", "Best games", "Finish a game to set the first record."),
        ("wins", "Wins", "Finish a game to set the first record."),
        ("personal", "Personal bests", "Finish a game to set the first record."),
        ("history", "Past games", "No game has been played yet."),
    ],
)
def test_an_empty_book_says_so(id, title, line):
    assert opened(id).view == View(title, corner="1/1", lines=(line,), big_hint="back")


def test_pages_turn_both_ways_and_go_round():
    book = opened("best", bests=(Best(EASY, 1, 9, 1), Best(HARD, 1, 9, 1)))
    assert (book.view.seat_hint, book.view.big_hint, book.view.lit) == ("next", "back", (1, 2, 3))
    assert book.entries == [Entry("next", "next", [], repeats=True), back("records", role="big")]
    assert [book.open("next").view.corner for _ in range(2)] == ["2/2", "1/2"]
    book = opened("best", bests=tuple(Best(kind, 1, 9, 1) for kind in (EASY, HARD, SHORT)))
    assert (book.step(-1), book.view.corner, book.open("next").view.corner) == ([], "3/3", "1/3")
    assert book.ok() == to("records")


BESTS = (
    Best(CARDS, 2, 12, 2),
    Best(UNKNOWN, "ann", 1, 1),
    Best(HARD, "ann", 40, 1),
    Best(EASY, "bob", 90, 1),
    Best(EASY, "ann", 80, 1),
    Best(SHORT, "cy", 1, 1),
)


def test_the_best_games_are_in_the_menus_order_without_those_who_were_removed():
    book = opened("best", gone="bob", bests=BESTS, feats={("tap-boom", "fastest_slap"): 4.2})
    assert pages(book) == [
        ("Tap & Boom", Banner("1 pt"), ("Cy", "Easy, 1 round")),
        ("Tap & Boom", Banner("80 pts"), ("Ann", "Easy, 10 rounds")),
        ("Tap & Boom", Banner("40 pts"), ("Ann", "Hard, 5 rounds")),
        ("Num Win, real cards", Banner("12 pts"), ("Seat 2", "5 rounds")),
        ("Fastest slap", Banner("4.2 s"), ()),
    ]


def test_wins_are_four_to_a_page():
    counts = {"ann": 9, "bob": 8, 2: 7, "cy": 3, 4: 2, 5: 1}
    book = opened("wins", gone="bob", wins=tuple(Wins(EASY, *won, 1) for won in counts.items()))
    assert pages(book) == [
        ("Wins", None, ("Ann: 9", "Seat 2: 7", "Cy: 3", "Seat 4: 2")),
        ("Wins", None, ("Seat 5: 1",)),
    ]


def test_each_person_has_a_page_for_each_kind_of_game():
    assert pages(opened("personal", gone="cy", bests=BESTS, wins=(Wins(EASY, "ann", 3, 1),))) == [
        ("Ann", None, ("Tap & Boom", "Easy, 10 rounds", "Best: 80 pts", "Wins: 3")),
        ("Ann", None, ("Tap & Boom", "Hard, 5 rounds", "Best: 40 pts", "Wins: 0")),
        ("Bob", None, ("Tap & Boom", "Easy, 10 rounds", "Best: 90 pts", "Wins: 0")),
    ]


def test_a_past_game_says_how_far_it_got():
    games = [
        PastGame(1, "", kind, state, 2, ()) for kind in (UNKNOWN, CARDS) for state in GameState
    ]
    assert [(title, *lines) for title, _, lines in pages(opened("history", recent=games))] == [
        ("Num Win, real cards", line)
        for line in ("Under way, 2/5", "Finished", "Ended after 2/5", "Cut off after 2/5")
    ]


def test_a_past_game_ranks_its_sides_and_then_tells_of_teams_and_head_starts():
    results = (
        Result(4, "Dan", False, 5, 50, None, "dan", team=2),
        Result(6, "", True, 0, 20, 2, earned=20),
        Result(2, "Anne", False, -10, 30, 1, "ann", team=2, earned=40),
        Result(1, "", False, 7, 41, 1, team=2),
    )
    rungs = (
        Rung(Chip(2, "Team B"), 1, 36, None, 0, (1,)),
        Rung(Chip(6, "Bot 6"), 2, 20, None, 1),
        Rung(Chip(4, "Dan", "out", "left"), None, 50, None, 2),
    )
    game = PastGame(1, "", HARD, GameState.FINISHED, 5, results)
    assert pages(opened("history", recent=(game,))) == [
        ("Tap & Boom, Hard", Standings(rungs), ("Finished",)),
        ("Tap & Boom, Hard", None, ("Team B: Ann, Player 1", "Ann: head start of 10")),
        ("Tap & Boom, Hard", None, ("Player 1: 7 for missed rounds",)),
    ]


def test_points_that_were_given_before_any_round_are_a_head_start():
    game = PastGame(1, "", HARD, GameState.ENDED, 0, (Result(1, "", False, 5, 5, 1),))
    assert pages(opened("history", recent=(game,)))[1][2] == ("Player 1: head start of 5",)
