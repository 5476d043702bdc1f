"""Dutch Loop."""

from puzzle_model.expected import Expected
from puzzle_model.place import Layer, Mark
from solvers.answers import LOOP
from solvers.board import Board, Faults, each
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.loops import BLACK_AND_WHITE_CIRCLES, DRAW_A_LOOP, LOOP_WORDS, LoopVisitsEveryWhiteCell, OneLoop
from solvers.vocabulary.loops import Loop


class TurnsOnBlackAndNotOnWhite(Rule):
    sentence = "It turns on every black circle, and goes straight through every white one."
    reads = BLACK_AND_WHITE_CIRCLES

    def model(self, model: Model) -> None:
        for cell in model.puzzle.marked(Mark.BLACK_CIRCLE):
            Loop.of(model).turns(cell)
        for cell in model.puzzle.marked(Mark.WHITE_CIRCLE):
            Loop.of(model).goes_straight(cell)

    def check(self, board: Board) -> Faults:
        marks = board.puzzle.layer(Layer.MARK)
        return each(cell for cell, mark in marks.items() if board.is_turn(cell) != (mark == Mark.BLACK_CIRCLE))


GENRE = Genre(
    id="dutch-loop",
    names=("Dutch Loop", "Loop (Dutch)"),
    task=DRAW_A_LOOP,
    answer=LOOP,
    rules=(OneLoop(), LoopVisitsEveryWhiteCell(), TurnsOnBlackAndNotOnWhite()),
    prints=Expected(any_outline=True),
    vocabulary=f"{LOOP_WORDS} degree angle right bend",
)
