"""Switch the buzzer and the lamps off. A Pi keeps them as they were when the box was killed."""

import argparse

from device.cli.options import add_config, add_state_dir, state_dir
from device.config import chosen_file
from device.config.last_good import load_last_used
from device.drivers.buzzer import silence_buzzer
from device.drivers.faults import Faults
from device.drivers.header import open_header
from device.drivers.pins import header_chip
from device.drivers.usb.lamps import put_out_lamps


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_config(parser)
    add_state_dir(parser)


def run(args: argparse.Namespace) -> None:
    settings = load_last_used(chosen_file(args.config), state_dir(args))
    header = open_header(settings.pin_library, header_chip() if settings.uses_pins else None)
    # A driver puts its pins at rest as it takes them.
    if pin := settings.wired_buzzer_pin:
        silence_buzzer(settings.buzzer, pin, header.factory)
    header.lamps(settings, Faults().report).close()
    put_out_lamps()
