import re

import pytest

from device.locales import Words, phrases
from device.model.text import Text, player
from tests.needs import ROOT

BOOKS = sorted((ROOT / "device").rglob("fr.yaml"))
TO_THE_WHOLE_TABLE = (
    r"boom\.|more-time.*#long|turned|absent\.press|voice\.|peek\.look-away|drill\.count\.free"
)


def matching(pattern):
    every = (phrase for book in BOOKS for phrase in phrases("fr", str(book)).items())
    return [key for key, text in every if re.search(pattern, text, re.IGNORECASE)]


def test_one_player_is_tu_and_only_the_whole_table_is_vous():
    plural = matching(r"\b(vous|vos|votre|(?!chez|assez)\w+ez)\b")
    assert plural and [key for key in plural if not re.match(TO_THE_WHOLE_TABLE, key)] == []


@pytest.mark.parametrize("mark", [" [?!:;»]", "« "])
def test_no_line_can_break_beside_a_mark(mark):
    # The settings' own messages go to a terminal too, where people search for them.
    assert [key for key in matching(mark) if not key.startswith("cause.")] == []


@pytest.mark.parametrize(
    "slip",
    [
        pytest.param(r"[a-zé]'[a-zé]|[“”]|\.\.\.", id="English marks"),
        pytest.param(r"\w(?<!Buzz)[?!;]", id="no space before a mark"),
        pytest.param(r"\b(tenir|tiens[- ](le|bon))\b", id="tenir for maintenir"),
        pytest.param(r"\b(de|que|je|ne|se) [aeéèiou]", id="no elision"),
        pytest.param(r"\b(deck|rivaux)\b", id="a second word for the pioche or the robots"),
    ],
)
def test_no_phrase_has_a_translators_slip(slip):
    assert matching(slip) == []


@pytest.mark.parametrize(
    "written",
    [
        *("d’Emma", "d’Élodie", "d’inès", "d’Œdipe", "d’Yves", "d’Hélène", "d’Hugo"),
        *("de Paul", "de Yann", "de Hassan", "de Zoé", "de 007"),
    ],
)
def test_de_is_elided_before_any_name_that_begins_with_a_vowel(written):
    words = Words("fr", (written.removeprefix("d’").removeprefix("de "),))
    said = [
        words(
            Text(
                key, tuple((blank, player(1)) for blank in re.findall(r"{(\w+)}", text)), str(book)
            )
        )
        for book in BOOKS
        for key, text in phrases("fr", str(book)).items()
        if "de {who}" in text
    ]
    assert said and all(written in sentence for sentence in said)
