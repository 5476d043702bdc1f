"""Rules of genres in which a region holds the numbers from 1 to its size."""

from itertools import product

from puzzle_model.expected import Expected, Texts, Use
from puzzle_model.grid import Grid, touching
from solvers.board import Board, Faults
from solvers.claims import Claim, Topic
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.values import has_repeats
from solvers.vocabulary.values import Candidates, Values

WRITE_A_NUMBER = "Write a number into every cell."


class RegionsHoldOneToTheirSize(Rule):
    sentence = "Each outlined region holds the numbers from 1 to its number of cells, once each."
    reads = Expected(texts=Texts(lowest=1), borders=Use.CLUE, any_outline=True)
    claims = (Claim(Topic.EVERY_CELL_HOLDS_A_VALUE),)

    def narrow(self, model: Model) -> None:
        for region in model.puzzle.regions:
            Candidates.of(model).offer(region, range(1, len(region) + 1))
        Candidates.of(model).differ(model.puzzle.regions)

    def model(self, model: Model) -> None:
        for region in model.puzzle.regions:
            Values.of(model).has_each_once(range(1, len(region) + 1), [sorted(region)])

    def check(self, board: Board) -> Faults:
        regions = board.puzzle.regions
        return (region for region in regions if sorted(board.numbers_in(region)) != list(range(1, len(region) + 1)))


class EqualNumbersNeverTouch(Rule):
    sentence = "Equal numbers never touch, not even at a corner."
    claims = (Claim(Topic.TOUCHING_BY_SIDES, False), Claim(Topic.TOUCHING_AT_CORNERS, False))

    def model(self, model: Model) -> None:
        for row, col in Grid(model.grid.rows, model.grid.cols).cells:
            Values.of(model).all_differ(product((row, row + 1), (col, col + 1)))

    def check(self, board: Board) -> Faults:
        pairs = ((a, b) for a in board.grid.cells for b in touching(a) if a < b)
        return (pair for pair in pairs if has_repeats(board.numbers_in(pair)))
