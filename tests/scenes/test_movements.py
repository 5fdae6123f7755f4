"""Num Win's cards move, and the last move stays as a sentence."""

import pytest

from device.demo.players import People
from device.demo.table import VirtualTable
from device.games.numwin.screen.sentences import SENTENCES, sentence
from device.locales import LANGUAGES, Words
from device.model.text import player
from device.model.view import DECK, DISCARD, HELD, Combos, on_card
from device.scenes.base import next_scene
from device.scenes.play.seating import match_for
from rules.numwin.cards import Card
from rules.numwin.moves import Did, Happening
from tests.gallery import box_for
from tests.scenes.test_on_screen import combo, rigged  # noqa: F401
from tests.scenes.test_secrets import phones

# ruff: noqa: F811


def moves(view):
    return [(each.kind, each.source, each.target) for each in view.movements]


def last_move(table, seat=None, language="en"):
    view = table.seat_view(seat).view if seat else table.view
    return Words(language, ("Ann", "Bob", "Cy"), roomy=True)(view.last_move).replace("\xa0", " ")


def lying(table):
    return {
        on_card(place, chip.seat): (face.label, face.kind, face.locked)
        for chip, faces in table.combos
        for place, face in enumerate(faces, 1)
        if face.kind != "gap"
    }


@pytest.mark.parametrize(("people", "bots", "seed"), [(1, 3, 1), (2, 4, 2), (3, 0, 3)])
def test_no_card_in_a_combo_changes_but_by_a_movement(people, bots, seed):
    """Somebody who follows only the movements knows how every combo lies."""
    followed, done, kinds = {}, set(), set()

    def watch(table, effects):
        view = table.logic.scenes.view
        if not isinstance(view.body, Combos):
            return
        new = [each for each in view.movements if each not in done]
        done.update(new)
        changes = [(each.at + 0.001, each.source, None) for each in new]
        changes += [(each.ends_at, each.target, each.lands_as) for each in new]
        for _, place, face in sorted(changes, key=lambda change: change[0]):
            if face and place not in (DISCARD, HELD):
                assert place not in followed, "a card lands on another"
                followed[place] = face.label, face.kind, face.locked
            elif place not in (DECK, DISCARD, HELD):
                del followed[place]
        assert followed == lying(view.body), table.scene.name
        assert [each.at for each in new] == sorted(each.at for each in new)
        kinds.update(each.kind for each in new)

    box = box_for("num-win-screen", seed, bots=bots).with_next(people=tuple(range(1, people + 1)))
    table = VirtualTable(next_scene(match_for(box), 0, box), box, watch)
    People(table, box.next.people, seed).play_until(lambda: table.scene.name == "scores")
    assert kinds >= {"dealt", "drawn", "swapped", "discarded", "turned", "counted"}


def test_a_person_need_not_wait_for_the_deal(rigged):
    table = rigged("1a 2a 3a 4a 5a 9a")
    targets = [on_card(1, 1), on_card(1, 2), on_card(2, 1), on_card(2, 2), DISCARD]
    assert moves(table.view) == [("dealt", DECK, target) for target in targets]
    dealt_at = table.view.movements[-1].ends_at
    table.ok()
    assert table.now < dealt_at and moves(table.view) == [("drawn", DECK, HELD)]


def test_the_card_to_race_for_is_in_no_movement_until_the_race_and_then_at_once(rigged):
    table = rigged("9b 2a 3a 4a 5a 7a")
    table.choose("Draw", "Swap with card #1")
    assert moves(table.view) == [("swapped", HELD, "card:1:1"), ("discarded", "card:1:1", DISCARD)]
    assert not table.shows("9")
    table.wait_for("window")
    (turning,) = table.view.movements
    assert table.words(turning.leaves_as.label) == "9" and turning.at == table.view.timer.began_at


def test_a_grab_counts_while_the_card_is_still_in_the_air(rigged):
    table = rigged("9b 2a 3a 4a 5a 9a")
    table.choose("Draw", "Discard it")
    (flight,) = table.view.movements
    assert table.scene == "window" and table.words(flight.leaves_as.label) == "9"
    table.press(2)
    assert table.now < flight.ends_at and moves(table.view) == [("grabbed", DISCARD, HELD)]
    assert [table.words(f.label) for f in (table.view.body.held, table.view.body.discard)] == [
        "9",
        "5",
    ]


def test_the_last_move_stays_and_says_you_to_those_whom_it_concerns(rigged):
    table = phones(rigged("1a 2a 3a 4a 5a 6a 7a swipe", players=3), 1, 2, 3)
    table.point(1, "draw", "discard", "card-1-2", "card-2-1")
    for scene in ("result", "turn"):
        table.wait_for(scene)
        assert [last_move(table, seat) for seat in (None, 1, 2, 3)] == [
            "Ann trades card #2 for Bob’s card #1",
            "You trade card #2 for Bob’s card #1",
            "Ann trades card #2 for your card #1",
            "Ann trades card #2 for Bob’s card #1",
        ]
    assert last_move(table, 1, "fr").startswith("Tu échanges ta n° 2 contre la carte n° 1")
    assert last_move(table, 2, "fr") == "Ann échange sa n° 2 contre ta carte n° 1"


def test_a_grab_is_told_as_a_grab(rigged):
    table = phones(rigged("1a 2a 3a 4a 5a 9r"), 1, 2)
    table.point(1, "draw", "discard")
    table.wait_for("window")
    table.press(2)
    table.wait(0.4)
    assert last_move(table, 1) == "Bob grabs the Rainbow 9"
    assert last_move(table, 2, "fr") == "Tu récupères la Rainbow 9"
    assert table.words(table.seat_view(1).view.lines) == "Player 2 must point at its pair"


def test_a_wrong_grab_looks_nothing_like_a_pair(rigged):
    table = rigged("1a 2a 3a 4a 5a 9a")
    table.choose("Draw", "Discard it")
    table.press(2)
    table.choose("Player 1", "Card #2", seat=2)
    body, aimed_at = table.view.body, "card:1:2"
    faces = [face for each in body.combos for face in each.faces]
    assert [face.wrong for face in faces] == [False, True, False, False] and body.discard.wrong
    assert not any(face.marked or face.locked for face in faces)
    assert moves(table.view) == [
        ("refused", aimed_at, aimed_at),
        ("refused", HELD, HELD),
        ("discarded", HELD, DISCARD),
    ]
    table.wait_for("turn")
    assert last_move(table) == "Bob grabs wrongly: no pair with Ann’s card #2"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_sentence_is_whole(language):
    words = Words(language, ("Ann", "Bob"), roomy=True)
    for kind in SENTENCES.keys() - {Did.DECK_RAN_OUT}:
        for taken in (None, Card(3)):
            happening = Happening(kind, 1, 2, 2, 1, Card(7))
            about, to = (words(sentence(happening, taken, player, by)) for by in (None, 1))
            assert about.startswith("Ann ") and "Ann" not in to
            assert to.startswith({"en": "You ", "fr": "Tu "}[language])
            assert not any("  " in each or each.endswith(" ") for each in (about, to))


def at_the_reveal(rigged):
    """Ann calls with 4 7 4 2 7, and Bob is filled up to 1 3 12 9 10."""
    table = rigged("4a 7a 1a 3a 4b 2a 7b 12a 12b 9a 10a")
    for _ in range(3):
        table.choose("Take", "Add it")
        table.wait(1.5)
        if table.scene == "end-turn":
            table.choose("Call")
        table.wait_for("turn")
        table.choose("Draw", "Discard it", seat=2)
        table.wait(2.5)
    table.wait_for("reveal")
    return table


def test_a_combo_counts_itself_pair_by_pair_and_the_caller_comes_last(rigged):
    table = at_the_reveal(rigged)
    assert [kind for kind, _, _ in moves(table.view)] == ["dealt"] * 3 + ["turned"] * 10
    told = []
    for _ in "12":
        table.ok()
        for _ in range(40):
            table.wait(0.05)
            seat = table.view.body.acting
            faces = next(each.faces for each in table.view.body.combos if each.chip.seat == seat)
            notes = " ".join(table.words(face.note) for face in faces).strip()
            if notes and (step := (seat, notes, table.words(table.view.corner))) not in told:
                told.append(step)
    assert [points for seat, _, points in told[:5] if seat == 2] == [
        "1 pt",
        *(f"{n} pts" for n in (4, 16, 25, 35)),
    ]
    assert told[5:] == [(1, "0 0", "0 pts"), (1, "0 0 0 0", "0 pts"), (1, "0 0 0 0 2", "2 pts")]
    assert combo(table, 1) == ["4", "4", "7", "7", "2"] and table.shows("a good call")


def test_ok_never_waits_for_the_count(rigged):
    table = at_the_reveal(rigged)
    table.ok(3)
    assert table.scene == "scores" and table.totals == {1: 2, 2: 35}
