"""Edits that go back to the page, and the doubts that edits settle."""

from dataclasses import replace
from pathlib import Path

import pytest

import booklet2answers
from booklet2answers.review import create_app
from ingest.detect.lattice.given import absent_cells
from ingest.source import open_source
from puzzle_model.grid import Grid
from puzzle_model.place import Layer, Mark, Place
from puzzle_model.puzzle import Puzzle, Rules
from puzzle_model.result import Booklet
from solvers import catalogue
from tests.solvers.tiny_boards import fixture
from tests.typeset import Section, key_of, typeset, with_key_marks
from tests.typeset.specimens import SUDOKU, SUDOKU_KEY, result_of
from tests.typeset.wording import answer_for

CHOCO = with_key_marks(fixture(Rules("double-choco")), 1)


def client_for(path, *results):
    app = create_app(path, Booklet(str(path), results), open_source(path), path.with_suffix(".json"))
    return app.test_client()


def adding(placed, genre):
    size = {"rows": placed.puzzle.grid.rows, "cols": placed.puzzle.grid.cols}
    return {"page": placed.page, "label": placed.label, "genre": genre, "corners": placed.lattice.box.corners} | size


def clues_of(reply):
    return {tuple(place): value for *place, value in reply.json["current"]["puzzle"]["clues"]}


def test_an_added_puzzle_is_read_with_the_paragraph_of_its_kin(tmp_path):
    booklet = typeset([Section([CHOCO, CHOCO], answer="")])
    listed = result_of(booklet.puzzles[0])
    client = client_for(booklet.save(tmp_path / "round.pdf"), listed)
    reply = client.post("/api/puzzles", json=adding(booklet.puzzles[1], "Double Choco"))
    assert clues_of(reply) == CHOCO.clues
    assert reply.json["current"]["key"] == key_of(CHOCO, listed.solution)


def test_a_paragraph_that_comes_later_makes_key_dots_of_the_dots_and_keeps_what_was_set(tmp_path):
    booklet = typeset([Section([CHOCO], answer="")])
    client = client_for(booklet.save(tmp_path / "round.pdf"))
    assert clues_of(client.post("/api/puzzles", json=adding(booklet.puzzles[0], "Double Choco"))) != CHOCO.clues
    emptied = min(place for place in CHOCO.clues if place.layer is Layer.FILL)
    client.post("/api/puzzles/0/values", json={"changes": [[*emptied, ""]]})
    reply = client.post("/api/puzzles/0/answer", json={"text": answer_for(CHOCO).paragraph})
    assert clues_of(reply) == CHOCO.changed({emptied: ""}).clues


def test_adding_a_puzzle_that_was_announced_fills_in_its_entry(tmp_path):
    booklet = typeset([SUDOKU])
    client = client_for(booklet.save(tmp_path / "round.pdf"), result_of(booklet.puzzles[0], puzzle=None, lattice=None))
    reply = client.post("/api/puzzles", json=adding(booklet.puzzles[0], "Sudoku")).json
    assert (len(reply["puzzles"]), reply["current"]["key"], reply["current"]["added"]) == (1, SUDOKU_KEY, False)


@pytest.mark.parametrize("absent", [set(), {(0, 0), (0, 1), (1, 0), (4, 3), (2, 5)}])
def test_the_outline_of_a_grid_that_was_not_found_is_taken_from_its_lines(absent):
    booklet = typeset([Puzzle(Rules("nurikabe"), Grid(5, 6, frozenset(absent)))])
    by_hand = booklet.puzzles[0].lattice_in_pixels().mapped(lambda row: [(x + 6, y - 5) for x, y in row])
    assert absent_cells(booklet.page(1), replace(by_hand, grid=Grid(5, 6))) == absent


def test_a_mended_key_row_loses_its_doubt(tmp_path):
    booklet = typeset([SUDOKU])
    lattice = booklet.puzzles[0].lattice
    booklet.document[0].draw_rect((*lattice.point(0, -3), *lattice.point(1, -0.1)), color=None, fill=(1, 1, 1))
    (result,) = booklet2answers.solve(path := booklet.save(tmp_path / "round.pdf")).results
    client = client_for(path, result)
    assert client.post("/api/puzzles/0/values", json={"changes": [["text", 0, 3, "6"]]}).json["current"]["doubts"]
    mended = client.post("/api/puzzles/0/values", json={"changes": [["key-row", 0, 0, "yes"]]}).json["current"]
    assert (mended["key"], mended["doubts"]) == (SUDOKU_KEY, [])


def test_a_users_own_rules_are_offered_and_can_be_chosen(tmp_path, request):
    booklet = typeset([Puzzle(Rules("masyu"), Grid(5, 5), {Place(Layer.MARK): Mark.BLACK_CIRCLE})])
    request.addfinalizer(lambda: catalogue.use_files([]))
    catalogue.use_files([Path(__file__).parents[2] / "docs/examples/full_masyu.py"])
    client = client_for(booklet.save(tmp_path / "round.pdf"), result_of(booklet.puzzles[0]))
    assert "full" in [variant["id"] for variant in client.get("/api/variants?genre=Masyu").json["offered"]]
    chosen = client.post("/api/puzzles/0/reread", json={"genre": "Masyu", "variants": ["full"]}).json["current"]
    assert (chosen["title"], chosen["status"]) == ("Masyu (Full)", "no solution")


def test_variants_are_offered_one_at_a_time(tmp_path):
    client = client_for(typeset([SUDOKU]).save(tmp_path / "round.pdf"))

    def ids(query):
        reply = client.get(f"/api/variants?{query}").json
        return [{variant["id"] for variant in reply[group]} for group in ("chosen", "offered")]

    assert not any("(" in name for name in client.get("/api/booklet").json["genres"])
    chosen, offered = ids("genre=Blokus&variant=given-set")
    assert chosen == {"given-set"} and "polygraph" in offered and not {"given-set", "ambiguous"} & offered
    assert ids("genre=Hydra")[0] == {"ambiguous"}
    assert ids("genre=No such") == [set(), set()]
