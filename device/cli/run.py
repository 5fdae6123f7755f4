"""Run the box on a Raspberry Pi, or with `pins: none` on any Linux computer."""

import argparse
import logging
import os
import sys
import time
from contextlib import ExitStack
from functools import partial

from device.cli.options import add_box_options, state_dir
from device.config import chosen_file
from device.config.last_good import load_or_last_good
from device.drivers.hdmi import connected_screens
from device.drivers.oled import Oled
from device.drivers.panel import Panel
from device.drivers.pins import header_chip
from device.drivers.sdl import has_desktop
from device.drivers.sound_cards import DEFAULT_CARD, Outlet, choose_cards, sound_cards
from device.model.errors import Failure
from device.model.settings import OLED_ADDRESSES, Settings
from device.model.view import Picture
from device.runtime.log import logging_to
from device.runtime.main_thread import MainThread, claimed
from device.runtime.startup import Start, check_start, start_up
from device.runtime.television import Television
from device.saves.backup_files import backups_folder, new_backups
from device.screens.small import draw
from device.services.displays import Screen
from device.system.collector import importing

log = logging.getLogger(__name__)
add_arguments = add_box_options
FIRST_PICTURE_SECONDS = 1.0


@logging_to()
def run(args: argparse.Namespace) -> None:
    if sys.platform != "linux":
        raise Failure("'run' needs Linux. On this computer, try 'tapboom sim --full-screen'")
    folder, is_service = state_dir(args), "NOTIFY_SOCKET" in os.environ
    start = Start(args.game, args.level, args.players, args.seed, bool(args.phones))
    file = chosen_file(args.config)
    restored = None
    if backups := new_backups(backups_folder(folder), folder):
        from device.backup.at_start import restore_found

        restored = restore_found(backups, folder, file)
    config = load_or_last_good(file, folder)
    settings = config.settings
    check_start(start, settings, folder)
    chip = header_chip(patient=is_service) if settings.uses_pins else None
    with claimed(folder) as main, ExitStack() as stack:
        started = start_up(config, folder, start, time.monotonic())
        if restored:
            main.inbox.put(restored)
        television = None if settings.display == "oled" else Television(settings.tv_size, main)
        screens: list[Screen] = [television.show] if television else []
        if settings.display != "hdmi":
            screens.append(_open_oled(settings, started.picture, main, stack))
        # Only now, so that the first picture crosses the bus while the rest loads.
        with importing():
            from device.drivers.header import open_header
            from device.drivers.systemd import power_off
            from device.runtime.assembly import Platform, running
            from device.services.jobs import Host
            from device.services.usb.context import UsbContext
            from device.services.usb.service import UsbService

        in_view = partial(_prompt_in_view, settings)
        usb = UsbContext(folder, settings.seats, main.inbox.put, main.report, in_view)
        outlets = partial(_outlets, settings.sound_device, television)
        platform = Platform(
            open_header(settings.pin_library, chip),
            # Someone's laptop is not the box's to switch off.
            Host(power_off if is_service or chip is not None else main.stop, folder, config.file),
            screens,
            television=television,
            usb=UsbService(usb._replace(show_prompt=television.lend) if television else usb),
            find_outlets=None if settings.sound_device == "none" else outlets,
            phones_at=args.phones,
        )
        if chip is not None:
            log.info("pins: %s on gpiochip%d", settings.pin_library, chip)
        with running(platform, main, started):
            if television:
                television.run()
            while not main.stopping:
                main.sleep_until(None)


def _open_oled(settings: Settings, first: Picture, main: MainThread, stack: ExitStack) -> Screen:
    addresses = sorted(OLED_ADDRESSES, key=lambda address: address != settings.oled_address)
    panels = [Panel(settings.oled_driver, address) for address in addresses]
    oled = Oled(panels, main.report, upside_down=settings.oled_rotate == 180)
    stack.callback(oled.close)

    def show(picture: Picture) -> None:
        oled.show(partial(draw, picture, parts={}), picture.wakefulness)

    show(first)
    # Imports would only take turns with the drawing, and leave the bus to the very end.
    oled.sending.wait(FIRST_PICTURE_SECONDS)
    return show


def _prompt_in_view(settings: Settings) -> bool:
    """Whether a shell may be on show. Whoever typed `tapboom run` there must keep Ctrl+C."""
    at_console = os.isatty(0) and os.ttyname(0).startswith("/dev/tty")
    return has_desktop() or at_console or (settings.display == "oled" and bool(connected_screens()))


def _outlets(setting: str, television: Television | None) -> list[Outlet]:
    screens, mode = television.settled() if television else ([], 0)
    if screens and setting == "auto" and "SDL_AUDIODRIVER" in os.environ:  # it was told which
        return [Outlet(DEFAULT_CARD, mode)]
    cards = choose_cards(setting, sound_cards(), screens)
    return [Outlet(card, mode if "hdmi" in card.lower() else 0) for card in cards]
