"""The demo's people, who play as medium bots do."""

from device.games.numwin.screen.asking import Asking
from device.games.numwin.screen.peek import Peek
from device.games.numwin.screen.reveal import NOT_YET, Explain
from device.games.numwin.screen.window import GrabWindow
from device.model.player import LOOK_SECONDS, Player, Words
from device.model.view import Combos, View
from rules.numwin.bots import choose_move, grab_after
from rules.numwin.moves import Move
from rules.numwin.view import view


def _holds(shown: View, words: Words) -> str:
    return f"{words(shown.title)}: holds {words(dict(shown.lines[0].arguments)['card'])}"


def _scores(shown: View, words: Words) -> str:
    table = shown.body
    assert isinstance(table, Combos)
    counting = (combo.faces for combo in table.combos if combo.chip.seat == table.acting)
    if any(face.note == NOT_YET for faces in counting for face in faces):
        return ""
    return f"{words(shown.title)}: {words(shown.corner or '')}. {words(shown.lines)}".rstrip()


class ScreenPlayer(Player):
    people = 2
    comments = {
        "place": _holds,
        "result": lambda shown, words: words(shown.lines if shown.last_move else shown.title),
        "window": lambda shown, words: words(shown.lines),
        "reveal": _scores,
    }
    _plan: Move | None = None

    def act(self) -> bool:
        match self.table.scene:
            case Asking() as scene:
                self._move(scene)
            case GrabWindow() as scene:
                self._grab(scene)
            case Peek() as scene if scene.skippable_at is not None:
                self.table.press(scene.flip.seat)
                self.table.wait(LOOK_SECONDS / 2 - 0.12)
                self.table.ok()
            case Explain():
                self.table.wait_out()
                self.table.ok()
            case _:
                return False
        return True

    def _move(self, scene: Asking) -> None:
        """A move may take several menus, so it is planned once."""
        if self._plan not in scene.moves:
            self._plan = choose_move(view(scene.round, scene.seat), "medium", self.dice)
        plan, options = self._plan, scene.options()
        index = next(
            index
            for menus in range(4)
            for index, option in enumerate(options)
            if _leads_to(option.leads_to, plan, menus)
        )
        if options[index].leads_to == plan:
            self._plan = None
        self.table.pick(index, scene.seat)

    def _grab(self, scene: GrabWindow) -> None:
        table = self.table
        waits = ((grab_after(view(scene.round, s), "medium", self.dice), s) for s in scene.grabbers)
        first = min(((wait, seat) for wait, seat in waits if wait is not None), default=None)
        if first and scene.since + first[0] < scene.closes_at:
            table.wait(max(scene.since + first[0] - table.scene_time, 0))
            table.press(first[1])
        else:
            table.wait_out()


def _leads_to(step: Move | Asking, plan: Move | None, menus: int) -> bool:
    if isinstance(step, Move):
        return step == plan
    return menus > 0 and any(_leads_to(each.leads_to, plan, menus - 1) for each in step.options())
