"""A person's progress: where it is read from, its picture, and the pages that show it."""

from collections.abc import Mapping
from dataclasses import replace

from device.games.tapboom import TAP_BOOM
from device.games.training import TRAINING, say
from device.games.training.words import SKILL_NAMES, STEP_WORDS
from device.model.digests import Digest
from device.model.people import Person
from device.model.text import Text, as_it_is, figure
from device.model.view import Bar, Chart, View
from device.scenes.base import BoxState, Choice, Owner, Step, owned, stay
from device.scenes.menu import Subscene, back_to
from rules.tapboom.events import Laid
from rules.training.ladder import STEPS
from rules.training.learner import Outcome
from rules.training.progress import Progress, in_game, in_sitting, progress_from
from rules.training.round import Sitting

DIGEST = Digest({TRAINING.name: in_sitting, TAP_BOOM.name: in_game}, latest=12, events=(Laid,))
BARS = 8


def sittings_of(person: str, box: BoxState) -> Mapping[str, tuple[Outcome, ...]]:
    return box.digests.get(TRAINING.name, {}).get(box.roster.local_key(person), {})


def own_outcomes(seat: int, match: Sitting) -> tuple[Outcome, ...]:
    player = match.seating.holder(seat)
    return tuple(outcome for whose, outcome in in_sitting(match) if whose == player)


def progress_in(match: Sitting, seat: int, box: BoxState) -> Progress:
    """The progress of the player in a seat, up to their last answer. The saves may lag behind."""
    sitter = match.seating.sitter_at(seat)
    earlier = sittings_of(sitter.person, box) if sitter else {"": match.plan.earlier}
    return progress_from({**earlier, match.heading.key: own_outcomes(seat, match)}.values())


def picture(title: Text, progress: Progress) -> View:
    step, weak_spot = progress.learner.step, progress.learner.weak_spot
    bars = tuple(
        Bar(mark.percent, figure(mark.step.number) if mark.trained else say("chart.game"))
        for mark in progress.marks[-BARS:]
    )
    caption = say("chart.exact") if bars else say("chart.empty")
    chart = Chart(step.number, len(STEPS), STEP_WORDS[step].name, bars, caption)
    advice = say("work-on", skill=SKILL_NAMES[weak_spot]) if weak_spot else say("work-on.nothing")
    return View(title, chart, lines=(advice,) if bars else ())


class Report(Subscene):
    """One page for each person. Until a page is turned, each phone shows its owner's."""

    name = "progress"
    turned: int = 0

    def view(self, box: BoxState) -> View:
        seated = [box.roster.at(seat) for seat in box.next.people]
        people = sorted(box.roster.known, key=lambda person: person not in seated)
        if not people:
            page = View(say("progress"), lines=(say("progress.nobody"),))
            return page._replace(big_hint=say("hint.back"))
        index, several = self.turned % len(people), len(people) > 1
        return _page(people[index], box)._replace(
            corner=figure(f"{index + 1}/{len(people)}") if several else None,
            seat_hint=say("hint.next") if several else None,
            lit=box.seats if several else (),
        )

    def private_view(self, seat: int, box: BoxState) -> View | None:
        person = box.roster.at(seat)
        return _page(person, box) if person and seat in box.private and not self.turned else None

    def choices(self, box: BoxState) -> list[Choice]:
        turn = Choice("next", say("progress.next"), lambda at: self.stepped(1, box), repeats=True)
        back = owned(Owner.PLAYERS, back_to(self.back)._replace(role="big"))
        return [turn, *back] if len(box.roster.known) > 1 else back

    def cursor_seats(self, box: BoxState) -> tuple[int, ...]:
        return box.seats

    def stepped(self, by: int, box: BoxState) -> Step:
        return stay(replace(self, turned=self.turned + by))

    ok = Subscene.held


def _page(person: Person, box: BoxState) -> View:
    progress = progress_from(sittings_of(person.key, box).values())
    return picture(as_it_is(person.name), progress)._replace(big_hint=say("hint.back"))
