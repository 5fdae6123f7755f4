"""Num Win with real cards: each player hands in their own score, on a phone or on a button."""

import pytest

from device.model.inputs import BIG
from tests.phones.room import Room
from tests.scenes.test_referee import call_and_count, count


def values(phone):
    return [chip["value"] for chip in phone.seen["view"]["body"]["chips"]]


def send(phone, score):
    phone.tap(*(f"key-{digit}" for digit in str(score)), "send")


def to_the_keypads(caller):
    caller.press(big=True)
    caller.press(big=True)
    caller.press()
    caller.press(big=True)


@pytest.fixture
def phones(tmp_path):
    """Three guests on a box with no pins. Ann has called."""
    with Room(tmp_path, "pins: none", game="num-win") as room:
        ann, bob, cy = map(room.scan, ("Ann", "Bob", "Cy"))
        to_the_keypads(ann)
        yield room, ann, bob, cy


@pytest.fixture
def mixed(tmp_path):
    """Seat 1 is on a button. Ann, who has called, and Bob have phones."""
    with Room(tmp_path, "pins: {seats: [4]}", game="num-win") as room:
        room.press(1)
        ann, bob = map(room.scan, ("Ann", "Bob"))
        to_the_keypads(ann)
        yield room, ann, bob


def test_the_table_waits_for_the_slowest_and_says_who(phones):
    room, ann, bob, cy = phones
    cy.tap("send", "key-9", "key-clear", "key-1")
    send(ann, 4)
    send(bob, 105)
    assert ann.seen["view"]["lines"] == ["Still counting: Cy"] and values(ann) == [
        "04",
        "105",
        "??",
    ]
    assert ann.offered == bob.offered == ["change", "for-3"]
    send(cy, 2)
    assert room.shows("Good call, Ann")
    bob.tap("confirm")
    assert room.totals == {1: 4, 2: 105, 3: 12}


def test_phones_can_go_back_to_the_game_until_someone_types(phones):
    room, ann, bob, cy = phones
    cy.tap("key-3")
    assert "back" not in ann.offered
    cy.tap("key-clear")
    bob.tap("back")
    assert room.scene == "last-turns"


def test_a_calculator_is_on_one_phone_alone(phones):
    room, ann, bob, cy = phones
    ann.tap("key-1", "key-0")
    bob.tap("own-calculator", "value-9", "classic")
    assert room.scene == "tens" and values(ann) == ["10"] and "key-1" in cy.offered
    send(ann, 5)
    send(cy, 0)
    bob.tap("done", "send", "confirm")
    assert room.totals == {1: 105 + 15, 2: 9, 3: 0}


def test_any_phone_counts_for_one_that_has_gone(phones):
    room, ann, bob, cy = phones
    cy.say("went")
    send(ann, 4)
    send(bob, 5)
    bob.tap("for-3")
    send(bob, 21)
    ann.tap("confirm")
    assert room.totals == {1: 4, 2: 5, 3: 21}


def test_a_players_own_score_beats_one_that_was_being_counted_for_them(phones):
    _, ann, _, cy = phones
    send(ann, 4)
    ann.tap("for-3", "key-1")
    send(cy, 30)
    ann.tap("send")
    assert values(ann) == ["04", "??", "30"]


def test_a_score_that_is_being_changed_is_waited_for(phones):
    room, ann, bob, cy = phones
    send(ann, 40)
    ann.tap("change")
    send(bob, 5)
    send(cy, 6)
    assert room.scene == "tens"
    send(ann, 4)
    assert room.shows("Good call")


def test_no_ok_closes_a_keypad_or_loses_a_digit(mixed):
    room, _, bob = mixed
    for _ in range(7):
        revision = bob.seen["revision"]
        bob.tap("key-clear", "key-2")
        room.ok()
        bob.say("choose", id="key-7", revision=revision)
        assert values(bob) == ["27"] and room.scene in ("tens", "units", "counting")


def test_the_buttons_calculator_leaves_the_phones_their_keypads(mixed):
    room, ann, bob = mixed
    ann.tap("key-1")
    room.hold(1)
    assert room.scene == "calculator"
    send(ann, 2)
    bob.tap("own-calculator", "value-3", "classic", "done", "send")
    room.choose("7", "7", "Done")
    room.press(1)
    room.choose("Confirm")
    assert room.totals == {1: 7, 2: 12 + 15, 3: 3}


def test_a_score_that_is_sent_in_a_pause_is_kept(mixed):
    room, ann, _ = mixed
    ann.tap("own-calculator", "value-3", "classic", "done")
    room.hold()
    ann.tap("send")
    room.choose("Resume")
    assert values(ann) == ["??", "03", "??"]


def test_a_button_counts_for_a_phone(mixed):
    room, ann, _ = mixed
    send(ann, 4)
    count(room, {1: 12})
    assert room.choices == ["Wait for them", "Bob: 0", "For Bob"]
    room.choose("For Bob")
    count(room, {1: 31})
    room.choose("Confirm")
    assert room.totals == {1: 12, 2: 4, 3: 31}


def test_a_button_that_was_not_pressed_has_no_score_and_a_restart_keeps_the_others(table):
    box = table(game="num-win", players=3)
    call_and_count(box, 1, {1: 4})
    assert box.scene == "counting"
    box = table()
    box.choose("Resume")
    assert [box.words(chip.value) for chip in box.view.body.chips] == ["04", "??", "??"]
    count(box, {2: 13})
    box.choose("Player 3: 0", "Confirm")
    assert box.totals == {1: 4 + 15, 2: 13, 3: 0}


def test_a_hold_for_the_calculator_is_no_score_of_0(table):
    box = table(game="num-win", players=2)
    box.ok()
    box.press(1)
    box.ok()
    box.hold(2)
    box.choose("Back")
    count(box, {1: 4})
    assert box.scene == "counting"


@pytest.mark.parametrize("beat", [0.1, 0.6, 0.85])
@pytest.mark.parametrize("from_the_units", [False, True])
def test_drumming_confirms_no_scores(table, beat, from_the_units):
    box = table(game="num-win", players=2)
    box.ok()
    box.press(1)
    box.ok(1 + from_the_units)
    box.press(1, 2)
    box.wait(1)
    for _ in range(20):
        box.press(BIG)
        box.wait(beat)
    assert box.scene == ("check" if from_the_units else "units")
