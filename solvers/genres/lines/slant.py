"""Slant."""

from collections import Counter

from puzzle_model.clues.kinds.point_numbers import POINT_NUMBER
from puzzle_model.grid import Cell, Grid, cells_at
from puzzle_model.links import genre_parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.solution import Symbol
from solvers.answers import SYMBOLS
from solvers.board import Board, Faults, each
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.counts import POINT_NUMBERS
from solvers.vocabulary.connectivity import forest
from solvers.vocabulary.values import Candidates, Values


class DiagonalsCloseNoLoop(Rule):
    sentence = "The diagonals close no loop."
    claims = (Claim(Topic.EVERY_CELL_IS_USED), Claim(Topic.LOOPS, 0))

    def narrow(self, model: Model) -> None:
        Candidates.of(model).offer(model.grid.cells, (Symbol.RISING, Symbol.FALLING))

    def model(self, model: Model) -> None:
        falls = {cell: Values.of(model).holds(cell, Symbol.FALLING) for cell in model.grid.cells}
        links = [((r, c), (r + 1, c + 1), lit) for (r, c), lit in falls.items()]
        links += [((r, c + 1), (r + 1, c), ~lit) for (r, c), lit in falls.items()]
        forest(model, links, set(Grid(model.grid.rows + 1, model.grid.cols + 1).cells))
        for a, b, c, d in model.grid.blocks:
            model.not_all(~falls[a], falls[b], falls[c], ~falls[d])  # implied: the smallest loop

    def check(self, board: Board) -> Faults:
        yield from each(board.unfilled)
        tree: dict[Cell, set[Cell]] = {}
        for cell in sorted(board.filled):
            first, second = (tree.setdefault(end, {end}) for end in _ends(board, cell))
            if first is second:
                yield [cell]
            tree |= dict.fromkeys(both := first | second, both)


class NumbersCountDiagonals(Rule):
    sentence = "A number on a grid point tells how many diagonals end there."
    reads = POINT_NUMBERS

    def model(self, model: Model) -> None:
        for point, number in model.numbers(POINT_NUMBER).items():
            reaching = (Symbol.FALLING, Symbol.RISING, Symbol.RISING, Symbol.FALLING)
            model.count_is(list(map(Values.of(model).holds, cells_at(point), reaching)), number)

    def check(self, board: Board) -> Faults:
        ends = Counter(end for cell in board.filled for end in _ends(board, cell))
        numbers = board.puzzle.layer(POINT_NUMBER).items()
        return (
            filter(board.grid.__contains__, cells_at(at)) for at, text in numbers if not board.means(text, ends[at])
        )


def _ends(board: Board, cell: Cell) -> tuple[Cell, Cell]:
    """In half cells."""
    (row, col), rises = cell, board.symbols[cell] == "/"
    return (2 * row, 2 * (col + rises)), (2 * row + 2, 2 * (col + (not rises)))


GENRE = Genre(
    id="slant",
    names=("Slant", "Gokigen Naname", "Gokigen", "Slalom"),
    task="Draw one of its two diagonals into every cell.",
    answer=SYMBOLS,
    rules=(DiagonalsCloseNoLoop(), NumbersCountDiagonals()),
    link=LinkLayout(("gokigen",), (genre_parts.POINT_NUMBERS,)),
    vocabulary="line circle vertex corner opposite intersection touch meet connect extend form closed area",
)
