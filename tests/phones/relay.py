"""A bad Wi-Fi on loopback: it holds each piece of a stream for a while, and keeps their order."""

import queue
import random
import socket
import threading
import time
from contextlib import suppress

SHORTEST, LONGEST = 0.005, 0.120


class Relay:
    def __init__(self, to_port, seed):
        self._to, self._seed = to_port, seed
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._serve, daemon=True).start()

    def close(self):
        self._listener.close()

    def _serve(self):
        """One connection."""
        with (
            self._listener.accept()[0] as near,
            socket.create_connection(("127.0.0.1", self._to)) as far,
        ):
            threads = []
            for way, (source, sink) in enumerate(((near, far), (far, near))):
                sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                held, dice = queue.SimpleQueue(), random.Random(f"{self._seed} {way}")
                for job, *given in ((_take, source, held, dice), (_give, sink, held)):
                    threads.append(threading.Thread(target=job, args=given, daemon=True))
                    threads[-1].start()
            for thread in threads:
                thread.join()


def _take(source, held, dice):
    with suppress(OSError):
        while data := source.recv(1 << 16):
            held.put((time.monotonic() + dice.uniform(SHORTEST, LONGEST), data))
    held.put(None)


def _give(sink, held):
    with suppress(OSError):
        for due, data in iter(held.get, None):
            time.sleep(max(due - time.monotonic(), 0))
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)
