"""A view as JSON, with its words looked up. The page needs no language and no rule."""

from functools import lru_cache
from typing import Any

from device.locales import Words
from device.model.text import Text
from device.model.view import Layout, SeatView
from device.phones.phrasebook import say
from device.phones.protocol import Message
from device.phones.snapshot import TABLE, Snapshot

PAGE_WORDS = (
    say("page.code"),
    say("page.code.where"),
    say("page.enter"),
    say("page.who"),
    say("page.new-name"),
    say("page.sit"),
    say("page.be-table"),
    say("page.table"),
    say("page.be-host"),
    say("page.host"),
    say("page.host-code"),
    say("page.host-only"),
    say("page.asking", n="{n}"),
    say("page.more"),
    say("page.close"),
    say("page.invite"),
    say("page.new-code"),
    say("page.phones"),
    say("page.remove"),
    say("page.sure"),
    say("page.away"),
    say("page.names"),
    say("page.save"),
    say("page.move"),
    say("page.stand"),
    say("page.lost"),
    say("page.your-turn"),
    say("page.scroll"),
    say("page.watching"),
    say("page.sound"),
    say("page.seconds", n="{n}"),
    say("page.card", n="{n}"),
    say("page.face-down"),
    say("page.gap"),
    say("page.locked"),
    say("page.marked"),
    say("page.rainbow"),
    say("page.shadow"),
    say("page.unused"),
    say("page.add"),
    say("page.subtract"),
    say("page.double"),
    say("page.out"),
    say("seat", seat="{n}"),
    say("deck", n="{n}"),
    say("discard"),
    say("in-hand"),
    say("target.label"),
    say("pause"),
)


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


def view_message(seen: SeatView, snapshot: Snapshot, *, host: bool) -> Message:
    """The message that shows a phone its seat's view. Only `seen` may depend on a card."""
    seat, view, picture = seen.seat, seen.view, snapshot.picture
    # Options say all that a button would, and in a menu a button only moves the cursor.
    pressing = seat in (*view.lit, *view.blinking) and (snapshot.urgent or not seen.options)
    big = snapshot.may_press(seat, big=True, host=host) and not view.menu
    small = snapshot.may_press(seat, big=False, host=host) and not view.menu and pressing
    shown = view._replace(
        seat_hint=view.seat_hint if small else None,
        big_hint=view.big_hint if big else None,
        hold_hint=view.hold_hint if host else None,
        menu=(),
        cursor=0,
        lit=(),
        blinking=(),
        invite=view.invite if view.invite and (seat == TABLE or view.invite.steady) else None,
    )
    notices = picture.notices if host else ()
    return {
        "t": "view",
        "seat": seat,
        "view": plain(shown, picture.language, picture.names),
        "options": plain(seen.options, picture.language, picture.names),
        "cursor": view.menu[view.cursor].id if view.menu and seat == TABLE else None,
        "revision": seen.revision,
        "awaited": seen.awaited,
        "race": snapshot.urgent,
        "watching": snapshot.under_way and seat not in (TABLE, *snapshot.people),
        "pauses": not snapshot.for_host,
        "barred": snapshot.for_host and not host,
        "notices": plain(tuple(notice.text for notice in notices), picture.language, ()),
    }
