"""A view in words, for "Read aloud". It is only ever given the view that the whole table sees."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, assert_never

from device.model.text import Text, figure, say
from device.model.view import (
    Banner,
    Cards,
    Chart,
    Chip,
    Combos,
    Face,
    Layout,
    Row,
    Seats,
    Solutions,
    Standings,
    Sum,
    Target,
    View,
)

KINDS = {"rainbow": say("voice.rainbow"), "shadow": say("voice.shadow")}
USES = {
    "add": say("voice.added"),
    "subtract": say("voice.subtracted"),
    "double": say("voice.doubled"),
}


class Part(NamedTuple):
    """Some words of a view. They are read again only if they change, or move to another place."""

    place: str
    text: Text


def parts(view: View, *, with_cards: bool = True) -> list[Part]:
    """All that is read of a view but its hints, with what a player needs most at the front."""
    entry = view.menu[view.cursor] if view.menu else None
    skipped = not with_cards and isinstance(view.body, Cards | Target)
    layout = _layout(view.body) if view.body and not skipped else ()
    heading = [*_named("move", view.last_move), *_named("title", view.title)]
    asked = [*_named("line", *view.lines), *_named("entry", entry and entry.text)]
    corner = _named("corner", view.corner)
    if view.timer:
        return [*layout, *heading, *asked, *corner]
    if isinstance(view.body, Combos):
        return [*heading, *asked, *layout, *corner]
    return [*heading, *layout, *asked, *corner]


def hints(view: View) -> list[Part]:
    buttons = {
        say("button.seat"): view.seat_hint,
        say("button.big"): view.big_hint,
        say("button.hold"): view.hold_hint,
    }
    return _named("hint", *(_labelled(name, does) for name, does in buttons.items() if does))


def _layout(body: Layout) -> Sequence[Part]:
    match body:
        case Banner():
            return _named("headline", body.headline)
        case Cards():
            return [*_cards(body.faces), *_named("bonus", body.bonus_means), *_seats(body.chips)]
        case Seats():
            return _seats(body.chips)
        case Target():
            target = _labelled(say("target.label"), figure(body.target))
            return [Part("target", target), *_cards(body.hand)]
        case Solutions():
            return [*_solutions(body)]
        case Standings():
            scores = (_labelled(r.chip.name, say("points", n=r.total)) for r in body.rungs)
            awards = (_labelled(each.chip.name, each.award) for each in body.awards)
            return _named("standing", *scores, body.record, *awards)
        case Combos():
            return [*_table(body)]
        case Sum():
            return [*_cards(body.faces)]  # its blanks have no sound, so its scene says the rest
        case Chart():
            latest = [say("chart.percent", n=bar.percent) for bar in body.bars[-1:]]
            step = _labelled(say("chart.step", n=body.step), body.step_name)
            return _named("chart", step, body.caption, *latest)
        case _:
            assert_never(body)


def _solutions(body: Solutions) -> Iterator[Part]:
    yield from _named("row", *map(_row, body.rows))
    for chip in body.chips:
        for row in body.rows:
            if chip.seat in row.claimed_by:
                yield Part("claim", _labelled(chip.name, _row(row)))


def _row(row: Row) -> Text:
    return _labelled(row.place, say("voice.sum", sum=row.calculation, result=row.result or ""))


def _table(body: Combos) -> Iterator[Part]:
    """The discard, and the cards in plain sight in the combo that a small screen shows."""
    if body.discard and (top := _card(body.discard)):
        yield Part("discard", _labelled(say("discard"), top))
    for chip, faces in body.combos:
        for place, face in enumerate(faces, 1):
            if chip.seat == body.focus and (card := _card(face)):
                where = say("voice.place", who=chip.name, n=face.place or place)
                yield Part("combo", _labelled(where, card))


def _cards(faces: Sequence[Face]) -> Iterator[Part]:
    """A card is read again as the cursor comes to it."""
    for place, face in enumerate(faces):
        card = _card(face)
        yield from _named(f"card {place}", card and face.note, card)
        yield from _named(f"cursor {place}", card if face.marked else None)


def _card(face: Face) -> Text | None:
    if face.kind in ("back", "gap"):
        return None
    words = KINDS.get(face.kind) or USES.get(face.use)
    return words.given(n=face.label) if words else face.label


def _seats(chips: Sequence[Chip]) -> list[Part]:
    seated = (chip for chip in chips if chip.state == "in")
    return _named("seat", *(_labelled(c.name, c.value) if c.value else c.name for c in seated))


def _labelled(label: Text, value: Text) -> Text:
    return say("voice.labelled", label=label, value=value)


def _named(place: str, *texts: Text | None) -> list[Part]:
    return [Part(place, text) for text in texts if text]
