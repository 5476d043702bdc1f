"""Sums: Skyscrapers whose clues add up what is seen."""

from itertools import accumulate

from puzzle_model.expected import Expected, Texts
from puzzle_model.grid import Cell
from puzzle_model.place import Layer
from solvers.board import Board, Faults
from solvers.claims import Claim, Topic
from solvers.genres.numbers.skyscrapers import OutsideNumbersCountBuildings
from solvers.model import Model
from solvers.rule import Rule
from solvers.variant import Variant, having
from solvers.vocabulary.values import Values


class OutsideNumbersAddUpBuildings(Rule):
    sentence = (
        "A number outside the grid is the sum of the heights that are seen from there along its row or column; a "
        "building hides all lower ones behind it."
    )
    reads = Expected(outside=Texts(lowest=1))
    claims = (Claim(Topic.SUMS),)

    def model(self, model: Model) -> None:
        for spot, number in model.numbers(Layer.OUTSIDE).items():
            for total, chosen in number.items():
                line = model.grid.seen_from(spot)
                Values.of(model).read_along(line, (0, total), _moves, lambda progress: progress[1] == 0, chosen)

    def check(self, board: Board) -> Faults:
        def seen(spot: Cell) -> int:
            return sum(set(accumulate(board.numbers_in(board.grid.seen_from(spot)), max)))

        return board.wrong_numbers(seen, Layer.OUTSIDE)


def _moves(progress: tuple[int, int], height: int | None) -> list[tuple[int, int]]:
    """The tallest building so far, and what is left of the sum."""
    tallest, left = progress
    return [progress] if height is None or height <= tallest else [(height, left - height)] if height <= left else []


VARIANT = Variant(
    id="sums",
    names=("Sums", "Sum", "Summed", "Sumscrapers"),
    fits=having(OutsideNumbersCountBuildings),
    swaps={OutsideNumbersCountBuildings: [OutsideNumbersAddUpBuildings()]},
    vocabulary="total add",
)
