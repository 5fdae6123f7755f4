"""Seats differ by number and shape as well as colour, and alike on every screen and phone."""

from math import cos, pi, sin

Point = tuple[float, float]


def ring(points: int, radii: tuple[float, ...] = (1,), turn: float = 0) -> tuple[Point, ...]:
    """A polygon around the origin. It starts at the top, and takes the radii in turn."""
    angles = (2 * pi * (n + turn) / points for n in range(points))
    return tuple(
        (radii[n % len(radii)] * sin(a), -radii[n % len(radii)] * cos(a))
        for n, a in enumerate(angles)
    )


SEAT_SHAPES = (
    ring(32, (0.95,)),
    ring(4, (1.2,), 0.5),
    ((0, -1), (1, 0.85), (-1, 0.85)),
    ring(4),
    ring(6, turn=0.5),
    ring(12, (1, 0.68)),
)
SEAT_COLOURS = ("#ff7070", "#4db5ff", "#4ade80", "#ffd23f", "#c792ff", "#ff9f43")
RAINBOW_COLOURS = ("#ff5d5d", "#ff9f43", "#ffd23f", "#4ade80", "#4db5ff", "#c792ff")
STAR = ring(10, (1, 0.45))
CROWN = ((-0.8, 1), (-1, -0.6), (-0.45, 0.1), (0, -1), (0.45, 0.1), (1, -0.6), (0.8, 1))
CLASSIC_COLOURS = ("#cf203c", "#1668c0", "#0f7a3d", "#f59416")
BURST = ring(28, (1, 0.7, 0.9, 0.66, 0.97, 0.72, 0.85, 0.68, 1, 0.74, 0.88, 0.65, 0.95, 0.7))


def needs_underline(label: str) -> bool:
    return label in ("6", "9")
