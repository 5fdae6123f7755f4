"""The hotspot as the table sees it: its codes, and the menu that starts and ends it."""

import pytest

from device.config.menu_choices import menu_choice, with_choices
from device.model.settings import Settings
from device.model.text import figure
from device.model.view import Picture, View
from device.model.wifi import WifiStatus
from device.scenes.base import go
from device.scenes.menus.country import CODES as COUNTRIES
from device.scenes.menus.phones import PhonesMenu
from device.screens import small
from device.screens.small.invite import TURN_SECONDS
from device.wifi.manager import with_qr_code
from tests.phones.gallery import invite
from tests.phones.test_code import on_tv, scanned

HOTSPOT = with_qr_code("tapboom-88", "hdpqbhdpqb")
CODES = ["http://10.42.0.1/bcdf", "wifi:t:wpa;s:tapboom-88;p:hdpqbhdpqb;;"]


def picture(language="en", *, steady=False, hotspot=HOTSPOT):
    view = View(figure(""), invite=invite("10.42.0.1", "BCDF")._replace(steady=steady))
    return Picture(view, language, hotspot=hotspot)


@pytest.mark.parametrize("size", [(800, 480), (1280, 720)])
def test_the_tv_shows_both_codes(size):
    assert sorted(scanned(on_tv(picture(), 0, size))) == CODES


@pytest.mark.parametrize(("steady", "turns"), [(True, (0, 1)), (False, (1, 3))])
def test_the_oled_shows_the_wifis_code_and_then_the_pages(steady, turns):
    shown = (small.draw(picture(steady=steady), turn * TURN_SECONDS)[0] for turn in turns)
    assert [code for image in shown for code in scanned(image)] == CODES[::-1]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_nothing_is_cut_on_the_oled(language):
    shown = picture(language, steady=True, hotspot=with_qr_code("tapboom-88", "W" * 20))
    assert not any(small.drawn(shown, second).clipped for second in range(12))


def test_only_the_tables_phone_is_sent_the_hotspots_password_and_none_the_homes(room):
    box = room("host_code: green-door\nwifi: {network: Home, password: zebra123, hotspot: yes}")
    given = invite("10.42.0.1", box.controller.sessions.code)
    box.controller.hear(
        0, {"t": "invite", **given._asdict(), "modules": " ".join(given.modules)}, 0
    )
    box.inbox.put(WifiStatus(HOTSPOT))
    others = box.scan("Red"), box.scan("Blue", code="green-door"), box.scan()
    table = box.scan(code="green-door").say("table")
    shown = table.you["hotspot"]
    assert (shown["address"], shown["code"], tuple(shown["modules"])) == HOTSPOT
    assert table.seen["view"]["invite"] and "zebra" not in "".join(table.heard)
    heard = "".join(text for phone in others for text in phone.heard)
    assert not any(secret in heard for secret in ("zebra", HOTSPOT.password, HOTSPOT.modules[9]))


def test_the_menu_asks_before_it_changes_the_network(room):
    box = room("host_code: green-door\nwifi: {hotspot: yes}")
    host = box.scan("Red", code="green-door")
    box.scenes.take(go(PhonesMenu(box.scenes.scene)))
    box.settle()
    assert "hotspot" not in host.offered  # as on a laptop
    box.inbox.put(WifiStatus(HOTSPOT))
    box.settle()
    for answer, hotspot in (("no", True), ("yes", False)):
        box.wait(1)
        host.tap("hotspot")
        assert host.offered == ["no", "yes"]
        box.wait(1)
        host.tap(answer)
        assert box.scenes.box.settings.hotspot is hotspot


@pytest.mark.parametrize(
    ("settings", "off", "taps", "country", "hotspot"),
    [
        ("language: fr", True, "hotspot yes FR", "FR", True),
        ("", True, "hotspot yes other N NO", "NO", True),
        ("", True, "hotspot yes back", None, False),
        ("", True, "country US", "US", False),
        ("", False, "hotspot yes", None, True),
        ("wifi: {country: DE}", True, "hotspot yes", "DE", True),
        ("wifi: {country: DE}", False, "country IE", "IE", False),
    ],
)
def test_the_box_asks_for_a_country_when_it_needs_one(room, settings, off, taps, country, hotspot):
    box = room(f"host_code: green-door\n{settings}")
    host = box.scan("Red", code="green-door")
    box.inbox.put(WifiStatus(switched_off=off))
    box.scenes.take(go(PhonesMenu(box.scenes.scene)))
    box.settle()
    for option in taps.split():
        box.wait(1)
        host.tap(option)
    chosen = box.scenes.box.settings
    assert (chosen.wifi_country, chosen.hotspot) == (country, hotspot)
    assert box.scenes.scene.name == ("phone-code" if hotspot else "phones")


def test_every_country_on_offer_is_remembered():
    codes = [first + second for first, seconds in COUNTRIES.items() for second in seconds]
    assert len(codes) == 249
    for code in codes:
        remembered = menu_choice("wifi_country", code, Settings())
        assert with_choices(Settings(), [remembered])[0].wifi_country == code
