"""Enough of an STL reader to tell whether a part can be printed, and what it hides."""

import re
import struct
from collections import Counter
from math import dist, hypot


def triangles(file):
    data = file.read_bytes()
    if data.startswith(b"solid"):
        corners = [tuple(map(float, line.split())) for line in re.findall(rb"vertex (.*)", data)]
        return list(zip(*[iter(corners)] * 3, strict=True))
    return [(at[:3], at[3:6], at[6:]) for at in struct.iter_unpack("<12x9f2x", data[84:])]


def minus(one, other):
    return tuple(p - q for p, q in zip(one, other, strict=True))


def dot(one, other):
    return sum(p * q for p, q in zip(one, other, strict=True))


def cross(u, v):
    return (u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0])


def crosses(mesh, start, end):
    """The straight line between the two points goes through a triangle."""
    line = minus(end, start)
    for a, b, c in mesh:
        u, v, away = minus(b, a), minus(c, a), minus(start, a)
        across = cross(line, v)
        if abs(size := dot(u, across)) > 1e-9 and 0 <= (s := dot(away, across) / size) <= 1:
            other = cross(away, u)
            if 0 <= dot(line, other) / size <= 1 - s and 0 < dot(v, other) / size < 1:
                return True
    return False


def edges(triangle):
    return zip(triangle, triangle[1:] + triangle[:1], strict=True)


def is_closed(mesh):
    """Each edge is run along once in each direction."""
    runs = Counter(edge for triangle in mesh for edge in edges(triangle))
    return all(times == 1 and runs[end, start] == 1 for (start, end), times in runs.items())


def pieces(mesh):
    """The corners of each set of triangles that hang together."""
    piece_of = {}
    for triangle in mesh:
        largest, *others = sorted((piece_of.get(c, {c}) for c in triangle), key=len, reverse=True)
        for other in others:
            if other is not largest:
                largest |= other
                piece_of.update(dict.fromkeys(other, largest))
        piece_of.update(dict.fromkeys(triangle, largest))
    return list({id(piece): piece for piece in piece_of.values()}.values())


def bounds(corners):
    return [(min(axis), max(axis)) for axis in zip(*corners, strict=True)]


def width(corners):
    return max(dist(one, other) for one in corners for other in corners)


def overhangs(triangle):
    """It is off the bed, and leans out by more than 45°."""
    a, b, c = triangle
    normal = cross(minus(b, a), minus(c, a))
    size = hypot(*normal)
    return size > 1e-3 and normal[2] < -0.71 * size and max(a[2], b[2], c[2]) > 0.05
