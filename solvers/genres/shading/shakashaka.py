"""Shakashaka."""

from itertools import product

from puzzle_model.expected import Expected, Texts, Use
from puzzle_model.grid import Cell, Grid, Side, adjacent, diagonal
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer
from puzzle_model.solution import EMPTY, Symbol
from solvers.answers import SYMBOLS
from solvers.board import Board, Faults, each
from solvers.genre import Genre
from solvers.literals import FALSE, Lit
from solvers.model import Model
from solvers.rule import Rule
from solvers.vocabulary.values import Candidates, Values

_BLACK_QUARTERS = {
    Symbol.UPPER_LEFT: (Side.TOP, Side.LEFT),
    Symbol.UPPER_RIGHT: (Side.TOP, Side.RIGHT),
    Symbol.LOWER_LEFT: (Side.BOTTOM, Side.LEFT),
    Symbol.LOWER_RIGHT: (Side.BOTTOM, Side.RIGHT),
}
_ROUND_A_POINT = (
    ((-1, 0), (Side.LEFT, Side.BOTTOM)), ((0, 0), (Side.TOP, Side.LEFT)),
    ((0, -1), (Side.RIGHT, Side.TOP)), ((-1, -1), (Side.BOTTOM, Side.RIGHT)),
)  # fmt: skip
"""Clockwise: the cells that meet at the top left corner of (0, 0), and their quarters that do."""
_WRONG_ANGLES = (1, 3, 5, 6, 7)  # in eighths of a turn


class WhiteAreasAreRectangles(Rule):
    sentence = "Every white area that is left is a rectangle or square, upright or turned by 45 degrees."
    reads = Expected(fills=Use.CLUE)

    def narrow(self, model: Model) -> None:
        Candidates.of(model).offer(model.puzzle.cells_without(Layer.FILL, Layer.TEXT), (EMPTY, *_BLACK_QUARTERS))

    def model(self, model: Model) -> None:
        """An area is one exactly when its outline has only right and straight angles."""
        triangles = Values.of(model)

        def is_white(cell: Cell, quarter: Side) -> Lit:
            covering = (triangle for triangle, black in _BLACK_QUARTERS.items() if quarter in black)
            return ~triangles.is_among(cell, covering) if cell in triangles.cells else FALSE

        for row, col in Grid(model.grid.rows + 1, model.grid.cols + 1).cells:
            ring = 3 * [is_white((row + r, col + c), side) for (r, c), sides in _ROUND_A_POINT for side in sides]
            for start, angle in product(range(8), _WRONG_ANGLES):
                model.not_all(~ring[start], *ring[start + 1 : start + 1 + angle], ~ring[start + 1 + angle])

    def check(self, board: Board) -> Faults:
        open_cells = set(board.puzzle.cells_without(Layer.FILL, Layer.TEXT))
        yield from each(board.symbols.keys() - open_cells)
        # On a grid four times as fine, a quarter of a cell is the point between its centre and its side.
        white = {
            (4 * row + 2 + side.step[0], 4 * col + 2 + side.step[1])
            for row, col in open_cells
            for side, word in zip(Side, ("UPPER", "LOWER", "LEFT", "RIGHT"), strict=True)
            if word not in (board.symbols[row, col].name if (row, col) in board.symbols else "")
        }
        while white:
            area = [white.pop()]
            for y, x in area:
                beyond_side = (y + 2 * (y % 4 - 2), x + 2 * (x % 4 - 2))
                area += (near := white.intersection([*diagonal((y, x)), beyond_side]))
                white -= near
            if not _fills_a_rectangle(area):
                yield {(y // 4, x // 4) for y, x in area}


def _fills_a_rectangle(quarters: list[Cell]) -> bool:
    upright = len({y // 4 for y, _ in quarters}) * len({x // 4 for _, x in quarters})
    turned = len({(y + x) // 4 for y, x in quarters}) * len({(y - x) // 4 for y, x in quarters})
    return len(quarters) in (4 * upright, 2 * turned)


class NumbersCountTriangles(Rule):
    sentence = "A number in a black cell tells how many of the cells that share a side with it hold a triangle."
    reads = Expected(texts=Texts(highest=4))

    def model(self, model: Model) -> None:
        for cell, number in model.numbers().items():
            model.count_is([~Values.of(model).holds(other, EMPTY) for other in adjacent(cell)], number)

    def check(self, board: Board) -> Faults:
        return board.wrong_numbers(lambda cell: board.count(adjacent(cell)))


GENRE = Genre(
    id="shakashaka",
    names=("Shakashaka", "Shaka Shaka"),
    task="Shade half of some white cells, as a right triangle in one of four positions.",
    answer=SYMBOLS,
    rules=(WhiteAreasAreRectangles(), NumbersCountTriangles()),
    link=LinkLayout(("shakashaka",), (parts.WALLS,)),
    vocabulary="place isosceles angle diagonal diagonally rectangular rotate oriented orientation adjacent edge "
    "remaining region empty occupy neighbouring",
)
