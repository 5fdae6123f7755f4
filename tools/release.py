"""Writes a release into a folder: the wheel, the kit, and Imager's entry for an image."""

import argparse
import datetime
import hashlib
import json
import lzma
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import quote

from tools import kit

WHEEL_SOURCES = ("pyproject.toml", "README.md", "LICENSE", "rules", "device")
# Imager counts a Zero 2 W among the Pi 3s.
BOARDS = ["pi3-64bit", "pi4-64bit", "pi5-64bit"]


def write_wheel(folder: Path) -> None:
    """Build from a copy, as setuptools would take in whatever an earlier build left in build/."""
    with tempfile.TemporaryDirectory() as copy:
        for name in WHEEL_SOURCES:
            source = kit.ROOT / name
            (shutil.copytree if source.is_dir() else shutil.copy)(source, Path(copy, name))
        pip = [sys.executable, "-m", "pip", "wheel", "--quiet", "--disable-pip-version-check"]
        if subprocess.run([*pip, "--no-deps", "--wheel-dir", folder, copy]).returncode:
            sys.exit("tapboom: pip could not build the wheel")


def imager_list(image: Path, icon: Path, url: str) -> dict[str, object]:
    """Describe the image for Raspberry Pi Imager. `url` is the folder that serves both files."""
    with lzma.open(image) as card:
        extracted, size = hashlib.file_digest(card, "sha256"), card.tell()
    with image.open("rb") as download:
        downloaded = hashlib.file_digest(download, "sha256")
    entry = {
        "name": "tapboom",
        "description": "A table-game box that starts straight into Tap & Boom and Num Win",
        "icon": f"{url.rstrip('/')}/{quote(icon.name)}",
        "url": f"{url.rstrip('/')}/{quote(image.name)}",
        "release_date": datetime.date.today().isoformat(),
        "extract_size": size,
        "extract_sha256": extracted.hexdigest(),
        "image_download_size": image.stat().st_size,
        "image_download_sha256": downloaded.hexdigest(),
        "devices": BOARDS,
        "architecture": "armv8",
        "init_format": "none",  # the box would ignore Imager's customisation
    }
    board = {
        "name": "Raspberry Pi Zero 2 W, 3, 4 or 5",
        "description": "One image serves them all",
        "tags": BOARDS,
    }
    return {"imager": {"devices": [board]}, "os_list": [entry]}


def write_imager_list(image: Path, url: str | None) -> None:
    icon = Path(shutil.copy(Path(__file__).with_name("icon.svg"), image.with_name("tapboom.svg")))
    listing = imager_list(image, icon, url or image.resolve().parent.as_uri())
    image.with_name("tapboom.rpi-imager-manifest").write_text(json.dumps(listing, indent=2) + "\n")


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.release", description=__doc__)
    steps = parser.add_subparsers(dest="step", required=True)
    steps.add_parser("files", help="the wheel and the kit").add_argument("folder", type=Path)
    imager = steps.add_parser("imager", help="Imager's entry, beside the image")
    imager.add_argument("image", type=Path)
    imager.add_argument("--url", help="where the release will be published; default: its folder")
    args = parser.parse_args(arguments)
    if args.step == "imager":
        write_imager_list(args.image, args.url)
    elif stale := kit.stale():
        sys.exit(f"tapboom: {stale[0].path} is out of date: run 'make kit'")
    else:
        write_wheel(args.folder)
        shutil.make_archive(str(args.folder / "tapboom-kit"), "zip", kit.ROOT, "kit")


if __name__ == "__main__":
    main()
