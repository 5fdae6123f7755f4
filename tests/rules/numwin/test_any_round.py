"""What holds in every round, however it is played."""

from collections import Counter

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from rules.dice import Dice
from rules.numwin.cards import DECK, can_pair, shuffled_deck
from rules.numwin.legal import legal_moves
from rules.numwin.moves import Did, Do, IllegalMove, Move
from rules.numwin.round import close_window, deal, play
from rules.numwin.state import Phase
from rules.numwin.view import view

CORNERS = {
    "two grabs at once",
    "a penalty from an empty deck",
    "a combo emptied by Flash",
    "a combo that is all locked",
    "a grab during the last turns",
    "a forced draw",
    "a twin deal that differs",
}
COMMON_CORNERS = {"two grabs at once", "a forced draw", "a twin deal that differs"}
# Blind play calls early and grabs wrongly, so it would miss most corners. A cheat sees the cards.
STYLES = st.sampled_from(["blind", "cheating", "never calling", "stalling"])
SEEDS = st.integers(0, 2**32)
WHOLE_DECK = Counter(DECK)
# A draw is forced within 13 turns, and a turn has 8 steps at most.
LONGEST_ROUND = len(DECK) * 13 * 8


def step(round_, seat, move):
    return play(round_, seat, move) if move else close_window(round_)


def is_right(round_, seat, place):
    held = round_.at(seat, place)
    return seat != round_.caller and not held.partner and can_pair(round_.discards[-1], held.card)


class AnyRound(RuleBasedStateMachine):
    def __init__(self, reached):
        super().__init__()
        self.reached = reached
        self.round = None

    @initialize(seats=st.sets(st.integers(1, 6), min_size=2), seed=SEEDS, ending=STYLES)
    def start(self, seats, seed, ending):
        self.dice, self.ending, seats = Dice(seed), ending, sorted(seats)
        first, shown = self.dice.choice(seats), [seat for seat in seats if self.dice.below(2)]
        self.deal = lambda deck: deal(deck, seats, first, seed, shown_draws=shown)
        self.deck = shuffled_deck(self.dice)
        self.round = self.deal(self.deck)
        self.steps = []
        # Kept apart from the view's own bookkeeping, which is what is being tested.
        self.seen = {seat: set(self.round.discards) for seat in (*seats, None)}

    @rule(style=STYLES, count=st.integers(1, 40))
    def play_on(self, style, count):
        for _ in range(count):
            if not self.round.outcome:
                self.play_one(style)

    @rule(kind=st.sampled_from(Do), numbers=st.tuples(*[st.integers(-1, 7)] * 4))
    def try_anything(self, kind, numbers):
        seat, move = numbers[0], Move(kind, *numbers[1:])
        if move in legal_moves(self.round, seat):
            self.apply(seat, move)
            return
        before = repr(self.round)
        with pytest.raises(IllegalMove):
            play(self.round, seat, move)
        assert repr(self.round) == before

    @rule()
    def compare_with_a_deal_that_differs_only_in_unseen_cards(self):
        watcher = self.dice.choice(list(self.seen))
        seen = self.seen[watcher]
        unseen = iter(self.dice.shuffled(card for card in self.deck if card not in seen))
        twin = self.deal([card if card in seen else next(unseen) for card in self.deck])
        for seat, move in self.steps:
            twin = step(twin, seat, move)
        assert view(twin, watcher) == view(self.round, watcher)
        if self.steps and twin.combos != self.round.combos:
            self.reached["a twin deal that differs"] += 1

    def teardown(self):
        if self.round:
            while not self.round.outcome:
                assert len(self.steps) < LONGEST_ROUND
                self.play_one(self.ending)
            assert not any(legal_moves(self.round, seat) for seat in self.round.seats)

    def play_one(self, style):
        round_ = self.round
        moves = {seat: legal for seat in round_.seats if (legal := legal_moves(round_, seat))}
        assert moves, "nobody has a legal move"
        if round_.phase is Phase.WINDOW:
            self.race(style, self.dice.shuffled(moves))
            return
        assert list(moves) == [round_.actor]
        legal = moves[round_.actor]
        liked = [move for move in legal if self.likes(style, move)]
        self.apply(round_.actor, self.dice.choice(liked or legal))

    def likes(self, style, move):
        if style == "blind":
            return True
        if move.kind is Do.POINT and style == "cheating":
            return is_right(self.round, *move.target)
        return move.kind not in (Do.CALL, Do.DRAW if style == "stalling" else Do.TAKE)

    def race(self, style, seats):
        round_ = self.round
        if style == "cheating":
            grabs = any(is_right(round_, s, p) for s in round_.seats for p in round_.cards(s))
        else:
            grabs = style != "stalling" and self.dice.below(3)
        if not grabs:
            self.apply(None, None)
            return
        self.apply(seats[0], Move(Do.GRAB))
        for late in seats[1:]:
            with pytest.raises(IllegalMove):
                play(self.round, late, Move(Do.GRAB))
            self.reached["two grabs at once"] += 1

    def apply(self, seat, move):
        before, self.round = self.round, step(self.round, seat, move)
        self.steps.append((seat, move))
        self.check(before, self.round)
        self.note_corners(before, self.round)
        self.note_sightings(before, seat, move)
        if move and move.kind in (Do.FLIP, Do.SWIPE):
            # Too rare to leave to chance, and the likeliest to give a card away.
            self.compare_with_a_deal_that_differs_only_in_unseen_cards()

    def check(self, before, after):
        held = [held for seat in after.seats for held in after.cards(seat).values()]
        cards = [each.card for each in (*held, after.hand) if each]
        assert Counter([*cards, *after.deck, *after.discards, *after.reshuffled]) == WHOLE_DECK
        for seat in after.seats:
            for place, held in before.cards(seat).items():
                if held.partner:
                    assert after.at(seat, place) == held
                    assert can_pair(held.card, after.at(seat, held.partner).card)
        if before.caller and not after.outcome:
            assert after.combos[before.caller] == before.combos[before.caller]

    def note_corners(self, before, after):
        did = {happening.kind for happening in after.happenings}
        corners = {
            "a penalty from an empty deck": Did.PENALTY in did and not before.deck,
            "a combo emptied by Flash": did >= {Did.FLASHED, Did.REFILLED},
            "a combo that is all locked": after.phase is Phase.TURN
            and all(held.partner for held in after.cards(after.player).values()),
            "a grab during the last turns": Did.GRABBED in did and after.caller,
            "a forced draw": after.turns_without_draw == 2 * len(after.seats),
        }
        self.reached.update(corner for corner, here in corners.items() if here)

    def note_sightings(self, before, seat, move):
        after = self.round
        public = [h.card for s in after.seats for h in after.cards(s).values() if h.face_up]
        public += after.discards[-1:]
        kind = move and move.kind
        if kind is Do.DRAW:
            self.seen[seat].add(before.deck[0])
            public += before.deck[:1] if seat in before.shown_draws else []
        elif kind is Do.FLIP:
            self.seen[seat].add(before.at(*move.target).card)
        elif kind is Do.POINT:
            # Not shown, but in another deal a wrong grab might have been right.
            public.append(before.at(*move.target).card)
        # A discard that ends the round may be shuffled away within the same step.
        if after.outcome:
            public += after.reshuffled + after.discards
        for seen in self.seen.values():
            seen.update(public)


@pytest.mark.stateful
def test_any_round_keeps_its_cards_its_locks_and_its_secrets_and_ends(request):
    brief, reached = request.config.getoption("brief"), Counter()
    run_state_machine_as_test(
        lambda: AnyRound(reached),
        settings=settings(max_examples=20 if brief else 80, stateful_step_count=12),
    )
    assert set(reached) >= (COMMON_CORNERS if brief else CORNERS)
