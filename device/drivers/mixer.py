"""SDL's mixer on one sound card. pygame is imported only once there is a card."""

import ctypes
import os
from functools import cache
from typing import Any

from device.drivers import sdl
from device.drivers.sound_cards import DEFAULT_CARD
from device.speech.levels import RATE

SDL_DEVICE_IDS, SDL_AUDIO_STOPPED = range(1, 17), 0


def open_mixer(card: str) -> None:
    """Open the mixer on this card, or raise `pygame.error`."""
    sdl.prepare()
    import pygame

    if card != DEFAULT_CARD:
        os.environ["AUDIODEV"] = f"sysdefault:CARD={card}"  # HDMI refuses `plughw`
    with sdl.STARTING:
        pygame.mixer.init(RATE, -16, 1, buffer=512, allowedchanges=0)
    pygame.mixer.set_reserved(1)


def close_mixer() -> None:
    import pygame

    with sdl.STARTING:
        pygame.mixer.quit()


def mixer_has_stopped() -> bool:
    """Whether SDL has given up on the device, as it does after a bad write.

    `play()` goes on succeeding. pygame tells of it only by an event, and has no events without
    a screen, so SDL is asked.
    """
    status = _sdl_status()
    return bool(status) and all(status(device) == SDL_AUDIO_STOPPED for device in SDL_DEVICE_IDS)


@cache
def _sdl_status() -> Any:
    import pygame.mixer

    return getattr(ctypes.CDLL(pygame.mixer.__file__), "SDL_GetAudioDeviceStatus", None)
