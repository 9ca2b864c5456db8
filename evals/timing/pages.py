"""Times each page in Chromium, from asking for its address until the last of its content is shown."""

import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, Page

from tests.ui.browser import DESKTOP, PATIENCE_MS, app

START = "App, to its address"
# The address, and something that the page draws last.
PAGES = {
    "Start page": ("/", ".poster >> nth=-1"),
    "Set it up": ("/?new=rads", "button:has-text('Begin')"),
    "Play page": ("/?campaign=long", ".glance"),
    "Campaigns page": ("/campaigns", "text=Deleted campaigns"),
    "Lookup page": ("/lookup", "button:has-text('How do we run away')"),
    "Library page": ("/library", "button:has-text('Ask')"),
    "Prep page": ("/prep", "button:has-text('A mission file')"),
    "Prep, a draft": ("/prep?draft=draft", "[data-testid=stChatInput]"),
    "GR screen, front": ("/table", "button:has-text('Run it')"),
    "GR screen": ("/table?campaign=table", "[data-testid=stChatInput]"),
    "Model page": ("/model", "button:has-text('Use this')"),
}
# Each is timed on the Play page, once it is open.
ACTS = ("Play, a turn", "Play, earlier turns")
NAMES = (START, *PAGES, *ACTS)


def timed(name: str, browser: Browser, home: Path) -> Iterator[float]:
    """Seconds in an app that has just started and a browser with an empty cache, and then again in both."""
    if name == START:
        for _ in range(2):
            start = time.perf_counter()
            with app(home):
                yield time.perf_counter() - start
        return
    path, last = PAGES.get(name, PAGES["Play page"])
    with app(home) as url, browser.new_context(viewport=DESKTOP) as context:
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        for n in range(2):
            start = time.perf_counter()
            if name in PAGES or n == 0:
                page.goto(url + path, wait_until="commit")
                _shown(page, last)
            if name in ACTS:
                start = time.perf_counter()
                _act(page, name, n)
            yield time.perf_counter() - start


def _shown(page: Page, selector: str) -> None:
    """Playwright's own waiting looks ever less often, and would add up to half a second."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not page.locator(selector).first.is_visible():
        if time.monotonic() > deadline:
            raise SystemExit(f"{page.url} never showed {selector}.")
        time.sleep(0.03)


def _act(page: Page, name: str, n: int) -> None:
    if name == ACTS[0]:
        line = f"I count {n + 2} crows"
        page.get_by_test_id("stChatInputTextArea").fill(line)
        page.keyboard.press("Enter")
        _shown(page, f".transcript :text('{line}')")
    else:
        shown = page.locator(".turn").count()
        page.get_by_role("button", name="Earlier turns").dispatch_event("click")
        _shown(page, f".turn >> nth={shown}")
