"""Takes the terminal over for the game, and gives it back at Ctrl-Z and at the end."""

import os
import select
import shutil
import signal
import sys
import termios
import time
import tty
from collections.abc import Callable
from contextlib import suppress
from typing import Self

ENTER_SCREEN, LEAVE_SCREEN = "\x1b[?1049h\x1b[?25l\x1b[?7l", "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l"
WRITE_TIMEOUT, SIGNAL_SECONDS = 0.5, 0.2


class Console:
    def __init__(self, stopping: Callable[[], bool]) -> None:
        self._stopping = stopping
        self._keyboard, self._screen = sys.stdin.fileno(), sys.stdout.fileno()
        self._shell_mode = termios.tcgetattr(self._keyboard)
        self._taken = self._suspending = False
        self._shown: object = None

    def __enter__(self) -> Self:
        signal.signal(signal.SIGTSTP, self._on_signal)
        signal.signal(signal.SIGCONT, self._on_signal)
        self._take()
        return self

    def __exit__(self, *_error: object) -> None:
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        signal.signal(signal.SIGCONT, signal.SIG_DFL)
        self._give_back()

    def read(self, seconds: float) -> bytes | None:
        """What is typed within this time, or None. It is empty if the terminal has gone."""
        if self._suspending:
            self._suspend()
        if not self._taken and not self._stopping():
            self._take()
        if not self._taken or not select.select([self._keyboard], [], [], seconds)[0]:
            return None
        try:
            return os.read(self._keyboard, 256)
        except OSError:
            return b""

    def show(self, lines: list[str]) -> None:
        # A terminal that is resized rewraps or drops what it showed.
        frame = (lines, shutil.get_terminal_size())
        if self._taken and frame != self._shown:
            self._shown = frame
            self._write("\x1b[H" + "\x1b[K\n".join(lines) + "\x1b[J")

    def _on_signal(self, number: int, _frame: object) -> None:
        if number == signal.SIGTSTP:
            self._suspending = True
        else:  # the shell has had the terminal meanwhile, and set it up for itself
            self._taken = False

    def _suspend(self) -> None:
        self._suspending = False
        self._give_back()
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, self._on_signal)
        # If `kill` woke us, another thread may be taking its SIGTERM, and `_take` would stop it.
        time.sleep(SIGNAL_SECONDS)

    def _take(self) -> None:
        try:
            # After `bg`, this stops the process again until `fg`.
            tty.setcbreak(self._keyboard, termios.TCSANOW)
        except termios.error:  # cut short by a signal, or the terminal has gone and SIGHUP follows
            select.select([], [], [], 0.02)
            return
        self._taken, self._shown = True, None
        self._write(ENTER_SCREEN)

    def _give_back(self) -> None:
        if self._taken:
            self._taken = False
            self._write(LEAVE_SCREEN)
            with suppress(termios.error):
                termios.tcflush(self._keyboard, termios.TCIFLUSH)
                termios.tcsetattr(self._keyboard, termios.TCSANOW, self._shell_mode)

    def _write(self, text: str) -> None:
        """Write to the terminal. One that takes nothing, as after Ctrl-S, cannot hold up a stop."""
        rest = text.encode(sys.stdout.encoding, "replace")
        with suppress(OSError):  # it has gone, which `read` finds too
            while rest:
                if select.select([], [self._screen], [], WRITE_TIMEOUT)[1]:
                    rest = rest[os.write(self._screen, rest[:256]) :]
                elif self._stopping():
                    return
