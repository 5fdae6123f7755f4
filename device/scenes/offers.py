"""What each seat is offered, and whether a choice was made from the offer that still stands."""

from device.model.inputs import BIG, Chose
from device.model.view import SeatView, View
from device.scenes.base import Choice, Playing, Scene, Setup
from rules.sheet import SEATS


class Offers:
    def __init__(self) -> None:
        self._choices: dict[int, dict[str, Choice]] = {seat: {} for seat in (BIG, *SEATS)}
        self._revisions = dict.fromkeys(self._choices, 0)

    def renew(self, scene: Scene, setup: Setup, view: View, *, entered: bool) -> None:
        """One seat's move leaves another's revision alone, so two may choose at once."""
        choices, listed = scene.choices(setup), {option.id for option in view.menu}
        for seat, before in self._choices.items():
            if seat == BIG:  # a phone that lies in the middle has the menu, and what anyone has
                shared = choices if setup.phones else ()
                offered = {c.id: c for c in shared if c.id in listed or c.seats is None}
            else:
                offered = {c.id: c for c in choices if c.seats is None or seat in c.seats}
            self._choices[seat] = offered
            self._revisions[seat] += entered or offered.keys() != before.keys()

    def chosen(self, chose: Chose) -> Choice | None:
        if self._revisions.get(chose.seat) != chose.revision:
            return None
        return self.offered(chose.seat, chose.id)

    def offered(self, seat: int, id: str) -> Choice | None:
        return self._choices.get(seat, {}).get(id)

    def inviting(self, view: View, scene: Scene, setup: Setup) -> View:
        """The phones' code is shown while a place is on offer, or there is no seat at all."""
        if not setup.phones:
            return view
        places = any("join" in offered or "leave" in offered for offered in self._choices.values())
        deserted = isinstance(scene, Playing) and not scene.urgent and not setup.seats
        return view._replace(invite=setup.phones.invite) if places or deserted else view

    def seat_view(self, seat: int, view: View, *, awaited: bool) -> SeatView:
        options = tuple(choice.option for choice in self._choices[seat].values())
        return SeatView(seat, view, options, self._revisions[seat], awaited)
