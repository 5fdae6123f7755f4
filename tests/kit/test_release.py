"""What `make release` writes, short of building the image."""

import hashlib
import json
import lzma
import subprocess
import zipfile

import pytest

from tests.needs import ROOT
from tools import kit, release

CARD = bytes(range(256)) * 4096


def imager_entry(folder, *flags):
    folder.mkdir(exist_ok=True)
    (folder / "tapboom.img.xz").write_bytes(lzma.compress(CARD, preset=0))
    release.main(["imager", str(folder / "tapboom.img.xz"), *flags])
    listing = json.loads((folder / "tapboom.rpi-imager-manifest").read_text())
    (entry,), (board,) = listing["os_list"], listing["imager"]["devices"]
    assert set(board["tags"]) & set(entry["devices"]), "or Imager would hide the entry"
    return entry


def test_imagers_entry_has_the_sizes_and_checksums_of_the_card_and_of_the_download(tmp_path):
    entry = imager_entry(tmp_path, "--url", "https://example.org/v1/")
    for prefix, data in (
        ("extract", CARD),
        ("image_download", (tmp_path / "tapboom.img.xz").read_bytes()),
    ):
        assert entry[f"{prefix}_size"] == len(data)
        assert entry[f"{prefix}_sha256"] == hashlib.sha256(data).hexdigest()
    assert entry["url"] == "https://example.org/v1/tapboom.img.xz"
    assert entry["init_format"] == "none"
    assert {"name", "description", "icon", "release_date"} <= entry.keys()


def test_with_no_address_it_points_at_the_files_beside_it(tmp_path):
    entry = imager_entry(folder := tmp_path / "my release")
    assert {entry["url"], entry["icon"]} <= {file.as_uri() for file in folder.iterdir()}


def test_a_stale_kit_is_not_released(tmp_path, monkeypatch):
    monkeypatch.setattr(kit, "read_record", lambda root: {})
    with pytest.raises(SystemExit, match="out of date: run 'make kit'"):
        release.main(["files", str(tmp_path)])
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("base", ["", "lite.img.xz"])
def test_make_builds_the_image_and_its_entry_only_from_a_base(base):
    command = ["make", "--dry-run", "release", f"BASE={base}", "URL=https://example.org"]
    steps = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert 'tools.release files "dist"' in steps
    assert ('image/build "lite.img.xz" "dist/tapboom.img.xz"' in steps) == bool(base)
    assert ('imager "dist/tapboom.img.xz" --url "https://example.org"' in steps) == bool(base)


@pytest.mark.slow
def test_the_wheel_has_the_program_alone_and_the_zip_has_the_whole_kit(tmp_path):
    release.main(["files", str(tmp_path / "dist")])
    (wheel,) = tmp_path.glob("dist/tapboom-*-py3-none-any.whl")
    with zipfile.ZipFile(wheel) as files:
        assert "device/printing/fr.yaml" in files.namelist()
        folders = {name.split("/")[0] for name in files.namelist() if "dist-info" not in name}
    assert folders == {"device", "rules"}
    with zipfile.ZipFile(tmp_path / "dist/tapboom-kit.zip") as files:
        assert all(files.read(f"kit/{f.name}") == f.read_bytes() for f in (ROOT / "kit").iterdir())
