"""Putteria."""

from collections import defaultdict
from itertools import product

from puzzle_model.expected import Expected, Texts, Use
from puzzle_model.grid import Cell
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle
from solvers.answers import VALUES, Answer, Numbered
from solvers.board import Board, Faults
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.literals import FALSE
from solvers.model import Model, Regions
from solvers.rule import Rule
from solvers.rules.filled import CrossesStayEmpty, NoFilledNeighbours
from solvers.rules.values import GivenNumbersStay, has_repeats
from solvers.vocabulary.shading import Shading

_FEWEST_TO_COUNT = 5  # regions of one size in a band; fewer are soon tried out


class GivenSizesStay(GivenNumbersStay):
    reads = Expected(texts=Texts(lowest=1))

    def model(self, model: Model) -> None:
        Shading.of(model).covers(model.puzzle.layer(Layer.TEXT))
        for cell, number in model.numbers().items():
            model.any_of(number.get(len(model.puzzle.region_of[cell]), FALSE))


class OneSizeInEachRegion(Rule):
    sentence = "Every outlined region holds one number: how many cells the region has."
    reads = Expected(borders=Use.CLUE)

    def model(self, model: Model) -> None:
        for region, belongs in model.regions.items():
            model.exactly_one([*Shading.of(model).at(sorted(region)), ~belongs])

    def check(self, board: Board) -> Faults:
        regions = board.puzzle.regions
        return (region for region in regions if [board.values[cell] for cell in region & board.filled] != [len(region)])


class NoSizeRepeatsInALine(Rule):
    sentence = "No number stands twice in a row or column."
    claims = (Claim(Topic.REPEATS, False),)

    def model(self, model: Model) -> None:
        for size, axis in product(sorted(set(map(len, model.regions))), (0, 1)):
            alike = {region: belongs for region, belongs in model.regions.items() if len(region) == size}
            _lines_differ(Shading.of(model), alike, axis)

    def check(self, board: Board) -> Faults:
        return (line for line in board.grid.lines if has_repeats(board.numbers_in(line)))


def _lines_differ(numbered: Shading, regions: Regions, axis: int) -> None:
    """No two of the regions have their numbers in one row (axis 0) or column (axis 1)."""
    model = numbered.model
    lines = defaultdict(list)
    for cell in sorted(frozenset().union(*regions)):
        lines[cell[axis]].append(numbered[cell])
    is_taken = {index: model.one_of(lits) for index, lits in lines.items()}
    # Implied: a band of lines has room for the regions that lie within it. Search alone would try every pairing.
    spans = {region: (min(cell[axis] for cell in region), max(cell[axis] for cell in region)) for region in regions}
    for first, last in product({first for first, _ in spans.values()}, {last for _, last in spans.values()}):
        inside = [regions[region] for region, (low, high) in spans.items() if first <= low and high <= last]
        if len(inside) >= _FEWEST_TO_COUNT:
            free = [~lit for index, lit in is_taken.items() if first <= index <= last]
            model.count([*inside, *free], 0, len(free))


def _size_of_region(puzzle: Puzzle, cell: Cell, filled: frozenset[Cell]) -> int:
    return len(puzzle.region_of[cell])


GENRE = Genre(
    id="putteria",
    names=("Putteria",),
    task="Write numbers into some cells.",
    answer=Answer(VALUES.blank, lambda model: Numbered(model, _size_of_region)),
    rules=(
        GivenSizesStay(),
        CrossesStayEmpty(),
        OneSizeInEachRegion(),
        NoSizeRepeatsInALine(),
        NoFilledNeighbours("No two numbers share a side."),
    ),
    prints=Expected(any_outline=True),
    link=LinkLayout(("putteria",), (parts.BORDERS, parts.NUMBERS_OR_CROSSES)),
    vocabulary="fill place equal size area same appear repeat edge adjacent contain bold room",
)
