"""The cursor, the main menu, and the menus that start a game."""

import pytest

from device.model.effects import OpenMenu, PowerOff
from device.model.state import BotsWanted
from device.model.view import Banner, Option, View
from device.scenes.menus.main import GameMenu, MainMenu
from device.scenes.people.editing import Everyone
from device.scenes.play.players import start
from tests.scenes.one_scene import on_phones
from tests.scenes.shared.opened import (
    HOST_IF_ANY,
    ORIGIN,
    PLAYERS,
    Entry,
    Opened,
    back,
    new_box,
    to,
)


def main_menu(*game, **fields):
    return Opened(MainMenu(ORIGIN), new_box(*game, **fields))


def where(entries):
    """Without what the first scene of a game says as it opens."""
    return [entry._replace(then=entry.then[:1]) for entry in entries]


def test_the_main_menu_has_the_last_game_first_and_leaves_the_rest_to_a_host():
    assert main_menu("training").entries == [
        Entry("training", "Training", to("choose-level"), PLAYERS),
        Entry("tap-boom", "Tap & Boom", to("choose-level"), PLAYERS),
        Entry("num-win", "Num Win, real cards", to("choose-level"), PLAYERS),
        Entry("num-win-screen", "Num Win, on screen", to("choose-level"), PLAYERS),
        Entry("records", "Records", to("records")),
        Entry("settings", "Settings", to("settings")),
        Entry("power-off", "Power off", to("question")),
        back(owner=PLAYERS),
    ]


def test_a_menu_says_what_the_buttons_do_and_lights_every_seat():
    menu = main_menu()
    assert menu.name == "choose"
    assert menu.view._replace(menu=()) == View(
        "Choose a game", seat_hint="next", big_hint="OK", hold_hint="back", lit=(1, 2, 3)
    )


def test_back_is_under_the_cursor_only_if_there_is_room():
    assert [option.id for option in main_menu().view.menu][5:] == ["settings", "power-off"]
    one_seat = [option.id for option in main_menu(seat_pins=(4,)).view.menu]
    assert "num-win" not in one_seat and one_seat[5:] == ["power-off", "back"]
    assert "num-win" in main_menu(seat_pins=(4, 5)).ids


def test_a_press_moves_on_and_a_long_one_steps_back_from_where_it_began():
    menu = main_menu()
    assert (menu.press(1, 3), menu.view.cursor) == ([], 2)
    assert (menu.press(4), menu.keep_down(4, 1), menu.view.cursor) == ([], [], 2)
    cursors = [(menu.keep_down(1, times), menu.view.cursor)[1] for times in (1, 2, 3)]
    assert cursors == [0, 6, 5]
    assert menu.ok() == to("settings")


def test_with_nothing_behind_it_the_menu_goes_back_to_a_new_game():
    menu = Opened(MainMenu(None), new_box("num-win"))
    assert menu.hold() == to("players") and menu.match.people == (1, 2)


@pytest.mark.parametrize("id", ["tap-boom", "records", "settings"])
def test_a_submenu_is_left_by_back_or_a_hold_with_the_cursor_where_it_was(id):
    for leave in (Opened.hold, lambda menu: menu.tap(1, "back")):
        menu = main_menu().open(id)
        assert leave(menu) == to("choose")
        assert menu.view.menu[menu.view.cursor].id == id


def test_powering_off_asks_first_and_comes_back_if_the_box_still_runs_after_20_seconds():
    menu = main_menu().open("power-off")
    assert menu.title == "Power the box off?"
    assert menu.entries == [
        Entry("no", "No, stay on", to("choose"), HOST_IF_ANY),
        Entry("yes", "Yes, power off", to("goodbye", PowerOff)),
    ]
    assert main_menu().open("power-off", "no").view.cursor == 0
    assert menu.open("yes").view == View(
        "Power off", Banner("Goodbye"), lines=("Unplug in 20 seconds",)
    )
    assert (menu.press(1), menu.slap(), menu.ok(), menu.hold(), menu.step(1)) == ([],) * 5
    assert (menu.tick(), menu.now, menu.view.cursor) == (to("choose"), 120, 0)


def test_a_games_menu_has_its_last_level_first():
    menu = main_menu(level="hard").open("tap-boom")
    assert menu.title == "Tap & Boom"
    assert where(menu.entries) == [
        Entry("tap-boom-hard", "Hard", to("hand"), PLAYERS),
        Entry("tap-boom-easy", "Easy", to("hand"), PLAYERS),
        Entry("tap-boom-medium", "Medium", to("hand"), PLAYERS),
        Entry("tap-boom-bots", "With rivals", to("bots"), PLAYERS),
        Entry("practice", "Practice", to("practice"), PLAYERS),
        back("choose", PLAYERS),
    ]
    hints = [(menu.view.big_hint, menu.press(1))[0] for _ in range(6)]
    assert hints == ["start"] * 3 + ["OK"] * 3


def test_a_level_starts_that_game_at_that_level():
    match = main_menu("num-win").open("tap-boom", "tap-boom-medium").match
    assert match.heading == ("run-1", "tap-boom", "medium", 1, 10) and match.people == (1, 2)


def test_a_game_with_no_levels_has_play_and_one_with_a_report_has_no_practice():
    assert main_menu().open("num-win-screen").entries == [
        Entry("play", "Play", to("players"), PLAYERS),
        Entry("practice", "Practice", to("practice"), PLAYERS),
        back("choose", PLAYERS),
    ]
    menu = main_menu().open("training")
    assert [*zip(menu.ids, menu.texts, strict=True)][1] == ("report", "Progress")
    assert menu.open("report").name != "choose-level" and menu.hold() == to("choose-level")


@pytest.mark.parametrize(("people", "offered"), [(5, True), (6, False)])
def test_rivals_are_offered_while_a_chair_is_empty(people, offered):
    box = new_box(people=tuple(range(1, people + 1)))
    assert ("tap-boom-bots" in Opened(GameMenu(ORIGIN, "tap-boom"), box).ids) == offered


def test_rivals_are_asked_for_by_number_and_then_by_level():
    menu = main_menu(people=(1, 2, 3), level="medium").open("tap-boom", "tap-boom-bots")
    assert (menu.title, menu.view.corner) == ("Rivals", "How many?")
    assert where(menu.entries) == [
        Entry("bots-0", "None", to("hand"), PLAYERS),
        Entry("bots-1", "1 bot", to("bots"), PLAYERS),
        Entry("bots-2", "2 bots", to("bots"), PLAYERS),
        Entry("bots-3", "3 bots", to("bots"), PLAYERS),
        back("choose-level", PLAYERS),
    ]
    assert (menu.open("bots-2").view.corner, menu.view.cursor) == ("How good?", 0)
    assert where(menu.entries) == [
        Entry("medium", "Medium", to("hand"), PLAYERS),
        Entry("easy", "Easy", to("hand"), PLAYERS),
        Entry("hard", "Hard", to("hand"), PLAYERS),
        back("bots", PLAYERS),
    ]
    assert (menu.open("back").view.corner, menu.view.cursor) == ("How many?", 0)
    assert menu.hold() == [OpenMenu()]
    assert menu.open("bots-2", "hard").match.bots == {5: "hard", 6: "hard"}


def test_no_rivals_sends_the_last_ones_home_and_a_chair_is_kept_for_someone():
    last = {"tap-boom": BotsWanted(2, "hard")}
    menu = main_menu("num-win", people=(), bots=last).open("tap-boom", "tap-boom-bots")
    assert menu.ids[-2] == "bots-5"
    assert (menu.open("bots-0").match.bots, menu.match.heading.game) == ({}, "tap-boom")


def test_a_lone_player_of_num_win_on_screen_must_have_a_bot_and_is_offered_the_last_level():
    box = new_box("num-win-screen", (2,), bots={"num-win-screen": BotsWanted(1, "hard")})
    menu = Opened(start(box, 100, seated=True), box)
    assert (menu.title, menu.ids) == ("Bots", [*(f"bots-{n}" for n in range(1, 6)), "back"])
    assert Opened(menu.scene, box).open("back").scene.people == (2,)
    assert menu.open("bots-1").ids == ["hard", "easy", "medium", "back"]
    assert menu.open("easy").name != "players"
    assert (menu.match.people, menu.match.bots) == ((2,), {6: "easy"})


@pytest.mark.parametrize(("people", "asked"), [(5, True), (6, False)])
def test_a_full_table_is_not_asked_for_bots(people, asked):
    seats = tuple(range(1, people + 1))
    box = on_phones(new_box("num-win-screen", seats), *seats)
    assert (start(box, 100, seated=True).name == "bots") == asked


def test_a_menu_of_one_entry_needs_no_seats_button():
    menu = Opened(Everyone(ORIGIN, cursor=2), new_box())  # the list has shrunk under the cursor
    assert menu.view == View("Rename or remove", menu=(Option("back", "Back"),), big_hint="OK")
    assert menu.ok() == to("origin")
