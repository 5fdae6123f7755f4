"""Runs of pytest, each in a fork of its own, on a scratch copy of the project."""

import multiprocessing
import os
import resource
import signal
import sys
import tempfile
import time
from importlib.machinery import SourceFileLoader
from pathlib import Path
from typing import NamedTuple

import coverage
import pytest

EXAMPLES = "not slow and not soak and not hypothesis"
"""Tests that try many cases would take most of the time, so the figure is a lower bound."""


class Known(NamedTuple):
    """A test that passes with no fault planted. Its seconds are the processor's."""

    id: str
    seconds: float
    lines: dict[str, set[int]]


def _keep_to_loopback(event, arguments):
    """A fault can swap a test's address for the default, which is open to the whole network."""
    if event in ("socket.bind", "socket.connect"):
        address = arguments[1]
        if isinstance(address, tuple) and address[0] not in ("127.0.0.1", "::1", "localhost"):
            raise PermissionError(f"{address} is not on loopback")


def _forked(root, work, *arguments):
    """What `work` told, up to its end or its death."""

    def begin():
        os.chdir(root)
        sys.path[0], sys.dont_write_bytecode = str(root), False
        for name in [name for name in sys.modules if name.partition(".")[0] == "tests"]:
            del sys.modules[name]
        for stream in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
        resource.setrlimit(resource.RLIMIT_DATA, (2 << 30, 2 << 30))
        sys.addaudithook(_keep_to_loopback)
        work(theirs.send, *arguments)
        os._exit(0)  # a fault may have left a thread that never ends

    ours, theirs = multiprocessing.Pipe(duplex=False)
    child = multiprocessing.get_context("fork").Process(target=begin)
    child.start()
    theirs.close()
    told = []
    with ours:
        try:
            while True:
                told.append(ours.recv())
        except EOFError:
            child.join()
    return told


def _pytest(plugin, *arguments):
    with tempfile.TemporaryDirectory(dir="..") as folder:
        options = ["-q", "--assert=plain", "--tb=no", "-pno:cacheprovider", f"--basetemp={folder}"]
        options += ["--disable-plugin-autoload", "-p_hypothesis_pytestplugin"]
        return pytest.main([*options, *arguments], plugins=[plugin])


class _Survey:
    def __init__(self, cover):
        self.cover, self.tests, self.failed = cover, {}, set()

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item):
        self.cover.switch_context(item.nodeid)
        began = time.process_time()
        result = yield
        self.tests[item.nodeid] = time.process_time() - began
        return result

    def pytest_runtest_logreport(self, report):
        if report.failed:
            self.failed.add(report.nodeid)

    pytest_collectreport = pytest_runtest_logreport


def _survey(tell, targets, paths):
    patterns = (f"{target.rstrip('/')}{ending}" for target in targets for ending in ("*", "/*"))
    cover = coverage.Coverage(data_file=None, include=[*patterns])
    cover.start()
    survey = _Survey(cover)
    _pytest(survey, "-m", EXAMPLES, "--continue-on-collection-errors", *paths)
    cover.stop()
    data, lines = cover.get_data(), {id: {} for id in (*survey.tests, "")}
    for file in data.measured_files():
        name = os.path.relpath(file)
        for line, ids in data.contexts_by_lineno(file).items():
            for id in ids:
                lines[id].setdefault(name, set()).add(line)
    known = [(id, seconds, lines[id]) for id, seconds in survey.tests.items()]
    tell(([test for test in known if test[0] not in survey.failed], sorted(survey.failed)))


def survey(root, targets, paths):
    """The tests that pass, and the names of those that fail."""
    ((known, failed),) = _forked(root, _survey, targets, paths)
    return [Known(*test) for test in known], failed


class _Trial:
    def __init__(self, tell, tests):
        self.tell, self.tests = tell, {test.id: test for test in tests}

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items):
        found = {item.nodeid: item for item in items}
        items[:] = [found[id] for id in self.tests if id in found]

    def pytest_runtest_logstart(self, nodeid):
        self.tell(nodeid)
        _allow(5 + 5 * self.tests[nodeid].seconds)


def _allow(seconds):
    """An endless loop is timed by the processor, so that a busy machine kills no mutant."""
    signal.setitimer(signal.ITIMER_PROF, seconds)
    signal.alarm(round(4 * seconds))  # a deadlock uses no processor


def _try(tell, tests, file, source):
    compiled, path = SourceFileLoader.get_code, file and str(Path(file).resolve())
    SourceFileLoader.get_code = lambda loader, name: (
        compile(source, path, "exec") if loader.path == path else compiled(loader, name)
    )
    tell("importing")
    _allow(20)
    files = sorted({test.id.partition("::")[0] for test in tests})
    if _pytest(_Trial(tell, tests), "--exitfirst", *files) == pytest.ExitCode.OK:
        tell(None)


def first_failure(root, batches, file=None, source=None):
    """The test that fails or never ends, with `source` in the place of `file`."""
    # Most mutants die at once, and collecting every file would take longer than that.
    for tests in filter(None, batches):
        if failure := _forked(root, _try, tests, file, source)[-1]:
            return failure
    return None
