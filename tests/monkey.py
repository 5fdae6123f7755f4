"""Mash all seven buttons on a virtual clock, pull the plug now and then, and check the books."""

from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from device.demo.players import box_for
from device.demo.table import VirtualTable
from device.games import GAMES
from device.locales import LANGUAGES
from device.model.effects import Save
from device.model.inputs import BIG, Arrow, Chose
from device.model.settings import Settings
from device.saves.stored import Stored, read_saves
from device.saves.writer import Writer
from device.scenes.base import Playing
from device.scenes.menu import Submenu
from device.scenes.menus.pause import resumed
from device.scenes.play.players import new_game
from rules.dice import Dice
from rules.match import Fixed, Scored
from rules.seating import Seated
from tests.boxes import HELD, given
from tests.scorer import totals_from

PATIENCE = 3000
SAVES_A_WRITE = 20
"""As on a slow card, where the writer skips to the newest."""


def settings_with(rounds=None, **fields):
    """`rounds` is for every game."""
    rules = {game.rounds.key: rounds for game in GAMES.values() if rounds}
    return Settings(**fields, house_rules=rules)


def _no_fault(device, problem):
    assert problem is None


def _check_roster(stored, roster):
    """All is as it was, except that two who were removed under one name are read as one."""
    people = dict(roster.people)
    for alias in stored.aliases.keys() & people.keys():
        key = stored.aliases[alias]
        twin, first, people[key] = people.pop(alias), people[key], stored.people[key]
        assert twin.gone and (first.name, first.gone) == (people[key].name, people[key].gone)
    chairs = {seat: stored.local_key(key) for seat, key in roster.chairs.items()}
    assert stored == roster._replace(people=people, chairs=chairs, aliases=stored.aliases)


def way_out(table):
    """From anywhere, OK, holding and a little patience must lead to a winner."""
    for _ in range(PATIENCE):
        scene, view = table.scene, table.logic.scenes.view
        if scene.name == "winner":
            return
        is_submenu = isinstance(scene, Submenu) and scene.name != "choose-level"
        if is_submenu or scene.name in ("test", "busy"):
            table.press(BIG, HELD)
            table.wait(6)  # a switch that is only ever let go for a moment seems wired wrongly
        elif scene.wake_at is not None:
            table.wait_out()
        elif scene.name in ("settings", "sound", "house-rules") or (
            scene.name == "calculator" and view.menu
        ):
            table.pick(len(view.menu) - 1, 1)
        elif scene.name == "puzzle" and view.big_hint.key == "hint.turn":
            table.press(view.lit[0])  # on to the key that hands the cards in
        elif scene.name == "call-menu":
            table.pick(1, 1)
        elif scene.name == "counting":
            table.pick([option.id[:4] for option in view.menu].index("zero"), 1)
        elif view.menu:
            table.pick(0, view.lit[0] if view.lit else 1)
        elif view.big_hint and view.big_hint.key != "language-name":
            table.ok()
        else:
            table.press((*view.blinking, *view.lit)[0])
    raise AssertionError(f"stuck in {table.scene.name}")


class Monkey:
    def __init__(self, game, seed, *, holds=0.01, plugs=0.002, watch=None, **settings):
        self.game, self.dice = game, Dice("monkey", game, seed)
        self.holds, self.plugs, self._watch = holds, plugs, watch
        self.finished, self.counts = set(), Counter()
        self._folder = TemporaryDirectory()
        self._writer = Writer(Path(self._folder.name), Stored(), _no_fault, lambda news: None)
        self.settings = settings_with(**settings)
        self._saved = self.table = None
        self._power_on()

    def close(self):
        self._writer.close()
        self._folder.cleanup()

    def play(self, games):
        """Until so many games of its kind have been played to the end."""
        while len(self.finished) < games:
            self.mash()

    def mash(self):
        table, dice = self.table, self.dice
        roll, view = dice.fraction(), table.logic.scenes.view
        seat = dice.choice(view.lit if view.lit and dice.fraction() < 0.5 else range(1, 7))
        if roll < self.plugs:
            self.pull_plug()
        elif roll < self.plugs + self.holds:
            table.press(dice.choice(table.scene.pause_buttons()), HELD)
        elif roll < 0.4:
            table.ok()
        elif roll < 0.45:
            table.wait(dice.between(0, 6))
        elif roll < 0.5:
            self._all_at_once()
        elif roll < 0.56:
            self._point(seat)
        else:
            table.press(dice.choice((BIG, seat, seat, seat, seat)), dice.between(0.001, 0.2))
        scene = self.table.scene
        self.counts[scene.name] += 1
        if isinstance(scene, Playing) and scene.match.heading.game != self.game:
            self._power_on()

    def pull_plug(self):
        self.counts["power cut"] += 1
        roster = self.table.logic.scenes.box.roster
        self._writer.keep_roster(roster)
        self._writer.flush()
        stored = read_saves(Path(self._folder.name))
        _check_roster(stored.roster, roster)
        match = stored.match if self._saved else None
        assert bool(match) == bool(self._saved and not (self._saved.finished or self._saved.ended))
        if match:
            assert match == self._saved
            assert repr([*match.log()]) == repr([*self._saved.log()])  # events' types too
        self._power_on(match, stored.roster)

    def _power_on(self, match=None, roster=None):
        dice = self.dice
        level = dice.choice(GAMES[self.game].each_level)
        box = box_for(self.game, dice.below(10**9), self.settings, level)
        box = given(box, languages=LANGUAGES)
        if self.table:
            box = box._replace(roster=roster or self.table.logic.scenes.box.roster)
        self._saved = match
        scene = resumed(match, 0, box) if match else new_game(box, 0)
        self.table = VirtualTable(scene, box, self._check)

    def _point(self, seat):
        logic = self.table.logic
        offer = logic.scenes.offers.seat_views()[seat - 1]
        command = Arrow(self.dice.choice((-1, 1)))
        if offer.options and self.dice.below(4):
            id = self.dice.choice(offer.options).id
            command = Chose(seat, id, offer.revision, tapped=not self.dice.below(4))
        self.table.obey(command)

    def _all_at_once(self):
        buttons = self.dice.shuffled(range(7))[: 2 + self.dice.below(6)]
        for down in (True, False):
            for button in buttons:
                self.table.edge(button, down)
                self.table.wait(self.dice.between(0, 0.02))

    def _check(self, table, effects):
        for effect in effects:
            if isinstance(effect, Save):
                self._saved = match = effect.match
                self._writer.save(match)
                self.counts["save"] += 1
                if self.counts["save"] % SAVES_A_WRITE == 0:
                    self._writer.flush()
                last = (match.present or match.past[-1])[-1]
                if isinstance(last, Scored | Fixed | Seated):
                    assert match.sheet.totals == totals_from(match)
                self.counts["fix"] += isinstance(last, Fixed)
                if match.finished and match.heading.game == self.game:
                    self.finished.add(match.heading.key)
        if self._watch:
            self._watch(table)
