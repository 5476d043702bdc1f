import re
import signal
import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pymupdf
import pytest
from playwright.sync_api import expect

import booklet2answers
from booklet2answers.review.report import report_html
from ingest.source import open_source
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Rules
from puzzle_model.result import Booklet, Doubt
from tests.scanning import scan_pdf
from tests.typeset import typeset
from tests.typeset.browser import click_cell, drag_corners, press, settle, visit
from tests.typeset.specimens import FLEET, SUDOKU, SUDOKU_KEY, WORDS, result_of

HOSTILE = "<img src=x onerror=alert(1)>"


@contextmanager
def review_command(path, stop):
    command = [sys.executable, "-m", "booklet2answers", "review", str(path), "--no-browser", "--jobs", "1"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield next(match[0] for line in process.stderr if (match := re.search(r"http://\S+", line)))
        finally:
            process.send_signal(stop)
    assert process.returncode == (0 if stop is signal.SIGTERM else -stop)


def test_a_spoilt_clue_in_a_scan_is_doubted_and_its_correction_outlives_a_crash(tab, tmp_path):
    page = typeset([SUDOKU])
    page.document[0].draw_circle(page.puzzles[0].lattice.point(3.5, 1.5), 7.5, fill=(0, 0, 0))
    path = scan_pdf(page.document, tmp_path / "scan.pdf", seed=1, dpi=200)

    with review_command(path, stop=signal.SIGKILL) as url:
        visit(tab, url)
        expect(tab.locator("#remarks")).to_contain_text("row 4, column 2")
        expect(tab.locator("#inspector h3")).to_have_text("Row 4, column 2")
        expect(tab.locator("#rings path").first).to_be_visible()
        press(tab, "2", "Enter")
        expect(tab.locator("#status")).to_have_text("one solution")
        expect(tab.locator("#key")).to_have_text(SUDOKU_KEY)

    with review_command(path, stop=signal.SIGTERM) as url:
        visit(tab, url)
        expect(tab.locator("#key")).to_have_text(SUDOKU_KEY)
        expect(tab.locator("#remarks")).to_have_text("Corrected on the review page; see scan.pdf.corrections.json.")
    assert not booklet2answers.solve(path, corrections=False).results[0].is_settled


def test_the_server_stops_cleanly_while_it_is_drawing_pictures(tmp_path):
    with (
        ExitStack() as connections,
        review_command(typeset([SUDOKU]).save(tmp_path / "round.pdf"), signal.SIGTERM) as url,
    ):
        waiting = [connections.enter_context(closing(HTTPConnection(urlsplit(url).netloc))) for _ in range(30)]
        for connection in waiting:
            connection.request("GET", "/api/pages/1.jpg")
        assert waiting[0].getresponse().status == 200


def test_the_keyboard_reaches_everything_on_the_grid(tab, review, saved):
    review(SUDOKU)
    press(tab, "1", "2", "ArrowRight", "Space", "#", "Shift+ArrowDown", ".", ">", "|", "ArrowUp", "7", "Enter")
    press(tab, "ArrowDown", "ArrowRight", "ArrowRight", "Delete", "ArrowDown", "9", "Escape")
    changes = {
        Place(Layer.TEXT, 0, 0): "12",
        Place(Layer.MARK, 0, 1): "white-circle",
        Place(Layer.FILL, 0, 1): "gray",
        Place(Layer.BORDER_BELOW, 0, 1): "yes",
        Place(Layer.KEY_DOT, 0, 1): "yes",
        Place(Layer.KEY_ROW, 0, 0): "",
        Place(Layer.KEY_COLUMN, 0, 1): "yes",
        Place(Layer.OUTSIDE, -1, 1): "7",
        Place(Layer.TEXT, 0, 3): "",
    }
    assert saved() == SUDOKU.changed(changes)
    for _ in range(len(changes) - 1):
        press(tab, "Control+z")
    assert saved() == SUDOKU.changed({Place(Layer.TEXT, 0, 0): "12"})


def test_the_mouse_mends_a_border_a_clue_and_a_key_row(tab, review, saved):
    misread = {Place(Layer.BORDER_RIGHT, 2, 2): "", Place(Layer.TEXT, 5, 2): "", Place(Layer.KEY_ROW, 4): ""}
    review(SUDOKU, puzzle=SUDOKU.changed(misread))
    click_cell(tab, 2.5, 3.0)
    click_cell(tab, 5.5, 2.5)
    tab.fill("#clue", "5")
    click_cell(tab, 4.5, 0.5, pane="#read")
    tab.click("#key-row")
    assert saved() == SUDOKU
    expect(tab.locator("#key")).to_have_text(SUDOKU_KEY)


def test_a_fleet_is_mended_cell_by_cell(tab, review, saved):
    review(FLEET, puzzle=FLEET.changed({Place(Layer.SHAPE, 0): "###", Place(Layer.SHAPE, 1): "#"}))
    tab.get_by_label("Remove this shape").first.click()
    settle(tab)
    tab.get_by_label("shape 1, row 1, column 2").click()
    tab.click("#add-shape")
    assert saved() == FLEET
    expect(tab.locator("#key")).to_have_text("110")


def test_a_word_is_mended_and_a_slip_is_explained(tab, review, saved):
    review(WORDS, puzzle=WORDS.changed({Place(Layer.WORD): "OAKS"}))
    tab.fill("#word_0_0", "o-k")
    press(tab, "Enter")
    expect(tab.locator("#error")).to_contain_text("should be a word")
    tab.fill("#word_0_0", "oak")
    press(tab, "Enter")
    assert saved() == WORDS
    expect(tab.locator("#status")).to_have_text("one solution")


def test_a_missed_grid_is_read_once_its_corners_and_genre_are_given(tab, review, saved):
    lattice = review(SUDOKU, puzzle=None, lattice=None, rules=Rules("mystery"))
    tab.click("#locate")
    drag_corners(tab, lattice, pymupdf.paper_size("a4")[0])
    for name, value in {"Genre": "sudoku", "Rows": "6", "Columns": "6"}.items():
        tab.locator("#locator").get_by_label(name).fill(value)
    tab.get_by_text("Read again").click()
    assert saved() == SUDOKU
    expect(tab.locator("#key")).to_have_text(SUDOKU_KEY)


def test_solutions_hide_the_overlay_shows_and_text_stays_text(tab, review):
    review(SUDOKU, label=HOSTILE, doubts=(Doubt(HOSTILE),))
    expect(tab.locator("#label")).to_have_text(HOSTILE)
    expect(tab.locator("#remarks")).to_have_text(HOSTILE)
    expect(tab.locator("#trace")).to_be_hidden()
    tab.check("#overlay")
    assert tab.locator("#trace svg").bounding_box() == pytest.approx(tab.locator("#crop").bounding_box(), abs=1)
    tab.uncheck("#show-solutions")
    visit(tab, tab.url)
    expect(tab.locator("#unsolved")).to_be_visible()
    expect(tab.locator("#solved")).to_be_hidden()
    expect(tab.locator("#key")).to_be_hidden()
    press(tab, "Control+Enter")
    expect(tab.locator("#list")).to_contain_text("one solution, page 1, checked")


def test_the_report_has_the_same_switches(tab, tmp_path):
    page = typeset([SUDOKU])
    with open_source(page.save(tmp_path / "round.pdf")) as source:
        html = report_html(source, Booklet("round.pdf", (result_of(page.puzzles[0]),)))
    (tmp_path / "report.html").write_text(html, encoding="utf-8")
    tab.goto((tmp_path / "report.html").as_uri())
    expect(tab.locator(".key")).to_be_visible()
    tab.uncheck("#show-solutions")
    tab.check("#overlay")
    expect(tab.locator(".key")).to_be_hidden()
    expect(tab.locator(".trace")).to_be_visible()
    tab.reload()
    expect(tab.locator("#show-solutions")).not_to_be_checked()
    expect(tab.locator(".spoiler:visible")).to_have_count(0)
    tab.check("#show-solutions")
    expect(tab.locator(".key")).to_be_visible()
