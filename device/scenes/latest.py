"""Keeps every scene on the latest match, whose players may change while a menu covers it."""

from operator import is_

from device.model.effects import SeatPerson, VacateSeat
from device.scenes.base import AnyPlaying, BoxState, Playing, Scene, Step, go, next_scene, stay
from device.scenes.menus.next_round import NextRound
from device.scenes.menus.pause import EndGame, Pause
from device.scenes.people.sitters import with_current_people
from device.scenes.play.lesson import Lesson
from device.scenes.play.players import Players, start
from device.scenes.play.seat_changes import after_change
from device.scenes.play.seating import too_few
from rules.match import AnyMatch


class LatestMatch:
    def __init__(self) -> None:
        self.match: AnyMatch | None = None
        self._outdated: list[AnyMatch] = []
        """Earlier forms of the match, which scenes that are come back to may still hold."""
        self._people_from: tuple[object, ...] = ()
        """The parts of the box's state from which the match last took its people."""
        self._vacated: set[int] = set()
        """The seats given up since `Players` was last on show, which may have had them joining."""

    def handed(self, match: AnyMatch) -> AnyMatch:
        """Take a scene's match as the latest, unless it is an outdated one."""
        if match is not self.match and not any(match is old for old in self._outdated):
            self.match, self._outdated = match, []
        return self.match or match

    def change(self, change: SeatPerson | VacateSeat, box: BoxState) -> None:
        if isinstance(change, VacateSeat):
            self._vacated.add(change.seat)
        if self.match:
            self._replace(self.match, after_change(self.match, change, box))

    def given_to(self, scene: Scene, at: float, box: BoxState) -> Step:
        """The step that brings a scene up to date with the match, and the match with the roster."""
        if not isinstance(scene, Playing):
            return stay(scene)
        if isinstance(scene, Players):
            scene, self._vacated = scene.without(self._vacated), set()
        match = self.handed(scene.match)
        sources = box.roster, box.settings, box.evening.teams, box.evening.guests, box.records
        if not self._people_from or not all(map(is_, sources, self._people_from)):
            self._people_from = sources
            match = self._replace(match, with_current_people(match, box))
        if match is scene.match:
            return stay(scene)
        following = _with_players_of(match, scene, at, box)
        return stay(following) if type(following) is type(scene) else go(following)

    def _replace(self, old: AnyMatch, new: AnyMatch) -> AnyMatch:
        if new is not old:
            self.match = new
            self._outdated.append(old)
        return new


def _with_players_of(match: AnyMatch, scene: AnyPlaying, at: float, box: BoxState) -> Scene:
    """The scene that goes on once players have come or gone. Too few are asked who plays."""
    before = scene.match
    same_seats = (match.people, match.seating.waiting) == (before.people, before.seating.waiting)
    if scene.fixing or isinstance(scene, Players | EndGame | NextRound):
        return scene.with_match(match)
    # A newcomer in an old seat opens the round again, if it has had no move.
    if same_seats and match.state == before.state:
        return scene.with_match(match)
    if isinstance(scene, Lesson) and match.people:  # its bots come later
        return scene.with_match(match)
    if too_few(match.seating.taken, match, box):
        if match.practice:
            return start(box.with_next(game=match.heading.game), at)
        pause = scene.with_match(match) if isinstance(scene, Pause) else Pause(match, scene, at)
        return Players(match, match.seating.taken, pause if match.started else None)
    if isinstance(scene, Pause):
        return scene.with_match(match)
    if before.state.under_way and not match.state.under_way:
        return next_scene(match, at, box)
    return scene.resumed(match, at, box)
