"""The OLED's `Standings` layout: a ranking whose rows overtake each other, or the podium."""

from device.model import reveal
from device.model.text import Text, figure
from device.model.view import PlayerAward, Rung, Standings
from device.screens.small.pen import LINE, WIDTH, Pen

PAGE_SECONDS, SWAP_SECONDS = 3.5, 0.2
ROW = 9


def standings(pen: Pen, layout: Standings, top: int, bottom: int) -> None:
    if layout.contenders:
        # It leaves the line that the menu is about to take, so that the steps keep still.
        _podium(pen, layout, top, bottom - LINE - 2)
        return
    if layout.podium:
        _podium_pages(pen, layout, top, bottom)
        return
    # Those who left keep their rows, so there may be more than two columns can hold.
    most = 2 * ((bottom - top + 1) // ROW)
    past = not layout.scored
    # In a past game, a seat says little of who sat there, so names take turns with totals.
    pages = []
    for first in range(0, len(layout.rungs), most):
        rungs = layout.rungs[first : first + most]
        if past and len(rungs) > most // 2:
            pages.append((rungs, True))
        pages.append((rungs, False))
    since = pen.picture.changed_at if past else pen.picture.entered_at
    rungs, names = pages[pen.beat(since, PAGE_SECONDS) % len(pages) if pages[1:] else 0]
    _ranking(pen, rungs, top, bottom, wide=len(rungs) <= most // 2, names=names)


def _ranking(
    pen: Pen, page: tuple[Rung, ...], top: int, bottom: int, *, wide: bool, names: bool
) -> None:
    before = sorted(rung.was for rung in page)
    rungs = [rung._replace(was=before.index(rung.was)) for rung in page]
    overtakes = any(rung.was != position for position, rung in enumerate(rungs))
    began, count = pen.picture.entered_at, len(rungs)
    climb = pen.progress(began + reveal.REORDER_AT, reveal.REORDER_SECONDS) if overtakes else 1
    if not wide and climb in (0, 1):
        pen.draw.point([(WIDTH // 2 - 1, y) for y in range(top, bottom - 1, 2)], 1)
    for position, rung in reversed(list(enumerate(rungs))):
        rows = count if wide else (count + 1) // 2
        (x0, y0), (x1, y1) = (_slot(n, rows, top - 1, bottom) for n in (rung.was, position))
        x, y = round(x0 + (x1 - x0) * climb), round(y0 + (y1 - y0) * climb)
        if 0 < climb < 1:  # a row hides those that it passes, or neither could be read
            pen.draw.rectangle((x, y, x + (WIDTH if wide else WIDTH // 2 - 3), y + LINE - 2), 0)
        if names:
            pen.chip(rung.chip, x, y, 9)
            pen.write(rung.chip.name, x + 11, y, WIDTH // 2 - 14)
        else:
            _rung(pen, _counted(pen, rung, count), x, y, wide=wide, ranked=climb == 1)


def _counted(pen: Pen, rung: Rung, count: int) -> Rung:
    """The rung as it is by now: its points come in turn, and then its total counts up."""
    if rung.won is None:
        return rung
    began = pen.picture.entered_at
    come = pen.elapsed(began + reveal.FLY_AT, reveal.FLY_SECONDS) > rung.was / count
    counted = pen.elapsed(began + reveal.COUNT_AT, reveal.COUNT_SECONDS)
    total = rung.total - round(rung.won * (1 - counted))
    return rung._replace(total=total, won=rung.won if come else None)


def _podium_pages(pen: Pen, layout: Standings, top: int, bottom: int) -> None:
    """Draw the steps, a record, each player's award and the evening's wins, in turn."""
    awards = layout.awards
    tally = [awards] if layout.tally else []
    pages = [None, None, *filter(None, [layout.record]), *layout.notes, *awards, *tally]
    page = pages[pen.beat(pen.picture.entered_at, PAGE_SECONDS) % len(pages)]
    if page is None:
        _podium(pen, layout, top, bottom - 1)
    elif isinstance(page, PlayerAward):
        pen.badge(page.chip.seat, 0, top + 4, 19)
        pen.write(page.chip.name, 23, top - 1, WIDTH - 23)
        for row, line in enumerate(pen.wrapped(page.award, 2, WIDTH - 23), 1):
            pen.write(line, 23, top - 1 + 9 * row, WIDTH - 23)
    elif isinstance(page, Text):
        lines = pen.wrapped(page, 2)
        for row, line in enumerate(lines):
            y = (top + bottom - LINE * len(lines)) // 2 + LINE * row
            pen.write_centred(line, y)
    else:
        _tally(pen, layout, top)


def _tally(pen: Pen, layout: Standings, top: int) -> None:
    awards = layout.awards
    pen.write_centred(layout.tally or "", top - 1)
    across = len(awards) if len(awards) <= 4 else 3
    for index, player_award in enumerate(awards):
        x = (WIDTH - 31 * across) // 2 + 31 * (index % across) + 2
        y = top + (14 if across == len(awards) else 9 + LINE * (index // across))
        pen.badge(player_award.chip.seat, x, y, 9)
        pen.write(f"×{player_award.wins}", x + 10, y, 21)


def _slot(position: int, rows: int, top: int, bottom: int) -> tuple[int, int]:
    pitch = (bottom - top) / rows
    return position // rows * (WIDTH // 2 + 3), round(top + pitch * (position % rows + 0.5) - 5)


def _rung(pen: Pen, rung: Rung, x: int, y: int, *, wide: bool, ranked: bool) -> None:
    won = "" if rung.won is None else f"+{rung.won}"
    if wide:
        if ranked:
            pen.write(f"{rung.place}." if rung.place else "–", 0, y, 10)
        pen.chip(rung.chip, 11, y, 9)
        for index, mate in enumerate(rung.mates):
            pen.badge(mate, 21 + 10 * index, y, 9)
        if not rung.mates:
            pen.write(rung.chip.name, 23, y, 54 if won else 78)
        pen.write(won, 102, y, 26, "right")
        pen.fill(figure(rung.total), (104, y, 22, LINE - 1), (12, 9))
    else:
        pen.chip(rung.chip, x, y, 9)
        pen.fill(figure(rung.total), (x + 11, y, 23, LINE - 1), (12, 9))
        if not rung.mates:
            pen.write(won, x + 37, y, 23)
        for index, mate in enumerate(rung.mates[:2]):
            pen.badge(mate, x + 38 + 10 * index, y, 9)


def _podium(pen: Pen, layout: Standings, top: int, floor: int) -> None:
    """Draw the steps. Over those that are yet to be told, the contenders take turns."""
    columns, contenders, began = layout.columns, layout.contenders, pen.picture.entered_at
    rungs = [*contenders, *layout.ranked]
    width = min(WIDTH // max(len(rungs), 1), 62 if any(rung.mates for rung in rungs) else 34)
    sizes = (12, 9) if width >= 30 else (9,)
    left = (WIDTH - width * len(rungs) + 1) // 2
    if contenders and pen.elapsed(began + reveal.ROLL_AT, reveal.ROLL_SECONDS):
        turn = pen.beat(began + reveal.ROLL_AT, SWAP_SECONDS) % len(contenders)
        rungs[: len(contenders)] = contenders[turn:] + contenders[:turn]
    for column, rung in zip(columns, rungs, strict=True):
        x, first = left + column * width, rung.place == 1
        step = top + LINE + {1: 0, 2: 4, 3: 7}.get(rung.place or 0, 9)
        if first:
            step += round(9 * (1 - pen.progress(began, reveal.STEP_SECONDS)))
        if rung.place:
            pen.draw.rectangle((x, step, x + width - 2, floor - 1), int(first), outline=1)
        else:
            pen.draw.line((x, floor - 1, x + width - 2, floor - 1), 1)
        seats, lift = (rung.chip.seat, *rung.mates), LINE if rung.place else 2 * LINE - 2
        for nth, seat in enumerate(seats):
            pen.badge(seat, x + (width - 10 * len(seats)) // 2 + 10 * nth, step - lift, 9)
        label = figure(rung.total if rung.place else "?")
        pen.fill(label, (x, step + 1, width - 1, floor - step - 2), sizes, not first)
