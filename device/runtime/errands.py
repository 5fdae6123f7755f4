"""The menu's backup and check-up. Each is a process, so the box keeps none of its memory."""

import json
import logging
import subprocess
import threading
from collections.abc import Sequence
from pathlib import Path

from device.drivers.faults import describe
from device.model.effects import Errand
from device.model.text import as_it_is, say
from device.model.view import View
from device.scenes.base import Interruption, Scene
from device.scenes.records import Pages
from device.scenes.settings import Busy
from device.system.child import run_module

log = logging.getLogger(__name__)
LONGEST_SECONDS = 240.0
MODULE = "device.cli.errand"
_one_at_a_time = threading.Lock()


class Outcome(Pages):
    name = "outcome"


def carry_out(
    errand: Errand, language: str, folder: Path, config: Path | None, *, simulated: bool
) -> Interruption:
    """It takes seconds, so it is not for the loop's thread."""
    where = "simulator" if simulated else "box"
    arguments = errand.name, language, where, str(folder), str(config or "")
    try:
        with _one_at_a_time:
            line, pages = json.loads(run_module(MODULE, arguments, timeout=LONGEST_SECONDS))
        views = [View(as_it_is(title), lines=(as_it_is(text),)) for title, text in pages]
    except (OSError, ValueError, subprocess.SubprocessError) as error:
        said = (getattr(error, "stderr", None) or "").strip().rpartition("\n")[2]
        line, views = f"failed: {said or describe(error)}", []
    log.info("%s=%s", errand.name, line)
    return showing(errand, views)


def showing(errand: Errand, views: Sequence[View]) -> Interruption:
    def instead(scene: Scene, at: float) -> Scene | None:
        if isinstance(scene, Busy) and scene.errand == errand:
            return Outcome(scene.back, scene.title, lambda setup: iter(views), say("errand.failed"))
        return None

    return Interruption(instead)
