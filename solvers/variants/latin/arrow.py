"""Arrow."""

from puzzle_model.clues.kinds.sum_arrows import SUM_ARROW
from puzzle_model.expected import Expected, Wanted
from solvers.board import Board, Faults
from solvers.claims import Claim, Topic
from solvers.model import Model
from solvers.rule import Rule
from solvers.variants.latin import latin_variant
from solvers.vocabulary.values import Values


class ArrowsAddUpToTheirCircle(Rule):
    sentence = "The number in a circle is the sum of the numbers along its arrow, on which they may repeat."
    reads = Expected(others=(Wanted(SUM_ARROW),))
    claims = (Claim(Topic.SUMS), Claim(Topic.REPEATS))
    givens = (SUM_ARROW,)

    def model(self, model: Model) -> None:
        values = Values.of(model)
        for circle, arrows in model.puzzle.figures(SUM_ARROW).items():
            for branch in arrows.branches:
                values.add_up(branch[1:], values.numbers(circle))

    def check(self, board: Board) -> Faults:
        for arrows in board.puzzle.figures(SUM_ARROW).values():
            for circle, *shaft in arrows.branches:
                if board.written.get(circle) != sum(board.numbers_in(shaft)):
                    yield (circle, *shaft)


VARIANT = latin_variant(
    "arrow",
    ("Arrow", "Arrows"),
    ArrowsAddUpToTheirCircle(),
    "circled equal total add path line shaft head tip start pass through corresponding adjoining attached lie "
    "written within allowed",
)
