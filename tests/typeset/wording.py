"""A section's words: its title, its rules, and an Answer paragraph with the key that it asks for."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from puzzle_model.place import PRESENT, Layer, Option, Place
from puzzle_model.solution import EMPTY, FILLED, Look
from solvers import catalogue

_LETTERED = ("pentominous", "area-division", "blokus")
_UNKEYED = ("shakashaka", "walls")
_KEYED_BY_FIRST_COLUMN = (Look.SHIPS, Look.STARS)
_LAST_DIGIT = "Of a two-digit number, use only the last digit."
_TWO_KINDS = {
    Look.SHADING: ("a shaded cell", "an unshaded cell"),
    Look.CIRCLES: ("a cell with a black circle", "a cell with a white circle"),
    Look.SHIPS: ("a cell with a ship piece", "a sea cell"),
    Look.STARS: ("a cell with a star", "an empty cell"),
    Look.BULBS: ("a cell with a bulb", "a cell without a bulb"),
    Look.MINES: ("a cell with a mine", "a cell without a mine"),
    Look.OUTLINE: ("a cell inside the loop", "a cell outside the loop"),
}
_OPTIONS = {
    Option.LEFT_TO_RIGHT: "Calculate from left to right, and from top to bottom.",
    Option.ALL_CELLS_USED: "All cells must be used.",
    Option.NO_REFLECTIONS: "Shapes may not be reflected.",
}


@dataclass(frozen=True)
class Answer:
    paragraph: str
    parts: Callable
    """From a puzzle and its solution to the parts of the key."""


def rules_of(puzzle):
    genre = catalogue.rule_set(puzzle.rules)
    options = [sentence for option, sentence in _OPTIONS.items() if puzzle.has(option)]
    if look_of(puzzle) is Look.STARS and puzzle.value(Layer.COUNT):
        options.append(f"Each row holds {puzzle.value(Layer.COUNT)} stars.".replace("1 stars", "1 star"))
    summary = genre.summary if genre else "Fill in the grid so that every clue is satisfied."
    return " ".join([re.sub(r" The page may [^.]*\.", "", summary), *options])


def look_of(puzzle):
    genre = catalogue.rule_set(puzzle.rules)
    return genre.answer.blank.look if genre else Look.SHADING


def with_key_marks(puzzle, seed=0):
    """With two designated rows, or with dots for a division, unless it has key marks or needs none."""
    rng, look, grid = Random(seed), look_of(puzzle), puzzle.grid
    marks = (Layer.KEY_ROW, Layer.KEY_COLUMN, Layer.KEY_DOT, Layer.WORD)
    if any(map(puzzle.layer, marks)) or look in (*_KEYED_BY_FIRST_COLUMN, Look.PATHS) or puzzle.rules.genre in _UNKEYED:
        return puzzle
    if look is not Look.PARTS or puzzle.rules.genre in _LETTERED:
        rows = rng.sample(range(grid.rows), min(2, grid.rows))
        return puzzle.changed({Place(Layer.KEY_ROW, row): PRESENT for row in rows})
    taken = {(row // 2, col // 2) for row, col in puzzle.layer(Layer.DOT) if row % 2 and col % 2}
    taken.update(*map(puzzle.layer, (Layer.TEXT, Layer.MARK, Layer.ARROW, Layer.named("compass"))))
    blank = ([cell for cell in grid.column(col) if cell not in taken] for col in range(grid.cols))
    return puzzle.changed({Place(Layer.KEY_DOT, *rng.choice(cells)): PRESENT for cells in blank if cells})


def with_rectangles(puzzle, seed=0):
    """With one round the same letter of all the words in each column of its list."""
    rng, words = Random(seed), puzzle.layer(Layer.WORD)
    shortest = min(map(len, words.values()))
    positions = {col: rng.randint(1, shortest) for col in sorted({col for _, col in words})}
    letters = {Place(Layer.KEY_LETTERS, row, col): f"{col + 1}:{positions[col]}" for row, col in words}
    return puzzle.changed({**letters, Place(Layer.KEY_RECTANGLES): str(len(positions))})


def key_of(puzzle, solution):
    """The key that the typeset Answer paragraph asks for, worked out apart from the product's own keys."""
    answer = answer_for(puzzle)
    return ", ".join(answer.parts(puzzle, solution)) if answer else None


def answer_for(puzzle):
    look = look_of(puzzle)
    if puzzle.layer(Layer.KEY_LETTERS):
        return Answer(
            "For each rectangle, reading down, give its letters from the words that are not used. "
            "Enter 'X' for a rectangle whose words are all used.",
            _unused_letters,
        )
    if puzzle.layer(Layer.KEY_DOT):
        return _by_dots(puzzle, look)
    if puzzle.layer(Layer.KEY_ROW) or puzzle.layer(Layer.KEY_COLUMN):
        return _by_lines(puzzle, look)
    if look in _KEYED_BY_FIRST_COLUMN:
        return Answer(
            "In every row, starting at the top, give the first column that holds "
            f"{'a ship piece' if look is Look.SHIPS else 'a star'}, or '0' if the row is empty. {_LAST_DIGIT}",
            _first_columns,
        )
    return None


def _by_lines(puzzle, look):
    meaning, symbol = _cell_symbols(puzzle, look)
    kinds = {Layer.KEY_ROW: "row from left to right", Layer.KEY_COLUMN: "column from top to bottom"}
    lines = ", then each marked ".join(words for layer, words in kinds.items() if puzzle.layer(layer))

    def parts(puzzle, solution):
        rows = [puzzle.grid.row(row) for row, _ in puzzle.layer(Layer.KEY_ROW)]
        columns = [puzzle.grid.column(col) for _, col in puzzle.layer(Layer.KEY_COLUMN)]
        return ["".join(symbol(solution, cell) for cell in line) for line in rows + columns]

    return Answer(f"Enter the contents of each marked {lines}. {meaning}", parts)


def _cell_symbols(puzzle, look):
    if look is Look.LOOP:
        symbols = {"─": "I", "│": "I", "═": "I", "║": "I", "┌": "L", "┐": "L", "└": "L", "┘": "L"}
        crossings = puzzle.rules.genre == "double-or-nothing"
        rest = "a cell marked with a crossing" if crossings else "a cell that the loop does not visit"
        meaning = f"Use 'I' where the loop goes straight, 'L' where it turns, and 'X' for {rest}."
        marked = puzzle.layer(Layer.MARK) if crossings else {}
        return meaning, lambda solution, cell: "X" if cell in marked else symbols.get(solution.tokens[cell], "X")
    if puzzle.rules.genre in _LETTERED or (look is Look.OUTLINE and puzzle.layer(Layer.SHAPE)):
        meaning = "Use the letter of the shape that covers a cell, and 'O' for a cell in no shape."
        return meaning, lambda solution, cell: solution.letters.get(cell, "O")
    if look is Look.VALUES:
        meaning = f"Use 'X' for an empty cell. {_LAST_DIGIT}"
        return meaning, lambda solution, cell: solution.tokens[cell][-1].replace(EMPTY, "X")
    if look in _TWO_KINDS:
        filled, empty = _TWO_KINDS[look]
        meaning = f"Use 'O' for {filled} and 'X' for {empty}. Any two distinct characters will do."
        if puzzle.rules.genre == "lits+putteria":
            meaning = "Use the number for a cell with a number, 'O' for a shaded cell and 'X' for an empty cell."
        symbols = {FILLED: "O", EMPTY: "X"}
        return meaning, lambda solution, cell: symbols.get(solution.tokens[cell], solution.tokens[cell])
    meaning = f"Use the number that belongs to each cell, and 'X' for a cell with none. {_LAST_DIGIT}"
    return meaning, lambda solution, cell: str(solution.numbers.get(cell, "X"))[-1]


def _by_dots(puzzle, look):
    if look is not Look.PARTS:
        paragraph = "For each column from left to right, enter how many of its dotted cells are unshaded."
        return Answer(paragraph, _unshaded_dots)
    lettered = puzzle.rules.genre in _LETTERED

    def parts(puzzle, solution):
        labels = solution.letters if lettered else solution.numbers
        dots = sorted(puzzle.layer(Layer.KEY_DOT), key=lambda cell: cell[::-1])
        return ["".join(str(labels[cell])[-1] for cell in dots)]

    what = "letter of the shape" if lettered else "area of the group"
    paragraph = f"Going through the dots from left to right, enter the {what} that holds each dot."
    return Answer(paragraph if lettered else f"{paragraph} {_LAST_DIGIT}", parts)


def _unshaded_dots(puzzle, solution):
    dots = puzzle.layer(Layer.KEY_DOT)
    unshaded = [col for row, col in dots if solution.tokens[row, col] != FILLED]
    return ["".join(str(unshaded.count(col)) for col in sorted({col for _, col in dots}))]


def _first_columns(puzzle, solution):
    rows = solution.rows(puzzle.grid)
    return ["".join(str(row.index(FILLED) + 1)[-1] if FILLED in row else "0" for row in rows)]


def _unused_letters(puzzle, solution):
    rectangles = dict.fromkeys(range(1, int(puzzle.value(Layer.KEY_RECTANGLES) or 0) + 1), "")
    for cell, pairs in puzzle.layer(Layer.KEY_LETTERS).items():
        for rectangle, position in (map(int, pair.split(":")) for pair in pairs.split()):
            letter = "" if cell in solution.words_used else puzzle.layer(Layer.WORD)[cell][position - 1]
            rectangles[rectangle] = rectangles.get(rectangle, "") + letter
    return [rectangles[number] or "X" for number in sorted(rectangles)]
