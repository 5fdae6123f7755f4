"""The page in the system's WebKit and Firefox. Playwright drives only its own builds of those."""

import os
import shutil
import signal
import subprocess
from contextlib import ExitStack, contextmanager, suppress

from tests.board.box import PATIENCE, eventually
from tests.needs import need_program

FIREFOX_PREFERENCES = """
user_pref("marionette.port", 0);
// It asks no name server for anything, so its own background requests go nowhere.
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("fission.autostart", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
"""


def environment(home):
    """Nothing of the user's desktop, language or proxy."""
    return {"PATH": os.environ["PATH"], "HOME": str(home), "DBUS_SESSION_BUS_ADDRESS": "disabled:"}


@contextmanager
def running(command, **how):
    """A program and all its children, ended afterwards."""
    with subprocess.Popen(command, start_new_session=True, **how) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def firefox(url, home):
    from marionette_driver.marionette import Marionette

    need_program("firefox-esr")
    (home / "user.js").write_text(FIREFOX_PREFERENCES)
    command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", home]
    with running(command, env=environment(home)):
        port = home / "MarionetteActivePort"
        eventually(lambda: port.exists() and port.read_text())
        driver = Marionette("127.0.0.1", int(port.read_text()), socket_timeout=PATIENCE)
        driver.start_session(timeout=PATIENCE)
        try:
            driver.set_window_rect(width=500, height=800)
            driver.navigate(url)
            # With no sandbox, a script sees the page's own names.
            yield Tab(driver, sandbox=None)
        finally:
            driver.delete_session()


@contextmanager
def webkit(url, home):
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    need_program("Xvfb")
    need_program("WebKitWebDriver")
    with ExitStack() as stack:
        command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x900x24"]
        screen = stack.enter_context(running(command, stdout=subprocess.PIPE, text=True))
        display = {"DISPLAY": f":{screen.stdout.readline().strip()}"}
        software = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
        service = WebKitGTKService(
            shutil.which("WebKitWebDriver"), env=environment(home) | display | software
        )
        driver = stack.enter_context(WebKitGTK(WebKitGTKOptions(), service))
        driver.set_window_size(450, 800)
        driver.get(url)
        yield Tab(driver)


class Tab:
    """The page in either driver."""

    def __init__(self, driver, **how):
        self._driver, self._how = driver, how

    def evaluate(self, expression):
        return self._driver.execute_script(f"return {expression}", **self._how)

    def texts(self, selector):
        return self.evaluate(
            f"[...document.querySelectorAll(`{selector}`)].map(e => e.textContent)"
        )

    def find(self, selector):
        eventually(lambda: self.texts(selector))
        return self._driver.find_element("css selector", selector)
