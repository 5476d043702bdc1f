"""Four Winds."""

from collections import defaultdict
from itertools import pairwise

from puzzle_model.expected import Expected, Texts, Use
from puzzle_model.grid import Cell, Side
from puzzle_model.place import Layer
from puzzle_model.solution import Solution, numbered
from solvers.answers import Answer
from solvers.board import Board, Faults, each
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.literals import Lit, Truth
from solvers.model import Model, Shared
from solvers.rule import Rule
from solvers.rules.divisions import cells_in_no_part


class _Winds(Shared):
    """For each number and direction, whether its line reaches each cell."""

    def __init__(self, model: Model) -> None:
        self.empty = model.grid.without([*model.puzzle.layer(Layer.TEXT), *model.puzzle.layer(Layer.FILL)])
        self.arms: dict[Cell, list[dict[Cell, Lit]]] = {}
        numbers = model.numbers()
        for clue in model.puzzle.layer(Layer.TEXT):
            longest = max(numbers[clue]) if clue in numbers else None
            rays = (self.empty.ray(clue, side.step)[:longest] for side in Side)
            self.arms[clue] = [{cell: model.new_bool() for cell in ray} for ray in rays]
            for nearer, farther in (pair for arm in self.arms[clue] for pair in pairwise(arm.values())):
                model.any_of(nearer, ~farther)
        self.variables = [lit for arms in self.arms.values() for arm in arms for lit in arm.values()]

    def read(self, truth: Truth) -> Solution:
        lines = [[(clue, *(c for c in arm if arm[c] in truth)) for arm in arms] for clue, arms in self.arms.items()]
        parts = [set().union(*own) for own in lines]
        totals = {cell: len(part) - 1 for part in parts for cell in part}
        paths = tuple(path for own in lines for path in own if len(path) > 1)
        return Solution(division=numbered(parts), paths=paths, follows_paths=True, numbers=totals)


class LinesCoverEveryEmptyCell(Rule):
    sentence = "Every empty cell is covered by exactly one line. No line enters a black cell or another number's."
    reads = Expected(fills=Use.CLUE)
    claims = (Claim(Topic.EVERY_CELL_IS_USED), Claim(Topic.CROSSING, False))

    def model(self, model: Model) -> None:
        winds, over = _Winds.of(model), defaultdict(list)
        for cell, lit in (item for arms in winds.arms.values() for arm in arms for item in arm.items()):
            over[cell].append(lit)
        for cell in winds.empty.cells:
            model.exactly_one(over[cell])

    def check(self, board: Board) -> Faults:
        yield from each(cells_in_no_part(board) ^ (board.puzzle.layer(Layer.FILL).keys() - board.texts.keys()))
        for part in board.parts:
            clues = list(part.intersection(board.texts))
            if len(clues) != 1 or any(row != clues[0][0] and col != clues[0][1] for row, col in part):
                yield part


class NumbersTotalTheirLines(Rule):
    sentence = "A number tells how many cells its lines cover, not counting its own."
    reads = Expected(texts=Texts())
    claims = (Claim(Topic.COUNTS_ITS_OWN_CELL, False), Claim(Topic.SUMS))

    def model(self, model: Model) -> None:
        for clue, number in model.numbers().items():
            model.count_is([lit for arm in _Winds.of(model).arms[clue] for lit in arm.values()], number)

    def check(self, board: Board) -> Faults:
        return board.wrong_numbers(lambda cell: len(board.part_of.get(cell, [cell])) - 1)


GENRE = Genre(
    id="four-winds",
    names=("Four Winds", "Fourwinds", "4 Winds", "Line Game", "Eminent Domain"),
    task="From each number draw straight lines up, down, left or right.",
    answer=Answer(Solution(division={}, follows_paths=True), _Winds.of),
    rules=(NumbersTotalTheirLines(), LinesCoverEveryEmptyCell()),
    prints=Expected(borders=Use.DECORATION, any_outline=True),
    vocabulary="arrow horizontal vertical direction standard begin start edge numbered total sum length cross overlap "
    "intersect occupy white extend point exclude connect",
)
