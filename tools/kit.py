"""Makes whatever is out of date in kit/, and among the manual's drawings of the case and its wires.

The files' bytes vary with the versions of OpenSCAD, Graphviz and ReportLab. So a record holds a
digest of what each was made from, and finding the stale ones needs none of those programs.
"""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from device.locales import LANGUAGES, Words
from device.printing.book import RULE_SHEETS, book
from device.printing.pen import PAPERS, Drawing, pdf
from tools import harness

ROOT = Path(__file__).parents[1]
RECORD = "tools/kit.json"
SEATS = range(1, 7)
SOLID = "--export-format=binstl"
PARTS = {
    "shell.stl": ['-Dpart="shell"', SOLID],
    "base.stl": ['-Dpart="base"', SOLID],
    "base-zero.stl": ['-Dpart="base"', '-Dpi="zero"', SOLID],
    "blank.stl": ['-Dpart="blank"', SOLID],
    "template.pdf": ['-Dpart="template"'],
}
# A camera is the point that it looks at, three angles, and its distance.
CASE_CAMERA = "0,0,76,70,0,22,640"
STEP_CAMERAS = (
    "0,0,56,70,0,15,560",
    "0,35,62,88,0,30,520",
    "0,0,62,64,0,22,700",
    "0,0,115,72,0,22,820",
    "0,5,12,52,0,205,560",
    "0,0,95,84,0,200,880",
)


class Product(NamedTuple):
    """A file of the repository that a program writes."""

    path: str
    source: str
    """Text that changes when the file should."""
    make: Callable[[Path], object]
    programs: tuple[str, ...] = ()


def products(root: Path) -> Iterator[Product]:
    model = without_comments(
        "".join(f.read_text("utf-8") for f in sorted(root.glob("case/*.scad")))
    )

    def modelled(path: str, flags: list[str]) -> Product:
        return Product(path, f"{flags} {model}", partial(openscad, flags), ("openscad",))

    def picture(name: str, camera: str, *flags: str) -> Product:
        view = [f"--camera={camera}", "--imgsize=1280,1024", "--colorscheme=Tomorrow"]
        return modelled(f"docs/pictures/{name}.png", [*view, *flags])

    for language in LANGUAGES:
        pages = list(book(RULE_SHEETS, SEATS, Words(language), pale=False))
        strokes = strokes_of(pages)
        for paper in PAPERS:
            make = partial(write_cards, paper, pages)
            yield Product(f"kit/cards-{language}-{paper}.pdf", strokes, make)
    yield Product("kit/harness.svg", json.dumps(harness.description()), harness.draw, ("dot",))
    for name, flags in PARTS.items():
        yield modelled(f"kit/{name}", flags)
    yield picture("case", CASE_CAMERA)
    for step, camera in enumerate(STEP_CAMERAS, 1):
        yield picture(f"assembly-{step}", camera, '-Dpart="step"', f"-Dstep={step}")


def without_comments(scad: str) -> str:
    return " ".join(re.sub(r"//.*", "", scad).split())


class Recorder:
    """Stands in for a canvas and its paths, and notes each call."""

    def __init__(self) -> None:
        self.calls: list[object] = []

    def __getattr__(self, name: str) -> Callable[..., "Recorder"]:
        def call(*values: object, **options: object) -> Recorder:
            self.calls.append((name, [_rounded(v) for v in values if v is not self], options))
            return self

        return call


def _rounded(value: object) -> object:
    """Hide the last bits of a sine, which vary by machine. The offset keeps halves off the edge."""
    return round(value * 1000 + 0.123) if isinstance(value, int | float) else value


def strokes_of(pages: list[Drawing]) -> str:
    recorder = Recorder()
    for draw in pages:
        draw(recorder)
        recorder.showPage()
    return json.dumps(recorder.calls)


def write_cards(paper: str, pages: list[Drawing], file: Path) -> None:
    file.write_bytes(pdf(paper, pages))


def openscad(flags: list[str], file: Path) -> None:
    command = ["openscad", "--hardwarnings", *flags, "-o", str(file), str(ROOT / "case/case.scad")]
    is_picture = file.suffix == ".png"
    if is_picture and sys.platform == "linux" and "DISPLAY" not in os.environ:
        command = ["xvfb-run", "--auto-servernum", *command]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{done.stderr}tapboom: OpenSCAD could not make {file.name}")
    if is_picture:  # drawn at twice its size, for smooth edges
        with Image.open(file) as large:
            small = large.convert("RGB").reduce(2)
        small.save(file, optimize=True)


def digests(product: Product, root: Path) -> dict[str, str]:
    file = root / product.path
    contents = {"source": product.source.encode(), "file": file.read_bytes()}
    return {name: hashlib.sha256(data).hexdigest()[:16] for name, data in contents.items()}


def read_record(root: Path) -> dict[str, dict[str, str]]:
    return json.loads((root / RECORD).read_text()) if (root / RECORD).exists() else {}


def write_record(root: Path, record: dict[str, dict[str, str]]) -> None:
    (root / RECORD).write_text(json.dumps(record, indent=1, sort_keys=True) + "\n")


def stale(root: Path = ROOT) -> list[Product]:
    record = read_record(root)
    return [
        each
        for each in products(root)
        if not (root / each.path).exists() or record.get(each.path) != digests(each, root)
    ]


def refresh(root: Path = ROOT) -> None:
    for product in stale(root):
        if missing := [name for name in product.programs if not shutil.which(name)]:
            cure = "on Debian: sudo apt install openscad graphviz xvfb"
            sys.exit(f"tapboom: {product.path} needs the program {missing[0]} ({cure})")
        print(f"making {product.path}", flush=True)
        product.make(root / product.path)
        write_record(root, read_record(root) | {product.path: digests(product, root)})


if __name__ == "__main__":
    harness.write_table()
    refresh()
