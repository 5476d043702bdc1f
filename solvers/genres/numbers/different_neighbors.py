"""Different Neighbors."""

from itertools import pairwise, product
from operator import eq

from puzzle_model.expected import Expected, Texts, Use
from puzzle_model.grid import Grid, touching
from puzzle_model.place import Layer
from solvers.answers import VALUES
from solvers.board import Board, Faults
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.values import GivenNumbersStay, has_repeats
from solvers.vocabulary.values import Candidates, Values

_DIGITS = range(1, 5)


class EachAreaHoldsOneDigit(Rule):
    sentence = "An outlined area has one digit, however many cells it spans."
    reads = Expected(texts=Texts(lowest=1, highest=4), borders=Use.CLUE, any_outline=True, merged_cells=True)

    def narrow(self, model: Model) -> None:
        Candidates.of(model).offer(model.grid.cells, _DIGITS)

    def model(self, model: Model) -> None:
        for region in model.puzzle.regions:
            for a, b in pairwise(sorted(region)):
                Values.of(model).relate(a, b, eq)

    def check(self, board: Board) -> Faults:
        regions = board.puzzle.regions
        return (area for area in regions if not any(board.numbers_in(area) == [n] * len(area) for n in _DIGITS))


class TouchingAreasDiffer(Rule):
    sentence = "Areas that touch, even only at a corner, have different digits."
    claims = (Claim(Topic.TOUCHING_BY_SIDES, False), Claim(Topic.TOUCHING_AT_CORNERS, False))

    def model(self, model: Model) -> None:
        region_of = model.puzzle.region_of
        for row, col in Grid(model.grid.rows, model.grid.cols).cells:
            block = (cell for cell in product((row, row + 1), (col, col + 1)) if cell in model.grid)
            Values.of(model).all_differ(sorted({min(region_of[cell]) for cell in block}))

    def check(self, board: Board) -> Faults:
        pairs = ((a, b) for a in board.grid.cells for b in touching(a) if a < b and b not in board.puzzle.region_of[a])
        return (pair for pair in pairs if has_repeats(board.numbers_in(pair)))


GENRE = Genre(
    id="different-neighbors",
    names=("Different Neighbors", "Different Neighbours", "Different Neighbor"),
    task="Write a digit from 1 to 4 into every area.",
    answer=VALUES,
    rules=(EachAreaHoldsOneDigit(), GivenNumbersStay(), TouchingAreasDiffer()),
    vocabulary="place enter fill number region same equal identical adjacent neighbouring diagonally point contain "
    "share edge",
    givens=frozenset({Layer.TEXT}),
    numbers_are_labels=True,
)
