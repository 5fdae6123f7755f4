"""The real box and its controller on a virtual clock, with phones that need no socket."""

import json

from device.model.effects import PhoneOrder
from device.phones import protocol
from device.phones.controller import PhoneController
from device.phones.sessions import Sessions
from device.phones.snapshot import Snapshot
from tests.table import Table


class Caller:
    def __init__(self, room, number):
        self.room, self.number, self.heard = room, number, []

    def say(self, kind, **fields):
        message = protocol.read(json.dumps({"t": kind, **fields}), protocol.FROM_GATEWAY)
        self.room.controller.hear(self.number, message, self.room.now)
        self.room.settle()
        return self

    def last(self, kind):
        messages = (json.loads(text) for text in reversed(self.heard))
        return next((message for message in messages if message["t"] == kind), {})

    @property
    def you(self):
        return self.last("you")

    @property
    def seen(self):
        return self.last("view")

    @property
    def offered(self):
        return [option["id"] for option in self.seen["options"]]

    def refusal(self, kind, **fields):
        before = len(self.heard)
        self.say(kind, **fields)
        return next((m["why"] for m in map(json.loads, self.heard[before:]) if "why" in m), None)

    def tap(self, *ids):
        for id in ids:
            self.room.read(self.seen["seat"], id)
            assert self.refusal("choose", id=id, revision=self.seen["revision"]) is None

    def press(self, *, big=False):
        """Tap what is drawn as the big button or as the seat's own, be it an option or a race."""
        self.room.wait(0.55)
        role = "big" if big else "own"
        if drawn := [option["id"] for option in self.seen["options"] if option.get("role") == role]:
            self.tap(*drawn)
        else:
            self.say("press", big=big, at=self.room.now)
        self.room.wait(0.2)


class Room(Table):
    controller = _offers = None

    def __init__(self, folder, config="", *, sessions="", **start):
        super().__init__(folder, f"phones: yes\n{config}", **start)
        self.callers = {}
        self.controller = PhoneController(
            Sessions(sessions), self.inbox.put, self._send, self._look(), self.now
        )
        self.settle()

    def call(self, address="192.168.1.20"):
        number = len(self.callers) + 1
        self.callers[number] = Caller(self, number)
        return self.callers[number].say("came", address=address)

    def scan(self, name=None, *, code=None, token=""):
        code = self.controller.sessions.code if code is None else code
        caller = self.call().say("hello", token=token, code=code)
        return caller.say("sit", name=name) if name else caller

    def settle(self):
        while True:
            self.loop.step()
            self.controller.snapshot = self._look()
            self.controller.sync(self.now)
            if self.inbox.empty():
                self.controller.remind(self.now)
            if self.inbox.empty():
                return

    def wait(self, seconds):
        super().wait(seconds)
        self.settle()

    def handle(self, event, state):
        super().handle(event, state)
        if isinstance(event, PhoneOrder):
            self.controller.obey(event, self.now)

    def update(self, state):
        super().update(state)
        if self.controller and state.offers is not self._offers:
            self._offers, self.controller.snapshot = state.offers, self._look()
            self.controller.show_views()

    @property
    def private(self):
        return self.scenes.box.private

    def _look(self):
        return Snapshot(self.scenes.offers, self.loop.logic.picture())

    def _send(self, number, text):
        if number in self.callers:
            self.callers[number].heard.append(text)
