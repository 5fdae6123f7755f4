"""What a guest meets in a browser that is old, that cannot connect, or that behaves as iOS does."""

import re

import pytest

from device.phones.gateway.addresses import local_name
from tests.phones.browser import SMALL, expect

pytestmark = pytest.mark.slow
CONFIG = "pins: none\nhost_code: green-door\n"
PLAIN_HTTP = "delete Navigator.prototype.wakeLock;"
WAKE_LOCK = """
window.locks = [];
navigator.wakeLock.request = async () => {
  const lock = { held: true, release() { this.held = false; this.onrelease(); } };
  locks.push(lock);
  return lock;
};
"""
KEEP_LONG_TIMER = """
const later = setTimeout;
window.setTimeout = (job, delay, ...rest) => {
  if (delay === 600000) window.tenMinutesLater = job;
  return later(job, delay, ...rest);
};
"""
NEVER_OPENS = """
window.Working = WebSocket;
window.WebSocket = class { close() {} };
"""
IOS_SOUND = """
navigator.audioSession = { type: "auto" };
const listen = EventTarget.prototype.addEventListener;
// The window hears of no tap on plain text.
window.addEventListener = (kind, ...rest) => kind === "click" || listen.call(window, kind, ...rest);
"""


def test_a_browser_that_cannot_play_is_told_why_in_its_own_language(power_on, phone):
    url = power_on().url
    unparsed = phone(url, SMALL, locale="fr-CA", java_script_enabled=False)
    unparsed.shows("Ce navigateur est trop ancien pour jouer.")
    ios_14 = phone(url, SMALL, script="CSS.supports = (what) => !what.includes('aspect-ratio');")
    ios_14.shows("It takes iOS 15 or later")
    ios_14.until("document.readyState === 'complete'")
    assert ios_14.errors.pop() == "This browser is too old."
    assert ios_14.page.evaluate("sockets.length") == 0
    recent = phone(url, SMALL)
    expect(recent("#name")).to_be_visible()
    assert "too old" not in recent("body").inner_text()


def test_a_socket_that_never_opens_is_explained_with_both_cures(power_on, phone):
    box = power_on()
    guest = phone(box.url, SMALL, script=NEVER_OPENS, locale="fr")
    expect(guest("body")).to_contain_text(re.compile("Recherche de la boîte…|ne répond pas"))
    guest.shows("La boîte ne répond pas.")
    guest.shows("un autre navigateur")
    expect(guest("a")).to_have_attribute("href", box.url.replace("127.0.0.1", local_name()))
    expect(guest("#warning")).to_be_empty()
    guest.check_screen("stalled")
    guest.page.evaluate("void (WebSocket = Working)")
    guest.sit("Red")


def test_any_tap_gives_the_table_its_sound_whatever_the_silent_switch(power_on, phone):
    box = power_on(config=CONFIG)
    player = phone(box.url, script=IOS_SOUND).sit("Red")
    table = phone(box.url.removesuffix(box.code), script=IOS_SOUND)
    table("#code").fill("green-door")
    table("#code-form button").tap()
    table("#be-table").tap()
    expect(table("#play.table")).to_be_visible()
    table.page.reload()
    table.shows("Tap anywhere for sound.")
    table("h1").tap()
    expect(table("main")).not_to_contain_text("Tap anywhere for sound.")
    assert table.page.evaluate("navigator.audioSession.type") == "playback"
    player("h1").tap()
    assert player.page.evaluate("navigator.audioSession.type") == "auto"


@pytest.mark.parametrize(
    ("script", "awake"),
    [
        (PLAIN_HTTP, "awake.video?.paused === false && awake.video.videoWidth > 0"),
        (WAKE_LOCK, "locks.filter((lock) => lock.held).length === 1"),
    ],
    ids=["video", "wake lock"],
)
def test_the_screen_stays_on_until_nothing_has_happened_for_long(power_on, phone, script, awake):
    red = phone(power_on(config=CONFIG).url, script=script + KEEP_LONG_TIMER)
    expect(red("#name")).to_be_visible()
    assert not red.page.evaluate(awake)
    red.sit("Red").until(awake)
    expect(red.option("leave")).to_be_visible()
    red.page.evaluate("connection.socket.onmessage = null, connection.reconnectAt = Infinity")
    red.page.evaluate("tenMinutesLater()")
    red.until(f"!({awake})")
    red("h1").tap()
    red.until(awake)


@pytest.mark.parametrize("size", [SMALL, SMALL[::-1]], ids=["upright", "sideways"])
def test_a_refusal_covers_no_button_of_the_top_bar(power_on, phone, size):
    box = power_on(config=CONFIG)
    red = phone(box.url.removesuffix(box.code), size)
    red("#code").fill("green-door")
    red("#code-form button").tap()
    red.sit("Red")
    expect(red("#pause")).to_be_visible()
    warning, more, pause = red.page.evaluate("""() => {
      receive({ t: "refused", why: "Anne-Charlotte already has a seat." });
      const place = (id) => document.getElementById(id).getBoundingClientRect().toJSON();
      return ["warning", "more", "pause"].map(place);
    }""")
    assert more["right"] <= warning["left"] < warning["right"] <= pause["left"]
    assert 20 < warning["height"] < 120
