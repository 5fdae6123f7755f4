"""Training, on the box's buttons and on a phone."""

from itertools import permutations

import pygame
import pytest

from device.games.training.words import STEP_WORDS
from device.model import tunes
from device.model.inputs import Named
from device.model.view import on_card
from device.phones.seats import AWAY_SECONDS
from device.screens import small
from device.screens.large import LargeScreen
from device.screens.large.stage import on_entry
from device.screens.small.pen import TURN_SECONDS
from device.simulator.mouse import Mouse
from rules.training.ladder import STEPS, LadderStep, form_of
from rules.training.puzzles import Puzzle, checked
from tests.gallery import box_for
from tests.gallery_training import asked, enter, example
from tests.phones.room import Room

NAMES = "names: [Zoé, Léo]\n"


def begin(table, config=NAMES, **start):
    box = table(config, game="training", players=1, **start)
    box.ok()
    return box


def cards_on_show(box):
    return [int(box.words(face.label)) for face in box.view.body.faces]


def target_on_show(box):
    return int(box.words(box.view.body.written).rpartition("= ")[2])


def take(box, *cards, seat=1):
    for card in cards:
        while not box.view.body.faces[cards_on_show(box).index(card)].marked:
            box.press(seat)
        box.ok()


def answer(box, *, right=True, seat=1):
    """Fill the blanks from what the screen shows, with the cards that a hint has not laid."""
    if box.scene == "example":
        box.ok()
    form = box.words(box.view.body.written).partition(" =")[0].replace("−", "-")
    faces = zip(cards_on_show(box), box.view.body.faces, strict=True)
    free = [card for card, face in faces if face.use == "held"]
    for cards in permutations(free, form.count("?")):
        result = eval(form.replace("?", "{}").replace("×", "*").format(*cards))
        if result > 0 and (result == target_on_show(box)) == right:
            take(box, *cards, seat=seat)
            return result
    raise AssertionError(form)


def sit_through(box, seat=1):
    while box.scene != "winner":
        answer(box, seat=seat)
        box.ok()


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_sitting_is_ten_puzzles_and_each_new_step_is_shown_first(table, language):
    box, shown = begin(table, f"{NAMES}language: {language}"), []
    for number in range(1, 11):
        assert box.scene == "example" and box.words(box.view.corner) == f"{number}/10"
        shown.append(box.words(box.view.title))
        answer(box)
        assert box.view.body.mood == "right" and box.view.body.stars == (True,) * number
        assert box.view.timer is None and box.sounds[-1][1] == tunes.RIGHT
        box.ok()
    assert shown == [box.words(STEP_WORDS[step].name) for step in STEPS[:10]]
    assert box.scene == "winner" and box.shows("Zoé") and box.shows("10")
    assert (box.view.body.step, box.view.body.bars[-1].percent) == (11, 100)


def test_a_wrong_answer_is_told_what_it_made_and_gets_a_hint_a_second_try_and_the_answer(table):
    box = begin(table)
    box.ok()
    target, made = target_on_show(box), answer(box, right=False)
    assert box.scene == "missed" and box.shows(f"That makes {made}")
    assert box.shows(f"To make {target}, start with") and f"= {made}." in box.spoken[-1]
    box.ok()
    assert [face.use for face in box.view.body.faces].count("add") == 1
    made = answer(box, right=False)
    assert box.shows("The answer") and box.shows(f"Yours made {made}")
    assert eval(box.words(box.view.body.written).replace("=", "==")) and box.shows(f"= {target}")
    assert box.view.body.stars == (False,)
    box.ok()
    assert box.scene == "puzzle", "the step has been shown already"
    answer(box, right=False)
    box.ok()
    answer(box)
    assert box.view.body.stars == (False, True)


@pytest.mark.parametrize("step", STEPS[:4])
def test_a_beginners_puzzle_takes_eight_presses_at_most_in_any_order(step):
    puzzle, box = example(step), box_for("training")
    for cards in permutations(puzzle.hand, 2):
        table, presses = asked(box, puzzle), []
        edge = table.edge
        table.edge = lambda button, down, e=edge, p=presses: (p.append(down), e(button, down))
        enter(table, cards)
        table.ok()
        assert table.scene.name in ("puzzle", "example") and 3 <= sum(presses) <= 8


def test_the_voice_says_all_that_a_beginner_needs(table):
    box = begin(table)
    assert box.spoken[0] == "Press the big button."
    assert "Add two cards" in box.spoken[1] and "2 + 1 = 3. Press the big" in box.spoken[1]
    box.ok()
    assert box.spoken[2].startswith(f"Make {target_on_show(box)}. Add 2 cards. Your button goes")
    box.press(1)
    assert box.spoken[-1] == str(cards_on_show(box)[1])
    answer(box)
    assert box.spoken[-1].startswith("Well done!")


def test_the_voice_says_what_a_hint_has_laid_and_what_is_put_back(table):
    box = begin(table)
    answer(box)
    box.ok()
    answer(box, right=False)
    assert box.spoken[-1].endswith("Press the big button.")
    box.ok()
    laid = int(box.words(box.view.body.written).split()[0])
    assert box.spoken[-1] == f"Make {target_on_show(box)}. {laid}, and which other card?"
    take(box, laid)
    assert box.spoken[-1] == f"{laid} goes back. Add 2 cards."


def test_a_lone_card_costs_no_try_but_a_hint_alone_may_be_given_up():
    table = asked(box_for("training"), Puzzle(LadderStep.EASY, (2, 3, 7, 8), 10))
    table.ok()
    for _ in range(4):
        table.press(1)
    table.ok()
    assert table.scene.match.state.tries == () and table.scene.terms == (2,)
    assert [line.key for line in table.logic.scenes.view.lines] == ["ask.more"]
    enter(table, (3, 2))
    table.ok()
    assert len(table.scene.terms) == 1
    enter(table, table.scene.terms)
    assert table.scene.name == "answer"


def test_a_card_can_be_put_back_and_other_seats_do_nothing(table):
    box = begin(table)
    box.ok()
    before = box.view.body
    box.press(2)
    assert box.view.body == before
    take(box, *cards_on_show(box)[:1] * 2)
    assert box.view.body == before


@pytest.mark.parametrize("step", STEPS)
def test_each_example_is_a_true_puzzle_of_its_step(step):
    puzzle = checked(example(step))
    assert puzzle.possible == (step is not LadderStep.MEDIUM)
    assert not form_of(step) or puzzle.target in form_of(step).targets


def test_on_a_real_level_any_exact_calculation_is_right_and_the_best_is_told():
    puzzle = Puzzle(LadderStep.EASY, (2, 3, 5, 8), 10)
    for terms, remark in (((5, 5), "best"), ((8, 2), "best.other"), ((8, 5, -3), "best.other")):
        table = asked(box_for("training"), puzzle)
        enter(table, terms)
        view = table.logic.scenes.view
        assert (view.body.mood, view.lines[0].key) == ("right", remark)


def test_no_fourth_card_and_no_second_double_can_be_laid_on_easy():
    table = asked(box_for("training"), Puzzle(LadderStep.EASY, (2, 3, 5, 8), 10))
    for turns in (3, 3, 1):
        for _ in range(turns):
            table.ok()
        table.press(1)
    table.ok()
    assert table.scene.terms == (8, 5, 2, 2)
    for _ in range(3):
        table.press(1)
    table.ok()
    assert table.scene.terms == (8, 5, 2, 2)


def test_the_fuse_burns_only_in_a_first_try():
    table = asked(box_for("training"), example(LadderStep.FUSE))
    table.wait(59)
    assert table.scene.name == "puzzle"
    table.wait(1)
    assert table.scene.name == "missed"
    table.ok()
    assert table.logic.scenes.view.timer is None and table.scene.wake_at is None


def test_it_pauses_and_goes_on_after_a_power_cut(table):
    box = begin(table)
    answer(box)
    box.ok()
    answer(box, right=False)
    box.ok()
    before = box.view.body
    box.hold()
    box.choose("Resume")
    assert box.view.body == before
    box = table(NAMES)
    box.choose("Resume")
    assert box.scene == "puzzle" and box.view.body == before


def test_a_person_goes_on_from_their_step_in_any_seat_and_another_starts_at_the_first(table):
    sit_through(begin(table, f"{NAMES}training: {{puzzles: 5}}"))
    box = table("names: [Léo, Zoé]")
    box.press(1, 2)
    box.ok()
    assert box.shows("Zoé") and box.view.body.step == 6 and len(box.view.body.bars) == 1
    box.hold()
    box.press(1)
    box.ok()
    assert box.shows("Léo") and (box.view.body.step, box.view.body.bars) == (1, ())


def test_whoever_takes_over_gets_their_own_puzzle_and_only_their_own_answers(table, tapboom):
    box = begin(table)
    for _ in range(3):
        answer(box)
        box.ok()
    box.join_or_leave(2)
    assert box.scenes.scene.match.people == (2,) and box.shows("First sums")
    sit_through(box, seat=2)
    assert box.shows("Léo wins 7 stars")
    out = tapboom("progress", "--state-dir", box.folder)[1]
    assert "Léo: step 8" in out and "7 of 7" in out and "Zoé: step 4" in out and "3 of 3" in out


def test_a_guest_climbs_on_while_they_train_again_and_keeps_what_they_did_by_taking_a_name(table):
    box = begin(table, "training: {puzzles: 2}")
    sit_through(box)
    box.choose("Train again")
    assert box.shows("Sums to 15")
    box.send(Named(1, "Ada"))
    sit_through(box)
    box.choose("Another player")
    box.ok()
    assert box.shows("Ada") and box.view.body.step == 5


def test_it_leaves_the_records_and_head_starts_alone_and_a_reset_leaves_it(table, tapboom):
    box = begin(table, f"{NAMES}training: {{puzzles: 2}}\nhead_start: {{seat: 1}}")
    answer(box)
    box.ok()
    box.join_or_leave(2)
    sit_through(box, seat=2)
    records = box.scenes.box.records
    assert (records.bests, records.wins, records.recent) == ((), (), ())
    assert not box.scenes.box.evening.winners
    history = tapboom("history", "--state-dir", box.folder)[1]
    assert "Zoé: 1 (left)" in history and "won" not in history and "Best" not in history
    box.choose("Another game", "Records", "Reset")
    assert box.choices == ["No, keep them", "Yes (progress stays)"]
    box.choose("Yes", "Back", "Training", "Progress")
    assert box.shows("Léo") and box.view.body.step == 2


def test_a_mouse_lays_a_calculation_and_hands_it_in():
    pygame.font.init()
    table = asked(box_for("training"), Puzzle(LadderStep.EASY, (2, 3, 5, 8), 10))
    screen, mouse = LargeScreen(pygame.Surface((320, 180))), Mouse()
    for place in (4, 3, 2, 2, 5):
        table.wait(1)
        screen.draw(table.logic.picture(), table.now)
        mouse.update(screen.click_areas, table.logic.scenes.offers.seat_views(), 0)
        table.obey(mouse.click(dict(screen.click_areas)[on_card(place)].center))
    assert table.scene.match.state.tries == ((8, 5, -3),) and table.scene.name == "answer"


def test_a_mouse_goes_back_by_the_hint_where_no_entry_says_so(table):
    pygame.font.init()
    box = begin(table, f"{NAMES}training: {{puzzles: 1}}")
    screen, mouse = LargeScreen(pygame.Surface((320, 180))), Mouse()

    def click_back():
        box.wait(1)
        screen.draw(box.picture, box.now)
        mouse.update(screen.click_areas, box.scenes.offers.seat_views(), 0)
        box.send(mouse.click(dict(screen.click_areas)[on_entry("back")].center))
        return box.scene

    sit_through(box)
    box.choose("Another game", "Training", "Progress")
    assert [click_back(), click_back()] == ["choose-level", "choose"]
    assert "Back" not in box.choices and click_back() == "winner"


def test_the_oled_tells_in_turn_of_the_hold_that_leaves_the_main_menu_if_it_lacks_room(table):
    box = table("language: fr", game="training")
    box.hold()
    picture = box.picture
    pens = [small.drawn(picture, picture.entered_at + TURN_SECONDS * n) for n in (0.5, 1.5)]
    unsaid = picture._replace(view=picture.view._replace(hold_hint=None))
    plain = small.drawn(unsaid, picture.entered_at).image
    assert box.scene == "choose" and [pen.image == plain for pen in pens] == [True, False]
    assert not pens[1].clipped


def test_a_phone_can_go_back_before_the_first_puzzle(tmp_path):
    with Room(tmp_path, "pins: none", game="training") as room:
        zoe = room.scan("Zoé")
        zoe.press(big=True)
        assert room.scene == "ready"
        zoe.tap("back")
        assert room.scene == "players"


def zoe_at_her_first_puzzle(room):
    leo, zoe = room.scan("Léo"), room.scan("Zoé")
    for _ in range(3):
        zoe.press(big=True)
    return leo, zoe


def test_a_phone_plays_by_tapping_cards_and_shows_its_owners_progress(tmp_path):
    with Room(tmp_path, "pins: none\ntraining: {puzzles: 1}", game="training") as room:
        leo, zoe = zoe_at_her_first_puzzle(room)
        assert zoe.offered == [f"card-{card}" for card in cards_on_show(room)] and not leo.offered
        assert not any(face.get("marked") for face in zoe.seen["view"]["body"]["faces"])
        zoe.tap(*(f"card-{card}" for card in room.scenes.scene.puzzle.solution))
        zoe.press(big=True)
        zoe.tap("another", "training", "report")
        shown = [(p.seen["view"]["title"], p.seen["view"]["body"]["step"]) for p in (zoe, leo)]
        assert shown == [("Zoé", 2), ("Léo", 1)]
        leo.tap("back")
        assert room.scene == "choose-level"


def test_guests_can_end_the_sitting_of_a_phone_that_has_gone(tmp_path):
    with Room(tmp_path, "pins: none", game="training") as room:
        leo, zoe = zoe_at_her_first_puzzle(room)
        zoe.say("went")
        room.wait(AWAY_SECONDS + 1)
        leo.tap("end")
        assert "tap-boom" in leo.offered
