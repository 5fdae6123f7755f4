"""The installed command with its gateway on loopback, and a phone that is only a socket."""

import json
import queue
import re
import socket
import threading
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from device.scenes.router import TAP_GUARD
from tests.board.box import PATIENCE, Box, eventually


class PhoneBox(Box):
    def __init__(self, folder, *flags, port=0, **how):
        super().__init__(folder, "--phones", f"127.0.0.1:{port}", *flags, **how)

    @property
    def url(self):
        return eventually(lambda: re.findall(r"^join=(.*)", self.log, re.MULTILINE))[-1]

    @property
    def port(self):
        return urlsplit(self.url).port

    @property
    def code(self):
        return self.url.rpartition("/")[2]

    @property
    def gateway(self):
        """Its process id."""
        threads = Path(f"/proc/{self.process.pid}/task").glob("*/children")
        return next((int(pid) for file in threads for pid in file.read_text().split()), None)


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def resident_kib(pid):
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1])


def dial(port, through=None):
    """`through` is the port of a relay."""
    line = socket.create_connection(("127.0.0.1", through or port))
    line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    origin = f"http://127.0.0.1:{port}"
    return connect(f"ws://127.0.0.1:{port}/socket", sock=line, origin=origin, open_timeout=PATIENCE)


class Handset:
    """It answers pings as the page does, on a clock of its own."""

    def __init__(self, port, *, code="", token="", through=None, skew=1234.5):
        self.you, self.seen, self.skew, self.pongs = {}, {}, skew, 0
        self.refusals = queue.SimpleQueue()
        self.socket = dial(port, through).__enter__()
        self._reader = threading.Thread(target=self._read)
        self._reader.start()
        self.say("hello", token=token, code=code)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()
        self._reader.join()

    def say(self, kind, **fields):
        self.socket.send(json.dumps({"t": kind, **fields}))

    def sit(self, name):
        self.say("sit", name=name)
        eventually(lambda: self.seen and self.you.get("seat"))
        return self

    def offered(self):
        return [option["id"] for option in self.seen.get("options", ())]

    def choose(self, id):
        eventually(lambda: id in self.offered())
        time.sleep(TAP_GUARD + 0.1)
        self.say("choose", id=id, revision=self.seen["revision"])

    def press(self, *, big=False, early=0.0):
        self.say("press", big=big, at=time.monotonic() - self.skew - early)

    def _read(self):
        with suppress(ConnectionClosed):
            for text in self.socket:
                match json.loads(text):
                    case {"t": "ping", "at": at}:
                        self.say("pong", ping=at, at=time.monotonic() - self.skew)
                        self.pongs += 1
                    case {"t": "you"} as you:
                        self.you = you
                    case {"t": "view"} as seen:
                        self.seen = seen
                    case {"t": "refused", "why": why}:
                        self.refusals.put(why)
