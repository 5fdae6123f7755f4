"""The pause's menu of aids and house rules, which hold from the next round."""

from dataclasses import replace
from typing import Any

from device.model.effects import ChangeSetting
from device.model.settings import HouseRule
from device.model.text import say
from device.model.view import View
from device.scenes.base import AnyPlaying, BoxState, Choice, Owner, Step, go, stay
from device.scenes.menu import Menu, leads_to
from device.scenes.menus.settings import following
from device.scenes.people.aids import WhoseAids
from rules.match import AnyMatch


def may_adjust(match: AnyMatch, box: BoxState) -> bool:
    """Whether there is anything to change, and a round left to change it for."""
    rounds_left = match.heading.length - len(match.past) - match.state.under_way
    anything = box.flow_of(match).adjustable(match) or box.game_of(match).aids
    return bool(anything) and rounds_left > 0 and not match.practice


class NextRound(Menu, AnyPlaying):
    """The house rules change as it is left, so turning one full circle costs no record."""

    name = "next-round"
    on_hold = ()
    pause: AnyPlaying
    plan: Any

    def backdrop(self, box: BoxState) -> View:
        return View(say("next-round.title") if self.match.started else say("next-round"))

    def entries(self, box: BoxState) -> list[Choice]:
        match = self.match
        whose = WhoseAids(self, match.seating.taken, match.heading.game)
        return [
            *([leads_to("aids", say("next-round.aids"), whose)] if box.game_of(match).aids else []),
            *(self._rule(*each) for each in box.flow_of(match).adjustable(match).items()),
            Choice("back", say("back"), lambda at: self.held(at, box), owner=Owner.HOST_IF_ANY),
        ]

    def held(self, at: float, box: BoxState) -> Step:
        """The settings follow, so that a rematch keeps the new rules."""
        changes = (
            ChangeSetting(rule.key, getattr(self.plan, field))
            for field, rule in box.flow_of(self.match).adjustable(self.match).items()
            if getattr(self.plan, field) != getattr(self.match.next_plan, field)
        )
        return go(self.pause.with_match(self.match.with_house_rules(self.plan)), *changes)

    def _rule(self, field: str, rule: HouseRule[Any]) -> Choice:
        now = getattr(self.plan, field)
        turned = replace(self, plan=self.plan._replace(**{field: following(now, rule.steps)}))
        return Choice(rule.key, rule.shown(now), lambda at: stay(turned))
