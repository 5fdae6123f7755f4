import io
import subprocess
from collections import Counter

import pytest
from PIL import Image, ImageChops, ImageStat
from reportlab.pdfgen.canvas import Canvas

from device.locales import LANGUAGES, Words
from device.printing.book import RULE_SHEETS
from device.printing.pen import BOTTOM
from rules import deal, solve
from rules.tapboom.calculations import written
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
    assert len(pages) == 2 * (2 + 6) + 2
    assert "<b>Ζωή) {x}" in pages[0] and words in " ".join(pages[-2].split())
    assert set(pages[2].split()) >= {str(value) for value in range(1, 16)}
    deck = Counter(" ".join(pages[4:-2:2]).split())
    assert [deck[word] for word in ("RAINBOW", "SHADOW", "Flip", "Flash")] == [13, 13, 3, 3]


@pytest.mark.slow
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
@pytest.mark.parametrize("game", RULE_SHEETS)
def test_a_games_rules_fit_one_page(language, game):
    assert RULE_SHEETS[game](Canvas(io.BytesIO()), Words(language), pale=False) > BOTTOM


def text_of(file):
    return output("pdftotext", "-raw", file, "-").decode().split("\f")[:-1]


@pytest.mark.parametrize(
    ("game", "other", "example"),
    [("tap-boom", "Num Win", "8 + 5 − 3 = 10"), ("num-win", "Tap & Boom", "scores 15")],
)
def test_one_game_is_printed_alone_with_an_example(tapboom, game, other, example):
    assert tapboom("cards", "cards.pdf", "--game", game)[0] == 0
    pages = text_of("cards.pdf")
    assert len(pages) == 13 and example in pages[-1] and other not in "".join(pages)


@pytest.mark.slow
def test_little_ink_takes_under_a_quarter_of_the_ink_for_the_same_cards(tapboom, tmp_path):
    def ink(name, *flags):
        tapboom("cards", f"{name}.pdf", *flags)
        output("pdftoppm", "-r", "60", "-gray", "-aaVector", "yes", f"{name}.pdf", name)
        pages = sorted(tmp_path.glob(f"{name}-*.pgm"))
        return [
            1 - ImageStat.Stat(Image.open(io.BytesIO(p.read_bytes()))).mean[0] / 255 for p in pages
        ]

    full, little = ink("full"), ink("little", "--little-ink")
    assert sum(little) < sum(full) / 4 and max(little) < 0.08
    assert [sorted(p.split()) for p in text_of("little.pdf")] == [
        sorted(p.split()) for p in text_of("full.pdf")
    ]


def test_a_worksheet_has_a_seeds_deals_and_their_answers_on_the_next_page(tapboom):
    flags = ["--level", "hard", "--seed", 5]
    assert tapboom("worksheets", "sheet.pdf", *flags)[0] == 0
    questions, answers = (" ".join(page.split()) for page in text_of("sheet.pdf"))
    for number, (hand, target, _) in enumerate(deal("hard", 5), 1):
        assert f"{number}. {' '.join(map(str, hand))} {target}" in questions
        for terms, result, _ in solve(hand, target, "hard"):
            assert f"{written(terms)} = {result}" in answers
    assert "=" not in questions and answers.count("impossible") == 5


def test_a_worksheet_says_how_to_print_it_again(tapboom, tmp_path):
    tapboom("worksheets", "first.pdf", "--level", "easy")
    command = text_of("first.pdf")[0].splitlines()
    again = next(line for line in command if line.startswith("tapboom")).split()[1:]
    assert tapboom(*again)[0] == 0
    assert (tmp_path / "OUT.pdf").read_bytes() == (tmp_path / "first.pdf").read_bytes()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(("sheet.pdf",), "--level"), (("no/sheet.pdf", "--level", "easy"), "no folder")],
)
def test_a_worksheet_is_refused_in_one_line(tapboom, arguments, cause):
    status, _, errors = tapboom("worksheets", *arguments)
    assert status == 2 and cause in errors and errors.count("\n") == 1
