"""What a match of Tap & Boom starts from, and all that can happen in a round."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from rules.sheet import Seat
from rules.tapboom.calculations import Terms, Use
from rules.tapboom.dealing import Deal
from rules.tapboom.points import CLAIMS

Claim = Annotated[int, CLAIMS]


class Plan(NamedTuple):
    """The house rules and deals of a match. The deals are saved, so a new dealer alters none."""

    seconds: Annotated[int, range(5, 601)]
    deals: tuple[Deal, ...]
    fuse: bool = True
    slap: bool = True
    slap_after: Annotated[int, range(601)] = 0


class Lit(NamedTuple):
    """The target is shown, and the fuse starts to burn."""

    aids: Mapping[Seat, tuple[str, ...]] | None = None
    """Each seat's aids, which hold for the whole round. An older save does not have them."""


class PutOut(NamedTuple):
    """The power went while the fuse burned, so the round starts again from its cards."""


class Slapped(NamedTuple):
    """A person or a rival slapped, this many seconds into the round."""

    at: float
    rival: Seat | None = None


class Boom(NamedTuple):
    """The round's time is up, and the rivals make their claims."""

    slap: float | None
    """When a person slapped."""
    rivals: Mapping[Seat, Claim]


class Stopped(NamedTuple):
    """A player with more time has pressed, or has used it up."""

    seat: Seat


class Used(NamedTuple):
    """One card of a calculation that the box is to check."""

    seat: Seat
    card: int
    use: Use


class Laid(NamedTuple):
    """The box has checked a calculation, and makes its claim."""

    seat: Seat
    terms: Terms
    claim: Claim
    overtime: float = 0.0
    """Seconds that a lone player, having slapped, took beyond what entering it needs."""


class Claimed(NamedTuple):
    """A seat says which solution it laid."""

    seat: Seat
    claim: Claim


class Verdict(NamedTuple):
    """What a scored round keeps, besides its points."""

    claims: Mapping[Seat, Claim]
    slap: float | None = None
    """The time of the slap, if it can be a record."""


Event = Lit | PutOut | Slapped | Boom | Stopped | Used | Laid | Claimed
