"""The times of the reveal, which the screens, the phones and the sounds all follow.

Each is in seconds from the moment at which its scene is entered.
"""

# The solutions turn over, from the fifth to the first.
SOLUTIONS_AT = (1.4, 0.85, 0.6, 0.35, 0.1)
"""When each solution begins to turn, the best first. The best is made to wait."""
TURN_SECONDS = 0.45
"""How long the cards of one solution take to turn, after which its result shows."""
SOLUTIONS_END = SOLUTIONS_AT[0] + TURN_SECONDS

# After a round, the points fly to their players, the totals count up, and the rows change places.
FLY_AT, FLY_SECONDS = 0.1, 0.5
COUNT_AT, COUNT_SECONDS = FLY_AT + FLY_SECONDS, 0.6
REORDER_AT, REORDER_SECONDS = COUNT_AT + COUNT_SECONDS, 0.8
SCORES_END = REORDER_AT + REORDER_SECONDS

# After the last round, the podium fills from last place up. The top two wait through a roll and
# are told together, as naming the second would name the winner.
FINALISTS = 2
FIRST_STEP_AT, STEP_SECONDS = 0.2, 0.35
ROLL_AT, ROLL_SECONDS = 1.5, 1.4
WINNER_AT = ROLL_AT + ROLL_SECONDS
"""When the scene `podium` gives way to the scene `winner`, from which the next times count."""
CROWN_AT, CROWN_SECONDS = 0.3, 0.5
AWARDS_AT, AWARD_SECONDS = 1.0, 0.3


def steps_at(sides: int) -> tuple[float, ...]:
    """When each place below the finalists is told, the last first, among so many sides."""
    count = sides - FINALISTS
    return tuple(FIRST_STEP_AT + (ROLL_AT - FIRST_STEP_AT) * n / count for n in range(count))
