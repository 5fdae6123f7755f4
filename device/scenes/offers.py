"""What each seat sees and is offered, at one moment."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from device.model.effects import OpenPause
from device.model.inputs import BIG, Chose
from device.model.text import say
from device.model.view import SeatView, View
from device.scenes.base import OK, PRESS, AnyPlaying, BoxState, Choice, Owner, Playing, Scene
from device.scenes.clock import SceneClock
from device.scenes.play.lesson import HowToPlay
from rules.match import AnyMatch
from rules.sheet import SEATS


class Since(NamedTuple):
    """When an option was put on offer: the seat's revision, and the box's time."""

    revision: int
    at: float


class Offer(NamedTuple):
    """A seat's choices by id, a host's among them, and the revision that a `Chose` gives back."""

    choices: Mapping[str, Choice] = {}
    revision: int = 0
    since: Mapping[str, Since] = {}

    def followed_by(self, choices: Mapping[str, Choice], now: float, *, entered: bool) -> "Offer":
        """The next offer. An option that stays keeps its age, whatever comes or goes beside it."""
        if not entered and choices.keys() == self.since.keys():
            return Offer(choices, self.revision, self.since)
        new, kept = Since(self.revision + 1, now), self.since
        if entered:  # a keypad outlasts the scene, so that no digit is lost to someone else's OK
            kept = {id: kept[id] for id in kept if id in choices and choices[id].role == "digit"}
        return Offer(choices, new.revision, {id: kept.get(id, new) for id in choices})

    def spent(self, id: str) -> "Offer":
        """The offer once an option has been taken. If it is offered again, it is a new one."""
        return self._replace(since={each: s for each, s in self.since.items() if each != id})


class Offers(NamedTuple):
    """A scene as it is on show. It is a value, so any thread may work out the seats' views."""

    scene: Scene
    box: BoxState
    clock: SceneClock
    view: View
    by_seat: Mapping[int, Offer]
    asides: Mapping[int, Scene] = {}
    match: AnyMatch | None = None
    """The latest match, even while a menu covers it."""

    def chosen(self, chose: Chose) -> Choice | None:
        """The choice, unless it was made before that option was put on offer."""
        offer = self.by_seat.get(chose.seat)
        since = offer and offer.since.get(chose.id)
        if offer and since and since.revision <= chose.revision <= offer.revision:
            return offer.choices[chose.id]
        return None

    def seat_view(self, seat: int, *, public: bool = False, host: bool = True) -> SeatView:
        """A seat's options, with its own view or, if `public`, with the table's."""
        scene, box, offer, aside = self.scene, self.box, self.by_seat[seat], self.asides.get(seat)
        private = None if public and not aside else (aside or scene).private_view(seat, box)
        if aside and not private:
            private = aside.view(box)
        view = self.clock.on_screen(private) if private else self.view
        choices: Iterable[Choice] = offer.choices.values()
        if not (host or aside):
            barred = self._barred(seat)
            choices = (c for c in choices if c.owner not in barred and not c.needs_host)
        options = tuple(choice.option for choice in choices)
        return SeatView(seat, view, options, offer.revision, seat in scene.awaited(box))

    def seat_views(self) -> tuple[SeatView, ...]:
        """Each seat's view. With no seat, it is the table's, so that a mouse still has the menu."""
        return tuple(map(self.seat_view, self.box.seats or (BIG,)))

    def rules_for(self, seat: int) -> AnyMatch | None:
        """The match whose rules a phone may open now, which must cover nothing of its own."""
        scene, match = self.scene, self.match
        if not (match and self.box.flow_of(match).pages) or isinstance(scene, HowToPlay):
            return None
        if seat == BIG:
            return match if isinstance(scene, Playing) else None
        return match if seat in self.box.private and seat not in self.asides else None

    def _barred(self, seat: int) -> tuple[Owner, ...]:
        """The owners that a guest in this seat is not."""
        if seat not in self.scene.players(self.box):
            return tuple(Owner)
        return (Owner.HOST, Owner.HOST_IF_ANY) if self.box.has_host else (Owner.HOST,)


def choices_by_seat(
    scene: Scene, box: BoxState, view: View, asides: Mapping[int, Scene]
) -> dict[int, dict[str, Choice]]:
    """Each seat's choices by id. `BIG` is a phone that lies in the middle, and has the menu."""
    by_seat: dict[int, dict[str, Choice]] = {seat: {} for seat in (BIG, *SEATS)}
    everyone, listed = (BIG, *box.seats), {option.id for option in view.menu}
    for choice in scene.choices(box):
        for seat in everyone if isinstance(choice.owner, Owner) else choice.owner:
            by_seat[seat][choice.id] = choice
        if choice.id in listed:
            by_seat[BIG][choice.id] = choice
    if box.hardware.phones and not view.menu:
        _add_buttons(by_seat, scene, box, view)
    if not box.has_host and isinstance(scene, Playing):
        _add_menu(by_seat, scene, box)
    for seat, aside in asides.items():
        by_seat[seat] = {choice.id: choice for choice in _choices_alone(aside, seat, box)}
    return by_seat


def _add_buttons(
    by_seat: dict[int, dict[str, Choice]], scene: Scene, box: BoxState, view: View
) -> None:
    """Offer phones what the two buttons do, where the scene has no option for it."""
    phones = box.private
    if view.seat_hint and isinstance(scene, Playing) and not scene.urgent:
        for seat in phones.intersection((*view.lit, *view.blinking)):
            if not any(isinstance(choice.owner, tuple) for choice in by_seat[seat].values()):
                press = scene.as_press(seat, PRESS, view.seat_hint, box)
                by_seat[seat][PRESS] = press._replace(role="own")
    if view.big_hint and not scene.takes_slap:
        owner = scene.ok_owner(box)
        ok = Choice(OK, view.big_hint, lambda at: scene.ok(at, box), owner=owner, role="big")
        for seat in (BIG, *(phones if isinstance(owner, Owner) else phones.intersection(owner))):
            if not any(choice.role == "big" for choice in by_seat[seat].values()):
                by_seat[seat][OK] = ok


def _add_menu(by_seat: dict[int, dict[str, Choice]], scene: AnyPlaying, box: BoxState) -> None:
    """Offer the pause to those who came later, once the game's own players are long gone."""
    match, pauses = scene.match, any(isinstance(each, OpenPause) for each in scene.on_hold)
    if pauses and not (scene.inviting or match.over) and match.started and box.is_deserted(match):
        menu = Choice("menu", say("menu"), lambda at: scene.held(at, box), owner=Owner.HOST_IF_ANY)
        for seat in box.private:
            by_seat[seat][menu.id] = menu


def _choices_alone(aside: Scene, seat: int, box: BoxState) -> Sequence[Choice]:
    return [c for c in aside.choices(box) if isinstance(c.owner, Owner) or seat in c.owner]


def with_invite(view: View, scene: Scene, box: BoxState, offers: Mapping[int, Offer]) -> View:
    """Add the phones' code while a place is on offer, or while there is no seat at all."""
    if not (phones := box.hardware.phones):
        return view
    places = any("join" in each.choices or "leave" in each.choices for each in offers.values())
    deserted = isinstance(scene, Playing) and not scene.urgent and not box.seats
    return view._replace(invite=phones.invite) if places or deserted else view
