"""The fuse, the slap under each house rule, and laying cards while it burns."""

import pytest

from device.games.tapboom.fuse import Burning
from device.model import tunes
from device.model.effects import StrayPress
from device.model.view import Target, Timer, View
from rules.tapboom.events import Boom, Lit
from rules.tapboom.rivals import Attempt
from tests.rules.tapboom.rigged import game, lays
from tests.scenes.one_scene import Enters, Offer, OneScene, on_phones
from tests.scenes.tapboom.rigged import BOX, NEW_BOX

EXPLODES = [Enters("boom"), tunes.BOOM]
HOW_TO_LAY = "Tap a card once for +, twice for −, three times for ×2."
ROUND = View(
    "Round 1/5",
    Target(10, "2 3 5 8", 30, 5),
    timer=Timer(100, 130),
    seat_hint="hold: pause",
    big_hint="slap!",
)


def burning(*events, box=BOX, **match):
    return OneScene(Burning(game(Lit({}), *events, **match), 100.0), box)


def with_a_rival(**match):
    """The bot in seat 3 finds the 2nd after 8 s and the 1st after 20 s, and is done after 12 s."""
    match = game(Lit({}), bots={3: "easy"}, **match)
    round_ = match.state._replace(attempts={3: Attempt(((8, 2), (20, 1)), 12)})
    return OneScene(Burning(match._replace(state=round_), 100.0), BOX)


def burn(table, until=1000):
    """What is heard at each moment, in seconds into the round."""
    heard = {}
    while table.scene.name == "round" and table.scene.wake_at <= until:
        effects = table.tick()
        heard[round(table.now - 100, 6)] = effects
    return heard


def test_the_target_is_shown_with_the_cards_the_fuse_and_any_bonus_that_is_no_secret():
    table = burning()
    assert (table.view, table.offers, table.phone(1)) == (ROUND, [], None)
    assert table.scene.pause_buttons() == (1, 2) and table.scene.urgent and table.scene.takes_slap
    assert burning(deal={"bonus": "plus5"}).view == ROUND._replace(corner="BONUS +5")
    assert burning(deal={"bonus": "other15"}).view == ROUND


def test_it_ticks_each_second_then_faster_for_five_and_faster_still_for_two():
    table = burning(seconds=8)
    hurried = (3, 3.5, 4, 4.5, 5, 5.5, 6, 6.25, 6.5, 6.75, 7, 7.25, 7.5, 7.75)
    assert burn(table) == {
        **{at: [tunes.TICK] for at in (1, 2)},
        **{at: [tunes.HURRY] for at in hurried},
        8: EXPLODES,
    }
    assert table.match.present[-1] == Boom(None, {}) and table.scene.wake_at == 110


def test_a_slap_leaves_five_seconds_and_a_second_one_changes_nothing():
    table = burning()
    assert table.at(103.25).slap() == [tunes.SLAP] and table.at(103.5).slap() == [StrayPress]
    assert table.view == ROUND._replace(
        lines=("Slapped!",), timer=Timer(100, 108.25, 103.25), big_hint=None
    )
    assert [*burn(table)][:2] == [3.75, 4.25] and table.now == 108.25
    assert table.match.present[-1] == Boom(3.25, {})


@pytest.mark.parametrize(("presses", "slap"), [(4, 3), (5, None)])
def test_a_slap_among_more_than_four_presses_is_no_record(presses, slap):
    table = burning()
    for _ in range(presses):
        table.at(103).slap()
    burn(table)
    assert table.match.present[-1] == Boom(slap, {})


def test_a_rival_slaps_when_it_is_done_and_claims_what_it_had_found_by_the_boom():
    table = with_a_rival()
    assert burn(table, until=112)[12] == [tunes.SLAP]
    assert table.view == ROUND._replace(
        lines=("Bot 3 slaps!",), timer=Timer(100, 117, 112), big_hint=None
    )
    assert table.scene.wake_at == 112.5
    assert burn(table)[17] == EXPLODES and table.match.present[-1] == Boom(None, {3: 2})


def test_no_slap_counts_before_the_house_rules_time():
    table = burning(slap_after=10)
    burn(table, until=109)
    assert table.view == ROUND._replace(lines=("Wait 10 s to press",), big_hint=None)
    assert table.at(109.9).slap() == [StrayPress]
    table.tick()
    assert table.view == ROUND and table.slap() == [tunes.SLAP]


def test_with_no_slap_the_big_button_has_no_hint_and_no_wait():
    table = burning(slap=False, slap_after=10)
    assert table.view == ROUND._replace(big_hint=None)
    assert table.at(115).slap() == [StrayPress]


def test_with_no_fuse_nothing_happens_until_the_slap():
    table = burning(fuse=False)
    assert table.view == ROUND._replace(body=Target(10, "2 3 5 8", 5, 5), timer=None)
    assert table.scene.wake_at is None
    assert table.at(200).slap() == [tunes.SLAP] and table.view.timer == Timer(100, 205, 200)


def test_with_neither_fuse_nor_slap_the_big_button_ends_the_round_once_it_may():
    table = with_a_rival(fuse=False, slap=False, slap_after=10)
    assert table.view.lines == ("Wait 10 s to press",) and table.at(109).slap() == [StrayPress]
    assert (table.tick(), table.now, table.scene.wake_at) == ([tunes.TICK], 110, None)
    assert (table.view.lines, table.view.big_hint) == ((), "all done")
    assert table.slap() == EXPLODES and table.scene.wake_at == 112
    assert table.match.present[-1] == Boom(None, {3: 2})


def test_a_first_game_has_a_tip_for_six_seconds_of_a_fuse():
    table = burning(box=NEW_BOX)
    burn(table, until=105)
    assert table.view.lines == ("A card may count twice",)
    table.tick()
    assert table.view.lines == burning(box=NEW_BOX, fuse=False).view.lines == ()


def test_a_practice_says_what_to_do():
    table = OneScene(Burning(game(Lit({}))._replace(practice=True), 100.0), NEW_BOX)
    assert table.view == ROUND._replace(title="Practice", lines=("Lay it, then slap!",))


def cards_of(seat):
    return [
        Offer(f"card-{card}", str(card), (seat,), f"card:0:{place}", repeats=True)
        for place, card in enumerate((2, 3, 5, 8), 1)
    ]


def test_a_players_phone_is_offered_its_cards_and_a_watchers_is_not():
    table = burning(box=on_phones(BOX, 2, 3))
    assert table.offers == [*cards_of(2), Offer("clear", "Take them all back", (2,))]
    assert table.phone(2) == ROUND._replace(lines=(HOW_TO_LAY,))
    assert table.phone(1) is table.phone(3) is None


def test_each_tap_turns_a_card_and_only_that_phone_sees_it():
    table, seen = burning(box=on_phones(BOX, 1, 2)), []
    for card in (8, 3, 3, 5, 5, 5, 5):
        assert table.tap(2, f"card-{card}") == []
        seen.append((table.phone(2).body.hand, *table.phone(2).lines))
    assert seen == [
        ("(2) (3) (5) +8", "8"),
        ("(2) +3 (5) +8", "8 + 3"),
        ("(2) −3 (5) +8", "8 − 3"),
        ("(2) −3 +5 +8", "8 + 5 − 3"),
        ("(2) −3 −5 +8", "8 − 5 − 3"),
        ("(2) −3 5×2 +8", "8 + 5 + 5 − 3"),
        ("(2) −3 (5) +8", "8 − 3"),
    ]
    assert table.view == ROUND and table.phone(1).body == ROUND.body
    assert table.tap(2, "clear") == [] and table.phone(2) == table.phone(1)


@pytest.mark.parametrize(
    ("terms", "lines"),
    [
        ((8, 5, 3, 2), ("8 + 5 + 3 + 2", "Too many cards", "Slapped!")),
        ((3, 3, 2, 2), ("3 + 3 + 2 + 2", "Only one Double", "Slapped!")),
    ],
)
def test_a_phone_warns_of_what_no_further_card_could_mend(terms, lines):
    table = burning(*lays(2, *terms), box=on_phones(BOX, 2))
    table.at(103).slap()
    assert table.phone(2).lines == lines


def test_a_lone_player_lays_cards_in_the_open_unless_they_have_a_phone():
    table = burning(people=(2,))
    assert (table.view, table.offers) == (ROUND, cards_of(2))
    table.tap(2, "card-8")
    assert table.view.body.hand == "(2) (3) (5) +8"
    table.box = on_phones(BOX, 2)
    assert table.view == ROUND
