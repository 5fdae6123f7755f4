import pytest

from benchmarks.num_win import seconds_waiting
from device.demo.players import People
from device.demo.table import VirtualTable
from device.games.numwin.cards import face
from device.games.numwin.screen.table import TableScene
from device.model.effects import Log
from device.model.inputs import BIG
from device.model.view import Combos
from device.scenes.base import next_scene
from device.scenes.play.players import start
from device.scenes.play.seating import match_for
from rules.numwin import screen
from rules.numwin.cards import DECK, from_code
from rules.numwin.state import Held, Phase
from tests.gallery import box_for


@pytest.fixture
def rigged(table, monkeypatch):
    """The cards named come first: two a seat, the first discard, then the draws."""

    def deal(codes, players=2, bots=("None",), pace="normal"):
        top, rest = [from_code(code) for code in codes.split()], list(DECK)
        for card in top:
            rest.remove(card)
        monkeypatch.setattr(screen, "shuffled_deck", lambda dice: (*top, *rest))
        box = table(f"num_win: {{pace: {pace}}}", game="num-win-screen", players=players)
        box.choose(*bots)
        return box

    return deal


def combo(table, seat):
    faces = next(each.faces for each in table.view.body.combos if each.chip.seat == seat)
    return [table.words(f.label) or f.kind for f in faces]


def test_one_person_needs_a_bot(table):
    assert table(game="num-win-screen", players=1).choices[0] == "1 bot"


def test_only_legal_moves_are_offered_and_only_to_the_player(rigged):
    table = rigged("1a 2a 3a 4a flip 9a")
    assert table.choices == ["Draw a card (85 left)"]
    table.ok()
    assert table.choices == ["Discard it", "Swap with card #1", "Swap with card #2"]
    table.press(2)
    assert table.view.cursor == 0 and table.shows("You hold: 9")


def test_a_right_grab_at_an_opponents_card_locks_the_pair(rigged):
    table = rigged("9b 2a 3a 4a 5a 9a")
    table.choose("Draw", "Discard it")
    table.press(2)
    assert table.scene == "point" and table.lit == {2}
    table.wait(2)
    assert table.lit == {2, BIG}
    table.choose("Player 1", "Card #1", seat=2)
    assert table.scene == "result" and table.shows("Player 2 locks a pair with Player 1’s #1")
    assert combo(table, 2) == ["back", "back", "9", "9"]
    assert combo(table, 1) == ["gap", "back"]
    table.ok()
    assert table.shows("Player 1 draws back up to two") and table.shows("Player 2 locks a pair")
    assert combo(table, 1) == ["gap", "back", "back"]


def test_a_press_begun_before_the_window_is_no_grab(rigged):
    table = rigged("9b 2a 3a 4a 5a 9a")
    table.choose("Draw", "Swap with card #1")
    assert table.view.body.discard.kind == "back"
    table.wait(0.4)
    table.press(2, seconds=1)
    assert table.scene == "window" and table.shows("Discarded: 9")
    table.wait(3)
    assert table.scene == "turn" and table.shows("Player 2")


def test_a_flip_shows_only_on_its_players_press(rigged):
    table = rigged("1a 11a 3a 4a 5a flip")
    table.choose("Draw", "Discard it", "Use Flip", "My card #2")
    table.press(2)
    assert table.shows("look away") and table.view.body.held.kind == "back"
    table.press(1)
    assert table.shows("Card #2 is: 11")
    table.hold()
    table.choose("Resume")
    assert table.shows("look away")


def test_a_swipe_asks_for_ones_own_card_first(rigged):
    table = rigged("1a 2a 3a 4a 5a swipe")
    table.choose("Draw", "Discard it", "Use Swipe", "My card #2", "Card #1, Player 2")
    assert table.shows("Player 1 trades #2 for Player 2’s #1")


def test_the_card_that_was_taken_is_the_one_shown(rigged):
    table = rigged("1a 2a 3a 4a 8s")
    table.choose("Take the Shadow 8", "Add it")
    assert table.scene == "result" and table.shows("Player 1 adds the Shadow 8 as #3")
    assert [each.leaves_as for each in table.view.movements] == [face(from_code("8s"))]


def test_a_wrong_grab_at_ones_own_card_says_that_it_bars_a_call(rigged):
    table = rigged("1a 2a 3a 4a 5a 9a")
    table.choose("Draw", "Discard it")
    table.press(1)
    table.choose("One of mine", "My card #1")
    table.wait(2)
    assert table.shows("penalty") and table.shows("may not call")


def test_a_bot_plays_out_the_round_of_someone_who_leaves(rigged):
    table = rigged("1a 2a 3a 4a 5a 6a 7a", players=3)
    table.choose("Draw")
    table.join_or_leave(1)
    assert table.scene == "result"


def test_a_power_cut_comes_back_with_the_card_in_hand(rigged, table):
    rigged("1a 2a 3a 4a 5a 12r").choose("Draw")
    table = table()
    table.choose("Resume")
    assert table.scene == "place" and table.shows("Rainbow 12")


@pytest.mark.parametrize(("people", "bots"), [(1, 1), (2, 2), (6, 0), (1, 5)])
def test_the_screen_never_shows_a_secret_and_each_slow_move_stays_two_seconds(people, bots):
    results = []

    def watch(table, effects):
        scene, body = table.scene, table.logic.scenes.view.body
        if isinstance(scene, TableScene) and isinstance(body, Combos) and scene.name != "reveal":
            over = scene.round.outcome  # with the last move, before anything is turned over
            for chip, faces in body.combos:
                for held, shown in zip(scene.round.combos[chip.seat], faces, strict=False):
                    to_turn = over and (chip.seat, shown.place) in over.turned_over
                    assert held is None or (held.face_up and not to_turn) or shown.kind == "back"
            if body.held and scene.name not in ("peek", "result", "point"):
                assert scene.round.actor <= people and body.held == face(scene.round.hand.card)
        if scene.name == "result":
            results.append(scene.wake_at - scene.since)

    box = box_for("num-win-screen", rounds=2)
    box = box._replace(settings=box.settings.changed("num_win.pace", "slow"))
    table = VirtualTable(start(box, 0), box, watch)
    for seat in range(1, people + 1):
        table.press(seat)
    table.ok()
    if people < 6:
        table.pick(bots - (people == 1), 1)
    People(table, range(1, people + 1), 1).play_until(lambda: table.scene.name == "winner")
    assert len(table.scene.match.sheet.playing) == people + bots
    assert min(results) == pytest.approx(2)


def test_the_normal_pace_halves_the_waiting():
    slow, normal, fast = (seconds_waiting(pace, [1, 2]) for pace in ("slow", "normal", "fast"))
    assert fast < normal <= slow / 2


@pytest.mark.parametrize("beat", [0.1, 0.6, 0.85])
def test_drumming_plays_no_turn(rigged, beat):
    table = rigged("1a 2a 3a 4a 5a 9a 8a")
    table.wait(1)
    for _ in range(30):
        table.wait(beat)
        table.press(BIG)
    assert table.scene == "place" and table.shows("You hold: 9")
    assert table.words(table.view.big_hint) == "wait"
    table.wait(1)
    assert table.words(table.view.big_hint) == "OK"
    table.press(BIG)
    assert table.scene == "window"


def test_drumming_through_captions_stops_at_the_next_move(rigged):
    table = rigged("1a 2a 3a 4a 5a", pace="slow")
    table.choose("Take", "Add it")
    table.wait(1)
    for _ in range(9):
        table.press(BIG)
        table.wait(0.6)
    assert table.scene == "turn" and table.shows("Player 2") and table.shows("85 left")


def against_a_bot(**changes):
    """Seat 1 has a bot's discard, a 9, before it."""
    box = box_for("num-win-screen", bots=1).with_next(people=(1,))
    match = next_scene(match_for(box), 0, box).match
    nine = match.state.round._replace(
        phase=Phase.WINDOW, player=6, actor=None, discards=(from_code("9a"),), **changes
    )
    return next_scene(match._replace(state=match.state._replace(dealt=nine)), 0, box)


def face_up(*codes):
    return tuple(Held(from_code(code), face_up=True) for code in codes)


def test_a_window_opens_only_if_a_person_could_win_the_card():
    assert against_a_bot().name == "window"
    assert against_a_bot(combos={1: face_up("1a", "2a"), 6: face_up("9r", "3a")}).name == "window"
    for hopeless in (
        against_a_bot(caller=1),
        against_a_bot(combos={1: face_up("1a", "2a"), 6: face_up("9s", "3a")}),
    ):
        assert hopeless.name != "window"
        assert any(isinstance(event, screen.NoGrab) for event in hopeless.match.present)


def test_a_bot_needs_no_window_to_grab():
    grabbed = against_a_bot(caller=1, combos={1: face_up("1a", "2a"), 6: face_up("9b", "3a")})
    assert Log("grab seat=6") in grabbed.arrival(None)
