"""Country Road."""

from puzzle_model.expected import Expected, Texts, Use
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look
from solvers.checks.board import Board, Faults, rule
from solvers.checks.loops import no_loose_ends, one_loop, stretches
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
        visits = [loop.visits[cell] for cell in sorted(region)]
        model.all_of([~visit for visit in visits], when=(~belongs,))
        is_alone = model.both(belongs, *(~lit for other, lit in regions.items() if other is not region))
        model.exactly_one([*loop.entries(region), is_alone, ~belongs])
        for cell in sorted(region.intersection(numbers)):
            model.count_is(visits, numbers[cell], when=(belongs,))
    region_of = {cell: region for region in regions for cell in region}
    for a, b in sorted(puzzle.borders):
        if region_of[a] is not region_of[b]:
            model.any_of(loop.visits[a], loop.visits[b], ~regions[region_of[a]], ~regions[region_of[b]])
    return loop


@rule("The loop does not visit a region exactly once")
def each_region_is_visited_once(board: Board) -> Faults:
    return (region for region in board.puzzle.regions if len(stretches(board, region)) != 1)


@rule("Two unused cells meet across a border")
def no_unused_neighbours_across_borders(board: Board) -> Faults:
    unused = (pair for pair in board.grid.edges if board.links.keys().isdisjoint(pair))
    return (pair for pair in unused if not any(region.issuperset(pair) for region in board.puzzle.regions))


@rule("The loop does not use as many cells of a region as its number says")
def visited_cell_counts(board: Board) -> Faults:
    used = {cell: len(region.intersection(board.links)) for region in board.puzzle.regions for cell in region}
    return board.wrong_numbers(used.__getitem__)


GENRE = Genre(
    id="country-road",
    names=("Country Road", "Country Roads"),
    summary="Draw one closed loop that steps between the centres of neighbouring cells and never meets itself. It "
    "visits every outlined region exactly once, and a number tells how many cells of its region it uses. Two unused "
    "cells never share a side across a border.",
    expects=Expected(texts=Texts(lowest=1), borders=Use.CLUE, any_outline=True),
    look=Look.LOOP,
    model=rules,
    checks=(
        no_loose_ends,
        one_loop,
        each_region_is_visited_once,
        no_unused_neighbours_across_borders,
        visited_cell_counts,
    ),
    link=LinkLayout(("country",), (Part.BORDERS, Part.REGION_NUMBERS)),
    vocabulary="pass enter exit leave intersect cross touch consecutive path boundary edge pair belong different "
    "adjacent contain bold area room",
)
