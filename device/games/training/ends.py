"""The two ends of a sitting, which both show the player's progress."""

from device.games.training import say
from device.games.training.progress import own_outcomes, picture, progress_in
from device.model import tunes
from device.model.effects import Effect, OpenMenu, Speak
from device.model.text import Text
from device.model.view import View
from device.scenes.base import BoxState, Choice, Owner, Playing, Step, go, next_scene, owned, stay
from device.scenes.play.players import Players, start
from device.scenes.play.seating import match_for
from device.scenes.play.standings import Winner
from rules.dice import Dice
from rules.training.learner import REMEMBERED
from rules.training.round import Asked, Plan, Round, Sitting


def with_next_puzzle(match: Sitting, box: BoxState) -> Sitting:
    learner = progress_in(match, match.state.seats[0], box).learner
    puzzle = learner.next_puzzle(Dice("training", match.heading.seed, match.round))
    return match.after(Asked(puzzle, new=puzzle.step.number > learner.reached))


class Ready(Playing[Plan, Round]):
    """Waits before the first puzzle, which also gives the saves time to be read."""

    name = "ready"

    def view(self, box: BoxState) -> View:
        (seat,) = self.match.people
        view = picture(self.who(seat), progress_in(self.match, seat, box))
        if not self.match.seating.sitter_at(seat):
            view = view._replace(lines=(say("ready.guest"),))
        return view._replace(big_hint=say("hint.start"), hold_hint=say("hint.back"))

    def choices(self, box: BoxState) -> list[Choice]:
        return [Choice("back", say("back"), lambda at: self.held(at, box), owner=Owner.PLAYERS)]

    def arrival(self, box: BoxState) -> tuple[Effect, ...]:
        return (Speak((say("voice.go-on"),)),)

    def ok(self, at: float, box: BoxState) -> Step:
        return go(next_scene(with_next_puzzle(self.match, box), at, box))

    def held(self, at: float, box: BoxState) -> Step:
        return go(Players(self.match, self.match.people))


class Stars(Winner):
    """The last screen, which has no podium."""

    match: Sitting

    @property
    def seat(self) -> int:
        return self.match.state.seats[0]

    def backdrop(self, box: BoxState) -> View:
        return picture(self._stars(), progress_in(self.match, self.seat, box))

    def arrival(self, box: BoxState) -> tuple[Effect, ...]:
        return tunes.FANFARE, Speak((self._stars(),))

    def entries(self, box: BoxState) -> list[Choice]:
        return owned(
            Owner.PLAYERS,
            Choice("rematch", say("stars.again"), lambda at: self._again(at, box)),
            Choice("someone-else", say("stars.someone-else"), lambda at: go(start(box, at))),
            Choice("another", say("stars.another"), lambda at: self.held(at, box)),
        )

    def held(self, at: float, box: BoxState) -> Step:
        return stay(Stars(self.match), OpenMenu(returns=True))

    def _stars(self) -> Text:
        won = self.match.sheet.won.get(self.match.seating.holder(self.seat), 0)
        return say("stars", who=self.who(self.seat), n=won)

    def _again(self, at: float, box: BoxState) -> Step:
        """A guest carries their answers over, as nothing else remembers them."""
        if box.next.people != (self.seat,):
            return go(start(box, at))
        match = match_for(box)
        if not (match.seating.sitters or self.match.seating.sitters):
            earlier = (*self.match.plan.earlier, *own_outcomes(self.seat, self.match))
            match = match.replanned(Plan(earlier[-REMEMBERED:]))
        return go(next_scene(with_next_puzzle(match, box), at, box))
