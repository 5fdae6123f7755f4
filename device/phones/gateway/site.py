"""The page, put together once, and served from memory to requests that name the box."""

import json
import re
from base64 import b64encode
from collections.abc import Collection, Iterable
from hashlib import sha256
from html import escape
from http import HTTPStatus
from pathlib import Path
from string import Template

import yaml
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from device.model import reveal
from device.phones.gateway.addresses import local_name
from device.screens.shapes import BURST, CROWN, RAINBOW_COLOURS, SEAT_COLOURS, SEAT_SHAPES, Point

PAGE = Path(__file__).parents[1] / "page"
FONT = Path(__file__).parents[2] / "fonts" / "LeagueSpartan-ExtraBold.otf"
SCRIPTS = (
    "dom",
    "state",
    "socket",
    "sound",
    "awake",
    "layouts",
    "reveal",
    "sums",
    "play",
    "join",
    "fit",
    "motion",
    "main",
)
STYLES = ("page", "layouts", "reveal", "sums", "motion")
SOCKET_PATH = "/socket"
FIRST_WORDS = ("lost", "stalled", "stalled.wifi", "stalled.name", "stalled.browser")
"""What the page may have to say before its socket has brought it any words."""


def page_script(names: Iterable[str] = SCRIPTS) -> str:
    """The page's scripts as one, with the shapes that the box's own screens draw."""
    scripts = [(PAGE / f"{name}.js").read_text("utf-8") for name in names]
    shapes = {
        "seats": [*map(_polygon, SEAT_SHAPES)],
        "burst": _polygon(BURST),
        "crown": _polygon(CROWN),
    }
    return "".join([f'"use strict";\nconst SHAPES = {json.dumps(shapes)};\n', *scripts])


def page_style() -> str:
    """The page's style sheets as one, with the colours that the box's own screens use."""
    sheets = [(PAGE / f"{name}.css").read_text("utf-8") for name in STYLES]
    seats = [f".seat-{n} {{ --seat: {colour}; }}\n" for n, colour in enumerate(SEAT_COLOURS, 1)]
    band = 100 / len(RAINBOW_COLOURS)
    bands = [f"{colour} 0 {n * band:.0f}%" for n, colour in enumerate(RAINBOW_COLOURS, 1)]
    return "".join([*seats, f":root {{ --rainbow: {', '.join(bands)}; }}\n", *_times(), *sheets])


def _times() -> list[str]:
    """The reveal's times as CSS properties, such as `--roll-at`."""
    times = {name: value for name, value in vars(reveal).items() if isinstance(value, float)}
    named = " ".join(f"--{name.lower().replace('_', '-')}: {at:g}s;" for name, at in times.items())
    turns = enumerate(reveal.SOLUTIONS_AT, 1)
    return [
        f":root {{ {named} }}\n",
        *(f".solution-{n} {{ --solution-at: {at}s; }}\n" for n, at in turns),
    ]


def _pages(script: str, style: str) -> dict[str, bytes]:
    """The page in each language. As it is sent, it says that the browser is too old.

    A browser that can run the script replaces that before it is seen.
    """
    template = Template((PAGE / "index.html").read_text("utf-8"))
    # device.locales would bring the rules into the one process that is on the network.
    books = {
        file.stem: yaml.load(file.read_bytes(), yaml.BaseLoader)
        for file in PAGE.parent.glob("[a-z]*.yaml")
    }
    pages = {}
    for language, book in books.items():
        phrases = books["en"] | book
        page = template.substitute(
            language=language,
            name=escape(local_name()),
            words=escape(json.dumps({key: phrases[f"page.{key}"] for key in FIRST_WORDS})),
            too_old=escape(phrases["too-old"]),
            needs=escape(phrases["too-old.needs"]),
        )
        page = page.replace("<style>", f"<style>{style}").replace("<script>", f"<script>{script}")
        pages[language] = page.encode()
    return pages


def _language(request: Request, known: Collection[str]) -> str:
    """The browser's first language that we have. Browsers list theirs from the best down."""
    listed = ",".join(request.headers.get_all("Accept-Language")).lower().split(",")
    wanted = (re.split("[-;]", each)[0].strip() for each in listed)
    return next((language for language in wanted if language in known), "en")


def _polygon(shape: Iterable[Point]) -> str:
    """A shape around the origin, as SVG points in a square of 100."""
    return " ".join(f"{round(50 + 50 * x)},{round(50 + 50 * y)}" for x, y in shape)


class Site:
    """Answers HTTP requests: the page, its font, or an error."""

    def __init__(self) -> None:
        script, style = page_script(), page_style()
        self._pages, self._font = _pages(script, style), FONT.read_bytes()
        self._policy = (
            f"default-src 'none'; script-src {_hash(script)}; style-src {_hash(style)}; "
            "font-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; "
            "frame-ancestors 'none'"
        )

    def answer(self, request: Request, hosts: Collection[str]) -> Response | None:
        """The response to an HTTP request, or None if it may become a WebSocket."""
        host_headers = request.headers.get_all("Host")
        origins = request.headers.get_all("Origin")
        host = host_headers[0].lower() if len(host_headers) == 1 else ""
        name = re.fullmatch(r"([^:]+)(:[0-9]{1,5})?", host)
        # Under DNS rebinding a foreign page's Origin matches its Host, so Host comes first.
        if not name or name[1] not in hosts:
            return error_response(HTTPStatus.FORBIDDEN, "Use the address on the box's screen.")
        path = request.path.partition("?")[0]
        if (origins or path == SOCKET_PATH) and origins != [f"http://{host}"]:
            return error_response(HTTPStatus.FORBIDDEN, "Only the box's own page may connect.")
        if path == SOCKET_PATH:
            return None
        if path == "/font.otf":
            return _response(HTTPStatus.OK, self._font, "font/otf", cache="max-age=86400")
        if not re.fullmatch(r"/[A-Za-z]{0,8}", path):
            return error_response(HTTPStatus.NOT_FOUND, "There is no such page.")
        page = self._pages[_language(request, self._pages)]
        response = _response(HTTPStatus.OK, page, "text/html; charset=utf-8")
        # Older Safari does not count a WebSocket as 'self'.
        response.headers["Content-Security-Policy"] = f"{self._policy}; connect-src ws://{host}"
        return response


def error_response(status: HTTPStatus, why: str) -> Response:
    return _response(status, f"{why}\n".encode(), "text/plain; charset=utf-8")


def _response(status: HTTPStatus, body: bytes, kind: str, cache: str = "no-store") -> Response:
    headers = {
        "Content-Type": kind,
        "Content-Length": str(len(body)),
        "Cache-Control": cache,
        "Connection": "close",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }
    return Response(status.value, status.phrase, Headers(headers), body)


def _hash(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"
