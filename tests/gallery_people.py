"""The gallery's pictures of people: the picker, teams, podiums and records."""

from device.demo.table import VirtualTable
from device.games import GAMES
from device.games.tapboom.fuse import Burning
from device.games.tapboom.hand import Hand
from device.model.inputs import Attached
from device.model.people import HANDICAP, Person, Roster
from device.model.records import Best, Kind, PastGame, Records, Result, Wins
from device.model.state import GuestAids
from device.scenes.menus.records import RecordsMenu
from device.scenes.people.picker import PeopleMenu, PersonPicker
from device.scenes.play.players import Players, start
from device.scenes.play.seat_changes import with_seats
from device.scenes.play.seating import match_for
from device.scenes.play.standings import Scores, Winner
from rules.match import Scored
from rules.tapboom.events import Lit, Verdict
from tests.boxes import given

TAP_BOOM = "tap-boom"
PEOPLE = (Person("red", "Red", 15, (HANDICAP,)), Person("anne", "Anne-Charlotte"))
ROSTER = Roster({person.key: person for person in PEOPLE}, {1: "red"})
KINDS = [Kind(g.name, level, 10) for g in GAMES.values() for level in g.each_level]


def past(state, players, kind):
    seats = range(1, players + 1)
    results = (Result(s, "", s == 6, 15 * (s == 3), 120 - s, None if s == 2 else s) for s in seats)
    return PastGame(1, "2026-01-01 20:00", kind, state, 10, tuple(results))


RECORDS = Records(
    tuple(Best(kind, who, 104, 1) for kind in KINDS for who in ("anne", "red", 3)),
    {(TAP_BOOM, "fastest_slap"): 4.25},
    tuple(Wins(KINDS[0], who, 13, 1) for who in ("anne", "red", 3, 4, 5, 6)),
    tuple(map(past, ("finished", "ended", "cut-off", "playing"), (6, 4, 3, 2), KINDS[1:])),
)
# By round, each seat's points. Between them they earn every award that the sheet gives.
SHEETS = (
    ((0, 10, 8, 6, 4, 0), (0, 8, 10, 1, 30, 0), (20, 0, 0, 0, 0, 0), (20, 1, 1, 21, 1, 0)),
    ((10, 1, 1, 1, 1, 1), (10, 1, 1, 1, 1, 1), (1, 2, 1, 1, 1, 1), (10, 1, 1, 1, 1, 1)),
)


def finished(box, sheet):
    match = match_for(box)
    for row in sheet:
        points = dict(zip(match.sheet.playing, row, strict=False))
        match = match.after(Scored(points, Verdict(dict.fromkeys(points, 0))))
    return match


def people(gallery, box_for):
    box = given(box_for(TAP_BOOM, rounds=4), roster=ROSTER, people=(1, 2, 3, 4, 5, 6))
    hand = start(box, 0)
    table = VirtualTable(PersonPicker(hand, 1, hand.match), box, gallery.watch)
    for id in ("new", *["letters-h", "letter-m"] * 16, "erase", "back", "aids", "handicap"):
        choose(table, id)
    table = VirtualTable(PeopleMenu(hand), box, gallery.watch)
    choose(table, "teams")
    for seat in box.next.people:
        table.press(seat)
    _teams_and_head_starts(gallery, box)
    _latecomers(gallery, given(box, people=(2, 3)))
    table = VirtualTable(PeopleMenu(hand), box, gallery.watch)
    for id in ("everyone", "person-anne-charlotte", "remove", "no", "rename"):
        choose(table, id)
    for book in ("best", "wins", "personal", "history"):
        table = VirtualTable(RecordsMenu(hand), box, gallery.watch)
        choose(table, book)
        for _ in RECORDS.bests:
            table.press(1)
    beaten = Records((Best(Kind(TAP_BOOM, "easy", 4), "red", 1, 1),))
    evening = given(box, to_beat=beaten, winners={"earlier": ("red", 2)})
    for sheet in SHEETS:
        for each in (box, evening):
            VirtualTable(Winner(finished(each, sheet)), each, gallery.watch)
    for teams in ((1, 2, 1, 2, 1, 2), (1, 1, 1, 1, 1, 0), (1, 1, 0, 0, 0, 0)):
        each = given(box, teams=dict(zip(("red", 2, 3, 4, 5, 6), teams, strict=True)))
        for scene in (Scores, Winner):
            picture = VirtualTable(scene(finished(each, SHEETS[0])), each).logic.picture()
            gallery[scene.name, teams, frozenset()] = picture


def _teams_and_head_starts(gallery, box):
    guests = dict.fromkeys(box.seats, GuestAids(50))
    box = given(box, roster=ROSTER._replace(chairs={}), teams={2: 1, 3: 1, 4: 2}, guests=guests)
    match = start(box, 0).match
    for scene in (start(box, 0), Players(match, match.people)):
        gallery[scene.name, "aided", frozenset()] = VirtualTable(scene, box).logic.picture()


def _latecomers(gallery, box):
    box = given(box, roster=ROSTER._replace(chairs={1: "red"}))
    match = start(box, 0).match
    for played in range(match.heading.length):
        lit = match.after(Lit())
        phone = given(box, attached={"phones": Attached("phones", (1,), private=True)})
        for late, each in (((), phone), ((1,), box), ((4, 5, 6), box)):
            scene = Burning(with_seats(lit, (2, 3, *late), box), 0)
            table = VirtualTable(scene, each)
            table.wait(0.1)
            gallery["late", (played, late), frozenset()] = table.logic.picture()
        if played:
            VirtualTable(Hand(match), box, gallery.watch).press(1)
        match = match.after(Scored({2: 0, 3: 0}, Verdict({2: 0, 3: 0})))


def choose(table, id):
    table.pick([option.id for option in table.logic.scenes.view.menu].index(id), 1)
