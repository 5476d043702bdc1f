"""Maxi Loop and Country Road in one grid."""

from puzzle_model.grid import Cell
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look
from solvers.checks.board import Board
from solvers.checks.loops import stretches
from solvers.genre import Genre
from solvers.genres import country_road, maxi_loop
from solvers.halves import checks_of_halves, half_board, share_regions
from solvers.model import Model
from solvers.vocabulary.loops import Loops


def rules(puzzle: Puzzle, model: Model) -> Loops:
    in_maxi_loop, in_country_road = share_regions(model)
    return Loops(maxi_loop.within(puzzle, model, in_maxi_loop), country_road.within(puzzle, model, in_country_road))


def _maxi_loop_cells(board: Board) -> frozenset[Cell]:
    """The regions of whichever loop, taken as the Maxi Loop, breaks the fewest rules."""
    everything = frozenset(board.grid.cells)

    def faults(cells: frozenset[Cell]) -> int:
        halves = (
            (maxi_loop.GENRE, half_board(board, cells)),
            (country_road.GENRE, half_board(board, everything - cells)),
        )
        return sum(1 for genre, half in halves for check in genre.checks for _ in check.find(half))

    loops = sorted(stretches(board, everything), key=len)[-2:]
    options = [frozenset().union(*(region for region in board.puzzle.regions if region & loop)) for loop in loops]
    return min(options, key=faults, default=frozenset())


GENRE = Genre(
    id="maxi-loop+country-road",
    names=("Maxi Loop + Country Road", "Country Road + Maxi Loop"),
    summary=f"Maxi Loop: {maxi_loop.GENRE.summary} Country Road: {country_road.GENRE.summary}",
    expects=maxi_loop.GENRE.expects,
    look=Look.LOOP,
    model=rules,
    checks=checks_of_halves(maxi_loop.GENRE, country_road.GENRE, _maxi_loop_cells),
    vocabulary=f"{maxi_loop.GENRE.vocabulary} {country_road.GENRE.vocabulary}",
    variants=(("permaculture",),),
)
