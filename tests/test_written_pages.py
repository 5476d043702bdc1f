"""A page on which somebody has begun to solve, and gone wrong."""

import pytest

import booklet2answers
from puzzle_model.place import Layer
from puzzle_model.puzzle import Rules
from solvers.solve import solve
from tests.ingest.grid_drawing import Drawing
from tests.solvers.tiny_boards import fixture


def written_on(path, **hand):
    puzzle = fixture(Rules("sudoku"))
    givens, solution = puzzle.layer(Layer.TEXT), solve(puzzle).solutions[0]
    drawing = Drawing(puzzle.grid.rows, puzzle.grid.cols, font="hebo").ruled().edges(puzzle.borders, 0.08)
    for (row, col), digit in givens.items():
        drawing.text(row + 0.5, col + 0.5, digit)
    for row, col in [cell for cell in puzzle.grid.cells if cell not in givens][:4]:
        drawing.sheet.insert_text(drawing.point(row + 0.75, col + 0.3), "2", fontsize=0.7 * drawing.cell, **hand)
    drawing.document.save(path)
    (result,) = booklet2answers.solve(path, genre="sudoku").results
    return result, solution


@pytest.mark.parametrize(
    ("hand", "name"),
    [
        ({"fontname": "hebo", "color": (0.1, 0.2, 0.8)}, "blue ink"),
        ({"fontname": "hebo", "color": (0.5, 0.5, 0.5)}, "gray ink"),
        ({"fontname": "cour"}, "a thinner hand"),
    ],
)
def test_entries_in_another_ink_are_left_out_with_a_doubt(hand, name, tmp_path):
    result, solution = written_on(tmp_path / "page.pdf", **hand)
    (doubt,) = result.doubts
    assert result.solution == solution
    assert name in doubt.text
    assert len(doubt.places) == 4


def test_a_conflict_within_the_print_is_no_writing(tmp_path):
    assert written_on(tmp_path / "page.pdf", fontname="hebo")[0].status == "none"
