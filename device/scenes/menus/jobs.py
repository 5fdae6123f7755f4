"""The scenes that wait for slow work: a backup, a check-up, and powering off."""

from dataclasses import replace

from device.model.effects import Effect, Job, PowerOff
from device.model.text import Text, say
from device.model.view import Banner, View
from device.scenes.base import BoxState, Choice, Scene, Step, go
from device.scenes.menu import Menu, Question, Subscene, leads_to
from device.scenes.menus.records import Pages

GOODBYE_SECONDS = 20.0


class JobRunning(Subscene):
    """Waits for a job's outcome. It ignores OK, so that a second one cannot skip the outcome."""

    name = "busy"
    title: Text
    job: Job

    def view(self, box: BoxState) -> View:
        return View(self.title, lines=(say("job.wait"),), hold_hint=say("hint.back"))

    def arrival(self, box: BoxState) -> tuple[Effect, ...]:
        return (self.job,)

    def outcome(self, pages: tuple[View, ...]) -> Scene:
        return Outcome(self.back, self.title, lambda box: iter(pages), say("job.failed"))


class Outcome(Pages):
    """What a job had to say, page by page."""

    name = "outcome"


class Goodbye(Scene):
    """The last screen. If the box still runs after a while, it was not allowed to power off."""

    name = "goodbye"
    back: Menu
    since: float

    @property
    def wake_at(self) -> float:
        return self.since + GOODBYE_SECONDS

    def view(self, box: BoxState) -> View:
        return View(say("power-off"), Banner(say("goodbye")), lines=(say("goodbye.unplug"),))

    def tick(self, at: float, box: BoxState) -> Step:
        return go(replace(self.back, cursor=0))


def check_up(back: Menu) -> Choice:
    return leads_to("doctor", say("doctor"), JobRunning(back, say("doctor"), Job.DOCTOR))


def power_off(back: Menu) -> Choice:
    yes = Choice("yes", say("power-off.yes"), lambda at: go(Goodbye(back, at), PowerOff()))
    asking = Question(replace(back, cursor=0), say("power-off.ask"), say("power-off.no"), yes)
    return leads_to("power-off", say("power-off"), asking)
