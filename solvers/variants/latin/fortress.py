"""Fortress."""

from puzzle_model.expected import Expected, Use
from puzzle_model.place import Layer
from solvers.board import Board, Faults
from solvers.model import Model
from solvers.rule import Rule
from solvers.variants.latin import latin_variant
from solvers.vocabulary.values import Values


class GrayCellsBeatWhiteNeighbours(Rule):
    sentence = "Where a gray cell and a white cell share a side, the gray one holds the larger number."
    reads = Expected(fills=Use.CLUE)

    def model(self, model: Model) -> None:
        fortress = model.puzzle.layer(Layer.FILL)
        for cell in fortress:
            for other in (other for other in model.grid.neighbours(cell) if other not in fortress):
                Values.of(model).rise((other, cell))

    def check(self, board: Board) -> Faults:
        shaded = board.puzzle.layer(Layer.FILL)
        for edge in board.grid.edges:
            gray = board.numbers_in(cell for cell in edge if cell in shaded)
            white = board.numbers_in(cell for cell in edge if cell not in shaded)
            if gray and white and gray <= white:
                yield edge


VARIANT = latin_variant(
    "fortress",
    ("Fortress",),
    GrayCellsBeatWhiteNeighbours(),
    "grey shaded unshaded greater higher bigger smaller than adjacent neighbouring orthogonally horizontally "
    "vertically edge formed playground",
)
