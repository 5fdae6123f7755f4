"""What the box shows, offers and plays, as lines of text."""

from itertools import groupby

from device.model import tunes
from device.model.inputs import BIG
from device.model.text import Text
from device.model.view import Option, Timer
from rules.numwin.cards import label
from rules.sheet import SEATS

TUNES = {tune: name for name, tune in vars(tunes).items() if isinstance(tune, tunes.Tune)}
TUNES |= {tunes.seat_tone(seat): f"seat {seat}" for seat in SEATS}
TUNES |= {tunes.grab_tone(seat): f"grab {seat}" for seat in SEATS}
TUNES |= {tunes.counting(step): "counting" for step in range(len(tunes.COUNTING_PITCHES))}


def sounds(played):
    names = (TUNES.get(tune) or str(tune.timbre) for tune in played)
    counted = [(name, len(list(run))) for name, run in groupby(names)]
    return ", ".join(name if times == 1 else f"{name} ×{times}" for name, times in counted)


def happening(told):
    places = [f"#{told.place}"] if told.place else []
    places += [f"at {told.target_seat}#{told.target_place}"] if told.target_seat else []
    return " ".join(
        [str(told.seat), told.kind, *([label(told.card)] if told.card else []), *places]
    )


def _set_fields(value):
    """A field that is left at its default goes without saying."""
    defaults = value._field_defaults
    return {k: v for k, v in value._asdict().items() if k not in defaults or v != defaults[k]}


def _is_record(value):
    return hasattr(value, "_fields") and not isinstance(value, Text)


def _brief(value, words):
    if isinstance(value, Text):
        return f"“{words(value)}”"
    if isinstance(value, Option):
        return f"{value.id} {_brief(value.text, words)}" + (f" on {value.on}" if value.on else "")
    if _is_record(value):
        parts = (_field(name, part, words) for name, part in _set_fields(value).items())
        return f"({' '.join(parts)})"
    if isinstance(value, tuple):
        return f"[{', '.join(_brief(part, words) for part in value)}]"
    return f"{value:.2f}" if isinstance(value, float) else str(value)


def _field(name, value, words):
    if value is True:
        return name
    speaks_for_itself = isinstance(value, Text | str) or _is_record(value) or name == "seat"
    return _brief(value, words) if speaks_for_itself else f"{name}={_brief(value, words)}"


def _view(view, words, since):
    """A line for each field, and for each row of a body, so that a small change reads as one."""
    lines = {}
    for field, value in _set_fields(view).items():
        if isinstance(value, Timer):
            value = value.delayed(-since)
        elif field == "movements":
            value = tuple(
                f"{each.kind} {each.source}→{each.target} from {each.at - since:.2f}"
                for each in value
            )
        elif field in ("lit", "blinking"):
            value = tuple("big" if button == BIG else button for button in value)
        if field != "body":
            lines[field] = _brief(value, words)
            continue
        lines["body"] = type(value).__name__
        for name, part in _set_fields(value).items():
            if name in ("rows", "rungs", "combos"):
                lines |= {f"{name[:-1]} {n}": _brief(row, words) for n, row in enumerate(part, 1)}
            else:
                lines[name] = _brief(part, words)
    return lines


def sight(table):
    """What can be seen and done. Times count from when the scene began."""
    picture, words = table.picture, table.words
    shared = _view(picture.view, words, picture.entered_at)
    lines = {"scene": table.scene, **shared}
    scenes = table.scenes
    if scenes.scene.urgent:
        lines["screen"] = "never goes dark"
    if (holders := scenes.scene.pause_buttons()) != (BIG,):
        lines["a hold counts from"] = _brief(holders, words)
    if scenes.scene_due is not None:
        lines["wakes at"] = _brief(scenes.scene_due - picture.entered_at, words)
    if picture.wakefulness != "awake":
        lines["wakefulness"] = f"{picture.wakefulness}, shifted by {picture.shift}"
    if picture.notices:
        lines["notices"] = _brief(picture.notices, words)
    offers, seats = {}, scenes.offers.seat_views()
    for seat in seats:
        menu, options = picture.view.menu, [_brief(option, words) for option in seat.options]
        if menu and seat.options[: len(menu)] == menu:
            options[: len(menu)] = ["the menu"]
        if options:
            offers.setdefault(", ".join(options), []).append(str(seat.seat))
        if seat.view != scenes.view:
            own = _view(seat.view, words, picture.entered_at)
            for field in {**shared, **own}:
                if own.get(field) != shared.get(field):
                    lines[f"seat {seat.seat} sees {field}"] = own.get(field, "nothing")
    lines |= {f"offered to {' '.join(whom)}": options for options, whom in offers.items()}
    if awaited := [str(seat.seat) for seat in seats if seat.awaited]:
        lines["awaited"] = " ".join(awaited)
    return lines


def changes(before, after):
    """A new scene is told in full."""
    before = before if before.get("scene") == after["scene"] else {}
    lines = [f"{field}: {value}" for field, value in after.items() if before.get(field) != value]
    gone = [field for field in before if field not in after]
    return [*lines, f"gone: {', '.join(gone)}"] if gone else lines
