"""What the box itself shows about phones."""

from collections.abc import Iterator
from dataclasses import replace

from device.model.effects import ChangeSetting, PhoneAction, PhoneOrder
from device.model.news import Stake
from device.model.text import Text, say, yes_or_no
from device.model.view import View
from device.scenes.base import BoxState, Choice, Owner, Playing, Scene, Step, go, owned
from device.scenes.menu import Menu, Question, Submenu, back_to, leads_to
from device.scenes.menus.country import CountryMenu

ASKING_SECONDS = 30.0
TAKEOVERS = {
    Stake.SEAT: (say("phones.claims"), say("phones.takes-seat")),
    Stake.POINTS: (say("phones.claims"), say("phones.takes-points")),
    Stake.GUESTS_SEAT: (say("phones.claims-seat"), say("phones.takes-guests")),
}
"""The question, and the line that says who loses what."""


class PhonesMenu(Submenu):
    """The phones' settings, and the phones that have joined."""

    name = "phones"
    heading = say("phones.title")

    def entries(self, box: BoxState) -> list[Choice]:
        code, afresh = Code(self), replace(self, cursor=0)
        off = leads_to("phones", say("phones.off"), self.back, ChangeSetting("phones", False))
        removals = (
            leads_to(f"remove-{n}", say("phones.remove", who=who), removal(afresh, n, who))
            for n, who in (box.hardware.phones.present if box.hardware.phones else ())
        )
        return [
            leads_to("code", say("phones.show-code"), code),
            leads_to("new-code", say("phones.new-code"), code, PhoneOrder(PhoneAction.NEW_CODE)),
            *self._wifi(box),
            *removals,
            # Without a big button, nothing would be left with which to switch them on again.
            *([off] if box.has_big_button else []),
            back_to(self.back),
        ]

    def _wifi(self, box: BoxState) -> Iterator[Choice]:
        if not (wifi := box.hardware.wifi):
            return
        on, country = box.settings.hotspot, box.settings.wifi_country
        needs_country = wifi.switched_off and not country
        question = change_of_network(self, to_hotspot=not on, needs_country=needs_country)
        yield leads_to("hotspot", say("phones.hotspot", value=yes_or_no(on)), question)
        if country or needs_country:
            text = say("phones.country", code=country or "?")
            yield leads_to("country", text, CountryMenu(self, then=self))


def removal(back: Scene, number: int, who: Text) -> Question:
    yes = leads_to("yes", say("phones.do-remove"), back, PhoneOrder(PhoneAction.REMOVE, number))
    return Question(back, who, say("phones.keep"), yes)


def change_of_network(back: Scene, *, to_hotspot: bool, needs_country: bool = False) -> Question:
    """The question before the Wi-Fi changes, which cuts every phone off."""
    title = say("phones.to-hotspot") if to_hotspot else say("phones.to-home")
    change = ChangeSetting("hotspot", to_hotspot)
    if to_hotspot and needs_country:
        yes = leads_to("yes", say("phones.switch"), CountryMenu(back, Code(back), (change,)))
    else:
        yes = leads_to("yes", say("phones.switch"), Code(back), change)
    return Question(back, title, say("phones.refuse"), yes)


class Code(Scene):
    """The code that a phone scans to join."""

    name = "phone-code"
    back: Scene

    def view(self, box: BoxState) -> View:
        invite = box.hardware.phones and box.hardware.phones.invite
        if not invite:
            return View(say("phones.title"), lines=(say("phones.wait"),), big_hint=say("hint.back"))
        lines, steady = (say("phones.same-wifi"), say("phones.scan")), invite._replace(steady=True)
        return View(say("phones.title"), lines=lines, invite=steady, big_hint=say("hint.back"))

    def ok(self, at: float, box: BoxState) -> Step:
        return go(self.back)


class Approve(Menu):
    """Asks whether a phone may be a host, or take a seat. It says no by itself after a while."""

    name = "approve-host"
    number: int
    who: Text
    back: Scene
    since: float
    seat: int | None = None
    stake: Stake = Stake.SEAT

    @property
    def wake_at(self) -> float:
        return self.since + ASKING_SECONDS

    def backdrop(self, box: BoxState) -> View:
        if self.seat:
            title, line = (
                text.given(who=self.who, n=self.number, seat=self.seat)
                for text in TAKEOVERS[self.stake]
            )
            return View(title, lines=(line,))
        return View(say("phones.asks", who=self.who))

    def players(self, box: BoxState) -> tuple[int, ...]:
        """A watcher could be the one who asks. After a restart, only the match knows who plays."""
        resumed = self.back.match.seating.taken if isinstance(self.back, Playing) else ()
        return tuple(sorted({*box.next.people, *resumed}))

    def entries(self, box: BoxState) -> list[Choice]:
        approval = PhoneOrder(PhoneAction.APPROVE, self.number)
        yes = say("phones.hand-over") if self.seat else say("phones.approve")
        return owned(
            Owner.HOST_IF_ANY if self.seat else Owner.HOST,
            Choice("no", say("phones.refuse"), lambda at: self.tick(at, box)),
            leads_to("yes", yes, self.back, approval),
        )

    def choices(self, box: BoxState) -> list[Choice]:
        """The phone that would lose its seat may answer, even if it is a guest's."""
        entries = self.entries(box)
        return [*entries, *owned((self.seat,), *entries)] if self.seat in box.private else entries

    def tick(self, at: float, box: BoxState) -> Step:
        return go(self.back, PhoneOrder(PhoneAction.REFUSE, self.number))
