"""Num Win on screen: a bot plays for whoever is away, and a move is the one that was meant."""

import pytest

from device.demo.players import People
from device.demo.table import VirtualTable
from device.scenes.base import next_scene
from device.scenes.play.seating import match_for
from rules.numwin import screen
from rules.numwin.cards import DECK, from_code
from tests.gallery import box_for
from tests.phones.room import Room


def stack(monkeypatch, codes):
    """The cards named come first: two a seat, the first discard, then the draws."""
    top = [from_code(code) for code in codes.split()]
    rest = list(DECK)
    for card in top:
        rest.remove(card)
    monkeypatch.setattr(screen, "shuffled_deck", lambda dice: (*top, *rest))


@pytest.fixture
def on_phones(tmp_path, monkeypatch):
    stack(monkeypatch, "1a 2a 3a 4a 5a swipe 9a 8a")
    with Room(tmp_path, "pins: none", game="num-win-screen") as room:
        ann, bob = room.scan("Ann"), room.scan("Bob")
        ann.press(big=True)
        ann.tap("bots-0")
        yield room, ann, bob


def marked(phone):
    combos = phone.seen["view"]["body"]["combos"]
    return {(c["chip"]["seat"], f["place"]) for c in combos for f in c["faces"] if f.get("marked")}


def test_a_bot_plays_for_a_dropped_phone_until_it_returns(on_phones):
    room, ann, bob = on_phones
    token = ann.you["token"]
    ann.tap("draw")
    assert bob.offered == []
    ann.say("went")
    room.wait(5)
    assert bob.seen["view"]["lines"] == ["Ann is away"]
    bob.tap("hand-over")
    assert room.scene == "result" and room.shows("Ann (bot)")
    ann = room.scan(token=token)
    room.wait_for("turn")
    assert not room.shows("(bot)") and screen.present(room.scenes.scene.match) == (1, 2)


def test_a_slow_phone_can_be_passed_and_says_when_it_is_back(on_phones):
    room, ann, bob = on_phones
    room.wait(28)
    assert bob.offered == []
    room.wait(3)
    assert "hand-over" not in ann.offered
    bob.tap("hand-over")
    room.wait_for("turn")
    assert room.shows("Ann (bot)") and ann.offered == ["take-back"]
    ann.tap("take-back")
    assert not room.shows("(bot)")


def test_a_swipe_marks_the_card_given_and_can_be_backed_out_of(on_phones):
    room, ann, bob = on_phones
    ann.tap("draw", "discard", "use")
    assert marked(ann) == set()
    ann.tap("card-1-2")
    assert marked(ann) == marked(bob) == {(1, 2)}
    ann.tap("undo", "card-1-1")
    assert marked(ann) == {(1, 1)}
    ann.tap("undo", "undo", "decline")
    assert room.scene == "turn" and "draw" in bob.offered


def test_a_second_tap_on_discard_is_no_grab(on_phones):
    room, ann, bob = on_phones
    ann.tap("draw", "discard", "decline")
    bob.tap("draw", "discard")
    assert bob.offered == ann.offered == []
    room.wait(0.4)
    bob.say("press", big=False, at=room.now)
    room.wait(0.6)
    assert room.scene == "window" and "Tap Grab" in bob.seen["view"]["lines"][0]


def test_buttons_pass_a_player_who_walked_off_and_a_restart_remembers(table):
    box = table(game="num-win-screen", players=2)
    box.choose("None")
    box.wait(20)
    box.press(2)
    assert box.scene == "turn"
    box.wait(11)
    assert box.shows("Away?")
    box.press(2)
    box.choose("No, wait", seat=2)
    assert box.scene == "turn" and not box.shows("(bot)")
    box.press(2)
    box.choose("Let a bot", seat=2)
    box = table()
    box.choose("Resume")
    box.wait_for("turn")
    assert box.shows("Player 1 (bot)") and box.view.blinking == (1,)
    box.press(1)
    assert box.scene == "turn" and not box.shows("(bot)")


def handed_over(seed=1):
    box = box_for("num-win-screen", seed, rounds=2).with_next(people=(1, 2))
    match = next_scene(match_for(box), 0, box).match
    return next_scene(match.after(screen.HandedOver(1, screen.Absence.WALKED_OFF)), 0, box), box


def test_the_bot_plays_on_to_the_podium_and_its_draws_stay_secret():
    def watch(table, effects):
        scene = table.scene
        assert 1 not in scene.awaited(box)
        if scene.name == "result":
            assert all(
                m.leaves_as.kind == "back" for m in scene.last.movements if m.source == "deck"
            )

    scene, box = handed_over()
    table = VirtualTable(scene, box, watch)
    People(table, (2,), 1).play_until(lambda: table.scene.name == "winner")
    assert table.scene.match.people == (1, 2) and 1 in table.scene.match.result(2).points


def test_the_bot_knows_no_card_that_its_player_has_not_seen(monkeypatch):
    def first_move(codes):
        stack(monkeypatch, codes)
        return [e for e in handed_over()[0].match.present if isinstance(e, screen.Moved)]

    assert first_move("0a 12a 3a 4a 1a 2a") == first_move("12a 0a 9a 9b 1a 2a") != []
