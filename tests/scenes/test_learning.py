"""A first game teaches the Double, and the pages speak of the input at hand."""

import pytest

from device.games.numwin.pages import REFEREE_PAGES, SCREEN_PAGES
from device.games.tapboom.pages import PAGES
from device.locales import Words
from device.model.inputs import Attached
from tests.phones.guests import GAMES, Guests
from tests.phones.room import Room

ACTIONS = ("Swipe", "Flip", "Quantum", "Flash")
FOUR = "names: [Zoé, Léo]\ntap_boom: {rounds: 4}"


def teaches(table):
    return table.shows("twice") or table.shows("Double")


def play_out(table):
    """By round, whether the hand and then the fuse spoke of the Double."""
    taught = []
    while table.scene != "winner":
        before = teaches(table)
        table.start_round()
        taught.append((before, teaches(table)))
        table.wait(7)
        assert not teaches(table)
        table.slap()
        table.wait_for("walk")
        table.claim({})
        table.ok()
    return taught


def test_the_first_rounds_of_a_persons_first_game_teach_the_double(table):
    first, never = [(True, True)] * 3 + [(False, False)], [(False, False)] * 4
    box = table(FOUR, players=2)
    assert play_out(box) == first
    box.choose("Rematch")
    assert play_out(box) == never
    assert not teaches(table(FOUR, players=2))
    assert teaches(table(FOUR, players=3))
    assert teaches(table(FOUR.replace("Léo", "Max"), players=2))


def test_the_page_on_laying_face_down_shows_the_backs_of_cards():
    [page] = (page for page in PAGES if page.title.key == "lesson.hide")
    assert {face.kind for face in page.body.faces} == {"back"}
    assert all(page.body for page in PAGES)


@pytest.mark.parametrize("pages", [SCREEN_PAGES, REFEREE_PAGES])
def test_each_page_of_num_win_has_a_picture_and_shows_the_actions_that_it_names(pages):
    words, shown = Words("en", ()), []
    for page in pages:
        assert page.body
        named = [name for name in ACTIONS if any(name in words(line) for line in page.lines)]
        assert {*named} <= {words(face.label) for face in getattr(page.body, "faces", ())}
        shown += named
    assert sorted(shown) == sorted(ACTIONS)


def test_a_practice_tells_buttons_to_press_and_a_phone_to_tap(table):
    box = table(players=2)
    box.send(Attached("phone", (2,), private=True))
    box.hold()
    box.choose("Tap & Boom", "Practice")
    at_the_box, on_the_phone = "", ""
    while box.scene == "practice":
        at_the_box += " ".join(map(box.words, box.view.lines))
        on_the_phone += " ".join(map(box.words, box.seat_view(2).view.lines))
        box.ok()
    assert "Press twice" in at_the_box and "Tap the one" in on_the_phone
    assert "press" not in on_the_phone.lower() and "button" not in on_the_phone


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_are_one_tap_from_a_phone_all_through_a_game(tmp_path, game):
    with Guests(tmp_path, game, seed=1) as table:
        pages, read_in = table.scenes.box.catalog.flows[game].pages, set()
        reader, other, _ = table.phones
        for phone, id in table.beats():
            if table.scene in read_in or not reader.seen["rules"]:
                assert reader.seen["rules"] or reader.seen["seat"] in table.scenes.offers.asides
                table.make(phone, id)
                continue
            read_in.add((scene := table.scenes.scene).name)
            reader.say("rules")
            assert table.seat_view(reader.seen["seat"]).view.title == pages[0].title
            assert reader.offered == ["previous", "back", "next"] and not reader.seen["rules"]
            assert table.scenes.scene is scene and "previous" not in other.offered
            table.read(reader.seen["seat"], "back")
            if "previous" in reader.offered:  # unless a race has called them back
                reader.tap("back")
        assert len(read_in) > 3


def test_a_phone_turns_the_pages_both_ways_with_no_race_button_on_them(tmp_path):
    with Room(tmp_path, "pins: none") as room:
        red = room.scan("Red")
        red.tap("ok")
        room.wait_for("round")
        red.say("rules").tap("next", "next", "previous")
        view = red.seen["view"]
        assert view["title"] == "The Double" and not {"big_hint", "seat_hint"} & view.keys()
        red.tap("back")
        assert red.seen["view"]["body"]["is"] == "Target"


def test_the_tables_phone_stops_the_fuse_while_everyone_reads(tmp_path):
    with Room(tmp_path, "host_code: green-door", players=2) as room:
        middle = room.scan(code="green-door").say("table")
        room.start_round()
        middle.say("rules")
        room.wait(100)
        assert room.scene == "rules"
        middle.tap("back", "resume")
        assert room.scene == "round"
