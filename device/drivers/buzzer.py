"""The buzzer, which plays tunes on a thread of its own."""

import time

from gpiozero import OutputDevice, PWMOutputDevice

from device.drivers.faults import Report, describe
from device.drivers.pins import PinFactory, claiming
from device.drivers.worker import Worker
from device.model.tunes import Tune

DUTY_BY_VOLUME = (0.02, 0.05, 0.1, 0.22, 0.5)
IDLE_SECONDS = 1.5
"""How long PWM runs on in silence after a tune."""
SILENT_HERTZ = 1000


def is_passive(kind: str) -> bool:
    return kind.startswith("passive")


def silence_buzzer(kind: str, pin: int, factory: PinFactory) -> None:
    """Put the buzzer's pin at the level that keeps it quiet, and release it."""
    with claiming("the buzzer", pin):
        OutputDevice(pin, active_high=not kind.endswith("-low"), pin_factory=factory).close()


class Buzzer(Worker[tuple[Tune, int]]):
    """An active buzzer, switched on and off, or a passive one on PWM. The newest tune wins."""

    def __init__(self, kind: str, pin: int, factory: PinFactory, report: Report) -> None:
        self._passive, self._report = is_passive(kind), report
        self._pwm_stopped = self._passive
        wiring = {"active_high": not kind.endswith("-low"), "pin_factory": factory}
        with claiming("the buzzer", pin):
            if self._passive:
                self._device = PWMOutputDevice(pin, frequency=None, **wiring)
            else:
                self._device = OutputDevice(pin, **wiring)
        super().__init__("buzzer")

    def play(self, tune: Tune, volume: int) -> None:
        self._pwm_stopped = False
        self.give((tune, volume))

    def wake(self) -> None:
        """Start silent PWM, so that lgpio's delay of up to 20 ms passes while a press is judged."""
        if self._pwm_stopped:
            self.play(Tune(()), 1)

    def work(self) -> None:
        job = None
        while not self.closing:
            try:
                job = self._play(*job) if job else self._wait_for_tune()
                self._report("buzzer", None)
            except Exception as error:  # each library has errors of its own
                self._report("buzzer", describe(error))
                job = None if job else self.take(None)

    def close(self) -> None:
        super().close()
        self._stop_pwm()
        self._device.close()

    def _play(self, tune: Tune, volume: int) -> tuple[Tune, int] | None:
        """Play a tune, and return the one that interrupts it, if any."""
        ends_at = time.monotonic()
        try:
            if self._passive and self._device.frequency is None:
                self._device.frequency = SILENT_HERTZ
            for hertz, seconds in tune.notes:
                if self._passive and hertz:
                    self._device.frequency = hertz
                self._sound(volume if hertz else 0)
                ends_at += seconds
                if (job := self.take(ends_at - time.monotonic())) or self.closing:
                    return job
        finally:
            self._sound(0)
        return None

    def _sound(self, volume: int) -> None:
        if self._passive:
            self._device.value = DUTY_BY_VOLUME[volume - 1] if volume else 0
        else:
            self._device.value = bool(volume)

    def _wait_for_tune(self) -> tuple[Tune, int] | None:
        if job := self.take(IDLE_SECONDS):
            return job
        self._stop_pwm()
        self._pwm_stopped = self._passive and self._inbox.empty()
        return self.take(None)

    def _stop_pwm(self) -> None:
        if self._passive:
            # Silent PWM still wakes a thread at every cycle. Stopping it leaves the pin wherever
            # it was, and so the pin is then put at rest.
            self._device.frequency = None
            self._device.value = 0
