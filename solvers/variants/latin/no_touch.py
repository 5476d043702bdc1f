"""No Touch."""

from itertools import combinations, product

from puzzle_model.grid import diagonal
from solvers.board import Board, Faults
from solvers.claims import Claim, Topic
from solvers.model import Model
from solvers.rule import Rule
from solvers.variants.latin import latin_variant
from solvers.vocabulary.values import Values


class EqualNumbersDoNotTouch(Rule):
    sentence = "Two cells that touch at a corner never hold the same number."
    claims = (Claim(Topic.TOUCHING_AT_CORNERS, False),)

    def model(self, model: Model) -> None:
        for (row, col), (down, across) in product(model.grid.cells, ((1, -1), (1, 1))):
            Values.of(model).all_differ([(row, col), (row + down, col + across)])

    def check(self, board: Board) -> Faults:
        equal = ((a, b) for (a, first), (b, second) in combinations(board.written.items(), 2) if first == second)
        return ((a, b) for a, b in equal if b in diagonal(a))


VARIANT = latin_variant(
    "no-touch",
    ("No Touch", "Untouchable", "Untouch", "Anti-King", "Touchless"),
    EqualNumbersDoNotTouch(),
    "diagonally adjacent neighbouring share even each other equal identical different contain repeat chess king move",
)
