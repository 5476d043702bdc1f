"""Places and values in a person's words. Rows and columns count from 1."""

from collections import defaultdict
from collections.abc import Iterable

from puzzle_model.cell_names import cell_words
from puzzle_model.clues.catalogue import kinds
from puzzle_model.grid import Cell, Grid
from puzzle_model.place import PRESENT, Place
from puzzle_model.puzzle import Rules
from solvers.catalogue import genres, variants

_MOST_LISTED = 6


def place_words(place: Place, grid: Grid) -> str:
    return kinds()[place.layer].words(place, grid)


def value_words(value: str) -> str:
    return {"": "nothing", PRESENT: "present"}.get(value, value.replace("-", " "))


def listed(items: Iterable[str]) -> str:
    """Phrases, which may hold commas, joined; a long list is cut short."""
    phrases = list(dict.fromkeys(items))
    more = f"; and {len(phrases) - _MOST_LISTED} more" if len(phrases) > _MOST_LISTED else ""
    return "; ".join(phrases[:_MOST_LISTED]) + more


def whereabouts(cells: Iterable[Cell], grid: Grid) -> str:
    """Such as "in row 2, columns 1 and 4; above column 3". A long list is cut short."""
    ordered = sorted(set(cells), key=lambda cell: (cell not in grid, cell))
    named, columns = ordered[:_MOST_LISTED], defaultdict(list)
    for row, col in filter(grid.__contains__, named):
        columns[row].append(str(col + 1))
    inside = "; ".join(f"row {row + 1}, {_columns(numbers)}" for row, numbers in columns.items())
    others = (("in " if cell in grid.absent else "") + cell_words(cell, grid) for cell in named if cell not in grid)
    more = [f"and in {counted(len(ordered) - len(named), 'more place')}"] if ordered != named else []
    return "; ".join(filter(None, [inside and f"in {inside}", *others, *more]))


def _columns(numbers: list[str]) -> str:
    *first, last = numbers
    return f"columns {', '.join(first)} and {last}" if first else f"column {last}"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:].rstrip(".") + "."


def printable(text: str) -> str:
    """A booklet's text may hold control characters, which a terminal would obey."""
    return "".join(char if char.isprintable() else " " for char in text)


def title(rules: Rules) -> str:
    """A rule set as a heading would name it."""
    genre = genres().get(rules.genre)
    name = genre.names[0] if genre else rules.genre.replace("-", " ").title()
    names = [variants()[v].names[0] if v in variants() else v.replace("-", " ").title() for v in rules.variants]
    return f"{name} ({', '.join(names)})" if names else name


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
