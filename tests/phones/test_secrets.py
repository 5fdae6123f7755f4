"""Games that differ only in what is hidden from a seat send its phone the same bytes."""

import json
from collections import Counter

import pytest

from device.games.numwin.screen import flow
from rules.numwin.cards import DECK, Action, Card, code

DISCARDED = [Card(value, colour=colour) for value in (5, 6, 12) for colour in range(4)]


@pytest.fixture
def twin(room, tmp_path_factory):
    """A box with three phones and a table, whose tokens and code are as in any other."""

    def power_on(**start):
        sessions = [[n, f"token-{n}", None, "", n == 4] for n in range(1, 5)]
        stored = json.dumps({"code": "BCDF", "tickets": sessions})
        box = room(folder=tmp_path_factory.mktemp("state"), sessions=stored, **start)
        names = ("Red", "Blue", "Green")
        phones = [box.scan(name, token=f"token-{n}") for n, name in enumerate(names, 1)]
        return box, phones, box.scan(token="token-4").say("table")

    return power_on


def num_win(twin, monkeypatch, hidden, drawn):
    """Red draws and keeps a card. Blue draws a Flip, and looks at one. Green is next."""
    deal = flow.deal

    def rigged(dealer, shown):
        cards = [*map(Card, hidden), Card(7), drawn, Card(Action.FLIP), *DISCARDED]
        cards += (Counter(DECK) - Counter(cards)).elements()
        return deal(dealer, shown)._replace(deck=" ".join(map(code, cards)), first=1, seed=1)

    with monkeypatch.context() as patch:
        patch.setattr(flow, "deal", rigged)
        box, (red, blue, green), table = twin(game="num-win-screen")
        red.press(big=True)
        red.tap("bots-0")
    for phone, ids in ((red, ["draw", "swap-1"]), (blue, ["draw", "discard", "use"])):
        for id in ids:
            until_offered(box, phone, id)
            phone.tap(id)
    blue.tap(next(id for id in blue.offered if id.startswith("card-2-")))
    blue.tap("done")
    until_offered(box, green, "draw")
    return box, red, blue, green, table


def until_offered(box, phone, id):
    for _ in range(100):
        if id in phone.offered:
            return
        box.wait(0.5)
    raise AssertionError(f"{box.scene}: {phone.offered}")


def to_the_reveal(box):
    """Green takes discards until there are the five cards that a call needs."""
    for _ in range(400):
        if box.scene == "reveal":
            return
        for phone in box.callers.values():
            liked = ("call", "take", "add") * (phone.you["seat"] == 3) + ("draw", "discard")
            wanted = [id for id in liked if id in phone.offered]
            if wanted and phone.you["seat"]:
                phone.tap(wanted[0])
                break
        else:
            box.wait(0.5)
    raise AssertionError(box.scene)


def before_the_reveal(phone):
    """The game stops there, so the reveal is the last thing that it heard."""
    return phone.heard[:-1]


@pytest.mark.parametrize(
    "drawn", [Card(11, colour=1), Card(Action.SWIPE)], ids=["number", "action"]
)
def test_num_win_keeps_combos_draws_and_flips_from_every_other_phone(twin, monkeypatch, drawn):
    ours = num_win(twin, monkeypatch, (1, 2, 3, 4, 8, 9), Card(10))
    theirs = num_win(twin, monkeypatch, (1, 9, 8, 3, 2, 11), drawn)
    for box, *_ in (ours, theirs):
        to_the_reveal(box)
    red, blue, green, table = zip(ours[1:], theirs[1:], strict=True)
    for one, other in (green, table):
        assert before_the_reveal(one) == before_the_reveal(other)
        assert len(one.heard) > 15 and one.heard != other.heard
    for one, other in (red, blue):
        assert before_the_reveal(one) != before_the_reveal(other)


def test_tap_boom_keeps_a_calculation_from_every_other_phone_until_the_boom(twin):
    heard = []
    for places in ([0, 1, 1, 2], [2, 3]):
        box, (red, blue, _), table = twin()
        box.start_round()
        sounds = len(box.sounds)
        for place in places:
            red.tap(red.offered[place])
        blue.tap(blue.offered[0])
        assert len(box.sounds) == sounds
        box.wait_for("boom")
        heard.append([list(phone.heard) for phone in (red, blue, table)])
        box.wait_for("turned")
        heard[-1].append(blue.seen)
    assert [one == other for one, other in zip(*heard, strict=True)] == [False, True, True, False]
