"""The box speaks the system's language, and a fresh one offers the others."""

import pytest

from device.config.menu_choices import MenuChoice, with_choices
from device.locales import language_for
from device.model.settings import Settings
from device.model.text import say


@pytest.fixture
def system(monkeypatch):
    def speaks(**variables):
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
            monkeypatch.setenv(name, variables.get(name, ""))

    return speaks


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({}, "en"),
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "fry_NL"}, "en"),
        ({"LANG": "de_DE.UTF-8"}, "en"),
        ({"LANG": "fr_FR", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB", "LC_MESSAGES": "fr_FR@euro"}, "fr"),
        ({"LANG": "br_FR", "LANGUAGE": "br:fr:en"}, "fr"),
    ],
)
def test_auto_is_the_systems_language_where_we_have_it(system, variables, expected):
    system(**variables)
    assert language_for("auto") == expected


def test_the_box_follows_the_system_unless_its_file_names_a_language(system, table):
    system(LANG="fr_FR.UTF-8")
    assert table().shows("Manche 1/10")
    assert table("language: en").shows("Round 1/10")


def test_paper_follows_the_system_too(system, tapboom, monkeypatch):
    system(LANG="fr_FR.UTF-8")
    said = []
    monkeypatch.setattr("device.cli.worksheets.worksheet", lambda *given: said.append(given) or [])
    tapboom("worksheets", "a.pdf", "--level", "easy")
    assert said[0][2](say("level.easy")) == "Facile"


@pytest.mark.parametrize("game", ["tap-boom", "num-win"])
def test_a_fresh_box_offers_each_language_in_its_own_words(table, game):
    box = table(game=game)
    for offered, then in (("Français", "fr"), ("English", "en"), ("Français", "fr")):
        assert box.words(box.view.big_hint) == offered
        box.ok()
        assert box.picture.language == then
    assert table().picture.language == "fr"


def test_the_offer_delays_no_game_and_goes_once_one_is_played(table):
    box = table()
    box.press(1, 2, 3, 4)
    box.ok()
    assert (box.scene, box.picture.language) == ("countdown", "en")
    box.wait(3.1)
    box.slap()
    box.wait_for("walk")
    box.hold()
    box.choose("End the game")
    box = table()
    box.ok()
    assert (box.view.big_hint, box.picture.language) == (None, "en")


def test_a_file_that_names_a_language_is_not_second_guessed(table):
    assert table("language: en").view.big_hint is None


def test_french_chosen_when_the_default_was_english_still_holds():
    chosen = MenuChoice("language", "fr", "en")
    assert with_choices(Settings(), [chosen]) == (Settings(language="fr"), [])
