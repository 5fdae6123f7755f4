"""Saves a match whenever it changes, so that no scene can forget to, and prepares the next."""

from device.model.effects import Save
from device.model.records import holder_of
from device.model.state import BotsWanted, GuestAids
from device.scenes.base import BoxState
from rules.match import AnyMatch

NIGHT = 6 * 3600
"""The seconds with no game finished that end an evening, on a box that is never switched off."""


class Autosave:
    def __init__(self) -> None:
        self.match: AnyMatch | None = None

    def open_on(self, match: AnyMatch, box: BoxState, now: float) -> BoxState:
        """Follow the box's first match without saving it. Its teams and guests' aids come back."""
        teams = match.sheet.teams
        people = map(match.seating.holder, match.people)
        theirs = {holder_of(player, match): teams[player] for player in people if player in teams}
        seating = match.seating
        guests = {
            seat: GuestAids(abs(match.sheet.head_starts.get(player, 0)), seating.aids_of(player))
            for seat in seating.taken
            if match.started and (player := seating.occupant(seat)) not in seating.sitters
        }
        evening = box.evening._replace(teams=theirs, guests={**box.evening.guests, **guests})
        return self.follow(match, box._replace(evening=evening), now)[0]

    def follow(self, match: AnyMatch, box: BoxState, now: float) -> tuple[BoxState, list[Save]]:
        """The state that the match leaves behind it, and a `Save` if it has changed."""
        if match is self.match:
            return box, []
        before, self.match = self.match, match
        if not (before and _only_moved_on(before, match)):
            box = _with_next_like(match, box)
        if match.over and not box.private:  # a phone keeps its name, so then they wait for a start
            box = _with_names_from_settings(box)
        if not match.practice:
            box = _with_winners(match, box, now) if match.finished else self.with_records(box)
        return box, [Save(match)] if match.worth_saving else []

    def with_records(self, box: BoxState) -> BoxState:
        """Keep the records to beat up to date, until a finished match is among them itself."""
        if box.evening.to_beat is box.records or (self.match and self.match.finished):
            return box
        return box._replace(evening=box.evening._replace(to_beat=box.records))


def _only_moved_on(before: AnyMatch, match: AnyMatch) -> bool:
    """Whether a round that had begun has had another move, which tells nothing of the next game."""
    unmoved = match._replace(state=before.state, present=before.present)
    return len(before.present) > 1 and unmoved == before


def _with_next_like(match: AnyMatch, box: BoxState) -> BoxState:
    seated, heading, before = match.seating.taken, match.heading, box.next
    people = tuple(seat for seat in box.seats if seat in seated)
    if match.practice:
        return box.with_next(people=people)
    bots = BotsWanted(len(match.bots), *list(match.bots.values())[:1])
    # Once any of a seed's deals has been seen, the next game needs another.
    spent = heading.key == before.key and (match.log_length > 1 or match.ended)
    return box.with_next(
        people=people,
        game=heading.game,
        level=heading.level or before.level,
        bots={**before.bots, heading.game: bots},
        seed=before.seed + spent,
    )


def _with_names_from_settings(box: BoxState) -> BoxState:
    """Seat any names that the settings gained while a match was under way."""
    roster = box.roster.following(box.settings.names)
    return box if roster == box.roster else box._replace(roster=roster)


def _with_winners(match: AnyMatch, box: BoxState, now: float) -> BoxState:
    sheet, evening = match.sheet, box.evening
    if len(sheet.totals) < 2 or not box.game_of(match).ranked:
        return box
    won = tuple(holder_of(p, match) for p in sheet.winners if p not in match.seating.bot_players)
    earlier = evening.winners if now - evening.last_win_at < NIGHT else {}
    winners = {**earlier, match.heading.key: won}
    return box._replace(evening=evening._replace(winners=winners, last_win_at=now))
