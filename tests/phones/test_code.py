"""The code on the box's screens."""

import pygame
import pytest
import zxingcpp
from ifaddr import IP, Adapter
from PIL import Image

from device.model.text import figure
from device.model.view import Picture, View
from device.phones.gateway import addresses
from device.screens import small
from device.screens.large import LargeScreen
from device.screens.small.invite import TURN_SECONDS
from tests.board.box import eventually
from tests.phones.gallery import invite


def scanned(image):
    """As a camera sees it: larger, in a dark case."""
    photo = Image.new("L", (image.width + 20, image.height + 20))
    photo.paste(image.convert("L"), (10, 10))
    photo = photo.resize((photo.width * 3, photo.height * 3), Image.Resampling.BILINEAR)
    return [code.text.lower() for code in zxingcpp.read_barcodes(photo, try_invert=False)]


def on_tv(picture, now, size):
    pygame.font.init()
    LargeScreen(surface := pygame.Surface(size)).draw(picture, now)
    return Image.frombytes("RGB", size, pygame.image.tobytes(surface, "RGB"))


@pytest.mark.parametrize("address", ["10.42.0.1", "192.168.100.100", "192.168.100.100:65535"])
def test_both_screens_show_a_code_that_scans_while_players_are_awaited(room, address):
    box = room()
    given = invite(address, box.controller.sessions.code)
    modules = " ".join(given.modules)
    box.controller.hear(0, {"t": "invite", **given._asdict(), "modules": modules}, box.now)
    box.scan("Red")
    picture, now = box.picture, box.picture.changed_at
    assert len(given.modules) <= 25
    assert scanned(small.draw(picture, now)[0]) == []  # the cards come first
    assert scanned(small.draw(picture, now + TURN_SECONDS)[0]) == [given.url.lower()]
    for size in ((800, 480), (1280, 720)):
        assert scanned(on_tv(picture, now, size)) == [given.url.lower()]
    box.start_round()
    assert box.view.invite is None


@pytest.mark.slow
def test_the_code_on_the_boards_oled_is_the_one_in_the_log(power_on):
    box = power_on()
    assert eventually(lambda: scanned(box.oled())) == [box.url.lower()]


def test_extra_lines_take_turns_on_the_oled_and_none_is_cut():
    lines = figure("Wi-Fi: tapboom-table"), figure("Password: WMWMWMWMWMWM")
    view = View(figure(""), invite=invite("10.42.0.1", "BCDF", *lines)._replace(steady=True))
    pens = [small.drawn(Picture(view), turn / 2) for turn in range(12)]
    assert len({pen.image.tobytes() for pen in pens}) > 1
    assert not any(pen.clipped for pen in pens)


def test_the_wifi_is_preferred_to_a_bridge_and_loopback_comes_last(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.4", "wlan0": "10.0.0.7"}
    adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in found.items()]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    order = ["10.0.0.7", "172.17.0.1", "169.254.3.4", "127.0.0.1"]
    assert addresses.own_addresses("0.0.0.0") == order
