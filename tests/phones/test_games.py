"""Whole games with three phones and a button, through a reload, a drop and a killed box."""

import time
from contextlib import suppress

import pytest
from playwright.sync_api import TimeoutError as Missed

import rules
from device.scenes.drumming import QUIET
from tests.board.box import BIG, SEAT, eventually
from tests.phones.browser import SMALL, USUAL, expect
from tests.phones.live import is_open

pytestmark = pytest.mark.slow
CONFIG = """
pins: {seats: [4, 5]}
tap_boom: {rounds: 2, seconds: {hard: 600}, impossible_rounds: no}
num_win: {rounds: 1}
"""


class Party:
    """Seat 1 plays on its button, and seats 3 to 5 have phones."""

    def __init__(self, power_on, phone, *flags):
        self._power_on, self.box = power_on, power_on(*flags, config=CONFIG)
        self.box.press(SEAT[1])
        sizes = {"Red": SMALL, "Blue": USUAL, "Anne-Charlotte": SMALL}
        self.phones = [phone(self.box.url, size).sit(name) for name, size in sizes.items()]
        for each in self.phones:
            expect(each.option("leave")).to_be_visible()

    @property
    def scene(self):
        return self.box.scenes[-1]

    def ok(self, phone, then=None):
        expect(phone("#big")).to_be_visible()
        time.sleep(QUIET + 0.1)
        phone("#big").tap()
        return then and self.box.reach(then)

    def ok_at_the_box(self):
        """After a rest, as any quicker presses that follow a stray one are drumming."""
        time.sleep(QUIET + 0.1)
        self.box.press(BIG)

    def survive(self, trouble, phone):
        """It comes back to the same seat and screen."""
        before = phone.page.evaluate("[state.you.seat, state.seatView.view]")
        phone.page.reload() if trouble == "reload" else phone.drop()
        phone.until("state.connected && state.seatView")
        assert phone.page.evaluate("[state.you.seat, state.seatView.view]") == before

    def cut_the_power(self):
        port = self.box.port
        time.sleep(1.5)  # for the save
        self.box.kill()
        expect(self.phones[0]("#warning")).to_have_text("Looking for the box…")
        self.phones[0].check_screen("lost")
        eventually(lambda: not is_open(port))
        self.box = self._power_on(config=CONFIG, port=port, scene="pause")
        for each in self.phones:
            each.until(
                "state.connected && state.seatView.options.some(({ id }) => id === 'resume')"
            )
        assert [each.seat for each in self.phones] == [3, 4, 5]
        self.phones[0].check_screen("paused")
        self.phones[0].tap("resume")
        eventually(lambda: self.scene != "pause")

    def totals(self):
        """As the podium shows them on a phone, by name."""
        red = self.phones[0]
        expect(red.option("rematch")).to_be_visible()
        red.check_screen("winner")
        names, totals = (red(f".column {part}").all_inner_texts() for part in (".name", ".total"))
        return dict(zip(names, map(int, totals), strict=True))


def lay_the_best(phone):
    expect(phone(".spot.offered").first).to_be_visible()
    hand = [int(label) for label in phone(".card b").all_inner_texts()]
    best = rules.solve(hand, int(phone(".target strong").inner_text()), "hard")[0]
    for term in set(best.terms):
        phone.tap(*[f"card-{abs(term)}"] * (2 if term < 0 else 2 * best.terms.count(term) - 1))
    expect(phone(".card .sign")).to_have_count(len(set(best.terms)))


def test_tap_and_boom(power_on, phone):
    party = Party(power_on, phone, "--level", "hard")
    red, blue, anne = party.phones
    party.ok(red, "countdown")
    red.check_screen("countdown", turning=False)
    lay_the_best(red)
    blue.read(blue(".spot.offered").first).tap()
    expect(blue(".card.add")).to_have_count(1)
    for each in (red, blue):  # the first game's tip goes by itself, reload or no reload
        expect(each("main")).not_to_contain_text("Try a Double")
    party.survive("reload", red)
    party.survive("drop", blue)
    red.check_screen("round")
    blue.check_screen("round")
    assert anne(".card .sign").count() == 0
    red("#big").tap()
    party.box.reach("boom")
    red.check_screen("boom", turning=False)
    party.box.reach("turned")
    red.check_screen("turned", turning=False)
    party.box.reach("walk")
    anne.tap("claim-2")  # she played with real cards
    party.box.press(SEAT[1])
    for seat in (1, 3, 5):
        expect(anne(f".claimers .seat-{seat}")).to_be_visible()
    anne.check_screen("walk")
    to_the_scores(party)
    red.check_screen("scores")
    first = dict(
        zip(*(red(f".row {p}").all_inner_texts() for p in (".name", "small")), strict=True)
    )
    assert int(first["Red"]) == int(first["Player 1"]) > int(first["Anne-Charlotte"]) > 0

    party.cut_the_power()
    if party.scene == "scores":
        party.ok(blue, "hand")
    party.ok(blue, "round")
    lay_the_best(anne)
    anne("#big").tap()
    party.box.reach("walk")
    to_the_scores(party)
    party.box.reach("winner")
    totals = party.totals()
    assert totals["Red"] == int(first["Red"]) and totals["Anne-Charlotte"] > totals["Red"]


def to_the_scores(party):
    while party.scene in ("walk", "claims"):
        party.ok_at_the_box()
        if party.scene == "claims":
            party.phones[2].check_screen("claims")
        time.sleep(0.3)


def test_the_referee(power_on, phone):
    party = Party(power_on, phone, "--game", "num-win")
    red, blue, anne = party.phones
    party.ok(red, "table")
    red.check_screen("referee")
    party.survive("reload", blue)
    blue("#own").tap()
    party.box.wait_for("grab seat=4")
    red.check_screen("grabbed", turning=False)
    assert red("#own").count() == 1  # a runner-up's finger is on its way there
    party.ok(red, "call")
    red.check_screen("call")
    red.read(red("#own")).tap()
    party.box.reach("last-turns")
    party.cut_the_power()
    party.ok(anne, "tens")
    red.tap("key-3", "send")
    blue.tap("key-9", "key-clear", "key-2", "key-7")
    expect(blue(".seats .value")).to_have_text("27")
    party.survive("drop", blue)
    blue.check_screen("keypad")
    blue.tap("send")
    red.check_screen("counting")
    anne.tap("own-calculator")
    expect(anne.option("value-9")).to_be_visible()
    anne.check_screen("calculator-value")
    anne.tap("value-9", "classic")
    expect(anne.option("done")).to_be_visible()
    anne.check_screen("calculator")
    anne.tap("done", "send")
    red.tap("for-1", "key-1", "key-0")
    red.check_screen("count-for")
    red.tap("send")
    expect(red.option("confirm")).to_be_visible()
    red.check_screen("check")
    red.tap("confirm")
    party.box.reach("winner")
    totals = party.totals()
    assert totals.pop("Red") <= 3 and totals == {"Anne-Charlotte": 9, "Player 1": 10, "Blue": 27}


def test_num_win_on_screen(power_on, phone):
    party = Party(power_on, phone, "--game", "num-win-screen")
    red = party.phones[0]
    party.ok(red, "bots")
    red.tap("bots-0")
    party.box.reach("turn")
    troubles = ["reload", "kill", "drop"]
    for _ in range(600):
        scene, grabbed = party.scene, "grab seat=" in party.box.log
        player = next((each for each in party.phones if moves(each)), None)
        if scene == "reveal":
            break
        if scene == "window" and not grabbed and not troubles:
            red.check_screen("window", turning=False)
            with suppress(Missed):
                red("#own").tap(timeout=1000)
        elif player and "discard" in player.offered and player is not red:
            assert player(".piles .card.marked b").first.inner_text()
            for other in party.phones:
                assert other is player or not any(other(".piles .marked b").all_inner_texts())
            player.check_screen("place")
            trouble = troubles.pop(0) if troubles else None
            if trouble == "kill":
                party.cut_the_power()
            elif trouble:
                party.survive(trouble, player)
            choose(player, "swap-")
        elif player:
            player.check_screen(scene)
            # A call takes five cards, and a discard that is taken may be added.
            liked = ("take", "draw") if player is red else ("draw",)
            choose(player, "call" if grabbed else "go-on", "add", *liked, "decline", "card-", "")
        elif waits_for_the_button(red):
            party.ok_at_the_box()
        time.sleep(0.2)
    assert not troubles and grabbed
    expect(red.option("ok")).to_be_visible()
    red.check_screen("reveal")
    # A press for the last caption may have come after it ended by itself, and begun the count.
    begun = red.page.evaluate("Boolean(state.seatView.view.body.acting)")
    for _ in range(3 if begun else 4):
        acting = red.page.evaluate("state.seatView.view.body.acting ?? 0")
        party.ok(red)
        red.until(f"(state.seatView.view.body.acting ?? 0) !== {acting}")
    red.until("state.seatView.view.body.combos.every((c) => c.faces.every((f) => f.note !== ''))")
    red.check_screen("counted")
    points = {
        combo.locator(".name").inner_text(): int(combo.locator(".value").inner_text())
        for combo in red(".combo").all()
    }
    while party.scene not in ("podium", "winner"):
        party.ok_at_the_box()
        time.sleep(0.4)
    assert party.totals() == points and len(points) == 4


def moves(phone):
    """However slow the machine, nobody hands a neighbour's cards to a bot."""
    return [id for id in phone.offered if id != "hand-over"]


def choose(phone, *starts):
    revision, offered = phone.page.evaluate("state.seatView.revision"), moves(phone)
    if id := next((id for start in starts for id in offered if id.startswith(start)), None):
        phone.tap(id)
        phone.until(f"state.seatView.revision !== {revision}")


def waits_for_the_button(phone):
    return phone.page.evaluate("state.seatView.view.body?.acting === 1 && !state.seatView.race")
