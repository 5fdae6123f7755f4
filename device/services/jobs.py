"""Slow work, each on a thread of its own: loading a game, a backup, a check-up, powering off."""

import json
import logging
import subprocess
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from device.drivers.faults import Report, describe
from device.games import GAMES
from device.model.effects import Job, LoadGame, PowerOff
from device.model.news import JobDone, Part
from device.model.text import as_it_is
from device.model.view import View
from device.saves.writer import Writer
from device.scenes.base import GameLoaded
from device.services.base import Event, Put, Service, State
from device.system.child import run_module

log = logging.getLogger(__name__)
MODULE = "device.cli.job"
LONGEST_SECONDS, FLUSH_SECONDS = 240.0, 10.0


def on_a_thread(work: Callable[[], None]) -> None:
    threading.Thread(target=work, name="job", daemon=True).start()


class Host(NamedTuple):
    """What the jobs need of the computer that the box runs on."""

    power_off: Callable[[], str | None]
    """Returns the reason, if it is refused."""
    state_dir: Path
    config: Path | None = None
    simulated: bool = False
    spawn: Callable[[Callable[[], None]], None] = on_a_thread


class JobService(Service):
    def __init__(self, host: Host, writer: Writer, put: Put, report: Report) -> None:
        self._host, self._writer, self._put, self._report = host, writer, put, report
        self._one_at_a_time = threading.Lock()

    def handle(self, event: Event, state: State) -> None:
        match event:
            case LoadGame(game):
                self._host.spawn(partial(self._load, game))
            case Job():
                self._host.spawn(partial(self._run, event, state.picture.language))
            case PowerOff():
                self._host.spawn(self._power_off)

    def _load(self, game: str) -> None:
        flow = None
        self._report(Part.GAMES, None)
        try:
            flow = GAMES[game].load()
        except Exception as error:  # a worn SD card can spoil a module in any way
            self._report(Part.GAMES, f"{game} cannot be loaded: {describe(error)}")
        self._put(GameLoaded(game, flow))

    def _run(self, job: Job, language: str) -> None:
        """Run a job in a child process, so that the box keeps none of its memory."""
        saved = self._writer.flush(FLUSH_SECONDS) and not self._writer.failing
        host = self._host
        where = "simulator" if host.simulated else "box"
        places = str(host.state_dir), str(host.config or "")
        arguments = job, language, where, *places, *(() if saved else ("unsaved",))
        try:
            with self._one_at_a_time:
                line, pages = json.loads(run_module(MODULE, arguments, timeout=LONGEST_SECONDS))
            views = tuple(View(as_it_is(title), lines=(as_it_is(text),)) for title, text in pages)
        except (OSError, ValueError, subprocess.SubprocessError) as error:
            said = (getattr(error, "stderr", None) or "").strip().rpartition("\n")[2]
            line, views = f"failed: {said or describe(error)}", ()
        log.info("%s=%s", job, line)
        self._put(JobDone(job, views))

    def _power_off(self) -> None:
        self._report(Part.POWER, None)
        self._writer.flush(FLUSH_SECONDS)
        self._report(Part.POWER, self._host.power_off())
