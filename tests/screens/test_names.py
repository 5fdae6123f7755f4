import pygame
import pytest

from device.fonts.letters import KNOWN_LETTERS, in_fonts, spelled, told_apart
from device.model.text import figure, player
from device.model.view import Picture, View
from device.screens import small
from device.screens.large import LargeScreen


def on_both_screens(text, names=()):
    picture, tv = Picture(View(text), names=names), LargeScreen(pygame.Surface((320, 180)))
    tv.draw(picture, 9)
    return small.draw(picture, 9)[0].tobytes(), pygame.image.tobytes(tv.surface, "RGB")


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("🦄", "Unicorn"),
        ("Léa 🐙", "Léa Octopus"),
        ("👍🏽", "Thumbsup"),
        ("李明", "LiMing"),
        ("राहुल", "rahul"),
        ("\ue123", "U+E123"),
        ("Ζωή Юля 😀 ♥", "Ζωή Юля 😀 ♥"),
    ],
)
def test_only_what_the_font_lacks_is_respelled(name, shown):
    assert spelled(name) == shown


def test_the_letters_taken_on_trust_are_in_the_fonts():
    known = [*filter(KNOWN_LETTERS.fullmatch, map(chr, range(0x10000)))]
    assert {*"aÉ−→●"} <= {*known}
    assert [c for c in known if c.isprintable() and not in_fonts(c)] == []


@pytest.mark.parametrize("names", [("🦄", "🐙"), ("李", "丽"), ("👍🏻", "👍🏿"), ("🦄", "Unicorn")])
def test_seats_with_such_names_differ_on_both_screens(names):
    one, other = (on_both_screens(player(seat), names) for seat in (1, 2))
    assert one[0] != other[0] and one[1] != other[1]


def test_so_do_people_who_have_no_seat():
    one, other = (on_both_screens(figure(name)) for name in ("🦄", "🐙"))
    assert one[0] != other[0] and one[1] != other[1]


def test_shortening_does_not_make_two_names_one():
    names = ("Anne-Claire", "", "Anne-Charlotte", "Maximilien", "", "Tom")
    assert told_apart(names) == names
    assert told_apart(names, 7) == ("Anne 1", "", "Anne 3", "Maximi.", "", "Tom")


def test_a_long_name_loses_its_emoji_before_its_letters():
    names = ("👨\u200d👩\u200d👧 Éloïse", "Léa 🐙", "🦄🐙")
    assert told_apart(names) == ("Éloïse", "Léa Octopus", "UnicornOctopus")
    assert told_apart(names, 7) == ("Éloïse", "Léa", "Unicor.")


def test_check_config_warns_of_them(tapboom, tmp_path):
    (tmp_path / "config.yaml").write_text("names: [🦄, Zoé, 🐙]")
    status, out, errors = tapboom("check-config")
    assert status == 0 and "is good" not in out
    assert [line.split()[-1] for line in errors.splitlines()] == ["'Unicorn'", "'Octopus'"]
