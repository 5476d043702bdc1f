"""Magic Summer."""

from puzzle_model.expected import Expected, Texts
from puzzle_model.grid import Cell
from puzzle_model.place import Layer
from puzzle_model.solution import EMPTY
from solvers.answers import SOME_VALUES
from solvers.board import Board, Faults
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.filled import CrossesStayEmpty
from solvers.rules.ranges import LinesHoldEachNumber, numbers_of, runs_of_numbers
from solvers.rules.values import GivenNumbersStay
from solvers.vocabulary.values import OFF_THE_GRID, Values

_Progress = tuple[int, str, frozenset[int]]
"""What is left of the sum, the digits of the number that is under way, and all digits so far."""


class OutsideNumbersAddUpTheNumbers(Rule):
    sentence = (
        "Digits in neighbouring cells form one number, read rightwards or downwards, which has no leading zero. A "
        "number outside the grid is the sum of all numbers in its row or column."
    )
    reads = Expected(outside=Texts())
    claims = (Claim(Topic.SUMS),)

    def model(self, model: Model) -> None:
        values, digits = Values.of(model), frozenset(numbers_of(model.puzzle))
        for a, b in model.grid.edges:
            before = 2 * a[0] - b[0], 2 * a[1] - b[1]
            model.not_all(values.holds(before, EMPTY), values.holds(a, 0), ~values.holds(b, EMPTY))
        for spot, number in model.numbers(Layer.OUTSIDE).items():
            line = [*sorted(model.grid.seen_from(spot)), OFF_THE_GRID]
            for total, chosen in number.items():
                values.read_along(line, (total, "", frozenset[int]()), _moves, (0, "", digits).__eq__, chosen)

    def check(self, board: Board) -> Faults:
        def total(spot: Cell) -> int:
            return sum(int("".join(map(str, run))) for run in runs_of_numbers(board, board.grid.seen_from(spot)))

        yield from (run for run in board.unbroken_lines(board.written) if len(run) > 1 and board.written[run[0]] == 0)
        yield from board.wrong_numbers(total, Layer.OUTSIDE)


def _moves(progress: _Progress, digit: int | None) -> list[_Progress]:
    left, number, used = progress
    if digit is None:
        return [(left - int(number or 0), "", used)]
    longer = f"{number}{digit}"
    return [(left, longer, used | {digit})] if digit not in used and int(longer) <= left else []


GENRE = Genre(
    id="magic-summer",
    names=("Magic Summer",),
    task="Write the digits of the given range into some cells.",
    answer=SOME_VALUES,
    rules=(LinesHoldEachNumber(), GivenNumbersStay(), CrossesStayEmpty(), OutsideNumbersAddUpTheNumbers()),
    vocabulary="place enter fill list set specified indicated appear remain blank adjacent consecutive connected group "
    "multi separate left right top bottom total corresponding respective most",
    has_large_numbers=True,
)
