"""Tiny puzzles of the genres that `STAGED` names, and all the boards that could be offered as their solutions."""

from dataclasses import replace
from functools import cache
from itertools import combinations, permutations, product
from pathlib import Path

from benchmarks.generate import file_stem
from benchmarks.generate_parts import at, bank_of, blob, borders, divided, everywhere, random_regions, shaded
from puzzle_model import files
from puzzle_model.grid import Grid, Side, adjacent, groups
from puzzle_model.place import PRESENT, Layer, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.shape import Shape
from puzzle_model.solution import LOOP_TOKENS, Solution
from puzzle_model.tokens import from_tokens
from solvers.answers import LOOP
from solvers.catalogue import rule_set

FIXTURES = Path(__file__).parents[2] / "fixtures" / "puzzles"
_STAGED = (
    "akari aquarium area-division battleships blokus cave context coral country-road criss-cross domino-search "
    "dotchi-loop double-choco double-or-nothing easy-as-abc fillomino four-winds hydra kakuro lits lits+putteria masyu "
    "maxi-loop maxi-loop+country-road minesweeper nanro numberlink nurikabe pentominous polygraph putteria skyscrapers "
    "slitherlink snake spiral-galaxies star-battle statue-park sudoku tapa word-search yajilin yin-yang "
    "yin-yang-area-division"
)
STAGED = _STAGED.split()
GRIDS = {
    "area-division": (3, 4), "criss-cross": (3, 3), "domino-search": (3, 4), "double-choco": (3, 4),
    "double-or-nothing": (4, 5), "easy-as-abc": (4, 4), "fillomino": (3, 3), "four-winds": (3, 4), "kakuro": (3, 3),
    "lits": (3, 4), "lits+putteria": (3, 4), "maxi-loop+country-road": (4, 4), "numberlink": (3, 4),
    "pentominous": (4, 5), "skyscrapers": (4, 4), "spiral-galaxies": (3, 3), "star-battle": (4, 4), "sudoku": (4, 4),
    "word-search": (3, 3),
}  # fmt: skip


def fixture(rules):
    return files.load(FIXTURES / f"{file_stem(rules)}.json").readings[0].puzzle


def tiny_puzzle(rules, rng):
    """With what sets the stage, and no other clue."""
    genre = rule_set(rules)
    size = GRIDS.get(genre.id) or (
        (4, 4) if genre.answer.blank.lines is not None else rng.choice([(3, 3), (3, 3), (2, 5), (3, 4)])
    )
    grid = Grid(*size)
    if genre.id == "criss-cross" or (genre.expects.any_outline and genre.id not in GRIDS and rng.random() < 0.3):
        grid = Grid(*size, frozenset([(1, 1) if genre.id == "criss-cross" else rng.choice(grid.cells)]))
    return Puzzle(rules, grid).changed(_stage(genre, grid, rng))


def _stage(genre, grid, rng):
    cells = list(grid.cells)
    match genre.id:
        case "aquarium" | "country-road" | "dotchi-loop" | "maxi-loop" | "nanro" | "putteria":
            return borders(grid, random_regions(grid, rng, 2, rng.choice((4, 6, 16))))
        case "lits" | "lits+putteria":
            return borders(grid, random_regions(grid, rng, 4 if genre.id == "lits" else 1, 8))
        case "maxi-loop+country-road":
            left = [(r, c) for r, c in cells if c < 2]
            halves = (Grid(4, 4, frozenset(left)), Grid(4, 4, frozenset(cells).difference(left)))
            return borders(grid, [region for half in halves for region in random_regions(half, rng, 2, 8)])
        case "sudoku":
            return borders(grid, groups(cells, lambda a, b: (a[0] // 2, a[1] // 2) == (b[0] // 2, b[1] // 2)))
        case "star-battle":
            return borders(grid, random_regions(grid, rng, 4, 4)) | {Place(Layer.COUNT): "1"}
        case "easy-as-abc":
            return {Place(Layer.RANGE): rng.choice(("AB", "ABC"))}
        case "nurikabe":
            return everywhere(Layer.TEXT, rng.sample(cells, 2), "?")
        case "four-winds":
            return everywhere(Layer.TEXT, rng.sample(cells, 4), "?")
        case "numberlink":
            return at(Layer.TEXT, dict(zip(rng.sample(cells, 6), rng.choice(("11", "1122", "112233")), strict=False)))
        case "double-choco":
            gray = rng.choice((rng.sample(cells, 6), [(r, c) for r, c in cells if c < 2], cells[:6]))
            return everywhere(Layer.FILL, gray, "gray")
        case "double-or-nothing":
            return everywhere(
                Layer.MARK, rng.sample([(r, c) for r in (1, 2) for c in (1, 2, 3)], rng.choice((0, 2, 4))), "plus"
            )
        case "hydra":
            body = blob(grid, rng, 0.6, most_arms=3)
            return everywhere(
                Layer.MARK, (c for c in body if len(body.intersection(adjacent(c))) % 2), "rounded-square"
            )
        case "spiral-galaxies":
            dots = rng.sample([(r, c) for r in range(1, 6) for c in range(1, 6) if r % 2 or c % 2], rng.randint(3, 4))
            return everywhere(
                Layer.DOT, rng.choice((dots, [(1, 1), (3, 3), (5, 5), (1, 5), (5, 1)][: rng.randint(3, 5)])), "white"
            )
        case "akari":
            return everywhere(Layer.FILL, rng.sample(cells, 2), "black")
        case "kakuro":
            return everywhere(
                Layer.FILL, [(r, c) for r, c in cells if not r or not c] + [rng.choice(((1, 1), (2, 2)))], "gray"
            )
        case "domino-search":
            values = rng.choices("12", k=len(cells))
            printed = {Place(Layer.DOMINO, row): " ".join(values[2 * row : 2 * row + 2]) for row in range(6)}
            return at(Layer.TEXT, dict(zip(cells, values, strict=True))) | printed
        case "word-search" | "criss-cross":
            letters = {cell: rng.choice("AB") for cell in cells}
            words = [
                "".join(letters[cell] for cell in line)
                for line in (grid.row(0), grid.row(2), grid.column(0), grid.column(2))
            ]
            rows = [[word, "".join(rng.choices("AB", k=3))][: 1 + genre.terms.alternatives] for word in words]
            listed = {Place(Layer.WORD, r, c): word for r, row in enumerate(rows) for c, word in enumerate(row)}
            return listed | (at(Layer.TEXT, letters) if genre.id == "word-search" else {})
        case "area-division" | "yin-yang-area-division":
            shapes = ["###", "#./##", "#./##", "###"][: 4 if genre.id == "area-division" else 2]
            letters = {(r, c): "AAB"[(r + c) % 3] if rng.random() < 0.9 else "B" for r, c in cells}
            bank = bank_of(map(Shape.parse, shapes)) if genre.expects.bank else {}
            return at(Layer.TEXT, letters) | {Place(Layer.SYMBOLS): "ABA"} | bank
    if genre.expects.bank:
        return bank_of(
            map(Shape.parse, rng.choice((["#", "##"], ["#", "#", "#./##"], ["#", ".##/##."], ["###/#.#/##."])))
        )
    return {}


def random_clue(puzzle, rng):
    """Something that the genre may print, as changes to the puzzle."""
    expects, grid = rule_set(puzzle.rules).expects, puzzle.grid
    cell = rng.choice(grid.cells)
    options = [{Place(Layer.OPTION): option} for option in sorted(expects.options)]
    if expects.marks:
        options.append(at(Layer.MARK, {cell: rng.choice(sorted(expects.marks))}))
    if expects.texts and puzzle.rules.genre != "numberlink":
        cell = rng.choice([cell, *puzzle.layer(Layer.TEXT)])
        arrow = at(Layer.ARROW, {cell: rng.choice(list(Side))}) if expects.arrows else {}
        options += 3 * [at(Layer.TEXT, {cell: _random_text(expects.texts, grid, rng)}) | arrow]
    if expects.outside:
        spot = rng.choice(grid.outside(rng.choice(list(Side))))
        options += 3 * [at(Layer.OUTSIDE, {spot: _random_text(expects.outside, grid, rng)})]
    if expects.fills == "clue":
        options.append(at(Layer.FILL, {cell: rng.choice(("gray", "black"))}))
    if expects.borders == "clue":
        options.append({Place.of_border(rng.choice(grid.edges)): PRESENT})
    if expects.sums:
        options += 6 * [at(rng.choice((Layer.ACROSS, Layer.DOWN)), {cell: rng.randint(2, 17)})]
    if expects.dots:
        options.append(at(Layer.DOT, {(2 * cell[0], 2 * cell[1]): "black"}))
    options += [{place: ""} for place in sorted(puzzle.clues) if expects.wanted(place.layer)][:2]
    if Layer.COUNT in expects.captions:
        options.append({Place(Layer.COUNT): str(rng.randint(1, 7))})
    return rng.choice(options or [{}])


def _random_text(texts, grid, rng):
    items = [item for item in (*map(str, range(9)), *"?ABLPU") if texts.allows(item, grid)]
    return " ".join(rng.choices(items, k=rng.randint(1, min(texts.most_items, 2))))


def candidates(puzzle):
    """Each with the parts that the genre's solutions have."""
    blank = rule_set(puzzle.rules).answer.blank
    return [from_tokens(blank, board) if isinstance(board, dict) else board for board in _boards(puzzle)]


def _boards(puzzle):
    grid, genre = puzzle.grid, rule_set(puzzle.rules)
    match genre.id:
        case "skyscrapers" | "sudoku":
            return _latin_squares("1234")
        case "easy-as-abc":
            return _latin_squares(puzzle.value(Layer.RANGE).ljust(4, "."))
        case "star-battle":
            return [shaded(grid, enumerate(columns)) for columns in product(range(4), repeat=4)]
        case "nanro" | "putteria" | "lits+putteria":
            return _fillings(grid, [_region_options(genre.id, region) for region in puzzle.regions])
        case "kakuro":
            white = sorted(set(grid.cells).difference(*map(puzzle.layer, (Layer.FILL, Layer.ACROSS, Layer.DOWN))))
            return _fillings(grid, [[{cell: digit} for digit in "123456789"] for cell in white])
        case "criss-cross":
            return _fillings(grid, [[{cell: "A"}, {cell: "B"}] for cell in grid.cells])
        case "four-winds":
            clues = puzzle.layer(Layer.TEXT)
            owners = {
                cell: [cell] if cell in clues else [clue for clue in clues if clue[0] == cell[0] or clue[1] == cell[1]]
                for cell in grid.cells
            }
            walls = puzzle.layer(Layer.FILL).keys() - clues.keys()
            return _fillings(
                grid, [[{cell: str(clue)} for clue in owners[cell]] for cell in grid.cells if cell not in walls]
            )
        case "word-search":
            every = replace(genre.answer.blank, cells=grid.cells, shaded=frozenset(grid.cells))
            return [replace(every, words_used=frozenset(used)) for used in _subsets(puzzle.layer(Layer.WORD))]
        case "numberlink":
            texts = puzzle.layer(Layer.TEXT)
            pairs = [(a, b) for a, b in combinations(texts, 2) if texts[a] == texts[b]]
            routes = product(
                *(list(_paths(Grid(grid.rows, grid.cols, frozenset(texts) - {a, b}), (a,), b)) for a, b in pairs)
            )
            return [Solution(grid.cells, paths=paths) for paths in routes]
        case "double-or-nothing":  # one that leaves more cells empty is not even a near miss
            most_empty = len(puzzle.layer(Layer.MARK)) + 1
            return [board for board in _closed_lines(grid) if list(board.tokens.values()).count(".") <= most_empty]
        case "yajilin":
            unshaded = {
                *puzzle.layer(Layer.TEXT),
                *(c for c, fill in puzzle.layer(Layer.FILL).items() if fill == "gray"),
            }
            return [
                {c: "#" if token == "." and c not in unshaded else token for c, token in loops.tokens.items()}
                for loops in _closed_lines(grid)
            ]
    if genre.answer.blank.has_borders:
        sizes = {
            "area-division": (3,),
            "domino-search": (2,),
            "double-choco": (2, 4, 6, 8, 10, 12),
            "pentominous": (5,),
        }
        return _divisions(grid, sizes.get(genre.id, tuple(range(1, 10))))
    return _closed_lines(grid) if genre.answer.blank.lines is not None else _shadings(grid)


def _subsets(items):
    return [subset for size in range(len(items) + 1) for subset in combinations(items, size)]


@cache
def _shadings(grid):
    return [shaded(grid, cells) for cells in _subsets(grid.cells)]


@cache
def _closed_lines(grid):
    """Every set of edges in which no line ends is the outline of some set of faces."""
    found = []
    for faces in map(set, _subsets(Grid(grid.rows - 1, grid.cols - 1).cells)):
        tokens = {}
        for r, c in grid.cells:
            nw, ne, sw, se = (face in faces for face in product((r - 1, r), (c - 1, c)))
            used = (nw != ne, sw != se, nw != sw, ne != se)
            tokens[r, c] = LOOP_TOKENS.get(frozenset(side for side, on in zip(Side, used, strict=True) if on), ".")
        found.append(from_tokens(LOOP.blank, tokens))
    return found


@cache
def _latin_squares(symbols):
    rows = list(permutations(range(4)))
    squares = [()]
    for _ in range(4):
        squares = [
            (*square, row)
            for square in squares
            for row in rows
            if all(a != b for old in square for a, b in zip(old, row, strict=True))
        ]
    return [{(r, c): symbols[square[r][c]] for r, c in Grid(4, 4).cells} for square in squares]


def _region_options(genre, region):
    subsets = _subsets(sorted(region))
    if genre == "nanro":
        return [dict.fromkeys(cells, str(len(cells))) for cells in subsets]
    numbers = [dict.fromkeys(cells, str(len(region))) for cells in subsets if len(cells) <= 1]
    return numbers + [dict.fromkeys(cells, "#") for cells in subsets if len(cells) == 4 and genre != "putteria"]


def _fillings(grid, options):
    blank = dict.fromkeys(grid.cells, ".")
    return [blank | {c: v for part in parts for c, v in part.items()} for parts in product(*options)]


def _paths(room, start, end):
    if start[-1] == end:
        yield start
    else:
        for other in room.neighbours(start[-1]):
            if other not in start:
                yield from _paths(room, (*start, other), end)


@cache
def _divisions(grid, sizes):
    @cache
    def divide(cells):
        if not cells:
            return [()]
        found, parts = [], {frozenset([min(cells)])}
        for size in range(1, max(sizes) + 1):
            if size in sizes:
                found += [(part, *rest) for part in parts for rest in divide(cells - part)]
            parts = {
                part | {other} for part in parts for cell in part for other in cells.intersection(adjacent(cell)) - part
            }
        return found

    return [divided(grid, parts) for parts in divide(frozenset(grid.cells))]
