"""Num Win's pages on how to play, and the drills of its practice."""

import pytest

from device.games import GAMES
from device.model import tunes
from tests.scenes.numwin.playing import START, STAYS, Play, box_of, match_in
from tests.scenes.numwin.reading import Screen, assert_worded, menu, screen

WAITING = Screen("The grab", "", "Press when they pair", seat="grab!", big="skip", lit=(1, 2))
PAGES = [
    ("Cards face down", "#(Yours) #(Yours)", "Remember what you see"),
    ("The grab", "4(Yours) *4(Discard)", "A pair? Grab it first!"),
    ("Five cards, low", "*3(0) *3(0) 1(1) 2(2) 4(4)", "A pair counts 0"),
    ("Rainbow, Shadow", "*5r(0) *5s(0) 6(6) 6s(6) 1(1)", "Shadow + Rainbow only"),
    ("Rainbow 0, action 10", "8r(0) Flip(10) 1(1) 2(2) 4(4)", "When left with no pair"),
    ("The eclipse", "3r(3) 9(9) 9s(9) 2(2) 0(0)", "Shadow: Rainbow counts"),
    ("Your turn: draw", "*1(Drawn) # #", "Then swap or discard it"),
    ("Or the discard", "*4(Discard) # #", "Then swap it or add it"),
    ("Discard these to look", "Flip Quantum", "Flip: see one of yours / Quantum: reveal a card"),
    ("Discard these to attack", "Swipe Flash", "Swipe: trade a card / Flash: discard a rival’s"),
    ("The call", "NUM WIN!", "Five cards, and lowest? Call! If not, it costs 15."),
    ("With real cards", "# # - # #", "Deal two each, face down. / The box keeps the score."),
]


def drill(game="num-win", people=(1, 2), **box):
    box = box_of(game, **box)
    match = match_in(box, people)._replace(practice=True)
    return Play(box.flow_of(match).practice(match, START, box), box)


def duel(ann, opponent, rest):
    return f"1 Ann: {ann}", f"6 Opponent: {opponent}", f"deck 60, {rest}"


def snatch(**box):
    play = drill(**box)
    play.ok(), play.ok()
    return play


def count(**box):
    play = snatch(**box)
    for _ in range(5):
        play.ok()
    return play


@pytest.mark.parametrize(("game", "pages"), [("num-win", PAGES), ("num-win-screen", PAGES[:-1])])
def test_the_pages_teach_the_grab_first_and_their_examples_add_up(game, pages):
    flow = GAMES[game].load()
    assert [screen(page) for page in flow.pages] == [Screen(*page, hold=None) for page in pages]
    assert flow.pages_before_practice == 2
    assert_worded(flow.pages)


def test_a_practice_on_screen_has_one_bot():
    play = drill("num-win-screen")
    assert (play.match.bots, play.due_in) == ({6: "easy"}, 3)


def test_discards_go_by_every_three_seconds_until_nobody_is_trying():
    play = drill(phones=(2,))
    assert (play.arrival, play.scene.urgent) == (("drill",), True)
    assert (play.phone(1), play.phone(2).lines) == (None, "Tap Grab when they pair")
    for turn in range(15):
        missed = turn in (3, 6, 9, 12)
        shown = WAITING.but(body=f"7(Yours) {('3', '7s', '7')[turn % 3]}(Discard)")
        assert play.screen == (shown.but(lines="You let a pair go by") if missed else shown)
        assert play.phone(2) == (None if missed else shown.but(lines="Tap Grab when they pair"))
        assert (play.due_in, play.tick()) == (3, (STAYS, tunes.COUNT))
    assert play.due_in is None


@pytest.mark.parametrize(
    ("turns", "tune", "line", "big", "due_in"),
    [
        (0, tunes.WRONG, "No pair: a penalty card", "skip", 3),
        (1, tunes.WRONG, "No: that is a Shadow", "skip", 3),
        (2, tunes.RIGHT, "A pair: locked, 0 points!", "OK", None),
        (15, tunes.WRONG, "No pair: a penalty card", "skip", 3),
    ],
)
def test_the_first_grab_of_a_card_is_explained(turns, tune, line, big, due_in):
    play = drill()
    for _ in range(turns):
        play.tick()
    play.now += 1
    body = play.screen.body
    assert (play.race({2: 0, 1: 0.01}), play.race({1: 0})) == ((STAYS, tune), (STAYS,))
    assert (play.screen, play.due_in) == (Screen("Bob", body, line, big=big, lit=(2,)), due_in)
    assert (play.ok(), play.screen.body[0]) == (("drill-opponent",), "2 Bob: 2 5")


def test_the_cards_go_on_after_a_wrong_grab():
    play = drill()
    play.race({1: 0}), play.tick()
    assert play.screen == WAITING.but(body="7(Yours) 7s(Discard)")


def test_a_seat_that_is_not_playing_grabs_in_no_drill():
    play = drill("num-win-screen")
    assert play.race({6: 0}) == snatch().race({3: 0}) == (STAYS,)
    play.race({6: 0, 2: 0.01})
    assert play.screen.title == "Bob"


def test_the_opponents_cards_are_shown_hidden_and_then_pointed_at():
    play = drill(phones=(2,))
    play.ok()
    body = duel("2 5", "11 8s 8", "focus 6")
    assert play.screen == Screen("Anyone’s card", body, "Remember these cards", big="OK")
    assert (play.ok(), play.scene.urgent) == (("drill-opponent", tunes.COUNT), True)
    body = duel("# #", "# # #", "pile 8, focus 6")
    racing = WAITING.but(title="Anyone’s card", body=body, lines="Seen its pair? Press!")
    assert (play.screen, play.phone(1)) == (racing, None)
    assert play.phone(2) == racing.but(lines="Seen its pair? Tap Grab!")
    assert play.race({3: 0, 1: 0.01, 2: 0.02}) == ("drill-opponent", tunes.grab_tone(1))
    entries = ">My card #1 | My card #2 | Their card #1 | Their card #2 | Their card #3"
    body = duel("*# #", "# # #", "pile 8, focus 1")
    assert play.screen == menu("Anyone’s card", body, "Point at its pair", entries, (1, 2, 3, 4))
    assert play.offers[1:3] == [
        "card-1-2: My card #2 @card:1:2 [players]",
        "card-6-1: Their card #1 @card:6:1 [players]",
    ]
    play.press(1, 1, 1)
    assert play.screen.body == duel("# #", "# *# #", "pile 8, focus 6")


def test_the_opponent_takes_another_seat_than_the_players():
    play = drill(people=(6,))
    play.ok()
    assert [combo.chip.seat for combo in play.view.body.combos] == [6, 5]


@pytest.mark.parametrize(
    ("card", "ann", "opponent", "lines"),
    [
        ("1-2", "2 *5", "11 8s 8", "No: that was the 5 / Penalty, and no call"),
        ("6-1", "2 5", "*11 8s 8", "No: that was the 11 / Penalty card, unseen"),
        ("6-2", "2 5", "11 *8s 8", "No: that is a Shadow / Penalty card, unseen"),
        ("6-3", "2 5", "11 8s *8", "A pair! / Both are yours, locked"),
    ],
)
def test_each_card_pointed_at_is_explained_and_only_the_pair_goes_on(card, ann, opponent, lines):
    play, right = snatch(), card == "6-3"
    play.race({1: 0})
    assert play.choose(f"card-{card}")[1:] == (tunes.RIGHT if right else tunes.WRONG,)
    body = duel(ann, opponent, f"pile 8, focus {card[0]}")
    assert play.screen == Screen("Anyone’s card", body, lines, big="OK")
    play.ok()
    assert play.screen.lines == ("A pair counts 0" if right else "Remember these cards")


def test_the_pages_between_drills_turn_both_ways():
    play = snatch()
    assert play.ok() == ("drill-pages",)
    first = Screen(*PAGES[2], corner="1/4", big="OK")
    assert (play.screen, play.press(1), play.screen) == (first, (STAYS,), first)
    assert play.ok() == (STAYS,)
    assert play.screen == Screen(*PAGES[3], corner="2/4", seat="back", big="OK", lit=(1, 2))
    play.step(5)
    assert play.screen.corner == "4/4"
    play.press(2)
    assert play.screen.corner == "3/4"
    assert (play.ok(), play.ok()) == ((STAYS,), ("drill-count",))


@pytest.mark.parametrize(
    ("rainbow", "wrong", "why", "right", "four", "explained"),
    [
        ("eclipse", 13, "No: there is an eclipse", 17, 4, "Eclipse: 17, not 13"),
        ("no-eclipse", 17, "No: the eclipse is off", 13, 0, "A lone Rainbow counts 0"),
    ],
)
def test_each_wrong_total_is_explained_and_taken_away(rainbow, wrong, why, right, four, explained):
    play = count(rainbow=rainbow)
    assert play.screen == menu(
        "What does it score?", "4r 6s 6 1 0", "", ">1 | 13 | 17", (1, 2, 3, 4)
    )
    assert play.choose("guess-1") == ("drill-count", tunes.WRONG)
    assert play.screen.lines == "No: the 6s do not pair"
    play.choose(f"guess-{wrong}")
    assert (play.screen.lines, play.offers) == (why, [f"guess-{right}: {right} [players]"])
    assert play.ok() == ("drill-count", tunes.RIGHT)
    faces = f"4r({four}) 6(6) 6s(6) 1(1) 0(0)"
    assert play.screen == Screen(f"Right: {right} points", faces, explained, big="OK")


@pytest.mark.parametrize(
    ("game", "last", "scene"), [("num-win", 12, "table"), ("num-win-screen", 11, "turn")]
)
def test_the_pages_not_yet_read_lead_to_a_real_round(game, last, scene):
    play = count(game=game)
    play.choose("guess-17")
    assert [play.ok() and play.screen[:3] for _ in PAGES[6:last]] == PAGES[6:last]
    assert (play.ok()[0], play.screen.corner or play.screen.title) == (scene, "Practice")
