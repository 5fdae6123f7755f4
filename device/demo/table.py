"""The box with no devices, on a virtual clock."""

from collections.abc import Callable

from device.games import GAMES
from device.model.effects import Effect, LoadGame
from device.model.inputs import BIG, Command, Edge
from device.runtime.logic import Logic
from device.scenes.base import BoxState, GameLoaded, Scene
from device.scenes.router import OK_GUARD

TAP_SECONDS = 0.06


class VirtualTable:
    """Waiting costs nothing. `watch` is told of each step, and of the effects that it had."""

    def __init__(
        self,
        scene: Scene,
        box: BoxState,
        watch: Callable[["VirtualTable", list[Effect]], None] = lambda table, effects: None,
    ) -> None:
        self.now, self._watch = 0.0, watch
        self.logic = Logic(scene, box, self.now)
        self._step()

    @property
    def scene(self) -> Scene:
        return self.logic.scenes.scene

    @property
    def scene_time(self) -> float:
        return self.logic.scenes.clock.scene_time(self.now)

    def wait(self, seconds: float) -> None:
        until = self.now + seconds
        while (due := self.logic.wake_at) is not None and due <= until:
            self.now = max(due, self.now)
            self._step()
        self.now = until

    def wait_out(self) -> None:
        """Until a scene that runs on a timer gives way to another."""
        name = self.scene.name
        while self.scene.name == name and (due := self.logic.scenes.scene_due) is not None:
            self.wait(max(due - self.now, 0))

    def edge(self, button: int, down: bool) -> None:
        self.logic.receive(Edge(button, down, self.now), self.now)

    def press(self, button: int, seconds: float = TAP_SECONDS) -> None:
        self.edge(button, True)
        self.wait(seconds)
        self.edge(button, False)
        self.wait(TAP_SECONDS)

    def ok(self) -> None:
        self.wait(OK_GUARD + 0.01)
        if (quiet_at := self.logic.scenes.drumming.until) is not None:
            self.wait(quiet_at + 0.01 - self.now)
        self.press(BIG)

    def obey(self, command: Command) -> None:
        self.logic.receive(command, self.now)
        self._step()

    def pick(self, index: int, seat: int) -> None:
        """Move a menu's cursor there, and press OK."""
        view = self.logic.scenes.view
        for _ in range((index - view.cursor) % len(view.menu)):
            self.press(seat)
            self.wait(0.2)
        self.ok()

    def _step(self) -> None:
        effects = self.logic.advance(self.now)
        for game in [effect.game for effect in effects if isinstance(effect, LoadGame)]:
            self.logic.receive(GameLoaded(game, GAMES[game].load()), self.now)
            effects += self.logic.advance(self.now)
        self._watch(self, effects)
