"""All that phones are told of the box at one moment."""

from device.model.inputs import BIG
from device.model.view import Picture, SeatView
from device.scenes.base import Playing
from device.scenes.offers import Offers
from device.scenes.people.picker import PICKER

TABLE = BIG
"""The seat of a phone that lies in the middle."""
OPEN_TO_ALL = ("resume", "team")
"""A box that restarts comes back paused, perhaps with no host. And one picks one's own team."""


class Snapshot:
    """A seat's view is worked out when it is first asked for, so a tap waits for no other's."""

    def __init__(self, offers: Offers, picture: Picture) -> None:
        scene, self._offers, self.picture = offers.scene, offers, picture
        match = scene.match if isinstance(scene, Playing) else None
        self.box, self._views = offers.box, dict[int, SeatView]()
        self.seats = {TABLE, *self.box.private}
        self.people = (*match.people, *match.sheet.waiting) if match else self.box.next.people
        self.bots = tuple(match.bots) if match else ()
        self.under_way = bool(match and match.started and not match.finished)
        self.for_host, self.urgent, self.quiet = scene.for_host, scene.urgent, not scene.timed

    def view(self, seat: int) -> SeatView | None:
        if seat in self.seats and seat not in self._views:
            # Someone who waits in a bot's chair must not see its cards.
            public = seat == TABLE or seat in self.bots
            self._views[seat] = self._offers.seat_view(seat, public=public)
        return self._views.get(seat)

    def offered(self, seat: int, *, host: bool) -> SeatView | None:
        view = self.view(seat)
        if view is None or host:
            return view
        # The picker is a menu, which a guest could open and then not leave.
        options = (option for option in view.options if option.id != PICKER)
        allowed = (option for option in options if option.id in OPEN_TO_ALL or not self.for_host)
        return view._replace(options=tuple(allowed))

    def may_press(self, seat: int, *, big: bool, host: bool) -> bool:
        """Whether a phone may press. In a menu, the big button would take anyone's cursor."""
        if seat not in self.seats or (self.for_host and not host):
            return False
        return big if seat == TABLE else not (big and self._offers.view.menu)
