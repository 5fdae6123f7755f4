"""The scenes of Tap & Boom that play seldom reaches, and those with the longest words."""

from itertools import product

from device.demo.players import People, box_for
from device.demo.table import VirtualTable
from device.games.tapboom.boom import MoreTime, Turned
from device.games.tapboom.cards import USES
from device.games.tapboom.claims import Claims, Overrule, Walk
from device.games.tapboom.enter import Confirm
from device.games.tapboom.exercises import Exercise
from device.games.tapboom.fuse import Burning
from device.model.settings import Settings
from device.scenes.base import next_scene
from device.scenes.play.seating import match_for
from rules.match import Scored
from rules.tapboom.dealing import Deal
from rules.tapboom.events import Boom, Claimed, Lit, Plan, Used, Verdict
from rules.tapboom.points import BONUSES
from rules.tapboom.round import check, outcome, play, reopened

SMALL = Deal((2, 3, 5, 8), 10, None)
LONGEST = Deal((11, 12, 13, 14, 15), 57, "first-x3")
REASONS = (Deal((3, 4, 5, 6, 7), 11, None), Deal((3, 4, 6, 7, 10), 30, None))
LAID = (
    ("subtract", "subtract", "add", "add", "double"),
    ("double",) * 5,
    ("add",) * 4,
    ("double",) * 2,
    ("add", "subtract"),
    ("add",),
    ("add", "unused", "unused", "add"),
    ("unused", "unused", "double"),
)


def dealt(box, deal, people=6, **house_rules):
    level = "hard" if len(deal.hand) == 5 else "easy"
    box = box.with_next(people=tuple(range(1, people + 1)), level=level)
    return match_for(box).replanned(Plan(60, (deal,) * 2, **house_rules))


def after_the_boom(match, *events):
    for event in (Lit(), Boom(None, {}), *events):
        match = match.after(event)
    return match


def laying(match, seat, uses):
    return [Used(seat, *use) for use in zip(match.state.deal.hand, uses, strict=False)]


def corners(watch, box):
    for deal in (LONGEST, *REASONS):
        match = dealt(box, deal)
        for claim in range(7):
            claimed = after_the_boom(match, *(Claimed(seat, claim) for seat in range(1, 7)))
            VirtualTable(Walk(claimed, moved=1), box, watch)
            VirtualTable(Claims(claimed, moved=1), box, watch)
    for bonus in BONUSES:
        match = dealt(box, LONGEST._replace(bonus=bonus))
        nothing = dict.fromkeys(match.people, 0)
        match = match.after(Scored(nothing, Verdict(nothing)))
        table = VirtualTable(next_scene(match, 0, box), box, watch)
        People(table, match.people, 1).play_until(lambda t=table: t.scene.name == "winner")
    for deal in (SMALL, LONGEST):
        alone, six = dealt(box, deal, people=1), after_the_boom(dealt(box, deal))
        for seat, uses in enumerate(LAID, 1):
            entered = Confirm(after_the_boom(alone, *laying(alone, 1, uses)), 0)
            VirtualTable(entered, box, watch)
            VirtualTable(entered.checked(0).scene, box, watch)
            if seat in six.people:
                for used in laying(six, seat, uses):
                    six = six.after(used)
                six = six.after(check(six.state, seat))
        VirtualTable(Turned(six, 0), box, watch)
        scored = six.after(Scored(*outcome(six.state)))
        for seat in six.people:
            claims = Claims(scored, play(reopened(scored), Claimed(seat, 6)))
            VirtualTable(Overrule(scored, claims, (seat,)), box, watch)
    for seats in ((1,), (1, 2, 3, 4, 5, 6)):
        lit = dealt(box, LONGEST).after(Lit(dict.fromkeys(seats, ("more-time-30",))))
        for announced in (False, True):
            VirtualTable(MoreTime(lit.after(Boom(None, {})), 0, announced), box, watch)
    for house_rules in ({"slap_after": 30}, {"fuse": False, "slap": False}):
        VirtualTable(Burning(dealt(box, LONGEST, **house_rules).after(Lit()), 0), box, watch)
    for number in (3, 4):
        for uses, misses in product(product(USES, repeat=3), (1, 2)):
            VirtualTable(Exercise(alone, number, misses, uses, judged=True), box, watch)


def claiming():
    """Four players, of whom one has yet to claim."""
    box = box_for("tap-boom", 1, Settings())
    table = VirtualTable(Walk(after_the_boom(dealt(box, SMALL, people=4))), box)
    for seat in (2, 3, 1, 1, 1):
        table.press(seat)
    return table.logic.picture()
