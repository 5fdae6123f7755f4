"""Free text in the settings: kept as typed in quotes, and otherwise read as meant or refused."""

import json

import pytest

from device.cli import main
from device.config import ConfigError, read_settings
from device.config.last_good import NAME, load_or_last_good


def read(text):
    return read_settings(text.encode())


@pytest.mark.parametrize("quotes", ["''", '""', "“”"])
@pytest.mark.parametrize(
    "name", ["Home ", " Home", "de\u00a0Zoé", "a\u202fb", "a\u200bb", "Flat #2", "#1", "a, b"]
)
def test_quoted_text_stays_as_typed(name, quotes):
    typed = quotes[0] + name + quotes[1]
    assert read(f"wifi:\n\u00a0 network:\u00a0{typed} #ours").wifi_network == name
    assert read(f"wifi: {{network: {typed}}}").wifi_network == name
    assert read(f"names: [Ann, {typed}]").names == ("Ann", name)


@pytest.mark.parametrize(
    ("line", "field", "value"),
    [
        ("password: ' Secret123 '", "wifi_password", " Secret123 "),
        ("password: Secret#123", "wifi_password", "Secret#123"),
        ("password: Secret123 # ours", "wifi_password", "Secret123"),
        ("password: Secret123    #ours", "wifi_password", "Secret123"),
        ("password:   # an open network", "wifi_password", None),
        ("password: none #open", "wifi_password", None),
        ("network: Flat #2", "wifi_network", "Flat #2"),
        ("network: Chez-«Zoé»", "wifi_network", "Chez-«Zoé»"),
        ("network: «\u00a0Chez Zoé\u00a0»", "wifi_network", "Chez Zoé"),
    ],
)
def test_what_is_clear_is_read_as_meant(line, field, value):
    assert getattr(read(f"wifi:\n  {line}\n"), field) == value


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("wifi:\n  password: #zebra123", "# begins a comment"),
        ("wifi:\n  password:   #zebra123\n  network: Home", "# begins a comment"),
        ("wifi:\n  password: zebra123 #4", "# begins a comment"),
        ("wifi:\n  network: Flat #2B", "# begins a comment"),
        ("wifi:\n  hotspot_password: #zebra123", "# begins a comment"),
        ("sound:\n  device: USB #2B", "# begins a comment"),
        ("\nhost_code: #zebra123", "# begins a comment"),
        ("names:\n  1: #1Fan", "# begins a comment"),
        ("names:\n- #1Fan", "# begins a comment"),
        ("names:\n- Ann #2B", "# begins a comment"),
        ("\nnames: Ann, Bob #2B", "# begins a comment"),
        ("wifi:\n  network: 'Bob's Wi-Fi'", "an apostrophe twice"),
        ("wifi:\n  password: 'the zebra's own'", "an apostrophe twice"),
        ("\nnames: ['Ann', 'D'Arcy']", "an apostrophe twice"),
        ("wifi:\n  password: 'zebra\u00a0123'", "8 to 63"),
        ("names:\n- \u3164", "shows nothing"),
        ("names:\n- '\u2800'", "shows nothing"),
        ("\nnames: [Ann, An\u00adn]", "looks the same"),
        ("\nnames: [Ann, 'Ann\u200b']", "looks the same"),
        ("\nnames: [Ann, \u0410nn]", "looks the same"),
        ("\n{host_code:zebra123}", "space after the colon"),
    ],
)
def test_what_is_not_clear_is_refused_with_its_line_and_no_secret(text, cause):
    with pytest.raises(ConfigError, match=cause) as refusal:
        read(text)
    assert refusal.value.line == 2 and "zebra" not in str(refusal.value)


def test_a_box_that_ran_on_an_ambiguous_file_still_starts_and_names_the_line(tmp_path):
    for name in (NAME, "config.yaml"):
        (tmp_path / name).write_bytes("names: [\u3164]\nwifi:\n  network: Home #ours".encode())
    loaded = load_or_last_good(tmp_path / "config.yaml", tmp_path)
    assert (loaded.settings.names, loaded.settings.wifi_network) == (("\u3164",), "Home")
    assert loaded.error.line == 1


def test_check_config_masks_the_hosts_code(tmp_path, capsys):
    (file := tmp_path / "config.yaml").write_text("host_code: green-door")
    assert main(["check-config", str(file), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["host_code"] == "********"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("names", [("Zoé",), ("Þór", "Ægir"), ("Éloïse", "Cœur"), (":-)", "$$$")])
def test_a_file_of_one_line_is_read_in_any_encoding(names, encoding):
    assert read_settings(f"names: {list(names)}\r\n".encode(encoding)).names == names


ODD_OPENINGS = ["lan\u200bguage: fr ", "# «Boîte»\nlanguage: fr\n"]


@pytest.mark.parametrize("text", ODD_OPENINGS)
def test_a_byte_order_mark_settles_an_odd_opening(text):
    assert read_settings(text.encode("utf-8-sig")).language == "fr"


@pytest.mark.parametrize("name", ["✨Léa", "№1", "⭐", "€", "\u200bAnn", "\u00adAnn"])
@pytest.mark.parametrize("form", ["names: ['{}']", "# {0}\nnames: ['{0}']"])
def test_utf_8_is_never_taken_for_another_encoding(form, name):
    assert read(form.format(name)).names == (name,)


@pytest.mark.parametrize(("network", "warned"), [("Off", True), ("No #1", True), ("'Off'", False)])
def test_a_password_that_has_no_network_is_warned_of(tmp_path, capsys, network, warned):
    (file := tmp_path / "config.yaml").write_text(
        f"wifi:\n  network: {network}\n  password: zebra123"
    )
    assert main(["check-config", str(file)]) == 0
    out, errors = capsys.readouterr()
    assert ("names no network" in errors, "is good" in out) == (warned, not warned)
