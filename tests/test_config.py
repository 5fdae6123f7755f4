import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from device.config import ConfigError, as_document, read_settings
from device.config.keys import KEYS
from device.config.menu_choices import MenuChoice, with_choices
from device.model.settings import Settings
from tests.needs import ROOT

SHIPPED = (ROOT / "config.yaml").read_text()
SAMPLE = "# réglages\nlanguage: fr\nnames: [Zoé]\npins:\n  tap: 24\n"


def read(text):
    return read_settings(text.encode())


def test_the_shipped_file_holds_every_key_at_its_default():
    assert read(SHIPPED) == Settings()
    assert all(f"{path.rpartition('.')[2]}:" in SHIPPED for path in KEYS)
    assert {k.field for k in KEYS.values() if not k.rule} == {*Settings._fields} - {"house_rules"}


def test_the_settings_in_force_read_back_as_a_file():
    settings = read(SAMPLE + "  tap_lamp: none\n  seat_lamps: []\nstart: {players: 2}")
    assert read(yaml.safe_dump(as_document(settings))) == settings


@pytest.mark.parametrize("value", ["yes", "no"])
def test_a_file_that_still_chooses_a_dealer_loads_whole(value):
    settings = read(f"tap_boom:\n  varied: {value}\n  rounds: 4\nlanguage: fr")
    assert settings == Settings(language="fr", house_rules={"tap_boom.rounds": 4})


def test_of_the_choices_that_have_left_the_menu_only_the_dealer_is_forgotten():
    stored = [
        MenuChoice("tap_boom.varied", "False", "True"),
        MenuChoice("head_start.seat", "2", "None"),
        MenuChoice("head_start.points", "15", "10"),
    ]
    in_force = Settings(head_start_seat=2, head_start_points=15)
    assert with_choices(Settings(), stored) == (in_force, ["tap_boom.varied"])


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_however_it_is_saved(encoding, newline):
    settings = read_settings(SAMPLE.replace("\n", newline).encode(encoding))
    assert settings == Settings(language="fr", names=("Zoé",), tap_pin=24)


@pytest.mark.parametrize(
    ("text", "field", "value"),
    [
        ("language: FR", "language", "fr"),
        ("Language: “fr”", "language", "fr"),
        ("---\nlanguage: fr # a\ttab\n...\n", "language", "fr"),
        ("pins:\n\u00a0\u00a0tap: GPIO24", "tap_pin", 24),
        ('pins: {tap: "24"}', "tap_pin", 24),
        ("pins: {tap: none}", "tap_pin", None),
        ("pins: {seats: []}", "seat_lamp_pins", ()),
        ("pins: {seats: []}\nstart: {game: num-win, players: 4}", "start_players", 4),
        ("pins: {tap: 024}", "tap_pin", 24),
        ("pins: {tap: 08}", "tap_pin", 8),
        ("pins: {tap-lamp: none}", "tap_lamp_pin", None),
        ("pins:\n  seats: 4, 5", "seat_lamp_pins", (13, 16)),
        ("pins:\n  seats:\n  - 7\n  - 8", "seat_pins", (7, 8)),
        ("buzzer: off\npins: {tap: 12}", "tap_pin", 12),
        ("buzzer: Active_Low", "buzzer", "active-low"),
        ("oled: {address: 0X3D}", "oled_address", 0x3D),
        ("names: [no, 007, '1:30', Ζωή, Zoe\u0301]", "names", ("no", "007", "1:30", "Ζωή", "Zoé")),
        ("names: {3: Red}", "names", ("", "", "Red")),
        ("start:\npins:\n", "start_game", None),
        ("", "language", "auto"),
    ],
)
def test_it_means_what_it_looks_like(text, field, value):
    assert getattr(read(text), field) == value


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("\nlangage: fr", 2, "did you mean 'language'"),
        ("pins:\ntap: 24", 2, "belongs under pins"),
        ("language: fr\nlanguage: en", 2, "repeated"),
        ("pins:\n\ttap: 24", 2, "a tab"),
        ("language: fr\t", 1, "a tab"),
        ("language:fr", 1, "colon and a space"),
        ("display: auto\nlanguage:fr\nbuzzer: none", 2, "colon and a space"),
        ("language = fr\nbuzzer: none", 1, "colon and a space"),
        ("pins:\n  seats: [4, 5\n  tap: 17", 2, "left open"),
        ("\npins: {tap: 4}", 2, "pin 4 is used twice"),
        ("pins:\n  seats: [7, 7]", 2, "used twice"),
        ("pins: {tap: 28}", 1, "does not exist"),
        ("pins: {tap: 2}", 1, "I2C"),
        ("tap_boom: {seconds: 60}", 1, "easy, medium, hard"),
        ("pins: {seats: 4}", 1, "a list"),
        ("pins: {seats: [4, 5, 6, 7, 8, 9, 10]}", 1, "one to six"),
        ("pins: {seats: [4], seat_lamps: [13, 16]}", 1, "2 lamps for 1"),
        ("tap_boom: {rounds: 31}", 1, "out of range"),
        ("tap_boom: {seconds: {easy: 1:30}}", 1, "not a whole number"),
        ("tap_boom: {rounds: 2024-13-45}", 1, "not a whole number"),
        ("start: {players: 7}", 1, "out of range"),
        ("pins: {seats: [4]}\nstart: {game: num-win}", 2, "too few seats"),
        ("names: &a [x]\nstart: *a", 2, "alias"),
        ("language: !!python/name:os.system fr", 1, "tag"),
        ("names: " + "[" * 30000, 1, "too deeply"),
        ("#" * 70000, 1, "64 KiB"),
        ('names: ["a\\nb"]', 1, "control character"),
        ("language: fr\n---\nlanguage: en", 3, "second document"),
        ("language: fr\n\0\0", 2, "plain text"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_refusal_names_the_line_and_the_cause(text, line, cause):
    with pytest.raises(ConfigError, match=cause) as refusal:
        read(text)
    assert refusal.value.line == line


pieces = st.sampled_from(
    [*"[]{}:,&*!|>'\"#%?-\n\t \\", "\\U99999999", "\\ud800", "9" * 5000, "---\n"]
)
edits = st.lists(
    st.tuples(st.integers(0, len(SHIPPED)), pieces | st.text(max_size=4), st.integers(0, 40))
)


@pytest.mark.soak
@given(st.binary() | st.lists(pieces).map("".join).map(str.encode) | edits)
def test_any_file_gives_settings_or_one_clear_line(content):
    if isinstance(content, list):
        text = SHIPPED
        for at, insertion, cut in content:
            text = text[:at] + insertion + text[at + cut :]
        content = text.encode()
    try:
        assert isinstance(read_settings(content), Settings)
    except ConfigError as refusal:
        assert str(refusal).isprintable() and len(str(refusal)) < 300
