"""All that phones are told of the box at one moment."""

from device.model.inputs import BIG
from device.model.people import Person
from device.model.text import Text
from device.model.view import Picture, SeatView
from device.scenes.base import Owner
from device.scenes.menus.phones import Approve
from device.scenes.offers import Offers
from device.scenes.people.chairs import has_played
from device.scenes.play.latecomers import (
    late_for,
    latecomers,
    latecomers_notice,
    names_of,
    when_they_play,
)

TABLE = BIG
"""The seat of a phone that lies in the middle."""


class Snapshot:
    """A seat's view is worked out when it is first asked for, so a tap waits for no other's."""

    def __init__(self, offers: Offers, picture: Picture) -> None:
        scene, self._offers, self.picture = offers.scene, offers, picture
        match = offers.match if offers.match and not offers.match.over else None
        self.box, self._views = offers.box, dict[tuple[int, bool], SeatView]()
        self.seats = {TABLE, *self.box.private}
        self.people = match.seating.taken if match else self.box.next.people
        self.bots = tuple(match.bots) if match else ()
        self.under_way, self._match = bool(match and match.started), match
        self.urgent, self.quiet, self.pauses = scene.urgent, not scene.timed, bool(scene.on_hold)
        self.beside_races = scene.urgent or scene.beside_races
        self.players = scene.players(self.box)
        self._late_for = late_for(match, scene)
        self.latecomers = names_of(latecomers(self._late_for, self.box), self.box)
        # Phones name latecomers in their heading, as a notice would move what is under a finger.
        late = latecomers_notice(match, self.box) if self.latecomers else None
        self.notices = tuple(notice for notice in picture.notices if notice != late)

    def view(self, seat: int, *, host: bool = False) -> SeatView | None:
        if seat in self.seats and (seat, host) not in self._views:
            public = seat == TABLE or self._has_anothers_cards(seat)
            self._views[seat, host] = self._offers.seat_view(seat, public=public, host=host)
        return self._views.get((seat, host))

    def view_on(self, phone: int, seat: int, *, host: bool) -> SeatView | None:
        """A seat's view on one phone, which may never answer the question that is about itself."""
        seen, scene = self.view(seat, host=host), self._offers.scene
        if seen and isinstance(scene, Approve) and scene.number == phone:
            return seen._replace(options=())
        return seen

    def _has_anothers_cards(self, seat: int) -> bool:
        """Whether the seat's cards are those of a bot, or of someone who has left the round."""
        match = self._match
        return bool(match and seat in match.state.seats and seat not in match.people)

    def has_played(self, person: Person) -> bool:
        """Whether they have points in the match under way, even if they have left it."""
        match = self._match
        return bool(match and match.started and has_played(person, match, self.box.roster))

    def may_press(self, seat: int, *, big: bool) -> bool:
        """Whether a phone may send a stamped press: a slap if `big`, or else a grab."""
        scene, plays = self._offers.scene, seat in self.seats and seat in self.players
        if scene.takes_slap:
            return big and (plays or seat == TABLE)
        return not big and plays and scene.urgent

    def waits_until(self, seat: int) -> Text | None:
        """When a phone that is out of this round will play."""
        match = self._late_for
        is_out = match and match.started and seat not in (TABLE, *match.people)
        return when_they_play(seat, match) if match and is_out else None

    def has_rules(self, seat: int) -> bool:
        return self._offers.rules_for(seat) is not None

    def is_for_hosts(self, seat: int) -> bool:
        """Whether all that is on offer to a seat is a host's."""
        choices = self._offers.by_seat[seat].choices.values()
        return bool(choices) and all(c.owner in (Owner.HOST, Owner.HOST_IF_ANY) for c in choices)
