import io
import subprocess
from collections import Counter

import pytest
from PIL import Image, ImageChops, ImageStat
from reportlab.pdfgen.canvas import Canvas

from device.locales import LANGUAGES, Words
from device.printing.book import RULES_TOP, rule_sheet
from tests.needs import need_program


def output(*command):
    need_program(command[0])
    return subprocess.run(command, capture_output=True, check=True).stdout


@pytest.mark.parametrize(
    ("flags", "paper", "words"),
    [
        ((), "(A4)", "Double"),
        (("--paper", "letter", "--language", "fr"), "(letter)", "Coup de Pression"),
    ],
)
def test_the_pdf_holds_both_games_and_the_rules(tapboom, tmp_path, flags, paper, words):
    (tmp_path / "config.yaml").write_text("names: ['<b>Ζωή) {x}']\npins: {seats: [4, 5]}")
    assert tapboom("cards", "cards.pdf", *flags)[0] == 0
    assert paper in output("pdfinfo", "cards.pdf").decode()
    pages = output("pdftotext", "-raw", "cards.pdf", "-").decode().split("\f")[:-1]
    assert len(pages) == 2 * (2 + 6) + 1
    assert "<b>Ζωή) {x}" in pages[0] and words in " ".join(pages[-1].split())
    assert set(pages[2].split()) >= {str(value) for value in range(1, 16)}
    deck = Counter(" ".join(pages[4:-1:2]).split())
    assert [deck[word] for word in ("RAINBOW", "SHADOW", "Flip", "Flash")] == [13, 13, 3, 3]


def test_the_backs_give_nothing_away(tapboom):
    tapboom("cards", "cards.pdf")
    dots = 254  # ten a millimetre, so that every card starts on a whole pixel
    page = Image.open(
        io.BytesIO(output("pdftoppm", "-r", str(dots), "-f", "14", "-l", "14", "cards.pdf"))
    )
    left, top = page.width // 2 - 2 * 470, page.height // 2 - 2 * 650
    corners = [(left + 470 * (n % 4), top + 650 * (n // 4)) for n in range(16)]
    backs = [page.crop((x, y, x + 470, y + 650)).convert("L") for x, y in corners]
    assert ImageStat.Stat(backs[0]).stddev[0] > 20
    assert all(ImageStat.Stat(ImageChops.difference(backs[0], back)).mean[0] < 1 for back in backs)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_fit_one_page(language):
    assert rule_sheet(Canvas(io.BytesIO()), Words(language)) > -RULES_TOP - 10
