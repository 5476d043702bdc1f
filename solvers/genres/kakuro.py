"""Kakuro."""

from functools import cache
from itertools import combinations

from puzzle_model.expected import Expected, Texts, Use
from puzzle_model.grid import Cell
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.notation import cell_name
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look
from solvers.checks.board import Board, Faults, each, rule
from solvers.checks.values import given_numbers_are_kept, unbroken_lines
from solvers.formula import Lit
from solvers.genre import Genre
from solvers.model import Model, Number
from solvers.terms import MalformedPuzzleError
from solvers.vocabulary.values import Values, numbers_with_givens, runs

_DIGITS = range(1, 10)
_STEPS = {Layer.ACROSS: (0, 1), Layer.DOWN: (1, 0)}


def rules(puzzle: Puzzle, model: Model) -> Values[int]:
    white = _white_cells(puzzle)
    options = {cell: set(_DIGITS) for cell in sorted(white)}
    entries = []
    for layer, step in _STEPS.items():
        sums = model.numbers(layer)
        for run in runs(white, step):
            total = sums.pop((run[0][0] - step[0], run[0][1] - step[1]), None)
            entries.append((run, total))
            for cell in run if total else ():
                options[cell] &= {digit for value in total or () for way in _ways(len(run), value) for digit in way}
        for cell in sums:
            raise MalformedPuzzleError(f"The sum at {cell_name(cell)} has no cells to add up.", Place(layer, *cell))
    for cell in sorted(puzzle.layer(Layer.TEXT).keys() - white):
        raise MalformedPuzzleError(f"The digit at {cell_name(cell)} is not in a white cell.", Place(Layer.TEXT, *cell))
    digits = numbers_with_givens(model, {cell: sorted(left) for cell, left in options.items()})
    for run, total in entries:
        _adds_up(digits, run, total)
    return digits


def _adds_up(digits: Values[int], run: list[Cell], total: Number | None) -> None:
    model = digits.model
    places = {digit: [digits.cells[cell][digit] for cell in run if digit in digits.cells[cell]] for digit in _DIGITS}
    if total is None:
        for lits in places.values():
            model.at_most_one(lits)
        return
    ways: dict[tuple[int, ...], Lit] = {}
    for value, chosen in total.items():
        ways |= model.choice((way for way in _ways(len(run), value) if all(places[digit] for digit in way)), chosen)
    for digit, lits in places.items():
        model.exactly_one([*lits, *(lit for way, lit in ways.items() if digit not in way)])


@cache
def _ways(length: int, total: int) -> list[tuple[int, ...]]:
    return [way for way in combinations(_DIGITS, length) if sum(way) == total]


def _white_cells(puzzle: Puzzle) -> frozenset[Cell]:
    return frozenset(puzzle.grid.cells).difference(*map(puzzle.layer, (Layer.FILL, Layer.ACROSS, Layer.DOWN)))


@rule("The digits from 1 to 9 do not fill exactly the white cells")
def white_cells_hold_digits(board: Board) -> Faults:
    return each({cell for cell, number in board.written.items() if 1 <= number <= 9} ^ _white_cells(board.puzzle))


@rule("A digit is repeated in an entry")
def no_repeats_in_an_entry(board: Board) -> Faults:
    entries = unbroken_lines(board.grid, _white_cells(board.puzzle))
    return (entry for entry in entries if len({board.tokens[cell] for cell in entry}) < len(entry))


@rule("An entry does not add up to its sum")
def sums_are_right(board: Board) -> Faults:
    def total_from(row: int, col: int, down: int, across: int) -> int:
        cell = row + down, col + across
        return board.written[cell] + total_from(*cell, down, across) if cell in board.written else 0

    yield from board.wrong_numbers(lambda cell: total_from(*cell, 0, 1), Layer.ACROSS)
    yield from board.wrong_numbers(lambda cell: total_from(*cell, 1, 0), Layer.DOWN)


GENRE = Genre(
    id="kakuro",
    names=("Kakuro", "Cross Sums", "Cross Sum", "Kakro"),
    summary="Write a digit from 1 to 9 into every white cell. No digit is repeated in an entry, an unbroken line of "
    "white cells across or down. A number above a diagonal is the sum of the entry to its right, and a number below "
    "one the sum of the entry under it.",
    expects=Expected(
        texts=Texts(lowest=1, highest=9), sums=True, fills=Use.CLUE, borders=Use.DECORATION, any_outline=True
    ),
    look=Look.VALUES,
    model=rules,
    checks=(white_cells_hold_digits, no_repeats_in_an_entry, sums_are_right, given_numbers_are_kept),
    link=LinkLayout(("kakuro",), (Part.SUMS,)),
    vocabulary="place enter fill add total equal horizontal vertical group block run word consecutive contiguous "
    "triangle gray grey black left top duplicate different crossword corresponding",
)
