"""How a score that was worked out elsewhere reaches the scene that collects the scores."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple, Protocol, runtime_checkable

from device.model.effects import StrayPress
from device.scenes.base import (
    AnyPlaying,
    BoxState,
    Choice,
    CloseAside,
    Playing,
    Scene,
    Step,
    go,
    stay,
)
from device.scenes.menus.pause import Pause


@runtime_checkable
class TakesScores(Protocol):
    def scorers(self, seat: int, box: BoxState) -> tuple[int, ...]:
        """The seats whose score this seat may enter."""

    def with_score(self, seat: int, score: int, box: BoxState) -> AnyPlaying: ...


@runtime_checkable
class HasKeypads(Protocol):
    def phone_choices(self, box: BoxState) -> Sequence[Choice]: ...


class OnPhone(NamedTuple):
    """The phone that has a scene as its aside, and the seat whose combo it counts, if any."""

    seat: int
    scorer: int | None

    def hand_in(self, score: int) -> CloseAside:
        def taken(scene: Scene, box: BoxState) -> Scene:
            if isinstance(scene, Pause):
                paused = taken(scene.paused.with_match(scene.match), box)
                assert isinstance(paused, Playing)
                return replace(scene, match=paused.match, paused=paused)
            scorer = self.scorer
            if (
                scorer
                and isinstance(scene, TakesScores)
                and scorer in scene.scorers(self.seat, box)
            ):
                return scene.with_score(scorer, score, box)
            return scene

        return CloseAside(lambda scene, at, box: step_to(taken(scene, box), scene))


def step_to(following: Scene, scene: Scene) -> Step:
    """Only the last score changes the scene, and whoever is drumming must not confirm it."""
    return stay(following) if type(following) is type(scene) else go(following, StrayPress())
