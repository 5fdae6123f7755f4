"""Num Win with phones at the table."""

import pytest

from device.demo.table import VirtualTable
from device.model import tunes
from device.model.effects import Speak
from device.model.inputs import Attached, Chose, Edge
from device.model.tunes import Tune
from device.scenes.base import next_scene
from device.scenes.play.seating import match_for
from rules.dice import Dice
from rules.numwin import screen
from rules.numwin.cards import Card, shuffled_deck
from rules.numwin.moves import Did
from rules.numwin.view import view
from tests.boxes import given
from tests.gallery import box_for
from tests.scenes.test_on_screen import rigged  # noqa: F401


def phones(table, *seats):
    table.send(Attached("phone", seats, private=True))
    return table


def in_hand(table, seat=None):
    held = (table.seat_view(seat).view if seat else table.view).body.held
    return table.words(held.label) or None


def remembered(table, by, seat, place):
    round_ = table.scenes.scene.round
    memory = view(round_, by).combos[seat][place - 1].memory
    return memory and memory.card


@pytest.mark.parametrize("players", [1, 2])
def test_a_draw_is_seen_on_its_phone_alone_and_no_bot_learns_it(rigged, players):  # noqa: F811
    table = phones(rigged("1a 2a 3a 4a 5a 9a 9b 9c", players, ("1 bot", "Hard")), 1, 2)
    table.point(1, "draw")
    assert [in_hand(table, seat) for seat in (None, 1, 2, 6)] == [None, "9", None, None]
    table.point(1, "swap-1")
    assert remembered(table, 1, 1, 1).value == 9 and remembered(table, 6, 1, 1) is None


def test_a_seat_with_no_phone_still_draws_in_front_of_everyone(rigged):  # noqa: F811
    table = phones(rigged("1a 2a 3a 4a 5a 9a"), 2)
    table.point(1, "draw")
    assert [in_hand(table, seat) for seat in (None, 1, 2)] == ["9"] * 3


def test_a_phone_that_goes_gives_nothing_away_until_its_player_asks(rigged, table):  # noqa: F811
    phones(rigged("1a 2a 3a 4a 5a 9a"), 1).point(1, "draw")
    box = table()  # a power cut, and the phone is not back
    box.choose("Resume")
    assert in_hand(box) is None and "show" in box.offered(1) and not box.offered(2)
    assert "show" not in phones(box, 1).offered(1)
    phones(box).choose("Show it")
    assert in_hand(box) == "9"
    box.point(1, "swap-1")
    assert remembered(box, 2, 1, 1) == Card(9)


def test_a_draw_after_the_phone_has_gone_is_shown(rigged):  # noqa: F811
    table = phones(rigged("1a 2a 3a 4a 5a 9a 8a"), 1, 2)
    table.point(1, "draw", "discard")
    phones(table, 1).wait_for("turn")
    table.point(2, "draw")
    assert in_hand(table) == "8"


def test_a_flip_is_on_its_phone_at_once_and_nobody_looks_away(rigged):  # noqa: F811
    table = phones(rigged("1a 11a 3a 4a 5a flip"), 1, 2)
    table.point(1, "draw", "discard", "card-1-2")
    table.ok()
    assert [in_hand(table, seat) for seat in (None, 1, 2)] == [None, "11", None]
    assert not table.shows("look away")
    assert phones(table, 2).shows("look away") and in_hand(table) is None
    phones(table, 1, 2).point(1, "done")
    assert table.scene == "turn"


def test_a_phones_grab_at_the_last_moment_counts_though_it_is_heard_of_late(rigged):  # noqa: F811
    table = phones(rigged("1a 2a 3a 4a 5a 9a"), 2)
    table.point(1, "draw", "discard")
    stamp = table.view.timer.ends_at - 0.01
    table.wait(stamp + 0.12 - table.now)
    table.send(Edge(2, True, stamp, "phone"))
    table.wait(0.2)
    assert table.scene == "point"


def witnessed(by, deck, seed, monkeypatch):
    """Play at random. Return what a seat, or the table, saw and heard, and the cards it knows."""
    monkeypatch.setattr(screen, "shuffled_deck", lambda dice: deck)
    box = given(
        box_for("num-win-screen", read_aloud=True),
        people=(1, 2, 3),
        attached={"phone": Attached("phone", (1, 2, 3), private=True)},
    )
    shown, heard, known, dice = [], [], set(), Dice("secrets", seed)

    def watch(table, effects):
        round_, scenes = table.scene.round, table.logic.scenes
        if not round_.outcome:
            seen = view(round_, by)
            spots = [spot for combo in seen.combos.values() for spot in combo]
            known.update((*round_.discards, seen.hand, seen.peeked, *(s.card for s in spots)))
            # Everyone learns something of a card at which a wrong grab points.
            missed = (h for h in round_.happenings if h.kind is Did.WRONG_GRAB)
            known.update(round_.at(h.target_seat, h.target_place).card for h in missed)
            shown.append((scenes.view, by and scenes.offers.seat_view(by)))
            heard.extend((table.now, each) for each in effects if isinstance(each, Tune | Speak))

    table = VirtualTable(next_scene(match_for(box), 0, box), box, watch)
    for _ in range(60):
        table.wait(0.5)
        offers = [each for each in table.logic.scenes.offers.seat_views() if each.options]
        if table.scene.round.outcome:
            break
        if offers:
            seat, _, options, revision, _ = offers[0]
            table.obey(Chose(seat, dice.choice(options).id, revision, tapped=False))
        elif table.scene.name == "window" and dice.below(3) == 0:
            table.press(dice.choice((1, 2, 3)))
        else:
            table.wait_out()
    return shown, heard, known


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("by", [None, 1], ids=["the table", "a player"])
def test_games_that_differ_in_hidden_cards_look_and_sound_the_same(by, seed, monkeypatch):
    deck = shuffled_deck(Dice("deck", seed))
    shown, heard, known = witnessed(by, deck, seed, monkeypatch)
    hidden = [index for index, card in enumerate(deck) if card not in known]
    other = list(deck)
    for index, source in zip(hidden, hidden[1:] + hidden[:1], strict=True):
        other[index] = deck[source]
    assert other[:20] != list(deck[:20]) and len(shown) > 40
    assert len({each.kind for table, _ in shown for each in table.movements}) >= 5
    assert {tunes.SLIDE, tunes.SNAP} <= {sound for _, sound in heard}
    assert sum(isinstance(sound, Speak) for _, sound in heard) > 20
    assert witnessed(by, tuple(other), seed, monkeypatch)[:2] == (shown, heard)
