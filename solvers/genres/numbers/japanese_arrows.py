"""Japanese Arrows."""

from puzzle_model.cell_names import cell_name
from puzzle_model.clues.kinds.outlined_arrows import OUTLINED_ARROW
from puzzle_model.expected import Expected, Texts, Wanted
from puzzle_model.grid import HEADINGS, Cell, Side
from puzzle_model.place import Place
from puzzle_model.puzzle import Puzzle
from solvers.answers import VALUES
from solvers.board import Board, Faults, each
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.values import GivenNumbersStay
from solvers.terms import MalformedPuzzleError
from solvers.vocabulary.values import Candidates, Values


class NumbersCountDifferentNumbersAhead(Rule):
    sentence = (
        "Each tells how many different numbers stand in the direction in which its arrow points, its own cell left out."
    )
    reads = Expected(texts=Texts(above_side=-1), others=(Wanted(OUTLINED_ARROW),))
    claims = (Claim(Topic.EVERY_CELL_HOLDS_A_VALUE), Claim(Topic.COUNTS_ITS_OWN_CELL, False))

    def narrow(self, model: Model) -> None:
        for cell, ahead in _rays(model.puzzle).items():
            Candidates.of(model).offer([cell], range(bool(ahead), len(ahead) + 1))

    def model(self, model: Model) -> None:
        values = Values.of(model)
        for cell, ahead in _rays(model.puzzle).items():
            model.count_is([model.either(*lits) for lits in values.places(ahead).values()], values.numbers(cell))

    def check(self, board: Board) -> Faults:
        def different(row: int, col: int) -> int:
            down, across = HEADINGS[board.puzzle.layer(OUTLINED_ARROW).get((row, col), Side.TOP)]
            ahead = ((row + far * down, col + far * across) for far in range(1, board.grid.rows + board.grid.cols))
            return len(set(board.numbers_in(ahead)))

        return each(cell for cell in board.grid.cells if board.written.get(cell) != different(*cell))


def _rays(puzzle: Puzzle) -> dict[Cell, list[Cell]]:
    for cell in puzzle.cells_without(OUTLINED_ARROW):
        raise MalformedPuzzleError(f"The cell {cell_name(cell)} should have an arrow.", Place(OUTLINED_ARROW, *cell))
    return {cell: puzzle.grid.ray(cell, HEADINGS[heading]) for cell, heading in puzzle.layer(OUTLINED_ARROW).items()}


GENRE = Genre(
    id="japanese-arrows",
    names=("Japanese Arrows",),
    task="Write a number into every arrow.",
    answer=VALUES,
    rules=(NumbersCountDifferentNumbersAhead(), GivenNumbersStay()),
    vocabulary="place enter fill digit indicate equal count distinct unique value straight line including itself "
    "pointed appear contain",
)
