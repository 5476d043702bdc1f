"""Cave. The filled cells are the wall."""

from itertools import accumulate

from puzzle_model.expected import Expected, Texts
from puzzle_model.grid import Side
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.place import Layer, Mark
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look
from solvers.checks.board import Board, Faults, rule, strays
from solvers.checks.shading import clue_cells_stay_empty, crosses_stay_empty, enclosed
from solvers.checks.values import unbroken_lines
from solvers.formula import TRUE
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.vocabulary.shading import Shading, ray


def rules(puzzle: Puzzle, model: Model) -> Shading:
    wall = Shading(model)
    wall.leaves(puzzle.layer(Layer.TEXT))
    cave = wall.inverse()
    for cell, number in model.numbers().items():
        seen = [TRUE]
        for side in Side:
            in_sight = cave.at(ray(puzzle.grid, cell, side.step)[: max(number)])
            seen += accumulate(in_sight, model.both)
        model.count_is(seen, number)
    cave.has_one_outline()
    return wall


@rule("The cave is not in one piece")
def cave_is_one_piece(board: Board) -> Faults:
    return strays(board.unfilled) if board.unfilled else [()]


@rule("A wall is cut off from the edge of the grid")
def walls_reach_the_edge(board: Board) -> Faults:
    return enclosed(board, board.filled)


@rule("A number does not count the cave cells seen from it")
def cells_in_sight(board: Board) -> Faults:
    straight = unbroken_lines(board.grid, board.unfilled)
    return board.wrong_numbers(lambda cell: len({seen for line in straight if cell in line for seen in line}))


GENRE = Genre(
    id="cave",
    names=("Cave", "Corral", "Bag", "Caves"),
    summary="Shade some cells as wall. The others form one cave, connected by their sides, that holds all the numbers, "
    "and every wall is connected to the edge of the grid. A number tells how many cave cells are seen from its cell in "
    "the four straight directions, the cell itself included; walls block the view.",
    expects=Expected(texts=Texts(lowest=1), marks=frozenset({Mark.CROSS})),
    look=Look.SHADING,
    model=rules,
    checks=(clue_cells_stay_empty, cave_is_one_piece, walls_reach_the_edge, cells_in_sight, crosses_stay_empty),
    key_words=KeyWords(("wall", "outside", "black"), ("cave", "inside", "white")),
    link=LinkLayout(("cave", "bag", "corral"), (Part.NUMBERS,)),
    vocabulary="leave behind single group enclosed loop closed line inside outside visible horizontally vertically "
    "total count including border boundary remaining word part sight",
)
