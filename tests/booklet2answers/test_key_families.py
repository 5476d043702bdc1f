"""Keys come from a solution's typed parts, whichever genre it is of."""

import pytest

from booklet2answers.keys.forming import form_key
from booklet2answers.keys.paragraph import interpret
from booklet2answers.keys.recipe import NoKeyError
from puzzle_model.grid import edge
from puzzle_model.notation import puzzle_from_data
from puzzle_model.puzzle import Rules
from puzzle_model.solution import Solution, Symbol, numbered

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


def key_of(genre, paragraph, parts, **clues):
    puzzle = puzzle_from_data(Rules(genre), {"rows": 3, "cols": 3, "key-row": "1 3"} | clues)
    return form_key(interpret(paragraph, puzzle.rules), puzzle, Solution(tuple(puzzle.grid.cells), **parts))


SHADED = {"shaded": frozenset({(0, 0), (0, 1), (2, 0), (2, 2)})}
RING = [(0, 0), (0, 1), (0, 2), (1, 2), (1, 1), (2, 1), (2, 0), (1, 0), (0, 0)]
LOOP = {"lines": frozenset(map(edge, RING, RING[1:]))}
PARTS = {"division": numbered([[(0, 0), (0, 1), (1, 0), (1, 1)], [(0, 2), (1, 2)], [(2, 0), (2, 1), (2, 2)]])}
MARKED = "In the marked rows, give "


@pytest.mark.parametrize(
    ("genre", "parts", "paragraph", "expected"),
    [
        ("akari", SHADED, "For every row, write the number of lamps in that row.", ("202",)),
        ("yajilin", SHADED, "In every row, give the column of the left-most shaded cell, or 0 if none.", ("101",)),
        ("slitherlink", SHADED, MARKED + "the lengths of the internal loop segments.", ("2", "11")),
        ("cave", SHADED, MARKED + "the lengths of the cave groups, not the wall groups.", ("1", "1")),
        ("tapa", SHADED, MARKED + "the lengths of the black and white blocks.", ("21", "111")),
        ("masyu", LOOP, MARKED + "the lengths of the loop pieces that run along that row.", ("2", "1")),
        ("masyu", LOOP, MARKED + "a letter for every visited cell: I if straight, L for a turn.", ("LIL", "LL")),
        ("shikaku", PARTS, MARKED + "the widths of the rectangles.", ("21", "3")),
        ("shikaku", PARTS, "For every cell of the marked rows, give the size of the room it lies in.", ("442", "333")),
        ("shakashaka", {"symbols": {(0, 1): Symbol("◢")}}, "In every row, give the number of triangles.", ("100",)),
    ],
)
def test_other_ways_to_ask_for_a_key(genre, parts, paragraph, expected):
    assert key_of(genre, paragraph, parts) == expected


def test_a_hitoris_key_may_be_its_unshaded_numbers():
    text = ["1 1 2", "2 3 1", "3 2 3"]
    assert key_of("hitori", MARKED + "the unshaded numbers.", SHADED, text=text) == ("2", "2")


@pytest.mark.parametrize(
    ("genre", "paragraph"),
    [
        ("cave", MARKED + "the lengths of the cave groups, not the clue groups."),
        ("shikaku", "In the marked columns, give the widths of the rectangles."),
    ],
)
def test_words_that_do_not_fit_together_give_no_key(genre, paragraph):
    with pytest.raises(NoKeyError):
        interpret(paragraph, Rules(genre))
