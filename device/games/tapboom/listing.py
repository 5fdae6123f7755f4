"""The list of a round's solutions: what each is worth, why it ranks there, and who claims it."""

from itertools import pairwise

from device.games.tapboom.words import BONUSES, CLAIMS, REASONS, SECRETS, say
from device.model.text import Text, figure
from device.model.view import PAUSE_HINT, Chip, Row, Solutions, View
from rules.tapboom.calculations import Terms, written
from rules.tapboom.points import OTHER, points_for
from rules.tapboom.solutions import why_above
from rules.tapboom.state import Round


def listing(round_: Round, chips: tuple[Chip, ...], moved: int | None) -> View:
    _, target, bonus = round_.deal
    terms = [solution.terms for solution in round_.solutions]
    reasons = [
        REASONS[why_above(better, worse, target)].given(place=CLAIMS[place])
        for place, (better, worse) in enumerate(pairwise(terms), 1)
    ]
    notes = [None, *reasons, SECRETS.get(bonus or "", say("why.other"))]
    rows = tuple(
        row(round_, claim, calculation, note)._replace(
            claimed_by=tuple(seat for seat in round_.seats if round_.claim(seat) == claim)
        )
        for claim, calculation, note in zip(
            range(1, OTHER + 1), [*terms, None], notes, strict=False
        )
    )
    claim = round_.claim(moved) if moved else 0
    return View(
        say("target", n=target) if sum(terms[0]) == target else say("target.missed", n=target),
        Solutions(rows, claim - 1 if claim else None, chips, moved),
        corner=BONUSES[bonus].name if bonus else None,
        hold_hint=PAUSE_HINT,
    )


def row(round_: Round, claim: int, terms: Terms | None, note: Text | None) -> Row:
    """With no terms, it stands for every calculation that is not listed."""
    points = say("points", n=points_for(claim, round_.deal.bonus))
    if terms is None:
        return Row(CLAIMS[claim], say("other"), None, points, (), note)
    return Row(CLAIMS[claim], figure(written(terms)), figure(f"= {sum(terms)}"), points, (), note)
