"""Where a computer's sound comes out."""

import sys

from device.drivers.sound_cards import DEFAULT_CARD, Outlet


def default_outlets() -> list[Outlet]:
    """The system's default sound card, or none if Windows has none.

    SDL would wait eight seconds for one at every try, and no other thread runs meanwhile.
    """
    if sys.platform == "win32":
        import ctypes

        if not ctypes.windll.winmm.waveOutGetNumDevs():
            return []
    return [Outlet(DEFAULT_CARD)]
