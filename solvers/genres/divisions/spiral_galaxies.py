"""Spiral Galaxies."""

from collections import Counter
from itertools import product

from puzzle_model.expected import Dots, Expected
from puzzle_model.grid import Cell, cells_at
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle
from solvers.answers import DIVISION
from solvers.board import Board, Faults, each
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.literals import TRUE
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.divisions import cells_in_no_part
from solvers.terms import MalformedPuzzleError
from solvers.vocabulary.connectivity import within_reach
from solvers.vocabulary.division import Division


class RegionsTurnRoundTheirDots(Rule):
    sentence = "Each holds exactly one dot, and looks the same when it is turned half round its dot."
    reads = Expected(dots=Dots.ANYWHERE)
    claims = (Claim(Topic.CLUES_IN_A_PART, 1),)

    def model(self, model: Model) -> None:
        puzzle, galaxies = model.puzzle, Division.of(model)
        cores = {dot: _cells_under(puzzle, dot) for dot in puzzle.layer(Layer.DOT)}
        free = set(puzzle.grid.cells).difference(*cores.values())
        for (row, col), core in cores.items():
            opposite = {(r, c): (row - 1 - r, col - 1 - c) for r, c in free}
            members = dict.fromkeys(core, TRUE)
            for cell in within_reach(core[0], {cell for cell in free if opposite[cell] in free}.union(core)):
                if cell not in members:
                    members[cell] = members[opposite[cell]] = model.new_bool()
            galaxies.add_open_part(core[0], members)
        galaxies.covers(puzzle.grid.cells)

    def check(self, board: Board) -> Faults:
        yield from each(cells_in_no_part(board))
        holders = Counter(dot for part in board.parts for dot in _dots_in(board, part))
        for part in board.parts:
            dots, centres = _dots_in(board, part), {(2 * row + 1, 2 * col + 1) for row, col in part}
            turned = [{(2 * y - row, 2 * x - col) for row, col in centres} for y, x in dots]
            if [holders[dot] for dot in dots] != [1] or turned != [centres]:
                yield part


def _cells_under(puzzle: Puzzle, dot: Cell) -> list[Cell]:
    cells = cells_at(dot)
    if not all(cell in puzzle.grid for cell in cells):
        raise MalformedPuzzleError("A dot lies on the edge of the grid.", Place(Layer.DOT, *dot))
    return cells


def _dots_in(board: Board, part: frozenset[Cell]) -> list[Cell]:
    """Those that lie on any of its cells, even in part."""
    dots = board.puzzle.layer(Layer.DOT)
    return sorted(
        {dot for r, c in part for dot in product(range(2 * r, 2 * r + 3), range(2 * c, 2 * c + 3)) if dot in dots}
    )


GENRE = Genre(
    id="spiral-galaxies",
    names=("Spiral Galaxies", "Galaxies", "Tentai Show", "Tentaisho", "Spiral Galaxy"),
    task="Divide the grid into connected regions.",
    answer=DIVISION,
    rules=(RegionsTurnRoundTheirDots(),),
    prints=Expected(any_outline=True),
    link=LinkLayout(("tentaisho",), (parts.GALAXY_DOTS, parts.CUT_CELLS), optional=frozenset({parts.CUT_CELLS})),
    vocabulary="galaxy circle center centre rotational rotationally symmetry symmetric symmetrical degree point rotate "
    "polyomino shape area line belong part indicated",
)
