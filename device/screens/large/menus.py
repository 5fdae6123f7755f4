"""The TV's menus: a list, a row under a layout, or the games' tiles."""

from pygame import Surface

from device.model import tile
from device.model.view import Option, View
from device.screens.large import art
from device.screens.large.stage import INNER_WIDTH, MIDDLE, Stage, centred, on_entry

LIST_ROWS, LIST_PITCH = 7, 74
ROW_HEIGHT = 70
WIDEST_TILE = 390


def menu(stage: Stage, view: View, top: float, bottom: float) -> None:
    """Draw a menu that has the screen to itself."""
    tiled = [option for option in view.menu if option.tile]
    if not tiled:
        _list(stage, view, (top + bottom) / 2)
        return
    chosen, pitch = view.menu[view.cursor], min(INNER_WIDTH / len(tiled), WIDEST_TILE)
    for index, option in enumerate(tiled):
        x, height = MIDDLE + pitch * centred(index, len(tiled)), bottom - top - ROW_HEIGHT - 12
        _tile(stage, option, x, top + 4, pitch - 16, height, chosen=option == chosen)
    if rest := tuple(option for option in view.menu if not option.tile):
        row(stage, rest, rest.index(chosen) if chosen in rest else None, bottom)


def _list(stage: Stage, view: View, middle: float) -> None:
    count = len(view.menu)
    rows = min(count, LIST_ROWS)
    first = max(min(view.cursor - LIST_ROWS // 2, count - LIST_ROWS), 0)
    pitch, size = (LIST_PITCH, 44) if rows > 5 else (96, 52)
    for index, option in enumerate(view.menu[first : first + rows], first):
        y, chosen = middle + pitch * centred(index - first, rows), index == view.cursor
        width = 980 if chosen else 920
        stage.panel(MIDDLE, y, width, pitch - 10, art.GOLD if chosen else art.PANEL)
        stage.write(option.text, MIDDLE, y, size, art.INK if chosen else art.CREAM, room=870)
        stage.clickable(on_entry(option.id), MIDDLE, y, width, pitch - 10)
    if count > rows:
        step = min(26, pitch * rows / count)
        for index in range(count):
            colour = art.GOLD if index == view.cursor else art.EDGE
            stage.panel(MIDDLE + 530, middle + step * centred(index, count), 14, 14, colour)


def row(stage: Stage, options: tuple[Option, ...], cursor: int | None, bottom: float) -> None:
    """Draw options in a row: as many as fit, with the one under the cursor among them."""
    widths = [stage.width(option.text, 34) + 62 for option in options]
    y, kept, first, end = bottom - ROW_HEIGHT / 2 + 4, cursor or 0, 0, len(widths)
    while sum(widths[first:end]) > INNER_WIDTH - 60 and end - first > 1:
        if kept - first > end - 1 - kept:
            first += 1
        else:
            end -= 1
    x = MIDDLE - sum(widths[first:end]) / 2
    if first:
        stage.write("…", x - 20, y, 34, art.MUTED)
    for index in range(first, end):
        chosen, width = index == cursor, widths[index]
        stage.panel(x + width / 2, y, width - 14, 56, art.GOLD if chosen else art.PANEL)
        stage.write(options[index].text, x + width / 2, y, 34, art.INK if chosen else art.CREAM)
        stage.clickable(on_entry(options[index].id), x + width / 2, y, width - 14, 56)
        x += width
    if end < len(widths):
        stage.write("…", x + 20, y, 34, art.MUTED)


def _tile(
    stage: Stage, option: Option, x: float, top: float, width: float, height: float, *, chosen: bool
) -> None:
    assert option.tile
    room, window = width - 24, 210
    stage.panel(x, top + height / 2, width, height, art.GOLD if chosen else art.PANEL)
    stage.clickable(on_entry(option.id), x, top + height / 2, width, height)
    stage.panel(x, top + 10 + window / 2, width - 20, window, art.DUSK)
    stage.put(_picture(stage.scale, option.tile, 2.35), x, top + 10 + window / 2)
    title = stage.wrapped(option.text, 36, room)
    for index, line in enumerate(title):
        y = top + window + 62 + 42 * centred(index, len(title))
        stage.write(line, x, y, 36, art.INK if chosen else art.GOLD, room=room)
    lines = stage.wrapped(option.tile.line, 28, room)
    for index, line in enumerate(lines):
        y = top + height - 72 + 34 * centred(index, len(lines))
        stage.write(line, x, y, 28, art.INK if chosen else art.CREAM, room=room)
    if len(title) > 2 or len(lines) > 3:
        stage.clipped.append(" ".join(title + lines))


@art.cached(8)
def _picture(scale: float, picture: tile.Tile, zoom: float) -> Surface:
    sketch = art.Sketch(scale * zoom, tile.WIDTH, tile.HEIGHT, art.DUSK)
    for colour, points in picture.shapes:
        sketch.shape(colour, points, 0, 0, 1)
    for colour, signs, x, y, size in picture.labels:
        sketch.write(signs, size, colour, x, y)
    return sketch.done()
