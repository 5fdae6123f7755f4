"""Every screen that a phone can show: the gallery's scenes, as each kind of phone is sent them."""

from copy import copy
from typing import NamedTuple

from device.locales import LANGUAGES
from device.model.inputs import Attached
from device.model.records import Best, Kind, Records
from device.model.state import Phones
from device.model.view import SeatView
from device.phones.seats import SOURCE
from device.phones.snapshot import TABLE, Snapshot
from device.phones.wording import view_message
from device.runtime.logic import Logic
from device.scenes.play.standings import Scores, Winner
from rules.sheet import SEATS
from tests.boxes import given
from tests.gallery import NUM_WIN_SCREEN, TAP_BOOM, Gallery, box_for, explored, keys_in, played
from tests.gallery_people import ROSTER, SHEETS, finished
from tests.once import once_a_run
from tests.phones.gallery import invite

PHONES = {SOURCE: Attached(SOURCE, tuple(SEATS), private=True)}
HOST = 1


class Screen(NamedTuple):
    scene: str
    seen: SeatView
    kind: tuple
    role: str
    host: bool
    players: int
    messages: dict
    """By language."""


class Sighting(NamedTuple):
    scene: str
    seen: SeatView
    snapshot: Snapshot

    @property
    def host(self):
        return self.seen.seat in (TABLE, HOST)

    @property
    def in_a_menu(self):
        return not self.snapshot.pauses

    @property
    def role(self):
        if self.seen.seat == TABLE:
            return "table"
        return "host" if self.host and self.in_a_menu else "player"

    def message(self, language):
        snapshot = copy(self.snapshot)
        snapshot.picture = snapshot.picture._replace(language=language)
        return view_message(self.seen, snapshot, host=self.host)

    @property
    def kind(self):
        """Screens of one kind differ only in their words, and in how many cards or players."""
        view, layout = self.seen.view, type(self.seen.view.body).__name__
        if self.in_a_menu and not self.host:
            return "guest", "Menu", layout, bool(self.seen.options)
        page = view.title.key if self.scene == "Lesson" and self.role == "player" else ""
        plays = self.seen.seat in self.snapshot.people or not self.snapshot.under_way
        if not plays and self.role == "player":
            return "watcher", layout
        races = self.seen.seat in view.lit or (layout == "Target" and bool(view.big_hint))
        offers = bool(self.seen.options), races and self.snapshot.urgent
        return self.role, self.scene, layout, page, *offers, bool(view.invite)

    @property
    def players(self):
        return len(self.snapshot.people + self.snapshot.bots)

    def screen(self):
        messages = {language: self.message(language) for language in LANGUAGES}
        return Screen(
            self.scene, self.seen, self.kind, self.role, self.host, self.players, messages
        )


class Screens(Gallery):
    def __init__(self):
        self.screens = {}

    def watch(self, table, effects=()):
        known = len(self)
        super().watch(table)
        if len(self) > known and table.scene.name != "on-a-phone":
            self.add(table.scene, table.logic.scenes.box)

    def add(self, scene, box, name=None):
        phones = Phones(invite(), box.hardware.phones.present if box.hardware.phones else ())
        logic = Logic(scene, given(box, attached=PHONES, phones=phones), 0)
        snapshot = Snapshot(logic.scenes.offers, logic.picture())
        for seat in sorted(snapshot.seats):
            seen = snapshot.view(seat, host=seat in (TABLE, HOST))
            screen = Sighting(name or type(scene).__name__, seen, snapshot)
            words = frozenset(keys_in((seen.view.title, seen.view.lines)))
            self.screens.setdefault((screen.kind, screen.players, words), screen)


@once_a_run
def fullest():
    """Of each kind, the screen with the most on it: at a small table, and at a large one."""
    found = explored(Screens())
    for people, bots in ((1, 5), (2, 2), (3, 0)):
        found.clear()
        box = box_for(NUM_WIN_SCREEN, bots=bots, rounds=2)
        played(found, given(box, attached=PHONES), people)
    box = given(box_for(TAP_BOOM, rounds=4), roster=ROSTER, people=tuple(SEATS))
    beaten = Records((Best(Kind(TAP_BOOM, "easy", 4), "red", 1, 1),))
    evening = given(box, to_beat=beaten, winners={"earlier": ("red", 2)})
    teams = given(box, teams={"red": 1, 2: 2, 3: 1, 4: 2, 5: 1, 6: 2})
    found.add(Winner(finished(evening, SHEETS[0])), evening, "Winner of the evening")
    found.add(Winner(finished(teams, SHEETS[0])), teams, "Winner with teams")
    teams = given(box, teams={"red": 1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 2})
    found.add(Scores(finished(teams, SHEETS[0])), teams, "Scores with a team of five")
    by_size = sorted(found.screens.values(), key=lambda screen: len(str(screen.message("fr"))))
    return [each.screen() for each in {(s.kind, s.players > 4): s for s in by_size}.values()]
