"""The gateway's command. systemd passes it two sockets, or the box gives `WEB_FD UNIX_FD`."""

import asyncio
import logging
import socket
import sys

from device.phones.gateway.server import Gateway
from device.system.activation import passed_descriptors


def main(arguments: list[str]) -> int:
    logging.basicConfig(format="gateway: %(message)s")
    # It would log a traceback for each stranger who does not finish a handshake.
    logging.getLogger("websockets").setLevel(logging.CRITICAL)
    try:
        sockets = [
            socket.socket(fileno=int(number)) for number in arguments or passed_descriptors()
        ]
        unix, web = sorted(sockets, key=lambda each: each.family != socket.AF_UNIX)
    except (OSError, ValueError):
        print("tapboom: the box starts the gateway; try 'tapboom sim --phones'", file=sys.stderr)
        return 2
    asyncio.run(Gateway(web).run(unix, listens=not arguments))
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
