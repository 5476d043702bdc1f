"""Little Killer."""

from puzzle_model.clues.kinds.diagonal_sums import FALLING_SUM, RISING_SUM, ways_in
from puzzle_model.expected import Expected, Texts, Wanted
from solvers.board import Board, Faults
from solvers.claims import Claim, Topic
from solvers.model import Model
from solvers.rule import Rule
from solvers.variants.latin import latin_variant
from solvers.vocabulary.values import Values


class DiagonalsAddUp(Rule):
    sentence = (
        "A number outside the grid is the sum of the diagonal that its arrow points along, on which numbers may repeat."
    )
    reads = Expected(others=(Wanted(FALLING_SUM, Texts(lowest=1)), Wanted(RISING_SUM, Texts(lowest=1))))
    claims = (Claim(Topic.SUMS), Claim(Topic.REPEATS))

    def model(self, model: Model) -> None:
        for layer in (FALLING_SUM, RISING_SUM):
            for point, total in model.numbers(layer).items():
                for spot, step in ways_in(model.grid, layer, point):
                    Values.of(model).add_up(model.grid.ray(spot, step), total)

    def check(self, board: Board) -> Faults:
        for layer, slope in ((FALLING_SUM, 1), (RISING_SUM, -1)):
            for (down, across), total in board.puzzle.layer(layer).items():
                line = [(r, c) for r, c in board.grid.cells if 2 * r + 1 - down == slope * (2 * c + 1 - across)]
                if not board.means(total, sum(board.numbers_in(line))):
                    yield line


VARIANT = latin_variant(
    "little-killer",
    ("Little Killer", "Diagonal Sums"),
    DiagonalsAddUp(),
    "clue total add direction indicated corresponding respective marked pointed small line across given equal allowed",
)
