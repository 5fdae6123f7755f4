"""Each press moves a seat on to the next team. A person keeps theirs until the box is off."""

from device.model.effects import SetTeam
from device.model.text import Text, figure, player
from device.model.view import Chip, Seats, View, on_seat
from device.scenes.base import BoxState, Choice, Step, stay
from device.scenes.menu import Subscene, back_to
from device.scenes.people import say

LETTERS = "–ABC"
"""Each team's letter. Team 0 is no team."""


class Teams(Subscene):
    name = "teams"
    people: tuple[int, ...]

    def view(self, box: BoxState) -> View:
        teams = {seat: box.evening.teams.get(box.roster.holder(seat), 0) for seat in self.people}
        together = len(set(teams.values())) == 1 and all(teams.values())
        chips = (Chip(s, player(s), value=figure(LETTERS[team])) for s, team in teams.items())
        return View(
            say("teams.together") if together else say("teams"),
            Seats(tuple(chips)),
            seat_hint=say("hint.team"),
            big_hint=say("hint.done"),
            lit=self.people,
        )

    def choices(self, box: BoxState) -> list[Choice]:
        turns = (self.as_press(s, "team", say("hint.team"), box, on_seat(s)) for s in self.people)
        return [*turns, back_to(self.back)]

    def pressed(self, seat: int, at: float, box: BoxState) -> Step:
        if seat not in self.people:
            return stay(self)
        holder = box.roster.holder(seat)
        return stay(self, SetTeam(holder, (box.evening.teams.get(holder, 0) + 1) % len(LETTERS)))

    ok = Subscene.held


def team_name(team: int) -> Text:
    return say("team", letter=LETTERS[team : team + 1])
