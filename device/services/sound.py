"""Tunes on the buzzer, and tunes and speech on a sound card."""

from device.drivers.buzzer import Buzzer
from device.drivers.faults import Report
from device.drivers.speaker import FindOutlets, Speaker
from device.drivers.voice import Speech, can_speak
from device.model import tunes
from device.model.effects import Speak
from device.model.inputs import Edge
from device.model.state import SpeakerStatus
from device.model.tunes import Timbre, Tune
from device.services.base import Event, Put, Service, State

SLOW_TO_MAKE = (tunes.BOOM, tunes.FANFARE, tunes.ROLL, tunes.HURRY)


class BuzzerService(Service):
    def __init__(self, buzzer: Buzzer) -> None:
        self._buzzer = buzzer

    def handle(self, event: Event, state: State) -> None:
        if isinstance(event, Edge):
            self._buzzer.wake()
        elif isinstance(event, Tune) and event.timbre is not Timbre.CARDS:
            self._buzzer.play(event, state.box.settings.volume)

    def close(self) -> None:
        self._buzzer.close()


class SpeakerService(Service):
    """It also tells the scenes whether there is a speaker, for their sound menu."""

    def __init__(self, find: FindOutlets, put: Put, report: Report, *, as_buzzer: bool) -> None:
        self._put, self._report, self._status = put, report, SpeakerStatus()
        self.speaker = Speaker(find, self._hear_of, SLOW_TO_MAKE, as_buzzer=as_buzzer)

    def handle(self, event: Event, state: State) -> None:
        volume = state.box.settings.volume
        if isinstance(event, Tune):
            self.speaker.play(event, volume)
        elif isinstance(event, Speak):
            picture = state.picture
            self.speaker.speak(Speech(event.texts, picture.language, picture.names, volume))

    def close(self) -> None:
        self.speaker.close()

    def _hear_of(self, device: str, problem: str | None) -> None:
        self._report(device, problem)
        if device == "speaker" and self._status.playing != (playing := not problem):
            self._status = SpeakerStatus(playing, speaks=playing and can_speak())
            self._put(self._status)
