"""One scene with no box around it, and all that it shows, offers and does, in English."""

from typing import NamedTuple

from device.locales import Words
from device.model.effects import OpenPause, Speak, StrayPress
from device.model.inputs import Attached
from device.model.state import Phones
from device.model.text import Text
from device.model.view import Face
from device.scenes.base import Owner
from tests.boxes import given

ENGLISH = Words("en")
OTHER_FORMS = (Words("en", roomy=True), Words("fr"), Words("fr", roomy=True))
USES = {"held": "{}", "unused": "({})", "add": "+{}", "subtract": "−{}", "double": "{}×2"}
KINDS = {"number": "{}", "back": "{}?", "action": "<{}>"}


def read(value):
    """The value with its texts as the OLED words them.

    Cards become one string, such as `(2) −3 [5×2] +8`: unused, subtracted, doubled and under the
    cursor, and added. A card that is face down is `?`, and a key is `<OK>`.
    """
    if isinstance(value, Text):
        for words in OTHER_FORMS:
            words(value)  # which raises if that form has a blank that is not filled
        return ENGLISH(value).replace("\xa0", " ")
    if isinstance(value, Face):
        label = USES[value.use].format(KINDS[value.kind].format(read(value.label)))
        return f"[{label}]" if value.marked else label
    if isinstance(value, Speak):
        return Speak(" ".join(map(read, value.texts)))
    if isinstance(value, StrayPress | OpenPause):
        return type(value)
    if not isinstance(value, tuple):
        return value
    parts = tuple(map(read, value))
    if value and all(isinstance(part, Face) for part in value):
        return " ".join(parts)
    return value._make(parts) if hasattr(value, "_make") else parts


def on_phones(box, *seats, away=()):
    attached = {"phones": Attached("phones", seats, private=True)}
    return given(box, attached=attached, phones=Phones(away=away))


class Enters(NamedTuple):
    scene: str


class Offer(NamedTuple):
    id: str
    text: str
    owner: tuple[int, ...] | Owner
    on: str | None = None
    role: str | None = None
    repeats: bool = False


class OneScene:
    """Each move returns what came of it: the scene that it entered, if any, and the effects."""

    def __init__(self, scene, box, now=100.0):
        self.scene, self.box, self.now = scene, box, now

    @property
    def view(self):
        return read(self.scene.view(self.box))

    def phone(self, seat):
        return read(self.scene.private_view(seat, self.box))

    @property
    def offers(self):
        choices = self.scene.choices(self.box)
        return [Offer(c.id, read(c.text), c.owner, c.on, c.role, c.repeats) for c in choices]

    @property
    def arrival(self):
        return [*map(read, self.scene.arrival(self.box))]

    @property
    def awaited(self):
        return self.scene.awaited(self.box)

    @property
    def ok_owner(self):
        return self.scene.ok_owner(self.box)

    @property
    def match(self):
        return self.scene.match

    def at(self, now):
        self.now = now
        return self

    def press(self, *seats):
        return [each for s in seats for each in self._take(self.scene.pressed, s, self.now)]

    def keep_down(self, seat, times):
        return self._take(self.scene.repeated, seat, times)

    def ok(self, times=1):
        return [each for _ in range(times) for each in self._take(self.scene.ok, self.now)]

    def slap(self):
        return self._take(self.scene.slapped, self.now)

    def hold(self):
        return self._take(self.scene.held, self.now)

    def tick(self):
        self.now = self.scene.wake_at
        return self._take(self.scene.tick, self.now)

    def tap(self, seat, *ids):
        def tapped(id, box):
            (choice,) = (
                choice
                for choice in self.scene.choices(box)
                if choice.id == id and (isinstance(choice.owner, Owner) or seat in choice.owner)
            )
            return choice.take(self.now)

        return [each for id in ids for each in self._take(tapped, id)]

    def resume(self, match):
        self.scene = self.scene.resumed(match, self.now, self.box)
        return self.scene.name

    def _take(self, move, *arguments):
        self.scene, effects, enters = move(*arguments, self.box)
        effects = [*map(read, effects)]
        return [Enters(self.scene.name), *effects, *self.arrival] if enters else effects
