"""A box's state, set up for a test."""

from device.model.inputs import HOLD

HELD = HOLD + 0.05
"""How long to press a button so that it counts as held."""


def given(box, **fields):
    """The state with these fields changed, each in whichever of its parts has it."""
    for name, value in fields.items():
        if name in box._fields:
            box = box._replace(**{name: value})
            continue
        (part,) = (
            p for p in ("catalog", "next", "hardware", "evening") if name in getattr(box, p)._fields
        )
        box = box._replace(**{part: getattr(box, part)._replace(**{name: value})})
    return box
