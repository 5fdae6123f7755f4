"""Richer sound, and a voice, when there is a sound card to play them on."""

import logging
import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from device.drivers import sdl
from device.drivers.faults import Report, describe
from device.drivers.mixer import close_mixer, mixer_has_stopped, open_mixer
from device.drivers.sound_cards import Outlet
from device.drivers.voice import Speech, Voice, can_speak
from device.drivers.worker import Worker
from device.model.tunes import Timbre, Tune

if TYPE_CHECKING:
    from pygame.mixer import Sound

log = logging.getLogger(__name__)
RESCAN_SECONDS, LONGEST_BACKOFF = 2.0, 600.0
PROVEN_SECONDS = 60.0
"""A card that has played for this long is forgiven its earlier failures."""
TRIES_WHILE_PLAYING = 3
"""The most tries for a better card while another plays, as each try closes the one that works."""
STALE_SECONDS = 10.0
"""A sentence that has waited this long for a sound card is dropped."""
GAIN_BY_VOLUME = (0.08, 0.18, 0.35, 0.6, 1.0)
UNDER_THE_VOICE = (Timbre.CARDS, Timbre.COUNTER, Timbre.CLOCK)
"""A sentence waits for any other tune to end."""
MOST_AT_ONCE = 3
SOUND_ERRORS = (RuntimeError, ImportError, OSError)  # pygame.error is a RuntimeError

FindOutlets = Callable[[], Sequence[Outlet]]
"""Returns where sound may go now, best first."""


class _Failures:
    """One card's failures. It is tried ever less often, as ALSA prints a page at each."""

    def __init__(self) -> None:
        self.count, self.retry_at, self.problem = 0, 0.0, ""
        self._backoff = RESCAN_SECONDS

    def add(self, problem: str) -> None:
        self.count, self.problem = self.count + 1, problem
        self.retry_at = time.monotonic() + self._backoff - RESCAN_SECONDS
        self._backoff = min(3 * self._backoff, LONGEST_BACKOFF)


class Speaker(Worker[None]):
    """Plays on the best sound card that `find` gives, which it asks every two seconds."""

    def __init__(
        self,
        find: FindOutlets,
        report: Report,
        prepared: Iterable[Tune] = (),
        *,
        as_buzzer: bool = False,
    ) -> None:
        self._find, self._report = find, report
        self._preloaded, self._as_buzzer = tuple(prepared), as_buzzer
        self._outlet: Outlet | None = None
        self._failures: dict[Outlet, _Failures] = {}
        self._sounds: dict[Tune, Sound] = {}
        self._due: deque[tuple[Tune, int]] = deque(maxlen=MOST_AT_ONCE)
        self._quiet_at = self._rescan_at = self._opened_at = 0.0
        self._voice: Voice | None = None
        self._speech: Speech | None = None
        super().__init__("speaker")

    def play(self, tune: Tune, volume: int) -> None:
        if self._outlet and not (self._as_buzzer and tune.timbre is Timbre.CARDS):
            if tune.timbre not in UNDER_THE_VOICE:
                self._quiet_at = time.monotonic() + tune.seconds
            self._due.append((tune, volume))
            self.give(None)

    def speak(self, speech: Speech) -> None:
        self._speech = speech._replace(not_before=max(self._quiet_at, time.monotonic()))
        if self._outlet and self._voice:
            self._voice.give(self._speech)

    def look_now(self) -> None:
        self._rescan_at = 0.0
        self.give(None)

    def work(self) -> None:
        while not self.closing:
            self.take(self._rescan_at - time.monotonic())
            try:
                while self._due and self._outlet:
                    tune, volume = self._due.popleft()
                    sound = self._synthesised(tune)
                    sound.set_volume(GAIN_BY_VOLUME[volume - 1])
                    sound.play()
                if time.monotonic() >= self._rescan_at:
                    self._rescan_at = time.monotonic() + RESCAN_SECONDS
                    self._choose_outlet(self._find())
            except SOUND_ERRORS as error:
                self._fail(describe(error))
        if self._voice:
            self._voice.close()
        self._close_outlet()

    def _choose_outlet(self, outlets: Sequence[Outlet]) -> None:
        if self._outlet not in outlets:
            self._close_outlet()
        elif mixer_has_stopped():
            self._fail("the sound card has stopped playing")
        self._failures = {each: self._failures.get(each) or _Failures() for each in outlets}
        for outlet, failures in self._failures.items():
            given_up = self._outlet and failures.count >= TRIES_WHILE_PLAYING
            due = not given_up and time.monotonic() >= failures.retry_at
            if outlet == self._outlet or (due and self._try_open(outlet)):
                self._report("speaker", None)
                return
        problems = (failures.problem for failures in self._failures.values())
        self._report("speaker", next(problems, "no sound card in use; the buzzer plays alone"))

    def _try_open(self, outlet: Outlet) -> bool:
        self._close_outlet()
        try:
            open_mixer(outlet.card)
        except SOUND_ERRORS as error:
            if len(self._failures) > 1 and not self._failures[outlet].count:
                log.warning("speaker: %s will not open: %s", outlet.card, describe(error))
            self._failures[outlet].add(describe(error))
            return False
        log.info("speaker: playing on %s", outlet.card)
        self._outlet, self._opened_at = outlet, time.monotonic()
        if can_speak():
            self._voice = self._voice or Voice(self._play_speech, self._report)
            # The box calls its first cards before the sound card is open.
            if self._speech and time.monotonic() < self._speech.not_before + STALE_SECONDS:
                self._voice.give(self._speech)
        for tune in self._preloaded:
            self._synthesised(tune)
        return True

    def _fail(self, problem: str) -> None:
        self._report("speaker", problem)
        if self._outlet:
            if time.monotonic() > self._opened_at + PROVEN_SECONDS:
                self._failures[self._outlet] = _Failures()
            self._failures[self._outlet].add(problem)
        self._close_outlet()

    def _close_outlet(self) -> None:
        if self._outlet:
            self._outlet, self._sounds = None, {}
            self._due.clear()
            close_mixer()

    def _synthesised(self, tune: Tune) -> "Sound":
        from pygame.mixer import Sound

        from device.drivers.synth import samples, square_wave

        if tune not in self._sounds:
            self._sounds[tune] = Sound(buffer=(square_wave if self._as_buzzer else samples)(tune))
        return self._sounds[tune]

    def _play_speech(self, speech: bytes, volume: int) -> None:
        from pygame.mixer import Channel, Sound

        with sdl.STARTING:
            if self._outlet:
                sound = Sound(buffer=speech)
                sound.set_volume(GAIN_BY_VOLUME[volume - 1])
                Channel(0).play(sound)  # a new sentence cuts the last one short
