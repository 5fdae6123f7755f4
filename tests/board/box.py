"""The installed command on the simulated board, in a player's verbs."""

import json
import os
import re
import signal
import subprocess
import threading
import time
from contextlib import contextmanager

from tests.board.rig.board import Board
from tests.needs import TAPBOOM

BIG, BIG_LAMP, BUZZER = 17, 27, 12
SEAT = dict(enumerate((4, 5, 6, 22, 23, 26), 1))
LAMP = dict(enumerate((13, 16, 18, 19, 20, 21), 1))
TWO = ("--players", "2")
PATIENCE = 90
"""Only a failing test waits this long, so it may as well suit the busiest machine."""
STORY = re.compile(r"(\w+ )?\w+=")
"""The loop logs these lines in order. A device's may come anywhere among them."""


def eventually(condition, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


class Box(Board):
    def __init__(self, folder, *flags, config="", scene=r"\w+", wrapper=(), **board):
        self.state, self._seen = folder / "state", set()
        if config is not None:
            (folder / "tapboom.yaml").write_text(config)
        command = [*wrapper, TAPBOOM, "run", "--seed", "1", "--state-dir", self.state]
        super().__init__([*command, "--config", folder / "tapboom.yaml", *flags], **board)
        if scene:
            try:
                self.reach(scene)
            except TimeoutError:
                self.__exit__()
                raise

    @property
    def log(self):
        return "\n".join(line for _, line in self.output)

    @property
    def lit(self):
        return {seat for seat, pin in LAMP.items() if self.level(pin)}

    def _bounce(self, pin, down, bounces):
        """Stamped in advance, so that a test that is held up does not stage a second press."""
        first = self.set_button(pin, down)
        for number, level in enumerate((not down, down) * bounces, 1):
            time.sleep(0.0005)
            self.set_button(pin, level, at=first + 0.0005 * number)
        return first

    @property
    def scenes(self):
        return re.findall(r"^scene=(.*)", self.log, re.MULTILINE)

    def wait_for(self, pattern, timeout=PATIENCE):
        """Wait for a line that was not waited for before. Return when it was printed."""
        deadline = time.monotonic() + timeout
        while True:
            running, lines = self._reader.is_alive(), self.output[:]
            for number, (at, line) in enumerate(lines):
                if number not in self._seen and re.search(pattern, line):
                    self._seen.add(number)
                    if STORY.match(line):
                        self._seen |= {n for n in range(number) if STORY.match(lines[n][1])}
                    return at
            if not running or time.monotonic() > deadline:
                raise TimeoutError(f"no line matches {pattern!r}; the last: {lines[-5:]}")
            time.sleep(0.01)

    def reach(self, scene):
        return self.wait_for(f"scene={scene}$")

    def stop(self, timeout=PATIENCE):
        return super().stop(timeout)

    def exit_status(self):
        return self.process.wait(PATIENCE)

    @contextmanager
    def all_at_once(self):
        """The box hears of these edges together, however long the test takes to send them."""
        self.process.send_signal(signal.SIGSTOP)
        os.waitid(os.P_PID, self.process.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)
        try:
            yield
        finally:
            self.process.send_signal(signal.SIGCONT)

    @contextmanager
    def chattering(self, pin):
        """A thousand edges a second, and then open."""

        def chatter():
            began, edges = time.monotonic(), 0
            while not over.wait(0.002):
                while edges < (time.monotonic() - began) * 1000:
                    edges += 1
                    self.set_button(pin, edges % 2 == 1, at=began + (edges - 1) / 1000)
            self.set_button(pin, False)

        over, thread = threading.Event(), threading.Thread(target=chatter)
        thread.start()
        try:
            yield
        finally:
            over.set()
            thread.join()

    def ok(self, then=None):
        time.sleep(0.6)
        self.press(BIG)
        return then and self.reach(then)

    def next(self, times, seat=1):
        for _ in range(times):
            self.press(SEAT[seat])

    def choose(self, entry, then=None):
        """In a menu that has just opened, with each step seen to be taken before the next."""
        while True:
            at = self.wait_for("^cursor=")
            if (at, f"cursor={entry}") in self.output:
                return self.ok(then)
            assert self.log.count("cursor=") < 200, f"the menu has no {entry}"
            self.press(SEAT[1])

    def hold(self, then):
        self.set_button(BIG, True)
        self.reach(then)
        self.set_button(BIG, False)

    def claim_the_first(self, then="scores"):
        """From the walk to the scores, for two players."""
        self.reach("walk")
        self.press(SEAT[1])
        self.press(SEAT[2])
        self.reach("claims")  # it comes by itself, and an OK could cross with it
        return self.ok(then)

    def play_round(self):
        self.ok("round")
        self.press(BIG)
        return self.claim_the_first()

    def history(self):
        command = [TAPBOOM, "history", "--json", "--state-dir", self.state]
        return [json.loads(line) for line in subprocess.check_output(command).splitlines()]

    def picture(self):
        """The bounds of what the OLED shows, once it has been drawn from top to bottom."""
        bounds = self.oled().getbbox()
        return bounds if bounds and bounds[1] < 8 and bounds[3] > 56 else None

    def header(self):
        return self.oled().crop((1, 0, 127, 11)).tobytes()

    def shows_notice(self, text):
        from device.model.view import Notice, Picture, View
        from device.screens import small

        image, _ = small.draw(Picture(View(text), notices=(Notice(text),)), 0)
        return self.header() == image.crop((1, 0, 127, 11)).tobytes()
