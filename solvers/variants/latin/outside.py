"""Outside."""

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


class OutsideNumbersComeEarly(Rule):
    sentence = (
        "Each number outside the grid stands in one of the first three cells of its row or column from that side "
        "(in the first box, where boxes have another size)."
    )
    reads = Expected(outside=Texts(lowest=1, above_side=0, most_items=4))
    claims = (Claim(Topic.CELLS_FROM_THE_SIDE, 3),)

    def model(self, model: Model) -> None:
        values = Values.of(model)
        for spot, meanings in model.number_lists(Layer.OUTSIDE).items():
            places = values.places(nearest_cells(model.puzzle, spot))
            for numbers, lit in meanings.items():
                for number in (number for number in numbers if number is not None):
                    model.any_of(~lit, *places[number])

    def check(self, board: Board) -> Faults:
        for spot, listed in board.puzzle.layer(Layer.OUTSIDE).items():
            cells = nearest_cells(board.puzzle, spot)
            if not all(any(board.means(item, n) for n in board.numbers_in(cells)) for item in listed.split()):
                yield cells


VARIANT = latin_variant(
    "outside",
    ("Outside",),
    OutsideNumbersComeEarly(),
    "clue given appear occur must nearest closest corresponding respective direction edge any order within "
    "inserted seen",
    needs=BoxesHoldEachNumber,
)
