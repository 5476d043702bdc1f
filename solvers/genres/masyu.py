"""Masyu."""

from puzzle_model.expected import Expected
from puzzle_model.grid import Cell, adjacent
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.place import Mark
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look
from solvers.checks.board import Board, Faults, rule
from solvers.checks.loops import is_straight, is_turn, no_loose_ends, one_loop
from solvers.formula import Lit
from solvers.genre import Genre
from solvers.model import Model
from solvers.vocabulary.loops import Loop


def rules(puzzle: Puzzle, model: Model) -> Loop:
    loop = Loop(model, puzzle.grid)
    loop.passes(puzzle.marked(Mark.WHITE_CIRCLE, Mark.BLACK_CIRCLE))
    for cell in puzzle.marked(Mark.WHITE_CIRCLE):
        loop.goes_straight(cell)
        up, down, left, right = _arms(loop, cell)
        model.not_all(*up, *down)
        model.not_all(*left, *right)
    for cell in puzzle.marked(Mark.BLACK_CIRCLE):
        loop.turns(cell)
        for first, second in _arms(loop, cell):
            model.any_of(~first, second)
    return loop


def _arms(loop: Loop, cell: Cell) -> list[tuple[Lit, Lit]]:
    """The first two edges in each direction."""
    return [(loop.joins(cell, other), loop.exits(other)[way]) for way, other in enumerate(adjacent(cell))]


@rule("The loop does not go straight through a white circle and turn next to it")
def white_circles(board: Board) -> Faults:
    for cell in board.puzzle.marked(Mark.WHITE_CIRCLE):
        if not (is_straight(board, cell) and any(is_turn(board, other) for other in board.links[cell])):
            yield [cell]


@rule("The loop does not turn on a black circle and go straight on both sides of it")
def black_circles(board: Board) -> Faults:
    for cell in board.puzzle.marked(Mark.BLACK_CIRCLE):
        if not (is_turn(board, cell) and all(is_straight(board, other) for other in board.links[cell])):
            yield [cell]


GENRE = Genre(
    id="masyu",
    names=("Masyu", "Mashu", "Pearls", "Pearl", "Pearl Necklace", "White and Black Pearls"),
    summary="Draw one closed loop that steps between the centres of neighbouring cells, never meets itself and visits "
    "every circle. On a white circle it goes straight, and it turns in the cell before, the cell after, or both. On a "
    "black circle it turns, and it goes straight through the cell before and the cell after.",
    expects=Expected(marks=frozenset({Mark.WHITE_CIRCLE, Mark.BLACK_CIRCLE}), any_outline=True),
    look=Look.LOOP,
    model=rules,
    checks=(no_loose_ends, one_loop, white_circles, black_circles),
    link=LinkLayout(("mashu", "masyu", "pearl"), (Part.CIRCLES,)),
    vocabulary="pearl pass enter intersect cross touch branch immediately adjacent previous next preceding following "
    "angle degree right bend corner segment extend continue least",
)
