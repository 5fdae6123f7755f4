import gc
import os
import signal
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import HealthCheck, settings

from tests.once import FOLDER

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
os.environ["LANGUAGE"] = "en"  # it outranks the rest of the machine's locale

BOARD = Path(__file__).with_name("board")

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")

# With all the tests in memory, the collector's usual pace takes a tenth of the time.
gc.set_threshold(20_000)

# Under `nohup` or `&` these are ignored, which the programs under test would inherit.
for number in (signal.SIGHUP, signal.SIGINT):
    if signal.getsignal(number) == signal.SIG_IGN:
        signal.signal(number, lambda *_: None)


def pytest_addoption(parser):
    parser.addoption("--brief", action="store_true", help="cut the properties and the monkey short")
    parser.addoption("--soak", action="store_true", help="run the long forms of the abuse tests")
    parser.addoption("--rewrite", action="store_true", help="write the plays as they now go")


def pytest_configure(config):
    if not hasattr(config, "workerinput"):
        folder = TemporaryDirectory()
        config.add_cleanup(folder.cleanup)
        os.environ[FOLDER] = folder.name
    for name, examples in (("brief", 25), ("soak", 5000)):
        if config.getoption(name):
            settings.register_profile(name, settings.get_profile("seeded"), max_examples=examples)
            settings.load_profile(name)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(BOARD):
            item.add_marker("slow")


@pytest.fixture
def soak(request):
    return request.config.getoption("--soak")


@pytest.fixture(autouse=True)
def own_state_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("STATE_DIRECTORY", str(tmp_path / "state"))
    monkeypatch.setenv("TAPBOOM_VOICE", str(tmp_path / "voice"))
    # A stray press that switches phones on must open no port.
    monkeypatch.setenv("TAPBOOM_GATEWAY", str(tmp_path / "gateway.sock"))


@pytest.fixture(autouse=True)
def no_child_for_a_job(request, monkeypatch):
    """A backup or a check-up starts a new Python, which a stray press should not wait for."""
    if "real_jobs" not in request.fixturenames:
        monkeypatch.setattr("device.services.jobs.run_module", lambda *_, **__: '["skipped", []]')


@pytest.fixture
def real_jobs():
    """Lets the menu's backup and check-up run."""


@pytest.fixture
def table(tmp_path):
    """`table(...)` powers a box on. Asking again is a power cut: the saves stay."""
    from tests.table import Table

    with ExitStack() as stack:
        yield lambda config="", **start: stack.enter_context(Table(tmp_path, config, **start))


@pytest.fixture
def tapboom(capsys, tmp_path, monkeypatch):
    """Run a command in an empty folder. Returns its status, output and errors."""
    from device.cli import main

    monkeypatch.chdir(tmp_path)
    return lambda *arguments: (main([*map(str, arguments)]), *capsys.readouterr())
