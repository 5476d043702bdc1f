"""Thermometers."""

from itertools import pairwise

from puzzle_model.clues.kinds.thermometers import THERMOMETER
from puzzle_model.expected import Expected, Wanted
from solvers.answers import SHADING
from solvers.board import Board, Faults, each
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.counts import OutsideNumbersCountCells
from solvers.vocabulary.shading import Shading


class MercuryRisesFromTheBulb(Rule):
    sentence = "Each is filled from its bulb without a gap, for any length: it may also be empty or full."
    reads = Expected(others=(Wanted(THERMOMETER),))

    def model(self, model: Model) -> None:
        mercury, figures = Shading.of(model), model.puzzle.figures(THERMOMETER).values()
        mercury.leaves(sorted(set(model.grid.cells).difference(*(figure.cells for figure in figures))))
        for lower, higher in (pair for figure in figures for branch in figure.branches for pair in pairwise(branch)):
            model.any_of(mercury[lower], ~mercury[higher])

    def check(self, board: Board) -> Faults:
        branches = [branch for figure in board.puzzle.figures(THERMOMETER).values() for branch in figure.branches]
        yield from each(board.filled.difference(*branches))
        yield from (branch for branch in branches if not board.filled.issuperset(branch[: board.count(branch)]))


GENRE = Genre(
    id="thermometers",
    names=("Thermometers",),
    task="Shade cells to fill the thermometers with mercury.",
    answer=SHADING,
    rules=(MercuryRisesFromTheBulb(), OutsideNumbersCountCells()),
    key_words=KeyWords(("mercury", "filled"), ("empty",)),
    vocabulary="start round rounded end base bottom top partially completely towards continuous level",
)
