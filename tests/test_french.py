import re

import pytest

from device.locales import phrases
from tests.needs import ROOT

BOOKS = sorted((ROOT / "device").rglob("fr.yaml"))
TO_THE_WHOLE_TABLE = (
    r"boom\.|more-time.*#long|turned|hint\.wait|voice\.|peek\.look-away|drill\.count\.free"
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
