"""Each request of a phone: what the box is then told, and what the phone is."""

import json
import queue

import pytest

from device.model.effects import PhoneAction, PhoneOrder
from device.model.inputs import AskForRules, Chose, Edge, PauseKey
from device.model.state import Phones
from device.model.text import as_it_is
from device.model.view import Invite
from device.phones.words import say

CONFIG = "host_code: green-door\npins: {seats: [4, 5]}\nnames: [Cy]"
NOT_NOW, ROWS = "Not now.", ("1" * 21,) * 21


@pytest.fixture
def box(room, monkeypatch):
    """Ada, a host, has seat 3, and Bo seat 4. `box.told` has what phones gave the loop since."""

    class Inbox(queue.SimpleQueue):
        def put(self, message):
            told.append(message)
            super().put(message)

    told = []
    monkeypatch.setattr("tests.table.Inbox", Inbox)
    box = room(CONFIG)
    box.ada, box.bo = box.scan("Ada", code="green-door"), box.scan("Bo")
    box.told = told
    told.clear()
    return box


def given(box, *kinds):
    return [message for message in box.told if isinstance(message, kinds)]


def invite(box, number=0, **changed):
    fields = {"address": "box", "code": box.controller.sessions.code, "modules": " ".join(ROWS)}
    box.controller.hear(number, {"t": "invite", **fields | changed}, box.now)
    box.settle()


def order(box, action, phone):
    box.controller.obey(PhoneOrder(action, phone), box.now)
    box.settle()


def test_a_phone_is_told_all_about_itself_and_a_host_about_the_others(box):
    watcher = box.scan()
    invite(box)
    code, tokens = box.controller.sessions.code, [s.token for s in box.controller.sessions.all]
    shared = {"t": "you", "asking": False, "host_code": True, "people": ["Cy"], "hotspot": None}
    shared["invite"] = {"modules": [*ROWS], "address": "box", "code": code, "lines": []}
    own = {"token": tokens[2], "number": 3, "seat": None, "name": "", "host": False, "moves": []}
    assert watcher.you == shared | own
    assert box.ada.you == shared | {
        "token": tokens[0],
        "number": 1,
        "seat": 3,
        "name": "Ada",
        "host": True,
        "moves": [1, 2, 5, 6],
        "everyone": ["Ada", "Bo", "Cy"],
        "chairs": [[1, "Cy"], [2, ""]],
        "phones": [[2, 4, "Bo", True], [3, None, "Phone 3", True]],
    }
    assert watcher.seen == {} and watcher.last("words")["language"] == "en"


def test_the_box_is_told_who_is_present_and_who_is_away_only_when_that_changes(box):
    present = (1, as_it_is("Ada")), (2, as_it_is("Bo"))
    box.scan().say("went")
    box.bo.say("went"), box.ada.say("went")
    box.settle()
    assert given(box, Phones) == [
        Phones(None, (*present, (3, say("phones.number", n=3))), (), True),
        Phones(None, present, (), True),
        Phones(None, present, (4,), True),
        Phones(None, present, (3, 4), False),
    ]


def test_a_host_with_no_seat_stays_present_but_runs_nothing(box):
    box.ada.say("stand")
    assert not given(box, Phones)[-1].has_host
    box.ada.say("went")
    assert [number for number, _ in given(box, Phones)[-1].present] == [1, 2]


def test_only_the_gateway_invites_and_only_with_the_code_in_force(box):
    invite(box, code="ZZZZZ"), invite(box, box.bo.number)
    assert box.controller.invite is None
    invite(box)
    assert given(box, Phones)[-1].invite == Invite(ROWS, "box", box.controller.sessions.code)
    box.ada.say("new-code")
    assert box.controller.invite is None
    invite(box)
    box.controller.lost_gateway(box.now)
    box.settle()
    assert given(box, Phones)[-1]._replace(present=()) == Phones(None, (), (3, 4), False)


def test_a_phone_is_told_nothing_twice_and_nothing_of_itself_before_its_hello(box):
    caller, heard = box.call(), len(box.bo.heard)
    box.bo.say("came", address="again")
    box.settle()
    assert [json.loads(text)["t"] for text in caller.heard] == ["words"]
    assert [json.loads(text)["t"] for text in box.bo.heard[heard:]] == ["refused"]
    assert caller.say("hello", token="", code="").you == {"t": "you"}
    assert caller.refusal("stand") == "That is not the code."


def test_128_connections_are_served_and_no_more(box):
    for number in range(3, 128):
        box.controller.hear(1000 + number, {"t": "came", "address": "a"}, box.now)
    assert [bool(box.call().heard) for _ in range(2)] == [True, False]


@pytest.mark.parametrize(("early", "believed"), [(-5, 0), (0.1, 0.1), (5, 0.3)])
def test_a_slap_is_a_whole_tap_at_a_time_that_could_be_true(box, early, believed):
    box.ok()
    box.wait(3)
    box.told.clear()
    assert box.bo.refusal("press", big=False, at=box.now) == NOT_NOW
    box.bo.say("press", big=True, at=box.now - early)
    down, up = (pytest.approx(box.now - believed + later, abs=1e-6) for later in (0, 0.005))
    assert given(box, Edge, Chose) == [(0, True, down, "phone 4"), (0, False, up, "phone 4")]


def test_a_choice_is_passed_on_only_if_it_is_on_offer(box):
    now = box.bo.seen["revision"]
    assert box.bo.refusal("choose", id="leave", revision=now + 1) == NOT_NOW
    assert box.bo.refusal("choose", id="fly", revision=now) == NOT_NOW
    assert box.bo.refusal("choose", id="fly", revision=now - 1) is None
    assert box.bo.refusal("choose", id="leave", revision=now) is None
    assert given(box, Chose) == [Chose(4, "", now - 1), Chose(4, "leave", now)]


def test_a_seated_phone_asks_for_the_rules_and_only_a_host_pauses(box):
    watcher = box.scan(code="green-door")
    assert box.bo.refusal("pause") == watcher.refusal("rules") == NOT_NOW
    assert watcher.refusal("choose", id="ok", revision=1) == NOT_NOW
    assert watcher.refusal("press", big=True, at=0) == watcher.refusal("host", code="") == NOT_NOW
    box.bo.say("rules"), box.ada.say("pause")
    rules, pause = given(box, AskForRules, PauseKey)
    assert rules == AskForRules(4) and isinstance(pause, PauseKey)


@pytest.mark.parametrize(
    ("request_", "seat"), [({"kind": "host", "code": ""}, 4), ({"kind": "table"}, 0)]
)
def test_a_yes_makes_a_host_of_the_phone_that_asked(box, request_, seat):
    assert box.bo.say(**request_).you["asking"]
    order(box, PhoneAction.APPROVE, 1)
    assert box.bo.you["asking"]
    order(box, PhoneAction.APPROVE, 2)
    assert [box.bo.you[key] for key in ("asking", "host", "seat")] == [False, True, seat]


def test_a_no_or_two_minutes_of_silence_is_told_to_that_phone_alone(box):
    box.bo.say("host", code="")
    order(box, PhoneAction.REFUSE, 2)
    assert box.bo.last("refused") == {"t": "refused", "why": "The box did not say yes."}
    assert box.bo.refusal("table") == "Try again in 30 s."
    assert box.bo.you["seat"] == 4 and not box.ada.last("refused")
    late = box.scan().say("table")
    for seconds, refused in ((119.5, False), (120, True)):
        box.controller.remind(box.now + seconds)
        assert bool(late.last("refused")) is refused


def test_the_hosts_code_makes_a_host_who_may_take_a_seat_over_unasked(box):
    assert box.bo.refusal("host", code="red-door") == "That is not the code."
    box.bo.say("host", code="green-door").say("stand").say("sit", name="Cy")
    assert [box.bo.you[key] for key in ("asking", "host", "seat")] == [False, True, 1]
    assert box.ada.say("move", seat=2).you["seat"] == 2


def test_a_removed_host_takes_the_rooms_code_and_the_trust_in_the_hosts_with_it(box):
    code, token = box.controller.sessions.code, box.ada.you["token"]
    box.ada.say("remove", phone=9)
    assert box.controller.sessions.code == code
    order(box, PhoneAction.REMOVE, 1)
    assert box.ada.last("refused")["why"] == "This phone has been removed."
    assert box.ada.you == box.scan(code="", token=token).you == {"t": "you"}
    assert box.controller.sessions.code != code and not box.bo.last("refused")
    stranger = box.scan(code="green-door")
    out = "A host was removed, so this code now needs a yes at the box."
    assert stranger.last("refused")["why"] == stranger.refusal("sit", name="Eve") == out
    assert stranger.you == {"t": "you"}
    order(box, PhoneAction.REFUSE, 3)
    assert stranger.refusal("stand") == "That is not the code."


def test_a_removed_guests_question_goes_with_it_and_the_hosts_code_still_serves(box):
    box.bo.say("table")
    box.ada.say("remove", phone=2)
    assert box.scan().say("table").you["asking"] and box.scan(code="green-door").you["host"]
    assert box.scenes.box.private == {3}


def test_a_phone_whose_session_made_way_for_a_newer_one_must_give_the_code_again(box):
    oldest = box.scan()
    for _ in range(61):
        box.controller.sessions.issue()
    assert box.scan().you["number"] == 65
    assert oldest.refusal("stand") == "That is not the code." and box.bo.you["seat"] == 4
