"""A view as JSON, with its words looked up. The page needs no language and no rule."""

from functools import lru_cache
from typing import Any

from device.locales import Words, phrases
from device.model.text import Text, player
from device.model.view import Invite, Layout, Picture, SeatView
from device.phones.protocol import Message
from device.phones.snapshot import TABLE, Snapshot
from device.phones.words import say

BLANK = (("n", "{n}"),)
PAGE_WORDS = (
    *(Text(key, BLANK, __file__) for key in phrases("en", __file__) if key.startswith("page.")),
    say("seat", seat="{n}"),
    say("deck", n="{n}"),
    say("chart.step", n="{n}"),
    say("chart.percent", n="{n}"),
    say("discard"),
    say("in-hand"),
    say("target.label"),
    say("pause"),
    say("rules"),
    say("hotspot.play"),
    say("hotspot.data"),
)
"""The page's own phrases, and the shared ones that it uses. It fills in each `{n}` itself."""


@lru_cache(maxsize=4)
def page_words(language: str) -> Message:
    """The message that gives the page its own phrases."""
    words = Words(language, roomy=True)
    known = {text.key.removeprefix("page."): words(text) for text in PAGE_WORDS}
    return {"t": "words", "language": language, "words": known}


@lru_cache(maxsize=512)
def plain(value: tuple[Any, ...], language: str, names: tuple[str, ...]) -> Any:
    """A value as JSON's lists and objects, less each field that is None or False.

    It is cached part by part, as most of a view is as it was before the last tap.
    """
    if isinstance(value, Text):
        return Words(language, names, roomy=True)(value)
    parts = [plain(part, language, names) if isinstance(part, tuple) else part for part in value]
    if not (fields := getattr(value, "_fields", None)):
        return parts
    named = zip(fields, parts, strict=True)
    kept = {field: part for field, part in named if part is not None and part is not False}
    return {"is": type(value).__name__, **kept} if isinstance(value, Layout) else kept


def hotspot_code(seat: int | None, picture: Picture) -> Message | None:
    """The code that joins the hotspot, for the table's phone alone.

    A host has made that phone one of the box's screens, which show the password to the whole table.
    """
    if seat != TABLE or not (hotspot := picture.hotspot):
        return None
    code = Invite(hotspot.modules, hotspot.name, hotspot.password, (say("hotspot.join"),))
    return dict(plain(code, picture.language, ()))


def view_message(seen: SeatView, snapshot: Snapshot, *, host: bool) -> Message:
    """The message that shows a phone its seat's view. Only `seen` may depend on a card."""
    seat, view, picture = seen.seat, seen.view, snapshot.picture
    slaps = snapshot.may_press(seat, big=True)
    grabs = snapshot.may_press(seat, big=False) and seat in (*view.lit, *view.blinking)
    shown = view._replace(
        seat_hint=view.seat_hint if grabs else None,
        big_hint=view.big_hint if slaps else None,
        hold_hint=view.hold_hint if host else None,
        menu=(),
        cursor=0,
        lit=(),
        blinking=(),
        invite=view.invite if view.invite and (seat == TABLE or view.invite.steady) else None,
    )
    away = tuple(player(each) for each in snapshot.box.hardware.away if each in snapshot.people)
    notices = snapshot.notices if host else ()
    until = snapshot.waits_until(seat)
    return {
        "t": "view",
        "seat": seat,
        "view": plain(shown, picture.language, picture.names),
        "options": plain(seen.options, picture.language, picture.names),
        "cursor": view.menu[view.cursor].id if view.menu and seat == TABLE else None,
        "revision": seen.revision,
        "awaited": seen.awaited,
        "race": snapshot.urgent,
        "race_place": snapshot.beside_races and (slaps or seat in snapshot.players),
        "away": plain(away, picture.language, picture.names),
        "watching": until and plain(until, picture.language, ()),
        "latecomers": plain(snapshot.latecomers, picture.language, ()),
        "pauses": snapshot.pauses,
        "rules": snapshot.has_rules(seat),
        "barred": not seen.options and snapshot.is_for_hosts(seat),
        "notices": plain(tuple(n.text for n in notices if n.is_fault), picture.language, ()),
        "tips": plain(tuple(n.text for n in notices if not n.is_fault), picture.language, ()),
    }
