"""What recipes share: drafts, and random regions, outlines, loops, banks and word lists."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from puzzle_model.grid import Cell, Grid, adjacent, edge
from puzzle_model.place import PRESENT, Layer, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.result import Status
from puzzle_model.shape import PENTOMINOES, TETROMINOES, Shape
from puzzle_model.solution import Solution, numbered
from solvers.genres.shading.tapa import RING
from solvers.search import random_assignment
from solvers.solve import build, read, solve
from solvers.validation import validated_genre

Changes = Mapping[Place, str]

SECONDS_FOR_A_STEP = 20
_STEPS_FOR_A_CELL = 2


class DeadEndError(Exception):
    """These random choices lead to no puzzle; others may."""


@dataclass(frozen=True)
class Draft:
    """A puzzle that has this solution, and as yet perhaps others."""

    puzzle: Puzzle
    solution: Solution
    proposals: Callable[[Puzzle, Cell], Iterable[Changes]] | None = None
    """Changes near a cell that might keep the solution and rule out another. By default, any one further clue."""


Recipe = Callable[[Puzzle, Random], Draft]
"""Draws a solution and the clues that set its stage, starting from a blank puzzle."""


def solved_at_random(puzzle: Puzzle, rng: Random) -> Draft:
    genre = validated_genre(puzzle)
    model, answer = build(puzzle, genre, time.monotonic() + SECONDS_FOR_A_STEP)
    truth = random_assignment(model, rng.randrange(10**6))
    if truth is None:
        raise DeadEndError
    return Draft(puzzle, read(genre, model, answer, truth))


def narrowed(puzzle: Puzzle, change_near: Callable[[Puzzle, Cell, Random], Changes], rng: Random) -> Draft:
    """For clues that cannot be added without changing the solution: any will do that leave some solution."""
    found = solve(puzzle, SECONDS_FOR_A_STEP)
    for _ in range(_STEPS_FOR_A_CELL * len(puzzle.grid.cells)):
        if found.status is Status.UNIQUE:
            return Draft(puzzle, found.solutions[0], no_proposals)
        if found.status is not Status.MULTIPLE:
            break
        first, second = (solution.tokens for solution in found.solutions)
        changes = change_near(puzzle, rng.choice([cell for cell in first if first[cell] != second[cell]]), rng)
        outcome = solve(puzzle.changed(changes), SECONDS_FOR_A_STEP) if changes else found
        if outcome.status in (Status.UNIQUE, Status.MULTIPLE):
            puzzle, found = puzzle.changed(changes), outcome
    raise DeadEndError


def staged(stage: Callable[[Puzzle, Random], Changes]) -> Recipe:
    return lambda blank, rng: solved_at_random(blank.changed(stage(blank, rng)), rng)


def in_regions(smallest: int, largest: int) -> Recipe:
    return staged(lambda blank, rng: borders(blank.grid, random_regions(blank.grid, rng, smallest, largest)))


def no_proposals(puzzle: Puzzle, cell: Cell) -> list[Changes]:
    return []


def printed(puzzle: Puzzle, number: int, rng: Random) -> int:
    return number + rng.choice((-1, 1)) if "off-by-one" in puzzle.rules.variants else number


def at(layer: Layer, values: Mapping[Cell, object]) -> dict[Place, str]:
    return {Place(layer, *cell): str(value) for cell, value in values.items()}


def everywhere(layer: Layer, cells: Iterable[Cell], value: str) -> dict[Place, str]:
    return at(layer, dict.fromkeys(sorted(cells), value))


def cells_with(solution: Solution, token: str) -> set[Cell]:
    return {cell for cell in solution.tokens if solution.tokens[cell] == token}


def shaded(grid: Grid, cells: Iterable[Cell]) -> Solution:
    return Solution(grid.cells, shaded=frozenset(cells))


def divided(grid: Grid, parts: Iterable[Iterable[Cell]]) -> Solution:
    return Solution(grid.cells, division=numbered(parts))


def parts_of(solution: Solution) -> list[frozenset[Cell]]:
    return list((solution.division or {}).values())


def borders(grid: Grid, regions: Iterable[Iterable[Cell]]) -> dict[Place, str]:
    """For every edge, so that these replace any earlier borders."""
    index = {cell: number for number, region in enumerate(regions) for cell in region}
    return {Place.of_border((a, b)): PRESENT if index[a] != index[b] else "" for a, b in grid.edges}


def grown(start: Cell, room: set[Cell], size: int, rng: Random) -> list[Cell]:
    """A random connected set, smaller than asked for only if the room runs out."""
    cells = [start]
    while len(cells) < size:
        rim = [other for cell in cells for other in adjacent(cell) if other in room and other not in cells]
        if not rim:
            break
        cells.append(rng.choice(rim))
    return cells


def random_regions(grid: Grid, rng: Random, smallest: int, largest: int) -> list[list[Cell]]:
    free = set(grid.cells)
    regions: list[list[Cell]] = []
    while free:
        region = grown(min(free), free, rng.randint(smallest, largest), rng)
        free.difference_update(region)
        near = [other for other in regions if any(set(adjacent(cell)).intersection(other) for cell in region)]
        if len(region) < smallest and near:
            min(near, key=len).extend(region)
        else:
            regions.append(region)
    return regions


def blob(grid: Grid, rng: Random, share: float, most_neighbours: int = 1, most_arms: int = 4) -> set[Cell]:
    """Cells with one outline. Each is added beside `most_neighbours` at most, and none gets over `most_arms`."""
    cells = {rng.choice(grid.cells)}

    def fits(cell: Cell) -> bool:
        ring = [(cell[0] + down, cell[1] + across) in cells for down, across in RING]
        beside = cells.intersection(adjacent(cell))
        one_arc = sum(ring[index] and not ring[index - 1] for index in range(len(ring))) == 1
        has_room = all(len(cells.intersection(adjacent(other))) < most_arms for other in beside)
        return one_arc and 0 < len(beside) <= most_neighbours and has_room

    while len(cells) < share * len(grid.cells):
        rim = sorted({other for cell in cells for other in grid.neighbours(cell)} - cells)
        rng.shuffle(rim)
        chosen = next(filter(fits, rim), None)
        if chosen is None:
            break
        cells.add(chosen)
    return cells


def random_loop(grid: Grid, rng: Random, share: float = 1) -> list[Cell]:
    """Its cells in order."""
    faces = blob(Grid(grid.rows - 1, grid.cols - 1), rng, share)
    following = {}
    for r, c in faces:
        corners = [(r, c), (r, c + 1), (r + 1, c + 1), (r + 1, c), (r, c)]
        for index, beyond in enumerate([(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]):
            if beyond not in faces:
                following[corners[index]] = corners[index + 1]
    loop = [min(following)]
    while len(loop) < len(following):
        loop.append(following[loop[-1]])
    return loop


def looped(grid: Grid, loop: Sequence[Cell]) -> Solution:
    return Solution(grid.cells, lines=frozenset(edge(cell, loop[index - 1]) for index, cell in enumerate(loop)))


def bank_of(shapes: Iterable[Shape], letters: Iterable[str] = ()) -> dict[Place, str]:
    clues = {Place(Layer.SHAPE, row): str(shape) for row, shape in enumerate(shapes)}
    return clues | {Place(Layer.SHAPE_LETTER, row): letter for row, letter in enumerate(letters)}


def lettered_bank(grid: Grid, share: float) -> dict[Place, str]:
    """Tetrominoes for a small grid and pentominoes for a large one, covering about this share of it."""
    area = share * len(grid.cells)
    shapes = (
        list(TETROMINOES.items())[: int(area // 4)] if area < 25 else (2 * list(PENTOMINOES.items()))[: int(area // 5)]
    )
    return bank_of((shape for _, shape in shapes), (letter for letter, _ in shapes))


def word_supply(grid: Grid, rng: Random) -> list[str]:
    """Real words for a small grid. For a large one, made-up words of few letters, which fit in many places."""
    real = (
        "ACORN ALDER APPLE ASPEN BASIL BEECH BIRCH CEDAR CLOVER DAISY ELDER ELM FERN HAZEL HEATH IRIS IVY LARCH LAUREL "
        "LILAC LILY LIME MAPLE MINT MOSS NETTLE OAK OLIVE PALM PEAR PINE PLUM REED ROSE ROWAN SAGE SORREL TEAK THYME"
    )
    made_up = ("".join(rng.choices("AEILNRST", k=rng.randint(5, 6))) for _ in range(600))
    words = real.split() if grid.rows < 10 else list(dict.fromkeys(made_up))
    return rng.sample(words, len(words))


def word_list(puzzle: Puzzle, used: Sequence[str], spare: Sequence[str], rng: Random) -> dict[Place, str]:
    """Under Ambiguous, each word shares its row with a spare one."""
    rows = [[word] for word in sorted(used)]
    if "ambiguous" in puzzle.rules.variants:
        rows = [rng.sample([*row, other], 2) for row, other in zip(rows, spare, strict=False)]
    return {Place(Layer.WORD, r, c): word for r, row in enumerate(rows) for c, word in enumerate(row)}
