"""Maxi Loop."""

from puzzle_model.expected import Expected, Texts, Use
from puzzle_model.grid import Cell
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look
from solvers.checks.board import Board, Faults, each, rule
from solvers.checks.loops import no_loose_ends, one_loop, stretches
from solvers.formula import FALSE, Lit
from solvers.genre import Genre
from solvers.halves import Regions, whole_grid
from solvers.model import Model
from solvers.vocabulary.loops import Loop


def rules(puzzle: Puzzle, model: Model) -> Loop:
    return within(puzzle, model, whole_grid(puzzle))


def within(puzzle: Puzzle, model: Model, regions: Regions) -> Loop:
    """The rules, in those regions whose literal holds. The loop stays out of the others."""
    loop = Loop(model, puzzle.grid)
    numbers = model.numbers()
    for region, belongs in regions.items():
        for cell in sorted(region):
            model.same(loop.visits[cell], belongs)
            for length, chosen in numbers.get(cell, {}).items():
                _longest_stretch(loop, region, length, model.both(belongs, chosen))
    loop.is_balanced()
    return loop


def _longest_stretch(loop: Loop, region: frozenset[Cell], length: int, applies: Lit) -> None:
    model = loop.model
    entered = model.either(*loop.entries(region))
    if length != len(region):
        model.any_of(~applies, entered)
    if not 0 < length <= len(region):
        model.any_of(~applies)
        return
    counted = model.both(applies, entered)
    place = {cell: model.choice(range(length), counted) for cell in sorted(region)}  # in its stretch, from 0
    for a, b in ((other, cell) for cell in place for other in loop.grid.neighbours(cell)):
        step = loop.steps[a, b]
        if a not in region:
            model.any_of(~counted, ~step, place[b][0])
        else:
            for index in range(length + 1):
                model.same(place[a].get(index - 1, FALSE), place[b].get(index, FALSE), (step,))
    model.any_of(~counted, *(options[length - 1] for options in place.values()))


@rule("The loop misses a cell")
def every_cell_is_visited(board: Board) -> Faults:
    return each(set(board.grid.cells).difference(board.links))


@rule("The longest stretch of the loop in a region is not as long as its number")
def longest_stretches(board: Board) -> Faults:
    region_of = {cell: region for region in board.puzzle.regions for cell in region}
    return board.wrong_numbers(lambda cell: max(map(len, stretches(board, region_of[cell])), default=0))


GENRE = Genre(
    id="maxi-loop",
    names=("Maxi Loop", "Maxiloop"),
    summary="Draw one closed loop that steps between the centres of neighbouring cells and visits every cell once. A "
    "number tells how many cells the longest unbroken stretch of the loop in its outlined region has.",
    expects=Expected(texts=Texts(lowest=1), borders=Use.CLUE, any_outline=True),
    look=Look.LOOP,
    model=rules,
    checks=(no_loose_ends, one_loop, every_cell_is_visited, longest_stretches),
    link=LinkLayout(("maxi",), (Part.BORDERS, Part.REGION_NUMBERS)),
    vocabulary="pass enter intersect cross touch uninterrupted continuous consecutive length count maximum highest "
    "segment bold area room",
)
