"""The settings, the phones' menus and the slow jobs."""

import pytest

from device.model.effects import ChangeSetting, Job, PhoneAction, PhoneOrder
from device.model.inputs import USB, Attached
from device.model.news import Stake
from device.model.state import Phones, SpeakerStatus
from device.model.text import as_it_is
from device.model.view import Invite, View
from device.model.wifi import WifiStatus
from device.scenes.menus.country import CountryMenu
from device.scenes.menus.phones import Approve, Code, PhonesMenu
from device.scenes.menus.settings import SettingsMenu, following
from tests.boxes import given
from tests.scenes.one_scene import on_phones
from tests.scenes.shared.opened import HOST, HOST_IF_ANY, ORIGIN, Entry, Opened, back, new_box, to

ADA = as_it_is("Ada")
INVITE = Invite(("1",), "box:8080", "1234")


def settings(**fields):
    return Opened(SettingsMenu(ORIGIN), new_box(**fields))


def with_phones(scene, phones=None, **fields):
    box = new_box(phones=True, **fields)
    return Opened(scene, box._replace(hardware=box.hardware._replace(phones=phones or Phones())))


def turns(id, text, value, repeats=False):
    return Entry(id, text, [ChangeSetting(id, value)], repeats=repeats)


def test_the_settings():
    assert settings().title == "Settings"
    assert settings().entries == [
        turns("language", "Language: English", "fr"),
        Entry("sound", "Sound", to("sound")),
        Entry("people", "Names and teams", to("people")),
        Entry("house-rules", "House rules", to("house-rules")),
        turns("phones", "Phones: no", True),
        Entry("care", "Tests and backup", to("care")),
        back(),
    ]


def test_phones_have_a_menu_once_they_run_and_stay_on_where_there_is_no_big_button():
    running = with_phones(SettingsMenu(ORIGIN))
    assert running.entries[4] == Entry("phone-menu", "Phones’ code and list", to("phones"))
    assert running.open("phone-menu").hold() == to("settings")
    assert settings(phones=True).entries[4] == turns("phones", "Phones: yes", False)
    assert "phones" not in settings(phones=True, tap_pin=None).ids
    assert "phones" in settings(tap_pin=None).ids


@pytest.mark.parametrize(("now", "then"), [(0, 5), (5, 10), (20, 0), (7, 10), (25, 0), (-1, 5)])
def test_ok_turns_to_the_next_value_even_from_one_that_only_the_file_can_hold(now, then):
    assert following(now, (0, 5, 10, 20)) == then


def test_the_sound_menu_of_a_speaker_with_a_voice():
    menu = settings(buzzer="none", speaker=SpeakerStatus(True, True)).open("sound")
    assert menu.title == "Sound"
    assert menu.entries == [
        turns("mute", "Mute: no", True),
        turns("volume", "Volume: 5/5", 1, repeats=True),
        turns("voice", "Voice: yes", False),
        turns("read_aloud", "Read aloud: no", True),
        back("settings"),
    ]
    menu.open("mute", "voice", "read_aloud")
    volumes = [menu.open("volume").texts[1] for _ in range(5)]
    assert volumes == [f"Volume: {n}/5" for n in (1, 2, 3, 4, 5)]
    assert menu.texts[:4] == ["Mute: yes", "Volume: 5/5", "Voice: no", "Read aloud: yes"]
    assert menu.open("mute", "voice", "read_aloud").box.settings == settings(buzzer="none").box[0]


def test_house_rules_are_by_game_and_the_fuses_share_an_entry():
    menu = settings().open("house-rules")
    assert menu.title == "House rules"
    assert menu.ids == ["tap-boom", "num-win", "num-win-screen", "training", "back"]
    assert menu.entries[0] == Entry("tap-boom", "Tap & Boom", to("house-rules"))
    assert menu.open("tap-boom").title == "Tap & Boom"
    assert menu.entries[:3] == [
        turns("tap_boom.rounds", "Tap & Boom: 3 rounds", 5, repeats=True),
        Entry("set.fuses", "Length of the fuse", to("house-rules")),
        turns("tap_boom.impossible_rounds", "Impossible rounds: yes", False),
    ]
    assert menu.open("set.fuses").title == "Length of the fuse"
    assert menu.ids == [*(f"tap_boom.seconds.{lv}" for lv in ("easy", "medium", "hard")), "back"]
    titles = [menu.open("back").title for _ in range(3)]
    assert titles == ["Tap & Boom", "House rules", "Settings"]


def test_tests_and_backup():
    menu = settings(attached={USB: Attached(USB, (4,))}).open("care")
    assert menu.title == "Tests and backup"
    assert menu.entries == [
        Entry("test", "Test the buttons", to("test")),
        Entry("usb", "USB buttons", to("usb")),
        Entry("doctor", "Check-up", to("busy", Job.DOCTOR)),
        Entry("backup", "Make a backup", to("busy", Job.BACKUP)),
        back("settings"),
    ]
    assert (menu.open("test").scene.wake_at, menu.tick(), menu.hold()) == (101.5, [], to("care"))
    lesson = menu.at(100).open("usb").scene
    assert (lesson.asking, lesson.anew, lesson.wake_at) == ((0, 1, 2, 3, 4, 5, 6), True, 130)
    assert menu.tick()[:1] == to("care")


@pytest.mark.parametrize("big", [True, False])
def test_the_usb_lesson_needs_a_usb_button_to_teach(big):
    assert ("usb" in settings(attached={USB: Attached(USB, (), big=big)}).open("care").ids) == big


@pytest.mark.parametrize(("job", "title"), [("doctor", "Check-up"), ("backup", "Make a backup")])
def test_a_job_ignores_ok_while_it_runs_and_then_shows_its_pages_or_that_it_failed(job, title):
    menu = settings().open("care", job)
    assert menu.view == View(title, lines=("One moment…",), hold_hint="back")
    assert (menu.ok(), menu.entries) == ([], [back("care")])
    assert Opened(menu.scene.outcome((View(ADA),)), menu.box).title == "Ada"
    failed = Opened(menu.scene.outcome(()), menu.box)
    assert (failed.name, failed.title) == ("outcome", title)
    assert failed.view.lines == ("That did not work. Restart the box, and try again.",)
    assert failed.ok() == to("care")


def test_the_phones_menu_shows_and_changes_the_code_and_asks_before_it_removes_a_phone():
    menu = with_phones(PhonesMenu(ORIGIN), Phones(INVITE, ((7, ADA),)))
    assert menu.title == "Phones"
    assert menu.entries == [
        Entry("code", "Show the code", to("phone-code")),
        Entry("new-code", "Change the code", to("phone-code", PhoneOrder(PhoneAction.NEW_CODE))),
        Entry("remove-7", "Remove Ada", to("question")),
        Entry("phones", "Switch phones off", to("origin", ChangeSetting("phones", False))),
        back(),
    ]
    assert menu.open("code").ok() == to("phones")
    assert menu.open("remove-7").title == "Ada"
    assert menu.entries == [
        Entry("no", "No, keep this phone", to("phones"), HOST_IF_ANY),
        Entry("yes", "Yes, remove it", to("phones", PhoneOrder(PhoneAction.REMOVE, 7))),
    ]
    assert menu.open("yes").view.cursor == 0
    assert with_phones(PhonesMenu(ORIGIN), tap_pin=None).ids == ["code", "new-code", "back"]


def test_the_code_stays_on_show_or_says_that_there_is_no_network():
    assert with_phones(Code(ORIGIN), Phones(INVITE)).view == View(
        "Phones",
        lines=("Be on the same Wi-Fi as the box.", "Scan the code, or type the address."),
        invite=INVITE._replace(steady=True),
        big_hint="back",
    )
    waiting = View("Phones", lines=("No network yet",), big_hint="back")
    assert with_phones(Code(ORIGIN)).view == Opened(Code(ORIGIN), new_box()).view == waiting


@pytest.mark.parametrize(
    ("on", "radio_off", "entry", "question"),
    [
        (False, False, "Own Wi-Fi: no", "Start its own Wi-Fi?"),
        (True, False, "Own Wi-Fi: yes", "Back to home Wi-Fi?"),
        (True, True, "Own Wi-Fi: yes", "Back to home Wi-Fi?"),
    ],
)
def test_a_change_of_network_asks_first_and_then_shows_the_code(on, radio_off, entry, question):
    menu = with_phones(PhonesMenu(ORIGIN), hotspot=on, wifi=WifiStatus(switched_off=radio_off))
    assert menu.entries[2] == Entry("hotspot", entry, to("question"))
    assert ("country" in menu.ids) == radio_off
    assert menu.open("hotspot").title == question
    assert menu.entries == [
        Entry("no", "No", to("phones"), HOST_IF_ANY),
        Entry("yes", "Yes, switch", to("phone-code", ChangeSetting("hotspot", not on))),
    ]
    assert menu.open("yes").ok() == to("phones")


def test_a_radio_that_is_off_gets_its_country_before_its_own_wifi():
    menu = with_phones(PhonesMenu(ORIGIN), wifi=WifiStatus(switched_off=True))
    assert menu.entries[3] == Entry("country", "Wi-Fi country: ?", to("country"))
    assert menu.open("hotspot").entries[1] == Entry("yes", "Yes, switch", to("country"))
    assert menu.open("yes").entries[-1] == back("phones")
    changes = ChangeSetting("wifi_country", "IE"), ChangeSetting("hotspot", True)
    assert (menu.tap(1, "IE"), menu.ok()) == (to("phone-code", *changes), to("phones"))
    assert menu.texts[3] == "Wi-Fi country: IE"
    assert menu.open("country").entries[-1] == back("phones")
    assert menu.tap(1, "FR") == to("phones", ChangeSetting("wifi_country", "FR"))


def test_a_radio_that_has_its_country_is_not_asked_again():
    menu = with_phones(PhonesMenu(ORIGIN), wifi=WifiStatus(switched_off=True), wifi_country="FR")
    assert menu.open("hotspot", "yes").name == "phone-code"


def test_the_likeliest_countries_go_by_the_language():
    def countries(language):
        return Opened(CountryMenu(ORIGIN, ORIGIN), new_box(language=language))

    assert countries("en").title == "Which country?"
    assert [*zip(countries("en").ids, countries("en").texts, strict=True)] == [
        *(("GB", "United Kingdom"), ("US", "United States"), ("CA", "Canada"), ("AU", "Australia")),
        *(("IE", "Ireland"), ("FR", "France"), ("BE", "Belgium"), ("CH", "Switzerland")),
        *(("other", "Another country"), ("back", "Back")),
    ]
    assert countries("fr").ids == ["FR", "BE", "CH", "CA", "other", "back"]
    assert countries("de").ids == countries("en").ids


def test_any_of_the_249_countries_is_reached_by_its_two_letters():
    menu = Opened(CountryMenu(ORIGIN, ORIGIN), new_box()).open("other")
    assert (menu.name, menu.title) == ("country-letter", "Its code (Italy is IT)")
    *letters, way_back = menu.entries
    assert way_back == back("country")
    assert "".join(entry.id for entry in letters) == "ABCDEFGHIJKLMNOPQRSTUVWYZ"
    assert letters[8] == Entry("I", "I…", to("country-code"))
    pages = (choice.take(0).scene for choice in menu.scene.choices(menu.box)[:-1])
    codes = [choice.id for page in pages for choice in page.choices(menu.box)[:-1]]
    assert len(codes) == 249 and codes == sorted({*codes}) and "".join(codes).isupper()
    assert menu.open("Q").title == "Its code (Italy is IT)"
    assert menu.entries == [
        Entry("QA", "QA", to("origin", ChangeSetting("wifi_country", "QA"))),
        back("country-letter"),
    ]


REFUSED, APPROVED = (to("origin", PhoneOrder(PhoneAction[a], 7)) for a in ("REFUSE", "APPROVE"))


def test_only_a_host_makes_a_host_and_silence_refuses_after_30_seconds():
    asking = Opened(Approve(7, ADA, ORIGIN, 100), new_box())
    assert (asking.name, asking.title, asking.view.lines) == ("approve-host", "Host: Ada?", ())
    assert asking.entries == [
        Entry("no", "No", REFUSED, HOST),
        Entry("yes", "Yes, open the menus", APPROVED, HOST),
    ]
    assert (asking.tick(), asking.now) == (REFUSED, 130)


@pytest.mark.parametrize(
    ("stake", "title", "line"),
    [
        (Stake.SEAT, "Is it Ada?", "Ada’s seat, points go to phone 7"),
        (Stake.POINTS, "Is it Ada?", "Ada’s points go to phone 7"),
        (Stake.GUESTS_SEAT, "Seat 2 for Ada?", "Player 2 loses it, and its cards and points"),
    ],
)
def test_a_takeover_says_who_loses_what_and_the_phone_in_that_seat_may_answer(stake, title, line):
    asking = Opened(Approve(7, ADA, ORIGIN, 100, 2, stake), new_box())
    assert (asking.title, asking.view.lines) == (title, (line,))
    answers = [
        Entry("no", "No", REFUSED, HOST_IF_ANY),
        Entry("yes", "Yes, give the seat", APPROVED, HOST_IF_ANY),
    ]
    assert asking.entries == answers
    asking.box = given(on_phones(asking.box, 2, 4), people=(2,))
    assert asking.entries == [*answers, *(answer._replace(owner=(2,)) for answer in answers)]
    assert asking.scene.players(asking.box) == (2,)
