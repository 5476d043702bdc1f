"""Recipes for genres of numbers, letters and words."""

from dataclasses import replace
from random import Random

from benchmarks.generate_parts import (
    Changes,
    DeadEndError,
    Draft,
    Recipe,
    at,
    borders,
    everywhere,
    in_regions,
    no_proposals,
    solved_at_random,
    staged,
    word_list,
    word_supply,
)
from puzzle_model.grid import Cell, Grid, adjacent, diagonal, groups
from puzzle_model.place import Fill, Layer, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Solution
from solvers.vocabulary.values import runs


def _sudoku_boxes(blank: Puzzle, _: Random) -> Changes:
    high = blank.grid.rows // 3
    return borders(
        blank.grid, groups(blank.grid.cells, lambda a, b: (a[0] // high, a[1] // 3) == (b[0] // high, b[1] // 3))
    )


def _kakuro(blank: Puzzle, rng: Random) -> Draft:
    white = {(r, c) for r, c in blank.grid.cells if r and c and abs(r + c - blank.grid.rows) < 3}
    white -= {cell for cell in white if cell[0] == cell[1] == blank.grid.rows // 2}
    stage = blank.changed(everywhere(Layer.FILL, set(blank.grid.cells) - white, Fill.BLACK))
    solution = solved_at_random(stage, rng).solution
    for layer, step in ((Layer.ACROSS, (0, 1)), (Layer.DOWN, (1, 0))):
        sums = {
            (run[0][0] - step[0], run[0][1] - step[1]): sum(int(solution.tokens[cell]) for cell in run)
            for run in runs(white, step)
        }
        stage = stage.changed(at(layer, sums))
    return Draft(stage, solution)


def _word_search(blank: Puzzle, rng: Random) -> Draft:
    grid, supply = blank.grid, word_supply(blank.grid, rng)
    letters: dict[Cell, str] = {}
    hidden: list[str] = []
    while len(hidden) < grid.rows:
        word = supply.pop()
        spots = (
            [cell, *grid.ray(cell, step)][: len(word)]
            for cell in grid.cells
            for step in adjacent((0, 0)) + diagonal((0, 0))
        )
        free = [spot for spot in spots if "".join(map(letters.get, spot, word)) == word]
        if free:
            letters.update(zip(rng.choice(free), word, strict=True))
            hidden.append(word)
    texts = {cell: letters.get(cell) or rng.choice("".join(hidden)) for cell in grid.cells}
    draft = solved_at_random(blank.changed(at(Layer.TEXT, texts) | word_list(blank, hidden, supply, rng)), rng)
    return replace(draft, proposals=no_proposals)


def _criss_cross(blank: Puzzle, rng: Random) -> Draft:
    grid, supply = blank.grid, word_supply(blank.grid, rng)
    letters: dict[Cell, str] = {}
    placed: list[str] = []
    for word in supply[: len(supply) * 2 // 3]:
        spots = ([cell, *grid.ray(cell, step)][: len(word)] for cell in grid.cells for step in ((0, 1), (1, 0)))
        fitting = [
            spot
            for spot in spots
            if "".join(map(letters.get, spot, word)) == word and (letters.keys() & spot or not placed)
        ]
        for spot in sorted(fitting, key=lambda spot: -len(letters.keys() & spot)):
            entries = [run for step in ((0, 1), (1, 0)) for run in runs({*letters, *spot}, step) if len(run) > 1]
            if spot in entries and sorted(map(len, entries)) == sorted(map(len, [*placed, word])):
                letters.update(zip(spot, word, strict=True))
                placed.append(word)
                break
    if {len({cell[axis] for cell in letters}) for axis in (0, 1)} != {grid.rows}:
        raise DeadEndError
    skeleton = Grid(grid.rows, grid.cols, frozenset(grid.cells).difference(letters))
    return Draft(
        Puzzle(blank.rules, skeleton, word_list(blank, placed, supply[::-1], rng)),
        Solution(skeleton.cells, values=letters),
    )


RECIPES: dict[str, Recipe] = {
    "criss-cross": _criss_cross,
    "easy-as-abc": staged(lambda blank, _: {Place(Layer.RANGE): "ABCDEFGHIJ"[: blank.grid.rows - 2]}),
    "kakuro": _kakuro,
    "nanro": in_regions(3, 7),
    "putteria": in_regions(1, 6),
    "sudoku": staged(_sudoku_boxes),
    "word-search": _word_search,
}
