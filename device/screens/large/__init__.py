"""The TV's picture, drawn with pygame from cached sprites. Only what changed is drawn again."""

from pygame import BLEND_RGB_MULT, Rect, Surface

from device.model.text import figure
from device.model.view import Picture, Solutions, Standings, View, Wakefulness
from device.screens.large import art
from device.screens.large.frame import compose
from device.screens.large.patches import merged, uncovered
from device.screens.large.stage import ClickArea, Parts, Sprite, Stage
from device.screens.large.standings import counting_times

DIMMED = (90, 90, 90)
BLANK_VIEW = View(figure(""))
REVEAL_SECONDS = 3


class LargeScreen:
    """Draws pictures on a surface, and repaints only where a sprite came or went."""

    def __init__(self, surface: Surface) -> None:
        art.clear_caches()
        self.surface = surface
        self.click_areas: list[ClickArea] = []
        self._backdrop = art.backdrop(surface)
        self._sprites: list[Sprite] = []
        self._doze: Wakefulness | None = None
        self._setting: Picture | None = None
        """The last picture without its view. The parts hold for as long as it is the same."""
        self._parts: Parts = {}
        self._reveal: tuple[float, int] | None = None

    def draw(self, picture: Picture, now: float) -> tuple[list[Rect], float | None]:
        """Draw the picture. Return the areas that changed, and when it next changes by itself."""
        before, self._reveal = self._reveal, _reveal_in(picture)
        if self._reveal in (None, before):
            return self._frame(picture, now)
        # A reveal is rehearsed first, unseen, so that no image has to be made while things move.
        for seconds in counting_times(picture.view.body):
            compose(Stage(picture, picture.entered_at + seconds, self.surface.get_size()))
        rehearsed, _ = self._frame(picture, now + REVEAL_SECONDS)
        areas, due = self._frame(picture, now)
        return merged(rehearsed + areas), due

    def _frame(self, picture: Picture, now: float) -> tuple[list[Rect], float | None]:
        stage, whole = Stage(picture, now, self.surface.get_size()), self.surface.get_rect()
        setting = picture._replace(view=BLANK_VIEW, changed_at=0, hold=None)
        if setting == self._setting:
            stage.parts = self._parts
        elif self._setting and setting == self._setting._replace(entered_at=setting.entered_at):
            stage.parts = {key: part for key, part in self._parts.items() if not part.timed}
        self._setting, self._parts = setting, stage.parts
        if picture.wakefulness != "blank":
            compose(stage)
        moved = set(self._sprites).symmetric_difference(stage.sprites)
        areas = merged([sprite.area.clip(whole) for sprite in moved])
        if picture.wakefulness != self._doze:
            areas = [whole]
        self._sprites, self.click_areas, self._doze = (
            stage.sprites,
            stage.click_areas,
            picture.wakefulness,
        )
        covered = [image.get_rect(x=x, y=y) for image, x, y in stage.sprites] if areas else []
        for area in areas:
            self._paint(area, [stage.sprites[n] for n in area.collidelistall(covered)])
        return areas, stage.redraw_at

    def _paint(self, area: Rect, sprites: list[Sprite]) -> None:
        if self._doze == "blank":
            self.surface.fill("black", area)
            return
        self.surface.set_clip(area)
        solids = [each.solid.move(x, y) for each, x, y in sprites if isinstance(each, art.Row)]
        for part in uncovered(area, solids):
            self.surface.blit(self._backdrop, part, part)
        # One call a sprite: each lets go of the interpreter, and a press gets its turn.
        for sprite in sprites:
            self.surface.blit(sprite.image, (sprite.x, sprite.y))
        if self._doze == "dim":
            self.surface.fill(DIMMED, area, special_flags=BLEND_RGB_MULT)
        self.surface.set_clip(None)


def _reveal_in(picture: Picture) -> tuple[float, int] | None:
    """What tells one reveal from the next: when it began, and how many places are untold."""
    match picture.view.body:
        case Standings(contenders=contenders):
            return picture.entered_at, len(contenders)
        case Solutions(arriving=True):
            return picture.entered_at, 0
    return None
