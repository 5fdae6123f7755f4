"""What a claim is worth. A claim is a place from 1 to 5, OTHER, or NO_CLAIM."""

from rules.errors import RuleError, checked_text

LISTED = 5
NO_CLAIM, OTHER = 0, LISTED + 1
CLAIMS = range(OTHER + 1)

PLAIN = (10, 8, 6, 4, 2, 1)
BONUSES = {
    "x2": (20, 16, 12, 8, 4, 2),
    "plus5": (15, 13, 11, 9, 7, 1),
    "plus10": (20, 18, 16, 14, 12, 1),
    "flat8": (8, 8, 8, 8, 8, 1),
    "other15": (10, 8, 6, 4, 2, 15),
    "consolation5": (10, 8, 6, 4, 2, 5),
    "first-x3": (30, 8, 6, 4, 2, 1),
}
# Known early, these would reward laying anything at all.
SECRET_UNTIL_BOOM = ("other15", "consolation5")


def points_for(claim: int, bonus: str | None) -> int:
    if bonus is not None and checked_text(bonus, "the bonus") not in BONUSES:
        raise RuleError(f"unknown bonus {bonus!r}: choose from {', '.join(BONUSES)}")
    return 0 if claim == NO_CLAIM else (BONUSES[bonus] if bonus else PLAIN)[claim - 1]
