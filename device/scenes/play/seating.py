"""A new match, and who sits where in it."""

from collections.abc import Collection, Iterable, Sequence

from device.model.people import TEAM_LETTERS
from device.model.state import BotsWanted
from device.model.text import Text, figure, player, say
from device.model.view import Chip
from device.scenes.base import AnyPlaying, BoxState
from device.scenes.people.sitters import line_up
from rules.match import AnyMatch, Heading, new_match
from rules.sheet import SEATS


def match_for(box: BoxState) -> AnyMatch:
    """A new match of the next game, with its people lined up."""
    game, flow = box.games[box.next.game], box.catalog.flows[box.next.game]
    box = box.with_next(level=game.level_for(box.next.level))
    length = box.settings.rule(game.rounds)
    heading = Heading(box.next.key, game.name, box.next.level, box.next.seed, length)
    return lined_up(new_match(heading, flow.rules, flow.plan(box)), box.next.people, box)


def lined_up(
    match: AnyMatch, people: Collection[int], box: BoxState, bots: BotsWanted | None = None
) -> AnyMatch:
    """Seat a match that has not started. Bots take the last seats, and give way to people."""
    people = sorted(people)[: box.game_of(match).most_people]
    if bots is None:
        wanted = box.next.bots.get(match.heading.game, BotsWanted())
        bots = BotsWanted(len(match.bots)) if match.practice else wanted
    free = [seat for seat in reversed(SEATS) if seat not in people][: bots.number]
    levels = dict.fromkeys(sorted(free), bots.level)
    return match.lined_up(line_up(match, people, levels, box))


def too_few(people: Collection[int], match: AnyMatch, box: BoxState) -> bool:
    """Whether the game cannot be played by these people and the match's bots."""
    game = box.game_of(match)
    fewest_people = 1 if match.practice else game.fewest_people
    return len(people) < fewest_people or len({*people, *match.bots}) < game.fewest_players


def toggled(seats: Iterable[int], seat: int) -> tuple[int, ...]:
    return tuple(sorted(set(seats) ^ {seat}))


def seat_chips(match: AnyMatch, people: Sequence[int], box: BoxState) -> tuple[Chip, ...]:
    """Who is in, with their teams and head starts, and the seats that are free."""
    bots = match.bots.keys() - set(people)

    def chip(seat: int) -> Chip:
        name = player(seat, bot=seat in bots)
        if seat not in (*people, *bots):
            return Chip(seat, name, "out")
        return Chip(seat, name, "in", _team_and_head_start(seat, match))

    return tuple(map(chip, sorted({*box.seats, *people, *bots})))


def _team_and_head_start(seat: int, match: AnyMatch) -> Text | None:
    who, sheet = match.seating.occupant(seat), match.sheet
    team, points = sheet.teams.get(who), 0 if match.started else sheet.starts.get(who, 0)
    parts = [*([TEAM_LETTERS[team]] if team else []), *([f"{points:+}"] if points else [])]
    return figure(" ".join(parts)) if parts else None


def naming_lines(people: Sequence[int], box: BoxState) -> tuple[Text, ...]:
    """How to take a name, while a button has a guest or nobody has joined."""
    on_buttons = [seat for seat in people or box.seats if seat not in box.private]
    unnamed = on_buttons and not (people and all(map(box.roster.at, on_buttons)))
    return (say("players.name"),) if unnamed else ()


def leaving_lines(seat: int | None, people: Collection[int], box: BoxState) -> tuple[Text, ...]:
    """What a button's press did and how to undo it, as it may not have been meant."""
    if seat is None or seat in people or seat in box.private:
        return ()
    return (say("players.left", seat=seat),)


def totals(scene: AnyPlaying) -> tuple[Chip, ...]:
    match = scene.match
    return tuple(Chip(s, scene.who(s), value=figure(match.total_at(s))) for s in match.seats)
