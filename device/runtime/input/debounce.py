"""One input's edges -> presses, repeats, holds and releases."""

from collections.abc import Iterator
from typing import Literal

from device.model.inputs import BIG, HOLD, HOLD_SHOWN, Edge, Gesture, Hold, Press, Release, Repeat

CONTACT = 0.002
"""Closed for this long without a break, it is a press. Spikes never add up to one."""
DELIVERY = 0.0031
"""How long to wait, after hearing a contact close, for news that it opened again."""
POLLED_DELIVERY = 0.01
"""The same for a library that polls, and so may hold back a spike's second edge on a busy Pi."""
GLITCH_QUIET = 0.010
RELEASE_QUIET = 0.020
SETTLE = 0.05
"""A sound button may bounce for this long."""
REPEAT_EVERY, REPEATS = 0.6, 12
STUCK = 30.0
RECOVERY = 1.0
SHORT_PRESS, LONG_PUSH = 0.5, 5.0
"""A switch on the wrong leg reads as stuck, comes free while it is pushed, and sticks again.

So a stuck pin that has only just come free must show that it can still open: its press counts if it
is over within `SHORT_PRESS`. If not, only more than a `LONG_PUSH` shows that the wire was moved,
and short presses meanwhile do not start that wait again.
"""

Trouble = Literal["stuck", "wrong-leg", "chatters"]
State = Literal[
    "open",
    "touching",  # closed, but not yet for long enough to be a press
    "glitching",  # open again before it counted
    "down",
    "lifting",  # open, but it may yet bounce
    "released",
    "stuck",
    "freeing",  # open after being stuck, but it may yet stick again
    "doubted",  # closed again so soon that it may be on the wrong leg
    "proving",  # and open once more, but it may yet bounce
    "wrong-leg",
    "pushed",  # on the wrong leg, and open
    "noisy-open",
    "noisy-closed",
]
Event = Literal[
    "closes",
    "opens",
    "bounces",  # closes, with a stamp which shows that the release was a bounce, heard of late
    "chatters",
    # The rest come when a time is up.
    "counts",
    "lingers",
    "holds",
    "repeats",
    "sticks",
    "settles",
]

STEPS: dict[State, dict[Event, State]] = {
    "open": {"closes": "touching", "chatters": "noisy-open"},
    "touching": {"opens": "glitching", "counts": "down", "chatters": "noisy-closed"},
    "glitching": {
        "closes": "touching",
        "counts": "lifting",
        "settles": "open",
        "chatters": "noisy-open",
    },
    "down": {"opens": "lifting", "sticks": "stuck", "chatters": "noisy-closed"},
    "lifting": {"closes": "down", "settles": "released", "chatters": "noisy-open"},
    "released": {"closes": "touching", "bounces": "down", "chatters": "noisy-open"},
    "stuck": {"opens": "freeing", "chatters": "noisy-closed"},
    "freeing": {
        "closes": "doubted",
        "bounces": "stuck",
        "settles": "open",
        "chatters": "noisy-open",
    },
    "doubted": {"opens": "proving", "sticks": "wrong-leg", "chatters": "noisy-closed"},
    "proving": {
        "closes": "doubted",
        "counts": "lifting",
        "settles": "freeing",
        "chatters": "noisy-open",
    },
    "wrong-leg": {"opens": "pushed", "chatters": "noisy-closed"},
    "pushed": {"closes": "wrong-leg", "settles": "open", "chatters": "noisy-open"},
    "noisy-open": {"closes": "noisy-closed", "settles": "open"},
    "noisy-closed": {"opens": "noisy-open", "settles": "stuck"},
}
"""An event that a state does not list leaves it as it is."""

AT_REST: set[State] = {"open", "released"}
TOUCHED: set[State] = {"touching", "glitching", "down", "lifting"}
TROUBLES: dict[State, Trouble] = {
    "stuck": "stuck",
    "freeing": "stuck",
    "doubted": "stuck",
    "proving": "stuck",
    "wrong-leg": "wrong-leg",
    "pushed": "wrong-leg",
    "noisy-open": "chatters",
    "noisy-closed": "chatters",
}


class Touch:
    """A press, or what may turn out to be one, from its first edge on."""

    def __init__(self, press: Press, heard_at: float) -> None:
        self.press, self.heard_at = press, heard_at
        self.longest_contact = 0.0
        self.repeated = 0
        self.lingers = self.held = False

    def next_while_down(self) -> tuple[float, Event]:
        button, at = self.press
        if not self.held:
            return (at + HOLD, "holds") if self.lingers else (at + HOLD_SHOWN, "lingers")
        if button != BIG and self.repeated < REPEATS:
            return at + HOLD + self.repeated * REPEAT_EVERY, "repeats"
        return at + STUCK, "sticks"


class Contact:
    def __init__(self, button: int, *, wired: bool, polled: bool) -> None:
        self.state: State = "open"
        self._frees_after = RECOVERY if wired else RELEASE_QUIET
        self._delivery = POLLED_DELIVERY if wired and polled else DELIVERY
        self.touch = Touch(Press(button, 0.0), 0.0)
        self.timer: tuple[float, Event] | None = None
        """What happens next, and when, unless an edge comes first."""
        self._chatter = Chatter()
        self._edge_at = self._heard_at = self._pushed_at = 0.0

    def held_at_start(self) -> None:
        self.state, self.timer = "stuck", None

    def edge(self, edge: Edge, now: float) -> None:
        if self._chatter.count(edge.at, now):
            self._step("chatters")
        since = edge.at - self._edge_at
        event: Event = "closes" if edge.down else "opens"
        if "bounces" in STEPS[self.state] and edge.down and 0 <= since < RELEASE_QUIET:
            event = "bounces"
        if event in STEPS[self.state]:
            if event == "closes" and self._begins_a_touch(edge.at):
                self.touch = Touch(Press(edge.button, edge.at), now)
            elif self.state in ("touching", "doubted"):
                self.touch.longest_contact = max(self.touch.longest_contact, since)
            elif self.state == "wrong-leg" and since >= SHORT_PRESS:
                self._pushed_at = now
            self._edge_at, self._heard_at = edge.at, now
            self._step(event)
        self.timer = self._next_timer()

    def advance(self, now: float) -> Iterator[Gesture]:
        while self.timer and self.timer[0] <= now:
            _, event = self.timer
            gesture = self._time_up(event)
            self._step(event)
            self.timer = self._next_timer()
            if gesture:
                yield gesture

    def _begins_a_touch(self, at: float) -> bool:
        if self.state == "glitching":  # noise must not lend its early stamp to a later press
            return self.touch.longest_contact < CONTACT and at > self.touch.press.at + SETTLE
        return self.state in AT_REST or self.state == "freeing"

    def _step(self, event: Event) -> None:
        self.state = STEPS[self.state].get(event, self.state)

    def _next_timer(self) -> tuple[float, Event] | None:
        firm = self.touch.longest_contact >= CONTACT
        match self.state:
            case "touching" | "glitching" if firm:
                return self._heard_at, "counts"
            case "touching":
                return self._heard_at + self._delivery, "counts"
            case "glitching":
                return self._heard_at + GLITCH_QUIET, "settles"
            case "down":
                return self.touch.next_while_down()
            case "lifting":
                return self._heard_at + RELEASE_QUIET, "settles"
            case "freeing":
                return self._heard_at + self._frees_after, "settles"
            case "doubted":
                return self._heard_at + SHORT_PRESS, "sticks"
            case "proving":
                return self._heard_at + RELEASE_QUIET, "counts" if firm else "settles"
            case "pushed":
                return max(self._pushed_at + LONG_PUSH, self._heard_at + RELEASE_QUIET), "settles"
            case "noisy-open" | "noisy-closed":
                return self._chatter.noisy_at + RECOVERY, "settles"
            case _:
                return None

    def _time_up(self, event: Event) -> Gesture | None:
        touch = self.touch
        # A chattering wire looks like one long press, until it has chattered for long enough.
        noisy = self._chatter.noisy_at > touch.press.at + SETTLE
        match event:
            case "counts":
                return touch.press
            case "repeats":
                touch.repeated += 1
                return None if noisy else Repeat(touch.press, touch.repeated)
            case "lingers":
                touch.lingers = True
                return None
            case "holds":
                touch.lingers, touch.held = False, True
                return None if noisy else Hold(touch.press)
            case "settles" if self.state == "lifting":
                return None if noisy else Release(touch.press, self._edge_at)
            case _:
                return None


# Chatter is over 200 edges a second, in each of four half seconds running.
WINDOW, NOISY_EDGES, NOISY_WINDOWS = 0.5, 100, 4


class Chatter:
    """Tells a faulty wire from a busy player, by counting its edges."""

    def __init__(self) -> None:
        self.noisy_at = float("-inf")
        """When an edge was last heard in a window that had too many."""
        self._window_began = 0.0
        self._edges = self._noisy_windows = 0

    def count(self, at: float, now: float) -> bool:
        """True if this edge shows that the wire has been noisy for long enough to give up on."""
        chatters, age = False, at - self._window_began
        if not 0 <= age < WINDOW:
            running = self._edges >= NOISY_EDGES and 0 <= age < 2 * WINDOW
            self._noisy_windows = self._noisy_windows + 1 if running else 0
            self._window_began, self._edges = at, 0
            chatters = self._noisy_windows >= NOISY_WINDOWS
        self._edges += 1
        if self._edges >= NOISY_EDGES:
            self.noisy_at = now
        return chatters
