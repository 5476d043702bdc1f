"""A grid with its clues, in the looks that the product's own drawing does not have."""

from dataclasses import replace
from itertools import product

from puzzle_model.drawing.primitives import BLACK, Circle, Paint, Path, Text, area, centre_of, polygon, square
from puzzle_model.pictures import draw_grid
from puzzle_model.place import Fill, Layer, Mark, Place

_TINTS = ("#dcecff", "#ffe1e4", "#e3f6dc", "#fff0c8", "#ffffff")
_HOLES = {"black": BLACK, "gray": "#8c8c8c"}
_NUMBERS = {"coloured": "#c0392b", "gray": "#858585"}
_CORNERS = tuple(product((-1, 1), repeat=2))


def draw_board(puzzle, style, looks, solution=None):
    """Without the arrows of the key."""
    pairs = _letter_pairs(puzzle) if looks.pairs != "side by side" else {}
    crossings = puzzle.marked(Mark.PLUS) if looks.crossings != "plus" else []
    left_out = [place for place in puzzle.clues if place.layer in (Layer.KEY_ROW, Layer.KEY_COLUMN)]
    left_out += [Place(Layer.TEXT, *cell) for cell in pairs] + [Place(Layer.MARK, *cell) for cell in crossings]
    picture = draw_grid(puzzle.changed(dict.fromkeys(left_out, "")), solution, style)
    items = [_coloured(item, puzzle, looks) for item in picture.items]
    lines = next(index for index, item in enumerate(items) if isinstance(item, Circle) or item.paint.stroke)
    items[lines:lines] = [*_tints(puzzle, looks), *_squares(puzzle, style, looks.gray_cells)]
    items += [item for cell in crossings for item in _crossing(cell, looks.crossings)]
    items += [item for cell, letters in pairs.items() for item in _pair(cell, letters, style, looks.pairs)]
    picture.items = items
    return picture


def _letter_pairs(puzzle):
    texts = {cell: text.split() for cell, text in puzzle.layer(Layer.TEXT).items()}
    return {cell: letters for cell, letters in texts.items() if len(letters) == 2 and "".join(letters).isalpha()}


def _coloured(item, puzzle, looks):
    is_clue = isinstance(item, Text) and item.colour == BLACK and (item.at[1] // 1, item.at[0] // 1) in puzzle.grid
    return replace(item, colour=_NUMBERS[looks.numbers]) if is_clue and looks.numbers in _NUMBERS else item


def _tints(puzzle, looks):
    filled = puzzle.layer(Layer.FILL)
    if looks.holes in _HOLES and puzzle.layer(Layer.WORD):
        yield area(puzzle.grid.absent, Paint(BLACK, 0.02, _HOLES[looks.holes]))
    if looks.regions == "tinted" and puzzle.borders and not filled:
        yield from (area(cells, Paint(fill=_TINTS[index % len(_TINTS)])) for index, cells in enumerate(puzzle.regions))
    if looks.crossings == "on a tint":
        yield area(puzzle.marked(Mark.PLUS), Paint(fill=_TINTS[0]))
    if looks.numbers == "on a tint" and not filled:
        yield area(puzzle.layer(Layer.TEXT), Paint(fill="#ffe3bd"), 0.8)


def _squares(puzzle, style, look):
    """What tells gray cells from white ones in a poor print."""
    cells = [cell for cell, fill in puzzle.layer(Layer.FILL).items() if fill == Fill.GRAY]
    if look == "inner square":
        yield area(cells, Paint(fill=_darker(style.gray)), 0.7)
    elif look == "outlined square":
        yield area(cells, Paint("#808080", 0.02), 0.8)
    elif look != "plain":
        corners = _CORNERS if look == "corner squares" else _CORNERS[:1]
        for (x, y), (across, down) in product(map(centre_of, cells), corners):
            yield polygon(square((x + 0.34 * across, y + 0.34 * down), 0.14).corners, Paint(fill="#505050"))


def _darker(colour):
    return "#" + bytes(level - 24 for level in bytes.fromhex(colour[1:])).hex()


def _crossing(cell, look):
    x, y = centre_of(cell)
    if look == "road":
        kerbs = (
            ((x + 0.4 * a, y + 0.12 * d), (x + 0.12 * a, y + 0.12 * d), (x + 0.12 * a, y + 0.4 * d))
            for a, d in _CORNERS
        )
        return [Path(tuple(kerbs), Paint(BLACK, 0.035))]
    reach, colour = (0.44, "#8f8f8f") if look == "gray" else (0.33, "#6f9fe0")
    return [Path((((x - reach, y), (x + reach, y)), ((x, y - reach), (x, y + reach))), Paint(colour, 0.12))]


def _pair(cell, letters, style, look):
    x, y = centre_of(cell)
    if look == "slash":
        return [Text((x, y), "/".join(letters), 0.44, BLACK, style.face, style.bold)]
    shifts = zip(letters, (-0.22, 0.22), strict=True)
    items = [Text((x + shift, y + shift), letter, 0.44, BLACK, style.face, style.bold) for letter, shift in shifts]
    if look == "diagonal":
        items.append(Path((((x - 0.44, y + 0.44), (x + 0.44, y - 0.44)),), Paint("#404040", style.thin, rounded=True)))
    return items
