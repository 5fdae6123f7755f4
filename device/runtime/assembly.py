"""Puts the box together. A Pi, the simulator and the quick tests all build it here."""

import os
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from typing import NamedTuple, TypeVar

from device.drivers.faults import Report
from device.drivers.header import Header
from device.drivers.speaker import FindOutlets
from device.drivers.systemd import Notifier
from device.phones.launch import Address
from device.runtime.inbox import Stop
from device.runtime.logic import Logic
from device.runtime.loop import Loop
from device.runtime.main_thread import MainThread
from device.runtime.startup import Started
from device.runtime.television import Television
from device.saves.writer import Writer
from device.services.base import Put, Service
from device.services.displays import DisplayService, Pointer, Screen
from device.services.jobs import Host, JobService
from device.services.journal import LogService, WatchdogService
from device.services.phones import PhoneService
from device.services.pins import ButtonService, LampService
from device.services.saves import SaveService
from device.services.sound import BuzzerService, SpeakerService
from device.services.wifi import UNIT_SOCKET, WifiService

S = TypeVar("S", bound=Service)


class Platform(NamedTuple):
    """What differs between a Pi and the simulator."""

    header: Header
    host: Host
    screens: Sequence[Screen] = ()
    pointer: Pointer | None = None
    television: Television | None = None
    usb: Service = Service()
    find_outlets: FindOutlets | None = None
    sounds_like_buzzer: bool = False
    phones_at: Address | None = None


def logic_for(started: Started) -> Logic:
    logic = Logic(started.scene, started.box, started.at)
    if started.notice:
        logic.notices.show("config", started.notice, started.at)
    return logic


def open_services(
    platform: Platform, started: Started, put: Put, report: Report, stack: ExitStack
) -> list[Service]:
    """Open every service, in the order in which the loop tells them. The stack closes them."""

    def opened(service: S) -> S:
        return stack.enter_context(closing(service))

    header, host, config = platform.header, platform.host, started.config
    settings, writer = config.settings, Writer(host.state_dir, started.stored, report, put)
    # The first to open is the last to close, so no buzzer sounds on while the SD card is slow.
    saves = opened(SaveService(writer, settings))
    phones = opened(PhoneService(platform.phones_at, host.state_dir, put, report))
    lamps = opened(LampService(header.lamps(settings, report)))
    buttons = opened(ButtonService(header.buttons(settings, lamps.lamps.ahead_of(put), report)))
    # Lamps and sounds come first, so that they do not queue behind the threads that the rest wake.
    services = [lamps, opened(platform.usb)]
    if buzzer := header.buzzer(settings, report):
        services.append(opened(BuzzerService(buzzer)))
    if find := platform.find_outlets:
        sound = opened(SpeakerService(find, put, report, as_buzzer=platform.sounds_like_buzzer))
        services.append(sound)
        if platform.television:
            platform.television.on_change = sound.speaker.look_now
    services += [phones, DisplayService(platform.screens, platform.pointer), buttons, saves]
    if unit := os.environ.get(UNIT_SOCKET):
        services.append(WifiService(unit, put, report))
    services += [JobService(host, writer, put, report), LogService()]
    if not (host.simulated or config.error):  # its pins have now proved good
        writer.keep_config(config.raw)
    return [*services, opened(WatchdogService(Notifier(report)))]


@contextmanager
def running(platform: Platform, main: MainThread, started: Started) -> Iterator[None]:
    """Play on the loop's own thread, for as long as the caller stays in the block."""
    failures: list[Exception] = []
    logic = logic_for(started)  # before systemd is told that the box is ready
    with ExitStack() as stack:
        services = open_services(platform, started, main.inbox.put, main.report, stack)
        for service in services:
            service.start()
        loop = Loop(logic, services, main.inbox)

        def play() -> None:
            try:
                loop.run()
            except Exception as error:  # raised again below, on the main thread
                failures.append(error)
            main.stop()

        thread = threading.Thread(target=play, name="loop", daemon=True)
        thread.start()
        try:
            yield
        finally:
            main.inbox.put(Stop())
            thread.join(5)
    if failures:
        raise failures[0]
