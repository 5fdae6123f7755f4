"""Reads gamepads, encoders and Buzz! sets on a desktop, through SDL, for the box's USB hub."""

import os
import queue
import random
from collections.abc import Collection, Iterator
from itertools import count
from pathlib import Path

import pygame

from device.drivers import sdl
from device.drivers.usb.nodes import BUZZ_FIRST, BUZZ_MODELS, Node
from device.drivers.usb.source import Axis, Moved
from device.model.inputs import Arrow, LearnKeys
from device.services.base import Event, Service, State
from device.services.usb.context import UsbContext
from device.services.usb.hub import Hub

FIRST_CODE = 0x300
"""The code of SDL's button 0. SDL numbers them in its own way, so it is past the kernel's codes."""
AXIS_RANGE = 100
SHORTEST_TAP, TIE_SECONDS = 0.005, 0.0001


class Pad:
    """One SDL joystick. Its events have no time, so presses in one frame are ordered at random."""

    def __init__(self, joystick: pygame.joystick.JoystickType, first_code: int) -> None:
        self._joystick, self._first_code = joystick, first_code
        self.down: set[int] = set()
        self.at_rest = True
        self._pressed_at = 0.0
        self._changes: list[Moved | Arrow] = []
        self._stick = {axis: Axis(-AXIS_RANGE, AXIS_RANGE, 0) for axis in (0, 1)}
        self._hat = [Axis(-1, 1, 0), Axis(-1, 1, 0)]

    def handle(self, event: pygame.Event, now: float) -> None:
        pushes = []
        if event.type == pygame.JOYBUTTONDOWN:
            self._pressed_at = now - random.random() * TIE_SECONDS
            self._changes.append(Moved(self._first_code + event.button, True, self._pressed_at))
        elif event.type == pygame.JOYBUTTONUP:  # in the frame of its press, it would be a glitch
            at = max(now, self._pressed_at + SHORTEST_TAP)
            self._changes.append(Moved(self._first_code + event.button, False, at))
        elif event.type == pygame.JOYHATMOTION:
            pushes = [self._hat[0].move(event.value[0]), self._hat[1].move(-event.value[1])]
        elif event.type == pygame.JOYAXISMOTION and event.axis in self._stick:
            pushes = [self._stick[event.axis].move(round(event.value * AXIS_RANGE))]
        self._changes += [Arrow(by) for by in pushes if by]

    def read(self) -> Iterator[Moved | Arrow]:
        changes, self._changes = self._changes, []
        return iter(changes)

    def grab(self, wanted: bool) -> None:
        """Do nothing: a pad types nothing on a desktop, so it needs no exclusive hold."""

    def close(self) -> None:
        self._joystick.quit()


class Pads(Service):
    """The simulator's USB service. The window calls `step` each frame, on the main thread."""

    def __init__(self, context: UsbContext) -> None:
        self._pads: dict[int, tuple[Node, Pad]] = {}
        self._to_learn = queue.SimpleQueue[LearnKeys]()
        self._hub = Hub(context, lambda node: dict(self._pads.values())[node])
        self._starting = True
        os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
        try:
            with sdl.STARTING:
                pygame.joystick.init()
        except pygame.error as error:
            context.report("pads", str(error))

    def handle(self, event: Event, state: State) -> None:
        if isinstance(event, LearnKeys):
            self._to_learn.put(event)

    def step(self, events: Collection[pygame.Event], now: float) -> None:
        while not self._to_learn.empty():
            self._hub.learn(self._to_learn.get())
        before = set(self._pads)
        for event in events:
            if event.type == pygame.JOYDEVICEADDED:
                self._add(event.device_index)
            elif event.type == pygame.JOYDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
            elif found := self._pads.get(event.dict.get("instance_id", -1)):
                found[1].handle(event, now)
        if self._pads.keys() != before:
            self._hub.rescan([node for node, _ in self._pads.values()], starting=self._starting)
        self._starting = False
        for device in self._hub.devices:
            self._hub.read(device)
        self._hub.tick(now)

    def close(self) -> None:
        self._hub.close()

    def _add(self, index: int) -> None:
        try:
            joystick = pygame.joystick.Joystick(index)
        except pygame.error:
            return  # it has just been unplugged
        guid, instance = joystick.get_guid(), joystick.get_instance_id()
        model = f"{guid[10:12]}{guid[8:10]}:{guid[18:20]}{guid[16:18]}"
        # SDL names no port, so identical pads go by the order in which they came.
        taken = {node.identity for node, _ in self._pads.values()}
        device = next(name for n in count(1) if (name := f"{model} number {n}") not in taken)
        buzz, nowhere = model in BUZZ_MODELS, Path(os.devnull, str(instance))
        node = Node(device, joystick.get_name(), "buzz" if buzz else "buttons", nowhere, nowhere)
        self._pads.setdefault(instance, (node, Pad(joystick, BUZZ_FIRST if buzz else FIRST_CODE)))
