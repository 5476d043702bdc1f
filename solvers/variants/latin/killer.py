"""Killer."""

from puzzle_model.clues.kinds.cages import CAGE
from puzzle_model.expected import Expected, Wanted
from solvers.board import Board, Faults
from solvers.claims import Claim, Topic
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.values import has_repeats
from solvers.variants.latin import latin_variant
from solvers.vocabulary.values import Values


class CagesAddUpWithoutRepeats(Rule):
    sentence = "The numbers in a dashed cage are all different, and add up to the small sum in its corner."
    reads = Expected(others=(Wanted(CAGE),))
    claims = (Claim(Topic.SUMS), Claim(Topic.REPEATS, False))

    def model(self, model: Model) -> None:
        totals = model.numbers(CAGE)
        for start, cage in model.puzzle.figures(CAGE).items():
            if start in totals:
                Values.of(model).differ_and_add_up(cage.cells, totals[start])
            else:
                Values.of(model).all_differ(cage.cells)

    def check(self, board: Board) -> Faults:
        for cage in board.puzzle.figures(CAGE).values():
            numbers = board.numbers_in(cage.cells)
            if has_repeats(numbers) or not board.means(cage.label, sum(numbers)):
                yield cage.cells


VARIANT = latin_variant(
    "killer",
    ("Killer", "Sum Sudoku", "Sumdoku"),
    CagesAddUpWithoutRepeats(),
    "dotted line area region total top left upper clue repeat equal inside within indicate marked outlined "
    "distinct more than once value",
)
