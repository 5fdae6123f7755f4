"""Adds the sounds and the speech that follow from what the whole table sees."""

from collections.abc import Sequence
from itertools import groupby

from device.model.effects import Effect, Speak
from device.model.settings import Settings
from device.model.text import Text
from device.model.times import earliest
from device.model.tunes import Tune
from device.model.view import Notice, View
from device.runtime.cues import Cue, cues
from device.runtime.narration import Part, hints, parts

TOO_LATE = 0.25
"""A cue that is older than this belongs to something that is over, as after a pause."""


class Announcer:
    """It is given no scene and no seat's view, so it has no secret to tell."""

    def __init__(self) -> None:
        self.wake_at: float | None = None
        self._view: View | None = None
        self._cues: Sequence[Cue] = ()
        self._played: set[Cue] = set()
        self._scene = ""
        self._read: list[Part] = []

    def cued(self, view: View, now: float) -> list[Tune | Speak]:
        """The sounds whose time has come."""
        if view is not self._view:
            self._view, self._cues = view, cues(view)
        begun = [cue for cue in self._cues if now - TOO_LATE < cue.at <= now]
        due = [cue.sound for cue in begun if cue not in self._played]
        self._played = {cue for cue in (*self._played, *begun) if now - TOO_LATE < cue.at}
        self.wake_at = earliest(*(cue.at for cue in self._cues if cue.at > now))
        return [*dict.fromkeys(due)]

    def heard(
        self,
        effects: Sequence[Effect],
        scene: str,
        view: View,
        notices: Sequence[Notice],
        settings: Settings,
    ) -> list[Effect]:
        """The effects that the settings let through, with all that is to be said as one `Speak`."""
        called = [text for each in effects if isinstance(each, Speak) for text in each.texts]
        if settings.read_aloud and not settings.mute:
            said = [*called, *self._news(scene, view, notices, called=bool(called))]
        else:
            said, self._read = called if settings.voice and not settings.mute else [], []
        dropped = (Speak, Tune) if settings.mute else Speak
        kept = [effect for effect in effects if not isinstance(effect, dropped)]
        return [*kept, Speak(tuple(text for text, _ in groupby(said)))] if said else kept

    def _news(
        self, scene: str, view: View, notices: Sequence[Notice], *, called: bool
    ) -> list[Text]:
        """What has not been read yet. A new scene is read whole, but for hints that stay."""
        if view.secret:
            return []
        known, entered = self._read, scene != self._scene
        if entered:
            known = [part for part in known if part.place in ("hint", "notice", "move", "corner")]
        told = [Part("notice", notice.text) for notice in notices]
        self._scene, self._read = scene, [*told, *parts(view), *hints(view)]
        # A scene that speaks as it opens has said what its layout shows.
        wanted = self._read
        if called and entered:
            wanted = [*told, *parts(view, with_layout=False), *hints(view)]
        return [part.text for part in wanted if part not in known]
