"""Names that show nothing, or look like another."""

import pytest

from device.cli import main
from device.cli.people import CHANGES
from device.fonts.letters import as_drawn
from device.model.errors import BadInput
from device.model.people import Person, Roster, checked_name


def roster_of(*names):
    return Roster({name: Person(name, name) for name in names})


@pytest.mark.parametrize("name", [*"\u3164\u2800\u115f\uffa0\u200d\u00ad\ufe0f", "\u2800 \u3164"])
def test_a_name_that_shows_nothing_is_refused(name):
    with pytest.raises(BadInput, match="blank"):
        checked_name(name)


def test_only_what_shows_and_shapes_nothing_is_dropped():
    assert checked_name("\u202eA\u00adn\u200bn \u3164") == "Ann"
    for name in ("\U0001f469\u200d\U0001f680", "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627"):
        assert checked_name(name) == name


@pytest.mark.parametrize(
    "typed", ["Ann\u200b", "A\u00adnn", "An\u200dn", "Ann\ufe0f", "\u0410nn", "\uff21nn"]
)
def test_there_is_no_second_ann(typed, tmp_path, capsys):
    assert roster_of("Ann").person_for(typed).key == "Ann"
    assert main(["people", "add", "Ann", "--state-dir", str(tmp_path)]) == 0
    assert main(["people", "add", typed, "--state-dir", str(tmp_path)]) == 2
    assert "already someone called Ann" in capsys.readouterr().err


def test_a_phones_apostrophe_is_an_apostrophe():
    assert roster_of("O'Neil").called("O\u2019Neil").key == "O'Neil"


@pytest.mark.parametrize(("one", "other"), [("Zoé", "Zoe"), ("Poma", "\u0420\u043e\u043c\u0430")])
def test_names_that_can_be_told_apart_are_two_people(one, other):
    assert roster_of(one).called(other) is None


def test_stored_look_alikes_stay_apart_and_can_be_renamed():
    names = "Ann\u200b", "Ann", "\u3164", "\u2800"
    for name in names:
        person, _ = CHANGES["rename"](roster_of(*names), name, "Bea")
        assert (person.key, person.name) == (name, "Bea")


def test_a_joiner_between_arabic_ligatures_is_drawn():
    assert as_drawn("\u0644\u0627\u200d\u0644\u0627") == "\ufefb\ufefb"
