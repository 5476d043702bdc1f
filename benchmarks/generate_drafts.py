"""For each genre, how to draw a solution and the clues that set its stage. The rest is in `generate`."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import combinations_with_replacement, islice, pairwise
from random import Random

from benchmarks.generate_parts import (
    Changes,
    DeadEndError,
    Draft,
    at,
    bank_of,
    blob,
    borders,
    cells_with,
    divided,
    everywhere,
    grown,
    lettered_bank,
    looped,
    parts_of,
    random_loop,
    random_regions,
    shaded,
    solved_at_random,
    word_list,
    word_supply,
)
from puzzle_model.grid import Cell, Grid, Side, adjacent, diagonal, groups
from puzzle_model.place import Fill, Layer, Mark, Place
from puzzle_model.puzzle import Puzzle, Rules
from puzzle_model.shape import Shape, usual_letter
from puzzle_model.solution import EMPTY, FILLED, Look, Solution
from solvers.checks.board import Board
from solvers.checks.loops import stretches
from solvers.solve import solutions, solve
from solvers.terms import Terms
from solvers.vocabulary.shading import ray
from solvers.vocabulary.shapes import positions
from solvers.vocabulary.values import runs

_SECONDS_FOR_A_STEP = 10

Recipe = Callable[[Puzzle, Random], Draft]
"""Starts from a blank puzzle."""


def _staged(stage: Callable[[Puzzle, Random], Changes]) -> Recipe:
    return lambda blank, rng: solved_at_random(blank.changed(stage(blank, rng)), rng)


def _in_regions(smallest: int, largest: int) -> Recipe:
    return _staged(lambda blank, rng: borders(blank.grid, random_regions(blank.grid, rng, smallest, largest)))


def printed(puzzle: Puzzle, number: int, rng: Random) -> int:
    return number + rng.choice((-1, 1)) if "off-by-one" in puzzle.rules.variants else number


def _outline(blank: Puzzle, rng: Random) -> Draft:
    if "given-set" in blank.rules.variants:
        return solved_at_random(blank.changed(lettered_bank(blank.grid, 0.35)), rng)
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
    is_plain = not blank.rules.variants
    stage = blank.changed(lettered_bank(blank.grid, 0.45 if is_plain else 0.42))
    solution = solved_at_random(replace(stage, rules=Rules("statue-park")), rng).solution
    cells = cells_with(solution, FILLED)
    contacts = (d for a, b, c, d in blank.grid.blocks if cells & {a, b, c, d} in ({a, d}, {b, c}))
    return Draft(stage.changed(everywhere(Layer.DOT, ((2 * r, 2 * c) for r, c in contacts), "black")), solution)


def _fleet(blank: Puzzle, _: Random) -> Changes:
    longest = min(blank.grid.rows // 2, 5)
    if blank.rules.variants:
        ships = ["#", "##", "#./##", "###", "#../###", "###/.#.", ".##/##.", "####", "#.#/###", "#../#../###"]
        return bank_of(map(Shape.parse, (2 * ships)[: len(blank.grid.cells) // 12 + 1]))
    return bank_of(Shape.parse("#" * size) for size in range(longest, 0, -1) for _ in range(longest + 1 - size))


def _sudoku_boxes(blank: Puzzle, _: Random) -> Changes:
    high = blank.grid.rows // 3
    return borders(
        blank.grid, groups(blank.grid.cells, lambda a, b: (a[0] // high, a[1] // 3) == (b[0] // high, b[1] // 3))
    )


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
        if len(island) > blank.grid.rows // 2 + 2 and sea.intersection(adjacent(cell)) and not makes_a_pool:
            sea.add(cell)
    islands = groups(set(blank.grid.cells) - sea)

    def number(island: frozenset[Cell]) -> Changes:
        return everywhere(Layer.TEXT, island, "") | at(
            Layer.TEXT, {rng.choice(sorted(island)): printed(blank, len(island), rng)}
        )

    def renumber(_: Puzzle, cell: Cell) -> Iterator[Changes]:
        return (number(island) for island in islands if cell in island for _ in range(4))

    clues = {place: value for island in islands for place, value in number(island).items()}
    return Draft(blank.changed(clues), shaded(blank.grid, sea), renumber)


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
    solution = solved_at_random(replace(blank, rules=Rules("yin-yang")), rng).solution
    white = cells_with(solution, EMPTY)
    size = 4 if blank.grid.rows < 8 else 5
    if len(white) % size:
        raise DeadEndError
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


def _region_numbers(blank: Puzzle, regions: Iterable[Iterable[Cell]], solution: Solution, maxi: set[Cell]) -> Changes:
    """Borders, and a number for every region: Maxi Loop's in these cells and Country Road's in the others."""
    board, listed = Board(blank, solution, Terms()), [frozenset(region) for region in regions]
    lengths = {min(region): [len(stretch) for stretch in stretches(board, region)] for region in listed}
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
    return _numbered_regions(blank, regions, replace(left.solution, tokens=tokens), set(left.puzzle.grid.cells))


def _dotchi_loop(blank: Puzzle, rng: Random) -> Draft:
    stage = blank.changed(borders(blank.grid, random_regions(blank.grid, rng, 4, 8)))
    return Draft(stage, looped(blank.grid, random_loop(blank.grid, rng)))


def _double_or_nothing(blank: Puzzle, rng: Random) -> Draft:
    """No crossing can be added without changing the solution, so any is added that leaves some solution."""
    grid, puzzle = blank.grid, blank
    inner = {cell for cell in grid.cells if len(grid.neighbours(cell)) == 4}
    found = list(islice(solutions(puzzle), 2))
    for _ in range(2 * len(grid.cells)):
        if len(found) == 1:
            return Draft(puzzle, found[0], _nothing)
        unlike = [cell for cell in sorted(inner) if found[0].tokens[cell] != found[1].tokens[cell]]
        cell = rng.choice(unlike or sorted(inner))
        near = [other for other in (*adjacent(cell), *diagonal(cell)) if other in inner]
        changed = puzzle.changed(everywhere(Layer.MARK, [cell, rng.choice(near)], Mark.PLUS))
        if others := solve(changed, _SECONDS_FOR_A_STEP).solutions:
            puzzle, found = changed, list(others)
    raise DeadEndError


def _yajilin(blank: Puzzle, rng: Random) -> Draft:
    loop = random_loop(blank.grid, rng, 0.4)
    unused, black = sorted(set(blank.grid.cells).difference(loop)), set[Cell]()
    for cell in rng.sample(unused, len(unused) * 2 // 3):
        if black.isdisjoint(adjacent(cell)):
            black.add(cell)
    arrows = {
        cell: max(rng.sample(list(Side), 2), key=lambda side: len(ray(blank.grid, cell, side.step)))
        for cell in unused
        if cell not in black
    }
    counts = {cell: len(black.intersection(ray(blank.grid, cell, side.step))) for cell, side in arrows.items()}
    solution = looped(blank.grid, loop)
    solution = replace(solution, tokens={**solution.tokens, **dict.fromkeys(black, FILLED)})
    return Draft(blank.changed(at(Layer.ARROW, arrows) | at(Layer.TEXT, counts)), solution, _nothing)


def _nothing(puzzle: Puzzle, cell: Cell) -> list[Changes]:
    return []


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
    return Draft(blank.changed(everywhere(Layer.DOT, dots, "white")), divided(blank.grid, parts), _nothing)


def _four_winds(blank: Puzzle, rng: Random) -> Draft:
    grid = blank.grid
    clues = set(rng.sample(grid.cells, len(grid.cells) // 5))
    stage = solved_at_random(blank.changed(everywhere(Layer.TEXT, clues, "?")), rng)
    totals = {cell: stage.solution.numbers[cell] for cell in sorted(clues)}
    return Draft(blank.changed(at(Layer.TEXT, totals)), stage.solution, _nothing)


def _numberlink(blank: Puzzle, rng: Random) -> Draft:
    ends = rng.sample(blank.grid.cells, 2 * (blank.grid.rows - 1))
    draft = solved_at_random(
        blank.changed(at(Layer.TEXT, {cell: index // 2 + 1 for index, cell in enumerate(ends)})), rng
    )
    return replace(draft, proposals=_nothing)


def _akari(blank: Puzzle, rng: Random) -> Draft:
    walls = rng.sample(blank.grid.cells, len(blank.grid.cells) // 5)
    draft = solved_at_random(blank.changed(everywhere(Layer.FILL, walls, Fill.BLACK)), rng)
    return replace(draft, proposals=lambda _, cell: (at(Layer.TEXT, {cell: n}) for n in range(5) if cell in walls))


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
            [cell, *ray(grid, cell, step)][: len(word)]
            for cell in grid.cells
            for step in adjacent((0, 0)) + diagonal((0, 0))
        )
        free = [spot for spot in spots if "".join(map(letters.get, spot, word)) == word]
        if free:
            letters.update(zip(rng.choice(free), word, strict=True))
            hidden.append(word)
    texts = {cell: letters.get(cell) or rng.choice("".join(hidden)) for cell in grid.cells}
    draft = solved_at_random(blank.changed(at(Layer.TEXT, texts) | word_list(blank, hidden, supply, rng)), rng)
    return replace(draft, proposals=_nothing)


def _criss_cross(blank: Puzzle, rng: Random) -> Draft:
    grid, supply = blank.grid, word_supply(blank.grid, rng)
    letters: dict[Cell, str] = {}
    placed: list[str] = []
    for word in supply[: len(supply) * 2 // 3]:
        spots = ([cell, *ray(grid, cell, step)][: len(word)] for cell in grid.cells for step in ((0, 1), (1, 0)))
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
        Puzzle(blank.rules, skeleton, word_list(blank, placed, supply[::-1], rng)), Solution(Look.VALUES, letters)
    )


RECIPES: dict[str, Recipe] = {
    "akari": _akari,
    "aquarium": _in_regions(3, 7),
    "area-division": _area_division,
    "battleships": _staged(_fleet),
    "blokus": _blokus,
    "cave": lambda blank, rng: Draft(blank, shaded(blank.grid, set(blank.grid.cells) - blob(blank.grid, rng, 0.6, 2))),
    "coral": lambda blank, rng: Draft(blank, shaded(blank.grid, blob(blank.grid, rng, 1))),
    "country-road": _country_road,
    "criss-cross": _criss_cross,
    "domino-search": _domino_search,
    "dotchi-loop": _dotchi_loop,
    "double-choco": _double_choco,
    "double-or-nothing": _double_or_nothing,
    "easy-as-abc": _staged(lambda blank, _: {Place(Layer.RANGE): "ABCDEFGHIJ"[: blank.grid.rows - 2]}),
    "fillomino": _fillomino,
    "four-winds": _four_winds,
    "hydra": _hydra,
    "kakuro": _kakuro,
    "lits": _in_regions(5, 9),
    "lits+putteria": _in_regions(2, 9),
    "masyu": lambda blank, rng: Draft(blank, looped(blank.grid, random_loop(blank.grid, rng))),
    "maxi-loop": _maxi_loop,
    "maxi-loop+country-road": _maxi_loop_and_country_road,
    "nanro": _in_regions(3, 7),
    "numberlink": _numberlink,
    "nurikabe": _nurikabe,
    "polygraph": _outline,
    "putteria": _in_regions(1, 6),
    "slitherlink": _outline,
    "snake": _snake,
    "spiral-galaxies": _spiral_galaxies,
    "star-battle": _staged(_star_regions),
    "statue-park": _staged(lambda blank, _: lettered_bank(blank.grid, 0.42)),
    "sudoku": _staged(_sudoku_boxes),
    "tapa": lambda blank, rng: Draft(blank, shaded(blank.grid, blob(blank.grid, rng, 1))),
    "word-search": _word_search,
    "yajilin": _yajilin,
    "yin-yang-area-division": _yin_yang_area_division,
}
"""A genre that is not here needs no stage: any solution of its blank grid will do."""
