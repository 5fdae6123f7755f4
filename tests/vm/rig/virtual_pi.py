"""Boot a real kernel and systemd as a Raspberry Pi 5: install on it, play it, pull its plug."""

import base64
import io
import json
import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
import tarfile
import tempfile
import time
import tomllib
import zipfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, Self

from PIL import Image

from tests.board.rig.panel import Panel

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "virtual-pi"
# With norandmaps, QEMU need not translate the same libraries anew for every process.
KERNEL_OPTIONS = "root=/dev/vda ro console=ttyS0 panic=-1 tsc=reliable norandmaps"
WHEELHOUSE = "/var/cache/wheelhouse"  # As in guest/etc/pip.conf.
PLUGGED = "/sys/module/virtual_pi/parameters/plugged"
LITTER = shutil.ignore_patterns(
    ".git", ".venv", "venv", "__pycache__", ".*_cache", "*.egg-info", ".lgd-*"
)


class Result(NamedTuple):
    status: int
    output: str


class Link:
    """Lines of JSON to and from QEMU, which inherits `far_end`."""

    def __init__(self) -> None:
        self._socket, self.far_end = socket.socketpair()
        self._lines = self._socket.makefile("rb")

    def send(self, message: object) -> None:
        self._socket.settimeout(120)
        self._socket.sendall(json.dumps(message).encode() + b"\n")

    def receive(self, timeout: float) -> dict[str, Any]:
        self._socket.settimeout(timeout)
        line = self._lines.readline()
        if not line.endswith(b"\n"):
            raise ConnectionError("the virtual Pi is off")
        return dict(json.loads(line))

    def close(self) -> None:
        self._lines.close()
        self._socket.close()


class VirtualPi:
    """Buttons close to ground. `display` says whether the next boot has a display card."""

    def __init__(
        self, *, suite: str | None = None, panel: str = "ssd1306", display: bool = True
    ) -> None:
        image = CACHE / f"{suite or os.environ.get('PI_SUITE') or 'trixie'}.ext4"
        if not image.exists():
            raise FileNotFoundError(f"no {image}: run {Path(__file__).with_name('build')}")
        self.display = display
        self._chip, self._panel, self._oled_plugged = panel, Panel(panel), True
        self._read_to: dict[str, int] = {}
        self._qemu: subprocess.Popen[bytes] | None = None
        self._folder = tempfile.TemporaryDirectory()
        self._root = Path(self._folder.name)
        create = ["qemu-img", "create", "-q", "-f", "qcow2", "-F", "raw", "-b", image.resolve()]
        subprocess.run([*map(str, create), "disk"], cwd=self._root, check=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.pull_plug()
        self._folder.cleanup()

    def boot(self, timeout: float = 240) -> None:
        """Power on, and wait until systemd has started everything."""
        if self._qemu and self._qemu.poll() is None:
            raise RuntimeError("the virtual Pi is already on")
        self.pull_plug()
        self._read_to.clear()
        self._guest, self._monitor = Link(), Link()
        with self._guest.far_end as guest, self._monitor.far_end as monitor:
            ends = guest.fileno(), monitor.fileno()
            self._qemu = subprocess.Popen(
                self._qemu_command(*ends), cwd=self._root, stdin=subprocess.DEVNULL, pass_fds=ends
            )
        try:
            self._qmp("qmp_capabilities")
            self._guest.receive(timeout)
            self.run("systemctl is-system-running --wait", "root", timeout)
        except OSError as error:
            self.pull_plug()
            error.add_note(self.console()[-3000:])
            raise

    def reboot(self, timeout: float = 240) -> None:
        """Shut down cleanly, or let the guest finish doing so, then boot."""
        with suppress(ConnectionError):
            self._guest.send(["run", "systemctl reboot", "root", timeout, ""])
        if self._qemu:
            self._qemu.wait(timeout)
        self.boot(timeout)

    def pull_plug(self) -> None:
        """Lose whatever the guest has not flushed to its disk."""
        if self._qemu:
            self._qemu.kill()
            self._qemu.wait()
            self._guest.close()
            self._monitor.close()
        self._qemu, self._panel = None, Panel(self._chip)

    def save_disk(self, file: Path) -> None:
        """While it is off."""
        shutil.copyfile(self._root / "disk", file)

    def load_disk(self, file: Path) -> None:
        shutil.copyfile(file, self._root / "disk")

    def run(
        self,
        command: str,
        user: str = "pi",
        timeout: float = 300,
        *,
        stdin: bytes = b"",
        check: bool = False,
    ) -> Result:
        """Run a bash command in the user's home. The output includes its errors."""
        encoded = base64.b64encode(stdin).decode()
        status, output = self._call("run", command, user, timeout, encoded, timeout=timeout + 60)
        if status is None:
            raise TimeoutError(f"{command!r} took over {timeout} s:\n{output}")
        if check and status:
            raise RuntimeError(f"{command!r} exited with {status}:\n{output}")
        return Result(status, output)

    def copy_in(self, folder: str | Path, to: str, user: str = "pi") -> None:
        """Copy a folder's contents, less .git, virtual environments and caches."""

        def keep(entry: tarfile.TarInfo) -> tarfile.TarInfo | None:
            return None if LITTER("", [Path(entry.name).name]) else entry

        archive = io.BytesIO()
        with tarfile.open(fileobj=archive, mode="w") as tar:
            for path in Path(folder).iterdir():
                tar.add(path, path.name, filter=keep)
        to = shlex.quote(to)
        unpack = f"mkdir -p {to} && tar --no-same-owner -xmC {to}"
        self.run(unpack, user, stdin=archive.getvalue(), check=True)

    def copy_wheels(self, project: str | Path, *more: str, extras: Sequence[str] = ()) -> None:
        """Give the guest's pip what it needs to build and install a project, and `more`."""
        ask = "python3 -c 'import platform; print(platform.python_version())'"
        python = self.run(ask, check=True).output.strip()
        with tempfile.TemporaryDirectory() as scratch:
            source, wheels = Path(scratch, "source"), Path(scratch, "wheels")
            shutil.copytree(project, source, symlinks=True, ignore=LITTER)  # pip writes in it.
            wanted = ["pip", "setuptools", "wheel", "editables", *more]
            if (source / "pyproject.toml").exists():
                settings = tomllib.loads((source / "pyproject.toml").read_text())
                wanted += settings.get("build-system", {}).get("requires", [])
                wanted.append(f".[{','.join(extras)}]" if extras else ".")
            if (source / "requirements.txt").exists():
                wanted.append("--requirement=requirements.txt")
            lgpio = _hollow_wheel(source, "lgpio", "0.2.2.0")  # The guest has it from apt.
            download = [sys.executable, "-m", "pip", "-q", "download", f"--dest={wheels}"]
            download += ["--only-binary=:all:", f"--python-version={python}", "--find-links=."]
            subprocess.run([*download, *wanted], cwd=source, check=True)
            (wheels / lgpio.name).unlink(missing_ok=True)
            self.copy_in(wheels, WHEELHOUSE, "root")

    def play(self, edges: Sequence[tuple[int, bool, float]]) -> None:
        """For each (pin, down, seconds), move a button and pause. The guest keeps the time."""
        self._call("play", edges, timeout=60 + sum(pause for _, _, pause in edges))

    def set_button(self, pin: int, down: bool) -> None:
        self.play([(pin, down, 0)])

    def press(self, pin: int, hold: float = 0.15, bounces: int = 0) -> None:
        """Press and release. A busy host may stretch a bounce into a second press."""
        edges = []
        for down, pause in ((True, hold), (False, 0.15)):
            edges += [(pin, down, 0.0005), (pin, not down, 0.0005)] * bounces + [(pin, down, pause)]
        self.play(edges)

    def level(self, pin: int) -> int:
        return int(self._call("level", pin))

    def oled(self) -> Image.Image:
        """The panel as it looks now."""
        stream = io.BytesIO(base64.b64decode(self._call("oled")))
        while size := stream.read(2):
            if message := stream.read(int.from_bytes(size, "little")):
                self._panel.receive(message)
            else:
                self._panel = Panel(self._chip)
        return self._panel.image()

    def plug_oled(self, plugged: bool) -> None:
        """Lasts over boots. A panel that is plugged back in is dark until it is initialised."""
        self._oled_plugged = plugged
        if self._qemu:
            self.run(f"echo {plugged:d} >{PLUGGED}", "root", check=True)

    def hdmi(self) -> Image.Image:
        """The screen as it looks now."""
        self._qmp("screendump", filename="screen.ppm")
        with Image.open(self._root / "screen.ppm") as screen:
            return screen.convert("RGB")

    def journal(self, unit: str) -> list[str]:
        """What a unit, and systemd about it, logged in this boot."""
        command = f"journalctl --quiet --boot --all --output=cat --unit={shlex.quote(unit)}"
        return self.run(command, "root", check=True).output.splitlines()

    def wait_for(self, unit: str, pattern: str, timeout: float = 120) -> str:
        """Wait for the unit's next journal line that matches. Return the line."""
        deadline = time.monotonic() + timeout
        while True:
            lines = self.journal(unit)
            for number in range(self._read_to.get(unit, 0), len(lines)):
                if re.search(pattern, lines[number]):
                    self._read_to[unit] = number + 1
                    return lines[number]
            if time.monotonic() > deadline:
                raise TimeoutError(f"no line matches {pattern!r}; the last: {lines[-10:]}")
            time.sleep(0.5)

    def console(self) -> str:
        """What the kernel and systemd printed in the latest boot."""
        log = self._root / "console"
        return log.read_text(errors="replace") if log.exists() else ""

    def _call(self, *request: object, timeout: float = 60) -> Any:
        if not self._qemu:
            raise ConnectionError("the virtual Pi is off")
        self._guest.send(request)
        reply = self._guest.receive(timeout)
        if "error" in reply:
            raise RuntimeError(reply["error"])
        return reply["result"]

    def _qmp(self, command: str, **arguments: str) -> None:
        if not self._qemu:
            raise ConnectionError("the virtual Pi is off")
        self._monitor.send({"execute": command, "arguments": arguments})
        while "return" not in (reply := self._monitor.receive(60)):
            if "error" in reply:
                raise RuntimeError(reply["error"]["desc"])

    def _qemu_command(self, guest: int, monitor: int) -> list[str]:
        # With setpriv, QEMU does not outlive a test that is killed.
        # On a newer processor, the guest copies memory in ways that are slow to emulate.
        # With -no-reboot, a guest that restarts itself stays off until the next boot().
        machine = f"""setpriv --pdeathsig KILL
            qemu-system-x86_64 -accel tcg -cpu Nehalem -m 1024 -nodefaults -no-reboot
            -nic none -display none -vga {"std" if self.display else "none"} -serial file:console
            -drive file=disk,format=qcow2,if=virtio -device virtio-rng-pci
            -chardev socket,id=monitor,fd={monitor} -mon monitor,mode=control
            -chardev socket,id=guest,fd={guest} -device virtio-serial-pci
            -device virtserialport,chardev=guest,name=control"""
        options = f"{KERNEL_OPTIONS} virtual_pi.plugged={self._oled_plugged:d}"
        return [*machine.split(), "-kernel", str(CACHE.resolve() / "bzImage"), "-append", options]


def _hollow_wheel(folder: Path, name: str, version: str) -> Path:
    """Enough for `pip download` to get past a requirement that has no wheel for the guest."""
    path, info = folder / f"{name}-{version}-py3-none-any.whl", f"{name}-{version}.dist-info"
    with zipfile.ZipFile(path, "w") as wheel:
        metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
        wheel.writestr(f"{info}/METADATA", metadata)
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\n")
    return path
