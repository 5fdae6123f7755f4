"""The exact line and words of each refusal of a settings file's layout, and edits that keep it."""

from pathlib import Path
from unittest.mock import Mock

import pytest

from device.config import ConfigError, chosen_file, load, read_settings
from device.config.decoding import as_yaml
from device.config.doubts import doubts, misnamed
from device.config.editing import with_keys_of
from device.config.last_good import load_or_last_good
from device.config.menu_choices import MenuChoice, with_choices
from device.locales import Words
from device.model.settings import Settings

COLON = "write 'key: value', with a colon and a space"
INDENT = "check the indentation: this line should begin with"
OPEN = "a missing colon, or a bracket or quote left open"
PASSWORD = "under wifi:, write password: 'like this', with an indent of two spaces and only once"
LIST = "names: expected a list, such as [Red, Blue]"
HASH = "# begins a comment; put the text in quotes"


def refusal(text):
    with pytest.raises(ConfigError) as refused:
        read_settings(text.encode())
    return refused.value.line, Words("en")(refused.value.cause)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("\n\nphones: \x01\n\n", 3, "a control character; save the file as plain text"),
        ("phones: no\n---\n---\n\nphones: no", 5, "a second document; remove the '---' above it"),
        ("\nphones: *a", 2, "an alias (*) is not allowed; write the value out, or quote it"),
        ("\nphones: !a b", 2, "a tag (!) is not allowed; put the text in quotes"),
        ("\nphones: &a b", 2, "an anchor (&) is not allowed; put the text in quotes"),
        ("\nnames: [[[a]]]", 2, "names: expected one value, not a list or a section"),
        ("\nphones:\tno # a #b", 2, "a tab; use spaces instead"),
        ("\n```", 2, "``` came along from a web page; remove the line"),
        ("{\\rtf1", 1, "this is rich text; save the file as plain text"),
        ("\nnames: [a,\n\n # b #c\n", 2, OPEN),
        ("\nlanguage: 'fr\nphones: no", 2, OPEN),
        ("\nphones: no\n???\nlanguage: fr", 3, OPEN),
        (
            "\nphones: no: yes",
            2,
            "not valid YAML (mapping values are not allowed here); check the indentation",
        ),
        ("\nnames: [a #b, c]", 2, HASH),
        ("\nhost_code: #zebra123", 2, f"host_code: {HASH}"),
        ("\nphones", 2, COLON),
        ("\n- phones", 2, COLON),
        ("\ntv: size:auto", 2, COLON),
        ("language: fr\nphones=x", 2, COLON),
        ("language: fr\nphones:x", 2, COLON),
        ("language: fr\nphones; yes", 2, COLON),
        ("language: fr\nphones\uff1ayes", 2, COLON),
        ("language: fr\nnames Ann; Bo", 2, COLON),
        ("language: fr\npins\n  tap: 24", 2, COLON),
        ("pins:\n tap: 24\n  buzzer: 7\n seats: [4]", 3, f"{INDENT} one space"),
        ("pins:\n   tap: 24\n   buzzer: 7\n  seats: [4]", 4, f"{INDENT} 3 spaces"),
        ("pins:\n  tap: 24\n # a\n # b\n # c\n   buzzer: 7", 6, f"{INDENT} 2 spaces"),
        ("phones: no\n language: fr\nzzz: 1", 2, f"{INDENT} no space"),
        (
            "pins:\n  tap: 24\n  buzzer: 7\nbuzzer: none\nbuzzer: none",
            5,
            "key 'buzzer' is repeated (first on line 4)",
        ),
        ("names:\n  - Ann\n - Bo", 3, f"{INDENT} 2 spaces"),
        ("\nlangage: fr", 2, "unknown key 'langage'; did you mean 'language'?"),
        ("tv:\n  margn: 1", 2, "unknown key 'margn'; did you mean 'margin'?"),
        ("tv:\n  zzz: 1", 2, "unknown key 'zzz'; the keys here are size, margin, far_side"),
        (
            "\nseconds: 1",
            2,
            "unknown key 'seconds'; 'seconds' belongs under tap_boom: check the indentation",
        ),
        (
            "\na.b.mute: 1",
            2,
            "unknown key 'a.b.mute'; 'mute' belongs under sound: check the indentation",
        ),
        ("\n{host_code:zebra}", 2, "unknown key 'host_code…'; put a space after the colon"),
        ("\nidle: [no]", 2, "idle takes no value of its own, but the keys dim, blank"),
        ("\nnames: Ann, Bo}", 2, LIST),
        ("\nnames: Ann, 'Bo'", 2, LIST),
        ("names:\n  1: Ann\n  7: Bo", 3, "names: 7 is out of range (1 to 6)"),
        ("names:\n  1: Ann\n  2: " + "x" * 17, 3, f"names: '{'x' * 17}' is over 16 letters"),
        (
            "names:\n- Ann\n- \u0410nn",
            3,
            "names: '\u0410nn' looks the same as 'Ann'; type it again, or choose another name",
        ),
        ("names: [a, b, c, d, e, f, '']", 1, "names: 7 names; a box has six seats at most"),
        (
            "pins: {seats: [4]}\nstart: {players: 2}",
            2,
            "start.players: 2 is out of range, as pins.seats lists only 1",
        ),
        (
            "\npins: {seats: [4, 17], seat_lamps: []}",
            2,
            "pins.seats: pin 17 is used twice (also in pins.tap, by default)",
        ),
        (
            "\npins: {seats: [4], seat_lamps: [17]}",
            2,
            "pins.seat_lamps: pin 17 is used twice (also in pins.tap, by default)",
        ),
        (
            "\nwifi: {country: France}",
            2,
            "wifi.country: expected a country's two letters, such as FR or GB",
        ),
        (
            f"\nwifi: {{network: {'é' * 17}}}",
            2,
            "wifi.network: a network's name has 1 to 32 bytes, on one line",
        ),
        (
            "\nwifi: {hotspot_password: short}",
            2,
            "wifi.hotspot_password: expected auto, or 8 to 20 letters, digits or hyphens, "
            "with no accent",
        ),
        ("\nwifi: {password: zebra123, zebra}\n", 2, PASSWORD),
        ("\nwifi: {password: zebra123, password: zebra}", 2, PASSWORD),
        ("wifi:\n  password: zebra: 123", 2, PASSWORD),
        *((f"wifi:\n  {key}: zebra", 2, PASSWORD) for key in ("PSK", "pwd", "mdp", "passe")),
        (
            "# password\ntv: {margn: 1} # password # a\n# password",
            2,
            "unknown key 'margn'; did you mean 'margin'?",
        ),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_refusal_gives_the_line_and_the_whole_cause(text, line, cause):
    assert refusal(text) == (line, cause)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("---\n---\nphones: yes\n---", {"phones": True}),
        ("' Host-Code ': GREEN-door", {"host_code": "green-door"}),
        ("#\ta\nphones: yes #\tb #\tc", {"phones": True}),
        ("wifi:\n  network: |\n    Home\n", {"wifi_network": "Home"}),
        ("wifi:\n  network: >\n    Home\n", {"wifi_network": "Home"}),
        ("wifi: {network: 'none', password: none}", {"wifi_network": "none"}),
        ("wifi: {country: uk}", {"wifi_country": "GB"}),
        ("wifi: {country: NO}", {"wifi_country": "NO"}),
        ("wifi: {country: no}", {}),
        ("wifi:\n  hotspot_password: Auto #made", {}),
        ("wifi: {hotspot: yes}", {"hotspot": True, "phones": True}),
        ("wifi: none\ntv:\ntap_boom: {varied: yes}\nphones: yes", {"phones": True}),
        ("buzzer: Active_Low", {"buzzer": "active-low"}),
        ("display: “OLED”", {"display": "oled"}),
        ("display: 'hdmi #1 #2'", {"display": "hdmi"}),
        ("tv: {size: 800 x 600}", {"tv_size": "800x600"}),
        ("sound: {read_aloud: yes, mute: yes}", {"read_aloud": True, "mute": True}),
        ("names: [' ', Ann, ANN, Zoe\u0301]", {"names": ("", "Ann", "ANN", "Zoé")}),
        ("names: {1: , 2: MAX, 3: ' '}", {"names": ("", "MAX")}),
        ("names: MAX, ALEX,", {"names": ("MAX", "ALEX")}),
        ("names: [“Bob's”, \u2039 Ann \u203a]", {"names": ("Bob's", "Ann")}),
        ("names: none", {}),
        (
            "pins: {seats: [4, 5]}",
            {"seat_pins": (4, 5), "seat_lamp_pins": Settings().seat_lamp_pins[:2]},
        ),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_layout_that_is_clear_is_read(text, meant):
    assert read_settings(text.encode()) == Settings(**meant)


def test_any_line_ending_and_a_dos_end_mark_are_undone():
    assert as_yaml(b"a: b\r\nc: d\re: X\x1a") == "a: b\nc: d\ne: X"


@pytest.mark.parametrize(
    ("ours", "theirs", "path", "edited"),
    [
        ("phones: no # mine", "phones: oui", "phones", "phones: oui # mine"),
        ("phones:", "phones: oui", "phones", "phones: oui"),
        ("phones: no", "tv:", "phones", "phones: "),
        ("phones: no", "tv: {margin: 1}", "tv.size", "phones: no"),
        ("# mine", "tv: {margin: 1}", "tv.margin", "# mine\ntv: {margin: 1}\n"),
        (
            "---\n---\nphones: no",
            "Host-Code: a-b",
            "host_code",
            "---\n---\nhost_code: a-b\nphones: no",
        ),
        (
            "phones: no",
            "tap_boom: {seconds: {easy: 9}}",
            "tap_boom.seconds.easy",
            "tap_boom: {seconds: {easy: 9}}\nphones: no",
        ),
        (
            "tv:\n   size: auto",
            "tv: {margin: 1}",
            "tv.margin",
            "tv:\n   margin: 1\n   size: auto",
        ),
        ("tv: {size: auto}", "tv: {margin: 1}", "tv.margin", "tv: {margin: 1, size: auto}"),
        *(
            (f"tv:{empty}", "tv: {margin: 1}", "tv.margin", "tv: {margin: 1}")
            for empty in ("", " {}", " none")
        ),
        ("idle: no", "idle: {dim: 5}", "idle.dim", "idle: {dim: 5, blank: 86400}"),
        *(
            (f"idle:{empty}", "idle: {dim: 5}", "idle.dim", "idle: {dim: 5}")
            for empty in ("", " null", " ~")
        ),
        ("display: auto", "oled: none", "display", "display: hdmi"),
        ("display: auto", "oled: {rotate: 0}\ndisplay: oled", "display", "display: oled"),
        ("sound: {mute: no}", "sound: off", "sound.mute", "sound: {mute: yes}"),
        (
            "tv: ~\nnames:\n- a\n- b\nphones: no",
            'names:\n- Jo-Ann B.\n- "c, d"\n- D\'Arcy\n- Kid #1',
            "names",
            "tv: ~\nnames: [Jo-Ann B., \"c, d\", 'D''Arcy', 'Kid #1']\nphones: no",
        ),
        ("names: [a] # mine", "names: {2: b}", "names", "names: {2: b} # mine"),
    ],
)
def test_a_key_is_copied_into_a_file_whose_layout_stays(ours, theirs, path, edited):
    assert with_keys_of(ours, as_yaml(theirs.encode()), [path]) == edited


def test_the_file_is_the_named_one_or_else_config_yaml_or_else_none(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert chosen_file(None) is None and load(None) == (Settings(), b"")
    Path("config.yaml").touch()
    assert [chosen_file(None), chosen_file(Path("a"))] == [Path("config.yaml"), Path("a")]


def test_a_file_that_may_not_be_read_or_is_misnamed_says_so(tmp_path):
    for name in ("a.txt", "box.md", "box.yaml.rtf"):
        (tmp_path / name).touch()
    absent = "No such file or directory; box.yaml.rtf is not read: rename it to Box.yaml"
    locked = Mock(open=Mock(side_effect=PermissionError))
    for file, why in ((tmp_path / "Box.yaml", absent), (locked, "Permission denied")):
        with pytest.raises(ConfigError) as refused:
            load(file)
        assert str(refused.value) == f"{file}: cannot be read: {why}"
    assert misnamed(tmp_path / "nowhere" / "box.yaml") is None


def test_good_settings_raise_no_doubt(tmp_path):
    settings = Settings(names=("Zoé",), wifi_network="Home", wifi_password="zebra123")
    assert doubts(tmp_path / "config.yaml", settings) == []


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("", ": the file is empty; to have the defaults, leave a comment (#) in it"),
        ("phones: 2", ", line 1: phones: '2' is neither yes nor no"),
    ],
)
def test_the_last_good_settings_come_with_their_bytes_and_the_reason(tmp_path, text, error):
    (tmp_path / "last-good.yaml").write_text("phones: yes")
    (file := tmp_path / "box.yaml").write_text(text)
    settings, raw, why, asked = load_or_last_good(file, tmp_path)
    assert (settings, raw, asked) == (Settings(phones=True), b"phones: yes", file)
    assert str(why) == f"{file}{error}"
    assert load_or_last_good(None, tmp_path) == (Settings(), b"", None, None)


def test_a_language_chosen_when_english_was_the_default_still_holds():
    choices = [MenuChoice("language", "fr", "en"), MenuChoice("gone", "1", "2")]
    assert with_choices(Settings(), choices) == (Settings(language="fr"), ["gone"])
