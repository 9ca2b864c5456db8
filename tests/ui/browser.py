"""Runs the real app on loopback and opens it in Chromium.

with app(home) as url, chromium() as browser:
    page = open_page(browser, url)
"""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from socket import create_server

from playwright.sync_api import expect, sync_playwright

DESKTOP = {"width": 1360, "height": 900}
PHONE = {"width": 390, "height": 844}
PATIENCE_MS = 60_000
COMMAND = [sys.executable, "-c", "import sys; from ui.cli.main import main; sys.exit(main())"]

expect.set_options(timeout=PATIENCE_MS)


def environment(home, **changes):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("OPENAI_")}
    return inherited | {"GAMERUNNER_HOME": str(home), "GAMERUNNER_MODEL": "none"} | changes


def terminal(home, *arguments, given="", **changes):
    """Runs a command in a process of its own, which must succeed."""
    env = environment(home, **changes)
    done = subprocess.run(
        [*COMMAND, *arguments], input=given, env=env, capture_output=True, text=True, timeout=300
    )
    assert done.returncode == 0, done.stderr
    return done


@contextmanager
def app(home, **changes):
    """Yields the app's address. It has no model and no key unless `changes` to its environment give them."""
    with create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    env = environment(home, **changes)
    command = [*COMMAND, "--port", str(port), "--no-browser"]
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = f"http://127.0.0.1:{port}"
            assert url in server.stdout.readline(), "The app did not start."
            yield url
        finally:
            server.terminate()
            try:
                server.wait(15)
            except subprocess.TimeoutExpired:
                server.kill()


@contextmanager
def chromium():
    """The one on PATH, or else Playwright's own."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        try:
            yield browser
        finally:
            browser.close()


def open_page(browser, url, *, viewport=DESKTOP, scheme="light"):
    """A new tab with a session of its own. `page.requested` lists every address that it has asked for."""
    page = browser.new_page(viewport=viewport, color_scheme=scheme)
    page.set_default_timeout(PATIENCE_MS)
    page.requested = []
    page.on("request", lambda request: page.requested.append(request.url))
    page.goto(url)
    page.locator(".badge").wait_for()
    settle(page)
    return page


def settle(page):
    """Waits until the page is drawn and no turn is under way."""
    page.wait_for_timeout(150)
    page.wait_for_function(
        """() => document.querySelector('.stApp').dataset.testScriptState === 'notRunning'
            && !document.querySelector('.working, [data-testid=stSkeleton]')"""
    )


def click(page, name, *, exact=False):
    page.get_by_role("button", name=name, exact=exact).first.click()
    settle(page)


def say(page, line):
    box = page.get_by_test_id("stChatInputTextArea")
    box.fill(line)
    box.press("Enter")
    settle(page)
