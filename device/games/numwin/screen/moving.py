"""Make a move, and find the scene that shows what it did."""

from device.games.numwin.screen.caption import told
from device.games.numwin.screen.peek import peek
from device.scenes.base import AnyPlaying, BoxState
from rules.numwin.moves import Did, Do
from rules.numwin.screen import Moved, OnScreen, Shown, bots_move
from rules.numwin.state import Phase

# People need not be told what they have just chosen themselves, with nothing changing place.
PLAIN_TO_SEE = (Did.DREW, Did.TOOK, Did.DISCARDED, Did.DECLINED, Did.GRABBED, Did.FLIPPED)


def without_secrets(match: OnScreen, box: BoxState) -> tuple[int, ...]:
    """On a shared screen, only someone who is alone or has a phone can keep a draw secret."""
    people = match.people
    return tuple(seat for seat in people if seat not in box.private) if people[1:] else ()


def moved(match: OnScreen, move: Moved, at: float, box: BoxState) -> AnyPlaying:
    if move.move.kind is Do.DRAW:  # phones and people come and go in mid-round
        shown = without_secrets(match, box)
        if set(shown) != match.state.round.shown_draws:
            match = match.after(Shown(shown))
    match = match.after(move)
    happenings = match.state.round.happenings
    if move.seat in match.people:
        happenings = tuple(h for h in happenings if h.kind not in PLAIN_TO_SEE)
        if looking := peek(match, at):
            return looking
    elif match.state.round.phase in (Phase.PLACE, Phase.POINT):  # the two halves of one move
        match = match.after(bots_move(match, move.seat))
        happenings += match.state.round.happenings
    return told(match, happenings, at, box)
