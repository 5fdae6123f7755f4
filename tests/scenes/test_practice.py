"""Practice keeps the players seated, and has them do each thing in Num Win."""

import pytest

from device.demo.players import People
from device.demo.table import VirtualTable
from device.games import GAMES
from device.model.inputs import BIG
from device.scenes.play.lesson import lesson
from tests.boxes import HELD
from tests.gallery import box_for, keys_in


@pytest.mark.parametrize("game", [name for name, game in GAMES.items() if not game.report])
def test_the_players_stay_seated(game):
    box = box_for(game).with_next(people=(2, 5))
    table = VirtualTable(lesson(box, 0), box)
    assert table.scene.match.people == table.logic.scenes.box.next.people == (2, 5)
    table.ok()
    assert table.scene.page == 1


def at_the_opponents_card(table, config=""):
    table = table(config)
    table.press(BIG, seconds=HELD)
    table.choose("on screen", "Practice")
    table.press(1)
    while table.scene == "practice":
        table.ok()
    table.wait(9.1)
    assert table.shows("let a pair go by")
    table.ok()
    return table


def test_each_wrong_grab_is_explained_and_tried_again(table):
    table = at_the_opponents_card(table)
    for card, verdict, penalty in (
        ("My card #2", "was the 5", "no call"),
        ("Their card #1", "was the 11", "unseen"),
        ("Their card #2", "a Shadow", "unseen"),
        ("Their card #3", "A pair!", "Both are yours"),
    ):
        assert table.shows("Remember")
        table.ok()
        assert {face.kind for _, faces in table.view.body.combos for face in faces} == {"back"}
        table.press(1)
        table.choose(card)
        assert table.shows(verdict) and table.shows(penalty)
        table.ok()
    assert table.shows("Five cards")


@pytest.mark.parametrize("game", ["num-win", "num-win-screen"])
def test_two_pages_come_before_the_first_drill_and_the_rest_between_the_others(game):
    box, titles = box_for(game).with_next(people=(1, 2)), []
    table = VirtualTable(lesson(box, 0), box)
    while table.scene.name not in ("table", "turn"):
        titles.append((table.scene.name, table.logic.scenes.view.title.key))
        table.ok()
    assert titles[1:4] == [
        ("practice", "lesson.hidden"),
        ("practice", "lesson.grab"),
        ("drill", "lesson.grab"),
    ]
    read = [title for name, title in titles[1:] if name in ("practice", "drill-pages")]
    assert read == [page.title.key for page in box.catalog.flows[game].pages]


def test_the_pages_between_drills_go_back_too(table):
    table = at_the_opponents_card(table)
    table.ok(3)
    assert table.shows("Shadow")
    table.press(1)
    assert table.shows("Five cards")


@pytest.mark.parametrize(
    ("rule", "wrong", "why", "right"),
    [("eclipse", 13, "there is an eclipse", 17), ("no-eclipse", 17, "eclipse is off", 13)],
)
def test_the_eclipse_is_counted_by_the_house_rule(table, rule, wrong, why, right):
    table = at_the_opponents_card(table, f"num_win: {{rainbow: {rule}}}")
    table.ok(7)
    assert table.shows("do not pair")
    table.point(1, f"guess-{wrong}")
    assert table.shows(why) and table.choices == [str(right)]
    table.ok()
    assert table.shows(f"Right: {right}")
    table.ok(6)
    assert table.scene == "turn"


def test_coaching_names_only_a_move_that_is_offered():
    turns = set()

    def watch(table, effects):
        if table.scene.name == "turn":
            view = table.logic.scenes.view
            turns.add(("turn.coach" in keys_in(view), "take" in [o.id for o in view.menu]))

    for seed in range(6):
        box = box_for("num-win-screen", seed).with_next(people=(1,))
        table = VirtualTable(lesson(box, 0), box, watch)
        People(table, (1,), seed).play_until(lambda table=table: table.scene.name == "reveal")
    assert {(True, True), (False, False)} <= turns and (True, False) not in turns


@pytest.mark.parametrize(("people", "presses"), [((1, 2), (2,)), ((1,), (1, 4))])
def test_the_practice_keeps_its_bot_when_its_players_change(table, people, presses):
    table = table()
    table.press(BIG, seconds=HELD)
    table.choose("on screen", "Practice")
    table.press(*people)
    while table.scene == "practice":
        table.ok()
    table.join_or_leave(*presses)
    match = table.scenes.scene.match
    assert (len(match.people), len(match.bots)) == (1, 1)
