import shutil
import sys
from contextlib import ExitStack

import pytest

from tests.needs import lacking, need_program


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def power_on(tmp_path, stack):
    """The installed command on a simulated board, with phones. Its state outlasts each board."""
    from tests.phones.live import PhoneBox

    if sys.platform != "linux":
        lacking("Linux, for the simulated board")
    need_program("cc")
    return lambda *flags, **how: stack.enter_context(PhoneBox(tmp_path, *flags, **how))


@pytest.fixture
def handset(stack):
    from tests.phones.live import Handset

    return lambda box, **how: stack.enter_context(Handset(box.port, **{"code": box.code, **how}))


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    need_program("chromium")
    # It asks no name server for anything, so its own background requests go nowhere.
    flags = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        yield browser
        browser.close()


@pytest.fixture
def phone(browser):
    from tests.phones.browser import Phone

    phones = []

    def scan(url, *size, **how):
        phones.append(Phone(browser, url, *size, **how))
        return phones[-1]

    yield scan
    for each in phones:
        each.context.close()
    assert [error for each in phones for error in each.errors] == []


@pytest.fixture
def room(tmp_path, stack):
    from tests.phones.room import Room

    return lambda config="", folder=tmp_path, **how: stack.enter_context(
        Room(folder, config, **how)
    )


@pytest.fixture
def family(tmp_path, stack):
    from tests.phones.family import Family

    def gather(*names, **how):
        home = Family(tmp_path / "card", *names, **how)
        stack.callback(home.close)
        return home

    return gather
