"""Spiral Galaxies."""

from collections import Counter
from itertools import product

from puzzle_model.expected import Dots, Expected
from puzzle_model.grid import Cell
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look
from solvers.checks.board import Board, Faults, rule
from solvers.checks.values import every_cell_is_in_a_part
from solvers.formula import TRUE
from solvers.genre import Genre
from solvers.model import Model
from solvers.terms import MalformedPuzzleError
from solvers.vocabulary.connectivity import within_reach
from solvers.vocabulary.division import Division


def rules(puzzle: Puzzle, model: Model) -> Division:
    cores = {dot: _cells_under(puzzle, dot) for dot in puzzle.layer(Layer.DOT)}
    free = set(puzzle.grid.cells).difference(*cores.values())
    galaxies = Division(model)
    for (row, col), core in cores.items():
        opposite = {(r, c): (row - 1 - r, col - 1 - c) for r, c in free}
        members = dict.fromkeys(core, TRUE)
        for cell in within_reach(core[0], {cell for cell in free if opposite[cell] in free}.union(core)):
            if cell not in members:
                members[cell] = members[opposite[cell]] = model.new_bool()
        galaxies.add_open_part(core[0], members)
    galaxies.covers(puzzle.grid.cells)
    return galaxies


def _cells_under(puzzle: Puzzle, dot: Cell) -> list[Cell]:
    cells = sorted(set(product(((dot[0] - 1) // 2, dot[0] // 2), ((dot[1] - 1) // 2, dot[1] // 2))))
    if not all(cell in puzzle.grid for cell in cells):
        raise MalformedPuzzleError("A dot lies on the edge of the grid.", Place(Layer.DOT, *dot))
    return cells


def _dots_in(board: Board, part: frozenset[Cell]) -> list[Cell]:
    """Those that lie on any of its cells, even in part."""
    dots = board.puzzle.layer(Layer.DOT)
    return sorted(
        {dot for r, c in part for dot in product(range(2 * r, 2 * r + 3), range(2 * c, 2 * c + 3)) if dot in dots}
    )


@rule("A region does not hold exactly one dot, whole")
def one_dot_in_each_region(board: Board) -> Faults:
    holders = Counter(dot for part in board.parts for dot in _dots_in(board, part))
    return (part for part in board.parts if [holders[dot] for dot in _dots_in(board, part)] != [1])


@rule("A region does not look the same when turned half round its dot")
def regions_are_symmetric(board: Board) -> Faults:
    for part in board.parts:
        centres = {(2 * row + 1, 2 * col + 1) for row, col in part}
        if any({(2 * y - row, 2 * x - col) for row, col in centres} != centres for y, x in _dots_in(board, part)):
            yield part


GENRE = Genre(
    id="spiral-galaxies",
    names=("Spiral Galaxies", "Galaxies", "Tentai Show", "Tentaisho", "Spiral Galaxy"),
    summary="Divide the grid into connected regions that each hold exactly one dot. A region looks the same when it is "
    "turned half round its dot.",
    expects=Expected(dots=Dots.ANYWHERE, any_outline=True),
    look=Look.PARTS,
    model=rules,
    checks=(every_cell_is_in_a_part, one_dot_in_each_region, regions_are_symmetric),
    link=LinkLayout(("tentaisho",), (Part.GALAXY_DOTS, Part.CUT_CELLS), optional=frozenset({Part.CUT_CELLS})),
    vocabulary="galaxy circle center centre rotational rotationally symmetry symmetric symmetrical degree point rotate "
    "polyomino shape area line belong part indicated",
)
