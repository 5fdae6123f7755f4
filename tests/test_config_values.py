"""Each key of the settings: the field that it fills, and the edges of what it accepts."""

import json

import pytest

from device.config import ConfigError, as_document, load, read_settings
from device.config.menu_choices import MenuChoice, menu_choice, with_choices
from device.model.settings import Settings

NO_PINS = "pins: {tap_lamp: none, buzzer: none, seats: [], tap: %s}"


def line(path, value):
    """`line("tv.margin", 3)` is `tv: {margin: 3}`."""
    key, _, rest = path.partition(".")
    return f"{key}: {{{line(rest, value)}}}" if rest else f"{key}: {value}"


def read(text):
    return read_settings(text.encode())


def refusal(text):
    with pytest.raises(ConfigError) as refused:
        read(text)
    return str(refused.value)


@pytest.mark.parametrize("pin", [0, 1, 2, 3])
@pytest.mark.parametrize("key", ["tap", "tap_lamp", "buzzer", "seats", "seat_lamps"])
def test_no_key_may_take_a_pin_of_i2c(key, pin):
    value = f"[GPIO{pin}]" if key.startswith("seat") else f"GPIO{pin}"
    cause = f"config, line 1: pins.{key}: pin {pin} is needed by I2C; use 4 to 27"
    assert refusal(line(f"pins.{key}", value)) == cause


def test_every_other_pin_of_the_header_may_be_used():
    assert [read(NO_PINS % pin).tap_pin for pin in range(4, 28)] == [*range(4, 28)]


@pytest.mark.parametrize(
    ("path", "field", "low", "high"),
    [
        ("tv.margin", "tv_margin", 0, 15),
        ("sound.volume", "volume", 1, 5),
        ("idle.dim", "dim_after", 1, 86400),
        ("idle.blank", "blank_after", 1, 86400),
        ("head_start.seat", "head_start_seat", 1, 6),
        ("head_start.points", "head_start_points", 1, 99),
        ("start.players", "start_players", 1, 6),
        ("tap_boom.rounds", "tap_boom.rounds", 1, 30),
        ("tap_boom.seconds.hard", "tap_boom.seconds.hard", 5, 600),
    ],
)
def test_a_number_is_taken_up_to_the_ends_of_its_range(path, field, low, high):
    for value in (low, high):
        assert read(line(path, value)) == Settings().changed(field, value)
    for value in (low - 1, high + 1):
        assert f"{path}: {value} is out of range ({low} to {high})" in refusal(line(path, value))
    assert f"'x' is not a whole number, {low} to {high}" in refusal(line(path, "x"))


@pytest.mark.parametrize(
    ("path", "field", "words"),
    [
        ("display", "display", "auto oled hdmi"),
        ("buzzer", "buzzer", "passive passive-low active active-low none"),
        ("pins.library", "pin_library", "gpiod lgpio rpi-gpio"),
        ("pins.buttons", "button_kind", "normally-open normally-closed"),
        ("pins.lamps", "lamp_kind", "active-high active-low"),
        ("oled.driver", "oled_driver", "ssd1306 ssd1309 sh1106"),
        ("start.game", "start_game", "tap-boom num-win num-win-screen"),
        ("start.level", "start_level", "easy medium hard"),
    ],
)
def test_a_keyword_is_one_of_those_listed(path, field, words):
    for word in words.split():
        assert read(line(path, word)) == Settings(**{field: word})
    assert f"'x' is not one of {words.replace(' ', ', ')}" in refusal(line(path, "x"))


@pytest.mark.parametrize(
    ("path", "field", "typed", "value"),
    [
        ("tv.far_side", "far_side", "yes on true oui vrai 1", True),
        ("sound.voice", "voice", "no off false non faux none aucun aucune 0", False),
        ("pins.tap", "tap_pin", "none null ~", None),
        ("pins.tap", "tap_pin", "bcm24 gpio_24 24.0", 24),
        ("sound.volume", "volume", "+3 3.0 '3,00'", 3),
        ("oled.address", "oled_address", "0x3c 3c 60", 0x3C),
        ("oled.address", "oled_address", "0x3d 3d 61", 0x3D),
        ("oled.rotate", "oled_rotate", "0", 0),
        ("oled.rotate", "oled_rotate", "180", 180),
        ("tv.size", "tv_size", "Auto", "auto"),
        ("tv.size", "tv_size", "320x240 0320×240", "320x240"),
        ("tv.size", "tv_size", "3840X2160", "3840x2160"),
        ("tv.margin", "tv_margin", "7%", 7),
        ("sound.device", "sound_device", "AUTO yes", "auto"),
        ("host_code", "host_code", "Abc-12", "abc-12"),
        ("names", "names", f"[{'x' * 16}]", ("x" * 16,)),
        ("names", "names", "[a,b,c,d,e,f]", tuple("abcdef")),
    ],
)
def test_each_spelling_gives_its_value(path, field, typed, value):
    for spelling in typed.split():
        assert read(line(path, spelling)) == Settings(**{field: value})


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("language", "[fr]", "expected one value"),
        ("phones", "2", "'2' is neither yes nor no"),
        ("pins.tap", "D4", "'D4' is not a pin"),
        ("pins.tap", "-1", "pin -1 does not exist"),
        ("pins.tap", "28", "pin 28 does not exist"),
        ("pins.seats", "4", "expected a list, such as [4, 5]"),
        ("pins.seats", "[4, 5, 6, 7, 8, 9, 10]", "7 pins"),
        ("pins.seat_lamps", "[13]", "1 lamps for 6 seats"),
        ("pins.tap_lamp", "12", "pin 12 is used twice (also in pins.buzzer, by default)"),
        ("pins.buzzer", "13", "pin 13 is used twice (also in pins.seat_lamps, by default)"),
        ("pins.buzzer", "27", "pin 27 is used twice (also in pins.tap_lamp, by default)"),
        ("pins.buzzer", "17", "pin 17 is used twice (also in pins.tap, by default)"),
        ("oled.address", "0x78", "'0x78' is not 0x3c"),
        ("oled.rotate", "90", "'90' is not one of 0, 180"),
        *(
            ("tv.size", size, f"'{size}' is not auto")
            for size in ("319x240", "320x239", "3841x2160", "3840x2161", "big")
        ),
        ("host_code", "abc12", "expected 6 to 32"),
        ("host_code", "x" * 33, "expected 6 to 32"),
        ("names", "Red", "expected a list, such as [Red, Blue]"),
        ("names", "[a, b, c, d, e, f, g]", "7 names"),
        ("names", f"[{'x' * 17}]", f"'{'x' * 17}' is over 16 letters"),
        ("names", "{1: a, 01: b}", "a seat is repeated"),
        ("names", "{0: a}", "0 is out of range (1 to 6)"),
        ("names", '["a\\tb"]', "'a\\tb' holds a control character"),
        ("display", "x" * 40, f"'{'x' * 40}' is not"),
        ("display", "x" * 41, f"'{'x' * 39}…' is not"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_value_is_refused_with_its_line_key_and_cause(path, value, cause):
    assert refusal("#\n" + line(path, value)).startswith(f"config, line 2: {path}: {cause}")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("pins:\n  tap: 7\n  buzzer: 7", "3: pins.buzzer: pin 7 is used twice (also in pins.tap)"),
        ("pins:\n  buzzer: 7\n  tap: 7", "3: pins.tap: pin 7 is used twice (also in pins.buzzer)"),
        ("pins: {seats: [4]}\nstart: {players: 2}", "2: start.players: 2 is out of range, as"),
        ("pins: {seats: [4]}\nhead_start: {seat: 2}", "2: head_start.seat: 2 is out of range, as"),
        ("pins: {seats: [4]}\nstart: {game: num-win}", "too few seats for num-win"),
        ("phones: no\nPhones: yes", "2: key 'phones' is repeated (first on line 1)"),
        ("tv: {zzz: 1}", "1: unknown key 'zzz'; the keys here are size, margin, far_side"),
        ("tv: {phones: yes}", "'phones' belongs under the top level"),
        ("rounds: 3", "'rounds' belongs under tap_boom or num_win"),
        ("tv.margin: 3", "'margin' belongs under tv"),
        ("tv: {margin:3}", "put a space after the colon"),
        ("tv: 3", "1: tv takes no value of its own, but the keys size, margin, far_side"),
        ("#\n[a]: 3", "2: a key must be a word"),
        ("#\nnames: [[[[a]]]]", "2: nested too deeply"),
        ("{\\rtf1 language: fr}", "1: this is rich text"),
        ('names: ["\\U99999999"]', "config: not valid YAML: "),
        ("oled: none\ntv: none", "2: tv is switched off here, but display on line 1"),
    ],
)
def test_a_refusal_says_all_that_is_needed_to_mend_it(text, message):
    assert message in refusal(text)


def test_what_just_fits_the_seats_is_accepted():
    text = "pins: {seats: [4, 5]}\nhead_start: {seat: 2}\nstart: {game: num-win, players: 2}"
    assert read(text).start_players == 2


def test_a_file_may_be_64_kib_and_no_more(tmp_path):
    (file := tmp_path / "big.yaml").write_bytes(b"\n\n" + b"#" * (65536 - 2))
    assert load(file) == (Settings(), file.read_bytes())
    file.write_bytes(file.read_bytes() + b"#")
    with pytest.raises(ConfigError, match=r"big\.yaml, line 3: the file is over 64 KiB"):
        load(file)


def test_a_file_that_cannot_be_read_is_refused_with_the_reason(tmp_path):
    (tmp_path / "bytes").write_bytes(b"\x81\xd8\xd8\x81\x8d")
    for name, reason in [
        ("absent", "cannot be read: No such file or directory"),
        (".", "cannot be read: Is a directory"),
        ("bytes/within", "cannot be read: Not a directory"),
        ("bytes", "this cannot be read as text; save the file as UTF-8"),
    ]:
        with pytest.raises(ConfigError) as refused:
            load(tmp_path / name)
        assert str(refused.value) == f"{tmp_path / name}: {reason}"


def test_the_settings_are_printed_without_their_passwords():
    settings = read("wifi: {network: Home, password: secret-one, hotspot_password: secret-two}")
    document = as_document(settings)
    assert "secret" not in json.dumps(document)
    assert (document["wifi"]["network"], document["wifi"]["password"]) == ("Home", "********")
    assert as_document(Settings())["wifi"]["password"] is None


def test_a_menu_choice_holds_until_its_key_changes_in_the_file():
    choices = [menu_choice("volume", 2, Settings()), menu_choice("mute", True, Settings())]
    assert choices[0] == MenuChoice("sound.volume", "2", "5")
    assert with_choices(Settings(), choices) == (Settings(volume=2, mute=True), [])
    edited = Settings(volume=4)
    assert with_choices(edited, choices) == (Settings(volume=4, mute=True), ["sound.volume"])


def test_a_menu_choice_that_is_no_longer_allowed_is_forgotten():
    choice = menu_choice("language", "tlh", Settings())
    assert with_choices(Settings(), [choice]) == (Settings(), ["language"])
