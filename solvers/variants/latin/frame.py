"""Frame."""

from puzzle_model.expected import Expected, Texts
from puzzle_model.place import Layer
from solvers.board import Board, Faults
from solvers.claims import Claim, Topic
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.boxes import nearest_cells
from solvers.rules.values import BoxesHoldEachNumber
from solvers.variants.latin import latin_variant
from solvers.vocabulary.values import Values


class OutsideNumbersAddUpTheNearest(Rule):
    sentence = (
        "A number outside the grid is the sum of the first three numbers of its row or column from that side (of "
        "those in the first box, where boxes have another size)."
    )
    reads = Expected(outside=Texts(lowest=1, highest=58))  # the most for four cells in a line of 16
    claims = (Claim(Topic.SUMS), Claim(Topic.CELLS_FROM_THE_SIDE, 3))

    def model(self, model: Model) -> None:
        for spot, total in model.numbers(Layer.OUTSIDE).items():
            Values.of(model).differ_and_add_up(nearest_cells(model.puzzle, spot), total)

    def check(self, board: Board) -> Faults:
        return board.wrong_numbers(lambda spot: sum(board.numbers_in(nearest_cells(board.puzzle, spot))), Layer.OUTSIDE)


VARIANT = latin_variant(
    "frame",
    ("Frame", "Outside Sums", "Outside Sum", "Sum Frame", "Frame Sums"),
    OutsideNumbersAddUpTheNearest(),
    "clue given total add equal indicate nearest closest corresponding respective direction edge seen",
    needs=BoxesHoldEachNumber,
)
