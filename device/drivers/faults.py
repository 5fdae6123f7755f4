"""How a device says that it has failed, or works again."""

import logging
from collections.abc import Callable

log = logging.getLogger(__name__)

Report = Callable[[str, str | None], None]
"""Takes a device's name, and its problem or None. Any thread may call it, as often as it likes."""


class Faults:
    """Logs each change in a device's problem, and passes it on."""

    def __init__(self, on_change: Report = lambda device, problem: None) -> None:
        self._on_change = on_change
        self._known: dict[str, str | None] = {}

    def report(self, device: str, problem: str | None) -> None:
        if device in self._known and self._known[device] == problem:
            return
        before, self._known[device] = self._known.get(device), problem
        if problem:
            log.warning("%s: %s", device, problem)
        elif before:
            log.info("%s: works again", device)
        self._on_change(device, problem)


def describe(error: BaseException) -> str:
    """An error's message, without the quotes that lgpio puts around its own."""
    text = str(error)
    quoted = text.startswith("'") and text.endswith("'")
    return (text[1:-1] if quoted else text) or type(error).__name__
