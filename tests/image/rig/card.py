"""An SD card in a computer's reader: flashed, read and written with nothing mounted."""

import hashlib
import json
import os
import subprocess
from pathlib import Path
from typing import NamedTuple

BOOT, ROOT, SAVES = range(3)
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "tapboom-image"
BASE = CACHE / f"{os.environ.get('PI_SUITE') or 'trixie'}.img"
IMAGE = Path(__file__).parents[3] / "build/test-image/tapboom.img.xz"


def tool(*words: object, stdin: bytes | None = None) -> bytes:
    command = [str(word) for word in words]
    done = subprocess.run(command, input=stdin, capture_output=True)
    if done.returncode:
        raise RuntimeError(f"{' '.join(command)}: {done.stderr.decode()}")
    return done.stdout


class Card(NamedTuple):
    file: Path

    @classmethod
    def flashed(cls, image: Path, file: Path) -> "Card":
        """QEMU wants a card whose size is a power of two."""
        if image.suffix == ".xz":
            with file.open("wb") as card:
                subprocess.run(["xz", "--decompress", "--stdout", image], stdout=card, check=True)
        else:
            tool("cp", "--sparse=always", image, file)
        tool("truncate", "--size", 1 << (file.stat().st_size - 1).bit_length(), file)
        return cls(file)

    def partitions(self) -> list[range]:
        """In bytes."""
        table = json.loads(tool("sfdisk", "--json", self.file))["partitiontable"]["partitions"]
        return [range(each["start"] * 512, (each["start"] + each["size"]) * 512) for each in table]

    def read(self, name: str) -> bytes:
        return tool("mcopy", "-i", self._boot(), f"::{name}", "-")

    def write(self, name: str, contents: bytes) -> None:
        (draft := self.file.with_suffix(".draft")).write_bytes(contents)
        tool("mcopy", "-o", "-i", self._boot(), draft, f"::{name}")

    def checksum(self, partition: int) -> str:
        where, digest = self.partitions()[partition], hashlib.sha256()
        with self.file.open("rb") as card:
            card.seek(where.start)
            for start in where[:: 1 << 20]:
                digest.update(card.read(min(1 << 20, where.stop - start)))
        return digest.hexdigest()

    def ruin(self, partition: int) -> None:
        where = self.partitions()[partition]
        with self.file.open("r+b") as card:
            card.seek(where.start)
            card.write(b"\xa5" * len(where))

    def _boot(self) -> str:
        return f"{self.file}@@{self.partitions()[BOOT].start}"
