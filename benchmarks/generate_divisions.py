"""Recipes for genres that divide the grid."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations_with_replacement
from random import Random

from benchmarks.generate_parts import (
    Changes,
    Draft,
    Recipe,
    at,
    bank_of,
    cells_with,
    divided,
    everywhere,
    grown,
    no_proposals,
    parts_of,
    random_regions,
    solved_at_random,
)
from puzzle_model.grid import Cell, Grid, adjacent, groups
from puzzle_model.place import Fill, Layer, Place
from puzzle_model.puzzle import Puzzle, Rules
from puzzle_model.shape import Shape, usual_letter
from puzzle_model.solution import EMPTY, Solution
from solvers.vocabulary.shapes import positions


def _double_choco(blank: Puzzle, rng: Random) -> Draft:
    free, parts, gray = set(blank.grid.cells), [], set()
    while free:
        group = grown(min(free), free, rng.randint(1, blank.grid.rows // 2 + 1), rng)
        rim = {other for cell in group for other in adjacent(cell)}
        near = {
            (r, c) for r, c in free.difference(group) if abs(r - group[0][0]) + abs(c - group[0][1]) < 2 * len(group)
        }
        twins = [twin for twin in positions(Shape.of(group).orientations, near) if rim.intersection(twin)]
        rng.shuffle(twins)
        twin = next((twin for twin in twins if _has_no_odd_pocket(free.difference(group, twin))), None)
        if twin:
            parts.append({*group, *twin})
            free -= parts[-1]
            gray.update(rng.choice((group, list(twin))))
        elif parts and rng.random() < 0.05:
            free |= parts[-1]
            gray -= parts.pop()
    return Draft(blank.changed(everywhere(Layer.FILL, gray, Fill.GRAY)), divided(blank.grid, parts))


def _has_no_odd_pocket(cells: set[Cell]) -> bool:
    return all(len(group) % 2 == 0 for group in groups(cells))


def _fillomino(blank: Puzzle, rng: Random) -> Draft:
    return Draft(blank, divided(blank.grid, random_regions(blank.grid, rng, 1, 6)))


def _with_letters(puzzle: Puzzle, solution: Solution, parts: Iterable[Iterable[Cell]], rng: Random) -> Draft:
    """Each part gets the word's letters, and every other cell any of them."""
    listed = [sorted(part) for part in parts]
    word = {4: "MAZE", 5: "LOGIC"}[len(listed[0])]

    def spelled(part: list[Cell]) -> Changes:
        return at(Layer.TEXT, dict(zip(part, rng.sample(word, len(part)), strict=True)))

    def respell(_: Puzzle, cell: Cell) -> Iterator[Changes]:
        return (spelled(next((part for part in listed if cell in part), [cell])) for _ in range(3))

    for part in [[cell] for cell in puzzle.grid.cells] + listed:
        puzzle = puzzle.changed(spelled(part))
    return Draft(puzzle.changed({Place(Layer.SYMBOLS): word}), solution, respell)


def _bank_for(blank: Puzzle, parts: Iterable[Iterable[Cell]]) -> Puzzle:
    shapes = sorted(Shape.of(part).canonical for part in parts)
    return (
        blank.changed(bank_of(shapes, (usual_letter(shape) or "" for shape in shapes)))
        if blank.rules.variants
        else blank
    )


def _area_division(blank: Puzzle, rng: Random) -> Draft:
    solution = solved_at_random(replace(blank, rules=Rules("pentominous")), rng).solution
    return _with_letters(_bank_for(blank, parts_of(solution)), solution, parts_of(solution), rng)


def _yin_yang_area_division(blank: Puzzle, rng: Random) -> Draft:
    size = 4 if blank.grid.rows < 8 else 5
    any_parts = {**everywhere(Layer.TEXT, blank.grid.cells, "A"), Place(Layer.SYMBOLS): "A" * size}
    solution = solved_at_random(Puzzle(Rules(blank.rules.genre), blank.grid, any_parts), rng).solution
    white = cells_with(solution, EMPTY)
    grid = Grid(blank.grid.rows, blank.grid.cols, frozenset(blank.grid.cells) - white)
    clues = {**everywhere(Layer.TEXT, white, "A"), Place(Layer.SYMBOLS): "A" * size}
    parts = parts_of(solved_at_random(Puzzle(Rules("area-division"), grid, clues), rng).solution)
    return _with_letters(_bank_for(blank, [*parts, parts[0]]), solution, parts, rng)


def _domino_search(blank: Puzzle, rng: Random) -> Draft:
    dominoes = list(combinations_with_replacement(range(blank.grid.rows), 2))
    clues = {**everywhere(Layer.TEXT, blank.grid.cells, "A"), Place(Layer.SYMBOLS): "AA"}
    solution = solved_at_random(Puzzle(Rules("area-division"), blank.grid, clues), rng).solution
    parts = [sorted(part) for part in parts_of(solution)]
    values = {
        cell: value
        for part, domino in zip(parts, rng.sample(dominoes, len(dominoes)), strict=True)
        for cell, value in zip(part, rng.sample(domino, 2), strict=True)
    }

    def swaps(puzzle: Puzzle, cell: Cell) -> Iterator[Changes]:
        here, there = next(part for part in parts if cell in part), rng.choice(parts)
        texts = [puzzle.layer(Layer.TEXT)[other] for other in here + there]
        yield at(Layer.TEXT, dict(zip(here + there, texts[::-1], strict=True)))

    bank = {Place(Layer.DOMINO, row): f"{low} {high}" for row, (low, high) in enumerate(dominoes)}
    return Draft(blank.changed(at(Layer.TEXT, values) | bank), solution, swaps)


def _spiral_galaxies(blank: Puzzle, rng: Random) -> Draft:
    free, parts, dots = set(blank.grid.cells), [], []
    while free:
        first = rng.choice(sorted(free))
        part = {first, rng.choice([first, *sorted(free.intersection(adjacent(first)))])}
        row, col = (min(part)[axis] + max(part)[axis] for axis in (0, 1))
        for r, c in grown(first, free, 5, rng):
            if (row - r, col - c) in free and part.intersection(adjacent((r, c))):
                part |= {(r, c), (row - r, col - c)}
        free -= part
        parts.append(part)
        dots.append((row + 1, col + 1))
    return Draft(blank.changed(everywhere(Layer.DOT, dots, "white")), divided(blank.grid, parts), no_proposals)


def _four_winds(blank: Puzzle, rng: Random) -> Draft:
    grid = blank.grid
    clues = set(rng.sample(grid.cells, len(grid.cells) // 5))
    stage = solved_at_random(blank.changed(everywhere(Layer.TEXT, clues, "?")), rng)
    totals = {cell: stage.solution.numbers[cell] for cell in sorted(clues)}
    return Draft(blank.changed(at(Layer.TEXT, totals)), stage.solution, no_proposals)


RECIPES: dict[str, Recipe] = {
    "area-division": _area_division,
    "domino-search": _domino_search,
    "double-choco": _double_choco,
    "fillomino": _fillomino,
    "four-winds": _four_winds,
    "spiral-galaxies": _spiral_galaxies,
    "yin-yang-area-division": _yin_yang_area_division,
}
