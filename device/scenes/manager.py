"""Holds the scene on show and the box's state, and takes the steps that scenes return."""

from collections.abc import Mapping

from device.model import tunes
from device.model.effects import (
    Change,
    ClosePause,
    Effect,
    LoadGame,
    Log,
    OpenMenu,
    OpenPause,
    Save,
    SeatPerson,
    StrayPress,
    VacateSeat,
)
from device.model.inputs import BIG
from device.model.news import Update
from device.model.tunes import Tune
from device.model.view import View
from device.scenes.autosave import Autosave
from device.scenes.base import (
    BoxState,
    Choice,
    CloseAside,
    GameLoaded,
    OnceLoaded,
    OpenAside,
    Playing,
    Scene,
    Step,
    go,
)
from device.scenes.changes import changed, updated
from device.scenes.clock import SceneClock
from device.scenes.drumming import Drumming
from device.scenes.latest import LatestMatch
from device.scenes.menus.main import MainMenu
from device.scenes.menus.pause import Pause
from device.scenes.offers import Offer, Offers, choices_by_seat, with_invite
from device.scenes.play.players import names_in
from rules.match import AnyMatch
from rules.sheet import SEATS


class SceneManager:
    """Runs the scenes. Its own times are the box's, and its caller keeps `now` up to date."""

    def __init__(self, scene: Scene, box: BoxState, now: float) -> None:
        self.scene = self.previous = scene
        self.now = self.entered_at = self.changed_at = now
        self.clock, self.drumming, self.autosave = SceneClock(), Drumming(), Autosave()
        self.latest = LatestMatch()
        self.loading: OnceLoaded | None = None
        """The step that waits for a game to load."""
        self.box = box
        if isinstance(scene, Playing):
            self.box = self.autosave.open_on(scene.match, box, now)
        self._effects: list[Effect] = [Log(f"scene={scene.name}"), *scene.arrival(box)]
        self._follow_match()
        self.view = self.scene.view(self.box)
        self._by_seat = dict.fromkeys((BIG, *SEATS), Offer())
        self._asides: Mapping[int, Scene] = {}
        self._sitting: object = None
        """Who sat where when the names were last worked out."""
        self.refresh(entered=True)

    @property
    def scene_time(self) -> float:
        return self.clock.scene_time(self.now)

    @property
    def scene_due(self) -> float | None:
        """When the scene's timer runs out, in the box's time."""
        due = self.scene.wake_at
        return None if due is None else self.clock.box_time(due)

    def take_effects(self) -> list[Effect]:
        effects, self._effects = self._effects, []
        return effects

    def update(self, news: Update) -> None:
        self.box = self.autosave.with_records(updated(self.box, news))
        self._follow_match()
        self.refresh()

    def loaded(self, answer: GameLoaded) -> None:
        """Take the step that was waiting. If the game could not be read, the menu goes on."""
        waiting, self.loading, catalog = self.loading, None, self.box.catalog
        if answer.flow:
            flows = {**catalog.flows, answer.game: answer.flow}
            self.box = self.box._replace(catalog=catalog._replace(flows=flows))
            if waiting:
                self.take(waiting.then(self.scene_time, self.box))

    def take(self, step: Step, feedback: Tune | None = None) -> None:
        """Take a step. The feedback sounds if the step does anything, and has no tune itself."""
        if step.scene is self.scene and not step.effects and not step.enters:
            return
        step, effects = self._grant(step)
        before, self.scene = self.scene, step.scene
        if self._follow_match():
            step = step._replace(enters=True)
        if step.enters:
            self.previous, self.entered_at = before, self.now
            self._close_asides(before)
            effects += self.scene.arrival(self.box)
            if self.scene.name != before.name:
                effects.append(Log(f"scene={self.scene.name}"))
        if feedback and not any(isinstance(effect, Tune) for effect in effects):
            effects.append(feedback)
        self._effects += effects
        self.refresh(entered=step.enters)

    def choose(self, seat: int, choice: Choice, feedback: Tune | None) -> None:
        """Take one of a seat's choices, on the table's scene or on the seat's aside."""
        step = choice.take(self.scene_time)
        if not choice.repeats:
            alone = seat in self._asides or choice.owner == (seat,)
            self.spend(choice.id, seat if alone else None)
        if seat in self._asides:
            self._take_aside(seat, step)
        else:
            self.take(step, tunes.OK if step.enters else feedback)

    def spend(self, id: str, only_for: int | None = None) -> None:
        """Void the taps on an option that are still on their way, from the next refresh."""
        seats = self._by_seat.keys() - self._asides.keys() if only_for is None else (only_for,)
        self._by_seat = self._by_seat | {seat: self._by_seat[seat].spent(id) for seat in seats}

    def refresh(self, *, entered: bool = False) -> None:
        """Work out the view, the offers and the names on show again."""
        scene, box, before = self.scene, self.box, self.view
        view = self.clock.on_screen(scene.view(box))
        asides = self._asides = {s: aside for s, aside in self._asides.items() if s in box.private}
        self._by_seat = {
            seat: self._by_seat[seat].followed_by(
                choices, self.now, entered=entered and seat not in asides
            )
            for seat, choices in choices_by_seat(scene, box, view, asides).items()
        }
        view = with_invite(self.drumming.shown(view), scene, box, self._by_seat)
        if view != before:
            self.view, self.changed_at = view, self.now
        if view.menu and (entered or _cursor(view) != _cursor(before)):
            self._effects.append(Log(f"cursor={_cursor(view)}"))
        self.offers = Offers(
            scene, box, self.clock, self.view, self._by_seat, asides, self.latest.match
        )
        sitting = box.roster, isinstance(scene, Playing) and scene.match.seating
        if entered or sitting != self._sitting:
            self._sitting, self.names = sitting, names_in(scene, box)

    def _grant(self, step: Step) -> tuple[Step, list[Effect]]:
        """Do what a step asks of the manager, and return what is left for the services."""
        effects: list[Effect] = []
        if isinstance(step.scene, Playing):
            self.latest.handed(step.scene.match)
        for request in step.effects:
            match request:
                case OpenPause():
                    if isinstance(step.scene, Playing):
                        step = go(Pause(step.scene.match, step.scene, self.scene_time))
                case ClosePause(since):
                    self.clock = SceneClock(paused_for=self.now - since)
                case OpenMenu(returns):
                    step = go(MainMenu(step.scene if returns else None))
                case OpenAside(seat, aside):
                    self._set_aside(seat, aside)
                case CloseAside():
                    pass  # the same scene may also be shown to the whole table
                case StrayPress():
                    self.drumming.begin(self.now)
                case OnceLoaded(game, then) if game in self.box.catalog.flows:
                    return self._grant(then(self.scene_time, self.box))
                case OnceLoaded(game):
                    self.loading = request
                    effects.append(LoadGame(game))
                case Save(match):
                    self._save(self.latest.handed(match))
                case _:
                    if isinstance(request, Change):
                        self.box = changed(self.box, request)
                    if isinstance(request, SeatPerson | VacateSeat):
                        self.latest.change(request, self.box)
                    effects.append(request)
        return step, effects

    def _take_aside(self, seat: int, step: Step) -> None:
        """The table hears nothing of an aside, and sees only what it hands over as it closes."""
        closing = next((each for each in step.effects if isinstance(each, CloseAside)), None)
        if closing or step.enters:
            self._set_aside(seat, None if closing else step.scene)
        else:
            self._asides = {**self._asides, seat: step.scene}
        if closing and closing.then:
            self.take(closing.then(self.scene, self.scene_time, self.box))
        self.refresh()

    def _set_aside(self, seat: int, aside: Scene | None) -> None:
        others = {each: scene for each, scene in self._asides.items() if each != seat}
        self._asides = {**others, seat: aside} if aside else others
        self._by_seat = {**self._by_seat, seat: self._by_seat[seat]._replace(since={})}

    def _close_asides(self, before: Scene) -> None:
        """Nobody may miss a race, their turn or a round's scores for what they were reading."""
        if self._asides:
            called = {*self.scene.awaited(self.box)} - {*before.awaited(self.box)}
            everyone = self.scene.urgent or _round(self.scene) != _round(before)
            for seat in [s for s in self._asides if everyone or s in called]:
                self._set_aside(seat, None)

    def _follow_match(self) -> bool:
        """Give the scene the latest match, and save it. Return whether another scene follows."""
        step = self.latest.given_to(self.scene, self.scene_time, self.box)
        self.scene = step.scene
        if isinstance(self.scene, Playing):
            self.latest.handed(self.scene.match)
        if self.latest.match:
            self._save(self.latest.match)
        return step.enters

    def _save(self, match: AnyMatch) -> None:
        self.box, saves = self.autosave.follow(match, self.box, self.now)
        self._effects += saves


def _round(scene: Scene) -> int | None:
    return scene.match.round if isinstance(scene, Playing) else None


def _cursor(view: View) -> str | None:
    return view.menu[view.cursor].id if view.menu else None
