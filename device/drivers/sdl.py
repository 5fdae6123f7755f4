"""What must be settled before pygame is imported."""

import os
import threading

STARTING = threading.Lock()
"""SDL's subsystems must not be started or stopped by two threads at once."""


def prepare() -> None:
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or SIGTERM becomes a QUIT event
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


def has_desktop() -> bool:
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
