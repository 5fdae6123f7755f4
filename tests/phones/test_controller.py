"""Who gets which seat, and who may do what."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from device.model.errors import BadInput
from device.phones import protocol
from device.phones.admission import ASK_AGAIN_AFTER
from device.phones.seats import AWAY_SECONDS
from device.phones.sessions import MOST_SESSIONS, Sessions, read_sessions
from device.runtime.startup import Start, check_start
from device.scenes.menus.phones import ASKING_SECONDS
from tests.phones.room import Room
from tests.phones.strategies import messages

HOST = "host_code: green-door\n"
NOT_NOW = "Not now."


def test_phones_take_the_seats_with_no_button_first_and_join_at_once(room):
    box = room("pins: {seats: [4, 5, 6, 22]}")
    box.press(1)
    seats = [box.scan(name).you["seat"] for name in ("Red", "Blue", "Green")]
    assert seats == [5, 6, 2] and box.view.lit == (1, 2, 5, 6) and box.private == {2, 5, 6}
    assert box.shows("Green")


@pytest.mark.parametrize("by", ["file", "flag", "menu"])
def test_one_wired_seat_and_a_phone_can_start_a_game_for_two(table, by):
    config = "pins: {seats: [4]}\n" + "phones: yes" * (by == "file")
    box, start = table(config), Start("num-win", phones=by == "flag")
    if by == "menu":
        with pytest.raises(BadInput, match="phones are off"):
            check_start(start, box.settings, box.folder)
        box.hold()
        box.choose("Settings", "Phones")
    check_start(start, box.settings, box.folder)
    assert table(config, game="num-win", phones=start.phones).scene == "players"


def test_a_name_has_one_phone_and_a_table_six_seats(room):
    box = room()
    for number in range(6):
        box.scan(f"Red {number}")
    late = box.scan()
    assert late.say("sit", name="RED 3").you["asking"] and late.you["seat"] is None
    assert late.refusal("sit", name="Blue") == "Every seat is taken."
    assert late.you["people"] == [] and late.seen == {}


@pytest.mark.parametrize("name", ["", "  ", "x" * 17, "a\nb", "\u200d"])
def test_a_bad_name_is_refused_with_the_rule(room, name):
    assert room().scan().refusal("sit", name=name) == "A name has 1 to 16 letters."


def test_nothing_is_told_or_done_without_the_code(room):
    box = room("names: [Secret]")
    stranger = box.scan(code="AAAA", token="made-up")
    assert stranger.refusal("sit", name="Red") == "That is not the code."
    assert stranger.you == {"t": "you"} and "Secret" not in "".join(stranger.heard)


def test_guesses_are_slowed_and_a_right_one_in_the_wait_tells_nothing(room):
    box = room()
    guesser, looked_at = box.call(), 0
    for _ in range(600):
        looked_at += "not the code" in guesser.refusal("hello", token="", code="AAAA")
        box.now += 1
    assert 10 < looked_at < 20
    assert "Try again" in guesser.refusal("hello", token="", code=box.controller.sessions.code)
    assert (
        box.call("192.168.1.21").refusal("hello", token="", code=box.controller.sessions.code)
        is None
    )


def test_many_addresses_guess_no_faster_and_keep_no_player_out(room):
    box = room()
    token = box.scan("Red").you["token"]
    answers = [box.call(f"10.0.0.{n}").refusal("hello", token="", code="AAAA") for n in range(40)]
    assert answers.count("That is not the code.") == 21
    assert box.scan(code="", token=token).you["seat"] == 1


def test_a_token_speaks_for_its_own_seat_alone(room):
    box = room(game="num-win-screen")
    phones = [box.scan("Red"), box.scan("Blue")]
    phones[0].press(big=True)
    phones[0].tap("bots-0")
    box.wait_for("turn")
    other, player = sorted(phones, key=lambda phone: bool(phone.offered))
    box.wait(1)
    other.say("choose", id="draw", revision=player.seen["revision"])
    assert other.refusal("choose", id="draw", revision=other.seen["revision"]) == NOT_NOW
    assert other.refusal("press", big=True, at=box.now) == NOT_NOW
    assert other.refusal("move", seat=player.you["seat"]) == NOT_NOW
    assert player.you["token"] not in "".join(other.heard) and box.scene == "turn"


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("pause", {}),
        ("new-code", {}),
        ("remove", {"phone": 1}),
        ("name", {"seat": 4, "name": "Green"}),
    ],
)
def test_only_a_host_runs_the_box(room, kind, fields):
    box = room(HOST)
    box.scan("Red")
    guest, host = box.scan("Blue"), box.scan("Grey", code="Green-Door")

    def how_it_is():
        return box.scene, box.controller.sessions.code, box.picture.names

    before = how_it_is()
    assert guest.refusal(kind, **fields) == NOT_NOW and how_it_is() == before
    assert host.refusal(kind, **fields) is None and how_it_is() != before


def test_a_guest_may_resume_but_choose_nothing_else_in_a_menu(room):
    box = room()
    guest = box.scan("Red")
    box.press(2)
    box.play_round({})
    box.hold()
    assert guest.offered == ["resume", "rules"]
    assert guest.refusal("choose", id="end", revision=guest.seen["revision"]) == NOT_NOW
    assert guest.refusal("press", big=False, at=box.now) == NOT_NOW
    guest.tap("resume")
    assert box.scene == "scores"


def test_a_guest_is_offered_no_menu_that_it_could_not_leave_but_picks_its_own_team(room):
    box = room(HOST)
    guest, host = box.scan("Red"), box.scan("Blue", code="green-door")
    assert (guest.offered, host.offered) == (["leave", "ok"], ["leave", "who", "ok"])
    assert guest.refusal("choose", id="who", revision=guest.seen["revision"]) == NOT_NOW
    host.tap("who", "teams")
    guest.tap("team")
    assert guest.offered == ["team"] and box.scenes.box.evening.teams == {
        box.scenes.box.roster.called("Red").key: 1
    }


@pytest.mark.parametrize(("pins", "offered"), [("none", False), ("{tap: 17}", True)])
def test_a_host_is_never_stranded_in_the_settings(room, pins, offered):
    box = room(f"{HOST}pins: {pins}")
    host = box.scan("Red", code="green-door").say("pause")
    host.tap("settings", "care", "test", "back", "back", "phone-menu")
    assert box.scene == "phones" and ("phones" in host.offered) == offered


def test_the_table_turns_the_pages_of_the_records_and_leaves_the_button_test(room):
    box = room(HOST)
    table = box.scan(code="green-door").say("table").say("pause")
    table.tap("records", "wins", "next", "back", "back", "settings", "care", "test", "back")
    assert box.scene == "care"


def test_only_the_phone_whose_turn_it_is_is_told_so(room):
    box = room(game="num-win-screen")
    red, blue = box.scan("Red"), box.scan("Blue")
    red.press(big=True)
    red.tap("bots-0")
    assert [each.seen["view"]["lines"] for each in (red, blue)] == [
        ["Your turn"],
        ["Red is playing"],
    ]
    red.tap("draw")
    assert "You hold" in red.seen["view"]["lines"][0]
    assert blue.seen["view"]["lines"] == ["Red is playing"]


def test_a_phone_cannot_approve_itself_and_no_answer_is_no(room):
    box = room()
    guest = box.scan("Red").say("host", code="")
    assert (box.scene, box.cursor) == ("approve-host", "no")
    assert guest.refusal("choose", id="yes", revision=guest.seen["revision"]) == NOT_NOW
    box.wait(ASKING_SECONDS + 1)
    assert box.scene == "hand" and not guest.you["host"]
    assert "Try again" in guest.refusal("table")
    box.wait(ASK_AGAIN_AFTER)
    guest.say("table")
    box.choose("Yes")
    assert (guest.you["host"], guest.you["seat"], box.private) == (True, 0, set())


def test_the_question_waits_for_the_fuse_and_goes_when_the_host_code_is_typed(room):
    box = room(HOST)
    guest = box.scan("Red")
    box.press(2)
    box.start_round()
    guest.say("host", code="")
    assert box.scene == "round"
    box.wait_for("approve-host")
    assert guest.refusal("host", code=box.controller.sessions.code) == "That is not the code."
    guest.say("host", code="green-door")
    assert box.scene == "walk" and guest.you["host"]


def test_the_box_removes_a_phone_whose_token_and_code_then_fail(room):
    box = room()
    guest, code = box.scan("Red"), box.controller.sessions.code
    token = guest.you["token"]
    box.hold()
    box.choose("Settings", "code and list", "Remove Red", "Yes")
    assert guest.you == box.scan(code=code, token=token).you == {"t": "you"}
    assert box.private == set()


def test_a_seat_waits_for_a_locked_phone_and_then_goes_back_to_its_button(room):
    box = room()
    token = box.scan("Red").say("went").you["token"]
    box.wait(AWAY_SECONDS - 1)
    assert box.private == {1}
    box.wait(2)
    assert box.private == set()
    assert box.scan(code="", token=token).you["seat"] == 1 and box.private == {1}


def test_a_restart_holds_the_seats_of_an_unfinished_game_only(room, tmp_path):
    box = room("pins: {seats: [4]}")
    token = box.scan("Red").you["token"]
    box.press(1)
    box.play_round({})
    stored = box.controller.sessions.stored
    box = room("pins: {seats: [4]}", sessions=stored)
    assert box.private == {2}
    assert box.scan(code="", token=token).offered == ["resume", "rules"]
    assert room(sessions=stored, game="num-win").private == set()


def test_a_player_moves_to_a_free_seat_before_the_game(room):
    box = room()
    red = box.scan("Red").say("move", seat=4)
    assert (box.view.lit, box.picture.names[3], box.private) == ((4,), "Red", {4})
    red.say("stand")
    assert (box.view.lit, box.private, red.you["people"]) == ((), set(), ["Red"])


def test_a_tap_counts_though_the_box_has_gone_dark(room):
    box = room()
    red = box.scan("Red")
    box.wait(700)
    assert box.picture.wakefulness == "blank"
    red.press(big=True)
    assert box.scene == "countdown"


def test_sessions_are_limited_and_a_seated_one_is_kept():
    sessions = Sessions()
    seated = sessions.issue()
    seated.seat, seated.reserved_until = 1, 0.0
    for _ in range(2 * MOST_SESSIONS):
        sessions.issue()
    assert len(sessions.all) == MOST_SESSIONS and sessions.holding(1) is seated


@pytest.mark.parametrize(
    "text", ["{", "[]", '{"code": "BCDF", "tickets": [[1, "t", 9, "", true]]}']
)
def test_a_spoilt_session_file_is_reported(tmp_path, text):
    (tmp_path / "phones.json").write_text(text)
    reports = []
    assert read_sessions(tmp_path, lambda device, problem: reports.append(problem)).all == []
    assert "must join again" in reports[0]


@pytest.mark.slow
@settings(max_examples=40)
@given(st.lists(st.tuples(st.integers(0, 2), messages(protocol.FROM_GATEWAY)), max_size=30))
def test_whatever_three_guests_say_the_fuse_burns_on(tmp_path_factory, said):
    with Room(tmp_path_factory.mktemp("state"), players=2) as box:
        phones = [box.scan("Red"), box.scan(), box.scan(code="")]
        box.start_round()
        for who, message in said:
            phones[who].say(message["t"], **{k: v for k, v in message.items() if k != "t"})
        box.wait_for("boom")
        assert not any(phone.you.get("host") for phone in phones)


def test_a_phone_cannot_change_seats_in_the_middle_of_a_game(room):
    box = room("pins: {seats: [4, 5], seat_lamps: [13, 16]}", players=2)
    red = box.scan("Red")
    box.play_round({1: 1})
    assert red.you["moves"] == []
    assert red.refusal("move", seat=6) and red.you["seat"] == 3
