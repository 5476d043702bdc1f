"""Maxi Loop and Country Road in one grid."""

from puzzle_model.expected import Expected
from puzzle_model.grid import Cell
from solvers.answers import LOOP, Answer, unnamed_loops
from solvers.board import Board
from solvers.genre import Genre
from solvers.genres.lines import country_road, maxi_loop
from solvers.halves import Halves, half_board, rules_of_halves
from solvers.vocabulary.loops import Loop


def _maxi_loop_cells(board: Board) -> frozenset[Cell]:
    """The regions of whichever loop, taken as the Maxi Loop, breaks the fewest rules."""
    everything = frozenset(board.grid.cells)

    def faults(cells: frozenset[Cell]) -> int:
        halves = ((maxi_loop.GENRE, cells), (country_road.GENRE, everything - cells))
        boards = ((genre, half_board(board, genre, half)) for genre, half in halves)
        return sum(1 for genre, half in boards for rule in genre.rules for _ in rule.check(half))

    loops = sorted(board.stretches(everything), key=len)[-2:]
    options = [frozenset().union(*(region for region in board.puzzle.regions if region & loop)) for loop in loops]
    return min(options, key=faults, default=frozenset())


GENRE = Genre(
    id="maxi-loop+country-road",
    names=("Maxi Loop + Country Road", "Country Road + Maxi Loop"),
    task="Draw two loops, one for each of two puzzles that share the grid.",
    answer=Answer(LOOP.blank, lambda model: unnamed_loops(*map(Loop.of, Halves.of(model).models))),
    rules=rules_of_halves(maxi_loop.GENRE, country_road.GENRE, _maxi_loop_cells),
    prints=Expected(any_outline=True),
    vocabulary=f"{maxi_loop.GENRE.vocabulary} {country_road.GENRE.vocabulary}",
    variants=(("permaculture",),),
)
