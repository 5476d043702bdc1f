"""The system's Chromium, headless, and the review page's basic moves."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from puzzle_model.drawing.svg import UNIT

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_OFFLINE = "--disable-gpu --disable-quic --disable-background-networking --disable-component-update --disable-sync"


@contextmanager
def chromium():
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    assert path, "install Chromium, or name its executable in the variable CHROMIUM"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_OFFLINE.split())
        yield browser
        browser.close()


def settle(tab):
    """Wait until the page has had all its answers."""
    tab.wait_for_selector("body:not([data-busy])")


def click_cell(tab, row, col, pane="#printed"):
    """At a position in cells: 0.5, 0.5 is the middle of the first."""
    settle(tab)
    left, top, width, _ = (float(side) / UNIT for side in tab.get_attribute("#unsolved svg", "viewBox").split())
    scale = tab.locator(pane).bounding_box()["width"] / width
    tab.click(pane, position={"x": (col - left) * scale, "y": (row - top) * scale})


def visit(tab, url):
    tab.goto(url)
    tab.wait_for_selector("#board:focus")


def press(tab, *keys):
    for key in keys:
        tab.keyboard.press(key)
    settle(tab)


def drag_corners(tab, lattice, page_width):
    """In the open dialog, as a hand would: each a pixel off."""
    for number, (x, y) in enumerate(lattice.box.corners, 1):
        tab.hover(f"#corner-{number}")
        sheet = tab.locator("#sheet").bounding_box()
        scale = sheet["width"] / page_width
        tab.mouse.down()
        tab.mouse.move(sheet["x"] + x * scale + 1, sheet["y"] + y * scale - 1)
        tab.mouse.up()


@contextmanager
def replies_held(tab):
    """As while a hard puzzle is being solved."""
    held = []
    tab.route("**/api/puzzles/*/*", lambda route: held.append(route), times=1)
    yield
    while not held:
        tab.wait_for_timeout(10)
    held[0].continue_()
    settle(tab)
