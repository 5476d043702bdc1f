"""Anti-Knight."""

from itertools import combinations, product

from solvers.board import Board, Faults
from solvers.model import Model
from solvers.rule import Rule
from solvers.variants.latin import latin_variant
from solvers.vocabulary.values import Values


class KnightsMovesDiffer(Rule):
    sentence = "Two cells that are a knight's move apart never hold the same number."

    def model(self, model: Model) -> None:
        for (row, col), (down, across) in product(model.grid.cells, ((1, -2), (1, 2), (2, -1), (2, 1))):
            Values.of(model).all_differ([(row, col), (row + down, col + across)])

    def check(self, board: Board) -> Faults:
        equal = ((a, b) for (a, first), (b, second) in combinations(board.written.items(), 2) if first == second)
        return ((a, b) for a, b in equal if abs(a[0] - b[0]) * abs(a[1] - b[1]) == 2)


VARIANT = latin_variant(
    "anti-knight",
    ("Anti-Knight", "Antiknight", "No Knight Step"),
    KnightsMovesDiffer(),
    "chess step away jump connected separated reach attack equal identical different contain repeat shape",
)
