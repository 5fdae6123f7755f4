"""Raw stamped edges from every input -> gestures, races among them. No clock, no I/O."""

from itertools import groupby

from device.model.inputs import BIG, LONGEST_LAG, Edge, Gesture, Press, Race
from device.model.times import earliest
from device.runtime.input.debounce import AT_REST, TOUCHED, TROUBLES, Contact, Trouble
from rules.dice import Dice

RACE = 0.025


class Gestures:
    def __init__(self, seed: int = 0, *, polled: bool = False) -> None:
        self._dice, self._polled = Dice(seed, "ties"), polled
        self._contacts: dict[tuple[int, str], Contact] = {}
        # Inputs come and go all evening, and those at rest must cost the loop nothing.
        self._busy: dict[tuple[int, str], Contact] = {}
        self._racers: dict[int, Press] = {}
        self._race_ends: float | None = None
        self.waits_for_phones = False

    def held_at_start(self, button: int, input: str = "") -> None:
        """Down when it was first looked at, so it is stuck until it comes up."""
        self._stir(button, input).held_at_start()

    def edge(self, edge: Edge, now: float) -> None:
        """`now` is when the edge was heard of, which may be well after its stamp."""
        self._stir(edge.button, edge.input).edge(edge, now)

    @property
    def touched(self) -> set[int]:
        """Buttons from their first edge on, before any debouncing."""
        return {button for (button, _), c in self._busy.items() if c.state in TOUCHED}

    @property
    def lingering(self) -> list[Press]:
        """The presses that are about to become holds, the earliest first."""
        down = (c.touch for c in self._busy.values() if c.state in TOUCHED)
        return sorted((touch.press for touch in down if touch.lingers), key=lambda press: press.at)

    @property
    def troubles(self) -> dict[tuple[int, str], Trouble]:
        """By button and input, those that are being ignored. A button's other inputs still work."""
        return {key: TROUBLES[c.state] for key, c in self._busy.items() if c.state in TROUBLES}

    @property
    def wake_at(self) -> float | None:
        return earliest(self._race_ends, *[c.timer[0] for c in self._busy.values() if c.timer])

    def advance(self, now: float) -> list[Gesture]:
        gestures: list[Gesture] = []
        for key, contact in sorted(self._busy.items()):
            for gesture in contact.advance(now):
                gestures.append(gesture)
                if isinstance(gesture, Press) and gesture.button != BIG:
                    self._enter_race(gesture, contact.touch.heard_at)
            if contact.state in AT_REST:
                del self._busy[key]
        if self._race_ends is not None and self._race_ends <= now:
            gestures.append(self._race())
            self._racers, self._race_ends = {}, None
        return gestures

    def _stir(self, button: int, input: str) -> Contact:
        key = button, input
        if key not in self._contacts:
            self._contacts[key] = Contact(button, wired=not input, polled=self._polled)
        contact = self._busy[key] = self._contacts[key]
        return contact

    def _race(self) -> Race:
        """One USB report gives all its buttons the same stamp, so exact ties are not rare."""
        racers = sorted(self._racers.values(), key=lambda press: (press.at, press.button))
        ties = groupby(racers, key=lambda press: press.at)
        return Race(tuple(press for _, tie in ties for press in self._dice.shuffled(tie)))

    def _enter_race(self, press: Press, heard_at: float) -> None:
        self._racers[press.button] = min(press, self._racers.get(press.button, press))
        wait = LONGEST_LAG if self.waits_for_phones else RACE
        self._race_ends = earliest(self._race_ends, heard_at + wait)
