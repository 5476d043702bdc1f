"""Detour."""

from puzzle_model.expected import Expected, Texts, Use
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from solvers.answers import LOOP
from solvers.board import Board, Faults
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.loops import DRAW_A_LOOP, LOOP_WORDS, LoopVisitsEveryCell, OneLoop
from solvers.vocabulary.loops import Loop


class NumbersCountTurns(Rule):
    sentence = "A number tells how many times it turns in that outlined region."
    reads = Expected(texts=Texts(in_corner=True), borders=Use.CLUE)

    def model(self, model: Model) -> None:
        for cell, number in model.numbers().items():
            model.count_is(list(map(Loop.of(model).is_turn, sorted(model.puzzle.region_of[cell]))), number)

    def check(self, board: Board) -> Faults:
        return board.wrong_numbers(lambda cell: sum(map(board.is_turn, board.puzzle.region_of[cell])))


GENRE = Genre(
    id="detour",
    names=("Detour",),
    task=DRAW_A_LOOP,
    answer=LOOP,
    rules=(OneLoop(), LoopVisitsEveryCell(), NumbersCountTurns()),
    prints=Expected(any_outline=True),
    link=LinkLayout(("detour",), (parts.BORDERS, parts.REGION_NUMBERS)),
    vocabulary=f"{LOOP_WORDS} bold area room within",
)
