"""How to play Tap & Boom: its pages, and the coaching of someone's first game."""

from collections.abc import Mapping
from functools import cache

from device.games.tapboom.words import BONUSES, CLAIMS, say
from device.model.records import GameState, holder_of
from device.model.text import Text, figure
from device.model.view import FACE_DOWN, Banner, Cards, Face, Row, Solutions, View
from device.scenes.base import BoxState
from rules.tapboom.calculations import Use, written
from rules.tapboom.points import points_for
from rules.tapboom.round import TapBoom
from rules.tapboom.solutions import solve

COACHED_ROUNDS = 3
HAND, TARGET = (2, 3, 5, 8), 10
"""The deal of the examples."""


def is_coached(match: TapBoom, box: BoxState) -> bool:
    """Whether this is an early round of someone's first game. A guest is known by their seat."""
    if match.practice or match.round > COACHED_ROUNDS:
        return False
    game, records = match.heading.game, box.records
    have_played = {best.holder for best in records.bests if best.kind.game == game} | {
        result.holder
        for past in records.recent
        if past.kind.game == game and past.state is GameState.FINISHED
        for result in past.results
        if not result.bot
    }
    players = {holder_of(match.seating.holder(seat), match) for seat in match.people}
    return not have_played or not players <= have_played


def _example(title: Text, how: Text, uses: Mapping[int, Use], sum: str) -> View:
    faces = tuple(Face(figure(card), use=use) for card, use in uses.items())
    return View(title, Cards(faces), lines=(how, say("lesson.example", sum=sum, n=TARGET)))


@cache
def _solutions() -> Solutions:
    rows = (
        Row(
            CLAIMS[place],
            figure(written(solution.terms)),
            figure(f"= {sum(solution.terms)}"),
            say("points", n=points_for(place, None)),
            claimed_by=(),
            terms=solution.terms,
        )
        for place, solution in enumerate(solve(HAND, TARGET, "easy", limit=3), 1)
    )
    return Solutions(tuple(rows), None, ())


def _pages(slap: Text, claim: Text) -> tuple[View, ...]:
    laid: dict[int, Use] = {8: "add", 5: "add", 3: "subtract"}
    backs = tuple(FACE_DOWN._replace(use=use) for use in laid.values())
    hand = tuple(Face(figure(card)) for card in HAND)
    return (
        _example(say("lesson.goal"), say("lesson.goal.how"), {8: "add", 2: "add"}, "8 + 2"),
        _example(say("lesson.double"), say("lesson.double.how"), {5: "double"}, "5 + 5"),
        _example(say("lesson.lay"), say("lesson.lay.how"), laid, "8 + 5 − 3"),
        View(say("lesson.hide"), Cards(backs), lines=(say("lesson.hide.how"),)),
        View(say("lesson.slap"), Banner(say("lesson.slap.seconds")), lines=(slap,)),
        View(say("lesson.best"), _solutions(), lines=(say("lesson.best.how"),)),
        View(say("lesson.claim"), _solutions(), lines=(claim,)),
        View(
            say("lesson.bonus"), Cards(hand, (), *BONUSES["x2"]), lines=(say("lesson.bonus.how"),)
        ),
    )


PAGES = _pages(say("lesson.slap.how"), say("claims.how"))
PHONE_PAGES = _pages(say("lesson.slap.tap"), say("claims.tap"))
