"""What people and their editors do to a settings file."""

import json
import re

import pytest

from device.config import ConfigError, read_settings
from device.config.last_good import NAME, load_last_used, load_or_last_good
from device.model.settings import Settings
from tests.needs import ROOT

SHIPPED = (ROOT / "config.yaml").read_text().split("\n")
KEY_LINES = [number for number, line in enumerate(SHIPPED, 1) if re.match(r" *\w+:", line)]
UNWIRED = dict.fromkeys(("tap_pin", "tap_lamp_pin", "buzzer_pin"))
SLIPS = {
    "no colon": (lambda line: line.replace(":", "", 1), "colon"),
    "a semicolon": (lambda line: line.replace(":", ";", 1), "colon"),
    "an equals sign": (lambda line: line.replace(":", " =", 1), "colon"),
    "no space": (lambda line: re.sub(r"^( *\w+:) (?=[^ #])", r"\1", line), "colon"),
    "one space more": (lambda line: " " + line, "indent"),
    "two spaces more": (lambda line: "  " + line, "indent"),
    "one space fewer": (lambda line: line.removeprefix(" "), "indent"),
    "no indent": (str.lstrip, "indent|repeated"),
    "a tab": (lambda line: "\t" + line.lstrip(), "tab"),
}


def read(text):
    return read_settings(text.encode())


def refusal_of(lines):
    with pytest.raises(ConfigError) as refusal:
        read("\n".join(lines))
    return refusal.value


@pytest.mark.slow
@pytest.mark.parametrize("kind", SLIPS)
def test_one_slip_anywhere_in_the_shipped_file_is_blamed_on_its_own_line(kind):
    slip, cause = SLIPS[kind]
    wrong = []
    for number in KEY_LINES:
        line = SHIPPED[number - 1]
        slipped = [*SHIPPED[: number - 1], slip(line), *SHIPPED[number:]]
        alone = re.match(r"\w+:$", SHIPPED[number - 2]) and not SHIPPED[number]
        if alone and re.match(" +" + re.escape(line.strip()), slip(line)):
            assert read("\n".join(slipped)) == Settings(), (
                "a section's only key may have any indent"
            )
        elif slip(line) != line:
            error = refusal_of(slipped)
            if error.line != number or not re.search(cause, str(error)):
                wrong.append(f"{number} {slip(line)[:30]!r} -> {error}")
    assert wrong == []


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("pins\n  tap: 24", 1, "a colon"),
        ("pins:\n  tap 24", 2, "a colon"),
        ("pins:\n  tap 24\n  # a comment\n\n  buzzer: 7", 2, "a colon"),
        ("pins:\n  tap 24\n  buzzer: 7\nsound:\n  mute: yes\n   volume 3", 2, "a colon"),
        ("pins:\n   tap: 24\n  buzzer: 7", 2, "begin with 2 spaces"),
        ("pins:\n  tap: 24\n   buzzer: 7", 3, "begin with 2 spaces"),
        ("pins:\ntap: 24\n    buzzer: 7", 2, "begin with 4 spaces"),
        (" language: fr\nbuzzer: none", 1, "begin with no space"),
        ("names: [Zoé, , Léo]", 1, "an empty place"),
        ("pins:\n  seats: [4,, 5]", 2, "an empty place"),
        ("names: [Zoé\n  Léo]", 1, "a comma, a dash or a colon"),
        ("names:\n- Zoé\n  Léo", 2, "a comma, a dash or a colon"),
        ("names:\n-Zoé\n-Léo", 2, "after the dash"),
        ("names: [Team #red, Zoé]", 1, "# begins a comment"),
        ("names: [&Co Zoé]", 1, "anchor"),
        ("names: (Zoé, Léo)", 1, "a list"),
        ("names: Zoé, Léo]", 1, "a list"),
        ("names: Zoé, “Léo”", 1, "a list"),
        ("names: {Zoé, Léo}", 1, "a list"),
        ("tap_boom: {seconds: none}", 1, "takes no value"),
        ("oled: none\ntv: none", 2, "display on line 1 says otherwise"),
        ("oled: none\ndisplay: oled", 1, "display on line 2 says otherwise"),
        ("```yaml\nlanguage: fr\n```", 1, "remove the line"),
    ],
)
def test_a_slip_is_named(text, line, cause):
    error = refusal_of([text])
    assert error.line == line and cause in str(error)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("sound:\n  device: “Headphones”  # the socket", {"sound_device": "Headphones"}),
        ("sound: {device: USB Audio #2}", {"sound_device": "USB Audio #2"}),
        ("sound: {device: oui}", {}),
        ("names: [“Rouge”]", {"names": ("Rouge",)}),
        ("names: [« Oui, toi », ‘L’ami’, „Grün“]", {"names": ("Oui, toi", "L’ami", "Grün")}),  # noqa: RUF001
        ("names:\n- “Team #red”", {"names": ("Team #red",)}),
        ("names: ['“A”', \"a, “b”, c\", “Ace” Tom]", {"names": ("“A”", "a, “b”, c", "“Ace” Tom")}),
        ("names: [Zoé; Léo; Tom]", {"names": ("Zoé", "Léo", "Tom")}),
        ("names: Zoé ; Léo;", {"names": ("Zoé", "Léo")}),
        ("names: [Zoé\uff0cLéo]", {"names": ("Zoé", "Léo")}),
        ("names: ['a; b', Tom ;-)]", {"names": ("a; b", "Tom ;-)")}),
        ("names:\n- Zoé,\n- Léo", {"names": ("Zoé", "Léo")}),
        ("names:\n- Joueur #1\n- Léo #le petit", {"names": ("Joueur #1", "Léo")}),
        ("names: [Joueur #1, Joueur #2] # by seat", {"names": ("Joueur #1", "Joueur #2")}),
        ("names:\n  2: Joueur #2 # the child", {"names": ("", "Joueur #2")}),
        ("language: fr #1\npins:\n  tap: 24 #2", {"language": "fr", "tap_pin": 24}),
        ("language: \uff46\uff52", {"language": "fr"}),
        ("pins: {seats: [7; 8], seat_lamps: non}", {"seat_pins": (7, 8), "seat_lamp_pins": ()}),
        ("language: fr\n\x1a", {"language": "fr"}),
        ("display: auto\nlan\u200bguage:\u202ffr", {"language": "fr"}),
        ("pins: null", {}),
        ("sound: none", {"mute": True}),
        ("sound: Non", {"mute": True}),
        ("oled: none\ndisplay: auto", {"display": "hdmi"}),
        ("pins: none", UNWIRED | {"seat_pins": (), "seat_lamp_pins": ()}),
        ("tv: off", {"display": "oled"}),
        ("idle: none", {"dim_after": 86400, "blank_after": 86400}),
        ("start: none\nhead_start: non\nsound: ~", {}),
        ("buzzer: non", {"buzzer": "none"}),
        ("pins: {tap_lamp: aucune}", {"tap_lamp_pin": None}),
        ("sound: {voice: none, device: non}", {"voice": False, "sound_device": "none"}),
    ],
)
def test_it_is_read_as_it_was_meant(text, meant):
    assert read(text) == Settings(**meant)


@pytest.mark.parametrize("emptied", [b"", b"\r\n ", b"\xef\xbb\xbf", b"\xff\xfe", bytes(512)])
def test_an_emptied_file_leaves_the_last_good_settings_in_force(tmp_path, emptied):
    (tmp_path / NAME).write_text("pins: {tap: 24}")
    (file := tmp_path / "tapboom.yaml").write_bytes(emptied)
    loaded = load_or_last_good(file, tmp_path)
    assert loaded.settings.tap_pin == 24 and loaded.error


def test_the_defaults_can_still_be_asked_for(tmp_path, tapboom):
    (file := tmp_path / "tapboom.yaml").touch()
    assert load_or_last_good(file, tmp_path)[:3] == (Settings(), b"", None)
    (tmp_path / NAME).write_text("pins: {tap: 24}")
    assert json.loads(tapboom("check-config", "--json", file)[1])["pins"]["tap"] == 17
    file.write_text("# pins: {tap: 24}")
    assert load_or_last_good(file, tmp_path).settings == Settings()


def test_an_empty_file_is_no_fault_if_the_last_good_settings_were_the_defaults(tmp_path):
    (tmp_path / NAME).write_text("language: auto")
    (file := tmp_path / "tapboom.yaml").touch()
    assert load_or_last_good(file, tmp_path) == (Settings(), b"", None, file)


def test_the_settings_last_used_outrank_a_file_that_was_edited_since(tmp_path):
    (file := tmp_path / "tapboom.yaml").write_text("pins: {tap: 25}")
    assert load_last_used(file, tmp_path).tap_pin == 25
    (tmp_path / NAME).write_text("pins: {tap: 24}")
    assert load_last_used(file, tmp_path).tap_pin == 24


def test_only_a_name_that_the_font_cannot_show_is_warned_of(tmp_path, tapboom):
    (tmp_path / "config.yaml").write_bytes("names: [Zoé, 李明]".encode())
    (warning,) = tapboom("check-config")[2].splitlines()
    assert warning.endswith("the name '李明', which is shown as 'LiMing'")


@pytest.mark.parametrize("name", ["tapboom.yaml.txt", "tapboom.yml", "TapBoom.YML.txt"])
def test_a_misnamed_file_is_pointed_out(tmp_path, tapboom, name):
    (tmp_path / name).write_text("language: fr")
    hint = f"{name} is not read: rename it to tapboom.yaml"
    status, _, errors = tapboom("check-config", "tapboom.yaml")
    assert status == 2 and hint in errors
    (tmp_path / "tapboom.yaml").write_text("language: en")
    status, out, errors = tapboom("check-config", "tapboom.yaml")
    assert status == 0 and hint in errors and "is good" not in out


def test_beside_the_default_file_only_a_lookalike_is_pointed_out(tmp_path, tapboom):
    for name in ("config.txt", "config.yaml.bak", "other.yml"):
        (tmp_path / name).touch()
    assert tapboom("check-config")[2] == ""
    (tmp_path / "config.yml").touch()
    assert "config.yml is not read" in tapboom("check-config")[2]
