"""The people who play Num Win in the demo, and its play-by-play."""

import pytest

from rules.dice import Dice
from rules.numwin.referee import Counted, Submitted, TurnedOver
from tests.scenes.numwin.playing import on_screen, refereed
from tests.scenes.numwin.reading import words


class Hands:
    """Notes what the people do, and works a menu for them."""

    def __init__(self, play):
        self.play, self.did = play, []

    @property
    def scene(self):
        return self.play.scene

    @property
    def scene_time(self):
        return self.play.now

    def pick(self, index, seat):
        self.did.append(f"{seat} picks {words(self.play.view.menu[index].text)}")
        self.play.step(index), self.play.ok()

    def wait(self, seconds):
        self.did.append(f"wait {seconds:.3g}")

    def __getattr__(self, verb):
        return lambda *arguments: self.did.append(" ".join(map(str, (verb, *arguments))))


def acts(play, times=1, luck=0.5):
    """What the people do, with dice that always fall the same way."""
    hands, dice = Hands(play), Dice()
    dice.fraction = lambda: luck
    people = play.box.flow_of(play.match).player(hands, play.match.people, dice)
    assert [people.act() for _ in range(times)] == [bool(hands.did)] * times
    return hands.did


def comment(play):
    return play.box.flow_of(play.match).player.comments[play.scene.name](play.view, words)


def test_two_people_race_for_a_real_card_and_one_of_three_calls():
    play = refereed()
    assert acts(play) == [
        *("wait 1.2", "edge 1 True", "wait 0.046", "edge 3 True", "wait 0.046"),
        *("edge 1 False", "edge 3 False", "wait 2.5", "ok"),
    ]
    play.ok()
    assert acts(play) == ["wait 1.2", "press 2"]


def test_each_dials_a_score_under_30():
    play = refereed(TurnedOver(1), people=(1, 2))
    assert acts(play, luck=0.99) == [*["press 1"] * 2, *["press 2"] * 2, "ok"]
    play.ok()
    assert acts(play, luck=0.99) == [*["press 1"] * 9, *["press 2"] * 9, "ok"]


@pytest.mark.parametrize(("events", "who"), [((), "Ann"), ((Submitted(1, 5),), "Bob")])
def test_a_score_that_took_no_press_is_handed_in_as_0(events, who):
    play = refereed(TurnedOver(1), *events)
    play.ok(), play.ok()
    assert acts(play) == [f"1 picks {who}: 0"]


def test_the_play_by_play_reads_the_table_out_and_gives_the_scores():
    play = refereed(Counted(1, {1: 9, 2: 7, 3: 30}))
    assert (acts(play), comment(play)) == ([], "Failed call: Ann. Ann 9+15, Bob 7, Cat 30")
    comments = play.box.flow_of(play.match).player.comments
    assert comments["table"] is comments["last-turns"] is None


def test_a_move_on_screen_is_followed_through_all_its_menus():
    play = on_screen("1 5=5", "^11 ^12", "^10 ^0", deck="swipe")
    play.choose("draw")
    assert comment(play) == "Ann: holds Swipe"
    play.choose("discard")
    picks = ["Use Swipe", "My card #1", "Cat", "Card #2, Cat"]
    assert acts(play, times=4) == [f"1 picks {entry}" for entry in picks]
    assert (acts(play), comment(play)) == ([], "Ann trades #1 for Cat’s #2")
    assert play.box.flow_of(play.match).player.people == 2


@pytest.mark.parametrize(
    ("bob", "pace", "late", "did"),
    [
        ("^7 4", "slow", 0.5, ["wait 1.3", "press 1"]),
        ("^7 4", "slow", 2, ["wait 0", "press 1"]),
        ("^7 4", "normal", 0, ["wait_out"]),
        ("3 4", "slow", 0, ["wait_out"]),
    ],
)
def test_a_pair_in_sight_is_grabbed_if_there_is_time(bob, pace, late, did):
    play = on_screen("1 2", bob, deck="7", pace=pace)
    play.choose("draw", "discard")
    play.now += late
    assert (acts(play), comment(play)) == (did, "Discarded: 7")


def test_a_flip_is_looked_at_once():
    play = on_screen("1 2", "3 4", deck="flip")
    play.choose("draw", "discard", "card-1-1")
    assert acts(play) == ["press 1", "wait 0.48", "ok"]
    play.press(1)
    assert acts(play) == []


def test_each_count_is_watched_to_its_end_and_only_then_told():
    play = on_screen("1 2 5 6", "3 3 8 9 10", top="7")
    play.choose("take", "add"), play.tick(), play.choose("call")
    assert comment(play) == "Ann calls"
    play.tick(), play.choose("draw", "discard"), play.tick(), play.ok()
    assert (acts(play), comment(play)) == (["wait_out", "ok"], "")
    play.step(0)
    assert comment(play) == "Bob: 27 pts. A pair counts 0"
