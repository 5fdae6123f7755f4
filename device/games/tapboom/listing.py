"""The list of a round's solutions, with who claims each and what it pays."""

from collections.abc import Collection
from itertools import pairwise

from device.games.tapboom.words import BONUSES, CLAIMS, REASONS, SECRETS, say
from device.model.text import Text, figure
from device.model.view import PAUSE_HINT, Chip, Row, Solutions, View
from rules.tapboom.calculations import Terms, written
from rules.tapboom.points import points_for
from rules.tapboom.round import counted_as
from rules.tapboom.solutions import why_above
from rules.tapboom.state import Round


def listing(
    round_: Round,
    chips: tuple[Chip, ...],
    aided: Collection[int],
    moved: int | None,
    *,
    private: bool = False,
    arriving: bool = False,
) -> View:
    """The list, with the claim of `moved` highlighted. A private list has that seat's points.

    The `aided` seats are those for whom exact is first.
    """
    _, target, bonus = round_.deal
    terms = [solution.terms for solution in round_.solutions]
    reasons = [
        REASONS[why_above(better, worse, target)].given(place=CLAIMS[place])
        for place, (better, worse) in enumerate(pairwise(terms), 1)
    ]
    notes = [None, *reasons, SECRETS.get(bonus or "", say("why.other"))]
    current = round_.claim(moved) if moved else 0

    def line(claim: int, calculation: Terms | None, note: Text | None) -> Row:
        seats = tuple(seat for seat in round_.seats if round_.claim(seat) == claim)
        shown = row(round_, claim, calculation, note)._replace(claimed_by=seats)
        readers = (moved,) if moved and (private or claim == current) else seats
        raised = [
            chip
            for chip in chips
            if chip.seat in aided
            and chip.seat in readers
            and counted_as(round_, chip.seat, claim) != claim
        ]
        if not raised:
            return shown
        pays = say("points", n=points_for(1, bonus))
        note = say("why.exact", who=tuple(chip.name for chip in raised), points=pays)
        everyone = len(raised) == len(readers)
        return shown._replace(note=note, points=pays if everyone else shown.points)

    listed = enumerate(zip([*terms, None], notes, strict=True), 1)
    rows = tuple(line(claim, calculation, note) for claim, (calculation, note) in listed)
    return View(
        say("target", n=target) if sum(terms[0]) == target else say("target.missed", n=target),
        Solutions(rows, current - 1 if current else None, chips, moved, arriving),
        corner=BONUSES[bonus].name if bonus else None,
        hold_hint=PAUSE_HINT,
    )


def row(round_: Round, claim: int, terms: Terms | None, note: Text | None) -> Row:
    """One row of the list. With no terms, it stands for every calculation that is not listed."""
    points = say("points", n=points_for(claim, round_.deal.bonus))
    if terms is None:
        return Row(CLAIMS[claim], say("other"), None, points, (), note)
    calculation, result = figure(written(terms)), figure(f"= {sum(terms)}")
    return Row(CLAIMS[claim], calculation, result, points, (), note, terms)
