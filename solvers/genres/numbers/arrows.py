"""Arrows. The frame belongs to the grid, and its four corners are cut out."""

from collections import Counter
from itertools import product

from puzzle_model.cell_names import cell_name
from puzzle_model.expected import Expected, Texts, Use
from puzzle_model.grid import Cell, Grid
from puzzle_model.place import Layer, Place
from puzzle_model.solution import ARROW_STEPS, Symbol
from solvers.answers import SYMBOLS
from solvers.board import Board, Faults, each
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.terms import MalformedPuzzleError
from solvers.vocabulary.values import Candidates, Values


class FrameHoldsArrows(Rule):
    sentence = "Each points into the grid: across, down or diagonally."
    reads = Expected(frame=True, any_outline=True)

    def narrow(self, model: Model) -> None:
        grid = model.grid
        corners = set(product((0, grid.rows - 1), (0, grid.cols - 1)))
        if grid.absent != corners or min(grid.rows, grid.cols) < 3:
            raise MalformedPuzzleError("The grid should have a frame of cells round it, without the four corners.")
        for cell in sorted(set(grid.cells) - _inside(grid)):
            if cell in model.puzzle.layer(Layer.TEXT):
                raise MalformedPuzzleError(
                    f"The number at {cell_name(cell)} is in the frame.", Place(Layer.TEXT, *cell)
                )
            inwards = (arrow for arrow, step in ARROW_STEPS.items() if _inside(grid).intersection(grid.ray(cell, step)))
            Candidates.of(model).offer([cell], inwards)

    def model(self, model: Model) -> None:
        """The candidates say it all."""

    def check(self, board: Board) -> Faults:
        inside = _inside(board.grid)

        def points_inwards(row: int, col: int) -> bool:
            down, across = ARROW_STEPS.get(board.symbols.get((row, col), Symbol.PLUS), (0, 0))
            return (row + down, col + across) in inside

        yield from each(inside.intersection(board.symbols))
        yield from each(cell for cell in board.grid.cells if cell not in inside and not points_inwards(*cell))


class NumbersCountArrows(Rule):
    sentence = "A number tells how many arrows point at its cell."
    reads = Expected(texts=Texts(highest=8))

    def model(self, model: Model) -> None:
        values = Values.of(model)
        for cell, number in model.numbers().items():
            behind = ((arrow, model.grid.ray(cell, (-down, -across))) for arrow, (down, across) in ARROW_STEPS.items())
            model.count_is([values.holds(ray[-1], arrow) for arrow, ray in behind if ray], number)

    def check(self, board: Board) -> Faults:
        arrows = ((cell, ARROW_STEPS[symbol]) for cell, symbol in board.symbols.items() if symbol in ARROW_STEPS)
        hits = Counter(cell for start, step in arrows for cell in board.grid.ray(start, step))
        return board.wrong_numbers(hits.__getitem__)


def _inside(grid: Grid) -> set[Cell]:
    return set(product(range(1, grid.rows - 1), range(1, grid.cols - 1)))


GENRE = Genre(
    id="arrows",
    names=("Arrows", "Pfeilzahlen", "Arrow Numbers"),
    task="Draw an arrow into every cell of the frame round the grid.",
    answer=SYMBOLS,
    rules=(FrameHoldsArrows(), NumbersCountArrows()),
    prints=Expected(borders=Use.DECORATION, fills=Use.DECORATION),
    vocabulary="place enter fill empty box square border outside around surrounding eight standard direction "
    "horizontal vertical least digit indicate equal total pointing towards degree inside",
)
