"""The records, each person's bests, and the latest games."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from device.model.effects import ResetRecords
from device.model.records import GameState, Holder, Kind, PastGame
from device.model.text import Text, as_it_is, figure
from device.model.view import Banner, Chip, Rung, Standings, View
from device.scenes.base import BoxState, Choice, Step, stay
from device.scenes.menu import Question, Submenu, Subscene, back_to, leads_to
from device.scenes.people import say
from device.scenes.people.picker import team_name
from device.scenes.people.results import name_of, notes, sides
from rules.sheet import team_score

WINNERS_A_PAGE, NOTES_A_PAGE = 4, 2
STATES = {
    GameState.FINISHED: say("history.finished"),
    GameState.ENDED: say("history.ended"),
    GameState.CUT_OFF: say("history.cut-off"),
}


class RecordsMenu(Submenu):
    """Leads to each kind of record, and to their reset."""

    name = "records"
    heading = say("records")

    def entries(self, box: BoxState) -> list[Choice]:
        afresh = replace(self, cursor=0)
        yes = leads_to("yes", say("records.reset.yes"), afresh, ResetRecords())
        asking = Question(self, say("records.reset.ask"), say("records.reset.no"), yes)
        books = (
            ("best", say("records.best"), _bests, say("records.none")),
            ("wins", say("records.wins"), _wins, say("records.none")),
            ("personal", say("records.personal"), _personal_bests, say("records.none")),
            ("history", say("history"), _history, say("history.none")),
        )
        return [
            *(
                leads_to(id, text, Pages(self, text, pages, none))
                for id, text, pages, none in books
            ),
            leads_to("reset", say("records.reset"), asking),
            back_to(self.back),
        ]


class Pages(Subscene):
    """Pages to leaf through."""

    name = "record-pages"
    title: Text
    pages: Callable[[BoxState], Iterator[View]]
    none: Text
    page: int = 0

    def view(self, box: BoxState) -> View:
        pages = [*self.pages(box)] or [View(self.title, lines=(self.none,))]
        return pages[self.page % len(pages)]._replace(
            corner=figure(f"{self.page % len(pages) + 1}/{len(pages)}"),
            seat_hint=say("hint.next") if len(pages) > 1 else None,
            big_hint=say("hint.back"),
            lit=box.seats if len(pages) > 1 else (),
        )

    def choices(self, box: BoxState) -> list[Choice]:
        return [
            Choice("next", say("hint.next"), lambda at: self.stepped(1, box), repeats=True),
            back_to(self.back)._replace(role="big"),
        ]

    def cursor_seats(self, box: BoxState) -> tuple[int, ...]:
        return box.seats

    def stepped(self, by: int, box: BoxState) -> Step:
        return stay(replace(self, page=self.page + by))

    ok = Subscene.held


def _bests(box: BoxState) -> Iterator[View]:
    records = box.records.without(box.roster.gone)
    by_kind = records.by_kind
    for kind in _in_order(set(by_kind), box):
        lines = _who(by_kind[kind].holder, box), _level_and_length(kind, box)
        banner = Banner(say("points", n=by_kind[kind].total))
        yield View(box.games[kind.game].title, banner, lines=lines)
    for game in box.games.values():
        for feat in game.feats:
            if (value := records.feats.get((game.name, feat.name))) is not None:
                yield View(feat.title, Banner(feat.shown(value)))


def _wins(box: BoxState) -> Iterator[View]:
    wins = box.records.without(box.roster.gone).all_wins
    lines = [say("records.wins-of", who=_who(holder, box), n=n) for holder, n in wins]
    for first in range(0, len(lines), WINNERS_A_PAGE):
        yield View(say("records.wins"), lines=tuple(lines[first : first + WINNERS_A_PAGE]))


def _personal_bests(box: BoxState) -> Iterator[View]:
    wins = {(won.holder, won.kind): won.wins for won in box.records.wins}
    for person in box.roster.known:
        bests = {best.kind: best.total for best in box.records.bests if best.holder == person.key}
        for kind in _in_order(set(bests), box):
            lines = (
                box.games[kind.game].title,
                _level_and_length(kind, box),
                say("records.own", points=say("points", n=bests[kind])),
                say("records.won", n=wins.get((person.key, kind), 0)),
            )
            yield View(as_it_is(person.name), lines=lines)


def _history(box: BoxState) -> Iterator[View]:
    for past in box.records.recent:
        if game := box.games.get(past.kind.game):
            level = game.levels.get(past.kind.level or "")
            title = say("choose.level", game=game.title, level=level) if level else game.title
            state = STATES.get(past.state, say("history.playing"))
            lines = (state.given(n=past.rounds, of=past.kind.length),)
            yield View(title, Standings(tuple(_rungs(past, box))), lines=lines)
            told = tuple(notes(past.results, box))
            for first in range(0, len(told), NOTES_A_PAGE):
                yield View(title, lines=told[first : first + NOTES_A_PAGE])


def _rungs(past: PastGame, box: BoxState) -> Iterator[Rung]:
    for position, side in enumerate(sides(past.results)):
        first, *mates = side
        chip = Chip(first.seat, team_name(first.team or 0) if mates else name_of(first, box))
        if not first.place:
            chip = chip._replace(state="out", value=say("left"))
        score = team_score([member.total for member in side])
        yield Rung(chip, first.place, score, None, position, tuple(mate.seat for mate in mates))


def _in_order(kinds: set[Kind], box: BoxState) -> list[Kind]:
    """The kinds in the main menu's order. A game that this box lacks is left out."""
    menu = [(game.name, level) for game in box.games.values() for level in game.each_level]
    known = (kind for kind in kinds if kind[:2] in menu)
    return sorted(known, key=lambda kind: (menu.index(kind[:2]), kind.length))


def _level_and_length(kind: Kind, box: BoxState) -> Text:
    rounds = say("records.rounds", n=kind.length)
    levels = box.games[kind.game].levels
    return say("records.kind", level=levels[kind.level], rounds=rounds) if kind.level else rounds


def _who(holder: Holder, box: BoxState) -> Text:
    if isinstance(holder, int):
        return say("seat", seat=holder)
    return as_it_is(box.roster.name_of(holder))
