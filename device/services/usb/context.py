"""What USB buttons need of the box, or of the simulator."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import NamedTuple

from device.drivers.faults import Report
from device.services.base import Put


class UsbContext(NamedTuple):
    state_dir: Path
    wired: Collection[int]
    """The seats that have a pin."""
    emit: Put
    report: Report
    prompt_in_view: Callable[[], bool] = lambda: False
    """If so, a keyboard is there for typing."""
    show_prompt: Callable[[bool], None] = lambda shown: None
    """Takes the game off the TV, or puts it back."""
