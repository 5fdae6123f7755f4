"""All that phones are told of the box at one moment."""

from collections.abc import Mapping
from typing import NamedTuple

from device.model.inputs import BIG
from device.model.view import Picture, SeatView
from device.scenes.base import BoxState, Playing
from device.scenes.offers import Offers
from device.scenes.people.picker import PICKER

TABLE = BIG
"""The seat of a phone that lies in the middle."""
OPEN_TO_ALL = ("resume", "team")
"""A box that restarts comes back paused, perhaps with no host. And one picks one's own team."""


class Snapshot(NamedTuple):
    views: Mapping[int, SeatView]
    picture: Picture
    box: BoxState
    people: tuple[int, ...]
    bots: tuple[int, ...]
    under_way: bool
    for_host: bool
    """It is one of the menus."""
    urgent: bool
    quiet: bool

    def offered(self, seat: int, *, host: bool) -> SeatView | None:
        view = self.views.get(seat)
        if view is None or host:
            return view
        # The picker is a menu, which a guest could open and then not leave.
        options = (option for option in view.options if option.id != PICKER)
        allowed = (option for option in options if option.id in OPEN_TO_ALL or not self.for_host)
        return view._replace(options=tuple(allowed))

    def may_press(self, seat: int, *, big: bool, host: bool) -> bool:
        """Whether a phone may press. In a menu, the big button would take anyone's cursor."""
        if seat not in self.views or (self.for_host and not host):
            return False
        return big if seat == TABLE else not (big and self.views[TABLE].view.menu)


def take_snapshot(offers: Offers, picture: Picture) -> Snapshot:
    scene, box, table = offers.scene, offers.box, offers.table_view()
    match = scene.match if isinstance(scene, Playing) else None
    bots = tuple(match.bots) if match else ()
    # Someone who waits in a bot's chair must not see its cards.
    views = {
        seen.seat: seen._replace(view=table.view) if seen.seat in bots else seen
        for seen in (table, *offers.seat_views(sorted(box.private)))
    }
    return Snapshot(
        views,
        picture,
        box,
        (*match.people, *match.sheet.waiting) if match else box.next.people,
        bots,
        under_way=bool(match and match.started and not match.finished),
        for_host=scene.for_host,
        urgent=scene.urgent,
        quiet=not scene.timed,
    )
