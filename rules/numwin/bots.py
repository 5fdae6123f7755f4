"""Players for the empty chairs. A bot keeps no state, and sees nothing but its seat's view."""

from collections.abc import Iterator, Mapping
from math import inf
from typing import NamedTuple

from rules.dice import Dice
from rules.errors import RuleError
from rules.numwin.beliefs import NEW_PLACE, UNSEEN_CARD, Belief, Guess, belief
from rules.numwin.cards import HIGHEST_VALUE, Card, can_pair
from rules.numwin.moves import Do, IllegalMove, Move
from rules.numwin.state import Phase
from rules.numwin.view import Seen


class Skill(NamedTuple):
    """How well a bot of one level plays."""

    own_memory: float
    """For about how many of its turns it remembers a card in its own combo."""
    other_memory: float
    sees_pairs: bool
    """Whether it plans for pairs and the Rainbow rules, or takes each card by itself."""
    misjudgement: float
    """By how many points, either way, it may misjudge a move."""
    lead_to_call: float
    notices: float
    """The share of good grabs that it goes for."""
    rash: float
    """The share of other discards that it grabs all the same."""
    reflex: tuple[float, float]
    """The seconds that it takes to grab, at its fastest and its slowest."""


SKILLS: Mapping[str, Skill] = {
    "easy": Skill(2, 0.5, False, 3.0, 4, 0.5, 0.03, (2.0, 2.8)),
    "medium": Skill(5, 2, True, 1.5, 6, 0.8, 0.01, (1.4, 2.2)),
    "hard": Skill(inf, inf, True, 0.0, 7, 1.0, 0.0, (0.9, 1.5)),
}
LEVELS = tuple(SKILLS)

# In points, as everything a bot weighs.
KNOWING_A_CARD = 1.0
LUCK_OF_THE_DRAW = 1.0
IMPATIENCE_PER_LAP = 0.5
WRONG_GRAB = -10.0
TOO_LOW_TO_WAIT = 1


def choose_move(view: Seen, level: str, dice: Dice) -> Move:
    """The move of a bot that is the actor. In a window, ask `grab_after` instead."""
    if not view.moves:
        raise IllegalMove(f"seat {view.seat} has no move to make")
    skill = _skill(level)
    if len(view.moves) == 1:
        return view.moves[0]
    evaluator = _Evaluator.of(view, skill)
    # Pointing is a matter of memory: a bot that knows the card does not misjudge it.
    misjudgement = 0.0 if view.phase is Phase.POINT else skill.misjudgement
    return max(
        view.moves,
        key=lambda move: evaluator.gain(move) + dice.between(-1, 1) * (misjudgement + 0.01),
    )


def grab_after(view: Seen, level: str, dice: Dice) -> float | None:
    """Seconds from the opening of the window to this bot's press, or None if it lets it pass."""
    skill = _skill(level)
    if Move(Do.GRAB) not in view.moves:
        return None
    assert view.top
    evaluator = _Evaluator.of(view, skill)
    worth_it = any(gain > 0 for gain in evaluator.grabs(view.top))
    if dice.fraction() < (skill.notices if worth_it else skill.rash):
        return dice.between(*skill.reflex)
    return None


def _skill(level: str) -> Skill:
    if level not in SKILLS:
        raise RuleError(f"a bot is {', '.join(LEVELS[:-1])} or {LEVELS[-1]}, not {level!r}")
    return SKILLS[level]


class _Evaluator(NamedTuple):
    """Weighs a move by the points it should save the bot, plus those it should cost the others."""

    view: Seen
    skill: Skill
    seat: int
    beliefs: Mapping[int, Belief]

    @staticmethod
    def of(view: Seen, skill: Skill) -> "_Evaluator":
        assert view.seat
        beliefs = {
            seat: belief(view, seat, skill.own_memory if seat == view.seat else skill.other_memory)
            for seat in view.combos
        }
        return _Evaluator(view, skill, view.seat, beliefs)

    @property
    def mine(self) -> Belief:
        return self.beliefs[self.seat]

    def gain(self, move: Move) -> float:
        top, hand = self.view.top, self.view.hand
        match move.kind:
            case Do.DRAW:
                return self._drawing()
            case Do.TAKE if top:
                places = [*self.mine.loose, NEW_PLACE] if self.mine.missing else self.mine.loose
                return max(self._keeping(top, place) for place in places)
            case Do.ADD | Do.SWAP if hand:
                return self._keeping(hand, move.place)
            case Do.DISCARD if hand:
                return self._discarding(hand)
            case Do.SWIPE | Do.FLIP | Do.QUANTUM | Do.FLASH:
                return self._acting(move)
            case Do.POINT if top:
                return self._pointing(top, *move.target)
            case Do.CALL:
                return self._calling()
            case _:
                return 0.0

    def grabs(self, card: Card) -> Iterator[float]:
        """The gain of each right grab that the bot knows of."""
        for seat, combo in self.beliefs.items():
            for place, guess in combo.loose.items():
                if seat != self.view.caller and _pairs(card, guess):
                    yield self._pointing(card, seat, place)

    def _points(self, combo: Belief) -> float:
        return combo.points(sees_pairs=self.skill.sees_pairs)

    def _change(self, seat: int, after: Belief) -> float:
        saved = self._points(self.beliefs[seat]) - self._points(after)
        return saved if seat == self.seat else -saved / (len(self.beliefs) - 1)

    def _drawing(self) -> float:
        mine = self.mine
        worst = max((self._change(self.seat, mine.given(p, 0.0)) for p in mine.loose), default=0)
        values = range(HIGHEST_VALUE + 1)
        return sum(max(0, worst - value) for value in values) / len(values) + LUCK_OF_THE_DRAW

    def _keeping(self, card: Card, place: int) -> float:
        after = self.mine.given(place, card)
        gain = self._change(self.seat, after)
        out = self.mine.loose.get(place)
        if isinstance(out, Card):
            evaluator = self._replace(beliefs={**self.beliefs, self.seat: after})
            return gain + evaluator._discarding(out)
        return gain + KNOWING_A_CARD

    def _discarding(self, card: Card) -> float:
        """The gain of discarding a card, which whoever discards it may grab too."""
        if not self.skill.sees_pairs:
            return 0.0
        return max([0.0, *self.grabs(card)]) * self.skill.notices

    def _acting(self, move: Move) -> float:
        seat, place = move.target
        theirs = self.beliefs[seat]
        target = theirs.loose[place]
        if move.kind is Do.SWIPE:
            taken = self._change(self.seat, self.mine.given(move.place, target))
            return taken + self._change(seat, theirs.given(place, self.mine.loose[move.place]))
        if move.kind is Do.FLASH:
            return self._change(seat, theirs.without(place))
        if isinstance(target, Card):
            return -KNOWING_A_CARD
        return KNOWING_A_CARD * target / UNSEEN_CARD * (2 if seat == self.seat else 1)

    def _pointing(self, card: Card, seat: int, place: int) -> float:
        target = self.beliefs[seat].loose[place]
        if not isinstance(target, Card):
            return WRONG_GRAB
        if not can_pair(card, target):
            return -inf
        rest = self.beliefs[seat].without(place)
        if seat == self.seat:
            return self._change(seat, rest.locking((card, target)))
        return self._change(seat, rest) + self._change(self.seat, self.mine.locking((card, target)))

    def _calling(self) -> float:
        points = {seat: self._points(combo) for seat, combo in self.beliefs.items()}
        mine = points.pop(self.seat)
        best_other = min(points.values())
        if mine <= min(TOO_LOW_TO_WAIT, best_other):
            return inf
        # The lead it asks for shrinks as the round goes on, so that someone calls in the end.
        laps = self.view.turn / len(self.beliefs)
        return best_other - mine - self.skill.lead_to_call + IMPATIENCE_PER_LAP * laps


def _pairs(card: Card, guess: Guess) -> bool:
    return isinstance(guess, Card) and can_pair(card, guess)
