"""Castle Wall."""

from itertools import pairwise

from puzzle_model.expected import DIGITS, UNKNOWN, Expected, Texts, Use
from puzzle_model.grid import Cell, Side
from puzzle_model.links import genre_parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Fill, Layer
from puzzle_model.puzzle import Puzzle
from solvers.answers import LOOP
from solvers.board import Board, Faults
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.literals import FALSE, TRUE
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.loops import DRAW_A_LOOP, LOOP_WORDS, OneLoop
from solvers.vocabulary.arrows import arrow_of_number
from solvers.vocabulary.loops import Loop


class CluesShowTheirSide(Rule):
    sentence = (
        "It enters no clue cell: one that is shaded, framed or holds an arrow. White clue cells lie inside it, black "
        "ones outside, and gray ones on either side."
    )
    reads = Expected(fills=Use.CLUE, borders=Use.CLUE, merged_cells=True)

    def model(self, model: Model) -> None:
        loop, puzzle = Loop.of(model), model.puzzle
        for cell in sorted(_clue_cells(puzzle)):
            loop.avoids([cell])
            if (fill := puzzle.layer(Layer.FILL).get(cell)) != Fill.GRAY:
                model.same(loop.inside.get(cell, FALSE), FALSE if fill else TRUE)

    def check(self, board: Board) -> Faults:
        puzzle = board.puzzle
        for row, col in _clue_cells(puzzle):
            crossings = sum((row + 1, left) in board.links.get((row, left), ()) for left in range(col))
            fill = puzzle.layer(Layer.FILL).get((row, col))
            if (row, col) in board.links or (fill != Fill.GRAY and crossings % 2 != (fill is None)):
                yield [(row, col)]


def _clue_cells(puzzle: Puzzle) -> set[Cell]:
    """A frame may go round several cells, which then share the clue in one of them."""
    printed = {*puzzle.layer(Layer.TEXT), *puzzle.layer(Layer.ARROW)}
    white, field = printed.difference(puzzle.layer(Layer.FILL)), max(puzzle.regions, key=len)
    framed = (region for region in puzzle.regions if len(region) == 1 or (region != field and white & set(region)))
    return printed.union(puzzle.layer(Layer.FILL), *framed)


class ArrowsTotalTheSegments(Rule):
    sentence = "A number is the total length of the pieces of the loop that run along the direction of its arrow."
    reads = Expected(texts=Texts(DIGITS + UNKNOWN, above_side=0), arrows=True)
    claims = (Claim(Topic.SUMS),)

    def model(self, model: Model) -> None:
        for cell, number in model.numbers().items():
            ray = model.grid.ray(cell, arrow_of_number(model.puzzle, cell).step)
            model.count_is([Loop.of(model).joins(a, b) for a, b in pairwise(ray)], number)

    def check(self, board: Board) -> Faults:
        def length(clue: Cell) -> int:
            side = Side(board.puzzle.layer(Layer.ARROW).get(clue, Side.TOP))
            return sum(side.beyond(cell) in board.links.get(cell, ()) for cell in board.grid.ray(clue, side.step))

        return board.wrong_numbers(length)


GENRE = Genre(
    id="castle-wall",
    names=("Castle Wall", "Castle Walls"),
    task=DRAW_A_LOOP,
    answer=LOOP,
    rules=(OneLoop(), CluesShowTheirSide(), ArrowsTotalTheSegments()),
    link=LinkLayout(("castle",), (genre_parts.CASTLE_CLUES,)),
    vocabulary=f"{LOOP_WORDS} outlined bold grey sum border point represent count equivalently colored part",
)
