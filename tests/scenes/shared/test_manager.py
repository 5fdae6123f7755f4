"""What the manager does with a step: the log, the state, the saves and the latest match."""

from dataclasses import FrozenInstanceError

import pytest

from device.games.tapboom.hand import Hand
from device.model import tunes
from device.model.digests import Digested
from device.model.effects import (
    LoadGame,
    Log,
    OpenMenu,
    OpenPause,
    RemovePerson,
    RenamePerson,
    ResetRecords,
    Save,
    SeatPerson,
    SetAids,
    SetTeam,
    VacateSeat,
)
from device.model.inputs import Attached, Left, Named, Press
from device.model.people import Person, Roster
from device.model.records import Best, Kind, Records
from device.model.state import BotsWanted, GuestAids, Phones, SpeakerStatus
from device.model.view import Option, View
from device.model.wifi import WifiStatus
from device.scenes.autosave import Autosave
from device.scenes.base import GameLoaded, OnceLoaded, go, stay
from device.scenes.changes import changed, updated
from device.scenes.menus.pause import Pause, resumed
from device.scenes.play.players import Players, new_game
from device.scenes.play.seating import match_for
from rules.match import Scored
from rules.numwin.referee import Counted, outcome
from tests.boxes import given
from tests.scenes.one_scene import on_phones
from tests.scenes.shared.opened import FLOWS, PEOPLE, after, lit, new_box, played
from tests.scenes.shared.routed import TITLE, Game, Probe, Race, Routed

BOX, NAMED = new_box(), new_box(chairs={1: "ann", 2: "bob"})
MATCH = played(BOX, (4, 2))
RECORDS = Records((Best(Kind("tap-boom", "easy", 3), 1, 9, 1),), recent=("a game",))


def test_a_scene_is_a_frozen_value_that_is_equal_only_to_itself():
    with pytest.raises(FrozenInstanceError, match="cannot assign to field 'due'"):
        Probe().due = 1
    assert Probe() != Probe()


def test_the_log_tells_each_new_scene_and_each_place_of_the_cursor():
    def menu(cursor):
        return Probe(View(TITLE, menu=(Option("a", TITLE), Option("b", TITLE)), cursor=cursor))

    box = Routed(menu(0))
    assert box.opening == ["scene=probe", "cursor=a"]
    steps = stay(menu(0)), stay(menu(1)), go(menu(1)), go(Race())
    assert [box.take(step) for step in steps] == [[], ["cursor=b"], ["cursor=b"], ["scene=race"]]


def test_the_screens_are_told_when_a_scene_was_entered_and_when_its_view_last_changed():
    box, times = Routed(), []
    for now, step in enumerate(
        (stay(Probe()), stay(Probe(View(TITLE))), go(Probe(View(TITLE)))), 101
    ):
        box.take(step, now)
        times.append((box.scenes.entered_at, box.scenes.changed_at))
    assert times == [(100, 100), (100, 102), (103, 102)]


def test_a_press_sounds_only_if_it_does_something_and_has_no_tune_of_its_own():
    box = Routed()
    for step in (stay(box.scenes.scene), stay(Probe(), tunes.WRONG), stay(Probe())):
        box.scenes.take(step, tunes.OK)
    box.scenes.take(go(box.scenes.scene), tunes.TICK)
    assert box.effects() == [tunes.WRONG, tunes.OK, tunes.TICK]


def test_only_a_game_can_be_paused_and_the_menu_goes_back_only_if_it_is_asked_to():
    box, game = Routed(), Game(MATCH)
    assert box.ask(OpenPause()) == []
    box.take(stay(game, OpenPause()), now=105)
    assert (box.scenes.scene.paused, box.scenes.scene.since) == (game, 105)
    box.take(stay(game, OpenMenu(returns=True)))
    assert (box.name, box.scenes.scene.back) == ("choose", game)
    assert (box.ask(OpenMenu()), box.scenes.scene.back) == (["cursor=tap-boom"], None)


def opens(at, box):
    return go(Race(), Log(f"{sorted(box.catalog.flows)} at {at}"))


def test_a_game_is_loaded_once_and_presses_wait_for_it_but_people_do_not():
    box = Routed(box=given(BOX, flows={"training": FLOWS["training"]}))
    assert box.ask(OnceLoaded("tap-boom", opens)) == [LoadGame("tap-boom")]
    assert box.at(101, Press(1, 101), Left(2)) == [VacateSeat(2)]
    box.scenes.loaded(GameLoaded("tap-boom", FLOWS["tap-boom"]))
    assert box.effects() == ["['tap-boom', 'training'] at 101", "scene=race"]
    assert box.ask(OnceLoaded("tap-boom", opens)) == ["['tap-boom', 'training'] at 101"]


def test_a_game_that_cannot_be_read_leaves_the_menu_working():
    box = Routed(box=given(BOX, flows={}))
    box.ask(OnceLoaded("tap-boom", opens))
    box.scenes.loaded(GameLoaded("tap-boom", None))
    assert (box.at(101, Press(1, 101))[0], box.scenes.box.catalog.flows) == ("seat 1 at 101", {})


def test_a_match_is_saved_once_for_each_change_after_it_has_begun():
    box, later = Routed(Game(MATCH)), after(MATCH, (1, 1))
    assert box.opening == ["scene=game"] and box.take(stay(Game(MATCH))) == []
    assert box.take(stay(Game(later))) == [Save(later)]
    ended = later._replace(ended=True)
    assert box.ask(Save(ended), OpenMenu())[0] == Save(ended) and box.offers.match is ended
    assert box.take(go(Game(match_for(BOX)))) == ["scene=game"]


def test_whoever_leaves_while_a_menu_covers_the_game_is_gone_when_it_comes_back():
    box = Routed(game := Game(MATCH))
    box.take(go(Probe()))
    saved, _ = box.at(101, Left(2))
    assert saved.match.people == (1,)
    assert (box.take(go(game)), box.scenes.scene.match) == (["scene=game"], saved.match)


def counted(box):
    match = match_for(box).after(Counted(1, dict.fromkeys(box.next.people, 5)))
    return match.after(Scored(*outcome(match.state)))


@pytest.mark.parametrize("paused", [False, True])
def test_too_few_players_are_asked_who_plays_and_then_go_back_to_the_pause(paused):
    state = new_box("num-win")
    game = Game(counted(state))
    box = Routed(Pause(game.match, game, 50) if paused else game, state)
    assert "scene=players" in box.at(105, Left(2))
    asking = box.scenes.scene
    assert (asking.people, asking.match.people, box.scenes.entered_at) == ((1,), (1,), 105)
    assert asking.pause.match is asking.match and asking.pause.paused is game
    assert asking.pause.since == (50 if paused else 105)
    assert (box.at(106, Left(1))[-1], box.scenes.scene.people) == (VacateSeat(1), ())
    assert box.scenes.scene.pause is asking.pause


def test_too_few_players_before_the_start_have_no_pause_to_go_back_to():
    state = new_box("num-win")
    box = Routed(Game(match_for(state)), state)
    box.at(105, Left(2))
    assert (box.name, box.scenes.scene.pause) == ("players", None)


class Resumes(Game):
    def resumed(self, match, at, box):
        return Resumes(match, due=at + len(box.seats))


@pytest.mark.parametrize(("command", "due"), [(Left(2), 108), (Named(1, "Dan"), None)])
def test_a_scene_takes_stock_when_its_players_change_but_not_for_a_name(command, due):
    box = Routed(Resumes(lit(MATCH)))
    box.at(105, command)
    assert (box.scenes.scene.due, box.scenes.entered_at) == (due, 100)
    assert box.scenes.scene.match is box.offers.match


def test_a_pause_stays_open_when_someone_leaves():
    box = Routed(Pause(MATCH, Game(MATCH), 50))
    box.at(105, Left(2))
    assert (box.name, box.scenes.scene.match.people) == ("pause", (1,))


def test_a_round_starts_again_for_someone_who_replaces_its_only_player():
    state = given(NAMED, people=(1,))
    box = Routed(Game(lit(played(state, (4,)))), state)
    box.at(105, Named(1, "Cy"))
    assert (box.name, box.scenes.names[0]) == ("hand", "Cy")


def test_who_plays_shows_the_chairs_names_and_a_game_its_players():
    box = Routed(Game(lit(played(NAMED, (4, 2)))), NAMED)
    box.at(105, Named(2, "Cy"))
    assert box.scenes.names[:2] == ("Ann", "Bob")
    for scene in (Players(box.offers.match, (1, 2)), Probe()):
        box.take(go(scene))
        assert box.scenes.names[:2] == ("Ann", "Cy")


def test_news_of_a_person_reaches_the_match_and_records_become_those_to_beat():
    box = Routed(Game(played(NAMED, (4, 2))), NAMED)
    (saved,) = box.tell(Roster({"ann": Person("ann", "Anna", name_version=1)}))
    assert (saved.match.seating.sitter_at(1).name, box.scenes.names[0]) == ("Anna", "Anna")
    assert (box.tell(RECORDS), box.scenes.box.evening.to_beat) == ([], RECORDS)
    box.take(go(Game(after(saved.match, (1, 1), (1, 1)))))
    box.tell(Records())
    assert (box.scenes.box.records, box.scenes.box.evening.to_beat) == (Records(), RECORDS)


@pytest.mark.parametrize(("people", "scene"), [((1,), "players"), ((1, 2), "table")])
def test_the_box_opens_on_a_game_at_once_if_it_has_its_players(people, scene):
    assert new_game(new_box("num-win", people), 100).name == scene


def test_an_unfinished_match_opens_paused_and_a_finished_one_on_its_podium():
    pause = resumed(lit(MATCH), 100, BOX)
    assert (type(pause), type(pause.paused), pause.since) == (Pause, Hand, 100)
    assert pause.match is pause.paused.match
    assert resumed(after(MATCH, (1, 1), (1, 1)), 100, BOX).name == "podium"
    flow = FLOWS["tap-boom"]._replace(restart=lambda m, at, box: Game(m, due=at + len(box.seats)))
    assert resumed(MATCH, 100, given(BOX, flows={"tap-boom": flow})).paused.due == 103


def test_a_resumed_match_brings_back_its_teams_and_its_guests_aids():
    guests, teams = {2: GuestAids(5, ("exact",)), 3: GuestAids()}, {"ann": 1, 2: 2}
    fields = {"people": (1, 2, 3), "chairs": {1: "ann"}, "lowest_wins": True}
    before = new_box(guests=guests, teams=teams, **fields)
    now = new_box(guests={4: GuestAids(10)}, **fields)
    evening = Autosave().open_on(played(before, (1, 2, 3)), now, 0).evening
    assert (evening.teams, evening.guests) == (teams, {**guests, 4: GuestAids(10)})
    assert Autosave().open_on(match_for(before), now, 0).evening.guests == {4: GuestAids(10)}


def followed(match, box=BOX, now=0):
    return Autosave().follow(match, box, now)[0]


def test_the_next_game_is_like_the_last_with_the_seats_that_are_still_there():
    bots = {"tap-boom": BotsWanted(2, "hard")}
    match = match_for(new_box(people=(2, 4), level="hard", bots=bots))
    box = new_box("num-win", level="medium", bots={"other": BotsWanted(1)})
    assert followed(match, box).next == box.next._replace(
        game="tap-boom", level="hard", people=(2,), bots={**bots, "other": BotsWanted(1)}
    )
    assert followed(match._replace(practice=True), box).next == box.next._replace(people=(2,))
    assert followed(match_for(box), box).next.level == "medium"


def test_a_seed_is_spent_once_any_of_its_deals_has_been_seen():
    fresh = match_for(BOX)
    seeds = [followed(match).next.seed for match in (fresh, lit(fresh), fresh._replace(ended=True))]
    assert seeds == [1, 2, 2] and followed(lit(fresh), given(BOX, seed=2)).next.seed == 2


def test_new_names_in_the_settings_wait_for_the_end_of_the_match_and_for_phones_to_go():
    box, ended = new_box(names=("Zoé",)), MATCH._replace(ended=True)
    cases = (MATCH, box), (ended, on_phones(box, 2)), (ended, box)
    assert [followed(*case).roster.names[0] for case in cases] == ["", "", "Zoé"]


@pytest.mark.parametrize(("rest", "earlier"), [(6 * 3600 - 1, {"old": (1,)}), (6 * 3600, {})])
def test_an_evenings_wins_are_forgotten_after_six_hours(rest, earlier):
    box = new_box(rounds=1, chairs={1: "ann"}, bots={"tap-boom": BotsWanted(1)})
    box = given(box, winners={"old": (1,)}, last_win_at=50)
    evening = followed(played(box, (4, 4, 4)), box, 50 + rest).evening
    assert (evening.winners, evening.last_win_at) == ({**earlier, "run-1": ("ann", 2)}, 50 + rest)


@pytest.mark.parametrize(("points", "wins"), [((4,), {}), ((4, 2), {"run-1": (1,)})])
def test_a_win_needs_an_opponent_and_no_practice_counts(points, wins):
    box = new_box(people=(1, 2)[: len(points)], rounds=1)
    assert followed(played(box, points), box).evening.winners == wins
    assert followed(played(box, points)._replace(practice=True), box).evening.winners == {}


def test_each_change_alters_its_own_part_of_the_state():
    guests = {2: GuestAids(5), 3: GuestAids(10)}
    box = new_box(
        chairs={1: "ann"}, guests=guests, teams={"ann": 1}, records=RECORDS, to_beat=RECORDS
    )
    seated = changed(box, SeatPerson(2, "Bob"))
    assert (seated.roster.chairs, seated.evening.guests) == ({1: "ann", 2: "bob"}, {3: guests[3]})
    assert changed(box, SeatPerson(2, "")) == changed(box, RenamePerson("ann", "bob")) == box
    assert changed(box, VacateSeat(1)) == given(box, people=(2,))
    assert changed(box, RemovePerson("ann")).roster.known == [PEOPLE["bob"], PEOPLE["cy"]]
    assert changed(box, SetTeam(2, 3)) == given(box, teams={"ann": 1, 2: 3})
    assert changed(box, SetAids(2, 7, ("a",))) == given(box, guests={**guests, 2: (7, ("a",))})
    assert changed(box, SetAids("ann", 7, ("a",))).roster.at(1)[2:4] == (7, ("a",))
    cleared = Records(recent=RECORDS.recent)
    assert changed(box, ResetRecords()) == given(box, records=cleared, to_beat=cleared)


def test_each_piece_of_news_replaces_its_own_part_of_the_state():
    usb, pad = Attached("usb", (5,)), Attached("pad", (4, 1))
    box = given(BOX, attached={"usb": usb}, digests={"a": {}})
    for field, news in (
        ("speaker", SpeakerStatus(True)),
        ("phones", Phones()),
        ("wifi", WifiStatus()),
    ):
        assert updated(box, news) == given(box, **{field: news})
    assert updated(box, pad).seats == (1, 2, 3, 4, 5)
    assert updated(box, Digested("b", {"ann": 1})).digests == {"a": {}, "b": {"ann": 1}}
