"""The root unit. systemd starts it with a listening socket; it writes one file, and ends."""

import os
import socket
import sys

from device.backup.card import BACKUP, BOOT, SETTINGS, Files, answer

FIRST_PASSED = 3


def main() -> int:
    if os.environ.get("LISTEN_FDS") != "1":
        print("tapboom: only tapboom-card.socket starts this", file=sys.stderr)
        return 2
    with socket.socket(fileno=FIRST_PASSED) as listener, listener.accept()[0] as box:
        answer(box, Files(BOOT / BACKUP, BOOT / SETTINGS))
    return 0


if __name__ == "__main__":
    sys.exit(main())
