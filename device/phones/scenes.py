"""What the box itself shows about phones."""

from dataclasses import replace

from device.model.effects import Change, ToPhones
from device.model.text import Text, yes_or_no
from device.model.view import View
from device.phones.phrasebook import say
from device.scenes.base import Choice, Interruption, Scene, Setup, Step, go, scene
from device.scenes.menu import Menu, Question, back_to, leads_to

ASKING_SECONDS = 30.0


@scene
class PhonesMenu(Menu):
    name = "phones"
    back: Scene

    def backdrop(self, setup: Setup) -> View:
        return View(say("phones.title"))

    def entries(self, setup: Setup) -> list[Choice]:
        code, afresh = Code(self), replace(self, cursor=0)
        removals = (
            leads_to(f"remove-{n}", say("phones.remove", who=who), removal(afresh, n, who))
            for n, who in (setup.phones.present if setup.phones else ())
        )
        return [
            leads_to("code", say("phones.show-code"), code),
            Choice("new-code", say("phones.new-code"), lambda at: go(code, ToPhones("new-code"))),
            *([self._hotspot(setup.settings.hotspot)] if setup.radio else []),
            *removals,
            back_to(self.back),
        ]

    def _hotspot(self, on: bool) -> Choice:
        text = say("phones.hotspot", value=yes_or_no(on))
        return leads_to("hotspot", text, change_of_network(self, to_hotspot=not on))


def removal(back: Scene, number: int, who: Text) -> Question:
    yes = Choice("yes", say("phones.do-remove"), lambda at: go(back, ToPhones("remove", number)))
    return Question(back, who, say("phones.keep"), yes)


def change_of_network(back: Scene, *, to_hotspot: bool) -> Question:
    """It asks first, since every phone is cut off."""
    title = say("phones.to-hotspot") if to_hotspot else say("phones.to-home")
    change = Change("hotspot", to_hotspot)
    yes = Choice("yes", say("phones.switch"), lambda at: go(Code(back), change))
    return Question(back, title, say("phones.refuse"), yes)


@scene
class Code(Scene):
    name = "phone-code"
    back: Scene

    def view(self, setup: Setup) -> View:
        invite = setup.phones and setup.phones.invite
        return View(
            say("phones.title"),
            lines=(say("phones.same-wifi"), say("phones.scan"))
            if invite
            else (say("phones.wait"),),
            invite=invite._replace(steady=True) if invite else None,
            big_hint=say("hint.back"),
        )

    def ok(self, at: float, setup: Setup) -> Step:
        return go(self.back)


@scene
class Approve(Menu):
    name = "approve-host"
    number: int
    who: Text
    back: Scene
    since: float

    @property
    def wake_at(self) -> float:
        return self.since + ASKING_SECONDS

    def backdrop(self, setup: Setup) -> View:
        return View(say("phones.asks", who=self.who))

    def entries(self, setup: Setup) -> list[Choice]:
        approval = ToPhones("approve", self.number)
        return [
            Choice("no", say("phones.refuse"), lambda at: self.tick(at, setup)),
            Choice("yes", say("phones.approve"), lambda at: go(self.back, approval)),
        ]

    def tick(self, at: float, setup: Setup) -> Step:
        return go(self.back, ToPhones("refuse", self.number))


def asking(number: int, who: Text) -> Interruption:
    """Nothing stops the clock for it, so it waits for a scene that has none running."""

    def instead(scene: Scene, at: float) -> Scene | None:
        return Approve(number, who, scene, at) if is_quiet(scene) else None

    return Interruption(instead)


def is_quiet(scene: Scene) -> bool:
    return scene.wake_at is None and not scene.urgent


NEVER_MIND = Interruption(lambda scene, at: scene.back if isinstance(scene, Approve) else None)
