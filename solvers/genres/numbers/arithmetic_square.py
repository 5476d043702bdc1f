"""Arithmetic Square."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from itertools import pairwise

from puzzle_model.cell_names import cell_name
from puzzle_model.clues.kinds.operators import DIVIDED, EQUALS, MINUS, OPERATOR, OPERATORS, PLUS, RESULT, TIMES
from puzzle_model.expected import UNKNOWN, Expected, Wanted
from puzzle_model.grid import Cell
from puzzle_model.place import Layer, Option, Place
from puzzle_model.puzzle import Puzzle
from solvers.answers import VALUES
from solvers.board import Board, Faults
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.values import EachNumberIsUsedOnce, GivenNumbersStay
from solvers.terms import MalformedPuzzleError
from solvers.vocabulary.arithmetic import OPERATIONS, RELATIONS
from solvers.vocabulary.values import Values

_ORDERS = (Option.LEFT_TO_RIGHT, Option.MULTIPLY_FIRST)
_Progress = tuple[int, Fraction, Fraction]
"""How many numbers are passed, the sum of the terms that are finished, and the term that is under way."""


class LinesGiveTheirResults(Rule):
    sentence = (
        "With the operators between its cells, each row and column gives the result at its end, or obeys the relation "
        "there. Steps may be negative or fractions."
    )
    reads = Expected(
        options=frozenset(_ORDERS),
        guesses=tuple((Layer.OPTION, order) for order in _ORDERS),
        others=(Wanted(OPERATOR), Wanted(RESULT)),
    )

    def model(self, model: Model) -> None:
        for spot, number in model.numbers(RESULT).items():
            *signs, relation = _signs(model.puzzle, spot)
            moves = partial(_moves, (PLUS, *signs), _multiplies_first(model.puzzle, signs))
            start, line = (0, Fraction(0), Fraction(0)), sorted(model.grid.seen_from(spot))
            for result, chosen in number.items():
                Values.of(model).read_along(line, start, moves, partial(_ends_at, relation, result), chosen)

    def check(self, board: Board) -> Faults:
        for spot, printed in board.puzzle.layer(RESULT).items():
            line = sorted(board.grid.seen_from(spot))
            *signs, relation = _signs(board.puzzle, spot)
            numbers = [Fraction(board.written.get(cell) or 1) for cell in line]
            for strongest in ((TIMES, DIVIDED) if _multiplies_first(board.puzzle, signs) else (), OPERATORS):
                while indices := [index for index, sign in enumerate(signs) if sign in strongest]:
                    at = indices[0]
                    numbers[at : at + 2] = [OPERATIONS[signs.pop(at)](*numbers[at : at + 2])]
            meant = (int(printed) + offset for offset in board.terms.offsets)
            if printed != UNKNOWN and not any(RELATIONS[relation](numbers[0], result) for result in meant):
                yield line


def _signs(puzzle: Puzzle, spot: Cell) -> list[str]:
    """The operator after each cell of a result's line, and after the last one the relation."""
    down, across = (0, 1) if spot[0] < puzzle.grid.rows else (1, 0)
    line = sorted(puzzle.grid.seen_from(spot))
    if min(spot) < 0:
        raise MalformedPuzzleError("A result should stand right of its row or below its column.", Place(RESULT, *spot))
    signs = []
    for row, col in line:
        place, is_last = Place(OPERATOR, 2 * row + 1 + down, 2 * col + 1 + across), (row, col) == line[-1]
        signs.append(puzzle.clues.get(place, EQUALS))
        if signs[-1] not in (RELATIONS if is_last else OPERATIONS):
            wanted = "a relation" if is_last else "an operator"
            raise MalformedPuzzleError(f"The cell {cell_name((row, col))} should be followed by {wanted}.", place)
    return signs


def _multiplies_first(puzzle: Puzzle, signs: Sequence[str]) -> bool:
    orders = [order for order in _ORDERS if puzzle.has(order)]
    matters = any(first in (PLUS, MINUS) and second in (TIMES, DIVIDED) for first, second in pairwise(signs))
    if matters and len(orders) != 1:
        raise MalformedPuzzleError("The puzzle does not say in which order to calculate.", Place(Layer.OPTION))
    return Option.MULTIPLY_FIRST in orders


def _moves(signs: Sequence[str], multiplies_first: bool, progress: _Progress, number: int | None) -> list[_Progress]:
    passed, total, term = progress
    if multiplies_first and signs[passed] in (PLUS, MINUS):
        total, term = total + term, Fraction(0)
    return [(passed + 1, total, OPERATIONS[signs[passed]](term, number))] if number else []


def _ends_at(relation: str, result: int, progress: _Progress) -> bool:
    return RELATIONS[relation](progress[1] + progress[2], result)


GENRE = Genre(
    id="arithmetic-square",
    names=("Arithmetic Square", "Cross Math", "Math Square", "Rechengitter"),
    task="Write the numbers from 1 to the number of cells into the boxes.",
    answer=VALUES,
    rules=(EachNumberIsUsedOnce(), GivenNumbersStay(), LinesGiveTheirResults()),
    vocabulary="place enter fill digit white different single indicated equation expression correct true evaluate "
    "ignore usual precedence priority operation addition subtraction multiplication division partial integral possible "
    "calculate left right top bottom first then order",
    has_large_numbers=True,
)
