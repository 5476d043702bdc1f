"""What stands beside a grid: captions, banks of shapes, fleets, dominoes and word lists."""

from collections.abc import Iterator
from itertools import accumulate

from puzzle_model.diagram import Box
from puzzle_model.drawing.marks import ship_piece
from puzzle_model.drawing.primitives import (
    BLACK,
    Face,
    Line,
    Paint,
    Path,
    Picture,
    Text,
    centre_of,
    outline,
    polygon,
    rounded_box,
    square,
)
from puzzle_model.drawing.style import Style
from puzzle_model.grid import Side, adjacent
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.shape import Shape
from puzzle_model.solution import Solution

# In cells.
_LETTER_PITCH = 0.42
_LIST_ROW_PITCH = 0.62
_GAP = 0.6  # between the grid and a bank or list


def attach_extras(picture: Picture, puzzle: Puzzle, style: Style, solution: Solution | None = None) -> None:
    """Set them round what the picture already holds."""
    grid = puzzle.grid
    centre = grid.cols / 2, grid.rows / 2
    for caption in _captions(puzzle, style):
        picture.attach(caption, Side.TOP if Place(Layer.RANGE) in caption.spots else Side.BOTTOM, 0.35, centre)
    upright = style.bank_side in (Side.LEFT, Side.RIGHT)
    for pieces in (list(_shapes(puzzle, style)), list(_dominoes(puzzle, style))):
        room = sum((piece.box.width + _GAP) * (piece.box.height + _GAP) for piece in pieces)
        width = max(room / grid.rows + 1, 3) if upright else max(grid.cols, 5)
        picture.attach(_shelved(pieces, width, style.bank_scale * 1.2), style.bank_side, _GAP, centre)
    picture.attach(_word_list(puzzle, style, solution), style.bank_side, _GAP, centre)


def _captions(puzzle: Puzzle, style: Style) -> Iterator[Picture]:
    for layer in (Layer.SYMBOLS, Layer.RANGE, Layer.COUNT):
        if value := puzzle.value(layer):
            text = _as_range(value) if layer is Layer.RANGE else value
            caption = Picture([Text((0, 0), text, 0.9 * style.text_size, BLACK, style.face, style.bold)])
            caption.spots[Place(layer)] = caption.box
            yield caption


def _as_range(letters: str) -> str:
    in_a_run = len(letters) > 2 and all(ord(char) == ord(letters[0]) + i for i, char in enumerate(letters))
    return f"({letters[0]}-{letters[-1]})" if in_a_run else f"({', '.join(letters)})"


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


def _word_list(puzzle: Puzzle, style: Style, solution: Solution | None) -> Picture:
    """Letter by letter on a fixed pitch, so that a rectangle can take the same letter of every word."""
    words, listing = puzzle.layer(Layer.WORD), Picture()
    columns = range(max((col for _, col in words), default=-1) + 1)
    widths = [max((len(words[cell]) for cell in words if cell[1] == col), default=0) + 3 for col in columns]
    starts = [0, *accumulate(widths)]
    rectangles: dict[str, list[Box]] = {}
    for (row, col), word in words.items():
        y = row * _LIST_ROW_PITCH
        lefts = ((starts[col] + index) * _LETTER_PITCH for index in range(-2, len(word)))
        slash, _, *boxes = (Box(left, y, left + _LETTER_PITCH, y + _LIST_ROW_PITCH) for left in lefts)
        for box, letter in (*([(slash, "/")] if col else []), *zip(boxes, word, strict=True)):
            listing.items.append(Text(box.centre, letter, 0.52, BLACK, Face.MONO, style.bold))
        whole = listing.spots[Place(Layer.WORD, row, col)] = Box.union(boxes)
        listing.spots[Place(Layer.KEY_LETTERS, row, col)] = whole
        if solution and (row, col) in solution.words_used:
            listing.items.append(rounded_box(whole.grown(-0.04), 0.12, Paint(fill=style.solution, opacity=0.2)))
        for pair in puzzle.layer(Layer.KEY_LETTERS).get((row, col), "").split():
            rectangle, position = pair.split(":")
            rectangles.setdefault(rectangle, []).extend(boxes[int(position) - 1 : int(position)])
    pen = Paint(BLACK, style.thin)
    listing.items += [polygon(Box.union(boxes).corners, pen) for boxes in rectangles.values() if boxes]
    return listing
