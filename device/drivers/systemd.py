"""Talking to systemd: ready, alive, and power off."""

import os
import socket
import subprocess

from device.drivers.faults import Report, describe


class Notifier:
    def __init__(self, report: Report) -> None:
        self._report = report
        address = os.environ.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address

    def send(self, state: str) -> None:
        if not self._address:
            return
        try:
            with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
                line.sendto(state.encode(), socket.MSG_DONTWAIT, self._address)
        except OSError as error:
            self._report("systemd", describe(error))
        else:
            self._report("systemd", None)


def power_off() -> str | None:
    """Ask logind to power off. Return its reason if it refuses."""
    # systemctl would report its own exit to our socket.
    environment = {name: value for name, value in os.environ.items() if name != "NOTIFY_SOCKET"}
    try:
        answer = subprocess.run(
            ["systemctl", "--no-ask-password", "poweroff"],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=30,
            env=environment,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return describe(error)
    if answer.returncode <= 0:  # killed by a signal: the shutdown has reached it
        return None
    return " ".join(answer.stderr.split()) or f"systemctl exited with {answer.returncode}"
