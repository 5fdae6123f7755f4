"""The play-by-play: what the screen says, in lines of text."""

from collections.abc import Callable, Mapping

from device.demo.table import VirtualTable
from device.locales import Words
from device.model.player import Comment
from device.model.view import Banner, Cards, Solutions, Standings, Target, View


class Commentary:
    def __init__(
        self, comments: Mapping[str, Comment | None], words: Words, write: Callable[[str], None]
    ) -> None:
        self._comments = {"scores": None, "winner": None, **comments}
        self._words, self._write, self._last = words, write, ""

    def watch(self, table: VirtualTable) -> None:
        name, view = table.scene.name, table.logic.scenes.view
        if name not in self._comments:
            return
        comment = self._comments[name]
        line = comment(view, self._words) if comment else self._read_out(view)
        if line and line != self._last:
            self._last = line
            minutes, seconds = divmod(int(table.now), 60)
            self._write(f"{minutes:>3}:{seconds:02}  {line}")

    def _read_out(self, view: View) -> str:
        words = self._words
        title, lines = words(view.title), words(view.lines)
        match view.body:
            case Banner(headline):
                return f"{words(headline)}  {lines}"
            case Cards(faces, _, bonus):
                hand = " ".join(words(face.label) for face in faces)
                return f"{title}: cards {hand}  {words(bonus or '')}".rstrip()
            case Target(target):
                return lines or f"Target {target}"
            case Solutions(rows, _, chips):
                claims = ", ".join(f"{words(c.name)}: {words(c.value or '')}" for c in chips)
                return f"Best: {words(rows[0].calculation)} {words(rows[0].result or '')}. {claims}"
            case Standings(rungs, podium):
                totals = ", ".join(f"{words(rung.chip.name)} {rung.total}" for rung in rungs)
                return f"{title if podium else 'Totals:'} {totals}"
            case _:
                return f"{title}: {' '.join(map(words, view.lines))}"
