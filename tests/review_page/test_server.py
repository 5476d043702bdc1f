import re
import socket
from base64 import b64decode
from dataclasses import replace

import cv2
import numpy as np
import pymupdf
import pytest

from booklet2answers import corrections
from booklet2answers.cli import main
from booklet2answers.review import create_app
from booklet2answers.review.report import report_html
from booklet2answers.review.server import listen
from ingest.source import open_source
from puzzle_model.errors import BookletError
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Rules
from puzzle_model.result import Booklet, Doubt
from tests.typeset import typeset
from tests.typeset.specimens import SUDOKU, SUDOKU_KEY, result_of

HOSTILE = "<img src=x onerror=alert(1)>"
SMUDGED = Doubt("Two smudges.", (Place(Layer.TEXT, 0, 3), Place(Layer.TEXT, 0, 5)))
ODD = Doubt("The rules are odd.", on_rules=True)


class Review:
    """Two puzzles, of which the second is in doubt."""

    def __init__(self, folder, rotation=0, **second):
        page = typeset([SUDOKU, SUDOKU])
        page.document[0].set_rotation(rotation)
        turn = page.document[0].rotation_matrix
        lattice = page.puzzles[0].lattice.mapped(lambda row: [tuple(pymupdf.Point(point) * turn) for point in row])
        self.input, self.path = page.save(folder / "round.pdf"), folder / "corrections.json"
        first = result_of(page.puzzles[0], lattice=lattice, extent=None)
        results = first, result_of(page.puzzles[1], **{"doubts": (SMUDGED, ODD)} | second)
        self.booklet, self.source = Booklet(str(self.input), results), open_source(self.input)
        self.start()

    def start(self):
        self.app = create_app(self.input, self.booklet, self.source, self.path)
        self.client = self.app.test_client()

    def post(self, action, **body):
        return self.client.post("/api/undo" if action == "undo" else f"/api/puzzles/1/{action}", json=body)

    def doubts_after(self, action, **body):
        return [doubt["text"] for doubt in self.post(action, **body).json["current"]["doubts"]]

    def saved(self):
        return corrections.load(self.path, self.source.sha256).items


@pytest.fixture
def review(tmp_path):
    return Review(tmp_path)


def test_doubtful_puzzles_come_first_and_looking_saves_nothing(review):
    assert [puzzle["label"] for puzzle in review.client.get("/api/booklet").json["puzzles"]] == ["2", "1"]
    assert not review.path.exists()


@pytest.mark.parametrize("rotation", [0, 90])
def test_the_crop_lies_under_the_redrawing(tmp_path, rotation):
    review = Review(tmp_path, rotation)
    left, top, right, bottom = review.client.get("/api/puzzles/0").json["current"]["comparison"]["view"]
    crop = cv2.imdecode(np.frombuffer(review.client.get("/api/puzzles/0/printed.jpg").data, np.uint8), 0)

    def has_ink(row, col):
        x, y = (col + 0.5 - left) / (right - left) * crop.shape[1], (row + 0.5 - top) / (bottom - top) * crop.shape[0]
        return crop[int(y) - 24 : int(y) + 24, int(x) - 24 : int(x) + 24].min() < 128

    assert {cell for cell in SUDOKU.grid.cells if has_ink(*cell)} == set(SUDOKU.layer(Layer.TEXT))


def test_a_doubt_stays_until_all_its_places_are_settled(review):
    assert review.doubts_after("values", changes=[["text", 0, 3, "6"]]) == [SMUDGED.text, ODD.text]
    assert review.doubts_after("values", changes=[["text", 0, 5, "4"]]) == [ODD.text]
    assert review.saved()[0].corrected == ("text r1c4", "text r1c6")


def test_doubts_come_back_when_a_check_is_withdrawn_even_after_a_restart(review):
    assert review.doubts_after("checked", checked=True) == []
    review.start()
    assert review.client.get("/api/puzzles/1").json["current"]["checked"]
    assert review.doubts_after("checked", checked=False) == [SMUDGED.text, ODD.text]


def test_new_corners_settle_doubts_about_the_grid_but_not_about_the_rules(review):
    review.post("checked", checked=True)
    review.start()
    corners = review.booklet.results[1].reading.lattice.box.corners
    assert review.doubts_after("reread", genre="Sudoku", rows=6, cols=6, corners=corners) == [ODD.text]
    assert ODD.text not in review.doubts_after("reread", genre="Skyscrapers", rows=6, cols=6, corners=corners)


def test_a_doubt_about_the_rules_outlasts_an_edit_and_new_corners(review):
    review.post("values", changes=[["text", 0, 3, "6"]])
    corners = review.booklet.results[1].reading.lattice.box.corners
    assert review.doubts_after("reread", genre="Sudoku", rows=6, cols=6, corners=corners) == [ODD.text]


def test_only_an_added_puzzle_can_be_removed(review):
    assert "added by hand" in review.post("remove").json["error"]
    assert len(review.client.get("/api/booklet").json["puzzles"]) == 2


def test_undo_goes_back_step_by_step_in_the_file_too(review):
    review.post("values", changes=[["key-row", 4, 0, ""]])
    assert review.post("cut", row=0, col=3).json["current"]["puzzle"]["absent"] == [[0, 3]]
    assert review.post("undo").json["current"]["key"] == SUDOKU_KEY[:6]
    assert review.saved()[0].reading.puzzle.grid == SUDOKU.grid
    assert review.post("undo").json["current"]["key"] == SUDOKU_KEY
    assert review.saved() == () and review.post("undo").status_code == 400


def test_a_new_answer_paragraph_gives_a_new_key(review):
    review.post("values", changes=[["key-row", 0, 0, ""], ["key-row", 4, 0, ""], ["key-column", 0, 0, "yes"]])
    text = "Enter the contents of each marked column from top to bottom."
    assert review.post("answer", text=text).json["current"]["key"] == "264513"


@pytest.mark.parametrize(
    ("action", "body"),
    [
        ("values", {"changes": [["text", 9, 0, "1"]]}),
        ("values", {"changes": [["text", 0, 0, HOSTILE]]}),
        ("values", {"changes": [["shape", 0, 0, "#.#"]]}),
        ("values", {"changes": [["word", 10**9, 0, "FAR"]]}),
        ("values", {"changes": [["ink", 0, 0, "1"]]}),
        ("values", {"changes": 7}),
        ("figure", {"layer": "text", "replaces": [], "cells": [[0, 0]], "label": ""}),
        ("figure", {"layer": "cage", "replaces": [[0, 0]], "cells": [], "label": ""}),
        ("figure", {"layer": "cage", "replaces": [], "cells": [[0, 0], [0, 9]], "label": "3"}),
        ("cut", {"row": -1, "col": 0}),
        ("answer", {"text": None}),
        ("reread", {"genre": "Chess"}),
        ("reread", {"genre": "Sudoku", "rows": 6, "cols": 6, "corners": [[9, 9], [9, 99], [99, 99], [99, 9]]}),
        ("reread", {"genre": "Sudoku", "rows": 6, "cols": 6, "corners": [[9, 9], ["nan", 9], [99, 99], [9, 99]]}),
        ("values", {"changes": [["key-row", 0, 2, "yes"]]}),
        ("reread", {"genre": "Sudoku", "rows": 0, "cols": 6, "corners": [[9, 9], [99, 9], [99, 99], [9, 99]]}),
    ],
)
def test_a_wrong_edit_gets_a_message_and_changes_nothing(review, action, body):
    response = review.post(action, **body)
    assert response.status_code == 400 and response.json["error"]
    assert not review.path.exists()


def test_an_edit_that_cannot_be_saved_is_not_shown_as_made(review):
    review.path.write_text("my notes")
    assert "left as it is" in review.post("values", changes=[["text", 0, 3, ""]]).json["error"]
    assert review.client.get("/api/puzzles/1").json["current"]["key"] == SUDOKU_KEY
    assert review.path.read_text() == "my notes"


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "localhost.other.example"},
        {"Origin": "http://other.example"},
        {"Origin": "http://localhost:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_other_hosts_and_origins_are_refused(review, headers):
    assert review.client.get("/api/pages/1.jpg", headers=headers).status_code == 403
    assert review.client.post("/api/puzzles/1/checked", json={"checked": True}, headers=headers).status_code == 403
    assert not review.path.exists()


def test_a_form_cannot_edit_and_no_other_file_is_served(review):
    assert review.client.post("/api/undo", data="{}", content_type="text/plain").status_code == 415
    paths = ("/static/../server.py", "/static/%2e%2e/server.py", "/round.pdf", "/api/pages/0.jpg", "/api/puzzles/2")
    assert {review.client.get(path).status_code for path in paths} == {404}


def test_it_listens_on_loopback_and_names_a_port_in_use(review):
    server = listen(review.app)
    try:
        assert (server.socket.family, server.socket.getsockname()[0]) == (socket.AF_INET, "127.0.0.1")
        with pytest.raises(BookletError, match="--port"):
            listen(review.app, server.port)
    finally:
        server.server_close()


def test_without_solutions_no_key_or_solution_leaves_the_program(tmp_path):
    quoting = Doubt(f"The example's key comes out as {SUDOKU_KEY}.", on_rules=True)
    review = Review(tmp_path, example=True, doubts=(quoting,))
    client = create_app(review.input, review.booklet, review.source, review.path, solutions=False).test_client()
    edited = client.post("/api/puzzles/0/checked", json={"checked": True})
    for text in (edited.text, client.get("/api/puzzles/1").text, report_html(review.source, review.booklet, False)):
        assert SUDOKU_KEY[:6] not in text and "one solution" in text
        assert {picture.count("<text") for picture in text.split("<svg")} == {0, len(SUDOKU.layer(Layer.TEXT))}


def test_the_command_gives_a_report_without_solutions_and_nothing_else(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    typeset([SUDOKU]).save(tmp_path / "round.pdf")
    assert main(["round.pdf", "--no-solutions"]) == 2
    assert main(["round.pdf", "--no-solutions", "--jobs", "1", "--report"]) == 0
    assert {path.name for path in tmp_path.iterdir()} == {"round.pdf", "round.report.html"}
    assert SUDOKU_KEY not in capsys.readouterr().out + (tmp_path / "round.report.html").read_text(encoding="utf-8")


def test_a_grid_under_unknown_rules_is_shown_and_can_be_corrected(tmp_path):
    rules = Rules("mystery")
    review = Review(tmp_path, rules=rules, puzzle=replace(SUDOKU, rules=rules), doubts=())
    shown = review.post("values", changes=[["text", 0, 0, "2"]]).json["current"]
    assert shown["status"] == "rules not known" and "border-right" in shown["puzzle"]["layers"]
    assert shown["comparison"]["unsolved"].count("<text") == len(SUDOKU.layer(Layer.TEXT)) + 1
    corners = review.booklet.results[1].reading.lattice.box.corners
    review.post("reread", genre="Mystery", rows=6, cols=6, corners=corners)
    assert review.saved()[0].reading.puzzle.layer(Layer.TEXT) == SUDOKU.layer(Layer.TEXT)
    entry = report_html(review.source, review.booklet).split("Mystery")[1]
    assert "data:image/jpeg" in entry and "The puzzle as read" in entry


def test_the_report_stands_alone_and_keeps_text_as_text(tmp_path):
    review = Review(tmp_path, label=HOSTILE, doubts=(Doubt(HOSTILE),), notes=(HOSTILE,))
    html = report_html(review.source, review.booklet)
    assert HOSTILE not in html and html.count("&lt;img") == 3 and html.count(SUDOKU_KEY) == 2
    sources = re.findall(r'src="([^"]*)"', html)
    assert [b64decode(source.removeprefix("data:image/jpeg;base64,"))[:2] for source in sources] == [b"\xff\xd8"] * 2
    assert "<script" not in html and "<link" not in html
    without_pages = report_html(None, review.booklet)
    assert "<img" not in without_pages and SUDOKU_KEY in without_pages
