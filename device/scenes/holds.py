"""Says what a hold is about to do. Scenes are pure, so its step can be looked at beforehand."""

from device.model.effects import OpenMenu, OpenPause
from device.model.inputs import BIG, HOLD, HOLD_SHOWN, Press
from device.model.text import Text, say
from device.model.view import PAUSE_HINT, ComingHold, Timer
from device.scenes.base import BoxState, Scene, stay
from device.scenes.offers import Offers
from device.scenes.people.picker import PICKER


def held_hint(scene: Scene, at: float, box: BoxState) -> Text | None:
    """What the scene's `held` would do, if anything."""
    step = scene.held(at, box)
    for request in step.effects:
        if isinstance(request, OpenPause | OpenMenu):
            return PAUSE_HINT if isinstance(request, OpenPause) else say("hint.menu")
    return None if step == stay(scene) else say("hint.back")


def seat_hold_hint(scene: Scene, button: int, offers: Offers, box: BoxState) -> Text | None:
    """What holding a seat's button would do, where it does not pause."""
    if button == BIG:
        return None
    if PICKER in offers.by_seat[button].choices:
        return say("hold.name")
    return None if scene.repeated(button, 1, box).scene is scene else scene.repeat_hint


def announced(hint: Text, press: Press) -> ComingHold:
    return ComingHold(say("hold.coming", what=hint), Timer(press.at + HOLD_SHOWN, press.at + HOLD))
