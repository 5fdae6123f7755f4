"""The simulator's pads, as virtual joysticks of the real SDL."""

import ctypes
from contextlib import closing

import pygame
import pytest

from device.services.usb.context import UsbContext
from device.simulator.pads import Pads

SDL = ctypes.CDLL(pygame.joystick.__file__)  # which finds the SDL that pygame has loaded
SDL.SDL_JoystickOpen.restype = ctypes.c_void_p
HAT_UP = 1


@pytest.fixture
def desk(table, tmp_path):
    table = table()
    pygame.display.init()
    with closing(Pads(UsbContext(tmp_path, (), table.inbox.put, lambda *_: None))) as pads:
        table.handle = pads.handle

        def frame():
            pads.step(pygame.event.get(), table.now)
            table.loop.step()
            table.wait(0.3)

        yield table, frame
    pygame.joystick.quit()


def test_a_pad_is_taught_plays_and_steps_menus_in_the_simulator(desk):
    table, frame = desk
    index = SDL.SDL_JoystickAttachVirtual(0, 2, 8, 1)
    pad = ctypes.c_void_p(SDL.SDL_JoystickOpen(index))

    def tap(*buttons, frames=1):
        for button in buttons:
            for down in (1,) * frames + (0,):
                SDL.SDL_JoystickSetVirtualButton(pad, button, down)
                frame()

    frame()
    frame()
    assert table.scene == "usb"
    tap(0, 3, 5, 0, 5)
    assert table.scenes.scene.match.people == (2,)
    tap(0, frames=8)
    SDL.SDL_JoystickSetVirtualHat(pad, 0, HAT_UP)
    frame()
    assert table.cursor == "power-off"
    SDL.SDL_JoystickDetachVirtual(index)
    frame()
    assert table.scenes.box.hardware.attached["usb"].seats == ()
