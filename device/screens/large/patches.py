"""Which rectangles of the TV have to be painted."""

from collections.abc import Iterable

from pygame import Rect

MOST_PATCHES = 64


def _pixels(area: Rect) -> int:
    return area.width * area.height


def merged(areas: Iterable[Rect]) -> list[Rect]:
    """The areas, joined where that leaves less to paint. Too many become one."""
    patches: list[Rect] = []
    for area in sorted(filter(None, areas), key=_pixels, reverse=True):
        for index in reversed(area.collidelistall(patches)):
            if patches[index].contains(area):
                break
            joined = area.union(patches[index])
            if _pixels(joined) <= _pixels(area) + _pixels(patches[index]):
                area = joined
                del patches[index]
        else:
            patches.append(area)
    return patches if len(patches) <= MOST_PATCHES else [patches[0].unionall(patches[1:])]


def uncovered(area: Rect, covers: Iterable[Rect]) -> list[Rect]:
    """The parts of an area that lie under none of the covers."""
    parts = [area]
    for cover in covers:
        for index in reversed(cover.collidelistall(parts)):
            part = parts.pop(index)
            hole = part.clip(cover)
            around = (
                Rect(part.x, part.y, part.width, hole.y - part.y),
                Rect(part.x, hole.y, hole.x - part.x, hole.height),
                Rect(hole.right, hole.y, part.right - hole.right, hole.height),
                Rect(part.x, hole.bottom, part.width, part.bottom - hole.bottom),
            )
            parts += filter(None, around)
    return parts
