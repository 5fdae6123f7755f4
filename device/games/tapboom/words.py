"""The words for things that the rules name."""

from typing import NamedTuple

from device.model.text import Phrasebook, Text
from rules.tapboom.calculations import Flaw

say = Phrasebook(__file__)


class Bonus(NamedTuple):
    name: Text
    means: Text


BONUSES = {
    "x2": Bonus(say("bonus.x2"), say("bonus.x2.means")),
    "plus5": Bonus(say("bonus.plus5"), say("bonus.plus5.means")),
    "plus10": Bonus(say("bonus.plus10"), say("bonus.plus10.means")),
    "flat8": Bonus(say("bonus.flat8"), say("bonus.flat8.means")),
    "other15": Bonus(say("bonus.other15"), say("bonus.other15.means")),
    "consolation5": Bonus(say("bonus.consolation5"), say("bonus.consolation5.means")),
    "first-x3": Bonus(say("bonus.first-x3"), say("bonus.first-x3.means")),
}
SECRETS = {"other15": say("bonus.other15.told"), "consolation5": say("bonus.consolation5.told")}
CLAIMS = (
    *(say("claim.none"), say("claim.1st"), say("claim.2nd"), say("claim.3rd")),
    *(say("claim.4th"), say("claim.5th"), say("claim.other")),
)
FLAWS: dict[Flaw, Text] = {
    "too-short": say("enter.too-short"),
    "too-many-cards": say("enter.too-many-cards"),
    "two-doubles": say("enter.two-doubles"),
    "below-one": say("enter.below-one"),
}
REASONS = {
    "closer": say("why.closer"),
    "fewer_cards": say("why.fewer_cards"),
    "smaller_sum": say("why.smaller_sum"),
    "smaller_cards": say("why.smaller_cards"),
    "fewer_terms": say("why.fewer_terms"),
    "fewer_minus": say("why.fewer_minus"),
    "bigger_use": say("why.bigger_use"),
}
"""Why a solution ranks below the one above, whose `place` each text takes."""
