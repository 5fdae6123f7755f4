"""Keeps the match, the people, the menu's choices and the bookmark."""

from device.config.menu_choices import menu_choice
from device.model.effects import ChangeSetting, ResetRecords, Save
from device.model.people import Roster
from device.model.settings import Settings
from device.saves.bookmark import Bookmark
from device.saves.writer import Writer
from device.scenes.base import Catalog, Playing
from device.scenes.play.standings import Winner
from device.services.base import Event, Service, State


class SaveService(Service):
    def __init__(self, writer: Writer, from_file: Settings) -> None:
        self.writer, self._from_file = writer, from_file
        self._catalog: Catalog | None = None
        self._roster: Roster | None = None
        self._bookmark: Bookmark | None = None

    def start(self) -> None:
        self.writer.start()

    def handle(self, event: Event, state: State) -> None:
        match event:
            case Save(match):
                self.writer.save(match)
            case ChangeSetting(field, value):
                self.writer.remember(menu_choice(field, value, self._from_file))
            case ResetRecords():
                self.writer.reset_records()

    def update(self, state: State) -> None:
        if state.box.catalog is not self._catalog:
            self._catalog = state.box.catalog
            for game, flow in self._catalog.flows.items():
                if flow.digest:
                    self.writer.keep_digesting(game, flow.digest)
        if state.box.roster is not self._roster:
            self._roster = state.box.roster
            self.writer.keep_roster(self._roster)
        if isinstance(scene := state.offers.scene, Playing) and not scene.match.practice:
            podium = scene.match.finished and not isinstance(scene, Winner)
            bookmark = Bookmark(state.box.next.game, state.box.next.level, podium)
            # A start writes nothing, unless it is on the podium that was due.
            if bookmark != self._bookmark and (self._bookmark or scene.match.finished):
                self.writer.keep_bookmark(bookmark)
            self._bookmark = bookmark

    def close(self) -> None:
        self.writer.close()
