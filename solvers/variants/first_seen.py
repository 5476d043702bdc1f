"""First Seen: an outside number gives only the nearest block, where the plain genre lists them all."""

from puzzle_model.expected import Expected, Texts
from puzzle_model.place import Layer
from solvers.board import Board, Faults
from solvers.genres.shading.coral import OutsideNumbersListBlocks
from solvers.literals import FALSE, TRUE
from solvers.model import Model
from solvers.rule import Rule
from solvers.variant import Variant, having
from solvers.vocabulary.shading import Shading


class OutsideNumbersTellTheFirstBlock(Rule):
    sentence = "A number outside the grid gives only the length of the first block that is met from its side."
    reads = Expected(outside=Texts(above_side=0))

    def model(self, model: Model) -> None:
        for spot, number in model.numbers(Layer.OUTSIDE).items():
            line = Shading.of(model).at(model.grid.seen_from(spot))
            none_before = TRUE
            for index, cell in enumerate(line):
                for length, chosen in number.items():
                    ahead = [*line[index:], *[FALSE] * (length + 1)]
                    model.all_of([*ahead[:length], ~ahead[length]], when=(chosen, none_before, cell))
                none_before = model.both(none_before, ~cell)
            model.same(none_before, number.get(0, FALSE))

    def check(self, board: Board) -> Faults:
        return board.wrong_numbers(lambda spot: [*board.block_lengths(board.grid.seen_from(spot)), 0][0], Layer.OUTSIDE)


VARIANT = Variant(
    id="first-seen",
    names=("First Seen",),
    fits=having(OutsideNumbersListBlocks),
    swaps={OutsideNumbersListBlocks: [OutsideNumbersTellTheFirstBlock()]},
    vocabulary="encountered closest nearest direction",
)
