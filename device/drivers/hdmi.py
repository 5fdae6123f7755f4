"""A large screen, with no desktop. pygame is imported only once one is plugged in."""

import os
from contextlib import suppress
from typing import TYPE_CHECKING

from device.drivers import sdl

if TYPE_CHECKING:
    from pygame import Surface

LARGEST = (1920, 1080)
DRM = "/sys/class/drm"


def connected_screens() -> list[str]:
    """The names of the connected screens, such as `HDMI-A-1`. A ribbon-cable panel counts too."""
    screens = []
    with suppress(OSError):  # a computer may have no graphics driver
        for name in sorted(os.listdir(DRM)):
            if name.startswith("card") and "-" in name and _is_connected(name):
                screens.append(name.partition("-")[2])
    return screens


def _is_connected(socket: str) -> bool:
    try:
        with open(f"{DRM}/{socket}/status", "rb", buffering=0) as status:
            return status.readall().strip() == b"connected"
    except OSError:
        return False  # it has just gone


def open_screen(size: str) -> "Surface":
    """Open the screen, or raise `pygame.error` where SDL alone would quietly draw off screen."""
    sdl.prepare()
    if not sdl.has_desktop():
        os.environ.setdefault("SDL_VIDEODRIVER", "kmsdrm")
    if os.environ.get("SDL_VIDEODRIVER", "").lower() == "kmsdrm":
        os.environ.setdefault("SDL_RENDER_DRIVER", "opengles2")  # `opengl` may draw only black
    import pygame

    with sdl.STARTING:
        pygame.display.init()
    if pygame.display.get_driver() == "offscreen" and "SDL_VIDEODRIVER" not in os.environ:
        raise pygame.error("the desktop cannot be reached")
    pygame.font.init()
    width, height = pygame.display.get_desktop_sizes()[0]
    if size != "auto":
        width, height = map(int, size.split("x"))
    elif width > LARGEST[0] and LARGEST in pygame.display.list_modes():
        width, height = LARGEST
    # SDL's dummy screen is 1024x768 when it is full, whatever was asked for.
    full = 0 if pygame.display.get_driver() == "dummy" else pygame.FULLSCREEN
    surface = pygame.display.set_mode((width, height), full)
    pygame.mouse.set_visible(False)
    return surface


def close_screen() -> None:
    import pygame

    with sdl.STARTING:
        pygame.display.quit()
