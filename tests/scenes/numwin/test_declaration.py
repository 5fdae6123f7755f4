"""What Num Win tells the rest of the box: its menus, tiles, cards, sentences and awards."""

import re
from statistics import mean

import pytest

from device.games.numwin import NUM_WIN, NUM_WIN_SCREEN
from device.games.numwin.cards import card_name, face, the_card
from device.games.numwin.screen.sentences import sentence
from device.model.text import player
from device.model.tile import HEIGHT, WIDTH
from rules.match import Scored
from rules.numwin.cards import from_code
from rules.numwin.moves import Did, Happening
from rules.numwin.referee import Grabbed
from rules.numwin.state import Verdict
from rules.seating import Seated
from tests.scenes.numwin.playing import box_of, match_in
from tests.scenes.numwin.reading import assert_worded, words

GAMES = pytest.mark.parametrize("game", [NUM_WIN, NUM_WIN_SCREEN], ids=lambda game: game.name)


def test_real_cards_need_two_people_and_the_screen_one_with_a_bot():
    assert [
        (game.name, words(game.title), words(game.tile.line), game.fewest_people)
        for game in (NUM_WIN, NUM_WIN_SCREEN)
    ] == [
        ("num-win", "Num Win, real cards", "You play, and the box referees", 2),
        ("num-win-screen", "Num Win, on screen", "A memory game that the box deals", 1),
    ]
    assert NUM_WIN_SCREEN.fewest_players == 2
    bots = NUM_WIN_SCREEN.bots
    assert (NUM_WIN.bots, words(bots.title), *bots.levels) == (
        None,
        "Bots",
        "easy",
        "medium",
        "hard",
    )


def test_the_house_rules_are_as_the_manual_gives_them():
    rules = NUM_WIN_SCREEN.every_house_rule
    assert NUM_WIN.every_house_rule == rules[:2]
    assert [(rule.key, rule.default, tuple(rule.allowed)) for rule in rules] == [
        ("num_win.rounds", 5, tuple(range(1, 31))),
        ("num_win.rainbow", "eclipse", ("eclipse", "no-eclipse")),
        ("num_win.pace", "normal", ("slow", "normal", "fast")),
    ]
    assert [[words(rule.shown(step)) for step in rule.steps] for rule in rules] == [
        ["Num Win: 1 round", *(f"Num Win: {n} rounds" for n in (3, 5, 7, 10))],
        ["Rainbow eclipse: yes", "Rainbow eclipse: no"],
        ["Num Win pace: slow", "Num Win pace: normal", "Num Win pace: fast"],
    ]


def centre(shape):
    return tuple(round(mean(axis)) for axis in zip(*shape.points, strict=True))


@GAMES
def test_a_tile_fits_its_panel_in_real_colours(game):
    _, shapes, labels = game.tile
    assert all(0 <= x <= WIDTH and 0 <= y <= HEIGHT for shape in shapes for x, y in shape.points)
    assert all(re.fullmatch("#[0-9a-f]{6}", each.colour) for each in (*shapes, *labels))


@pytest.mark.parametrize(("game", "values"), [(NUM_WIN, ["7"]), (NUM_WIN_SCREEN, ["3", "3"])])
def test_a_tiles_values_are_in_the_middle_of_their_cards(game, values):
    _, shapes, labels = game.tile
    assert [label.signs for label in labels] == values
    assert {(label.x, label.y) for label in labels} <= set(map(centre, shapes))
    assert len({label.size for label in labels}) == 1 and 0 < labels[0].size < HEIGHT


@pytest.mark.parametrize(("game", "lone_stars"), [(NUM_WIN, 0), (NUM_WIN_SCREEN, 1)])
def test_a_tile_is_balanced_about_its_middle(game, lone_stars):
    outlines = {frozenset(shape.points) for shape in game.tile.shapes}
    mirrored = {frozenset((round(WIDTH - x, 1), y) for x, y in points) for points in outlines}
    assert len(outlines - mirrored) == lone_stars


@pytest.mark.parametrize(
    ("code", "name", "label", "kind", "colour", "short"),
    [
        ("7c", "7", "7", "classic", 2, None),
        ("0r", "Rainbow 0", "0", "rainbow", 0, None),
        ("12s", "Shadow 12", "12", "shadow", 0, None),
        ("swipe", "Swipe", "Swipe", "action", 0, "Sw"),
        ("flip", "Flip", "Flip", "action", 0, "Fp"),
        ("quantum", "Quantum", "Quantum", "action", 0, "Q"),
        ("flash", "Flash", "Flash", "action", 0, "Fs"),
    ],
)
def test_a_card_is_named_and_drawn(code, name, label, kind, colour, short):
    card = from_code(code)
    shown = face(card)
    assert (words(card_name(card)), words(the_card(card))) == (name, f"the {name}")
    assert (words(shown.label), shown.kind, shown.colour) == (label, kind, colour)
    assert (shown.short and words(shown.short)) == short


@pytest.mark.parametrize(
    ("kind", "theirs", "mine"),
    [
        (Did.DEALT, "Ann starts", "You start this round"),
        (Did.TOOK, "Ann takes the 7", "You take the 7"),
        (Did.ADDED, "Ann adds the 7 as #3", "You add the 7 as card #3"),
        (
            Did.SWAPPED,
            "Ann draws a card and swaps it for #3",
            "You swap card #3 for the one you drew",
        ),
        (Did.REVEALED, "Ann turns over Bob’s #4", "You turn over Bob’s #4"),
        (Did.FLASHED, "Ann throws away Bob’s #4", "You throw away Bob’s #4"),
        (Did.DECLINED, "Ann does not use the 7", "You do not use the 7"),
        (Did.GRABBED, "Ann grabs the 7", "You grab the 7"),
        (Did.REFILLED, "Ann draws back up to two cards", "You draw back up to two cards"),
        (Did.CALLED, "Ann calls", "You call Num Win"),
        (Did.DECK_RAN_OUT, "The deck is empty", "The deck is empty"),
    ],
)
def test_a_move_is_told_about_its_player_and_to_them(kind, theirs, mine):
    happening = Happening(kind, 1, 3, 2, 4, from_code("7a"))
    told = tuple(sentence(happening, None, player, reader) for reader in (None, 3, 1))
    assert [*map(words, told)] == [theirs, theirs, mine]
    assert_worded(told)


@pytest.mark.parametrize("kind", [Did.DISCARDED, Did.SWAPPED])
def test_a_card_that_may_be_raced_for_is_not_even_among_a_sentences_blanks(kind):
    told = sentence(Happening(kind, 1, card=from_code("7a")), None, player, None)
    assert dict(told.arguments)["card"] == ""


def scored(caller, *scores):
    scores = dict(enumerate(scores, 1))
    return Scored(scores, Verdict(caller, scores))


@pytest.mark.parametrize(
    ("events", "awards"),
    [
        ([scored(None, 1, 2, 3), scored(3, 1, 2, 3)], []),
        ([scored(2, 2, 2, 3), scored(1, 1, 2, 3)], [(2, "A winning call"), (1, "A winning call")]),
        (
            [Grabbed(3), Grabbed(1), scored(2, 5, 2, 3), Grabbed(3), scored(2, 5, 2, 3)],
            [(2, "2 winning calls"), (3, "Most grabs: 2")],
        ),
        (
            [Grabbed(1), Grabbed(2, instead_of=1), Grabbed(2), Grabbed(1), scored(None, 1, 2, 3)],
            [(2, "Most grabs: 2")],
        ),
        ([Grabbed(3), scored(3, 5, 5, 3), Seated((1, 2)), scored(None, 1, 2)], []),
    ],
)
@GAMES
def test_awards_go_to_the_best_caller_and_grabber_still_at_the_table(game, events, awards):
    match = match_in(box_of("num-win"), (1, 2, 3))
    for event in events:
        match = match.after(event)
    assert [(seat, words(text)) for seat, text in game.load().awards(match)] == awards
