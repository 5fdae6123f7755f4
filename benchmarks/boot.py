"""From the kernel's start to round 1 on an emulated Pi 3: the image, against a plain install."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.common import Row
from tests.image.rig.arm_pi import LOGGED, NO_WATCHDOG, ArmPi
from tests.image.rig.card import BASE, IMAGE, Card

BOOTS = 3
PLAIN = IMAGE.with_name("plain.img")


def seconds_to_round_1(card: Card) -> float:
    with ArmPi(card) as pi:
        # As on a Pi with no serial cable. Starting the unit only waits for the boot's own start.
        pi.switch_on(f"{NO_WATCHDOG} console=tty1")
        log = pi.sh("systemctl start tapboom; sync; journalctl -qb -t tapboom -o short-monotonic")
        seconds = next(float(at) for at, line in LOGGED.findall(f"{log}\n") if line == "scene=hand")
        print(f"{card.file.name}: {seconds:.0f} s", file=sys.stderr, flush=True)
        return seconds


def rows() -> Iterator[Row]:
    if not IMAGE.exists():
        raise SystemExit("the boot benchmark times the image that `make test-image` leaves")
    if not PLAIN.exists():
        script = Path(__file__).parents[1] / "tests/image/rig/plain"
        subprocess.run([script, BASE, PLAIN], stdout=2, check=True)
    with tempfile.TemporaryDirectory(dir=IMAGE.parent) as folder:
        cards = [Card.flashed(image, Path(folder, image.stem)) for image in (IMAGE, PLAIN)]
        for card in cards:  # a first boot has more to do
            seconds_to_round_1(card)
        turns = [[seconds_to_round_1(card) for card in cards] for _ in range(BOOTS)]
    ours, plain = zip(*turns, strict=True)
    for name, pick, goal in (
        ("median", median, 0.7),
        ("fastest", min, None),
        ("slowest", max, None),
    ):
        measure = f"Kernel's start to round 1 on the emulated Pi 3, {name}"
        yield Row(measure, pick(ours), pick(plain), "s", "`make install`", goal)
