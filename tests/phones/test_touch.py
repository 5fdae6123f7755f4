"""Double taps and drumming, in Chromium, on a box with no pins and no host."""

import pytest

from tests.board.box import eventually
from tests.phones.browser import SMALL, expect

pytestmark = pytest.mark.slow
CONFIG = """
pins: none
host_code: green-door
tap_boom: {rounds: 1}
num_win: {rounds: 1, pace: slow}
"""
PLACES = """() => [...document.querySelectorAll("button")].map((each) => {
  const { x, y, width, height } = each.getBoundingClientRect();
  return [each.dataset.id ?? each.id, x, y, width, height];
})"""


@pytest.fixture
def party(power_on, phone):
    def gather(game, scene, *flags):
        box = power_on("--game", game, *flags, config=CONFIG, scene=scene)
        phones = [phone(box.url, SMALL).sit(name) for name in ("Red", "Blue", "Green")]
        for each in phones:
            expect(each.option("leave")).to_be_visible()
        return box, phones

    return gather


def comes_to_rest_on(scene, box, phone):
    eventually(lambda: scene in box.scenes)
    phone.page.wait_for_timeout(1200)
    assert box.scenes[-1] == scene, box.scenes


def test_double_taps_play_a_game_of_tap_and_boom_one_screen_at_a_time(party, phone):
    box, (red, blue, green) = party("tap-boom", "hand")
    red.drum(red.option("ok"))
    box.reach("round")
    assert box.scenes.count("hand") == 1
    watcher = phone(box.url).sit("Grey")
    assert watcher(".press, .option, .offered").count() == 0
    red("[data-press]").tap()
    box.reach("walk")

    expect(green.option("claim-1")).to_be_visible()
    before = green.page.evaluate(PLACES)
    red.drum(red.option("claim-1"))
    blue.drum(blue.option("claim-1"))
    comes_to_rest_on("walk", box, red)
    assert green(".claimers .badge").count() == 2 and green.page.evaluate(PLACES) == before

    red.drum(red.option("ok"), times=12)
    comes_to_rest_on("claims", box, red)
    red.drum(red.option("ok"))
    box.reach("podium")
    assert watcher(".press, .offered").count() == 0
    box.reach("winner")
    comes_to_rest_on("winner", box, red)
    blue.tap("another", "num-win", "play")
    box.reach("players")


def test_a_turn_takes_a_tap_for_each_move_and_nothing_takes_the_grabs_place(party):
    box, phones = party("num-win-screen", "players")
    phones[0].tap("ok", "bots-0")
    box.reach("turn")
    phones[0].until("state.seatView.view.body?.is === 'Combos'")
    acting = phones[0].page.evaluate("state.seatView.view.body.acting")
    player = next(each for each in phones if each.seat == acting)
    other = next(each for each in phones if each is not player)
    expect(player.option("draw")).to_be_visible()
    kept, cards = player(".race").bounding_box(), player(".combo.own").bounding_box()

    player.drum(player.option("draw"), times=12)
    comes_to_rest_on("place", box, player)
    assert player(".race").bounding_box() == kept
    assert player(".combo.own").bounding_box()["y"] == pytest.approx(cards["y"], abs=8)
    player.drum(player.option("discard"))
    if player.read(player("[data-id=decline], [data-press]")).get_attribute("data-id"):
        player.drum(player.option("decline"))
    assert player("[data-press]").bounding_box() == kept
    assert "grab seat=" not in box.log

    player.context.close()
    expect(other("#away")).to_have_text(f"Away: {('Red', 'Blue', 'Green')[phones.index(player)]}")


def test_a_double_tap_does_not_pass_the_pages_own_sure(party):
    _, (red, _, _) = party("tap-boom", "hand")
    red("#more").tap()
    red.drum(red("#stand"), times=3)
    expect(red("#stand.sure")).to_be_visible()
    red.read(red("#stand")).tap()
    expect(red("#name")).to_be_visible()


def test_each_phone_has_its_own_claim_and_an_overruled_calculation_needs_anothers_yes(party):
    box, (red, blue, green) = party("tap-boom", "hand")
    red.tap("ok")
    box.reach("round")
    for each in (red, blue):  # the box tells of a scene before the phones show it
        expect(each(".Target .spot.offered").first).to_be_visible()
    for card in [id for id in red.offered if id.startswith("card-")]:
        red.tap(card)
    expect(red(".card .sign")).to_have_count(red(".card").count())
    blue.tap(blue.offered[0])  # a stray tap on one card
    red("[data-press]").tap()
    box.reach("walk")
    blue.tap("claim-2")
    green.tap("claim-3")
    expect(green(".row.current")).to_have_attribute("data-id", "claim-3")
    expect(blue(".row.current")).to_have_attribute("data-id", "claim-2")
    green.tap("claim-0")
    expect(green(".row.current")).to_have_count(0)
    box.reach("claims")
    green.tap("ok")
    red.tap("fix", "claim-1")
    expect(red(".row.current")).to_have_attribute("data-id", "claim-1")
    red.drum(red.option("ok"))
    comes_to_rest_on("overrule", box, red)
    blue.shows("Too many cards")
    assert "yes" in blue.offered and "yes" not in red.offered


def test_each_player_counts_on_their_own_phone_and_drumming_confirms_nothing(party):
    box, (red, blue, green) = party("num-win", "players")
    red.tap("ok", "ok")
    red.read(red("#own")).tap()
    red.tap("ok", "key-1", "key-0")
    blue.tap("own-calculator")
    expect(blue.option("value-9")).to_be_visible()
    red.tap("key-5")
    red.tap("send")
    blue.tap("value-9", "classic", "done", "send")
    red.shows("Still counting: Green")
    red.shows("105")
    green.tap("key-7")
    green.drum(green.option("send"), times=12)
    comes_to_rest_on("check", box, green)


def test_a_player_counts_for_one_whose_phone_has_gone(party):
    box, (red, blue, green) = party("num-win", "players")
    red.tap("ok", "ok")
    red.read(red("#own")).tap()
    red.tap("ok", "key-3", "send")
    blue.tap("key-8", "send")
    absent = green.seat
    green.context.close()
    expect(red("#away")).to_have_text("Away: Green")
    red.tap(f"for-{absent}", "key-2", "key-1")
    red.drum(red.option("send"))
    comes_to_rest_on("check", box, red)
    expect(blue(".seats .value")).to_have_text(["3", "8", "21"])


def test_a_swipe_is_backed_out_of_one_step_at_a_time_and_trades_nothing(party):
    box, (red, blue, _) = party("num-win-screen", "players", "--seed", "4")
    red.tap("ok", "bots-0", "draw", "discard")
    red.shows("Swipe trades")
    red.tap("card-1-2")
    red.shows("You give your card #2")
    red.drum(red.option("undo"))
    comes_to_rest_on("point", box, red)
    red.shows("Which of your cards do you give away?")
    red.tap("undo", "decline")
    red.shows("You do not use the Swipe")
    expect(blue.option("draw")).to_be_visible()


def test_exact_is_first_for_the_player_with_the_aid_alone(party):
    box, (red, blue, green) = party("tap-boom", "hand")
    red.page.evaluate("send({ t: 'host', code: 'green-door' })")
    red.tap("who", "aids", "exact", "back", "ok")
    box.reach("round")
    red("[data-press]").tap()
    box.reach("walk")
    expect(red.option("claim-3")).to_contain_text("10 pts")
    expect(blue.option("claim-3")).to_contain_text("6 pts")
    for each, claim in ((red, "claim-3"), (blue, "claim-3"), (green, "claim-4")):
        each.tap(claim)
    box.reach("claims")
    red.tap("ok")
    box.reach("podium")
    eventually(lambda: box.history()[0]["finished"])
    assert box.history()[0]["totals"] == {"1": 10, "2": 6, "3": 4}


def test_any_player_hands_a_dropped_phones_cards_to_a_bot(party):
    box, phones = party("num-win-screen", "players")
    phones[0].tap("ok", "bots-0")
    phones[0].until("state.seatView.view.body?.is === 'Combos'")
    acting = phones[0].page.evaluate("state.seatView.view.body.acting")
    [other, _] = (each for each in phones if each.seat != acting)
    next(each for each in phones if each.seat == acting).context.close()
    other.drum(other.option("hand-over"))
    other.shows("(bot)")
    assert "grab seat=" not in box.log


def test_the_rules_open_on_one_phone_and_a_latecomer_is_told_to_wait(party, phone):
    box, (red, blue, _) = party("tap-boom", "hand")
    red("#rules").tap()
    red.shows("Make the target")
    red.tap("next")
    red.shows("The Double")
    red.check_screen("rules")
    assert "next" not in blue.offered
    blue.tap("ok")
    box.reach("round")
    expect(red("[data-press]")).to_be_visible()
    before = red.page.evaluate(PLACES)
    grey = phone(box.url, SMALL).sit("Grey")
    grey.shows("until the next game")
    grey.check_screen("latecomer", turning=False)
    red.shows("Waiting to play: Grey")
    assert red.page.evaluate(PLACES) == before
