"""The lamps on the header's pins."""

from device.drivers.lamps import Lamps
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
