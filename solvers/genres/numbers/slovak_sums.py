"""Slovak Sums."""

from puzzle_model.clues.kinds.pips import PIPS
from puzzle_model.expected import DIGITS, UNKNOWN, Expected, Texts, Use, Wanted
from puzzle_model.grid import adjacent
from puzzle_model.place import Layer
from solvers.answers import SOME_VALUES
from solvers.board import Board, Faults, each
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.filled import CrossesStayEmpty
from solvers.rules.ranges import LinesHoldEachNumber
from solvers.vocabulary.shading import Shading
from solvers.vocabulary.values import Values

_CLUES = (Layer.FILL, Layer.TEXT, PIPS)


class ClueCellsHoldNoDigit(Rule):
    sentence = "Shaded cells and cells with a clue get none."
    reads = Expected(fills=Use.CLUE)
    claims = (Claim(Topic.FILLED_CLUE_CELLS, False),)

    def model(self, model: Model) -> None:
        Shading.of(model).leaves(cell for layer in _CLUES for cell in model.puzzle.layer(layer))

    def check(self, board: Board) -> Faults:
        return each(board.filled.difference(board.puzzle.cells_without(*_CLUES)))


class CluesAddUpTheirNeighbours(Rule):
    sentence = "A clue is the sum of the numbers in the cells that share a side with it."
    reads = Expected(texts=Texts(DIGITS + UNKNOWN))
    claims = (Claim(Topic.SUMS),)

    def model(self, model: Model) -> None:
        for cell, total in model.numbers().items():
            Values.of(model).add_up(model.grid.neighbours(cell), total)

    def check(self, board: Board) -> Faults:
        return board.wrong_numbers(lambda cell: sum(board.numbers_in(adjacent(cell))))


class DotsCountNumberedNeighbours(Rule):
    sentence = "The dots by a clue tell how many of these cells hold a number."
    reads = Expected(others=(Wanted(PIPS),))

    def model(self, model: Model) -> None:
        for cell, dots in model.puzzle.layer(PIPS).items():
            model.count(Shading.of(model).beside(cell), int(dots), int(dots))

    def check(self, board: Board) -> Faults:
        return each(cell for cell, dots in board.puzzle.layer(PIPS).items() if board.count(adjacent(cell)) != int(dots))


GENRE = Genre(
    id="slovak-sums",
    names=("Slovak Sums", "Slovak Sum", "Slovakian Sums"),
    task="Write the numbers of the given range into some cells.",
    answer=SOME_VALUES,
    rules=(
        LinesHoldEachNumber(),
        CrossesStayEmpty(),
        ClueCellsHoldNoDigit(),
        CluesAddUpTheirNeighbours(),
        DotsCountNumberedNeighbours(),
    ),
    vocabulary="place enter fill digit list outside specified appear contain remain blank black gray white circle "
    "quantity amount orthogonally adjacent neighbouring edge horizontal vertical represent indicate unclued count",
    has_large_numbers=True,
)
