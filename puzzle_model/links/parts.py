"""For each section of a puzz.link body, how it is read into a puzzle and written from one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from puzzle_model.expected import LETTERS
from puzzle_model.grid import Cell, Edge, Grid, Side
from puzzle_model.link_layout import Part
from puzzle_model.links import codes, special_parts
from puzzle_model.links.codes import QUESTION, Body
from puzzle_model.place import PRESENT, Fill, Layer, Mark, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.shape import PENTOMINOES

Meanings = Mapping[int, tuple[Layer, str]]
Spots = Callable[[Puzzle], Sequence[Cell]]


class Codec(NamedTuple):
    read: Callable[[Body, Puzzle], Puzzle]
    write: Callable[[Puzzle], str]


def _cells(puzzle: Puzzle) -> Sequence[Cell]:
    return Grid(puzzle.grid.rows, puzzle.grid.cols).cells


def _outside(*sides: Side) -> Spots:
    return lambda puzzle: [spot for side in sides for spot in puzzle.grid.outside(side)]


def _counting(layer: Layer, highest: int = 4095) -> Meanings:
    return {QUESTION: (layer, "?")} | {number: (layer, str(number)) for number in range(highest + 1)}


def _lettered(layer: Layer, letters: Sequence[str], first: int) -> Meanings:
    return {number: (layer, letter) for number, letter in enumerate(letters, first)}


def _placed(puzzle: Puzzle, spots: Sequence[Cell], values: Mapping[int, int], meanings: Meanings) -> Puzzle:
    if unknown := set(values.values()) - set(meanings):
        raise ValueError(f"the clue value {min(unknown)} has no meaning in this genre")
    return puzzle.changed({Place(meanings[v][0], *spots[index]): meanings[v][1] for index, v in values.items()})


def _values(puzzle: Puzzle, spots: Sequence[Cell], meanings: Meanings) -> list[int | None]:
    numbers = {meaning: number for number, meaning in meanings.items()}
    found = {p.cell: numbers[p.layer, value] for p, value in puzzle.clues.items() if (p.layer, value) in numbers}
    return [found.get(spot) for spot in spots]


def _numbers(spots: Spots, meanings: Meanings, read: Callable[..., dict[int, int]] = codes.read_numbers) -> Codec:
    return Codec(
        lambda body, puzzle: _placed(puzzle, spots(puzzle), read(body, len(spots(puzzle))), meanings),
        lambda puzzle: codes.write_numbers(_values(puzzle, spots(puzzle), meanings)),
    )


def _packed(meanings: Meanings, base: int, width: int) -> Codec:
    def read(body: Body, puzzle: Puzzle) -> Puzzle:
        digits = codes.read_packed(body, len(_cells(puzzle)), base, width)
        return _placed(puzzle, _cells(puzzle), {index: digit for index, digit in enumerate(digits) if digit}, meanings)

    return Codec(read, lambda p: codes.write_packed([v or 0 for v in _values(p, _cells(p), meanings)], base, width))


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
    walls = {_cells(puzzle)[i]: value for i, value in codes.read_small_numbers(body, len(_cells(puzzle))).items()}
    numbers = {Place(Layer.TEXT, *cell): str(value) for cell, value in walls.items() if value != QUESTION}
    return puzzle.changed(numbers | {Place(Layer.FILL, *cell): Fill.BLACK for cell in walls})


def _write_walls(puzzle: Puzzle) -> str:
    walls = dict.fromkeys(puzzle.layer(Layer.FILL), ".") | dict(puzzle.layer(Layer.TEXT))
    return codes.write_runs([walls.get(cell) for cell in _cells(puzzle)])


def _read_cut_cells(body: Body, puzzle: Puzzle) -> Puzzle:
    bits = zip(_cells(puzzle), codes.read_bits(body, len(_cells(puzzle))), strict=True)
    return replace(puzzle, grid=replace(puzzle.grid, absent=frozenset(cell for cell, bit in bits if bit)))


def _write_region_numbers(puzzle: Puzzle) -> str:
    values = (_values(puzzle, sorted(region), _TEXT) for region in puzzle.regions)
    return codes.write_numbers([next((v for v in region if v is not None), None) for region in values])


def _read_slash(body: Body, puzzle: Puzzle) -> Puzzle:
    body.rest = body.rest.removeprefix("/")
    return puzzle


_TEXT = _counting(Layer.TEXT)
_OUTSIDE = _counting(Layer.OUTSIDE, 255)
_SHIP_MARKS = (
    *(Mark.WAVES, Mark.END_TOP, Mark.END_BOTTOM, Mark.END_LEFT, Mark.END_RIGHT, Mark.BLACK_SQUARE, Mark.BLACK_CIRCLE),
    *(Mark.BEND_TOP_LEFT, Mark.BEND_TOP_RIGHT, Mark.BEND_BOTTOM_LEFT, Mark.BEND_BOTTOM_RIGHT),
)

CODECS: dict[Part, Codec] = {
    Part.NUMBERS: _numbers(_cells, _TEXT),
    Part.SMALL_NUMBERS: _numbers(_cells, _counting(Layer.TEXT, 4), codes.read_small_numbers),
    Part.WALLS: Codec(_read_walls, _write_walls),
    Part.NUMBERS_OR_CROSSES: _numbers(_cells, {**_TEXT, QUESTION: (Layer.MARK, Mark.CROSS)}),
    Part.LETTERS: _numbers(_cells, _lettered(Layer.TEXT, LETTERS, 1)),
    Part.PENTOMINO_LETTERS: _numbers(_cells, _lettered(Layer.TEXT, list(PENTOMINOES), 0)),
    Part.REGION_NUMBERS: Codec(_numbers(lambda p: [min(r) for r in p.regions], _TEXT).read, _write_region_numbers),
    Part.TAPA_CLUES: Codec(special_parts.read_tapa, special_parts.write_tapa),
    Part.ARROWS: Codec(special_parts.read_arrows, special_parts.write_arrows),
    Part.SUMS: Codec(special_parts.read_sums, special_parts.write_sums),
    Part.CIRCLES: _packed(_lettered(Layer.MARK, (Mark.WHITE_CIRCLE, Mark.BLACK_CIRCLE), 1), 3, 3),
    Part.CIRCLES_OR_SQUARES: _packed(_lettered(Layer.MARK, (Mark.WHITE_CIRCLE, Mark.BLACK_SQUARE), 1), 3, 3),
    Part.SHIP_PARTS: _numbers(_cells, {**_lettered(Layer.MARK, _SHIP_MARKS, 0), QUESTION: (Layer.FILL, Fill.GRAY)}),
    Part.GRAY_CELLS: _packed({1: (Layer.FILL, Fill.GRAY)}, 2, 5),
    Part.CUT_CELLS: Codec(_read_cut_cells, lambda p: codes.write_bits([c in p.grid.absent for c in _cells(p)])),
    Part.BORDERS: Codec(_read_borders, _write_borders),
    Part.BOXES: Codec(_read_boxes, lambda _: ""),
    Part.OUTSIDE_TWO_SIDES: _numbers(_outside(Side.TOP, Side.LEFT), _OUTSIDE),
    Part.OUTSIDE_FOUR_SIDES: _numbers(_outside(*Side), _OUTSIDE),
    Part.OUTSIDE_LETTERS: _numbers(_outside(*Side), _lettered(Layer.OUTSIDE, LETTERS, 1)),
    Part.OUTSIDE_LISTS: Codec(special_parts.read_lists, special_parts.write_lists),
    Part.GALAXY_DOTS: Codec(special_parts.read_galaxy_dots, special_parts.write_galaxy_dots),
    Part.CORNER_DOTS: Codec(special_parts.read_corner_dots, special_parts.write_corner_dots),
    Part.SHAPES: Codec(lambda b, p: special_parts.read_bank(b, p, special_parts.SHAPE_SETS), special_parts.write_bank),
    Part.FLEET: Codec(lambda b, p: special_parts.read_bank(b, p, special_parts.FLEETS), special_parts.write_bank),
    Part.COUNT: Codec(
        lambda body, puzzle: puzzle.changed({Place(Layer.COUNT): str(int(body.field()))}),
        lambda puzzle: puzzle.value(Layer.COUNT) + "/",
    ),
    Part.LETTER_COUNT: Codec(
        lambda body, puzzle: puzzle.changed({Place(Layer.RANGE): LETTERS[: int(body.field())]}),
        lambda puzzle: f"{len(puzzle.value(Layer.RANGE))}/",
    ),
    Part.SLASH: Codec(_read_slash, lambda _: "/"),
}
