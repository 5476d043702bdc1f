"""Keys come from a solution's typed parts, whichever genre it is of."""

import pytest

from booklet2answers.keys.forming import form_key
from booklet2answers.keys.paragraph import interpret
from puzzle_model.notation import puzzle_from_data
from puzzle_model.puzzle import Rules
from puzzle_model.solution import Solution, Symbol

ROWS = "Write down the marked rows, left to right. "
POLES = {"symbols": {(0, 0): Symbol.PLUS, (0, 1): Symbol.MINUS, (1, 2): Symbol.PLUS}}
SLANTS = {"symbols": {(r, c): Symbol.RISING if r == c else Symbol.FALLING for r in range(2) for c in range(3)}}
LETTERS = {"values": {(0, 0): "O", (0, 2): "X"}}
BRIDGES = {"bridges": {((0, 0), (0, 2)): 2, ((0, 0), (2, 0)): 1}}


@pytest.mark.parametrize(
    ("parts", "paragraph", "expected"),
    [
        (POLES, ROWS + "Use X for an empty cell.", ("+-X", "XX+")),
        (POLES, ROWS + "Use P for a positive pole, N for a negative pole and O otherwise.", ("PNO", "OOP")),
        (POLES, "In each row, give the number of plus signs.", ("110",)),
        (SLANTS, ROWS, ("/\\\\", "\\/\\")),
        (SLANTS, ROWS + "Use Z for a rising diagonal and N for a falling diagonal.", ("ZNN", "NZN")),
        (LETTERS, ROWS + "Skip blank cells. If all cells of a row are blank, write Z.", ("OX", "Z")),
        (BRIDGES, ROWS + "Use S for a single bridge, D for a double bridge, X for an empty cell.", ("3D2", "SXX")),
        (BRIDGES, ROWS + "Skip clues. Use H for a horizontal bridge, V for a vertical, else X.", ("H", "VXX")),
    ],
)
def test_every_family_has_its_key(parts, paragraph, expected):
    data = {"rows": 3, "cols": 3, "key-row": "1 2", "text": ["3 . 2", ". . .", "1 . ."]}
    puzzle = puzzle_from_data(Rules("sudoku"), data)
    assert form_key(interpret(paragraph, puzzle.rules), puzzle, Solution(tuple(puzzle.grid.cells), **parts)) == expected
