"""Shaded sets of cells that count like one more row."""

from puzzle_model.clues.kinds.shaded_sets import EXTRA_REGION
from puzzle_model.expected import Expected, Wanted
from puzzle_model.grid import Cell
from puzzle_model.place import Place
from puzzle_model.puzzle import Puzzle
from solvers.board import Board, Faults
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.values import lacking_a_number
from solvers.terms import MalformedPuzzleError
from solvers.vocabulary.values import Values


class ExtraRegionsHoldEachNumber(Rule):
    sentence = "Each shaded region also holds each number once."
    reads = Expected(others=(Wanted(EXTRA_REGION),))

    def regions(self, puzzle: Puzzle) -> list[tuple[Cell, ...]]:
        return [region.cells for region in puzzle.figures(EXTRA_REGION).values()]

    def model(self, model: Model) -> None:
        side, regions = model.grid.rows, self.regions(model.puzzle)
        if wrong := [Place(EXTRA_REGION, *region[0]) for region in regions if len(region) != side]:
            raise MalformedPuzzleError(f"Each shaded region should have {side} cells.", *wrong)
        Values.of(model).has_each_once(range(1, side + 1), regions)

    def check(self, board: Board) -> Faults:
        return lacking_a_number(board, self.regions(board.puzzle))
