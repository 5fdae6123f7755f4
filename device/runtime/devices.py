"""Put the box together: drivers on their pins, the saves, and the loop on its thread."""

import threading
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from device.config.menu_choices import menu_choice
from device.drivers.faults import describe
from device.drivers.header import Header
from device.drivers.speaker import FindOutlets, Speaker
from device.drivers.systemd import Notifier
from device.drivers.voice import can_speak
from device.games import GAMES
from device.locales import Words
from device.model import tunes
from device.model.effects import Errand, Speak, ToPhones
from device.model.errors import Failure
from device.model.inputs import Edge
from device.model.people import Roster
from device.model.settings import Settings
from device.model.text import Text, say
from device.model.tunes import Tune
from device.model.usb import Taught
from device.model.view import Picture, SeatView
from device.runtime.loop import GameLoaded, Loop, Stop
from device.runtime.main_thread import MainThread
from device.runtime.phone_switch import PhoneSwitch
from device.runtime.startup import Started
from device.runtime.television import Television
from device.runtime.usb.surroundings import UsbOutputs
from device.saves.writer import Writer
from rules.match import AnyMatch


class Machine(NamedTuple):
    """What differs between a Pi and the simulator."""

    header: Header
    displays: Mapping[str, Callable[[Picture], None]]
    find_outlets: FindOutlets | None
    power_off: Callable[[], str | None]
    """Returns the reason, if it is refused."""
    simulated: bool
    sounds_like_buzzer: bool = False
    pointers: Collection[Callable[[tuple[SeatView, ...]], None]] = ()
    """Whatever lets a seat point at its options, and so needs its view."""
    phones_at: tuple[str, int] | None = None
    television: Television | None = None
    open_usb: Callable[[], UsbOutputs] | None = None


class Devices:
    """The loop's outputs."""

    def __init__(
        self,
        machine: Machine,
        main: MainThread,
        started: Started,
        writer: Writer,
        phones: PhoneSwitch,
        stack: ExitStack,
    ) -> None:
        self._machine, self._report, self._inbox = machine, main.report, main.inbox
        from_file, self._places = started.config.settings, (started.state_dir, started.config.file)
        self._from_file, self._writer, self._phones = from_file, writer, phones
        self.displays: Collection[str] = machine.displays.keys()
        header, report = machine.header, main.report
        self._buzzer = header.buzzer(from_file, report)
        if self._buzzer:
            stack.callback(self._buzzer.close)
        self._lamps = header.lamps(from_file, report)
        stack.callback(self._lamps.close)
        self.buttons = header.buttons(from_file, self._lamps.ahead_of(main.inbox.put), report)
        stack.callback(self.buttons.close)
        self._usb = machine.open_usb() if machine.open_usb else None
        if self._usb:
            stack.callback(self._usb.close)
        slow_to_make = (tunes.BOOM, tunes.FANFARE)
        self._speaker = Speaker(
            machine.find_outlets, report, slow_to_make, as_buzzer=machine.sounds_like_buzzer
        )
        stack.callback(self._speaker.close)
        if machine.television:
            machine.television.on_change = self._speaker.look_now
        self.notifier, self.can_speak = Notifier(report), can_speak()

    def light(self, buttons: Collection[int], answering: Collection[int]) -> None:
        self._lamps.show(buttons, answering)
        if self._usb:
            self._usb.light(buttons)

    def heard(self, edge: Edge) -> None:
        self._lamps.heard(edge)
        if self._buzzer:
            self._buzzer.wake()

    def show(self, picture: Picture) -> None:
        self._phones.show(picture)
        for show in self._machine.displays.values():
            show(picture)

    def offer(self, seat_views: Callable[[], tuple[SeatView, ...]]) -> None:
        views = seat_views() if self._machine.pointers else ()
        for offer in self._machine.pointers:
            offer(views)
        self._phones.look()

    def load(self, game: str) -> None:
        def read() -> None:
            flow = None
            self._report("games", None)
            try:
                flow = GAMES[game].load()
            except Exception as error:  # a worn card can spoil a module in any way
                self._report("games", f"{game} cannot be loaded: {describe(error)}")
            self._inbox.put(GameLoaded(game, flow))

        threading.Thread(target=read, name="load", daemon=True).start()

    def play(self, tune: Tune, settings: Settings) -> None:
        if self._buzzer:
            self._buzzer.play(tune, settings.volume)
        self._speaker.play(tune, settings.volume)
        self._phones.give(tune)

    def speak(self, texts: tuple[Text, ...], settings: Settings) -> None:
        self._phones.give(Speak(texts))
        words = Words(settings.language, settings.names)
        self._speaker.speak(
            lambda: (" ".join(map(words, texts)), words(say("voice"))), settings.volume
        )

    def save(self, match: AnyMatch) -> None:
        self._writer.save(match)

    def keep_roster(self, roster: Roster) -> None:
        self._writer.keep_roster(roster)

    def reset_records(self) -> None:
        self._writer.reset_records()

    def remember(self, field: str, value: object) -> None:
        self._writer.remember(menu_choice(field, value, self._from_file))

    def learn(self, taught: Taught) -> None:
        if self._usb:
            self._usb.learn(taught)

    def tell_phones(self, order: ToPhones) -> None:
        self._phones.give(order)

    def run_errand(self, errand: Errand, settings: Settings) -> None:
        def run() -> None:
            from device.runtime.errands import carry_out

            self._writer.flush(timeout=10)
            simulated = self._machine.simulated
            self._inbox.put(
                carry_out(errand, settings.language, *self._places, simulated=simulated)
            )

        threading.Thread(target=run, name="errand", daemon=True).start()

    def power_off(self) -> None:
        def ask() -> None:
            self._report("power", None)
            self._writer.flush(timeout=10)
            self._report("power", self._machine.power_off())

        threading.Thread(target=ask, name="power", daemon=True).start()

    def do_chores(self) -> None:
        if not self.buttons.alive:
            raise Failure("the thread that reads the buttons has died")
        self.buttons.look()
        self.notifier.send("WATCHDOG=1")


@contextmanager
def running(machine: Machine, main: MainThread, started: Started) -> Iterator[None]:
    """The box plays on a thread of its own, for as long as the caller stays in the block."""
    logic, config, stored, state_dir = started
    failures: list[Exception] = []
    with ExitStack() as stack:
        writer = Writer(state_dir, stored, main.report, main.inbox.put)
        writer.start()
        stack.callback(writer.close)  # last of all, so that the buzzer does not wait for the card
        phones = PhoneSwitch(logic, machine.phones_at, state_dir, main)
        stack.callback(phones.close)
        devices = Devices(machine, main, started, writer, phones, stack)
        if not (machine.simulated or config.error):  # its pins have now proved good
            writer.keep_config(config.raw)
        for button in devices.buttons.held_at_start:
            logic.gestures.found_down(button)
        loop = Loop(logic, devices, main.inbox)

        def play() -> None:
            try:
                loop.step()
                devices.notifier.send("READY=1")
                loop.run()
            except Exception as error:  # raised again below, on the main thread
                failures.append(error)
            main.stop()

        thread = threading.Thread(target=play, name="loop", daemon=True)
        thread.start()
        try:
            yield
        finally:
            devices.notifier.send("STOPPING=1")
            main.inbox.put(Stop())
            thread.join(5)
    if failures:
        raise failures[0]
