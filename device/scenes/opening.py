"""The scene that the box opens on."""

from device.scenes.base import BoxState, Scene
from device.scenes.menus.pause import Pause
from device.scenes.play.players import start
from rules.match import AnyMatch


def new_game(box: BoxState, at: float) -> Scene:
    return start(box, at, seated=len(box.next.people) >= box.games[box.next.game].fewest_people)


def resumed(match: AnyMatch, at: float, box: BoxState) -> Scene:
    """An unfinished match opens paused."""
    flow = box.flow_of(match)
    scene = (flow.restart or flow.scene)(match, at, box)
    return Pause(scene.match, scene, at)
