"""Adds the sounds and the speech that follow from what the whole table sees."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from device.model.effects import Effect, Speak
from device.model.settings import Settings
from device.model.text import Text
from device.model.times import earliest
from device.model.tunes import Tune
from device.model.view import Notice, View
from device.runtime.cues import Cue, cues, settled_at
from device.runtime.narration import Part, hints, parts

TOO_LATE = 0.25
"""A cue that is older than this belongs to something that is over, as after a pause."""
LASTING = ("hint", "notice", "move", "title", "corner", "row", "discard")
"""The parts that are not read again in a new scene, if they stay as they were."""


class OnShow(NamedTuple):
    view: View
    entered_at: float
    notices: Sequence[Notice] = ()


class Announcer:
    """It is given no scene and no seat's view, so it has no secret to tell."""

    def __init__(self) -> None:
        self.wake_at: float | None = None
        self._shown: OnShow | None = None
        self._cues: Sequence[Cue] = ()
        self._played: set[Cue] = set()
        self._last_read: OnShow | None = None
        self._read: list[Part] = []

    def heard(
        self, effects: Sequence[Effect], shown: OnShow, settings: Settings, now: float
    ) -> list[Effect]:
        """A step's effects, with what is due. All that is to be said comes last, as one `Speak`."""
        said, cued = _texts(effects), self._due(shown, now)
        scene_speaks, said = bool(said), said + _texts(cued)
        if settings.mute or not settings.read_aloud:
            self._last_read, self._read = None, []
            said = said if settings.voice and not settings.mute else []
        elif now < (settled := settled_at(shown.view, shown.entered_at)):
            self.wake_at = earliest(self.wake_at, settled)
        elif shown != self._last_read and not shown.view.secret:
            said += [text for text in self._news(shown, scene_speaks) if text not in said]
        dropped = (Speak, Tune) if settings.mute else Speak
        # A buzzer plays only the newest tune, which is to be the scene's own.
        kept = [effect for effect in (*cued, *effects) if not isinstance(effect, dropped)]
        return [*kept, Speak(tuple(text for text, _ in groupby(said)))] if said else kept

    def _due(self, shown: OnShow, now: float) -> list[Effect]:
        if shown != self._shown:
            self._shown, self._cues = shown, cues(shown.view, shown.entered_at)
        due = [c for c in self._cues if now - TOO_LATE < c.at <= now and c not in self._played]
        self._played = {cue for cue in (*self._played, *due) if now - TOO_LATE < cue.at}
        self.wake_at = earliest(*(cue.at for cue in self._cues if cue.at > now))
        return [*dict.fromkeys(cue.sound for cue in due)]

    def _news(self, shown: OnShow, scene_speaks: bool) -> list[Text]:
        """What has not been read yet. A scene that speaks for itself has called its own cards."""
        view, known = shown.view, self._read
        if entered := not self._last_read or shown.entered_at != self._last_read.entered_at:
            known = [part for part in known if part.place in LASTING]
        notices = [Part("notice", notice.text) for notice in shown.notices]
        self._last_read, self._read = shown, [*notices, *parts(view), *hints(view)]
        wanted = [*notices, *parts(view, with_cards=not scene_speaks), *hints(view)]
        new = [part for part in wanted if part not in known]
        # A hint that changes on its own is not worth cutting a reading short for.
        return [part.text for part in new] if entered or {p.place for p in new} - {"hint"} else []


def _texts(effects: Iterable[Effect]) -> list[Text]:
    return [text for effect in effects if isinstance(effect, Speak) for text in effect.texts]
