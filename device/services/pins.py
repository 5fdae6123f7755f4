"""The lamps and the buttons on the header's pins."""

from device.drivers.buttons import Buttons
from device.drivers.lamps import Lamps
from device.model.errors import Failure
from device.model.inputs import Edge
from device.services.base import Event, Service, State


class LampService(Service):
    def __init__(self, lamps: Lamps) -> None:
        self.lamps = lamps

    def handle(self, event: Event, state: State) -> None:
        if isinstance(event, Edge):
            self.lamps.heard(event)

    def update(self, state: State) -> None:
        self.lamps.show(state.lit, state.answering)

    def close(self) -> None:
        self.lamps.close()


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
