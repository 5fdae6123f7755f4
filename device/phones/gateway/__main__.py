"""The gateway's command. systemd passes it two sockets, or the box gives `LINE_FD WEB_FD`."""

import asyncio
import logging
import socket
import sys

from device.phones.gateway.server import Gateway
from device.system.activation import passed_descriptors
from device.system.child import handed_sockets

INTERNET = (socket.AF_INET, socket.AF_INET6)
"""systemd passes its sockets in any order, and only the web's is of these families."""


def main(arguments: list[str]) -> int:
    logging.basicConfig(format="gateway: %(message)s")
    # It would log a traceback for each stranger who does not finish a handshake.
    logging.getLogger("websockets").setLevel(logging.CRITICAL)
    try:
        from_systemd = (socket.socket(fileno=number) for number in passed_descriptors())
        sockets = handed_sockets(arguments) if arguments else from_systemd
        line, web = sorted(sockets, key=lambda each: each.family in INTERNET)
    except (OSError, ValueError):
        print("tapboom: the box starts the gateway; try 'tapboom sim --phones'", file=sys.stderr)
        return 2
    asyncio.run(Gateway(web).run(line, listens=not arguments))
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
