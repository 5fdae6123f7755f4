"""Open a round and play it. The same events always give the same round."""

from collections.abc import Collection
from math import inf

from rules.dice import Dice
from rules.errors import RuleError
from rules.match import Match, Opening, Rules
from rules.seating import Seated
from rules.tapboom.aids import EXACT, MORE_TIME
from rules.tapboom.calculations import Terms
from rules.tapboom.events import (
    Boom,
    Claimed,
    Event,
    Laid,
    Lit,
    Plan,
    PutOut,
    Slapped,
    Stopped,
    Used,
    Verdict,
)
from rules.tapboom.levels import level_named
from rules.tapboom.points import LISTED, NO_CLAIM, points_for
from rules.tapboom.rivals import SKILLS, attempt
from rules.tapboom.solutions import CARD_VALUES, claim_for
from rules.tapboom.state import QUICKEST_SLAP, Fuse, Phase, Round

TapBoom = Match[Plan, Round]


def open_round(opening: Opening[Plan]) -> Round:
    plan, level, number = opening.plan, str(opening.level), opening.number
    if number > len(plan.deals):
        raise RuleError(f"round {number} was not dealt")
    hand, target, bonus = deal = plan.deals[number - 1]
    largest = level_named(level).largest_hand
    if not 4 <= len(hand) == len(set(hand).intersection(CARD_VALUES)) <= largest:
        raise RuleError(f"round {number} has no proper hand")
    if not max(hand) < target < 100 or not set(opening.bots.values()) <= SKILLS.keys():
        raise RuleError(f"round {number} cannot be played")
    points_for(1, bonus)
    people, rivals = opening.people, opening.bots
    return Round(deal, level, plan, opening.seed, number, people, rivals, _fuse(plan))


def play(round_: Round, event: Event | Seated) -> Round:
    match event, round_.phase:
        case Lit(aids), Phase.HAND:
            return _lit(round_)._replace(aids=aids)
        case PutOut(), Phase.FUSE:
            fuse = _fuse(round_.plan)
            return round_._replace(phase=Phase.HAND, fuse=fuse, slapped_by=None, uses={})
        case Slapped(at, rival), Phase.FUSE if slap_counts(round_, at):
            return round_._replace(fuse=round_.fuse.slapped(at), slapped_by=rival)
        case Boom(slap, claims), Phase.HAND | Phase.FUSE:  # format 1 did not log the lighting
            return round_._replace(phase=Phase.CLAIMS, slap=slap, claims=claims)
        case Stopped(seat), Phase.CLAIMS if seat in round_.going_on:
            return round_._replace(stopped=round_.stopped | {seat})
        case Used(seat, card, use), Phase.FUSE | Phase.CLAIMS if (
            seat in round_.claimers and card in round_.deal.hand
        ):
            uses = {**round_.uses.get(seat, {}), card: use}
            return round_._replace(uses={**round_.uses, seat: uses})
        case Laid(seat, terms, claim, overtime), Phase.CLAIMS:
            round_ = _prolonged(round_, overtime) if overtime else round_
            checked = {**round_.checked, seat: terms}
            return round_._replace(checked=checked, claims={**round_.claims, seat: claim})
        case Claimed(seat, claim), Phase.CLAIMS if seat in round_.claimers:
            return round_._replace(claims={**round_.claims, seat: claim})
        case Seated(people), _:
            return _seated(round_, people)
    raise RuleError(f"{event} is out of place in round {round_.number}")


def slap_counts(round_: Round, at: float) -> bool:
    plan = round_.plan
    return plan.slap and at >= plan.slap_after and round_.fuse.slapped(at) is not round_.fuse


def due(round_: Round) -> tuple[float, Slapped | Boom]:
    """What happens next to a burning fuse that people leave alone, and when."""
    fuse, attempts = round_.fuse, round_.attempts
    done = [(attempts[s].done_after, s) for s in round_.rivals]
    first = min(((at, seat) for at, seat in done if at is not None), default=None)
    if first and slap_counts(round_, when := max(first[0], round_.plan.slap_after)):
        return when, Slapped(float(when), first[1])
    return fuse.boom_at, boom(round_, fuse.boom_at)


def boom(round_: Round, at: float) -> Boom:
    slap = round(round_.fuse.slapped_at or 0, 2) if round_.slapped_by_a_person else None
    return Boom(slap, _found(round_, at))


def check(round_: Round, seat: int) -> Laid:
    """The event by which the box claims for a seat, from the cards that it laid."""
    terms = round_.terms(seat)
    return Laid(seat, terms, check_of(round_, terms))


def check_of(round_: Round, terms: Terms) -> int:
    """The claim that a calculation earns."""
    return NO_CLAIM if round_.flaw(terms) else claim_for(terms, round_.solutions)


def outcome(round_: Round) -> tuple[dict[int, int], Verdict]:
    """The round's points and verdict.

    A slap can be a record only if a person had a listed solution to show for it, without more time
    and without overruling the box.
    """
    claims = {seat: round_.claim(seat) for seat in round_.seats}
    points = {seat: points_for(claim, round_.deal.bonus) for seat, claim in claims.items()}
    witnesses = set(round_.people).difference(overruled(round_), round_.more_time)
    earned = any(NO_CLAIM < claims[seat] <= LISTED for seat in witnesses)
    return points, Verdict(claims, round_.slap if earned else None)


def reopened(match: TapBoom) -> Round:
    """The last round that was scored, for anyone who played it to correct their claim."""
    number = match.round - 1
    verdict: Verdict = match.result(number).verdict
    slaps = [event.slap for event in match.past[-1] if isinstance(event, Boom)]
    lit = [event.aids for event in match.past[-1] if isinstance(event, Lit)]
    laid = [event for event in match.past[-1] if isinstance(event, Laid)]
    overtime = sum(event.overtime for event in laid)
    return open_round(match.opening(number))._replace(
        people=tuple(seat for seat in verdict.claims if seat not in match.bots),
        rivals={seat: skill for seat, skill in match.bots.items() if seat in verdict.claims},
        phase=Phase.CLAIMS,
        slap=slaps[-1] and slaps[-1] + overtime if slaps else None,
        checked={event.seat: event.terms for event in laid if event.seat in verdict.claims},
        claims=verdict.claims,
        aids=lit[-1] if lit else None,
        reopened=True,
    )


def _fuse(plan: Plan) -> Fuse:
    return Fuse(plan.seconds if plan.fuse else inf)


def _found(round_: Round, at: float) -> dict[int, int]:
    """The rivals' claims. With no fuse, they still search only for as long as one lasts."""
    seconds = min(at, round_.plan.seconds)
    return {seat: tried.claim_after(seconds) for seat, tried in round_.attempts.items()}


def _prolonged(round_: Round, seconds: float) -> Round:
    """The round as if the slap had come that many seconds later."""
    found = _found(round_, round_.fuse.boom_at + seconds)
    claims = {**round_.claims, **{seat: found[seat] for seat in found if seat in round_.rivals}}
    return round_._replace(claims=claims, slap=round_.slap and round_.slap + seconds)


def _lit(round_: Round) -> Round:
    attempts = {
        seat: attempt(round_.deal, round_.level, skill, Dice(round_.seed, round_.number, seat))
        for seat, skill in round_.rivals.items()
    }
    return round_._replace(
        phase=Phase.FUSE, attempts=attempts, people=round_.present, away=frozenset()
    )


def _seated(round_: Round, people: tuple[int, ...]) -> Round:
    """The round after a change of players.

    If everyone has left, their cards and claims go to those who sit down in their stead.
    """
    rivals = {seat: skill for seat, skill in round_.rivals.items() if seat not in people}
    moves = {}
    if not set(people) & set(round_.seats):
        moves = dict(zip(round_.present, people, strict=False))
    in_it = {moves.get(seat, seat) for seat in round_.seats} - rivals.keys()
    return round_._replace(
        people=tuple(sorted(in_it)),
        rivals=rivals,
        away=frozenset(in_it - set(people)),
        aids=round_.aids and {moves.get(seat, seat): aids for seat, aids in round_.aids.items()},
        stopped=frozenset(moves.get(seat, seat) for seat in round_.stopped),
        uses={moves.get(seat, seat): uses for seat, uses in round_.uses.items()},
        checked={moves.get(seat, seat): terms for seat, terms in round_.checked.items()},
        claims={moves.get(seat, seat): claim for seat, claim in round_.claims.items()},
    )


def _feats(verdict: Verdict) -> dict[str, float]:
    return {"fastest_slap": verdict.slap} if verdict.slap and verdict.slap >= QUICKEST_SLAP else {}


RULES = Rules(
    plan=Plan,
    events={
        "lit": Lit,
        "put-out": PutOut,
        "slap": Slapped,
        "boom": Boom,
        "stopped": Stopped,
        "use": Used,
        "laid": Laid,
        "claim": Claimed,
    },
    verdict=Verdict,
    open=open_round,
    play=play,
    worth_saving=lambda round_: round_.phase is Phase.CLAIMS,
    feats=_feats,
    aids=(EXACT, *MORE_TIME),
)


def exact_is_first(round_: Round, match: TapBoom) -> set[int]:
    """The seats that have that aid in this round of the match."""
    if round_.aids is None:
        return match.aided(EXACT)
    return {seat for seat, aids in round_.aids.items() if EXACT in aids}


def counted_as(round_: Round, seat: int, claim: int) -> int:
    """What a claim counts as if exact is first: the 1st, unless a bonus pays its own more."""
    _, target, bonus = round_.deal
    if NO_CLAIM < claim <= len(round_.solutions):
        exact = round_.solutions[claim - 1].result == target
    else:
        terms = round_.checked.get(seat, ())
        exact = claim != NO_CLAIM and sum(terms) == target and not round_.flaw(terms)
    return 1 if exact and points_for(1, bonus) >= points_for(claim, bonus) else claim


def promoted(round_: Round, aided: Collection[int]) -> Round:
    """The round with these seats' exact claims made first."""
    firsts = {s: counted_as(round_, s, round_.claim(s)) for s in aided if s in round_.claims}
    return round_._replace(claims={**round_.claims, **firsts})


def overruled(round_: Round) -> list[int]:
    """The seats whose claim neither the box's check nor "exact is first" accounts for."""

    def agrees(seat: int, terms: Terms) -> bool:
        found = check_of(round_, terms)
        return round_.claim(seat) in (found, counted_as(round_, seat, found))

    return [seat for seat, terms in round_.checked.items() if not agrees(seat, terms)]
