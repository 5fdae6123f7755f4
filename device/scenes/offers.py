"""What each seat sees and is offered, at one moment."""

from collections.abc import Mapping
from typing import NamedTuple

from device.model.inputs import BIG, Chose
from device.model.view import SeatView, View
from device.scenes.base import BoxState, Choice, Playing, Scene
from device.scenes.clock import SceneClock
from rules.sheet import SEATS


class Offer(NamedTuple):
    """One seat's choices by id, and the revision that a `Chose` must give back."""

    choices: Mapping[str, Choice] = {}
    revision: int = 0


class Offers(NamedTuple):
    """A scene as it is on show. It is a value, so any thread may work out the seats' views."""

    scene: Scene
    box: BoxState
    clock: SceneClock
    view: View
    by_seat: Mapping[int, Offer]

    def chosen(self, chose: Chose) -> Choice | None:
        """The choice, unless it was made from an offer that no longer stands."""
        offer = self.by_seat.get(chose.seat)
        return offer.choices.get(chose.id) if offer and offer.revision == chose.revision else None

    def seat_view(self, seat: int, *, public: bool = False) -> SeatView:
        """A seat's options, with its own view or, if `public`, with the table's."""
        scene, box, (choices, revision) = self.scene, self.box, self.by_seat[seat]
        private = None if public else scene.private_view(seat, box)
        view = self.clock.on_screen(private) if private else self.view
        options = tuple(choice.option for choice in choices.values())
        return SeatView(seat, view, options, revision, seat in scene.awaited(box))

    def seat_views(self) -> tuple[SeatView, ...]:
        return tuple(map(self.seat_view, self.box.seats))


def offers_by_seat(
    scene: Scene, box: BoxState, view: View, before: Mapping[int, Offer], *, entered: bool
) -> dict[int, Offer]:
    """Each seat's offer. Revisions are kept by seat, so that two seats may choose at once."""
    choices, listed, offers = scene.choices(box), {option.id for option in view.menu}, {}
    for seat in (BIG, *SEATS):
        if seat == BIG:  # a phone that lies in the middle has the menu, and what anyone has
            shared = choices if box.hardware.phones else ()
            offered = {c.id: c for c in shared if c.id in listed or c.seats is None}
        else:
            offered = {c.id: c for c in choices if c.seats is None or seat in c.seats}
        old, revision = before.get(seat, Offer())
        offers[seat] = Offer(offered, revision + (entered or offered.keys() != old.keys()))
    return offers


def with_invite(view: View, scene: Scene, box: BoxState, offers: Mapping[int, Offer]) -> View:
    """Add the phones' code while a place is on offer, or while there is no seat at all."""
    if not (phones := box.hardware.phones):
        return view
    places = any("join" in choices or "leave" in choices for choices, _ in offers.values())
    deserted = isinstance(scene, Playing) and not scene.urgent and not box.seats
    return view._replace(invite=phones.invite) if places or deserted else view
