"""Double Choco."""

from puzzle_model.expected import DIGITS, Expected, Texts, Use
from puzzle_model.grid import groups
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look
from solvers.checks.board import Board, Faults, rule, shape_of
from solvers.checks.values import every_cell_is_in_a_part
from solvers.genre import Genre
from solvers.model import Model
from solvers.terms import UNKNOWN, MalformedPuzzleError
from solvers.vocabulary.division import Division
from solvers.vocabulary.twins import Twins


def rules(puzzle: Puzzle, model: Model) -> Division:
    division = Division(model, number=lambda part: len(part) // 2)
    gray = puzzle.layer(Layer.FILL)
    if 2 * len(gray) != len(puzzle.grid.cells):
        white = len(puzzle.grid.cells) - len(gray)
        raise MalformedPuzzleError(
            f"There should be as many gray cells as white, but they are {len(gray)} and {white}."
        )
    Twins(division, gray, model.numbers())
    division.covers(puzzle.grid.cells)
    return division


@rule("A region is not one white and one gray group of the same shape")
def two_groups_of_one_shape(board: Board) -> Faults:
    gray = board.puzzle.layer(Layer.FILL)
    for part in board.parts:
        dark, light = groups(part.intersection(gray)), groups(part.difference(gray))
        if len(dark) != 1 or len(light) != 1 or shape_of(dark[0]).canonical != shape_of(light[0]).canonical:
            yield part


@rule("A group is not as large as its number")
def group_sizes(board: Board) -> Faults:
    gray = board.puzzle.layer(Layer.FILL)
    size = {cell: sum((other in gray) == (cell in gray) for other in part) for part in board.parts for cell in part}
    return board.wrong_numbers(lambda cell: size.get(cell, 0))


GENRE = Genre(
    id="double-choco",
    names=("Double Choco", "Double Chocolate"),
    summary="Divide the grid into regions. Each is made of one connected group of white cells and one of gray cells, "
    "and the two have the same shape, perhaps turned or mirrored. A number tells how many cells its own group has. A "
    "region may hold any number of numbers.",
    expects=Expected(texts=Texts(DIGITS + UNKNOWN, lowest=1), fills=Use.CLUE, any_outline=True),
    look=Look.PARTS,
    model=rules,
    checks=(every_cell_is_in_a_part, two_groups_of_one_shape, group_sizes),
    link=LinkLayout(("dbchoco",), (Part.GRAY_CELLS, Part.NUMBERS)),
    vocabulary="area size block pair grey shaded unshaded light dark colour color rotation reflection rotate reflect "
    "congruent identical contiguous line border dotted multiple half square distinctive poor printing condition",
    variants=((), ("off-by-one",)),
)
