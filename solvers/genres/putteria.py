"""Putteria."""

from itertools import combinations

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
from solvers.vocabulary.values import rows_and_columns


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
    for line in rows_and_columns(puzzle.grid):
        for value in {size[cell] for cell in line}:
            model.at_most_one(numbered[cell] for cell in line if size[cell] == value)
    numbered.has_no_neighbours()

    def read(truth: Truth) -> Solution:
        return Solution(Look.VALUES, {cell: str(size[cell]) if numbered[cell] in truth else EMPTY for cell in size})

    return CustomAnswer(numbered.variables, read)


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
