import re
from pathlib import Path
from string import Formatter

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from device.config import ConfigError, read_settings
from device.fonts.letters import as_drawn
from device.locales import LANGUAGES, Words, phrases
from device.model.text import figure, player, say
from device.model.view import Notice, Picture, View
from device.screens import small
from device.screens.large.frame import compose
from device.screens.large.stage import Stage
from device.screens.small.pen import Pen
from tests.gallery import gallery, keys_in, tour, with_notices
from tests.needs import ROOT

LONG_NAMES = tuple(f"Anne-Charlotte {seat}" for seat in range(1, 7))
# The screens add these themselves, or they are spoken or printed.
NOT_IN_VIEWS = (
    r"chart\.(step|percent)|ask\.tap$|progress\.next$|"
    r"job\.failed|backup\.|doctor\.|page\.|too-old|refused\.|phones\.join|hotspot\.|"
    r"cause\.|button\.|hold\.|hint\.hold$|target\.label|claims\.(waiting|none|nothing)|(why|yours)\.exact|more-time\.done|aid\.seconds|deck$|in-hand|.*\.(short|means)$"
    r"|late\.you|rules\.(previous|next|close)"
    r"|round\.(lay|clear)$|(claims|place)\.tap$|(turn|point)\.theirs|you\.|target\.yours"
    r"|award\."  # test_podium.py checks each of them
    r"|tally\.(clear|send|change)|join$|leave$|menu$|voice|sim\.|print\."
)


def fields(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


BOOKS = sorted(str(file) for file in (ROOT / "device").rglob("en.yaml"))


def plain_keys(language, books=BOOKS):
    return {key for book in books for key in phrases(language, book) if "#" not in key}


def pictures(found):
    """The OLED may show only the entry under the cursor, so each entry has its turn there."""
    entries = {
        frozenset(keys_in(entry)): picture._replace(view=picture.view._replace(cursor=cursor))
        for picture in found.values()
        for cursor, entry in enumerate(picture.view.menu)
    }
    return [*found.values(), *entries.values(), *with_notices(found.first("hand"))]


@pytest.mark.parametrize("book", BOOKS, ids=lambda book: Path(book).parent.name)
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_every_word_once_with_the_same_blanks(language, book):
    english = phrases("en", book)
    assert plain_keys(language, [book]) == plain_keys("en", [book])
    for key, template in phrases(language, book).items():
        blanks = fields(english[key.partition("#")[0]])
        assert fields(template) <= blanks if "#" in key else fields(template) == blanks, key
    text = Path(book).with_stem(language).read_text()
    assert len(re.findall(r"^([^#\s]\S*):", text, re.MULTILINE)) == len(phrases(language, book))


def test_the_source_spells_out_every_word_that_it_asks_for_and_asks_for_every_word():
    source = "".join(file.read_text() for file in (ROOT / "device").rglob("*.py"))
    assert not re.findall(r'\bsay\((?!\s*"[^"]+"\s*[,)]).*', source)
    asked = set(re.findall(r'say\(\s*"([^"]+)"', source)) - {"figure", "language-name"}
    asked |= set(re.findall(r'phrases\["([^"]+)"\]', source))  # the gateway has no `say`
    assert asked == {key for key in plain_keys("en") if not key.startswith("page.")}


def test_the_tour_shows_every_word_so_that_each_is_checked_for_fit():
    shown = set().union(*(keys_in((p.view, p.notices)) for p in pictures(tour())))
    assert {key for key in plain_keys("en") - shown if not re.match(NOT_IN_VIEWS, key)} == set()


@pytest.mark.parametrize(
    ("found", "names"),
    [
        pytest.param(tour, LONG_NAMES, id="tour"),
        pytest.param(gallery, LONG_NAMES, id="long names", marks=pytest.mark.slow),
        pytest.param(gallery, (), id="no names", marks=pytest.mark.slow),
    ],
)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_fits_its_place_on_both_screens(language, found, names):
    clipped = set()
    for picture in pictures(found()):
        picture, now = picture._replace(language=language, names=names), picture.changed_at + 2
        stage = Stage(picture, now, (800, 480))
        compose(stage)
        clipped |= {("OLED", text) for text in small.drawn(picture, now).clipped}
        clipped |= {("TV", text) for text in stage.clipped}
    assert clipped == set()


def test_the_oled_spells_out_a_mistake_in_the_settings_and_then_keeps_it_short(monkeypatch):
    with pytest.raises(ConfigError) as refusal:
        read_settings(b"\npins: {tap: 4}")
    notice = Notice(say("fault.config", line=2), refusal.value.cause)
    picture, written = Picture(View(figure("")), notices=(notice,)), []
    monkeypatch.setattr(Pen, "_paste", lambda pen, *place: written.append(pen.words(place[-1])))

    def shown(turns):
        written.clear()
        for turn in turns:
            assert not small.drawn(picture, turn * small.NOTICE_SECONDS).clipped
        return " ".join(filter(None, written))

    assert shown(range(6)).startswith(f"Config error: line 2 {Words('en')(refusal.value.cause)}")
    assert shown(range(30, 32)) == "Config error: line 2"


def test_a_name_stays_text():
    words = Words("fr", ("{who} %s \\n",))
    assert words(say("winner", who=player(1))) == "{who} %s \\n gagne\u00a0!"
    assert words(player(1, bot=True)) == "Robot 1"


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("Zoé gagne", "Zoé gagne"),
        ("\u05d3\u05df wins!", "\u05df\u05d3 wins!"),
        ("\u0639\u0645\u0631 wins!", "\ufeae\ufee4\ufecb wins!"),  # initial, medial, final
    ],
)
def test_hebrew_and_arabic_run_from_right_to_left(text, drawn):
    assert as_drawn(text) == drawn


@pytest.mark.soak
@given(st.text(st.characters(exclude_categories=("Cc", "Cs", "Zl", "Zp")), max_size=16))
@example("\u200d")
@example("\u0301")
@example("\u00ad")
@example("Léa 😀")
def test_any_name_that_the_settings_take_can_be_drawn(name):
    for scene, players in (("hand", 6), ("winner", 6), ("turn", 6), ("check", 6)):
        picture = tour().first(scene, players)._replace(names=(name,) * 6)
        stage = Stage(picture, picture.changed_at + 6, (800, 480))
        compose(stage)
        assert stage.sprites and small.draw(picture, stage.now)[0].getbbox()
