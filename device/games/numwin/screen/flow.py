"""From a round as it stands to the scene that shows it."""

from device.games.numwin import RAINBOW
from device.games.numwin.awards import awards
from device.games.numwin.drills import Drill
from device.games.numwin.pages import OPENING, SCREEN_PAGES
from device.games.numwin.screen.asking import moved, without_secrets
from device.games.numwin.screen.caption import LONGEST_MOVE, captioned
from device.games.numwin.screen.choosing import ASKING
from device.games.numwin.screen.peek import peek
from device.games.numwin.screen.player import ScreenPlayer
from device.games.numwin.screen.reveal import reveal
from device.games.numwin.screen.table import NO_MOVE, onward
from device.games.numwin.screen.told import tell
from device.games.numwin.screen.window import window
from device.model.state import BotsWanted
from device.scenes.base import AnyPlaying, BoxState, Flow
from device.scenes.play.seating import lined_up
from rules.numwin.screen import (
    RULES,
    Absence,
    OnScreen,
    TakenBack,
    bots_move,
    deal,
    present,
    still_absent,
)
from rules.numwin.state import Phase, Plan


def scene(match: OnScreen, at: float, box: BoxState) -> AnyPlaying:
    if not match.state.dealt:
        return _dealt(match, at, box)
    for seat, cause in match.state.absent.items():
        if cause is Absence.PHONE_DROPPED and seat in box.private - {*box.hardware.away}:
            match = match.after(TakenBack(seat))
    round_ = match.state.round
    if round_.phase is Phase.OVER:
        return reveal(match, at)
    if round_.actor is None:
        return window(match, at, box)
    if round_.actor in present(match):
        return ASKING[round_.phase](match).asked(at)
    return moved(match, bots_move(match, round_.actor), at, box)


def _dealt(match: OnScreen, at: float, box: BoxState) -> AnyPlaying:
    """A person may move while the cards are being dealt. A bot waits until they have landed."""
    for handed_over in still_absent(match):
        match = match.after(handed_over)
    match = match.after(deal(match.state, without_secrets(match, box)))
    round_ = match.state.round
    pages = tell(round_, round_)
    if round_.player in present(match):
        return onward(match, NO_MOVE.then(pages[0], at, LONGEST_MOVE), at, box)
    return captioned(match, pages, NO_MOVE, at, box)


def restart(match: OnScreen, at: float, box: BoxState) -> AnyPlaying:
    return (peek(match, at) if match.state.dealt else None) or scene(match, at, box)


FLOW = Flow(
    RULES,
    lambda box: Plan(box.settings.rule(RAINBOW)),
    scene,
    ScreenPlayer,
    restart=restart,
    awards=awards,
    pages=SCREEN_PAGES,
    pages_before_practice=len(OPENING),
    practice=lambda match, at, box: Drill(lined_up(match, match.people, box, BotsWanted(1)), at),
)
