"""The menus that give a person, or a guest, a head start and other aids."""

from device.model.effects import ChangeSetting, SetAids
from device.model.game import Aid, switch
from device.model.people import HANDICAP
from device.model.text import Text, player
from device.model.view import View
from device.scenes.base import BoxState, Choice, Scene, stay
from device.scenes.menu import Submenu, back_to, leads_to
from device.scenes.people import say
from device.scenes.people.sitters import aided, fixed_head_start

HEAD_STARTS = (5, 10, 15, 20, 30, 50)


def chair(seat: int, scene: Scene, box: BoxState) -> Choice:
    """An entry that names a seat and whoever is in it."""
    who = player(seat) if box.roster.at(seat) else say("guest")
    return leads_to(f"seat-{seat}", say("chair", seat=seat, who=who), scene)


class WhoseAids(Submenu):
    """Asks whose aids to change."""

    name = "whose-aids"
    heading = say("aids")
    seats: tuple[int, ...]
    game: str

    def entries(self, box: BoxState) -> list[Choice]:
        chairs = (chair(seat, Aids(self.back, seat, self.game), box) for seat in self.seats)
        return [*chairs, back_to(self.back)]


class Aids(Submenu):
    """The aids of whoever has one seat."""

    name = "aids"
    seat: int
    game: str | None = None
    """The game that is under way. Only its own aids are offered, as head starts are fixed."""

    def backdrop(self, box: BoxState) -> View:
        return View(player(self.seat), corner=say("aids"))

    def entries(self, box: BoxState) -> list[Choice]:
        games = [box.games[self.game]] if self.game else box.games.values()
        aids = [*{aid.id: aid for game in games for aid in game.aids}.values()]
        if box.roster.at(self.seat) and not self.game:  # a guest has no last games
            aids.insert(0, switch(HANDICAP, say("aids.handicap")))
        return [
            *([] if self.game else [self._head_start(box)]),
            *(self._aid(aid, box) for aid in aids),
            back_to(self.back),
        ]

    def _head_start(self, box: BoxState) -> Choice:
        now = fixed_head_start(self.seat, box)
        shown = say("aids.head-start", value=say("points", n=now) if now else say("no"))
        more = next((n for n in HEAD_STARTS if n > now), 0)
        change = SetAids(box.roster.holder(self.seat), more, aided(self.seat, box).aids)
        # Once turned, the head start is the player's own, and the settings no longer feed it.
        fed = box.settings.head_start_seat == self.seat
        unfeed = [ChangeSetting("head_start_seat", None)] if fed else []
        return self._turns("head-start", shown, change, *unfeed)

    def _aid(self, aid: Aid, box: BoxState) -> Choice:
        had = aided(self.seat, box)
        change = SetAids(box.roster.holder(self.seat), had.head_start, aid.turned(had.aids))
        return self._turns(aid.id, aid.shown(had.aids), change)

    def _turns(self, id: str, text: Text, *changes: SetAids | ChangeSetting) -> Choice:
        return Choice(id, text, lambda at: stay(self, *changes))
