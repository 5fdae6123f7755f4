"""Every USB device that is plugged in, and what its keys mean. It lives on one thread."""

import errno
import logging
import time
from collections.abc import Callable, Collection, Sequence
from pathlib import Path

from device.drivers.faults import describe
from device.drivers.kept_file import KeptFile
from device.drivers.usb.lamps import BuzzLamps
from device.drivers.usb.nodes import Node
from device.drivers.usb.source import Moved, Source
from device.model.inputs import (
    BIG,
    USB,
    Arrow,
    AskForKeys,
    Attached,
    Edge,
    HeldAtStart,
    InputsLost,
    LearnKeys,
    UsbKey,
)
from device.model.news import Part
from device.model.text import say
from device.model.view import Notice
from device.services.usb import layouts
from device.services.usb.context import UsbContext
from device.services.usb.layouts import COMMANDS, HANDSETS, KEYBOARD, Layout, buzz_layout, seats_in
from rules.sheet import SEATS

log = logging.getLogger(__name__)
TEACH_SECONDS = 3.0
"""A spare key that is held for this long asks for the lesson again."""
CTRL, ALT, F1 = {29, 97}, {56, 100}, 59
CONSOLE_KEYS = range(F1, F1 + 6)


class UsbDevice:
    def __init__(self, node: Node, reader: Source) -> None:
        self.node, self.reader = node, reader
        self.layout: Layout = {}
        self.held: dict[int, int] = {}
        """By key, the button that it pressed. A lesson may change the layout before it is up."""
        self.held_at_start: dict[int, int] = {}
        """The same, for those that have been down since it was opened."""
        self.used = False
        self.typing = False
        """It is a keyboard, and is left to the login prompt."""

    def input(self, code: int) -> str:
        return f"USB {self.node.identity}, key {code}"


class Hub:
    def __init__(self, context: UsbContext, open_node: Callable[[Node], Source]) -> None:
        self._open_node = open_node
        self._context, self._emit, self._report = context, context.emit, context.report
        self.devices: list[UsbDevice] = []
        self.teach_at: float | None = None
        self._known: dict[str, Layout] = {}
        try:
            self._known = layouts.read_layouts(context.state_dir)
        except (OSError, ValueError) as error:
            self._report(layouts.NAME, f"{describe(error)}; the buttons must be taught again")
        found = layouts.encode_layouts(self._known) if self._known else b""
        self._file = KeptFile(context.state_dir / layouts.NAME, found, self._report)
        self._met: set[str] = set()
        self._lamps = BuzzLamps(self._report)
        self._lamp_seats: dict[Path, int | None] = {}
        self._at_prompt = False

    def rescan(self, nodes: Sequence[Node], *, starting: bool) -> None:
        for device in [device for device in self.devices if device.node not in nodes]:
            self._drop(device, "was unplugged")
        new = [node for node in nodes if all(node != device.node for device in self.devices)]
        new.sort(key=lambda node: seats_in(self._known.get(node.identity, {})) or [len(SEATS) + 1])
        opened = list(filter(None, map(self._open, new)))
        if opened and len(opened) == len(new):
            self._report(Part.USB, None)
        self._announce()
        # A device that was left out of a lesson does not ask again at every start.
        if any(not g.layout and not (starting and g.node.identity in self._known) for g in opened):
            self._emit(AskForKeys(self._free_seats(), insists=True))

    def read(self, device: UsbDevice) -> None:
        try:
            for change in device.reader.read():
                if isinstance(change, Arrow):
                    if device.layout and not device.typing:
                        self._emit(change)
                elif change.down:
                    self._press(device, change)
                else:
                    self._release(device, change.code, change.at)
        except OSError as error:
            gone = error.errno == errno.ENODEV
            self._drop(device, "was unplugged" if gone else f"failed: {error.strerror}")
            self._announce()
        else:
            self._grab(device)

    def tick(self, now: float) -> None:
        if self.teach_at is not None and self.teach_at <= now:
            self.teach_at = None
            self._emit(AskForKeys(tuple(SEATS), anew=True))

    def learn(self, taught: LearnKeys) -> None:
        in_force = {**self._known, **{g.node.identity: g.layout for g in self.devices}}
        changed = {g.node.identity: g.layout for g in self.devices if not g.layout}
        for (name, code), button in taught.buttons.items():
            before = changed.get(name, {} if taught.anew else in_force.get(name, {}))
            changed[name] = {**before, code: button}
        self._remember(changed)
        for device in self.devices:
            if layout := changed.get(device.node.identity):
                device.layout = layout
                log.info("usb: %s now has %s", device.node.name, layouts.spoken_for(layout))
        self._announce()

    def light(self, buttons: Collection[int]) -> None:
        """Light the Buzz! lamps of these buttons. Any thread may call it."""
        if lamps := self._lamp_seats:
            self._lamps.give({lamp: seat in buttons for lamp, seat in lamps.items()})

    def close(self) -> None:
        for device in self.devices:
            self._let_go(device)
            device.reader.close()
        self._leave_prompt()
        self._lamps.close()
        self._file.close()

    def _open(self, node: Node) -> UsbDevice | None:
        try:
            device = UsbDevice(node, self._open_node(node))
        except OSError as error:
            if error.errno not in (errno.ENOENT, errno.ENODEV):
                self._report(Part.USB, f"{node.name} cannot be opened: {error.strerror}")
            return None
        device.layout = self._layout_for(node)
        if node.kind == "keyboard":
            in_view = device.layout == KEYBOARD and self._context.prompt_in_view()
            device.typing = self._at_prompt or in_view
        self.devices.append(device)
        self._met.add(node.identity)
        log.info("usb: %s (%s) has %s", node.name, node.identity, layouts.spoken_for(device.layout))
        for code in () if device.typing else device.reader.down & device.layout.keys():
            device.held_at_start[code] = device.layout[code]
            self._emit(HeldAtStart(device.layout[code], device.input(code)))
        return device

    def _layout_for(self, node: Node) -> Layout:
        known = self._known.get(node.identity, {})
        if node.kind != "buzz":
            return known or (KEYBOARD if node.kind == "keyboard" else {})
        seats, free = seats_in(known), self._free_seats()[: len(HANDSETS)]
        if known and known != buzz_layout(seats):
            return known  # it was taught
        if node.identity not in self._met:
            self._emit(Notice(say("usb.buzz"), is_fault=False))
        # It keeps its seats for the evening. But last week's second set may be today's only one.
        keeps = node.identity in self._met or len(seats) >= len(free)
        if known and keeps and set(seats) <= set(self._free_seats()):
            return known
        self._remember({node.identity: buzz_layout(free)})
        return buzz_layout(free)

    def _free_seats(self) -> tuple[int, ...]:
        """The seats for a new device: those with no pin, if any, as by default all have one."""
        taken = {b for g in self.devices if g.layout != KEYBOARD for b in g.layout.values()}
        free = [seat for seat in SEATS if seat not in taken]
        return tuple([seat for seat in free if seat not in self._context.wired] or free or SEATS)

    def _remember(self, changed: dict[str, Layout]) -> None:
        if (known := {**self._known, **changed}) != self._known:
            self._known = known
            self._file.keep(layouts.encode_layouts(known))

    def _drop(self, device: UsbDevice, why: str) -> None:
        self.devices.remove(device)
        device.reader.close()
        if device.used:
            self._emit(
                InputsLost()
            )  # first, so that a button which is let go here confirms nothing
            self._report(Part.USB, f"{device.node.name} {why}")
        else:
            log.info("usb: %s %s", device.node.name, why)
        self._let_go(device)
        if not any(other.typing for other in self.devices):
            self._leave_prompt()

    def _let_go(self, device: UsbDevice) -> None:
        for code in [*device.held, *device.held_at_start]:
            self._release(device, code, time.monotonic())
        self.teach_at = None

    def _announce(self) -> None:
        self._lamp_seats = {
            lamp: device.layout.get(red)
            for device in self.devices
            for lamp, red in zip(device.node.lamps, HANDSETS, strict=False)
        }
        buttons = {b for device in self.devices for b in device.layout.values()}
        lamps = {seat for seat in self._lamp_seats.values() if seat is not None}
        seats = tuple(sorted(buttons - {BIG}))
        self._emit(Attached(USB, seats, big=BIG in buttons, lamps=tuple(sorted(lamps))))
        for device in self.devices:
            self._grab(device)

    def _grab(self, device: UsbDevice) -> None:
        # Not while a key is down: the prompt would see one half of its stroke, and repeat it.
        # But a key that is stuck must not leave all the others typing there.
        if device.reader.at_rest or device.held or device.node.kind != "keyboard":
            try:
                device.reader.grab(bool(device.layout) and not device.typing)
            except OSError as error:
                if error.errno != errno.ENODEV:  # the next read meets that
                    self._report(Part.USB, f"{device.node.name} is held by another program")

    def _press(self, device: UsbDevice, change: Moved) -> None:
        code, self.teach_at = change.code, None
        if self._switches_console(device, code) or device.typing:
            return
        button = device.layout.get(code)
        command = COMMANDS[device.node.kind].get(code) if device.layout else None
        spare = button is None and command is None
        if spare and not seats_in(device.layout):
            # Before the key, or the one that ends a lesson would begin the next.
            self._emit(AskForKeys(self._free_seats()))
        elif spare and code not in CTRL | ALT:
            self.teach_at = change.at + TEACH_SECONDS
        self._emit(UsbKey((device.node.identity, code), button, change.at))
        if button is not None:
            device.used, device.held[code] = True, button
            self._emit(Edge(button, True, change.at, device.input(code)))
        elif command is not None:
            self._emit(command)

    def _release(self, device: UsbDevice, code: int, at: float) -> None:
        self.teach_at = None
        if (button := device.held.pop(code, device.held_at_start.pop(code, None))) is not None:
            self._emit(Edge(button, False, at, device.input(code)))

    def _switches_console(self, device: UsbDevice, code: int) -> bool:
        """Ctrl+Alt+F1 leads to the login prompt, and back. There, F2 to F6 are the kernel's."""
        keyboards = [other for other in self.devices if other.node.kind == "keyboard"]
        down = {key for keyboard in keyboards for key in keyboard.reader.down}
        if not (down & CTRL and down & ALT and code in ((F1,) if device.typing else CONSOLE_KEYS)):
            return False
        typing = self._at_prompt = not device.typing
        log.info("usb: the keyboard is %s", "left to the prompt" if typing else "back in the game")
        if typing:
            self._emit(InputsLost())
        self._context.show_prompt(typing)
        for keyboard in keyboards:
            keyboard.typing = typing
            self._grab(keyboard)
        return True

    def _leave_prompt(self) -> None:
        if self._at_prompt:
            self._at_prompt = False
            self._context.show_prompt(False)
