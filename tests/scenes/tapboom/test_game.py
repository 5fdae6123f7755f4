"""Tap & Boom around its rounds: house rules, the pages, a power cut, and the awards."""

import pytest

from device.games import FIRST_GAME, GAMES, LEVELS
from device.games.tapboom.flow import FLOW
from device.games.tapboom.words import REASONS
from device.model.text import figure
from device.model.view import Banner, Cards, Solutions, View
from rules import deal
from rules.tapboom.events import Boom, Laid, Lit, Plan, PutOut
from rules.tapboom.solutions import Rank
from tests.rules.tapboom.rigged import BOOMED, game, scored
from tests.scenes.one_scene import OneScene, read
from tests.scenes.tapboom.rigged import BOX, LIST

GAME = GAMES["tap-boom"]
RULES = {rule.key.removeprefix("tap_boom."): rule for rule in GAME.every_house_rule}
FUSES = (15, 20, 30, 45, 60, 90, 120)


def test_a_new_box_starts_on_it_and_its_menu_has_three_levels_and_rivals():
    assert (FIRST_GAME, LEVELS) == ("tap-boom", ("easy", "medium", "hard"))
    assert read((GAME.title, GAME.tile.line)) == ("Tap & Boom", "Make the target before the BOOM")
    assert read((GAME.bots.entry, GAME.bots.title)) == ("With rivals", "Rivals")
    for levels in (GAME.levels, GAME.bots.levels):
        assert [*map(read, levels.values())] == ["Easy", "Medium", "Hard"]
    assert GAME.load() is FLOW and GAME.asks_who_plays is False


@pytest.mark.parametrize(
    ("key", "by_default", "limits", "steps", "group"),
    [
        ("rounds", "Tap & Boom: 10 rounds", (1, 30), (3, 5, 10, 15, 20), None),
        ("seconds.easy", "Easy fuse: 30 s", (5, 600), FUSES, "Length of the fuse"),
        ("seconds.medium", "Medium fuse: 45 s", (5, 600), FUSES, "Length of the fuse"),
        ("seconds.hard", "Hard fuse: 60 s", (5, 600), FUSES, "Length of the fuse"),
        ("slap_after", "Slap at any time", (0, 600), (0, 5, 10, 15, 20, 30), None),
    ],
)
def test_the_house_rules_that_are_numbers(key, by_default, limits, steps, group):
    rule = RULES[key]
    assert (read(rule.shown(rule.default)), read(rule.group)) == (by_default, group)
    assert ((min(rule.allowed), max(rule.allowed)), rule.steps) == (limits, steps)


@pytest.mark.parametrize(
    ("key", "label"),
    [
        ("fuse", "Play with a fuse"),
        ("slap", "Slaps allowed"),
        ("impossible_rounds", "Impossible rounds"),
    ],
)
def test_the_house_rules_that_can_be_switched_off(key, label):
    rule = RULES[key]
    assert read((rule.shown(rule.default), rule.shown(False))) == (f"{label}: yes", f"{label}: no")


def test_a_match_is_planned_from_the_level_the_seed_and_the_house_rules():
    box = BOX.with_next(level="hard", seed=7)
    assert FLOW.plan(box) == Plan(60, tuple(deal("hard", 7)))
    changes = {"rounds": 3, "seconds.hard": 90, "slap_after": 5}
    changes |= {"fuse": False, "slap": False, "impossible_rounds": False}
    settings = box.settings._replace(house_rules={f"tap_boom.{k}": v for k, v in changes.items()})
    deals = tuple(deal("hard", 7, rounds=3, impossible=False))
    assert FLOW.plan(box._replace(settings=settings)) == Plan(90, deals, False, False, 5)


def test_the_pause_may_change_the_slap_and_the_fuse_of_the_level_being_played():
    same = {key: RULES[key] for key in ("fuse", "slap", "slap_after")}
    assert FLOW.adjustable(game(level="medium")) == {"seconds": RULES["seconds.medium"], **same}


def test_each_aid_turns_through_its_strengths():
    seen = {}
    for aid in GAME.aids:
        aids = ()
        while aids := aid.turned(aids):
            seen[aid.id, *aids] = read(aid.shown(aids))
    assert seen == {
        ("exact", "exact"): "Exact is first: yes",
        ("more-time", "more-time-10"): "More time: 10 s",
        ("more-time", "more-time-20"): "More time: 20 s",
        ("more-time", "more-time-30"): "More time: 30 s",
    }


def test_the_fastest_slap_is_a_record_from_two_seconds_and_is_shown_to_a_tenth():
    (feat,) = GAME.feats
    assert (feat.name, read(feat.title), feat.least) == ("fastest_slap", "Fastest slap", 2)
    assert [read(feat.shown(seconds)) for seconds in (2.34, 12.96)] == ["2.3 s", "13.0 s"]


def test_every_test_that_ranks_two_solutions_has_its_words():
    assert [read(REASONS[reason].given(place=figure("1st"))) for reason in Rank._fields] == [
        "The 1st is closer",
        "The 1st has fewer cards",
        "The 1st has lower cards",
        "The 1st peaks lower",
        "The 1st has fewer terms",
        "The 1st subtracts less",
        "The 1st adds higher cards",
    ]


def test_the_pages_teach_a_round_from_the_goal_to_the_bonuses():
    best = Solutions(tuple(row._replace(note=None) for row in LIST[:3]), None, ())
    pages = [
        ("Make the target", Cards("+8 +2"), "Use only + and −", "8 + 2 = 10"),
        ("The Double", Cards("5×2"), "Sideways: added twice", "5 + 5 = 10"),
        ("Lay your calculation", Cards("+8 +5 −3"), "+ up top, − below", "8 + 5 − 3 = 10"),
        ("Keep it face down", Cards("+? +? −?"), "Turn it over at the BOOM"),
        ("Done? Slap!", Banner("5 s"), "The big button leaves everyone five seconds."),
        ("The best scores 10", best, "Closest, then fewest cards"),
        ("Claim yours", best, "Laid the 2nd? Press twice"),
        ("Bonuses", Cards("2 3 5 8", (), "BONUS ×2", "Bonus: double points."), "Some are secret!"),
    ]
    assert read(FLOW.pages) == tuple(
        View(title, body, None, (*rest,)) for title, body, *rest in pages
    )


def test_a_phones_pages_differ_only_where_the_others_speak_of_buttons():
    assert [read(page.lines) for page in FLOW.phone_pages if page not in FLOW.pages] == [
        ("Your slap leaves everyone five seconds.",),
        ("Tap the one that you laid",),
    ]


@pytest.mark.parametrize(
    ("events", "people", "name"),
    [
        ((), (1, 2), "hand"),
        (BOOMED, (1, 2), "walk"),
        (BOOMED, (2,), "enter"),
        ((*BOOMED, Laid(2, (5, 5), 1)), (2,), "walk"),
    ],
)
def test_a_saved_match_opens_where_it_stood(events, people, name):
    match = game(*events, people=people)
    scene = FLOW.scene(match, 100.0, BOX)
    assert (scene.name, scene.match) == (name, match)


def test_a_power_cut_puts_the_fuse_out():
    scene = FLOW.scene(game(Lit({})), 100.0, BOX)
    assert (scene.name, type(scene.match.present[-1])) == ("hand", PutOut)


def test_a_power_cut_starts_more_time_again_with_no_second_boom():
    match = game(Lit({2: ("more-time-10",)}), Boom(None, {}))
    table = OneScene(FLOW.scene(match, 500.0, BOX), BOX)
    assert (table.view.timer, table.arrival) == ((500, 510, None), [])


BEST_ONCE, ANSWERED = "Found the best solution", "Answered every round"


@pytest.mark.parametrize(
    ("rounds", "awards"),
    [
        ([{1: 1, 2: 2}], [(1, BEST_ONCE)]),
        ([{1: 2, 2: 6}, {1: 0, 2: 2}], [(2, ANSWERED)]),
        ([{1: 1, 2: 1}, {1: 1, 2: 0}], [(1, "Best solution 2 times"), (1, ANSWERED)]),
        ([{1: 1}, {1: 0, 2: 1}], [(1, BEST_ONCE), (2, BEST_ONCE)]),
    ],
)
def test_awards_go_to_the_most_firsts_and_to_an_answer_in_each_of_several_rounds(rounds, awards):
    assert [*map(read, FLOW.awards(game(*map(scored, rounds))))] == awards
