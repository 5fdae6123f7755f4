"""What is shown and logged of a race for a grab."""

from device.games.numwin import say
from device.model.effects import Log, Speak
from device.model.inputs import Press
from device.model.text import Text
from device.model.tunes import Tune, grab_tone
from device.scenes.base import AnyPlaying

SHOWN_SECONDS = 2.0


def lead(scene: AnyPlaying, presses: tuple[Press, ...]) -> Text:
    """By how much a grab was won."""
    if len(presses) < 2:
        return say("grab.alone")
    tenths = round((presses[1].at - presses[0].at) * 10_000)
    who = scene.who(presses[1].button)
    if presses[1].at == presses[0].at:
        return say("grab.tie", who=who)
    if tenths < 100:
        return say("grab.close", ms=tenths // 10, tenths=tenths % 10, who=who)
    return say("grab.ahead", ms=round(tenths / 10), who=who)


def grab_effects(scene: AnyPlaying, presses: tuple[Press, ...]) -> tuple[Tune, Speak, Log]:
    margin = f" ahead_ms={(presses[1].at - presses[0].at) * 1000:.1f}" if presses[1:] else ""
    seat = presses[0].button
    called = Speak((say("voice.grab", who=scene.who(seat)),))
    return grab_tone(seat), called, Log(f"grab seat={seat}{margin}")
