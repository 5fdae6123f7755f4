"""What a scene shows: plain data in one of a few layouts, with message keys for words."""

from typing import Literal, NamedTuple

from device.model.reveal import FINALISTS
from device.model.settings import TV_MARGIN
from device.model.text import Text, figure, say
from device.model.tile import Tile
from device.model.wifi import Hotspot

DECK, DISCARD, HELD = "deck", "discard", "held"
Role = Literal["digit", "clear", "name", "minor", "big", "own"]
"""How a phone draws an option: as a keypad's digit or its key that clears, as a name whose case
is kept, as one that is seldom wanted, as the big button, or as the seat's own."""


class Option(NamedTuple):
    id: str
    """The same choice keeps its id from one view to the next."""
    text: Text
    on: str | None = None
    """`DECK`, `DISCARD`, or the result of one of the functions below."""
    role: Role | None = None
    tile: Tile | None = None


def on_card(place: int, seat: int = 0) -> str:
    """A place in a seat's combo, or with no seat in the one row of cards. Places count from 1."""
    return f"card:{seat}:{place}"


def card_at(on: str) -> tuple[int, int] | None:
    """The seat and place that `on_card` was given, or None for anything but a card."""
    kind, *numbers = on.split(":")
    return (int(numbers[0]), int(numbers[1])) if kind == "card" else None


def on_row(number: int) -> str:
    return f"row:{number}"


def on_seat(seat: int) -> str:
    return f"seat:{seat}"


class Face(NamedTuple):
    """How one playing card is shown."""

    label: Text
    kind: Literal["number", "classic", "rainbow", "shadow", "action", "back", "gap"] = "number"
    colour: int = 0
    use: Literal["held", "unused", "add", "subtract", "double"] = "held"
    locked: bool = False
    marked: bool = False
    note: Text | None = None
    place: int | None = None
    short: Text | None = None
    """The label on a card that has no room for the full one."""
    wrong: bool = False
    """Whether it is one of the two cards of a wrong grab."""


FACE_DOWN, GAP = Face(figure(""), "back"), Face(figure(""), "gap")


class Chip(NamedTuple):
    """How one seat is shown: its badge, its name, and perhaps a value such as a score."""

    seat: int
    name: Text
    state: Literal["in", "out", "blinking"] = "in"
    value: Text | None = None


class Banner(NamedTuple):
    """A layout of one large headline, with a seat's badge if it has a seat."""

    headline: Text
    mood: Literal["calm", "count", "boom"] = "calm"
    seat: int | None = None


class Cards(NamedTuple):
    """A layout of cards in a row, or laid as a calculation."""

    faces: tuple[Face, ...]
    chips: tuple[Chip, ...] = ()
    bonus: Text | None = None
    bonus_means: Text | None = None


class Seats(NamedTuple):
    """A layout of seats side by side."""

    chips: tuple[Chip, ...]
    digit: int | None = None
    """The digit of each value that is being entered, counted from the right."""


class Target(NamedTuple):
    """The layout of a Tap & Boom round. The view's timer is its fuse, unlit while it is None."""

    target: int
    hand: tuple[Face, ...]
    seconds: int
    """The length of the whole fuse."""
    hurry: float
    """How many of its last seconds are shown as urgent."""


class Row(NamedTuple):
    place: Text
    calculation: Text
    result: Text | None
    points: Text
    claimed_by: tuple[int, ...]
    note: Text | None = None
    terms: tuple[int, ...] = ()
    """The calculation's cards. One that is subtracted is negative."""


class Solutions(NamedTuple):
    """A layout of the calculations that score, and of who claims each."""

    rows: tuple[Row, ...]
    current: int | None
    """The index of the highlighted row. With none, a small screen shows the rows in turn."""
    chips: tuple[Chip, ...]
    moved: int | None = None
    """While claims are checked, the seat whose claim to show large."""
    arriving: bool = False
    """Whether the solutions turn over as the scene is entered."""


class Rung(NamedTuple):
    """One player's or team's row in `Standings`."""

    chip: Chip
    place: int | None
    total: int
    won: int | None
    was: int
    """Its position in the standings before this round."""
    mates: tuple[int, ...] = ()
    """The other seats of its team."""


class PlayerAward(NamedTuple):
    """One player's award, beside the podium."""

    chip: Chip
    award: Text
    wins: int | None
    """The games won this evening, from its second game on."""


class Standings(NamedTuple):
    """A layout of the scores, as a ranking or as a podium."""

    rungs: tuple[Rung, ...]
    podium: bool = False
    record: Text | None = None
    awards: tuple[PlayerAward, ...] = ()
    tally: Text | None = None
    """The heading over the awards' `wins`, if they are to be shown."""
    contenders: tuple[Rung, ...] = ()
    """Those whose place on the podium is yet to be told, by seat, and with no place or points."""
    notes: tuple[Text, ...] = ()
    """What the podium's totals do not say: each team's members, and the head starts."""

    @property
    def scored(self) -> bool:
        """Whether it counts in a round's points. A podium does not, nor does a past game."""
        return not self.podium and any(rung.won is not None for rung in self.rungs)

    @property
    def ranked(self) -> list[Rung]:
        """The sides that have a place. Those who left have none."""
        return [rung for rung in self.rungs if rung.place]

    @property
    def finalists(self) -> list[Rung]:
        """The sides whose places are told last and together, by seat."""
        count = max(FINALISTS, sum(rung.place == 1 for rung in self.rungs))
        return sorted(self.ranked[:count], key=lambda rung: rung.chip.seat)

    @property
    def columns(self) -> list[int]:
        """Each step's column from the left, the highest step first. It stands in the middle."""
        ranks = range(len(self.contenders) + len(self.ranked))
        order = [*ranks[1::2][::-1], *ranks[::2]]
        return [order.index(rank) for rank in ranks]


class Combo(NamedTuple):
    chip: Chip
    faces: tuple[Face, ...]


class Combos(NamedTuple):
    """The layout of a Num Win table: every combo, the piles, and the card in hand."""

    combos: tuple[Combo, ...]
    acting: int | None
    focus: int
    """The seat whose combo a small screen shows."""
    discard: Face | None
    held: Face | None
    cards_left: int


SumMood = Literal["open", "right", "wrong"]


class Sum(NamedTuple):
    """A layout of one calculation in large figures, over the cards that it is made from."""

    written: Text
    faces: tuple[Face, ...]
    mood: SumMood = "open"
    dots: tuple[int, ...] = ()
    """How many dots go with each card, for a child to count: ten at most."""
    stars: tuple[bool, ...] = ()
    """Whether each round so far won a star."""
    to_come: int = 0
    """How many rounds are left."""


class Bar(NamedTuple):
    percent: int
    label: Text


class Chart(NamedTuple):
    """A layout of one step on a staircase, beside up to eight bars."""

    step: int
    steps: int
    step_name: Text
    bars: tuple[Bar, ...]
    caption: Text
    """What the bars measure."""


Layout = Banner | Cards | Seats | Target | Solutions | Standings | Combos | Sum | Chart
"""Both renderers match on this, so one that lacks a layout fails the type check."""


class Timer(NamedTuple):
    """A countdown, on the scenes' clock."""

    began_at: float
    ends_at: float
    cut_at: float | None = None
    """When a slap shortened it."""

    def delayed(self, seconds: float) -> "Timer":
        cut_at = None if self.cut_at is None else self.cut_at + seconds
        return Timer(self.began_at + seconds, self.ends_at + seconds, cut_at)


MovementKind = Literal[
    "dealt",
    "drawn",
    "swapped",
    "discarded",
    "turned",
    "swiped",
    "grabbed",
    "locked",
    "refused",
    "counted",
]
"""A card is `swapped` into a combo, `swiped` from one place to another, and `refused` in a
wrong grab. The last three kinds, and `turned`, leave it where it lies."""


class Movement(NamedTuple):
    """One card going from one place to another, or turning where it lies, on the scenes' clock.

    The layout shows the table as it is once every movement has ended.
    """

    kind: MovementKind
    source: str
    """`DECK`, `DISCARD`, `HELD` or the result of `on_card`, as `target` is."""
    target: str
    leaves_as: Face
    lands_as: Face
    at: float
    seconds: float
    covers: Face = GAP
    """What lies at the target until the card lands."""

    @property
    def ends_at(self) -> float:
        return self.at + self.seconds


class Invite(NamedTuple):
    """The QR code, address and room code by which a phone joins."""

    modules: tuple[str, ...]
    """The QR code's rows, in which 1 is dark."""
    address: str
    code: str
    lines: tuple[Text, ...] = ()
    """Anything else that it takes, such as a network's name."""
    steady: bool = False
    """Whether a small screen shows it all the time, and not in turn with the scene."""

    @property
    def url(self) -> str:
        return f"http://{self.address}/{self.code}"


PAUSE_HINT = say("hint.pause")


class View(NamedTuple):
    """What a scene shows on any screen, and which buttons it lights."""

    title: Text
    body: Layout | None = None
    """The layout. With none, the menu or the lines fill the screen."""
    corner: Text | None = None
    lines: tuple[Text, ...] = ()
    game: Text | None = None
    """The game's name, for a screen that has room."""
    timer: Timer | None = None
    menu: tuple[Option, ...] = ()
    """The options that the cursor steps through."""
    cursor: int = 0
    seat_hint: Text | None = None
    big_hint: Text | None = None
    hold_hint: Text | None = None
    lit: tuple[int, ...] = ()
    """The buttons to light. The big one is also lit whenever it has a hint."""
    blinking: tuple[int, ...] = ()
    alone: bool = False
    """Whether every button outside `lit` stays dark, even when pressed."""
    invite: Invite | None = None
    movements: tuple[Movement, ...] = ()
    """The latest move's, in the order in which they begin. Some may be over, and some to come."""
    last_move: Text | None = None
    """The latest move, as one whole sentence."""
    secret: bool = False
    """Whether the others have been asked to look away, so that none of it may be read aloud."""

    @property
    def hold_pauses(self) -> bool:
        return self.hold_hint == PAUSE_HINT


class SeatView(NamedTuple):
    """One seat's own view and options: all that it may know and do."""

    seat: int
    view: View
    options: tuple[Option, ...]
    revision: int
    """The options' version. A `Chose` gives it back, so that a stale choice is refused."""
    awaited: bool
    """Whether the table is waiting for this seat."""


class Notice(NamedTuple):
    """A fault, a tip or good news, to show over any scene."""

    text: Text
    detail: Text | str = ""
    is_fault: bool = True


class ComingHold(NamedTuple):
    """What a button will do if it stays down until the timer ends, by the box's clock."""

    text: Text
    timer: Timer


Wakefulness = Literal["awake", "dim", "blank"]


class Picture(NamedTuple):
    """A view with all else that a screen needs to draw it. Animations run from its times."""

    view: View
    language: str = "en"
    names: tuple[str, ...] = ()
    entered_at: float = 0
    changed_at: float = 0
    notices: tuple[Notice, ...] = ()
    noticed_at: float = 0
    wakefulness: Wakefulness = "awake"
    shift: tuple[int, int] = (0, 0)
    """The steps by which an idle picture is moved, against burn-in."""
    far_side: bool = False
    margin: int = TV_MARGIN
    hotspot: Hotspot | None = None
    hold: ComingHold | None = None
