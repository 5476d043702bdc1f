"""Recipes for genres that shade cells or place objects."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from benchmarks.generate_parts import (
    Changes,
    DeadEndError,
    Draft,
    Recipe,
    at,
    bank_of,
    blob,
    borders,
    cells_with,
    everywhere,
    in_regions,
    lettered_bank,
    narrowed,
    printed,
    random_regions,
    shaded,
    solved_at_random,
    staged,
)
from puzzle_model.grid import Cell, adjacent, groups, touching
from puzzle_model.place import Fill, Layer, Mark, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.shape import Shape
from puzzle_model.solution import FILLED
from solvers.vocabulary.shapes import positions

_LARGE_ISLAND = 5  # larger ones are cut down where the sea allows, since they leave many solutions


def _packed(stage: Puzzle, rng: Random, may_touch_at_corners: bool) -> Draft:
    """Lays the bank's shapes where they use up little room, leaving the other cells connected."""
    free, filled = set(stage.grid.cells), set[Cell]()
    near = adjacent if may_touch_at_corners else touching

    def used_up(spot: Iterable[Cell]) -> set[Cell]:
        return free.intersection(other for cell in spot for other in (cell, *near(cell)))

    for shape, _ in rng.sample(stage.bank, len(stage.bank)):
        spots = sorted(positions(shape.orientations, free), key=lambda spot: len(used_up(spot)) + 4 * rng.random())
        spot = next((spot for spot in spots if len(groups(set(stage.grid.cells).difference(filled, spot))) == 1), None)
        if spot is None:
            raise DeadEndError
        free -= used_up(spot)
        filled.update(spot)
    return Draft(stage, shaded(stage.grid, filled))


def _statue_park(blank: Puzzle, rng: Random) -> Draft:
    return _packed(blank.changed(lettered_bank(blank.grid, 0.42)), rng, may_touch_at_corners=True)


def _outline(blank: Puzzle, rng: Random) -> Draft:
    if "given-set" in blank.rules.variants:
        return _packed(blank.changed(lettered_bank(blank.grid, 0.35)), rng, may_touch_at_corners=False)
    return Draft(blank, shaded(blank.grid, blob(blank.grid, rng, 0.6, most_neighbours=2)))


def _hydra(blank: Puzzle, rng: Random) -> Draft:
    cells = blob(blank.grid, rng, 0.5, most_arms=3)
    odd = (cell for cell in cells if len(cells.intersection(adjacent(cell))) % 2)
    return Draft(blank.changed(everywhere(Layer.MARK, odd, Mark.ROUNDED_SQUARE)), shaded(blank.grid, cells))


def _snake(blank: Puzzle, rng: Random) -> Draft:
    cells = max((blob(blank.grid, rng, 0.5, most_arms=2) for _ in range(20)), key=len)
    ends = (cell for cell in cells if len(cells.intersection(adjacent(cell))) == 1)
    return Draft(blank.changed(everywhere(Layer.MARK, ends, Mark.BLACK_CIRCLE)), shaded(blank.grid, cells))


def _blokus(blank: Puzzle, rng: Random) -> Draft:
    draft = _statue_park(blank, rng)
    cells = cells_with(draft.solution, FILLED)
    contacts = (d for a, b, c, d in blank.grid.blocks if cells & {a, b, c, d} in ({a, d}, {b, c}))
    dots = everywhere(Layer.DOT, ((2 * r, 2 * c) for r, c in contacts), "black")
    return replace(draft, puzzle=draft.puzzle.changed(dots))


def _fleet(blank: Puzzle, _: Random) -> Changes:
    longest = min(blank.grid.rows // 2, 5)
    if blank.rules.variants:
        ships = ["#", "##", "#./##", "###", "#../###", "###/.#.", ".##/##.", "####", "#.#/###", "#../#../###"]
        return bank_of(map(Shape.parse, (2 * ships)[: len(blank.grid.cells) // 12 + 1]))
    return bank_of(Shape.parse("#" * size) for size in range(longest, 0, -1) for _ in range(longest + 1 - size))


def _star_regions(blank: Puzzle, rng: Random) -> Changes:
    regions = random_regions(blank.grid, rng, blank.grid.rows // 2, 3 * blank.grid.rows // 2)
    if len(regions) != blank.grid.rows:
        raise DeadEndError
    return {**borders(blank.grid, regions), Place(Layer.COUNT): "1"}


def _nurikabe(blank: Puzzle, rng: Random) -> Draft:
    sea = blob(blank.grid, rng, 1)
    for cell in rng.sample(blank.grid.cells, len(blank.grid.cells)):
        island = next((group for group in groups(set(blank.grid.cells) - sea) if cell in group), ())
        makes_a_pool = any(len(sea.intersection(block)) == 3 for block in blank.grid.blocks if cell in block)
        if len(island) > _LARGE_ISLAND and sea.intersection(adjacent(cell)) and not makes_a_pool:
            sea.add(cell)
    islands = groups(set(blank.grid.cells) - sea)
    sizes = {rng.choice(sorted(island)): printed(blank, len(island), rng) for island in islands}
    return narrowed(blank.changed(at(Layer.TEXT, sizes)), _small_island_near, rng)


def _small_island_near(puzzle: Puzzle, centre: Cell, rng: Random) -> Changes:
    """A further number, or a smaller one in place of a number beside it."""
    cell = rng.choice([centre, *puzzle.grid.neighbours(centre)])
    beside = everywhere(Layer.TEXT, puzzle.grid.neighbours(cell), "")
    return beside | at(Layer.TEXT, {cell: printed(puzzle, rng.randint(1, 3), rng)})


def _akari(blank: Puzzle, rng: Random) -> Draft:
    walls = rng.sample(blank.grid.cells, len(blank.grid.cells) // 5)
    draft = solved_at_random(blank.changed(everywhere(Layer.FILL, walls, Fill.BLACK)), rng)
    return replace(draft, proposals=lambda _, cell: (at(Layer.TEXT, {cell: n}) for n in range(5) if cell in walls))


RECIPES: dict[str, Recipe] = {
    "akari": _akari,
    "aquarium": in_regions(3, 7),
    "battleships": staged(_fleet),
    "blokus": _blokus,
    "cave": lambda blank, rng: Draft(blank, shaded(blank.grid, set(blank.grid.cells) - blob(blank.grid, rng, 0.6, 2))),
    "coral": lambda blank, rng: Draft(blank, shaded(blank.grid, blob(blank.grid, rng, 1))),
    "hydra": _hydra,
    "lits": in_regions(5, 9),
    "lits+putteria": in_regions(3, 7),
    "nurikabe": _nurikabe,
    "polygraph": _outline,
    "slitherlink": _outline,
    "snake": _snake,
    "star-battle": staged(_star_regions),
    "statue-park": _statue_park,
    "tapa": lambda blank, rng: Draft(blank, shaded(blank.grid, blob(blank.grid, rng, 1))),
}
