"""The two ends of a sitting, and the pages of everyone's progress."""

import pytest

from device.games import GAMES
from device.games.training.flow import FLOW
from device.model import tunes
from device.model.effects import OpenMenu, Speak
from device.model.people import Roster
from device.model.view import Bar, Chart, Option, Timer, View
from device.scenes.base import Owner
from rules.training.ladder import LadderStep
from rules.training.learner import Outcome
from rules.training.puzzles import Skill
from rules.training.round import Plan
from tests.scenes.one_scene import Enters, Offer, OneScene, on_phones, read
from tests.scenes.training.rigged import BOX, EASY, FIRST, LOST, NAMED, TIMED, WON, sitting

NOTHING_YET = Chart(1, 14, "First sums", (), "No sitting yet")
CAPTION = "Exact answers and step, by sitting"
HIT, MISS = WON.verdict.outcome, LOST.verdict.outcome
AT_THE_TOP = Outcome(TIMED._replace(step=LadderStep.HARD), Skill.DOUBLE, True, True)


def after(*sittings):
    """The box once Zoé has had those sittings."""
    return NAMED._replace(digests={"training": {"z": {str(n): s for n, s in enumerate(sittings)}}})


def test_the_menu_offers_it_to_one_person_with_progress_in_place_of_a_practice():
    game = GAMES["training"]
    texts = read((game.title, game.tile.line, game.report))
    assert texts == ("Training", "Get better at sums, step by step", "Progress")
    assert (game.most_people, game.load()) == (1, FLOW) and game.ranked is False
    rule = game.rounds
    assert (rule.key, read(rule.shown(rule.default))) == (
        "training.puzzles",
        "Training: 10 puzzles",
    )
    assert (min(rule.allowed), max(rule.allowed), rule.steps) == (1, 30, (5, 10, 15, 20))


def test_it_reads_the_last_twelve_sittings_and_games_of_tap_boom():
    assert (set(FLOW.digest.readers), FLOW.digest.latest) == ({"training", "tap-boom"}, 12)
    assert [event.__name__ for event in FLOW.digest.events] == ["Laid"]


def test_a_guest_is_told_how_to_keep_their_progress_before_the_first_puzzle():
    table = sitting()
    assert table.view == View(
        "Player 2",
        NOTHING_YET,
        lines=("Take a name to save it",),
        big_hint="start",
        hold_hint="back",
    )
    assert table.arrival == [Speak("Press the big button.")]
    assert table.offers == [Offer("back", "Back", Owner.PLAYERS)]
    assert table.tap(2, "back") == [Enters("players")] and table.view.lit == (2,)
    assert sitting(box=NAMED).view.lines == ()


def test_a_newcomer_begins_with_an_example_and_someone_who_has_been_there_does_not():
    assert sitting().ok()[0] == Enters("example")
    assert sitting(box=after([MISS])).ok()[0] == Enters("puzzle")
    table = sitting(box=after([AT_THE_TOP])).at(130)
    table.ok()
    assert table.view.timer == Timer(130, 205)


def test_the_seed_and_the_puzzles_number_decide_what_is_asked():
    def puzzle(seed, played):
        match = sitting(*[LOST._replace(points={})] * played, box=BOX.with_next(seed=seed)).match
        return FLOW.scene(match, 0, BOX).match.state.puzzle

    assert puzzle(1, 1) == puzzle(1, 1)
    assert len({puzzle(seed, 1) for seed in range(4)}) > 1
    assert any(puzzle(seed, 1) != puzzle(seed, 2) for seed in range(4))


def test_the_chart_has_a_bar_for_each_of_the_last_eight_sittings_or_games():
    game = [Outcome(EASY, Skill.SMALL_SUMS, False, False, trained=False)]
    second_try = MISS._replace(exact=True)
    box = after([MISS], [second_try, MISS, MISS], *[[MISS]] * 5, game, [MISS, HIT])
    bars = (Bar(33, "1"), *[Bar(0, "1")] * 5, Bar(0, "game"), Bar(50, "1"))
    view = sitting(box=box).view
    assert (view.body, view.lines) == (
        Chart(1, 14, "First sums", bars, CAPTION),
        ("Work on sums to 10",),
    )


@pytest.mark.parametrize(
    ("skill", "name"),
    [
        (Skill.LARGE_SUMS, "sums past 10"),
        (Skill.THREE_CARDS, "three cards"),
        (Skill.DOUBLE, "the Double"),
        (Skill.SUBTRACTION, "subtraction"),
        (Skill.CLOSEST, "getting close"),
    ],
)
def test_the_weak_spot_is_named(skill, name):
    missed = Outcome(TIMED, skill, False, False)
    assert sitting(box=after([HIT, *[missed] * 4])).view.lines == (f"Work on {name}",)


def test_a_sitting_that_the_saves_have_read_already_is_counted_once():
    key = sitting().match.heading.key
    box = NAMED._replace(digests={"training": {"z": {key: (HIT,)}}})
    assert sitting(WON, LOST, LOST, box=box).view.body.bars == (Bar(33, "1"),)


def test_the_last_screen_gives_the_stars_and_the_step_that_was_reached():
    table = sitting(WON, WON, WON)
    entries = {
        "rematch": "Train again",
        "someone-else": "Another player",
        "another": "Another game",
    }
    assert table.view == View(
        "Player 2 wins 3 stars!",
        Chart(3, 14, "Sums to 15", (Bar(100, "3"),), CAPTION),
        lines=("No weak spot so far",),
        menu=tuple(Option(*entry) for entry in entries.items()),
        seat_hint="next",
        big_hint="OK",
        blinking=(2,),
    )
    assert table.arrival == [tunes.FANFARE, Speak("Player 2 wins 3 stars!")]
    assert {offer.owner for offer in table.offers} == {Owner.PLAYERS}
    assert table.tap(1, "another") == [OpenMenu(returns=True)] and table.view.body.step == 3
    assert table.tap(1, "someone-else") == [Enters("players")]


@pytest.mark.parametrize("last", [LOST, LOST._replace(points={})], ids=["lost", "not played"])
def test_a_sitting_with_no_star_is_still_a_good_try(last):
    assert sitting(last, last, last).view.title == "Good try, Player 2!"


def train_again(table, **next_game):
    table.box = table.box.with_next(seed=2, **next_game)
    return table.at(130).tap(2, "rematch")[0]


def test_a_guest_who_trains_again_carries_their_last_eighty_answers_over():
    table = sitting(WON, LOST, WON)
    earlier = (MISS, *[AT_THE_TOP] * 79)
    table.scene = table.scene.with_match(table.match._replace(plan=Plan(earlier)))
    assert train_again(table) == Enters("puzzle") and table.view.timer.began_at == 130
    assert table.match.plan.earlier == (*earlier[3:], HIT, MISS, HIT)


@pytest.mark.parametrize(("before", "now"), [(NAMED, NAMED), (NAMED, BOX), (BOX, NAMED)])
def test_nothing_is_carried_from_a_person_or_to_one(before, now):
    table = sitting(WON, WON, WON, box=before)
    table.box = now
    train_again(table)
    assert table.match.plan == Plan() and table.match.state.puzzle.step is FIRST.step


def test_train_again_asks_who_plays_if_the_seat_has_changed():
    assert train_again(sitting(WON, WON, WON), people=(1,)) == Enters("players")


def report(box):
    return OneScene(FLOW.report(sitting().scene), box)


def test_the_report_begins_with_whoever_is_seated_and_any_button_turns_its_pages():
    table = report(after([HIT]))
    page = View("Ada", NOTHING_YET, "2/2", seat_hint="next", big_hint="back", lit=(1, 2, 3))
    assert table.view == page._replace(
        title="Zoé",
        body=Chart(2, 14, "Sums to 10", (Bar(100, "2"),), CAPTION),
        corner="1/2",
        lines=("No weak spot so far",),
    )
    assert table.press(3) == [] and table.view == page
    assert table.tap(1, "next") == [] and table.view.title == "Zoé"
    assert table.offers == [
        Offer("next", "Next person", Owner.HOST, repeats=True),
        Offer("back", "Back", Owner.PLAYERS, role="big"),
    ]
    assert table.tap(1, "back")[0] == report(NAMED).ok()[0] == Enters("ready")


def test_a_third_persons_page_comes_after_the_seconds():
    people = {**NAMED.roster.people, "b": NAMED.roster.people["a"]._replace(key="b", name="Bo")}
    table = report(NAMED._replace(roster=NAMED.roster._replace(people=people)))
    table.press(1)
    assert (table.view.title, table.view.corner) == ("Ada", "2/3")


def test_with_one_person_or_none_there_is_no_page_to_turn():
    alone = report(NAMED._replace(roster=Roster({"a": NAMED.roster.people["a"]})))
    assert alone.view == View("Ada", NOTHING_YET, big_hint="back")
    assert [offer.id for offer in alone.offers] == ["back"]
    nobody = "Nobody has a name yet. Take one as you join."
    assert report(BOX).view == View("Progress", lines=(nobody,), big_hint="back")


def test_each_phone_shows_its_owners_page_until_one_is_turned():
    table = report(on_phones(NAMED, 1, 3))
    assert table.phone(1) == View("Ada", NOTHING_YET, big_hint="back")
    assert table.phone(2) is table.phone(3) is None
    table.press(1)
    assert table.phone(1) is None
