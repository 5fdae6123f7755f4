"""The manual's rules for joining and leaving, worked out backwards, with no running total."""

from rules.match import Fixed, LinedUp, Scored
from rules.seating import Seated


def totals(rounds, let_in, head_starts, worst):
    """`let_in` gives, by seat, how many rounds had been played when it was last at the table."""

    def total(seat, upto):
        played = [n for n in range(upto) if seat in rounds[n]]
        first = played[0] if played else upto
        if first == 0:
            opening = head_starts.get(seat, 0)
        else:
            opening = worst(total(other, first) for other in rounds[first - 1])
            opening += head_starts.get(seat, 0)
        return opening + sum(r.get(seat, worst(r.values())) for r in rounds[first:upto])

    found = {}
    for seat in {*let_in, *(seat for points in rounds for seat in points)}:
        last_played = max((n + 1 for n, points in enumerate(rounds) if seat in points), default=0)
        found[seat] = total(seat, max(let_in.get(seat, 0), last_played))
    return found


def totals_from(match):
    """Each player's total, from the log alone."""
    rounds, let_in, head_starts, bots, playing, waiting = [], {}, {}, (), set(), {}
    holders, last_holders = {seat: seat for seat in range(1, 7)}, {}
    for _, event in match.log():
        if isinstance(event, LinedUp):
            head_starts, bots, playing = dict(event.starts), event.bots, event.people
        elif isinstance(event, Seated):
            sat = holders | waiting | {seat: new.player for seat, new in event.arrivals.items()}
            head_starts = {a.player: a.head_start for a in event.arrivals.values()} | head_starts
            holders |= {seat: sat[seat] for seat in event.people}
            playing, waiting = event.people, {seat: sat[seat] for seat in event.waiting}
        elif isinstance(event, Fixed):
            rounds[-1] = {last_holders[seat]: n for seat, n in event.points.items()}
        elif isinstance(event, Scored):
            last_holders = dict(holders)
            rounds.append({holders[seat]: n for seat, n in event.points.items()})
            if len(rounds) < match.heading.length:
                holders, playing, waiting = holders | waiting, {*playing, *waiting}, {}
        bots = set(bots) - set(playing)
        let_in |= {holders[seat]: len(rounds) for seat in (*playing, *bots)}
    found = totals(rounds, let_in, head_starts, max if match.rules.lowest_wins else min)
    listed = {holders[seat] for seat in (*playing, *bots)}.union(*rounds)
    return {player: total for player, total in found.items() if player in listed}
