"""A seat is its player's: a phone needs a yes or the host's code, wherever one can be had."""

import pygame
import pytest

from device.locales import Words
from device.model.inputs import USB, Attached
from device.model.news import HostRequest, Stake
from device.model.text import as_it_is
from device.phones.seats import AWAY_SECONDS
from device.screens.large.frame import compose
from device.screens.large.stage import Stage
from tests.phones.family import HOST_CODE
from tests.phones.test_secrets import until_offered
from tests.scenes.test_joining import on_the_oled


def held_card_in(message):
    return message.get("view", {}).get("body", {}).get("held", {}).get("label")


def held_card(phone):
    return held_card_in(phone.seen)


def drawn(family):
    """Ann and Bo play Num Win on phones. Returns the home, who has drawn, and their card."""
    home = family(game="num-win-screen")
    phones = {name: home.take_phone(name) for name in ("Ann", "Bo")}
    home.box.ok()
    home.pick("bots-0")
    while not (name := next((n for n, p in phones.items() if "draw" in p.offered), None)):
        home.box.wait(0.5)
    phones[name].tap("draw")
    until_offered(home.box, phones[name], "discard")
    card = held_card(phones[name])
    assert card
    return home, name, card


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize("answer", ["yes", "no", None])
def test_a_buttons_seat_goes_to_a_phone_only_on_a_yes(family, started, answer):
    home = family(["Ann", "Bo"])
    if started:
        home.play({1: 1})
    phone = home.ask("Ann")
    assert home.box.shows("Is it Ann?") and home.box.cursor == "no" and not phone.seen
    home.answer(answer) if answer else home.box.wait(31)
    assert home.box.scene != "approve-host" and not phone.you["asking"]
    assert (phone.you["seat"], bool(phone.seen)) == (
        (1, True) if answer == "yes" else (None, False)
    )


@pytest.mark.parametrize("away", [0, AWAY_SECONDS + 1])
def test_a_held_card_is_shown_to_no_other_browser_until_the_yes(family, away):
    home, name, card = drawn(family)
    home.phones[name].say("went")
    home.box.wait(away)
    home.box.wait(1)
    refused = home.ask(name)
    home.answer("no")
    assert not refused.seen
    assert not any(held_card(phone) for other, phone in home.phones.items() if other != name)
    assert held_card(home.take_phone(name)) == card


def test_the_old_browser_is_told_nothing_more_once_its_seat_is_taken_over(family):
    home, name, card = drawn(family)
    old = home.phones[name]
    assert held_card(home.take_phone(name)) == card
    assert old.you["seat"] is None
    back = home.box.scan(token=old.you["token"], code="")
    assert back.you["seat"] is None and not back.seen


def test_a_host_is_back_at_once_with_a_yes_or_the_code(family):
    home = family(["Bo"])
    seat = home.take_phone("Ann", code=HOST_CODE).say("went").you["seat"]
    for _ in range(2):
        you = home.take_phone("Ann").say("went").you
        assert (you["seat"], you["host"]) == (seat, True)
    you = home.ask("Ann", code=HOST_CODE).you
    assert (you["seat"], you["host"], you["asking"]) == (seat, True, False)


def test_the_code_typed_while_the_box_asks_stands_for_the_yes(family):
    home = family(["Ann", "Bo"])
    assert home.ask("Ann").say("host", code=HOST_CODE).you["seat"] == 1
    assert home.box.scene == "hand"


def test_on_a_box_with_no_buttons_a_player_says_yes_but_never_the_watcher_who_asks(family):
    home = family(more="pins: none")
    ann, bo = home.take_phone("Ann"), home.take_phone("Bo")
    ann.press(big=True)
    home.box.wait_for("round")
    ann.press(big=True)
    home.box.wait_for("walk")
    watcher = home.take_phone("Cy")
    bo.say("went")
    second = home.box.scan("Bo")
    assert "yes" not in watcher.offered
    ann.tap("yes")
    assert second.you["name"] == "Bo"


def test_changing_the_hosts_code_makes_guests_of_the_hosts(family):
    home = family(["Bo"])
    home.take_phone("Ann", code=HOST_CODE)
    home.restart()
    assert home.reconnect("Ann").you["host"]
    home.more = "host_code: red-door"
    home.restart()
    assert not home.reconnect("Ann").you["host"]


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_once_a_host_is_removed_the_code_needs_a_yes_and_says_so(family, answer):
    home = family(["Bo"])
    host, other = (home.box.scan(code=HOST_CODE) for _ in range(2))
    host.say("remove", phone=other.you["number"])
    home.restart()
    back = home.box.call()
    assert "needs a yes at the box" in back.refusal("hello", token="", code=HOST_CODE)
    assert back.refusal("sit", name="Cy") and back.you == {"t": "you"}
    home.answer(answer)
    assert back.you.get("host") == (answer == "yes" or None)
    assert bool(back.refusal("sit", name="Cy")) == (answer == "no")


def test_a_phone_that_is_away_after_a_restart_can_be_removed(family):
    home = family(["Ann", "Bo"])
    number = home.take_phone("Eve").you["number"]
    home.play({3: 1})
    home.restart()
    host = home.box.scan(code=HOST_CODE)
    assert host.you["phones"] == [[number, 3, "Eve", False]]
    host.say("remove", phone=number)
    assert home.playing() == {"Ann", "Bo"} and "token" not in home.reconnect("Eve").you


def test_a_host_cannot_approve_its_own_move_to_a_guests_seat(family):
    home = family(["Ann", ""])
    home.play({2: 1})
    cy = home.take_phone("Cy", code=HOST_CODE).say("went")
    cy = home.take_phone("Cy")  # a host still, in a browser that has not given the code
    home.box.wait(31)
    cy.say("move", seat=2)
    home.box.wait(1)
    assert cy.you["host"] and home.box.scene == "approve-host" and cy.offered == []
    assert cy.refusal("choose", id="yes", revision=cy.seen["revision"])
    home.answer("yes")
    assert cy.you["seat"] == 2


def test_a_phone_that_sits_down_while_it_asks_cannot_answer_itself(family):
    home = family(more="pins: none")
    ann, bo = home.take_phone("Ann"), home.take_phone("Bo")
    ann.press(big=True)
    eve = home.ask("Bo").say("sit", name="Eve")
    bo.press()  # to stop the countdown, so that Eve joins and the box asks
    assert home.box.scene == "approve-host" and eve.you["seat"] in home.box.scenes.box.next.people
    assert (eve.offered, ann.offered) == ([], ["no", "yes"])


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_the_phone_that_would_lose_its_seat_may_answer_and_no_other_guest(family, answer):
    home = family(["Ann"])
    bo, cy = home.take_phone("Bo"), home.take_phone("Cy")
    second = home.ask("Bo")
    assert cy.offered == []
    bo.tap(answer)
    assert [bool(each.you["seat"]) for each in (second, bo)] == [answer == "yes", answer == "no"]


def test_the_question_says_who_loses_what_on_the_oled_too(family, monkeypatch):
    def asked():
        seen = (
            " ".join(on_the_oled(home.box, monkeypatch)),
            " ".join(map(roomy, home.box.view.lines)),
        )
        home.answer("no")
        return seen

    home, roomy = family(["Ann", "", "Bo"]), Words("en", (), roomy=True)
    home.play({1: 1})
    home.change_players(leaving=[3])
    home.ask("Ann")
    small, large = asked()
    assert "Ann’s seat, points" in small and "take Ann’s seat, cards and points" in large
    home.ask("Bo")
    small, large = asked()
    assert "Bo’s points" in small and "take Bo’s name and points" in large
    home.take_phone("Cy").say("move", seat=2)
    small, large = asked()
    assert "Seat 2 for Cy? Player 2 loses it" in small and "Player 2 would lose the seat" in large


@pytest.mark.parametrize("left", [False, True])
def test_someone_who_was_removed_during_a_game_has_their_points_back_on_a_yes(family, left):
    home = family(["Ann", "Bo", "Cy"])
    points = home.play({3: 1})[3]
    if left:
        home.change_players(leaving=[3])
    home.box.scan(code=HOST_CODE).say("forget", person="Cy")
    phone = home.ask("Cy")
    assert home.box.shows("Is it Cy?")
    home.answer("yes")
    home.change_players()
    assert phone.seen and "Cy" in home.playing() and home.sheet()["Cy"] == points


@pytest.mark.parametrize("stake", Stake)
def test_the_tv_says_who_loses_what(family, monkeypatch, stake):
    box, written = family(["Ann", "Bo"]).box, []
    box.send(HostRequest(1, as_it_is("Ann"), 1, stake))
    monkeypatch.setattr(Stage, "write", lambda stage, text, *a, **k: written.append(text) or 0)
    pygame.font.init()
    compose(Stage(box.picture, box.now, (640, 360)))
    assert box.view.lines[0] in written


@pytest.mark.parametrize("has_button", [False, True])
def test_removing_a_phone_that_is_long_gone_takes_out_a_player_with_no_button(family, has_button):
    pins = "" if has_button else "\npins: {seats: [5, 6]}"
    home = family(["Ann", "Bo"], more=f"host_code: {HOST_CODE}{pins}")
    number = home.take_phone("Eve").you["number"]
    home.play({1: 1})
    home.phones["Eve"].say("went")
    home.box.wait(AWAY_SECONDS + 1)
    home.box.scan(code=HOST_CODE).say("remove", phone=number)
    assert ("Eve" in home.playing()) == has_button


def under_way_with_no_buttons(family, *names, more="pins: none"):
    """They have played a round on phones, to which they then lose the way."""
    home = family(more=more)
    first, *_ = phones = [home.take_phone(name) for name in names]
    first.press(big=True)
    home.box.wait_for("round")
    first.press(big=True)
    home.box.wait(15)
    for phone in phones:
        phone.say("went")
    return home


@pytest.mark.parametrize("after", ["nothing", "a while", "a restart"])
def test_where_nobody_could_say_yes_the_first_player_back_needs_none(family, after):
    home = under_way_with_no_buttons(family, "Ann", "Bo")
    if after == "a restart":
        home.restart()
    home.box.wait(AWAY_SECONDS + 1 if after == "a while" else 1)
    home.take_phone("Cy")  # a watcher has no say
    ann = home.ask("Ann")
    assert (ann.you["seat"], ann.you["host"], ann.you["asking"]) == (1, False, False)
    bo = home.ask("Bo")
    assert bo.you["asking"] and not bo.seen
    ann.tap("yes")
    assert bo.you["seat"] == 2


@pytest.mark.parametrize("answerer", ["the code", "a big button", "a host", "the old browser"])
def test_a_lone_players_seat_still_needs_a_yes_while_one_can_be_had(family, answerer):
    code = f"\nhost_code: {HOST_CODE}" if answerer == "the code" else ""
    home = under_way_with_no_buttons(family, "Ann", more=f"pins: none{code}")
    if answerer == "a big button":
        home.box.send(Attached(USB, (), big=True))
    elif answerer == "a host":
        home.box.controller.sessions.holding(1).host = True
    elif answerer == "the old browser":
        home.reconnect("Ann")
    other = home.ask("Ann")
    assert other.you["asking"] and not other.seen


def test_a_buttons_seat_is_not_taken_unasked_even_where_nobody_could_say_yes(family):
    home = family(["Ann", "Bo"], more="pins: {tap: none}")
    assert home.ask("Ann").you["asking"]


def test_the_question_spells_the_name_as_the_box_knows_it(family):
    home = family(["Ann", "Bo"])
    home.ask("aNN")
    assert home.box.shows("Is it Ann?")
