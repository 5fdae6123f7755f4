"""Each refusal in full, since people read them, and the last value that is still allowed."""

import pytest

import rules
from rules import RuleError, deal, score, solve
from rules.dice import Dice
from rules.match import Fixed, Heading, LinedUp, Opening, Scored, new_match, replayed
from rules.numwin import referee, screen
from rules.numwin.bots import choose_move
from rules.numwin.call import call_failed, first_player
from rules.numwin.cards import DECK, from_code
from rules.numwin.moves import Do, Move
from rules.numwin.round import close_window, play
from rules.numwin.round import deal as deal_round
from rules.numwin.state import Plan as NumWinPlan
from rules.numwin.view import view
from rules.tapboom.dealing import Deal
from rules.tapboom.events import Boom, Claimed, Lit, Plan, Slapped, Used, Verdict
from rules.tapboom.round import RULES
from tests.rules.numwin.rigged import Table

HAND = (2, 3, 5, 8)
NOT_A_CARD = (
    "is not a card: write 0 to 20, with r for a Rainbow or s for a Shadow, "
    "or one of swipe, flip, quantum, flash"
)
SCORED = Scored({1: 0, 2: 0}, Verdict({1: 0, 2: 0}))


def tap_boom(*events, hand=HAND, target=10, bonus=None, bots=None):
    plan = Plan(30, (Deal(hand, target, bonus),))
    match = new_match(Heading("key", "tap-boom", "easy", 1, 1), RULES, plan)
    for event in (LinedUp((1, 2), bots or {}), *events):
        match = match.after(event)
    return match


def dealer(bots=None):
    return screen.open_round(Opening(NumWinPlan(True), None, 1, 1, (1, 2), bots or {}))


def dealt_twice():
    dealt = screen.deal(dealer(), ())
    drawn = screen.play(screen.play(dealer(), dealt), screen.Moved(1, Move(Do.DRAW)))
    return screen.play(drawn, dealt)


def table():
    return Table("1 2", "3 4").round


def drawn():
    return play(table(), 1, Move(Do.DRAW))


REFUSALS = {
    "a game has 1 to 30 rounds, not 0": lambda: deal("easy", 1, rounds=0),
    "a game has 1 to 30 rounds, not 31": lambda: deal("easy", 1, rounds=31),
    "the number of rounds must be a whole number, not '3'": lambda: deal("easy", 1, rounds="3"),
    "the seed must be a whole number, not 1.0": lambda: deal("easy", 1.0),
    "unknown level 'x': choose from easy, medium, hard": lambda: deal("x", 1),
    "a card must be a whole number, not None": lambda: solve((1, None), 9, "easy"),
    "the target must be a whole number, not '9'": lambda: solve(HAND, "9", "easy"),
    "the limit must be a whole number, not 1.5": lambda: solve(HAND, 9, "easy", limit=1.5),
    "a hand has 2 to 10 cards, not 1": lambda: solve((1,), 9, "easy"),
    "a hand has 2 to 10 cards, not 11": lambda: solve(range(1, 12), 9, "easy"),
    "card 0 does not exist: cards go from 1 to 15": lambda: solve((0, 1), 9, "easy"),
    "card 16 does not exist: cards go from 1 to 15": lambda: solve((1, 16), 9, "easy"),
    "card 2 is repeated: a hand's cards all differ": lambda: solve((2, 2), 9, "easy"),
    "the target must be 1 or more, not 0": lambda: solve(HAND, 0, "easy"),
    "the limit must be 0 or more, or None for all, not -1": lambda: solve(
        HAND, 9, "easy", limit=-1
    ),
    "unknown bonus 'x': choose from x2, plus5, plus10, flat8, other15, consolation5, first-x3": (
        lambda: tap_boom(bonus="x")
    ),
    "round 1 has no proper hand": lambda: tap_boom(hand=(2, 3, 5, 5)),
    "round 2 was not dealt": lambda: replayed(
        tap_boom().heading._replace(length=2), RULES, tap_boom().plan, ()
    ),
    "Lit(aids=None) is out of place in round 1": lambda: tap_boom(Lit(), Lit()),
    "the match is over": lambda: tap_boom(SCORED, Lit()),
    "no round has been played": lambda: tap_boom(Fixed(*SCORED)),
    "a match that has started cannot be lined up again": lambda: tap_boom(Lit()).lined_up(
        LinedUp((1,))
    ),
    f"'21' {NOT_A_CARD}": lambda: score(["21"]),
    f"'' {NOT_A_CARD}": lambda: score([""]),
    f"'{'x' * 20}' {NOT_A_CARD}": lambda: score(["x" * 20]),
    f"'{'x' * 17}...' {NOT_A_CARD}": lambda: score(["x" * 21]),
    "a combo needs at least one card": lambda: score([]),
    "too many cards: a combo has 30 at most": lambda: score(["1=1"] * 15 + ["2"]),
    "'5=' is not a locked pair: write two cards, as in 5r=5": lambda: score(["5="]),
    "'5=5=5' is not a locked pair: write two cards, as in 5r=5": lambda: score(["5=5=5"]),
    "5=6 is not a pair: their values differ": lambda: score(["5=6"]),
    "5=flip is not a pair: actions never pair": lambda: score(["5=flip"]),
    "5=5s is not a pair: a Shadow pairs only with a Rainbow": lambda: score(["5=5s"]),
    "the rainbow rule is eclipse or no-eclipse, not 'x'": lambda: score(["5"], rainbow="x"),
    "'7e' is not the code of a card": lambda: from_code("7e"),
    "seat 3 called Num Win but has no score": lambda: call_failed({1: 0}, 3),
    "nobody is playing": lambda: first_player((), 0),
    "Num Win takes two or more different seats, from 1 to 6": lambda: deal_round(DECK, [1], 1, 0),
    "seat 3 cannot start: it is not playing": lambda: deal_round(DECK, [1, 2], 3, 0),
    "a deal needs the 90 cards of the deck": lambda: deal_round(DECK[1:], [1, 2], 1, 0),
    "seat 2 cannot draw: seat 1 must move": lambda: play(table(), 2, Move(Do.DRAW)),
    "seat 1 cannot call: it may only draw or take": lambda: play(table(), 1, Move(Do.CALL)),
    "seat 1 cannot swap: not with that card": lambda: play(drawn(), 1, Move(Do.SWAP, 3)),
    "no grab window is open": lambda: close_window(table()),
    "seat 3 is not playing": lambda: view(table(), 3),
    "seat 2 has no move to make": lambda: choose_move(view(table(), 2), "easy", Dice(0)),
    "a bot is easy, medium or hard, not 'x'": lambda: choose_move(view(table(), 1), "x", Dice(0)),
    "a bot has an unknown level": lambda: dealer({3: "x"}),
    "the cards have not been dealt": lambda: dealer().round,
    "the cards have already been dealt": dealt_twice,
    "the round is not over": lambda: screen.outcome(table()),
    "Counted(caller=None, scores={}) is out of place": lambda: referee.play(
        referee.Refereed((1, 2)), referee.Counted(None, {})
    ),
}


@pytest.mark.parametrize("message", REFUSALS)
def test_a_refusal_says_exactly_what_is_wrong(message):
    with pytest.raises(RuleError) as refusal:
        REFUSALS[message]()
    assert str(refusal.value) == message


@pytest.mark.parametrize("spoilt", [{"target": 8}, {"target": 100}, {"bots": {3: "x"}}])
def test_a_saved_round_that_no_dealer_made_cannot_be_played(spoilt):
    with pytest.raises(RuleError, match=r"^round 1 cannot be played$"):
        tap_boom(**spoilt)


@pytest.mark.parametrize(
    "events",
    [
        [Slapped(1)],
        [Lit(), Slapped(-0.001)],
        [Lit(), Slapped(25)],
        [Lit(), Claimed(1, 1)],
        [Lit(), Used(1, 4, "add")],
        [Lit(), Used(3, 2, "add")],
        [Lit(), Boom(None, {}), Claimed(3, 1)],
    ],
    ids=str,
)
def test_an_event_that_cannot_happen_now_is_out_of_place(events):
    match = tap_boom(*events[:-1])
    with pytest.raises(RuleError, match="out of place"):
        match.after(events[-1])


def test_the_last_value_within_each_limit_is_allowed():
    assert [len(deal("easy", 1, rounds=rounds)) for rounds in (1, 30)] == [1, 30]
    assert [solution.terms for solution in solve((1, 2), 1, "easy", limit=1)] == [(2, -1)]
    assert solve(range(6, 16), 45, "easy", limit=1)[0].result == 45
    assert solve(HAND, 9, "easy", limit=0) == []
    assert score(["1=1"] * 14 + ["20", "2"]).total == 22
    assert [tap_boom(target=target).state.deal.target for target in (9, 99)] == [9, 99]
    assert tap_boom(Lit(), Slapped(0)).state.fuse.boom_at == 5


def test_the_package_lists_and_finds_each_of_its_public_names():
    assert {"Deal", "RuleError", "Solution", "deal", "score", "solve"} <= set(rules.__all__)
    assert [getattr(rules, name).__name__ for name in rules.__all__] == rules.__all__
    assert {*rules.__all__, "__name__"} <= set(dir(rules))
    with pytest.raises(AttributeError, match=r"^module 'rules' has no attribute 'shuffle'$"):
        _ = rules.shuffle
