"""Joining, the host and the table, in a browser."""

import io

import pytest
from PIL import Image

from device.phones.snapshot import TABLE
from device.phones.wording import hotspot_code
from tests.board.box import SEAT, eventually
from tests.phones.browser import SMALL, TABLET, expect
from tests.phones.test_code import scanned
from tests.wifi.test_table import picture

pytestmark = pytest.mark.slow
# Chromium has no voice here, so it is lent two. What goes to the loudspeaker is measured.
EARS = """() => {
  window.said = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  const voices = [{ lang: "en-US", localService: false }, { lang: "en-GB", localService: true }];
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ text, voice }) => text && said.push([text, voice.lang]);
  const { connect } = AudioNode.prototype;
  const samples = new Float32Array(32768);
  AudioNode.prototype.connect = function (to) {
    if (to instanceof AudioDestinationNode) {
      window.meter ??= new AnalyserNode(this.context, { fftSize: samples.length });
      connect.call(this, meter);
    }
    return connect.call(this, to);
  };
  setInterval(() => {
    window.meter?.getFloatTimeDomainData(samples);
    window.sounded ||= samples.some((sample) => sample > 0.05);
  }, 100);
}"""
MARKUP = "<img src=x>&amp;"


def test_a_scan_and_a_tap_on_a_name_give_a_seat_in_the_game(power_on, phone):
    box = power_on(config="names: [Red, Blue]")
    blue = phone(box.url, SMALL)
    blue.shows("Who are you?")
    blue.check_screen("who")
    blue.page.get_by_role("button", name="Blue").tap()
    expect(blue.option("leave")).to_be_visible()
    assert blue.seat == 2
    eventually(lambda: 2 in box.lit)
    blue.check_screen("joined")
    leave, go = blue.option("leave").bounding_box(), blue("#big").bounding_box()
    assert leave["height"] < go["height"] and leave["width"] < go["width"] / 2
    assert {url.split("/")[2] for url in blue.requests} == {f"127.0.0.1:{box.port}"}


def test_a_typed_address_asks_for_the_code_and_a_name_stays_text(power_on, phone):
    box = power_on(config="language: fr")
    guest = phone(f"http://127.0.0.1:{box.port}", SMALL)
    guest.shows("Tape le code")
    guest.check_screen("code-fr")
    guest("#code").fill("AAAA")
    guest("#code-form button").tap()
    expect(guest("#warning")).to_have_text("Ce n’est pas le bon code.")
    guest.check_screen("refused-fr")
    guest("#code").fill(box.code.lower())
    guest("#code-form button").tap()
    guest.sit(MARKUP).shows(MARKUP)
    assert guest("img").count() == 0


def test_a_host_is_approved_at_the_box_and_then_runs_it(power_on, phone):
    box = power_on()
    host, guest = phone(box.url, SMALL).sit("Red"), phone(box.url).sit("Blue")
    assert host("#pause").count() == 0
    host("#more").tap()
    host.check_screen("sheet")
    host("#be-host").tap()
    box.reach("approve-host")
    guest.shows("May Red be a host?")
    guest.check_screen("barred")
    assert guest.offered == []
    box.choose("yes", "hand")

    host("#chair-3").fill("Green")
    host("#chair-3-form button").tap()
    box.press(SEAT[3])
    guest.shows("Green")
    host.check_screen("sheet-host")
    code = box.code
    host("[id^=remove-]").tap()
    host.read(host("[id^=remove-].sure")).tap()
    guest.shows("Type the code")
    eventually(lambda: box.code != code)

    host("#close").tap()
    host("#pause").tap()
    host.shows("Choose a game")
    host.check_screen("menu")
    host.tap("records")
    host.tap("wins")
    expect(host("#big")).to_be_visible()
    host.check_screen("records")
    host.page.wait_for_timeout(600)
    host.read(host("#big")).tap()
    expect(host.option("wins")).to_be_visible()  # the page that it leaves has a "back" too
    host.tap("back", "settings", "house-rules", "tap-boom", "tap_boom.rounds")
    expect(host.option("tap_boom.rounds")).not_to_contain_text("10")
    host.check_screen("house-rules")


def test_the_tables_phone_shows_the_hotspots_code_beside_the_pages(power_on, phone):
    box = power_on(config="host_code: green-door")
    table = phone(f"http://127.0.0.1:{box.port}", SMALL)
    table("#code").fill("green-door")
    table("#code-form button").tap()
    table.read(table("#be-table")).tap()
    expect(table(".invite strong")).to_have_text(box.code)
    # The simulated board has no radio, so the page is handed what the box would send.
    show = "(hotspot) => { receiveYou({ ...state.you, hotspot }); draw(); }"
    table.page.evaluate(show, hotspot_code(TABLE, picture("fr")))
    table.check_screen("table-hotspot")
    photo = Image.open(io.BytesIO(table.page.screenshot(full_page=True)))
    assert sorted(code[:4] for code in scanned(photo)) == ["http", "wifi"]


def test_a_box_with_nothing_wired_is_played_from_a_table_and_a_phone(power_on, phone):
    box = power_on(config="host_code: green-door\npins: none\ntap_boom: {seconds: {easy: 600}}")
    table = phone(f"http://127.0.0.1:{box.port}", TABLET)
    table.page.evaluate(EARS)
    table("#code").fill("green-door")
    table("#code-form button").tap()
    table.read(table("#be-table")).tap()
    expect(table(".invite strong")).to_have_text(box.code)
    player = phone(box.url).sit("Red")
    table.shows("Red")
    table.check_screen("table-hand")
    table.page.wait_for_timeout(600)
    table("#big").tap()
    expect(table(".target")).to_be_visible()
    player.read(player(".spot.offered").first).tap()
    expect(player(".card.add")).to_have_count(1)
    table.check_screen("table-round")
    table.until("window.sounded && said.length")
    target = table(".target strong").inner_text()
    assert [(target in text, voice) for text, voice in table.page.evaluate("said")] == [
        (True, "en-GB")
    ]
    assert not player.page.evaluate("sound.context")
    assert table(".card.add").count() == 0
    table("#big").tap()
    box.reach("boom")
    table.until("sound.playing.length === 2")  # the growl, and the rumble under it
    box.reach("enter")  # one card is no calculation
    table("#pause").tap()
    table.shows("Resume")
    table.check_screen("table-pause")
    table.tap("resume")
    box.reach("enter")
