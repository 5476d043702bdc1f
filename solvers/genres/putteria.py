"""Putteria."""

from collections import defaultdict
from itertools import combinations, product

from puzzle_model.expected import Expected, Texts, Use
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.place import Layer, Mark
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import EMPTY, Look, Solution
from solvers.checks.board import Board, Faults, rule
from solvers.checks.shading import crosses_stay_empty
from solvers.checks.values import given_numbers_are_kept
from solvers.formula import FALSE, Truth
from solvers.genre import Genre
from solvers.halves import Regions, whole_grid
from solvers.model import CustomAnswer, Model
from solvers.vocabulary.shading import Shading

_FEWEST_TO_COUNT = 5  # regions of one size in a band; fewer are soon tried out


def rules(puzzle: Puzzle, model: Model) -> CustomAnswer:
    return within(puzzle, model, whole_grid(puzzle))


def within(puzzle: Puzzle, model: Model, regions: Regions) -> CustomAnswer:
    """The rules, in those regions whose literal holds. The others stay empty."""
    numbered = Shading(model)
    numbered.covers(puzzle.layer(Layer.TEXT))
    size = {cell: len(region) for region in regions for cell in region}
    for cell, number in model.numbers().items():
        model.any_of(number.get(size[cell], FALSE))
    for region, belongs in regions.items():
        model.exactly_one([*numbered.at(sorted(region)), ~belongs])
    for value in sorted(set(size.values())):
        alike = {region: belongs for region, belongs in regions.items() if len(region) == value}
        for axis in (0, 1):
            _lines_differ(numbered, alike, axis)
    numbered.has_no_neighbours()

    def read(truth: Truth) -> Solution:
        return Solution(Look.VALUES, {cell: str(size[cell]) if numbered[cell] in truth else EMPTY for cell in size})

    return CustomAnswer(numbered.variables, read)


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


@rule("A region does not hold exactly one number, its size")
def one_size_in_each_region(board: Board) -> Faults:
    for region in board.puzzle.regions:
        if [board.tokens[cell] for cell in region if board.tokens[cell] != EMPTY] != [str(len(region))]:
            yield region


@rule("A number stands twice in a row or column")
def no_repeats_in_a_line(board: Board) -> Faults:
    for a, b in combinations(board.written, 2):
        if board.written[a] == board.written[b] and (a[0] == b[0] or a[1] == b[1]):
            yield a, b


@rule("Two numbers share a side")
def numbers_do_not_touch(board: Board) -> Faults:
    return filter(set(board.written).issuperset, board.grid.edges)


GENRE = Genre(
    id="putteria",
    names=("Putteria",),
    summary="Write one number into every outlined region: how many cells the region has. No number stands twice in a "
    "row or column, and no two numbers share a side. Some may be given, and cells with a cross stay empty.",
    expects=Expected(texts=Texts(lowest=1), marks=frozenset({Mark.CROSS}), borders=Use.CLUE, any_outline=True),
    look=Look.VALUES,
    model=rules,
    checks=(
        one_size_in_each_region,
        no_repeats_in_a_line,
        numbers_do_not_touch,
        given_numbers_are_kept,
        crosses_stay_empty,
    ),
    link=LinkLayout(("putteria",), (Part.BORDERS, Part.NUMBERS_OR_CROSSES)),
    vocabulary="fill place equal size area same appear repeat edge adjacent contain bold room",
)
