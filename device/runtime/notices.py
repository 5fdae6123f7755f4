"""The faults and tips that are shown over any scene."""

from collections.abc import Hashable

from device.model.news import Part, Status
from device.model.text import say
from device.model.times import earliest
from device.model.view import Notice

PASSING_SECONDS = 30.0
"""How long a tip is shown, or a fault that is over as soon as it has happened."""
FAULTS: dict[str, Notice] = {
    Part.SAVES: Notice(say("fault.not-saved")),
    Part.SAVE_FILE: Notice(say("fault.set-aside")),
    Part.SAVES_LOST: Notice(say("fault.saves-lost")),
    Part.POWER: Notice(say("fault.power-off")),
    Part.PHONES: Notice(say("fault.phones")),
    Part.WIFI: Notice(say("fault.wifi")),
    Part.GAMES: Notice(say("fault.not-loaded")),
    Part.USB: Notice(say("fault.usb")),
}


class Notices:
    """One notice for each subject, newest first."""

    def __init__(self, now: float) -> None:
        self.shown: tuple[Notice, ...] = ()
        self.newest_at = now
        self._notices: dict[Hashable, Notice] = {}
        self._ends: dict[Hashable, float] = {}

    @property
    def wake_at(self) -> float | None:
        return earliest(*self._ends.values())

    def show(
        self, subject: Hashable, notice: Notice | None, now: float, *, passing: bool = False
    ) -> None:
        """Replace a subject's notice, or with None take it away."""
        if self._notices.get(subject) != notice:
            self._notices.pop(subject, None)
            if notice:
                self._notices, self.newest_at = {subject: notice, **self._notices}, now
            self.shown = tuple(dict.fromkeys(self._notices.values()))
        self._ends.pop(subject, None)
        if notice and passing:
            self._ends[subject] = now + PASSING_SECONDS

    def report(self, status: Status, now: float) -> None:
        """Show a part's fault. That the game is not being saved stays for as long as it is true."""
        if notice := FAULTS.get(part := status.device):
            self.show(part, notice if status.problem else None, now, passing=part != Part.SAVES)

    def advance(self, now: float) -> None:
        for subject in [subject for subject, end in self._ends.items() if end <= now]:
            self.show(subject, None, now)
