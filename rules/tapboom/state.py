"""A round as it stands."""

from collections.abc import Mapping
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from rules.tapboom.aids import more_time
from rules.tapboom.calculations import SIGNS, Flaw, Terms, Use, flaw, laid
from rules.tapboom.dealing import Deal
from rules.tapboom.events import Plan
from rules.tapboom.levels import level_named
from rules.tapboom.points import NO_CLAIM
from rules.tapboom.rivals import Attempt
from rules.tapboom.solutions import Solution, solve

SECONDS_AFTER_SLAP = 5.0
QUICKEST_SLAP = 2.0
"""The quickest slap that can be a record: nobody reads the target and lays an answer sooner."""


class Fuse(NamedTuple):
    """A round's timer. Its times are seconds from when it was lit."""

    boom_at: float
    """When the round ends. It is infinite while a round with no fuse waits for a slap."""
    slapped_at: float | None = None

    def slapped(self, at: float) -> "Fuse":
        """The fuse after a slap. It never adds time, so a second or late slap changes nothing."""
        boom_at = at + SECONDS_AFTER_SLAP
        return Fuse(boom_at, at) if boom_at < self.boom_at else self


class Phase(Enum):
    HAND = auto()
    FUSE = auto()
    CLAIMS = auto()


class Round(NamedTuple):
    deal: Deal
    level: str
    plan: Plan
    seed: int
    number: int
    people: tuple[int, ...]
    """The people's seats. Once the fuse is lit they are scored, even if they leave."""
    rivals: Mapping[int, str]
    fuse: Fuse
    phase: Phase = Phase.HAND
    away: frozenset[int] = frozenset()
    attempts: Mapping[int, Attempt] = {}
    slapped_by: int | None = None
    """The rival that slapped. Nobody knows which person hits the big button."""
    slap: float | None = None
    uses: Mapping[int, Mapping[int, Use]] = {}
    """How each card is used, by seat and then by card."""
    checked: Mapping[int, Terms] = {}
    claims: Mapping[int, int] = {}
    """A seat is missing until it has answered. NO_CLAIM says that it laid nothing."""
    aids: Mapping[int, tuple[str, ...]] | None = None
    """Each seat's aids, from the lighting of the fuse."""
    stopped: frozenset[int] = frozenset()
    """The seats whose more time is over."""
    reopened: bool = False
    """Whether it has been scored, so that even a checked calculation may be overruled."""

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(sorted((*self.people, *self.rivals)))

    @property
    def under_way(self) -> bool:
        return self.phase is not Phase.HAND

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.people if seat not in self.away)

    @property
    def solo(self) -> int | None:
        """The seat of a lone player, whose calculation the box checks as nobody else can."""
        return self.present[0] if len(self.present) == 1 else None

    @property
    def slapped_by_a_person(self) -> bool:
        return self.fuse.slapped_at is not None and self.slapped_by is None

    @property
    def claimers(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.present if self.reopened or seat not in self.checked)

    @property
    def more_time(self) -> dict[int, int]:
        """By seat, the seconds that a player with that aid has after the BOOM."""
        return {seat: n for seat, aids in (self.aids or {}).items() if (n := more_time(aids))}

    @property
    def going_on(self) -> tuple[int, ...]:
        """The seats that the BOOM does not stop, until their own time is over."""
        return tuple(s for s in self.present if s in self.more_time and s not in self.stopped)

    @property
    def solutions(self) -> tuple[Solution, ...]:
        return _listed(self.deal, self.level)

    def claim(self, seat: int) -> int:
        return self.claims.get(seat, NO_CLAIM)

    def use(self, seat: int, card: int) -> Use:
        return self.uses.get(seat, {}).get(card, "unused")

    def terms(self, seat: int) -> Terms:
        return laid(sign * card for card in self.deal.hand for sign in SIGNS[self.use(seat, card)])

    def laid_on_the_box(self, seat: int) -> bool:
        """Whether the box is to check the seat. A lone term is taken for a stray tap."""
        return len(self.terms(seat)) > 1

    def flaw(self, terms: Terms) -> Flaw | None:
        return flaw(terms, level_named(self.level).usable)


@lru_cache(maxsize=4)
def _listed(deal: Deal, level: str) -> tuple[Solution, ...]:
    return tuple(solve(deal.hand, deal.target, level, bonus=deal.bonus))
