"""Play on this computer. Space is the big button, 1-6 are the seats, P pauses and Q quits."""

import argparse
import os
import sys
import time
from collections import deque
from contextlib import ExitStack
from typing import TYPE_CHECKING

from device.backup.at_start import restore_found
from device.cli.demo import play
from device.cli.options import add_box_options, state_dir
from device.config import chosen_file, load
from device.config.last_good import Loaded
from device.drivers import sdl
from device.games import FIRST_GAME
from device.model.errors import Failure
from device.runtime.assembly import Platform, running
from device.runtime.log import logging_to, to_stdout
from device.runtime.main_thread import claimed
from device.runtime.startup import Start, check_start, start_up
from device.saves.backup_files import backups_folder, new_backups
from device.services.base import Service
from device.services.jobs import Host
from device.services.usb.context import UsbContext
from device.simulator.outlets import default_outlets
from device.simulator.wiring import Wiring

if TYPE_CHECKING:
    from pygame import Surface


def add_arguments(parser: argparse.ArgumentParser) -> None:
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--full-screen", action="store_true", help="show the TV alone; F switches")
    where.add_argument("--terminal", action="store_true", help="even if there is a desktop")
    add_box_options(parser)


def run(args: argparse.Namespace) -> None:
    folder = state_dir(args)
    start = Start(args.game, args.level, args.players, args.seed, bool(args.phones))
    settings, raw = load(file := chosen_file(args.config))
    config = Loaded(settings, raw, file=file)
    check_start(start, config.settings, folder)
    surface = None if args.terminal else _try_window()
    if not surface and sys.platform == "win32":
        raise Failure("on Windows, the simulator needs its window")
    if not surface and not (sys.stdin.isatty() and sys.stdout.isatty()):
        print("There is no desktop or terminal to play on, so here is 'tapboom demo'.")
        play(args.game or FIRST_GAME, args.level, args.seed)
        return
    wiring, last_line = Wiring(config.settings), deque[str](maxlen=1)
    # Over SSH, sound would come out somewhere else.
    heard = surface and config.settings.sound_device != "none"

    def show_last(line: str) -> None:
        if not line.startswith("cursor="):  # the picture shows that
            last_line.append(line)

    with ExitStack() as stack:
        stack.enter_context(logging_to(to_stdout if surface else show_last))
        restored = restore_found(new_backups(backups_folder(folder), folder), folder, None)
        main = stack.enter_context(claimed(folder))
        if restored:
            main.inbox.put(restored)
        wiring.attach_keyboard(main.inbox.put)
        pads = None
        if surface:
            from device.simulator.pads import Pads

            pads = Pads(UsbContext(folder, (), main.inbox.put, main.report))
        platform = Platform(
            wiring.header,
            Host(main.stop, folder, file, simulated=True),
            screens=[wiring.show],
            pointer=wiring.offer if surface else None,
            usb=pads or Service(),
            find_outlets=default_outlets if heard else None,
            sounds_like_buzzer=config.settings.display == "oled",
            phones_at=args.phones,
        )
        with running(platform, main, start_up(config, folder, start, time.monotonic())):
            if surface and pads:
                from device.simulator.window import Window

                Window(surface, wiring, main, full_screen=args.full_screen).run(pads)
            else:
                from device.simulator.terminal import Terminal

                Terminal(wiring, main, last_line).run()


def _try_window() -> "Surface | None":
    """Open the window, or return None if there is no desktop to put it on."""
    always_has_one = sys.platform in ("darwin", "win32") and "SSH_CONNECTION" not in os.environ
    chosen = "SDL_VIDEODRIVER" in os.environ
    if not (sdl.has_desktop() or always_has_one or chosen):
        return None
    sdl.prepare()
    import pygame

    from device.simulator.window import open_window

    try:
        surface = open_window()
        if pygame.display.get_driver() == "offscreen" and not chosen:
            raise pygame.error("the desktop cannot be reached")
    except pygame.error as error:
        print(f"tapboom: cannot open a window: {error}", file=sys.stderr)
        return None
    return surface
