"""Banks of shapes, fleets and sets of dominoes."""

from collections.abc import Callable, Iterator, Mapping

from puzzle_model.clues.addresses import InList
from puzzle_model.clues.form import ITEM, Form
from puzzle_model.clues.kind import ClueKind, Level
from puzzle_model.clues.sketch import cell_of, centre
from puzzle_model.clues.sketching import Found, Job, Sketching
from puzzle_model.diagram import Box
from puzzle_model.drawing.marks import ship_piece
from puzzle_model.drawing.primitives import (
    BLACK,
    Line,
    Paint,
    Path,
    Picture,
    Text,
    centre_of,
    outline,
    rounded_box,
    square,
)
from puzzle_model.drawing.style import Style
from puzzle_model.expected import Bank
from puzzle_model.grid import Cell, Grid, Side, adjacent, groups
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.shape import Shape
from puzzle_model.solution import Solution

GAP = 0.6
"""In cells, between the grid and a bank or list."""


def _on_shelves(
    draw_pieces: Callable[[Puzzle, Style], Iterator[Picture]],
) -> Callable[[Picture, Puzzle, Style, Solution | None], None]:
    def attach(picture: Picture, puzzle: Puzzle, style: Style, _: Solution | None) -> None:
        grid, pieces = puzzle.grid, list(draw_pieces(puzzle, style))
        room = sum((piece.box.width + GAP) * (piece.box.height + GAP) for piece in pieces)
        width = max(room / grid.rows + 1, 3) if style.bank_side in (Side.LEFT, Side.RIGHT) else max(grid.cols, 5)
        picture.attach(_shelved(pieces, width, style.bank_scale * 1.2), style.bank_side, GAP, grid.centre)

    return attach


def _shapes(puzzle: Puzzle, style: Style) -> Iterator[Picture]:
    for (index, _), text in puzzle.layer(Layer.SHAPE).items():
        shape, letter = Shape.parse(text), Place(Layer.SHAPE_LETTER, index)
        piece = _ship(shape, style) if style.fleet else _polyomino(shape, puzzle.clues.get(letter, ""), style)
        piece.spots = dict.fromkeys((Place(Layer.SHAPE, index), letter), piece.box)
        yield piece


def _ship(shape: Shape, style: Style) -> Picture:
    unit = style.bank_scale * 1.25
    centres = {cell: ((cell[1] + 0.5) * unit, (cell[0] + 0.5) * unit) for cell in shape.cells}
    return Picture([ship_piece(cell, centres, centre, 0.84 * unit, BLACK) for cell, centre in centres.items()])


def _polyomino(shape: Shape, letter: str, style: Style) -> Picture:
    unit = style.bank_scale

    def scaled(line: Line) -> Line:
        return tuple((x * unit, y * unit) for x, y in line)

    squares = tuple(scaled(square(centre_of(cell), 1).corners) for cell in shape.cells)
    piece = Picture([Path(squares, Paint(style.line_colour, 0.7 * style.thin, style.bank_fill), closed=True)])
    piece.items.append(Path(tuple(map(scaled, outline(shape.cells))), Paint(BLACK, 0.5 * style.thick)))
    if letter:
        hub = max(shape.cells, key=lambda cell: sum(other in shape.cells for other in adjacent(cell)))
        piece.items.append(Text(scaled((centre_of(hub),))[0], letter, 0.8 * unit, BLACK, style.face, style.bold))
    return piece


def _dominoes(puzzle: Puzzle, style: Style) -> Iterator[Picture]:
    unit = style.bank_scale * 1.3
    for (index, _), text in puzzle.layer(Layer.DOMINO).items():
        box = Box(0, 0, 2 * unit, unit)
        piece = Picture(spots={Place(Layer.DOMINO, index): box})
        piece.items.append(rounded_box(box, unit / 8, Paint(BLACK, 0.4 * style.thick)))
        piece.items.append(Path((((unit, 0), (unit, unit)),), Paint(style.line_colour, style.thin, rounded=True)))
        for half, value in enumerate(text.split()):
            piece.items.append(Text(((half + 0.5) * unit, unit / 2), value, 0.75 * unit, BLACK, style.face, style.bold))
        yield piece


def _shelved(pieces: list[Picture], width: float, gap: float) -> Picture:
    """Pieces in rows of at most this width."""
    shelves, x, top, tallest = Picture(), 0.0, 0.0, 0.0
    for piece in pieces:
        box = piece.box
        if x and x + box.width > width:
            x, top, tallest = 0.0, top + tallest + gap, 0.0
        shelves.add(piece, x - box.left, top - box.top)
        x, tallest = x + box.width + gap, max(tallest, box.height)
    return shelves


class _UnderTheGrid(Sketching):
    """As gray cells. Whatever is shaded off the grid is taken for a shape."""

    def write(self, job: Job, values: Mapping[Cell, str]) -> None:
        grid, shapes = job.sketch.grid, list(map(Shape.parse, values.values()))
        top, left, pitch = grid.rows + job.sketch.margins[1] + 1, 0, max(shape.rows for shape in shapes) + 1
        for shape in shapes:
            if left and left + shape.cols > max(grid.cols, _NARROWEST_SHELF):
                top, left = top + pitch, 0
            job.sketch.surfaces |= {centre((top + row, left + col)): 8 for row, col in shape.cells}
            left += shape.cols + 1

    def take(self, job: Job) -> Found:
        surfaces, frame = job.sketch.surfaces, Grid(job.sketch.grid.rows, job.sketch.grid.cols)
        shaded = [cell_of(at) for at in list(surfaces) if cell_of(at) not in frame and surfaces.pop(at)]
        return {(index, 0): str(Shape.of(cells)) for index, cells in enumerate(groups(shaded))}


_NARROWEST_SHELF = 14  # in cells
SHAPES = ClueKind(
    Layer.SHAPE,
    "Shapes",
    "shape {row} of the bank",
    InList("shape-list"),
    Form(r"(?=.*#)[#./]{1,400}", "a shape such as #./##"),
    Level.BANKS,
    attach=_on_shelves(_shapes),
    usual_in=lambda expected: expected.bank in (Bank.SHAPES, Bank.FLEET),
    fits=lambda *_: True,  # where the rules need no bank, it shows the letters for the key
    penpa=_UnderTheGrid(),
)
SHAPE_LETTERS = ClueKind(
    Layer.SHAPE_LETTER,
    "Letters on the shapes",
    "the letter on shape {row} of the bank",
    InList(),
    Form(r"[A-Z0-9]", "one capital letter"),
    goes_with=Layer.SHAPE,
)
DOMINOES = ClueKind(
    Layer.DOMINO,
    "Dominoes",
    "domino {row} of the set",
    InList(),
    Form(rf"{ITEM} {ITEM}", "two values such as 1 3"),
    Level.BANKS,
    attach=_on_shelves(_dominoes),
    usual_in=lambda expected: expected.bank is Bank.DOMINOES,
)
