"""QEMU's Pi 3, booting a card as it is. The way in is systemd's debug shell on a serial port."""

import base64
import re
import socket
import subprocess
import time
from typing import Self

from tests.image.rig.card import Card, tool
from tests.vm.rig.virtual_pi import Result

PATIENCE = 1200.0
PI_3_B = "a02082"
"""The board's revision, which the firmware puts in the device tree, and gpiozero needs."""
# The emulated watchdog has no timer, and resets the Pi as soon as it is armed.
NO_WATCHDOG = "systemd.watchdog_sec=off"
# With norandmaps, QEMU need not translate the same libraries anew for every process, and without
# dwc2 it is spared USB's interrupts.
FOR_THE_EMULATOR = (
    "console=ttyS1 panic=-1 norandmaps modprobe.blacklist=dwc2"
    " systemd.debug_shell=ttyAMA0 systemd.mask=serial-getty@ttyS1.service"
    " systemd.default_timeout_start_sec=900 systemd.default_device_timeout_sec=900"
    " systemd.setenv=SYSTEMD_BUS_TIMEOUT=900"
)
# The log goes to the console, as asking for it again and again would slow the boot down.
SERVER = r"""stty raw -echo; exec bash -c '(until [ -e /run/log/journal/*/system.journal ] ||
    [ -e /run/systemd/journal/flushed ]; do sleep 5; done
    exec journalctl -qaf -n all -b -o short-monotonic -t tapboom) >/dev/ttyS1 &
    echo "<ready>"; while read -r command input; do
    base64 -d <<<"$input" | bash -c "$(base64 -d <<<"$command")" >/run/said 2>&1
    echo "<${PIPESTATUS[1]} $(base64 -w0 /run/said)>"; done'
"""
LOGGED = re.compile(r"\[ *([\d.]+)\] \S+ tapboom\[\d+\]: (.*)\n")


class ArmPi:
    """It does the firmware's work: the kernel, initramfs and command line are the card's own."""

    def __init__(self, card: Card) -> None:
        self.card, self._folder = card, card.file.parent
        self._qemu: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.pull_plug()

    def switch_on(self, options: str = NO_WATCHDOG) -> None:
        for name in ("kernel8.img", "initramfs8", "bcm2710-rpi-3-b.dtb"):
            (self._folder / name).write_bytes(self.card.read(name))
        tree = self._folder / "bcm2710-rpi-3-b.dtb"
        tool("fdtput", "-d", tree, "/soc/mmc@7e202000", "dmas", "dma-names")  # reads would stall
        tool("fdtput", "-r", tree, "/soc/serial@7e201000/bluetooth")  # the shell takes its port
        tool("fdtput", "-p", "-t", "x", tree, "/system", "linux,revision", PI_3_B)
        words = self.card.read("cmdline.txt").decode().split()
        words = [word for word in words if not word.startswith("console=")]
        self._line, far_end = socket.socketpair()
        self._heard, self._serving, self._read_to = b"", False, 0
        (self._folder / "console").unlink(missing_ok=True)
        # Four threads would spin on each other's locks wherever the computer has fewer cores free.
        machine = f"""setpriv --pdeathsig KILL qemu-system-aarch64 -M raspi3b -no-reboot
            -accel tcg,thread=single -drive file={self.card.file.name},format=raw,if=sd
            -chardev socket,id=shell,fd={far_end.fileno()} -serial chardev:shell
            -serial file:console -display none
            -kernel kernel8.img -initrd initramfs8 -dtb {tree.name} -append"""
        with far_end:
            self._qemu = subprocess.Popen(
                [*machine.split(), " ".join([*words, FOR_THE_EMULATOR, options])],
                cwd=self._folder,
                stdin=subprocess.DEVNULL,
                pass_fds=[far_end.fileno()],
            )

    def pull_plug(self) -> None:
        """Lose whatever the Pi has not flushed to its card."""
        if self._qemu:
            self._qemu.kill()
            self._qemu.wait()
            self._line.close()
        self._qemu = None

    def is_on(self) -> bool:
        return self._qemu is not None and self._qemu.poll() is None

    def console(self) -> str:
        log = self._folder / "console"
        return log.read_text(errors="replace") if log.exists() else ""

    def prints(self, pattern: str) -> None:
        deadline = time.monotonic() + PATIENCE
        while not re.search(pattern, self.console()):
            if time.monotonic() > deadline:
                raise TimeoutError(f"no {pattern!r} on the console:\n{self.console()[-3000:]}")
            time.sleep(0.05)

    def run(
        self, command: str, user: str = "root", *, stdin: bytes = b"", check: bool = False
    ) -> Result:
        assert user == "root"
        self._serve()
        self._line.sendall(base64.b64encode(command.encode()) + b" " + base64.b64encode(stdin))
        self._line.sendall(b"\n")
        status, said = self._hear(rb"<(\d+) (\S*)>").groups()
        result = Result(int(status), base64.b64decode(said).decode(errors="replace"))
        if check and result.status:
            raise RuntimeError(f"{command!r} exited with {result.status}:\n{result.output}")
        return result

    def sh(self, command: str) -> str:
        return self.run(command, check=True).output.strip()

    def logs(self, pattern: str) -> float:
        """Wait for the box's next line that matches. Return its time since the kernel started."""
        self._serve()
        deadline = time.monotonic() + PATIENCE
        while True:
            lines = LOGGED.findall(self.console())
            for number, (seconds, line) in list(enumerate(lines))[self._read_to :]:
                if re.search(pattern, line):
                    self._read_to = number + 1
                    return float(seconds)
            if time.monotonic() > deadline:
                raise TimeoutError(f"no line matches {pattern!r}; the last: {lines[-10:]}")
            time.sleep(0.2)

    def journal(self) -> list[str]:
        """What the box has logged in this boot."""
        return [line for _, line in LOGGED.findall(self.console())]

    def _serve(self) -> None:
        if not self._serving:
            self._hear(rb"# ")
            self._line.sendall(SERVER.encode())
            self._hear(rb"<ready>\n")
            self._serving = True

    def _hear(self, pattern: bytes) -> re.Match[bytes]:
        self._line.settimeout(PATIENCE)
        while not (found := re.search(pattern, self._heard)):
            if not (more := self._line.recv(65536)):
                raise ConnectionError(f"the Pi is off:\n{self.console()[-3000:]}")
            self._heard += more
        self._heard = self._heard[found.end() :]
        return found
