"""The scenes of Num Win that play seldom reaches."""

from dataclasses import replace

from device.demo.players import People
from device.demo.table import VirtualTable
from device.games.numwin import PACE
from device.games.numwin.drills import GUESSES, Count, CountedRight, Drill, Pick, Picked, Snatch
from device.games.numwin.pages import REFEREE_PAGES, Reading
from device.games.numwin.referee.calculator import Calculator, Total
from device.games.numwin.referee.entering import StillCounting, Tens
from device.games.numwin.referee.keypad import CountFor
from device.games.numwin.referee.table import Table
from device.games.numwin.referee.tally import Call, CallMenu, Check
from device.games.numwin.screen.asking import moved
from device.games.numwin.screen.caption import Caption
from device.games.numwin.screen.choosing import Point
from device.games.numwin.screen.peek import Peek
from device.games.numwin.screen.reveal import Explain
from device.games.numwin.screen.sentences import SENTENCES
from device.games.numwin.screen.told import LastMove, Told
from device.games.numwin.screen.window import GrabWindow
from device.model.game import house_rules
from device.model.inputs import BIG, Attached
from device.model.state import Phones
from device.scenes.base import Scene, next_scene
from device.scenes.menus.settings import HouseRules
from device.scenes.play.seating import match_for
from rules.numwin.cards import Action, Card, Kind, parse_combo
from rules.numwin.moves import Did, Do, Happening, Move
from rules.numwin.referee import Counted, Submitted, TurnedOver
from rules.numwin.screen import Moved
from rules.numwin.state import Held, Phase
from rules.numwin.view import view
from tests.boxes import HELD, given

SIX = tuple(range(1, 7))
PHONE = {"phone": Attached("phone", (1,), private=True)}
TARGETS = {Did.FLIPPED: (1,), Did.SWIPED: (2,), Did.FLASHED: (2,)}
TARGETS |= dict.fromkeys((Did.REVEALED, Did.RIGHT_GRAB, Did.WRONG_GRAB), (1, 2))


class OnAPhone(Scene):
    name = "on-a-phone"
    scene: Scene
    seat: int = 1

    def view(self, box):
        return self.scene.private_view(self.seat, box)


def on_screen(watch, box):
    box = box.with_next(people=SIX)
    turn = next_scene(match_for(box), 0, box)
    for number in range(3):
        VirtualTable(Drill(turn.match, 0, number, grabber=1), box, watch)
    for whose, place in ((1, 1), (6, 1), (6, 2), (6, 3)):
        VirtualTable(Picked(turn.match, 1, whose, place), box, watch)
    for drill in (Drill(turn.match, 0), Snatch(turn.match, 1)):
        VirtualTable(OnAPhone(drill), given(box, attached=PHONE), watch)
    for number in range(len(REFEREE_PAGES)):
        VirtualTable(Reading(turn.match, REFEREE_PAGES, next_scene, number), box, watch)
    VirtualTable(Pick(turn.match, 1), box, watch).pick(4, 1)
    for guess in GUESSES:
        VirtualTable(Count(turn.match, (guess,)), box, watch)
    VirtualTable(CountedRight(turn.match), box, watch)
    forced = turn.match.state._replace(dealt=turn.round._replace(turns_without_draw=12))
    VirtualTable(turn.with_match(turn.match._replace(state=forced)), box, watch)
    _sentences(watch, turn, box)
    VirtualTable(
        HouseRules(turn), box._replace(settings=box.settings.changed(PACE.key, "slow")), watch
    ).pick([rule.key for rule in house_rules(box.games)].index(PACE.key), 1)
    _failed_call(watch, box.with_next(people=(1, 2)))
    _kept_waiting(watch, turn, box)
    with_phone = given(box, attached=PHONE)
    secret = moved(turn.match, Moved(1, Move(Do.DRAW)), 0, with_phone)
    VirtualTable(secret, box, watch).pick(3, 1)
    VirtualTable(Peek(turn.match, Happening(Did.FLIPPED, 1, 0, 1, 1), False, 9), with_phone, watch)


def _sentences(watch, turn, box):
    """Each at its longest: in its caption, and as it stays during the next move."""
    rainbow, long = Card(12, Kind.RAINBOW), (Held(Card(1)),) * 12
    seen = view(turn.round._replace(combos={**turn.round.combos, 1: long, 2: long}), None)
    cards = {Did.DECLINED: (Card(Action.QUANTUM),), Did.PENALTY: (rainbow, None)}
    for did in sorted(SENTENCES):
        for target in TARGETS.get(did, (0,)):
            for card in cards.get(did, (rainbow,)):
                for taken in (None, rainbow):
                    told = Told(Happening(did, 1, 12, target, 12, card), seen, taken=taken)
                    last = LastMove(told)
                    VirtualTable(Caption(turn.match, 0, 2, (told,), last=last), box, watch)
                    VirtualTable(replace(turn, last=last), box, watch)


def _kept_waiting(watch, turn, box):
    table = VirtualTable(turn, box, watch)
    table.wait(31)
    second = next_scene(turn.match.after(Moved(1, Move(Do.DRAW))), 0, box)
    for phones in (Phones(None, away=(1,)), None):
        other = given(box, attached={"phone": Attached("phone", (2,), private=True)}, phones=phones)
        VirtualTable(OnAPhone(replace(second, patient_until=None), 2), other, watch)
    table.press(2)
    table.pick(1, 2)
    table.wait(3)
    phone = given(box, attached=PHONE)
    for caller in (None, 1):
        open_ = turn.round._replace(phase=Phase.WINDOW, caller=caller, discards=(Card(12),))
        match = turn.match._replace(state=turn.match.state._replace(dealt=open_))
        VirtualTable(OnAPhone(GrabWindow(match, 0, 3, ())), phone, watch)
    swipe = turn.round._replace(phase=Phase.ACTION, discards=(Card(Action.SWIPE),))
    match = turn.match._replace(state=turn.match.state._replace(dealt=swipe))
    VirtualTable(Point(match, given=1, aimed_at=2).asked(0), box, watch).pick(3, 1)


def _failed_call(watch, box):
    table = VirtualTable(next_scene(match_for(box), 0, box), box)
    People(table, box.next.people, 1).play_until(lambda: table.scene.name == "reveal")
    match, over = table.scene.match, table.scene.round
    failed = over._replace(caller=1, outcome=over.outcome._replace(call_failed=True))
    VirtualTable(Explain(match._replace(state=match.state._replace(dealt=failed)), 1), box, watch)


def refereed(watch, box):
    box = given(box, people=SIX, attached=PHONE)
    VirtualTable(OnAPhone(Tens(match_for(box).after(TurnedOver(None)))), box, watch)
    VirtualTable(OnAPhone(Call(match_for(box))), box, watch)
    VirtualTable(CountFor(match_for(box), 1, 2), box, watch)
    counting = match_for(box).after(TurnedOver(None))
    VirtualTable(StillCounting(counting), given(box, attached={}), watch)
    VirtualTable(StillCounting(counting), box, watch).pick(2, 1)
    VirtualTable(
        Tens(counting), given(box, attached={"phone": Attached("phone", SIX, private=True)}), watch
    )
    for seat in SIX[:-1]:
        counting = counting.after(Submitted(seat, 105))
    VirtualTable(OnAPhone(Tens(counting)), box, watch)
    VirtualTable(CallMenu(match_for(box)), box, watch).pick(1, 1)
    blank = match_for(box).after(TurnedOver(None)).after(Counted(None, dict.fromkeys(SIX, 0)))
    table = VirtualTable(Check(blank), box, watch)
    table.press(BIG, HELD)
    table.pick(2, 1)
    table = VirtualTable(Table(match_for(box)), box, watch)
    for wait, seat in ((0, 1), (1.4, 2), *[(0.2, 2)] * 9):
        table.wait(wait)
        table.press(seat)
    table.wait(3)
    for seat in (3, 4):
        table.edge(seat, True)
    table.wait(0.1)
    match = table.scene.match
    table = VirtualTable(Calculator(match, table.scene), box, watch)
    for entry in (12, 1, 12, 5, 17, 7, 0, 13, 14, 0):
        table.pick(entry, 1)
    for combo in ("5r 5 8r", "4r 6r", "flip", "3r 9s"):
        cards = tuple((card,) for card in parse_combo(combo)[0])
        VirtualTable(Total(counting, Tens(counting), cards), box, watch)
