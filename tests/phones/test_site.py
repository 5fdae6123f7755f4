"""What the gateway answers over HTTP, and at which addresses it says that it is."""

import html
import json
import re
from base64 import b64encode
from hashlib import sha256
from types import SimpleNamespace

import pytest
from websockets.datastructures import Headers
from websockets.http11 import Request

from device.locales import LANGUAGES, phrases
from device.phones.gateway import addresses
from device.phones.gateway.site import Site
from device.phones.wording import PAGE_WORDS, page_words
from device.phones.words import say
from device.screens.shapes import RAINBOW_COLOURS, SEAT_COLOURS, SEAT_SHAPES

NOT_THE_BOX = 403, b"Use the address on the box's screen.\n"
NOT_ITS_PAGE = 403, b"Only the box's own page may connect.\n"
NO_PAGE = 404, b"There is no such page.\n"


def get(path, hosts=("Box:8080",), origins=(), languages=()):
    headers = Headers([*(("Host", h) for h in hosts), *(("Origin", o) for o in origins)])
    headers.update([("Accept-Language", each) for each in languages])
    return Site().answer(Request(path, headers), {"box"})


def test_the_page_may_run_only_its_own_script_and_style():
    response = get("/BCDF?from=camera")
    page, headers = response.body.decode(), dict(response.headers.raw_items())
    policy = dict(rule.split(" ", 1) for rule in headers.pop("Content-Security-Policy").split("; "))
    for tag in ("script", "style"):
        source = re.search(f"<{tag}>(.+)</{tag}>", page, re.DOTALL)[1]
        digest = b64encode(sha256(source.encode()).digest()).decode()
        assert policy.pop(f"{tag}-src") == f"'sha256-{digest}'"
    closed = dict.fromkeys(("default-src", "base-uri", "form-action", "frame-ancestors"), "'none'")
    opened = {"font-src": "'self'", "img-src": "data:", "connect-src": "ws://box:8080"}
    assert policy == closed | opened
    assert (response.status_code, response.reason_phrase) == (200, "OK")
    assert headers == {
        "Content-Type": "text/html; charset=utf-8",
        "Content-Length": str(len(response.body)),
        "Cache-Control": "no-store",
        "Connection": "close",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }


def test_the_page_has_the_shapes_and_colours_of_the_boxs_screens():
    page = get("/").body.decode()
    assert f"\n.seat-2 {{ --seat: {SEAT_COLOURS[1]}; }}\n" in page
    assert f", {RAINBOW_COLOURS[-1]} 0 100%; }}\n" in page
    points = re.search(r'const SHAPES = \{"seats": \["([^"]+)"', page)[1]
    drawn = [int(number) / 50 - 1 for number in re.split("[ ,]", points)]
    assert drawn == pytest.approx([n for point in SEAT_SHAPES[0] for n in point], abs=0.011)


@pytest.mark.parametrize(
    ("asked", "language"),
    [
        (["fr-CA,fr;q=0.9,en;q=0.8"], "fr"),
        (["de-DE, FR;q=0.5"], "fr"),
        (["en-GB,fr;q=0.9"], "en"),
        (["de", "fr"], "fr"),
        (["../fr,;,*"], "en"),
        ([], "en"),
    ],
)
def test_the_pages_first_words_are_in_the_browsers_language(asked, language):
    page = get("/", languages=asked).body.decode()
    words = phrases(language, say("too-old").book)
    assert f'<html lang="{language}">' in page and f"<h1>{words['too-old']}</h1>" in page
    first = json.loads(html.unescape(re.search('data-words="(.*?)"', page)[1]))
    assert first["lost"] == words["page.lost"]


def test_the_font_may_be_kept_for_a_day():
    response = get("/font.otf")
    assert (response.body[:4], response.headers["Content-Type"]) == (b"OTTO", "font/otf")
    assert response.headers["Cache-Control"] == "max-age=86400"


@pytest.mark.parametrize(
    ("path", "how", "refusal"),
    [
        ("/", {"hosts": ["other"]}, NOT_THE_BOX),
        ("/", {"hosts": []}, NOT_THE_BOX),
        ("/", {"hosts": ["box", "box"]}, NOT_THE_BOX),
        ("/", {"origins": ["http://other"]}, NOT_ITS_PAGE),
        ("/socket", {}, NOT_ITS_PAGE),
        ("/phones.json", {}, NO_PAGE),
    ],
)
def test_any_other_request_is_refused_in_plain_words(path, how, refusal):
    response = get(path, **how)
    assert (response.status_code, response.body) == refusal
    assert response.headers["Content-Type"] == "text/plain; charset=utf-8"


@pytest.mark.parametrize("everywhere", ["0.0.0.0", "::"])
def test_wifi_comes_before_wires_and_loopback_last(monkeypatch, everywhere):
    best_first = {
        "wlan0": "192.0.2.1",
        "enp1": "192.0.2.2",
        "eth0": "192.0.2.3",
        "tun0": "192.0.2.4",
        "wlan1": "169.254.0.5",
        "wlo": "127.0.0.1",
    }
    adapters = [
        SimpleNamespace(name=name, ips=[SimpleNamespace(ip=ip), SimpleNamespace(ip=("::1", 0, 0))])
        for name, ip in reversed(best_first.items())
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert addresses.own_addresses(everywhere) == [*best_first.values()]


def test_the_box_answers_to_its_name_with_or_without_local(monkeypatch):
    monkeypatch.setattr("socket.gethostname", lambda: "TapBoom.local")
    assert addresses.own_names() == {"localhost", "tapboom", "tapboom.local"}


def test_the_longest_address_still_has_a_code_that_fits_the_oled():
    assert len(addresses.qr_modules("http://192.168.100.100:8080/BCDFGHJK").split(" ")) == 25


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_is_left_a_blank_wherever_a_phrase_has_a_number(language):
    sent = page_words(language)["words"]
    for text in PAGE_WORDS:
        template = {**phrases(language), **phrases(language, text.book)}[text.key]
        assert ("{n}" in sent[text.key.removeprefix("page.")]) == ("{" in template), text.key
