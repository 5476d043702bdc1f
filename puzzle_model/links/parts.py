"""For each section of a puzz.link body, how it is read into a puzzle and written from one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from string import ascii_uppercase

from puzzle_model.clues.kinds.captions import items_of_range
from puzzle_model.grid import MAX_SIDE, Cell, Edge, Grid, Side
from puzzle_model.links import codes, special_parts
from puzzle_model.links.codes import QUESTION, Body
from puzzle_model.links.layout import Part
from puzzle_model.place import PRESENT, Fill, Layer, Mark, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.shape import PENTOMINOES

Meanings = Mapping[int, tuple[Layer, str]]
Spots = Callable[[Puzzle], Sequence[Cell]]


def all_cells(puzzle: Puzzle) -> Sequence[Cell]:
    return Grid(puzzle.grid.rows, puzzle.grid.cols).cells


def outside_spots(*sides: Side) -> Spots:
    return lambda puzzle: [spot for side in sides for spot in puzzle.grid.outside(side)]


def counting(layer: Layer, highest: int = 4095) -> Meanings:
    return {QUESTION: (layer, "?")} | {number: (layer, str(number)) for number in range(highest + 1)}


def lettered(layer: Layer, letters: Sequence[str], first: int) -> Meanings:
    return {number: (layer, letter) for number, letter in enumerate(letters, first)}


def placed(puzzle: Puzzle, spots: Sequence[Cell], values: Mapping[int, int], meanings: Meanings) -> Puzzle:
    if unknown := set(values.values()) - set(meanings):
        raise ValueError(f"the clue value {min(unknown)} has no meaning in this genre")
    return puzzle.changed({Place(meanings[v][0], *spots[index]): meanings[v][1] for index, v in values.items()})


def coded(puzzle: Puzzle, spots: Sequence[Cell], meanings: Meanings) -> list[int | None]:
    codes_of = {meaning: number for number, meaning in meanings.items()}
    found = {p.cell: codes_of[p.layer, value] for p, value in puzzle.clues.items() if (p.layer, value) in codes_of}
    return [found.get(spot) for spot in spots]


def numbers(spots: Spots, meanings: Meanings, read: Callable[..., dict[int, int]] = codes.read_numbers) -> Part:
    return Part(
        lambda body, puzzle: placed(puzzle, spots(puzzle), read(body, len(spots(puzzle))), meanings),
        lambda puzzle: codes.write_numbers(coded(puzzle, spots(puzzle), meanings)),
    )


def packed(meanings: Meanings, base: int, width: int) -> Part:
    def read(body: Body, puzzle: Puzzle) -> Puzzle:
        digits = codes.read_packed(body, len(all_cells(puzzle)), base, width)
        return placed(
            puzzle, all_cells(puzzle), {index: digit for index, digit in enumerate(digits) if digit}, meanings
        )

    return Part(read, lambda p: codes.write_packed([v or 0 for v in coded(p, all_cells(p), meanings)], base, width))


def _border_runs(puzzle: Puzzle) -> list[list[Edge]]:
    edges = Grid(puzzle.grid.rows, puzzle.grid.cols).edges
    return [[(a, b) for a, b in edges if a[axis] == b[axis]] for axis in (0, 1)]


def _read_borders(body: Body, puzzle: Puzzle) -> Puzzle:
    bits = [pair for run in _border_runs(puzzle) for pair in zip(run, codes.read_bits(body, len(run)), strict=True)]
    return puzzle.changed({Place.of_border(edge): PRESENT for edge, bit in bits if bit})


def _write_borders(puzzle: Puzzle) -> str:
    return "".join(codes.write_bits([edge in puzzle.borders for edge in run]) for run in _border_runs(puzzle))


def _read_boxes(_: Body, puzzle: Puzzle) -> Puzzle:
    size = puzzle.grid.cols
    high = max(height for height in range(1, size + 1) if size % height == 0 and height * height <= size)
    box = {(row, col): (row // high, col // (size // high)) for row, col in puzzle.grid.cells}
    return puzzle.changed({Place.of_border((a, b)): PRESENT for a, b in puzzle.grid.edges if box[a] != box[b]})


def _read_walls(body: Body, puzzle: Puzzle) -> Puzzle:
    walls = {all_cells(puzzle)[i]: value for i, value in codes.read_small_numbers(body, len(all_cells(puzzle))).items()}
    numbers = {Place(Layer.TEXT, *cell): str(value) for cell, value in walls.items() if value != QUESTION}
    return puzzle.changed(numbers | {Place(Layer.FILL, *cell): Fill.BLACK for cell in walls})


def _write_walls(puzzle: Puzzle) -> str:
    walls = dict.fromkeys(puzzle.layer(Layer.FILL), ".") | dict(puzzle.layer(Layer.TEXT))
    return codes.write_runs([walls.get(cell) for cell in all_cells(puzzle)])


def _read_cut_cells(body: Body, puzzle: Puzzle) -> Puzzle:
    bits = zip(all_cells(puzzle), codes.read_bits(body, len(all_cells(puzzle))), strict=True)
    return replace(puzzle, grid=replace(puzzle.grid, absent=frozenset(cell for cell, bit in bits if bit)))


def _write_region_numbers(puzzle: Puzzle) -> str:
    values = (coded(puzzle, sorted(region), _TEXT) for region in puzzle.regions)
    return codes.write_numbers([next((v for v in region if v is not None), None) for region in values])


def _read_highest(body: Body, puzzle: Puzzle) -> Puzzle:
    highest = int(body.field())
    if not 0 < highest <= MAX_SIDE:
        raise ValueError("the range of numbers is out of bounds")
    return puzzle.changed({Place(Layer.RANGE): (" " if highest > 9 else "").join(map(str, range(1, highest + 1)))})


def _read_slash(body: Body, puzzle: Puzzle) -> Puzzle:
    body.rest = body.rest.removeprefix("/")
    return puzzle


_TEXT = counting(Layer.TEXT)
_OUTSIDE = counting(Layer.OUTSIDE, 255)
_SHIP_MARKS = (
    *(Mark.WAVES, Mark.END_TOP, Mark.END_BOTTOM, Mark.END_LEFT, Mark.END_RIGHT, Mark.BLACK_SQUARE, Mark.BLACK_CIRCLE),
    *(Mark.BEND_TOP_LEFT, Mark.BEND_TOP_RIGHT, Mark.BEND_BOTTOM_LEFT, Mark.BEND_BOTTOM_RIGHT),
)


def _numbers_in_first_cells(puzzle: Puzzle) -> Puzzle:
    texts = puzzle.layer(Layer.TEXT)
    moved = {Place(Layer.TEXT, *min(puzzle.region_of[cell])): text for cell, text in texts.items()}
    if len(moved) < len(texts):
        raise ValueError("a region has two numbers")
    return puzzle.changed({Place(Layer.TEXT, *cell): "" for cell in texts} | moved)


def _without_blank_clues(puzzle: Puzzle) -> Puzzle:
    """A gray cell and a question mark both say only that the cell is a clue."""
    return puzzle.changed(
        {p: "" for p, value in puzzle.clues.items() if value in (Fill.GRAY, "?") or _is_clue(puzzle, p)}
    )


def _is_clue(puzzle: Puzzle, place: Place) -> bool:
    return place.layer is Layer.FILL and place.cell in puzzle.layer(Layer.TEXT)


NUMBERS = numbers(all_cells, _TEXT)
SMALL_NUMBERS = numbers(all_cells, counting(Layer.TEXT, 4), codes.read_small_numbers)
WALLS = Part(_read_walls, _write_walls)
NUMBERS_OR_CROSSES = numbers(all_cells, {**_TEXT, QUESTION: (Layer.MARK, Mark.CROSS)})
LETTERS = numbers(all_cells, lettered(Layer.TEXT, ascii_uppercase, 1))
PENTOMINO_LETTERS = numbers(all_cells, {**lettered(Layer.TEXT, list(PENTOMINOES), 0), 12: (Layer.FILL, Fill.BLACK)})
REGION_NUMBERS = Part(
    numbers(lambda p: [min(r) for r in p.regions], _TEXT).read, _write_region_numbers, _numbers_in_first_cells
)
TAPA_CLUES = Part(special_parts.read_tapa, special_parts.write_tapa)
ARROWS = Part(special_parts.read_arrows, special_parts.write_arrows, _without_blank_clues)
SUMS = Part(special_parts.read_sums, special_parts.write_sums, adds_a_line=True)
CIRCLES = packed(lettered(Layer.MARK, (Mark.WHITE_CIRCLE, Mark.BLACK_CIRCLE), 1), 3, 3)
CIRCLES_OR_SQUARES = packed(lettered(Layer.MARK, (Mark.WHITE_CIRCLE, Mark.BLACK_SQUARE), 1), 3, 3)
SHIP_PARTS = numbers(all_cells, {**lettered(Layer.MARK, _SHIP_MARKS, 0), QUESTION: (Layer.FILL, Fill.GRAY)})
GRAY_CELLS = packed({1: (Layer.FILL, Fill.GRAY)}, 2, 5)
CUT_CELLS = Part(_read_cut_cells, lambda p: codes.write_bits([c in p.grid.absent for c in all_cells(p)]))
BORDERS = Part(_read_borders, _write_borders)
BOXES = Part(_read_boxes, lambda _: "")
OUTSIDE_TWO_SIDES = numbers(outside_spots(Side.TOP, Side.LEFT), _OUTSIDE)
OUTSIDE_FOUR_SIDES = numbers(outside_spots(*Side), _OUTSIDE)
OUTSIDE_LETTERS = numbers(outside_spots(*Side), lettered(Layer.OUTSIDE, ascii_uppercase, 1))
OUTSIDE_LISTS = Part(special_parts.read_lists, special_parts.write_lists)
GALAXY_DOTS = Part(special_parts.read_galaxy_dots, special_parts.write_galaxy_dots)
CORNER_DOTS = Part(special_parts.read_corner_dots, special_parts.write_corner_dots)
_PENTOMINOES = "//p"
SHAPES = Part(lambda b, p: special_parts.read_bank(b, p, special_parts.SHAPE_SETS), special_parts.write_bank)
SHAPES_OR_PENTOMINOES = Part(
    SHAPES.read,
    lambda puzzle: SHAPES.write(puzzle) if puzzle.bank else _PENTOMINOES,
    essence=lambda puzzle: puzzle if puzzle.bank else SHAPES.read(Body(_PENTOMINOES), puzzle),
)
FLEET = Part(lambda b, p: special_parts.read_bank(b, p, special_parts.FLEETS), special_parts.write_bank)
COUNT = Part(
    lambda body, puzzle: puzzle.changed({Place(Layer.COUNT): str(int(body.field()))}),
    lambda puzzle: puzzle.value(Layer.COUNT) + "/",
)
LETTER_COUNT = Part(
    lambda body, puzzle: puzzle.changed({Place(Layer.RANGE): ascii_uppercase[: int(body.field())]}),
    lambda puzzle: f"{len(puzzle.value(Layer.RANGE))}/",
)
HIGHEST_NUMBER = Part(_read_highest, lambda puzzle: f"{len(items_of_range(puzzle.value(Layer.RANGE)))}/")
SLASH = Part(_read_slash, lambda _: "/")


def _circles_as_numbers(puzzle: Puzzle) -> Puzzle:
    """A blank circle is a question mark, and a circle round a number says nothing more."""
    circles = puzzle.marked(Mark.WHITE_CIRCLE)
    blank = {Place(Layer.TEXT, *cell): "?" for cell in circles if cell not in puzzle.layer(Layer.TEXT)}
    return puzzle.changed(blank | {Place(Layer.MARK, *cell): "" for cell in circles})


def _read_circled_numbers(body: Body, puzzle: Puzzle) -> Puzzle:
    texts = NUMBERS.read(body, puzzle).layer(Layer.TEXT)
    shown = {Place(Layer.TEXT, *cell): text for cell, text in texts.items() if text != "?"}
    return puzzle.changed(shown | {Place(Layer.MARK, *cell): Mark.WHITE_CIRCLE for cell in texts})


CIRCLED_NUMBERS = Part(_read_circled_numbers, lambda p: NUMBERS.write(_circles_as_numbers(p)), _circles_as_numbers)
BLACK_CELLS = packed({1: (Layer.FILL, Fill.BLACK)}, 2, 5)
