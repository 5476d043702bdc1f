"""Every Second Turn."""

from puzzle_model.expected import Expected
from puzzle_model.place import Layer
from solvers.answers import LOOP
from solvers.board import Board, Faults, each
from solvers.genre import Genre
from solvers.literals import TRUE
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.loops import (
    BLACK_AND_WHITE_CIRCLES,
    DRAW_A_LOOP,
    LOOP_WORDS,
    GivenLinesStay,
    LoopVisitsEveryWhiteCell,
    OneLoop,
)
from solvers.vocabulary.loops import Loop


class CirclesMarkEverySecondTurn(Rule):
    sentence = "It turns on every circle, and exactly once between one circle and the next."
    reads = BLACK_AND_WHITE_CIRCLES

    def model(self, model: Model) -> None:
        loop, circles = Loop.of(model), model.puzzle.layer(Layer.MARK)
        last_turn_was_marked = {cell: TRUE if cell in circles else model.new_bool() for cell in loop.grid.cells}
        for cell in loop.grid.cells:
            turns = loop.is_turn(cell)
            model.any_of(*([turns] if cell in circles else [~turns, ~last_turn_was_marked[cell]]))
        for (a, b), step in loop.steps.items():
            model.same(model.differ(last_turn_was_marked[a], last_turn_was_marked[b]), loop.is_turn(b), (step,))

    def check(self, board: Board) -> Faults:
        circles = board.puzzle.layer(Layer.MARK)
        yield from each(cell for cell in circles if not board.is_turn(cell))
        for cell in filter(board.is_turn, board.links):
            for (row, col), length in zip(board.links[cell], board.arm_lengths(cell), strict=True):
                end = cell[0] + (row - cell[0]) * length, cell[1] + (col - cell[1]) * length
                if (cell in circles) == (end in circles):
                    yield [cell]


GENRE = Genre(
    id="every-second-turn",
    names=(
        "Every Second Turn",
        "Every Second Breakpoint",
        "Every Second Breakpoints",
        "Alternate Corners",
        "Every Other Turn",
    ),
    task=DRAW_A_LOOP,
    answer=LOOP,
    rules=(OneLoop(), LoopVisitsEveryWhiteCell(), CirclesMarkEverySecondTurn(), GivenLinesStay()),
    prints=Expected(any_outline=True),
    vocabulary=f"{LOOP_WORDS} second breakpoint corner degree angle right bend mark dot consecutive alternate",
    givens=frozenset(),
)
