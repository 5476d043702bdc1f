"""Arrows that point at what is nearest."""

from puzzle_model.clues.kinds.arrow_sets import ARROW_SET
from puzzle_model.expected import Expected, Wanted
from puzzle_model.grid import Side
from solvers.board import Board, Faults
from solvers.literals import FALSE, TRUE
from solvers.model import Model
from solvers.rule import Rule
from solvers.vocabulary.shading import Shading


class ArrowsPointAtTheNearest(Rule):
    """At the nearest change of colour: from a cell that is not filled, that is the nearest filled cell."""

    sentence = (
        "The arrows of a cell show all those of the four directions in which the loop is met soonest; in the others "
        "it is farther off, or not met at all."
    )
    reads = Expected(others=(Wanted(ARROW_SET),))

    def model(self, model: Model) -> None:
        shading, reach = Shading.of(model), max(model.grid.rows, model.grid.cols)
        for (row, col), arrows in model.puzzle.layer(ARROW_SET).items():
            not_yet = TRUE
            for far, is_nearest in model.choice(range(1, reach + 1)).items():
                for side in Side:
                    there = shading[row + far * side.step[0], col + far * side.step[1]]
                    model.same(
                        model.differ(shading[row, col], there),
                        is_nearest if side in arrows.split() else FALSE,
                        (not_yet,),
                    )
                not_yet = model.both(not_yet, ~is_nearest)

    def check(self, board: Board) -> Faults:
        for (row, col), arrows in board.puzzle.layer(ARROW_SET).items():
            is_filled = (row, col) in board.filled
            rings = (
                {
                    side
                    for side in Side
                    if ((row + far * side.step[0], col + far * side.step[1]) in board.filled) != is_filled
                }
                for far in range(1, max(board.grid.rows, board.grid.cols) + 1)
            )
            if next(filter(None, rings), set()) != set(arrows.split()):
                yield [(row, col)]
