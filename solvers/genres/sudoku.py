"""Sudoku, with boxes of any shape."""

from puzzle_model.expected import Expected, Texts, Use
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look
from solvers.checks.board import Board, Faults, rule
from solvers.checks.values import given_numbers_are_kept, lacking_a_number, latin_square
from solvers.genre import Genre
from solvers.model import Model
from solvers.terms import MalformedPuzzleError
from solvers.vocabulary.values import Values, numbers_with_givens, rows_and_columns, side_of_square


def rules(puzzle: Puzzle, model: Model) -> Values[int]:
    size = side_of_square(puzzle.grid)
    if any(len(box) != size for box in puzzle.regions):
        raise MalformedPuzzleError(f"The thick borders should divide the grid into boxes of {size} cells.")
    digits = range(1, size + 1)
    houses = rows_and_columns(puzzle.grid) + [sorted(box) for box in puzzle.regions]
    options = {cell: set(digits) for cell in puzzle.grid.cells}
    certain = {cell: min(number) for cell, number in model.numbers().items() if len(number) == 1}
    for house in houses:
        taken = {certain[cell] for cell in house if cell in certain}
        for cell in set(house).difference(certain):
            options[cell] -= taken
    numbers = numbers_with_givens(model, {cell: sorted(left) for cell, left in options.items()})
    numbers.has_each_once(digits, houses)
    return numbers


@rule("A box does not hold each number once")
def boxes_hold_each_number(board: Board) -> Faults:
    return lacking_a_number(board, board.puzzle.regions)


GENRE = Genre(
    id="sudoku",
    names=("Sudoku", "Classic Sudoku", "Number Place", "Standard Sudoku"),
    summary="Write a number from 1 to the length of a side into every cell, so that each row, each column and each "
    "outlined box holds each number once. Some are given.",
    expects=Expected(texts=Texts(lowest=1, above_side=0), fills=Use.DECORATION, borders=Use.CLUE),
    look=Look.VALUES,
    model=rules,
    checks=(latin_square, boxes_hold_each_number, given_numbers_are_kept),
    link=LinkLayout(("sudoku",), (Part.NUMBERS, Part.BOXES)),
    vocabulary="digit place fill empty region block bold thick repeat appear size range",
)
