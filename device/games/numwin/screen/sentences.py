"""Each move as one whole sentence, which says "you" to the players whom it concerns."""

from collections.abc import Callable

from device.games.numwin import say
from device.games.numwin.cards import the_card
from device.model.text import Text
from rules.numwin.cards import Card
from rules.numwin.moves import Did, Happening

Forms = tuple[Text, Text]
"""A sentence about a player, and the same one to them."""

SENTENCES: dict[Did, Forms] = {
    Did.DEALT: (say("table.starts"), say("you.start")),
    Did.DREW: (say("did.drew"), say("you.drew")),
    Did.TOOK: (say("did.took"), say("you.took")),
    Did.DISCARDED: (say("did.discarded"), say("you.discarded")),
    Did.ADDED: (say("did.added"), say("you.added")),
    Did.SWAPPED: (say("did.swapped"), say("you.swapped")),
    Did.SWIPED: (say("did.swiped"), say("you.swiped")),
    Did.FLIPPED: (say("did.flipped"), say("you.flipped")),
    Did.REVEALED: (say("did.revealed"), say("you.revealed")),
    Did.FLASHED: (say("did.flashed"), say("you.flashed")),
    Did.DECLINED: (say("did.declined"), say("you.declined")),
    Did.GRABBED: (say("did.grabbed"), say("you.grabbed")),
    Did.RIGHT_GRAB: (say("did.right-grab"), say("you.right-grab")),
    Did.WRONG_GRAB: (say("did.wrong-grab"), say("you.wrong-grab")),
    Did.PENALTY: (say("did.penalty"), say("you.penalty")),
    Did.REFILLED: (say("did.refilled"), say("you.refilled")),
    Did.CALLED: (say("call.by"), say("you.called")),
    Did.DECK_RAN_OUT: (say("did.deck-ran-out"),) * 2,
}
"""A kind of happening that has none is not shown."""
SWAPPED_TAKEN: Forms = (say("did.swapped-taken"), say("you.swapped-taken"))
BARRED: Forms = (say("did.barred"), say("you.barred"))


def sentence(
    happening: Happening, taken: Card | None, who: Callable[[int], Text], reader: int | None
) -> Text:
    """`taken` is the card in the player's hand, if it came from the discard pile."""
    kind, seat, place, whose, target, card = happening
    forms = SENTENCES[kind]
    if kind is Did.SWAPPED:  # the card that goes out is not named, as it may be raced for
        forms, card = (SWAPPED_TAKEN if taken else forms), taken
    elif kind is Did.DISCARDED:
        card = None
    elif kind is Did.PENALTY and card:
        forms = BARRED
    aimed_at: Text | str = ""
    if whose:
        aimed_at = say("target.theirs", place=target, whose=who(whose))
        if whose in (reader, seat):
            mine = say("target.yours") if whose == reader else say("target.own")
            aimed_at = mine.given(place=target)
    return forms[seat == reader].given(
        who=who(seat), place=place, card=the_card(card) if card else "", target=aimed_at
    )
