"""What an idle box shows: calm lamps, pages on how to play, a dim picture, and then nothing."""

from typing import NamedTuple

from device.model.text import say
from device.model.times import earliest
from device.model.view import View, Wakefulness
from device.scenes.base import BoxState, Scene

CALM_AFTER = 5.0
PAGES_AFTER, PAGE_SECONDS = 30.0, 6.0
SHIFT_SECONDS = 10.0
SHIFTS = ((1, 1), (-1, 0), (1, 0), (0, 1), (-1, 1))


class IdleState(NamedTuple):
    until: float | None
    state: Wakefulness = "awake"
    shift: tuple[int, int] = (0, 0)
    page: View | None = None
    calm: bool = False
    """Whether the free seats' lamps have slowed down."""


def idle_state(scene: Scene, box: BoxState, active_at: float, now: float) -> IdleState:
    settings = box.settings
    if scene.urgent and scene.wake_at is not None:
        return IdleState(now + SHIFT_SECONDS)
    # Nobody presses anything while they think, so a round with no fuse stays bright for longer.
    dim_at = active_at + (settings.blank_after if scene.takes_slap else settings.dim_after)
    blank_at = None if scene.urgent else active_at + settings.blank_after
    if blank_at is not None and now >= blank_at:
        return IdleState(None, "blank")
    page, page_until = None, None
    if pages := scene.idle_pages(box):
        turn, page_until = _turn(active_at + PAGES_AFTER, PAGE_SECONDS, now)
        if turn is not None and (index := turn % (len(pages) + 1)) < len(pages):
            page = pages[index]._replace(seat_hint=say("hint.press-to-join"))
    turn, shift_until = _turn(dim_at, SHIFT_SECONDS, now)
    # Elsewhere a lamp blinks to hurry someone, and so keeps its pace.
    calm_at = active_at + CALM_AFTER if scene.inviting else None
    calm = calm_at is not None and now >= calm_at
    until = earliest(blank_at, page_until, shift_until, None if calm else calm_at)
    if turn is None:
        return IdleState(until, page=page, calm=calm)
    return IdleState(until, "dim", SHIFTS[turn % len(SHIFTS)], page, calm)


def _turn(first_at: float, seconds: float, now: float) -> tuple[int | None, float]:
    """How many whole turns have passed, if they have begun, and when the next begins."""
    if now < first_at:
        return None, first_at
    turn = int((now - first_at) / seconds + 1e-6)
    return turn, first_at + (turn + 1) * seconds
