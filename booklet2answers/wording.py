"""Places and values in a person's words. Rows and columns count from 1."""

from collections.abc import Iterable

from puzzle_model.grid import Cell, Grid
from puzzle_model.place import PRESENT, Layer, Place
from puzzle_model.puzzle import Rules
from solvers.catalogue import genres, modifiers

_MOST_LISTED = 6
_PLACE_NAMES = {
    Layer.TEXT: "the clue in {cell}",
    Layer.MARK: "the mark in {cell}",
    Layer.FILL: "the shading of {cell}",
    Layer.ARROW: "the arrow in {cell}",
    Layer.ACROSS: "the sum across in {cell}",
    Layer.DOWN: "the sum down in {cell}",
    Layer.BORDER_RIGHT: "the border right of {cell}",
    Layer.BORDER_BELOW: "the border below {cell}",
    Layer.OUTSIDE: "the clue {cell}",
    Layer.SHAPE: "shape {row} of the bank",
    Layer.SHAPE_LETTER: "the letter on shape {row} of the bank",
    Layer.DOMINO: "domino {row} of the set",
    Layer.WORD: "word {col} in row {row} of the list",
    Layer.SYMBOLS: "the word by the grid",
    Layer.RANGE: "the range of letters",
    Layer.COUNT: "the number by the grid",
    Layer.OPTION: "an option of the rules",
    Layer.KEY_ROW: "the key arrow at row {row}",
    Layer.KEY_COLUMN: "the key arrow at column {col}",
    Layer.KEY_DOT: "the key dot in {cell}",
    Layer.KEY_RECTANGLES: "the number of rectangles on the word list",
    Layer.KEY_LETTERS: "the rectangle over word {col} in row {row} of the list",
}


def cell_words(cell: Cell, grid: Grid) -> str:
    row, col = cell
    if not 0 <= row < grid.rows:
        return f"{'above' if row < 0 else 'below'} column {min(max(col + 1, 1), grid.cols)}"
    if not 0 <= col < grid.cols:
        return f"{'left' if col < 0 else 'right'} of row {row + 1}"
    return f"row {row + 1}, column {col + 1}"


def place_words(place: Place, grid: Grid) -> str:
    if place.layer is Layer.DOT:
        return f"the dot {_half_cells('row', place.row)}, {_half_cells('column', place.col)}"
    return _PLACE_NAMES[place.layer].format(cell=cell_words(place.cell, grid), row=place.row + 1, col=place.col + 1)


def _half_cells(line: str, position: int) -> str:
    return (
        f"in {line} {position // 2 + 1}" if position % 2 else f"between {line}s {position // 2} and {position // 2 + 1}"
    )


def value_words(value: str) -> str:
    return {"": "nothing", PRESENT: "present"}.get(value, value.replace("-", " "))


def listed(items: Iterable[str]) -> str:
    """Phrases, which may hold commas, joined; a long list is cut short."""
    phrases = list(dict.fromkeys(items))
    more = f"; and {len(phrases) - _MOST_LISTED} more" if len(phrases) > _MOST_LISTED else ""
    return "; ".join(phrases[:_MOST_LISTED]) + more


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:].rstrip(".") + "."


def printable(text: str) -> str:
    """A booklet's text may hold control characters, which a terminal would obey."""
    return "".join(char if char.isprintable() else " " for char in text)


def title(rules: Rules) -> str:
    """A rule set as a heading would name it."""
    genre = genres().get(rules.genre)
    name = genre.names[0] if genre else rules.genre.replace("-", " ").title()
    variants = [modifiers()[v].names[0] if v in modifiers() else v.replace("-", " ").title() for v in rules.variants]
    return f"{name} ({', '.join(variants)})" if variants else name


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
