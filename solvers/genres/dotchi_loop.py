"""Dotchi Loop."""

from puzzle_model.expected import Expected, Use
from puzzle_model.grid import Cell
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.place import Fill, Layer, Mark
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look
from solvers.checks.board import Board, Faults, each, rule
from solvers.checks.loops import is_turn, no_loose_ends, one_loop
from solvers.genre import Genre
from solvers.model import Model
from solvers.vocabulary.loops import Loop

_BLACK = (Mark.BLACK_SQUARE, Mark.BLACK_CIRCLE, Mark.ROUNDED_SQUARE)


def rules(puzzle: Puzzle, model: Model) -> Loop:
    loop = Loop(model, puzzle.grid)
    loop.avoids(_black_cells(puzzle))
    circles = puzzle.marked(Mark.WHITE_CIRCLE)
    loop.passes(circles)
    for region in puzzle.regions:
        if inside := sorted(region.intersection(circles)):
            turning = model.new_bool()
            for cell in inside:
                loop.turns(cell, when=(turning,))
                loop.goes_straight(cell, when=(~turning,))
    return loop


def _black_cells(puzzle: Puzzle) -> list[Cell]:
    return puzzle.marked(*_BLACK) + [cell for cell, fill in puzzle.layer(Layer.FILL).items() if fill == Fill.BLACK]


@rule("The loop misses a white circle")
def white_circles_are_visited(board: Board) -> Faults:
    return each(set(board.puzzle.marked(Mark.WHITE_CIRCLE)).difference(board.links))


@rule("The loop enters a black cell")
def black_cells_are_avoided(board: Board) -> Faults:
    return each(board.links.keys() & _black_cells(board.puzzle))


@rule("The loop turns on one white circle of a region and goes straight through another")
def circles_of_a_region_agree(board: Board) -> Faults:
    for region in board.puzzle.regions:
        circles = region.intersection(board.puzzle.marked(Mark.WHITE_CIRCLE), board.links)
        if len({is_turn(board, cell) for cell in circles}) > 1:
            yield circles


GENRE = Genre(
    id="dotchi-loop",
    names=("Dotchi Loop", "Dotchi-Loop", "Dotchi"),
    summary="Draw one closed loop that steps between the centres of neighbouring cells and never meets itself. It "
    "visits every white circle and no cell with a black square or circle. Within an outlined region it either turns on "
    "all white circles or goes straight through all of them.",
    expects=Expected(
        marks=frozenset({Mark.WHITE_CIRCLE, *_BLACK}), fills=Use.DECORATION, borders=Use.CLUE, any_outline=True
    ),
    look=Look.LOOP,
    model=rules,
    checks=(no_loose_ends, one_loop, white_circles_are_visited, black_cells_are_avoided, circles_of_a_region_agree),
    link=LinkLayout(("dotchi",), (Part.BORDERS, Part.CIRCLES_OR_SQUARES)),
    vocabulary="pass enter intersect cross touch branch avoid behave same way bold area",
)
