"""TomTom."""

from collections.abc import Sequence
from fractions import Fraction
from math import prod
from operator import add, mul

from puzzle_model.clues.kinds.cage_results import CAGE_OPERATOR, CAGE_RESULT
from puzzle_model.clues.kinds.operators import DIVIDED, MINUS, OPERATORS, PLUS, TIMES
from puzzle_model.expected import Expected, Texts, Use, Wanted
from puzzle_model.grid import Cell
from solvers.answers import VALUES
from solvers.board import Board, Faults
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.literals import TRUE, Lit
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.values import WRITE_1_TO_N, GivenNumbersStay, LatinSquare
from solvers.vocabulary.arithmetic import OPERATIONS
from solvers.vocabulary.values import Values

_Progress = tuple[int, int]
"""The largest number so far, and the sum or product of the others."""


class CagesGiveTheirResults(Rule):
    sentence = (
        "The small clue of an outlined cage is the result of an operation on all its numbers: their sum, their "
        "product, or the largest minus, or divided by, all the others. Where no operator is printed, any of the four "
        "may apply. Numbers may repeat within a cage."
    )
    reads = Expected(borders=Use.CLUE, others=(Wanted(CAGE_RESULT, Texts()), Wanted(CAGE_OPERATOR)))
    claims = (Claim(Topic.REPEATS),)

    def model(self, model: Model) -> None:
        results, operators = model.numbers(CAGE_RESULT), model.puzzle.layer(CAGE_OPERATOR)
        for cell in sorted(results.keys() | operators.keys()):
            cage = sorted(model.puzzle.region_of[cell])
            signs = operators.get(cell, OPERATORS)
            if cell in results:
                for result, chosen in results[cell].items():
                    for sign, applies in model.choice(signs if len(cage) > 1 else PLUS, chosen).items():
                        _gives(model, cage, sign, range(result, result + 1), applies)
            elif signs in (MINUS, DIVIDED):
                _gives(model, cage, signs, range(model.grid.rows + 1), TRUE)

    def check(self, board: Board) -> Faults:
        printed, operators = board.puzzle.layer(CAGE_RESULT), board.puzzle.layer(CAGE_OPERATOR)
        for cell in printed.keys() | operators.keys():
            *others, largest = sorted(board.numbers_in(board.puzzle.region_of[cell])) or [0]
            results = {PLUS: largest + sum(others), MINUS: largest - sum(others), TIMES: largest * prod(others)}
            if all(others) and largest % prod(others) == 0:
                results[DIVIDED] = largest // prod(others)
            possible = (results[sign] for sign in operators.get(cell, OPERATORS) if results.get(sign, -1) >= 0)
            if not any(board.means(printed.get(cell, ""), result) for result in possible):
                yield board.puzzle.region_of[cell]


def _gives(model: Model, cage: Sequence[Cell], sign: str, results: range, when: Lit) -> None:
    combine, neutral = (add, 0) if sign in (PLUS, MINUS) else (mul, 1)
    most = results[-1] if sign in (PLUS, TIMES) else model.grid.rows

    def moves(progress: _Progress, number: int | None) -> list[_Progress]:
        smaller, largest = sorted((progress[0], number or 0))
        others = combine(progress[1], smaller or neutral)
        return [(largest, others)] if others <= most and (sign != TIMES or most % others == 0) else []

    def accepts(progress: _Progress) -> bool:
        result = OPERATIONS[sign](Fraction(progress[0]), progress[1])
        return result.denominator == 1 and result.numerator in results

    Values.of(model).read_along(cage, (0, neutral), moves, accepts, when)


GENRE = Genre(
    id="tomtom",
    names=("TomTom", "Tom Tom", "KenKen", "Calcudoku", "Mathdoku", "Kendoku", "Inky", "Inkies"),
    task=WRITE_1_TO_N,
    answer=VALUES,
    rules=(LatinSquare(), GivenNumbersStay(), CagesGiveTheirResults()),
    vocabulary="place enter fill digit range region bold upper left corner value mathematical addition subtraction "
    "multiplication division apply successively iteratively starting obtain indicate represent taking given least "
    "applying handled subtracting dividing",
    has_large_numbers=True,
)
