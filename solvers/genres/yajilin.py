"""Yajilin."""

from puzzle_model.expected import DIGITS, Expected, Texts, Use
from puzzle_model.grid import Cell, Grid, Side
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.notation import cell_name
from puzzle_model.place import Fill, Layer, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import EMPTY, Look, Solution
from solvers.checks.board import Board, Faults, each, rule
from solvers.checks.loops import no_loose_ends, one_loop
from solvers.checks.shading import no_filled_neighbours
from solvers.formula import Truth
from solvers.genre import Genre, KeyWords
from solvers.model import CustomAnswer, Model
from solvers.terms import UNKNOWN, MalformedPuzzleError
from solvers.vocabulary.loops import Loop
from solvers.vocabulary.shading import Shading, ray


def rules(puzzle: Puzzle, model: Model) -> CustomAnswer:
    clue_cells = _clue_cells(puzzle)
    loop = Loop(model, Grid(puzzle.grid.rows, puzzle.grid.cols, puzzle.grid.absent | clue_cells))
    shading = Shading(model, {cell: ~visit for cell, visit in loop.visits.items()})
    shading.covers(puzzle.layer(Layer.FILL).keys() - clue_cells)
    shading.has_no_neighbours()
    whole = Grid(puzzle.grid.rows, puzzle.grid.cols)
    for cell, number in model.numbers().items():
        model.count_is(shading.at(ray(whole, cell, _direction(puzzle, cell).step)), number)

    def read(truth: Truth) -> Solution:
        lines = {cell: token for cell, token in loop.read(truth).tokens.items() if token != EMPTY}
        return Solution(Look.LOOP, {**shading.read(truth).tokens, **lines})

    return CustomAnswer(loop.variables, read)


def _clue_cells(puzzle: Puzzle) -> frozenset[Cell]:
    """A black cell without a clue is given as shaded; a gray one is a clue cell that says nothing."""
    gray = (cell for cell, fill in puzzle.layer(Layer.FILL).items() if fill == Fill.GRAY)
    return frozenset((*gray, *puzzle.layer(Layer.TEXT), *puzzle.layer(Layer.ARROW)))


def _direction(puzzle: Puzzle, cell: Cell) -> Side:
    if cell not in puzzle.layer(Layer.ARROW):
        raise MalformedPuzzleError(f"The number at {cell_name(cell)} has no arrow.", Place(Layer.TEXT, *cell))
    return Side(puzzle.layer(Layer.ARROW)[cell])


@rule("A clue cell is used, or another cell is neither shaded nor on the loop")
def cells_are_used_as_they_should(board: Board) -> Faults:
    unused = {cell for cell in board.unfilled if cell not in board.links}
    return each(unused ^ _clue_cells(board.puzzle))


@rule("A cell that is given as shaded is not")
def black_cells_stay_shaded(board: Board) -> Faults:
    return each(board.unfilled.intersection(board.puzzle.layer(Layer.FILL)) - _clue_cells(board.puzzle))


@rule("A number does not count the shaded cells that its arrow points at")
def arrow_counts(board: Board) -> Faults:
    def pointed_at(clue: Cell) -> int:
        if board.texts[clue] == UNKNOWN:
            return 0
        down, across = _direction(board.puzzle, clue).step
        distances = range(1, max(board.grid.rows, board.grid.cols))
        return board.count((clue[0] + far * down, clue[1] + far * across) for far in distances)

    return board.wrong_numbers(pointed_at)


GENRE = Genre(
    id="yajilin",
    names=("Yajilin", "Yajirin", "Arrow Ring"),
    summary="Shade some cells, no two sharing a side, and draw one closed loop through the centres of all the others "
    "but the clue cells; it never meets itself. Clue cells are gray or hold a number, and are never shaded. A number "
    "tells how many shaded cells lie in the direction of its arrow, up to the edge of the grid.",
    expects=Expected(
        texts=Texts(DIGITS + UNKNOWN, above_side=0),
        arrows=True,
        fills=Use.CLUE,
        borders=Use.DECORATION,
        any_outline=True,
    ),
    look=Look.LOOP,
    model=rules,
    checks=(
        no_loose_ends,
        one_loop,
        no_filled_neighbours,
        cells_are_used_as_they_should,
        black_cells_stay_shaded,
        arrow_counts,
    ),
    key_words=KeyWords(("black", "blackened")),
    link=LinkLayout(("yajilin", "yajirin"), (Part.ARROWS,), harmless_flags="b"),
    vocabulary="blacken black white grey outlined remaining empty pass visit intersect cross touch adjacent point "
    "total exist necessarily part numbered",
)
