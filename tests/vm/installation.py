"""The one first install, whose disk each story copies. It takes most of ten minutes."""

from pathlib import Path
from typing import NamedTuple

from tests.vm.appliance import BOOT_CONFIG, SOURCE, Appliance
from tests.vm.rig.virtual_pi import Result

AS_FROM_WINDOWS = r"""cd tapboom && find . -type f -exec chmod a-x {} + &&
    grep -rIlZ '' Makefile *.* systemd rules device | xargs -0 sed -i 's/$/\r/'"""
LISTING = "find tapboom -printf '%p %u\\n' | sort"


class Installation(NamedTuple):
    without_root: Result
    with_root: Result
    source_before: str
    source_after: str
    disk: Path


def install(disk: Path) -> Installation:
    """On a pristine Pi, from a folder that came through Windows. The plug is pulled at its end."""
    with Appliance() as pi:
        pi.boot()
        pi.copy_in(SOURCE, "tapboom")
        pi.copy_wheels(SOURCE, "rpi-lgpio")
        pi.sh(AS_FROM_WINDOWS)
        pi.sh(f"printf 'dtparam=i2c_arm=off\\n[pi4]\\narm_boost=0\\n' | sudo tee -a {BOOT_CONFIG}")
        pi.sh(f"cp {BOOT_CONFIG} config.before")
        without_root, before = pi.run("cd tapboom && make install"), pi.sh(LISTING)
        with_root, after = pi.make("install"), pi.sh(LISTING)
        pi.pull_plug()
        pi.save_disk(disk)
    return Installation(without_root, with_root, before, after, disk)
