"""Geradeweg."""

from puzzle_model.expected import DIGITS, UNKNOWN, Expected, Texts
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer, Mark
from solvers.answers import LOOP
from solvers.board import Board, Faults
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.loops import DRAW_A_LOOP, LOOP_WORDS, OneLoop
from solvers.vocabulary.loops import Loop


class StraightLinesMatchTheirClues(Rule):
    sentence = (
        "It visits every clue. Each straight line that passes through a number or ends on it has that length; at a "
        "blank circle or question mark, the lines are equally long."
    )
    reads = Expected(texts=Texts(DIGITS + UNKNOWN, lowest=1, above_side=0), marks=frozenset({Mark.WHITE_CIRCLE}))

    def model(self, model: Model) -> None:
        loop, numbers = Loop.of(model), model.numbers()
        for cell in sorted({*model.puzzle.layer(Layer.TEXT), *model.puzzle.layer(Layer.MARK)}):
            loop.passes([cell])
            length = numbers.get(cell) or model.choice(range(1, max(model.grid.rows, model.grid.cols)))
            up, down, left, right = loop.arms(cell)
            for one, other in ((up, down), (left, right)):
                model.count_is(one + other, length, when=(model.either(*one[:1], *other[:1]),))

    def check(self, board: Board) -> Faults:
        for cell in {*board.texts, *board.puzzle.layer(Layer.MARK)}:
            lengths = {sum(board.arm_lengths(cell))} if board.is_straight(cell) else set(board.arm_lengths(cell))
            if len(lengths) != 1 or not board.means(board.texts.get(cell, UNKNOWN), min(lengths)):
                yield [cell]


GENRE = Genre(
    id="geradeweg",
    names=("Geradeweg", "Straight Loop"),
    task=DRAW_A_LOOP,
    answer=LOOP,
    rules=(OneLoop(), StraightLinesMatchTheirClues()),
    link=LinkLayout(("geradeweg",), (parts.CIRCLED_NUMBERS,)),
    vocabulary=f"{LOOP_WORDS} turn equal value both",
)
