"""The root unit. systemd starts it with a listening socket; it writes one file, and ends."""

import sys

from device.backup.boot_partition import BACKUP, BOOT, SETTINGS, LocalFiles, answer
from device.system.activation import serve_once

if __name__ == "__main__":
    files = LocalFiles(BOOT / BACKUP, BOOT / SETTINGS)
    sys.exit(serve_once("tapboom-card.socket", lambda box: answer(box, files)))
