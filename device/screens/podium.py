"""The order of the podium's steps, which is the same on both screens."""

from collections.abc import Sequence

from device.model.view import Rung


def podium_order(rungs: Sequence[Rung]) -> list[Rung]:
    """The ranked players from left to right, with the winner in the middle."""
    ranked = [rung for rung in rungs if rung.place]
    return ranked[1::2][::-1] + ranked[::2]
