"""Every scene, reached by playing: for the tests of what fits, and the manual's pictures."""

from functools import cache

from device.demo import players
from device.demo.players import People
from device.demo.table import VirtualTable
from device.games import GAMES
from device.locales import LANGUAGES
from device.model.inputs import BIG, USB, AskForKeys, Attached, UsbKey
from device.model.state import BotsWanted, SpeakerStatus
from device.model.text import Text, say
from device.model.view import Notice, Picture
from device.runtime.notices import FAULTS
from device.scenes.menus.button_test import ButtonTest
from device.scenes.menus.settings import RuleList
from device.scenes.play.lesson import lesson
from device.scenes.play.players import start
from tests import gallery_num_win, gallery_tap_boom, gallery_training
from tests.boxes import HELD, given
from tests.gallery_people import RECORDS, ROSTER
from tests.gallery_people import people as _people
from tests.monkey import Monkey, settings_with
from tests.once import once_a_run
from tests.phones.gallery import phone_scenes

TAP_BOOM, NUM_WIN, NUM_WIN_SCREEN = "tap-boom", "num-win", "num-win-screen"
CONTESTS = [name for name, game in GAMES.items() if game.ranked]


def keys_in(value):
    """The message keys anywhere in a view."""
    if isinstance(value, Text):
        return {value.key} | keys_in(value.arguments)
    return set().union(*map(keys_in, value)) if isinstance(value, tuple) else set()


class Gallery(dict):
    """Pictures, by what sets them apart: the scene, the players and the words on show."""

    _last = None

    def watch(self, table, effects=()):
        picture = table.logic.picture()
        if picture.view is not self._last:
            self._last, view = picture.view, picture.view
            shown = view._replace(menu=view.menu[view.cursor : view.cursor + 1])
            match = getattr(table.scene, "match", None)
            players = len(match.seats) if match else 0
            self.setdefault((table.scene.name, players, frozenset(keys_in(shown))), picture)

    def first(self, scene, players=None, saying=None):
        return next(
            picture
            for (name, count, keys), picture in self.items()
            if name == scene and players in (None, count) and saying in (None, *keys)
        )


def box_for(game, seed=1, level="easy", bots=0, **settings):
    return given(
        players.box_for(game, seed, settings_with(**settings), level),
        bots={game: BotsWanted(bots, "medium")},
        records=RECORDS,
        roster=ROSTER._replace(chairs={}),
        languages=LANGUAGES,
        speaker=SpeakerStatus(playing=True, speaks=True),
    )


def played(gallery, box, people, scene=None):
    table = VirtualTable(scene or start(box, 0), box, gallery.watch)
    People(table, range(1, people + 1), box.next.seed).play_until(
        lambda: table.scene.name == "winner"
    )
    return table


def _corners(gallery):
    """What play seldom reaches."""
    gallery_tap_boom.corners(gallery.watch, box_for(TAP_BOOM, rounds=2))
    gallery_num_win.on_screen(gallery.watch, box_for(NUM_WIN_SCREEN))
    gallery_num_win.refereed(gallery.watch, box_for(NUM_WIN))


def _on_phones(gallery):
    """The pages of a practice, where every player has a phone."""
    phones = {"phones": Attached("phones", (1,), private=True)}
    box = given(box_for(TAP_BOOM), attached=phones, people=(1,))
    table = VirtualTable(lesson(box, 0), box, gallery.watch)
    while table.scene.name == "practice":
        table.ok()


def _menus(gallery, table, depth):
    """Open every entry of the menu that is showing, and of the menus behind it."""
    scene, box = table.scene, table.logic.scenes.box
    for index in range(len(table.logic.scenes.view.menu)):
        inner = VirtualTable(scene, box, gallery.watch)
        inner.pick(index, 1)
        if inner.scene.name in ("record-pages", "test"):
            inner.wait(13)
            for button in (1, 2, 3, 4, 5, 6, BIG):
                inner.press(button)
        elif depth and inner.scene.name not in (scene.name, "choose"):
            _menus(gallery, inner, depth - 1)


def _house_rules(gallery):
    """Each one, turned all the way round."""
    box = box_for(TAP_BOOM)
    for game in GAMES.values():
        for rule in game.every_house_rule:
            rules = RuleList(start(box, 0), rule.group or game.title, (rule,))
            table = VirtualTable(rules, box, gallery.watch)
            for _ in rule.steps:
                table.ok()


def _usb(gallery):
    usb = {USB: Attached(USB, (1, 2), big=True, lamps=(1, 2))}
    box = given(box_for(TAP_BOOM), attached=usb)
    table = VirtualTable(ButtonTest(start(box, 0), 0, 0), box, gallery.watch)
    table.wait(4)
    for code, button in ((1, 1), (2, None)):
        table.obey(UsbKey(("encoder", code), button, table.now))
        table.press(button) if button else table.wait(4)
    for seat in range(1, 7):
        table.press(seat)
    table.obey(AskForKeys((1, 2)))
    for code in (0, 1, 1):
        table.wait(1)
        table.obey(UsbKey(("encoder", code), None, table.now))


def _pauses(gallery):
    """In round 2, where there is a round to fix and a game to lose."""
    for game in CONTESTS:
        box = box_for(game)
        table = VirtualTable(start(box, 0), box)
        People(table, (1, 2), 1).play_until(lambda table=table: table.scene.name == "scores")
        table.ok()
        table.press(BIG, HELD)
        _menus(gallery, table, depth=0)


@cache
def tour():
    """Each scene and each word at least once, for the quick tests."""
    return _toured(Gallery())


@once_a_run
def gallery():
    return explored(Gallery())


def explored(found):
    """The tour, and three times as many pictures from a monkey, which takes far longer."""
    _toured(found)
    for game in GAMES:
        monkey = Monkey(game, 1, holds=0.02, watch=found.watch)
        for _ in range(6000):
            monkey.mash()
        monkey.close()
    return found


def _toured(found):
    for game, sizes in ((TAP_BOOM, (4, 1, 6)), (NUM_WIN, (4, 2, 6)), (NUM_WIN_SCREEN, (2, 6))):
        for people in sizes:
            level = {4: "easy", 1: "medium"}.get(people, "hard")
            played(found, box_for(game, level=level, rounds=10 if game == TAP_BOOM else 2), people)
    played(found, box_for(TAP_BOOM, bots=3, rounds=3), 1)
    for game in CONTESTS:
        box = box_for(game)
        table = VirtualTable(start(box, 0), box, found.watch)
        table.wait(80)
        table = VirtualTable(lesson(box, 0), box, found.watch)
        table.press(1)
        People(table, (1,), 1).play_until(lambda table=table: table.scene.name == "scores")
    _on_phones(found)
    _corners(found)
    phone_scenes(found, box_for(TAP_BOOM, phones=True))
    _people(found, box_for)
    _usb(found)
    gallery_training.training(found.watch, box_for)
    for box in (
        box_for(TAP_BOOM, head_start_seat=2),
        players.box_for(TAP_BOOM, 1, settings_with(mute=True, tap_lamp_pin=None)),
    ):
        table = VirtualTable(start(box, 0), box, found.watch)
        table.press(BIG, HELD)
        _menus(found, table, depth=2)
    _house_rules(found)
    _pauses(found)
    return found


def with_notices(picture: Picture):
    texts = [
        say(f"fault.{trouble}", who=who, pin=17)
        for trouble in ("stuck", "wrong-leg", "chatters")
        for who in (say("big-button"), say("seat", seat=6))
    ]
    texts += [*(notice.text for notice in FAULTS.values()), say("fault.no-config"), say("usb.buzz")]
    texts.append(say("fault.config", line=1234))
    return [
        picture._replace(notices=(Notice(text),), noticed_at=picture.changed_at) for text in texts
    ]
