"""Dotchi Loop."""

from puzzle_model.expected import Expected, Use
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Fill, Layer, Mark
from solvers.answers import LOOP
from solvers.board import Board, Faults, each
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.loops import DRAW_A_LOOP, OneLoop
from solvers.vocabulary.loops import Loop

_BLACK = (Mark.BLACK_SQUARE, Mark.BLACK_CIRCLE, Mark.ROUNDED_SQUARE)


class LoopTakesWhiteAndAvoidsBlack(Rule):
    sentence = "It visits every white circle and no cell with a black square or circle."
    reads = Expected(marks=frozenset({Mark.WHITE_CIRCLE, *_BLACK}), fills=Use.DECORATION)

    def model(self, model: Model) -> None:
        Loop.of(model).avoids(model.puzzle.marked(*_BLACK) + model.puzzle.filled(Fill.BLACK))
        Loop.of(model).passes(model.puzzle.marked(Mark.WHITE_CIRCLE))

    def check(self, board: Board) -> Faults:
        marks = board.puzzle.layer(Layer.MARK)
        yield from each(cell for cell, mark in marks.items() if (mark == Mark.WHITE_CIRCLE) != (cell in board.links))
        yield from each(board.links.keys() & board.puzzle.filled(Fill.BLACK))


class CirclesOfARegionAgree(Rule):
    sentence = "Within an outlined region it either turns on all white circles or goes straight through all of them."
    reads = Expected(borders=Use.CLUE)

    def model(self, model: Model) -> None:
        loop = Loop.of(model)
        for region in model.puzzle.regions:
            if circles := sorted(region.intersection(model.puzzle.marked(Mark.WHITE_CIRCLE))):
                turning = model.new_bool()
                for cell in circles:
                    loop.turns(cell, when=(turning,))
                    loop.goes_straight(cell, when=(~turning,))

    def check(self, board: Board) -> Faults:
        for region in board.puzzle.regions:
            circles = region.intersection(board.puzzle.marked(Mark.WHITE_CIRCLE), board.links)
            if len(set(map(board.is_turn, circles))) > 1:
                yield circles


GENRE = Genre(
    id="dotchi-loop",
    names=("Dotchi Loop", "Dotchi-Loop", "Dotchi"),
    task=DRAW_A_LOOP,
    answer=LOOP,
    rules=(OneLoop(), LoopTakesWhiteAndAvoidsBlack(), CirclesOfARegionAgree()),
    prints=Expected(any_outline=True),
    link=LinkLayout(("dotchi",), (parts.BORDERS, parts.CIRCLES_OR_SQUARES)),
    vocabulary="pass enter intersect cross touch branch avoid behave same way bold area",
)
