"""The buttons on the header's pins."""

from device.drivers.buttons import Buttons
from device.model.errors import Failure
from device.services.base import Service


class ButtonService(Service):
    """Watches over the driver, whose edges go straight to the loop."""

    def __init__(self, buttons: Buttons) -> None:
        self._buttons = buttons

    def tick(self) -> None:
        if not self._buttons.alive:  # systemd then restarts the box on its saved game
            raise Failure("the thread that reads the buttons has died")
        self._buttons.look()

    def close(self) -> None:
        self._buttons.close()
