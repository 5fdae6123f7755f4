"""Cut prose of any length into pages that the OLED can show whole."""

from collections.abc import Iterator

from device.model.text import MAY_BREAK, in_lines
from device.screens.small.pen import SMALL, WIDTH, text_image

LINES = 4
ELLIPSIS = "…"


def paged(prose: str) -> Iterator[str]:
    """Yield the pages. Each ends with a sentence or a clause if it can, or else an ellipsis."""
    words = [piece for word in prose.split(" ") if word for piece in _pieces(word)]
    while not _fits(words):
        most = next(n for n in range(len(words)) if not _fits(words[: n + 1], ELLIPSIS))
        ends = range(most, most // 3, -1)
        stops = (n for stop in ".;," for n in ends if words[n - 1].endswith(stop))
        end = next(stops, most)
        yield _joined(words[:end]) + ("" if words[end - 1].endswith((".", ";")) else ELLIPSIS)
        words = words[end:]
    yield _joined(words)


def _joined(words: list[str]) -> str:
    return " ".join(words).replace(f"{MAY_BREAK} ", MAY_BREAK).removesuffix(MAY_BREAK)


def _fits(words: list[str], ending: str = "") -> bool:
    return len(in_lines(_joined(words) + ending, _fits_a_line)) <= LINES


def _pieces(word: str) -> Iterator[str]:
    """Cut a word that is wider than a line, after a slash if it has one.

    No space is added, as a wider screen would show it.
    """
    while not _fits_a_line(word + ELLIPSIS):
        end = next(n for n in range(len(word)) if not _fits_a_line(word[: n + 1] + ELLIPSIS))
        end = word.rfind("/", 1, end) + 1 or end or 1
        yield word[:end] + MAY_BREAK
        word = word[end:]
    yield word


def _fits_a_line(text: str) -> bool:
    return text_image(text, SMALL)[0].width <= WIDTH
