"""Star Battle."""

from puzzle_model.expected import Expected, Use
from puzzle_model.grid import Cell
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer, Mark, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Shown
from solvers.answers import filling
from solvers.board import Board, Faults, each
from solvers.claims import Parameter
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.filled import CrossesStayEmpty, FilledCellsNeverTouch
from solvers.terms import MalformedPuzzleError
from solvers.vocabulary.shading import Shading

_SMALLEST_WITH_TWO = 8  # in a smaller grid two stars to a row would touch, so the count need not be printed


class GivenStarsStay(Rule):
    sentence = "Some stars may be given."
    is_incidental = True
    reads = Expected(marks=frozenset({Mark.STAR}))

    def model(self, model: Model) -> None:
        Shading.of(model).covers(model.puzzle.marked(Mark.STAR))

    def check(self, board: Board) -> Faults:
        return each(board.unfilled.intersection(board.puzzle.marked(Mark.STAR)))


class HousesHoldTheirStars(Rule):
    sentence = "Each row, each column and each outlined region holds the given number of them."
    reads = Expected(
        borders=Use.CLUE, captions=frozenset({Layer.COUNT}), guesses=tuple((Layer.COUNT, count) for count in "123")
    )
    parameters = (Parameter.NUMBER_IN_EACH_LINE,)

    def model(self, model: Model) -> None:
        wanted = _stars_in_a_row(model.puzzle)
        for house in model.grid.lines + [sorted(region) for region in model.puzzle.regions]:
            model.count(Shading.of(model).at(house), wanted, wanted)

    def check(self, board: Board) -> Faults:
        wanted = int(board.puzzle.value(Layer.COUNT) or 1)
        return (house for house in (*board.grid.lines, *board.puzzle.regions) if board.count(house) != wanted)


class StarsNeverTouch(FilledCellsNeverTouch):
    sentence = "No two stars touch, not even at a corner."

    def model(self, model: Model) -> None:
        super().model(model)
        stars, total = Shading.of(model), 2 * _stars_in_a_row(model.puzzle)
        for index in range(model.grid.rows - 1):
            _two_lines_hold(stars, [(index, col) for col in range(model.grid.cols)], (1, 0), total)
        for index in range(model.grid.cols - 1):
            _two_lines_hold(stars, [(row, index) for row in range(model.grid.rows)], (0, 1), total)


def _two_lines_hold(stars: Shading, line: list[Cell], step: Cell, total: int) -> None:
    """Implied, but the solver gains from counting in 2x2 blocks, which hold one star at most."""
    blocks = [
        [*pair, *((row + step[0], col + step[1]) for row, col in pair)]
        for pair in (line[i : i + 2] for i in range(0, len(line), 2))
    ]
    present = ([cell for cell in block if cell in stars.model.grid] for block in blocks)
    stars.model.count([stars.model.one_of(stars.at(block)) for block in present if block], total, total)


def _stars_in_a_row(puzzle: Puzzle) -> int:
    if not puzzle.value(Layer.COUNT):
        if puzzle.grid.rows < _SMALLEST_WITH_TWO:
            return 1
        raise MalformedPuzzleError("The puzzle does not say how many stars each row holds.", Place(Layer.COUNT))
    return int(puzzle.value(Layer.COUNT))


GENRE = Genre(
    id="star-battle",
    names=("Star Battle", "Starbattle", "Two Not Touch", "Doppelstern"),
    task="Put stars into some cells.",
    answer=filling(Shown.STARS),
    rules=(GivenStarsStay(), CrossesStayEmpty(), HousesHoldTheirStars(), StarsNeverTouch()),
    prints=Expected(any_outline=True),
    key_words=KeyWords(("star",)),
    link=LinkLayout(("starbattle",), (parts.COUNT, parts.BORDERS)),
    vocabulary="place size single diagonally adjacent edge bold thick area same indicated outside next top right most",
)
