"""Recipes for genres that draw loops or paths through cells."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from math import dist
from random import Random

from benchmarks.generate_parts import (
    SECONDS_FOR_A_STEP,
    Changes,
    Draft,
    Recipe,
    at,
    borders,
    everywhere,
    looped,
    narrowed,
    no_proposals,
    random_loop,
    random_regions,
    solved_at_random,
)
from puzzle_model.grid import Cell, Grid, Side, adjacent, groups
from puzzle_model.place import Layer, Mark
from puzzle_model.puzzle import Puzzle, Rules
from puzzle_model.solution import Solution
from puzzle_model.tokens import from_tokens
from solvers.board import Board
from solvers.literals import FALSE, TRUE
from solvers.model import Model
from solvers.search import random_assignment
from solvers.terms import Terms
from solvers.vocabulary.loops import Loop

_CROSSINGS_RADIUS = 3  # in cells, round a place where two solutions differ


def _region_numbers(blank: Puzzle, regions: Iterable[Iterable[Cell]], solution: Solution, maxi: set[Cell]) -> Changes:
    """Borders, and a number for every region: Maxi Loop's in these cells and Country Road's in the others."""
    board, listed = Board(blank, solution, Terms()), [frozenset(region) for region in regions]
    lengths = {min(region): [len(stretch) for stretch in board.stretches(region)] for region in listed}
    numbers = {cell: max(found) if cell in maxi else sum(found) for cell, found in lengths.items() if found}
    return everywhere(Layer.TEXT, blank.grid.cells, "") | borders(blank.grid, listed) | at(Layer.TEXT, numbers)


def _numbered_regions(blank: Puzzle, regions: Iterable[Iterable[Cell]], solution: Solution, maxi: set[Cell]) -> Draft:
    def move_cell(puzzle: Puzzle, cell: Cell) -> Iterator[Changes]:
        for other in blank.grid.neighbours(cell):
            moved = [region | {cell} if other in region else region - {cell} for region in puzzle.regions]
            yield _region_numbers(blank, (group for region in moved for group in groups(region)), solution, maxi)

    return Draft(blank.changed(_region_numbers(blank, regions, solution, maxi)), solution, move_cell)


def _maxi_loop(blank: Puzzle, rng: Random) -> Draft:
    solution = solved_at_random(blank, rng).solution
    return _numbered_regions(blank, random_regions(blank.grid, rng, 3, 7), solution, set(blank.grid.cells))


def _country_road(blank: Puzzle, rng: Random) -> Draft:
    loop = random_loop(blank.grid, rng, 0.45)
    cuts = [0, *sorted(rng.sample(range(2, len(loop) - 1, 2), len(loop) // 4)), len(loop)]
    regions = [set(loop[start:end]) for start, end in pairwise(cuts)]
    for unused in groups(set(blank.grid.cells).difference(loop)):
        rim = {other for cell in unused for other in adjacent(cell)}
        min((region for region in regions if region & rim), key=len).update(unused)
    return _numbered_regions(blank, regions, looped(blank.grid, loop), set())


def _maxi_loop_and_country_road(blank: Puzzle, rng: Random) -> Draft:
    rows, half = blank.grid.rows, blank.grid.cols // 2
    left = _maxi_loop(Puzzle(Rules("maxi-loop"), Grid(rows, half)), rng)
    right = _country_road(Puzzle(Rules("country-road"), Grid(rows, blank.grid.cols - half)), rng)
    regions = [*left.puzzle.regions, *({(r, c + half) for r, c in region} for region in right.puzzle.regions)]
    tokens = {**left.solution.tokens, **{(r, c + half): token for (r, c), token in right.solution.tokens.items()}}
    return _numbered_regions(blank, regions, from_tokens(left.solution, tokens), set(left.puzzle.grid.cells))


def _dotchi_loop(blank: Puzzle, rng: Random) -> Draft:
    stage = blank.changed(borders(blank.grid, random_regions(blank.grid, rng, 4, 8)))
    return Draft(stage, looped(blank.grid, random_loop(blank.grid, rng)))


def _crossings_near(puzzle: Puzzle, centre: Cell, rng: Random) -> Changes:
    """A few further crossings that leave a solution. They are found by stating the rules with the marks left open."""
    grid, model = puzzle.grid, Model(puzzle, Terms(), time.monotonic() + SECONDS_FOR_A_STEP)
    given = dict.fromkeys(puzzle.marked(Mark.PLUS), TRUE)
    inner = (cell for cell in grid.cells if len(grid.neighbours(cell)) == 4 and cell not in given)
    added = {cell: model.new_bool() for cell in inner if dist(cell, centre) < _CROSSINGS_RADIUS}
    model.count(added.values(), 1, 4)
    model.any_of(*(lit for cell, lit in added.items() if dist(cell, centre) < 2))
    first, second = Loop(model, grid), Loop(model, grid)
    for cell in grid.cells:
        marked = given.get(cell, added.get(cell, FALSE))
        model.same(first.visits[cell], ~second.visits[cell], (~marked,))
        first.goes_straight(cell, (marked,))
        up, down, left, right = first.exits(cell)
        for across, other in zip((left, right, up, down), second.exits(cell), strict=True):
            model.same(across, other, (marked,))
    first.is_balanced()
    second.is_balanced()
    truth = random_assignment(model, rng.randrange(10**6)) or frozenset()
    return everywhere(Layer.MARK, (cell for cell, lit in added.items() if lit in truth), Mark.PLUS)


def _yajilin(blank: Puzzle, rng: Random) -> Draft:
    loop = random_loop(blank.grid, rng, 0.4)
    unused, black = sorted(set(blank.grid.cells).difference(loop)), set[Cell]()
    for cell in rng.sample(unused, len(unused) * 2 // 3):
        if black.isdisjoint(adjacent(cell)):
            black.add(cell)
    arrows = {
        cell: max(rng.sample(list(Side), 2), key=lambda side: len(blank.grid.ray(cell, side.step)))
        for cell in unused
        if cell not in black
    }
    counts = {cell: len(black.intersection(blank.grid.ray(cell, side.step))) for cell, side in arrows.items()}
    solution = looped(blank.grid, loop)
    solution = replace(solution, shaded=frozenset(black))
    return Draft(blank.changed(at(Layer.ARROW, arrows) | at(Layer.TEXT, counts)), solution, no_proposals)


def _numberlink(blank: Puzzle, rng: Random) -> Draft:
    ends = rng.sample(blank.grid.cells, 2 * (blank.grid.rows - 1))
    draft = solved_at_random(
        blank.changed(at(Layer.TEXT, {cell: index // 2 + 1 for index, cell in enumerate(ends)})), rng
    )
    return replace(draft, proposals=no_proposals)


RECIPES: dict[str, Recipe] = {
    "country-road": _country_road,
    "dotchi-loop": _dotchi_loop,
    "double-or-nothing": lambda blank, rng: narrowed(blank, _crossings_near, rng),
    "masyu": lambda blank, rng: Draft(blank, looped(blank.grid, random_loop(blank.grid, rng))),
    "maxi-loop": _maxi_loop,
    "maxi-loop+country-road": _maxi_loop_and_country_road,
    "numberlink": _numberlink,
    "yajilin": _yajilin,
}
