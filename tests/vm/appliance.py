"""The virtual Pi, in the words of its owner and its players."""

import json
import os
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from PIL import Image

from device.model.settings import Settings
from tests.vm.rig.virtual_pi import Result, VirtualPi

SOURCE = Path(__file__).parents[2]
PICTURES = SOURCE / "build/vm"
SETTINGS, SAVES = "/boot/firmware/tapboom.yaml", "/var/lib/tapboom"
BOOT_CONFIG = "/boot/firmware/config.txt"
BIG, SEAT_1, SEAT_2 = Settings().button_pins[:3]
PAST_THE_GUARD = 1.5
"""An OK is ignored just after a new scene or another OK."""


class Appliance(VirtualPi):
    def sh(self, command: str, user: str = "pi") -> str:
        return self.run(command, user, check=True).output.strip()

    def make(self, target: str) -> Result:
        # On the one emulated processor, a running box makes an upgrade three times slower.
        return self.run(f"cd tapboom && sudo nice -n -15 make {target} VOICE=no", timeout=3000)

    def service(self, name: str) -> str:
        return self.sh(f"systemctl show tapboom --value --property={name}")

    def logs(self, pattern: str, timeout: float = 180) -> str:
        return self.wait_for("tapboom", pattern, timeout)

    def forget_log(self) -> None:
        self._read_to["tapboom"] = len(self.journal("tapboom"))

    def restart(self) -> None:
        self.forget_log()
        self.sh("sudo systemctl restart tapboom")
        self.logs("^Starting tapboom")  # past the old daemon's last words

    def ok(self) -> None:
        time.sleep(PAST_THE_GUARD)
        self.press(BIG)

    def choose(self, *entries: str) -> None:
        """From the menu that is on show, down through those that it leads to."""
        cursor = re.findall(r"cursor=(\S+)", "\n".join(self.journal("tapboom")))[-1]
        self.forget_log()
        for depth, entry in enumerate(entries):
            passed = [self._next_cursor() if depth else cursor]
            while passed[-1] != entry:
                self.press(SEAT_1)
                passed.append(self._next_cursor())
                assert passed[-1] != passed[0], f"no {entry} among {passed}"
            self.ok()

    def _next_cursor(self) -> str:
        return self.logs("cursor=").partition("cursor=")[2]

    def history(self) -> list[dict[str, Any]]:
        lines = self.sh(f"tapboom history --json --state-dir {SAVES}").splitlines()
        return [json.loads(line) for line in lines]

    @contextmanager
    def overridden(self, line: str) -> Iterator[None]:
        """Add a line to the unit's [Service], for a while."""
        folder = "/run/systemd/system/tapboom.service.d"
        write = f"mkdir -p {folder} && cat >{folder}/test.conf && systemctl daemon-reload"
        self.run(write, "root", stdin=f"[Service]\n{line}\n".encode(), check=True)
        yield
        self.sh(f"rm -r {folder} && systemctl daemon-reload", "root")


def eventually(holds: Callable[[], object], timeout: float = 120) -> bool:
    deadline = time.monotonic() + timeout
    while not holds():
        if time.monotonic() > deadline:
            return False
        time.sleep(1)
    return True


def lit_share(picture: Image.Image) -> float:
    return 1 - picture.convert("L").histogram()[0] / (picture.width * picture.height)


def keep(picture: Image.Image, name: str) -> None:
    PICTURES.mkdir(parents=True, exist_ok=True)
    picture.save(PICTURES / f"{os.environ.get('PI_SUITE') or 'trixie'}-{name}.png")
