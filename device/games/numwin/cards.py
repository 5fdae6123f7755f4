"""Num Win's cards and scores, as a view holds them."""

from typing import NamedTuple

from device.games.numwin import say
from device.model.text import Text, figure
from device.model.view import Face
from rules.numwin.cards import Action, Card, Kind
from rules.numwin.score import Reason, Score


class ActionWords(NamedTuple):
    name: Text
    short: Text
    does: Text


ACTIONS = {
    Action.SWIPE: ActionWords(
        say("action.swipe"), say("action.swipe.short"), say("action.swipe.does")
    ),
    Action.FLIP: ActionWords(say("action.flip"), say("action.flip.short"), say("action.flip.does")),
    Action.QUANTUM: ActionWords(
        say("action.quantum"), say("action.quantum.short"), say("action.quantum.does")
    ),
    Action.FLASH: ActionWords(
        say("action.flash"), say("action.flash.short"), say("action.flash.does")
    ),
}
KINDS = {
    Kind.CLASSIC: say("card.classic"),
    Kind.RAINBOW: say("card.rainbow"),
    Kind.SHADOW: say("card.shadow"),
}
THE_KINDS = {
    Kind.CLASSIC: say("the.classic"),
    Kind.RAINBOW: say("the.rainbow"),
    Kind.SHADOW: say("the.shadow"),
}
RAINBOW_REASONS = {
    Reason.LONE_RAINBOW: say("score.lone-rainbow"),
    Reason.OTHER_RAINBOW_PAIRED: say("score.other-rainbow-paired"),
    Reason.SEVERAL_RAINBOWS: say("score.several-rainbows"),
}


def face(card: Card) -> Face:
    if card.action:
        return Face(ACTIONS[card.action].name, "action", short=ACTIONS[card.action].short)
    return Face(figure(card.face), card.kind.value, card.colour)


def card_name(card: Card) -> Text:
    return ACTIONS[card.action].name if card.action else KINDS[card.kind].given(n=card.face)


def the_card(card: Card) -> Text:
    """A card's name with its article, for the middle of a sentence."""
    if card.action:
        return say("the.action", name=ACTIONS[card.action].name)
    return THE_KINDS[card.kind].given(n=card.face)


def counted(score: Score) -> tuple[Face, ...]:
    """A score's cards, pairs first, each with what it counts."""
    paired = [
        face(card)._replace(note=figure(0), locked=pair.locked, marked=True)
        for pair in score.pairs
        for card in pair.cards
    ]
    singles = [face(single.card)._replace(note=figure(single.points)) for single in score.singles]
    return (*paired, *singles)


def explanation(score: Score) -> tuple[Text, ...]:
    """The one thing about this score that is most likely to be disputed."""
    if score.without_eclipse is not None:
        return (say("score.eclipse", n=score.total, without=score.without_eclipse),)
    for single in score.singles:
        if single.reason in RAINBOW_REASONS:
            return (RAINBOW_REASONS[single.reason],)
    if score.pairs:
        return (say("score.pairs"),)
    return (say("score.action"),) if any(single.card.action for single in score.singles) else ()
