"""Who has come while a match is under way, and what the table is told of them."""

from device.model.text import Text, as_it_is, say
from device.model.view import Notice
from device.scenes.base import BoxState, Scene
from device.scenes.people.chairs import has_played, under_way
from rules.match import AnyMatch


def late_for(match: AnyMatch | None, scene: Scene) -> AnyMatch | None:
    """The match to tell latecomers of. Nobody is late while the table is choosing who plays."""
    return None if scene.inviting else match


def latecomers(match: AnyMatch | None, box: BoxState) -> tuple[int, ...]:
    """The seats that wait for the next round, and the phones that have yet to be let in."""
    if not (match and under_way(match)):
        return ()
    phones = box.private.difference(match.seating.taken, box.hardware.away)
    new = (s for s in phones if (p := box.roster.at(s)) and not has_played(p, match, box.roster))
    return tuple(sorted((*match.seating.waiting, *new)))


def names_of(seats: tuple[int, ...], box: BoxState) -> tuple[Text, ...]:
    """Names that do not go by the seat's cards, which may be another's until the next round."""
    people = ((seat, box.roster.at(seat)) for seat in seats)
    return tuple(as_it_is(who.name) if who else say("seat", seat=seat) for seat, who in people)


def when_they_play(seat: int, match: AnyMatch) -> Text:
    if seat not in match.seating.waiting:
        return say("late.you.watch")
    return say("late.you.next") if _has_another_round(match) else say("late.you.rematch")


def latecomers_notice(match: AnyMatch | None, box: BoxState) -> Notice | None:
    if not (match and (seats := latecomers(match, box))):
        return None
    if outside := tuple(seat for seat in seats if seat not in match.seating.waiting):
        seats, text = outside, say("late.watch")
    else:
        text = say("late.next") if _has_another_round(match) else say("late.rematch")
    who = names_of(seats, box) if len(seats) == 1 else say("late.several", n=len(seats))
    return Notice(text.given(who=who, n=len(seats)), is_fault=False)


def _has_another_round(match: AnyMatch) -> bool:
    return match.round < match.heading.length
