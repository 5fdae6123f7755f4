"""How to play Num Win, in pages. A practice reads a few at a time, between its drills."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from device.games.numwin import say
from device.games.numwin.cards import counted, face
from device.model.text import Text, figure
from device.model.view import FACE_DOWN, GAP, PAUSE_HINT, Banner, Cards, Face, View
from device.scenes.base import AnyPlaying, BoxState, Playing, Step, go, stay
from rules.match import AnyMatch
from rules.numwin.cards import COLOURS, Action, Card
from rules.numwin.score import score
from rules.numwin.state import Plan


def _page(title: Text, how: Text, *faces: Face) -> View:
    return View(title, Cards(faces), lines=(how,))


def _counted(combo: str) -> list[Face]:
    faces = counted(score(combo.split()))
    return [each._replace(colour=n % len(COLOURS)) for n, each in enumerate(faces)]


_YOURS = FACE_DOWN._replace(note=say("drill.yours"))
_DISCARD = face(Card(4))._replace(note=say("discard"), marked=True)
_DRAWN = face(Card(1, colour=3))._replace(note=say("lesson.drawn"), marked=True)

OPENING = (
    _page(say("lesson.hidden"), say("lesson.hidden.how"), _YOURS, _YOURS),
    _page(
        say("lesson.grab"),
        say("lesson.grab.how"),
        face(Card(4, colour=2))._replace(note=say("drill.yours")),
        _DISCARD,
    ),
)
SCORING = (
    _page(say("lesson.combo"), say("lesson.combo.how"), *_counted("3 3 1 2 4")),
    _page(say("lesson.special"), say("lesson.special.how"), *_counted("5r 5s 6 6s 1")),
    _page(say("lesson.alone"), say("lesson.alone.how"), *_counted("8r flip 1 2 4")),
    _page(say("lesson.eclipse"), say("lesson.eclipse.how"), *_counted("3r 9s 9 2 0")),
)
TURNS = (
    _page(say("lesson.draw"), say("lesson.draw.how"), _DRAWN, FACE_DOWN, FACE_DOWN),
    _page(say("lesson.take"), say("lesson.take.how"), _DISCARD, FACE_DOWN, FACE_DOWN),
    View(
        say("lesson.looking"),
        Cards((face(Card(Action.FLIP)), face(Card(Action.QUANTUM)))),
        lines=(say("lesson.flip"), say("lesson.quantum")),
    ),
    View(
        say("lesson.moving"),
        Cards((face(Card(Action.SWIPE)), face(Card(Action.FLASH)))),
        lines=(say("lesson.swipe"), say("lesson.flash")),
    ),
    View(say("lesson.call"), Banner(say("num-win!")), lines=(say("lesson.call.how"),)),
)
SCREEN_PAGES = (*OPENING, *SCORING, *TURNS)
REFEREE_PAGES = (
    *SCREEN_PAGES,
    View(
        say("lesson.referee"),
        Cards((FACE_DOWN, FACE_DOWN, GAP, FACE_DOWN, FACE_DOWN)),
        lines=(say("lesson.referee.deal"), say("lesson.referee.box")),
    ),
)


class Reading(Playing[Plan, Any]):
    """A few pages between two drills. The big button goes on, and a seat's goes back."""

    name = "drill-pages"
    pages: tuple[View, ...]
    then: Callable[[AnyMatch, float, BoxState], AnyPlaying]
    page: int = 0

    def view(self, box: BoxState) -> View:
        return self.pages[self.page]._replace(
            corner=figure(f"{self.page + 1}/{len(self.pages)}"),
            seat_hint=say("hint.back") if self.page else None,
            big_hint=say("hint.ok"),
            hold_hint=PAUSE_HINT,
            lit=self.match.people if self.page else (),
        )

    def pressed(self, seat: int, at: float, box: BoxState) -> Step:
        return self.stepped(-1, box)

    def stepped(self, by: int, box: BoxState) -> Step:
        return stay(replace(self, page=min(max(self.page + by, 0), len(self.pages) - 1)))

    def ok(self, at: float, box: BoxState) -> Step:
        if self.page + 1 < len(self.pages):
            return self.stepped(1, box)
        return go(self.then(self.match, at, box))
