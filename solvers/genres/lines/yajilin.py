"""Yajilin."""

from puzzle_model.expected import DIGITS, UNKNOWN, Expected, Texts, Use
from puzzle_model.grid import Cell, Grid, Side
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Fill, Layer
from puzzle_model.solution import Solution
from solvers.answers import Answer, Together
from solvers.board import Board, Faults, each
from solvers.claims import Claim, Topic
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.filled import NoFilledNeighbours
from solvers.rules.loops import OneLoop
from solvers.vocabulary.arrows import arrow_of_number
from solvers.vocabulary.loops import Loop
from solvers.vocabulary.shading import Shading


def _loop_and_shading(model: Model) -> Together:
    """Clue cells need no variables, and a shaded cell is one that the loop skips."""
    puzzle = model.puzzle
    clue_cells = [*puzzle.filled(Fill.GRAY), *puzzle.layer(Layer.TEXT), *puzzle.layer(Layer.ARROW)]
    return shading_of_skipped_cells(Loop(model, model.grid.without(clue_cells)).share())


def shading_of_skipped_cells(loop: Loop) -> Together:
    shading = Shading(loop.model, {cell: ~visit for cell, visit in loop.visits.items()}).share()
    return Together(loop, shading, variables=loop.variables)


class OtherCellsAreShaded(Rule):
    sentence = (
        "It passes through all the others but the clue cells, which are gray or hold a number, and are never shaded. "
        "A black cell is given as shaded."
    )
    reads = Expected(fills=Use.CLUE)
    claims = (Claim(Topic.EVERY_CELL_IS_USED), Claim(Topic.FILLED_CLUE_CELLS, False))

    def model(self, model: Model) -> None:
        Shading.of(model).covers(cell for cell in model.puzzle.filled(Fill.BLACK) if cell in Loop.of(model).grid)

    def check(self, board: Board) -> Faults:
        fills = board.puzzle.layer(Layer.FILL)
        plain = {cell for cell in board.puzzle.cells_without(Layer.TEXT, Layer.ARROW) if fills.get(cell) != Fill.GRAY}
        yield from each(plain ^ (board.filled | board.links.keys()))
        yield from each(board.links.keys() & (board.filled | fills.keys()))


class ArrowsCountShadedCells(Rule):
    sentence = "A number tells how many shaded cells lie in the direction of its arrow, up to the edge of the grid."
    reads = Expected(texts=Texts(DIGITS + UNKNOWN, above_side=0), arrows=True)

    def model(self, model: Model) -> None:
        whole = Grid(model.grid.rows, model.grid.cols)
        for cell, number in model.numbers().items():
            model.count_is(Shading.of(model).at(whole.ray(cell, arrow_of_number(model.puzzle, cell).step)), number)

    def check(self, board: Board) -> Faults:
        def pointed_at(clue: Cell) -> int:
            down, across = Side(board.puzzle.layer(Layer.ARROW).get(clue, Side.TOP)).step
            distances = range(1, max(board.grid.rows, board.grid.cols))
            return board.count((clue[0] + far * down, clue[1] + far * across) for far in distances)

        return board.wrong_numbers(pointed_at)


GENRE = Genre(
    id="yajilin",
    names=("Yajilin", "Yajirin", "Arrow Ring"),
    task="Shade some cells, and draw one loop through the centres of cells.",
    answer=Answer(Solution(shaded=frozenset(), lines=frozenset()), _loop_and_shading),
    rules=(OneLoop(), OtherCellsAreShaded(), NoFilledNeighbours(), ArrowsCountShadedCells()),
    prints=Expected(borders=Use.DECORATION, any_outline=True),
    key_words=KeyWords(("black", "blackened")),
    link=LinkLayout(("yajilin", "yajirin"), (parts.ARROWS,), harmless_flags="b"),
    variants=((), ("regions",)),
    variant_links={
        "regions": LinkLayout(("yajilin-regions", "yajirin-regions"), (parts.BORDERS, parts.REGION_NUMBERS))
    },
    vocabulary="blacken black white grey outlined remaining empty pass visit intersect cross touch adjacent point "
    "total exist necessarily part numbered",
)
