"""A round's scenes: hand, countdown, round, more-time, boom, turned or enter, walk, claims."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from device.games.tapboom import FUSE, FUSES, IMPOSSIBLE_ROUNDS, ROUNDS, SLAP, SLAP_AFTER
from device.games.tapboom.boom import MoreTime
from device.games.tapboom.claims import Claims, Walk
from device.games.tapboom.enter import Enter
from device.games.tapboom.exercises import Exercise
from device.games.tapboom.hand import Hand
from device.games.tapboom.pages import PAGES, PHONE_PAGES
from device.games.tapboom.player import TapBoomPlayer
from device.games.tapboom.words import say
from device.model.game import Award, leaders
from device.model.settings import HouseRule
from device.scenes.base import AnyPlaying, BoxState, Flow
from rules.tapboom.dealing import Deal, deal
from rules.tapboom.events import Plan, PutOut
from rules.tapboom.points import NO_CLAIM
from rules.tapboom.round import RULES, TapBoom, reopened
from rules.tapboom.state import Phase

PRACTICE = Plan(60, (Deal((2, 3, 6, 7), 13, None),))


def plan(box: BoxState) -> Plan:
    rule, level = box.settings.rule, str(box.next.level)
    deals = deal(level, box.next.seed, rounds=rule(ROUNDS), impossible=rule(IMPOSSIBLE_ROUNDS))
    return Plan(rule(FUSES[level]), tuple(deals), rule(FUSE), rule(SLAP), rule(SLAP_AFTER))


def scene(match: TapBoom, at: float, box: BoxState) -> AnyPlaying:
    round_ = match.state
    if round_.phase is Phase.FUSE:  # the power went
        return Hand(match.after(PutOut()))
    if round_.phase is Phase.HAND:
        return Hand(match)
    if round_.going_on:  # the power went, so their time starts again
        return MoreTime(match, at, announced=True)
    return Enter(match, at) if round_.solo in round_.claimers else Walk(match)


def fix(match: TapBoom, back: AnyPlaying | None) -> AnyPlaying:
    return Claims(match, reopened(match), back)


def practice(match: TapBoom, at: float, box: BoxState) -> AnyPlaying:
    return Exercise(match.replanned(PRACTICE))


def adjustable(match: TapBoom) -> dict[str, HouseRule[Any]]:
    seconds = FUSES[match.state.level]
    return {"seconds": seconds, "fuse": FUSE, "slap": SLAP, "slap_after": SLAP_AFTER}


def awards(match: TapBoom) -> Iterator[Award]:
    rounds = [match.as_seated_now(n, match.result(n).verdict.claims) for n in range(1, match.round)]
    firsts = Counter(seat for claims in rounds for seat, claim in claims.items() if claim == 1)
    yield from leaders(firsts, lambda n: say("award.firsts", n=n))
    for seat in match.people if len(rounds) > 1 else ():
        if all(claims.get(seat, NO_CLAIM) != NO_CLAIM for claims in rounds):
            yield Award(seat, say("award.answered"))


FLOW = Flow(
    RULES,
    plan,
    scene,
    TapBoomPlayer,
    fix=fix,
    pages=PAGES,
    phone_pages=PHONE_PAGES,
    practice=practice,
    awards=awards,
    adjustable=adjustable,
)
