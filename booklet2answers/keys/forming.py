"""From a Recipe and a solved puzzle to the parts of its key: which cells make each part, and in what order."""

from itertools import groupby

from booklet2answers.keys.recipe import Axis, Content, NoKeyError, Recipe, Scope
from booklet2answers.keys.solved import Solved
from booklet2answers.keys.writing import Writer, when_none
from booklet2answers.wording import counted
from puzzle_model.grid import Cell
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Solution

_ARROWS = {Axis.ROW: Layer.KEY_ROW, Axis.COLUMN: Layer.KEY_COLUMN}


def form_key(recipe: Recipe, puzzle: Puzzle, solution: Solution) -> tuple[str, ...]:
    """One part for each field of the entry form. Raises NoKeyError."""
    if recipe.scope is Scope.RECTANGLES:
        return _unused_letters(recipe, puzzle, solution)
    solved = Solved(puzzle, solution)
    is_one_number = recipe.content in (Content.FIRST, Content.COUNT) or recipe.longest_only
    if recipe.scope is Scope.DOTS:
        lines = [(Axis.ROW, _dots(recipe, puzzle))]
    else:
        lines = [(axis, _cells(recipe, puzzle, axis, index)) for axis, index in _lines(recipe, puzzle, is_one_number)]
    for word, uncertain in solved.words_found_twice():
        if any(uncertain.intersection(cells) for _, cells in lines):
            raise NoKeyError(f"{word} stands in the grid more than once, and the key depends on which is taken")
    writer = Writer(recipe, solved)
    parts = tuple(writer.line(axis, cells) for axis, cells in lines)
    is_asked_by_line = recipe.scope in (Scope.MARKED_LINES, Scope.NUMBERED_LINES)
    return ("".join(parts),) if is_one_number and not is_asked_by_line else parts


def marked_lines(puzzle: Puzzle) -> list[tuple[Axis, int]]:
    rows = [(Axis.ROW, row) for row, _ in puzzle.layer(Layer.KEY_ROW)]
    return rows + [(Axis.COLUMN, col) for _, col in puzzle.layer(Layer.KEY_COLUMN)]


def _lines(recipe: Recipe, puzzle: Puzzle, is_one_number: bool) -> list[tuple[Axis, int]]:
    sizes = {Axis.ROW: puzzle.grid.rows, Axis.COLUMN: puzzle.grid.cols}
    if recipe.scope is Scope.NUMBERED_LINES:
        for axis, index in recipe.numbered:
            if index >= sizes[axis]:
                raise NoKeyError(f"the Answer paragraph asks for {axis.value} {index + 1}, which the grid lacks")
        return list(recipe.numbered)
    if recipe.scope is Scope.MARKED_LINES:
        lines = _checked_arrows(recipe, puzzle)
    elif recipe.scope is Scope.DOTS_OF_EACH_COLUMN:
        lines = [(Axis.COLUMN, col) for col in sorted({col for _, col in _key_dots(puzzle)})]
    else:
        (axis,) = recipe.axes
        if 0 < len(puzzle.layer(_ARROWS[axis])) < sizes[axis] and not is_one_number:
            raise NoKeyError("arrows mark some lines of the grid, but the Answer paragraph seems to ask for all")
        lines = [(axis, index) for index in range(sizes[axis])]
    return lines[::-1] if (recipe.upwards if Axis.ROW in recipe.axes else recipe.leftwards) else lines


def _checked_arrows(recipe: Recipe, puzzle: Puzzle) -> list[tuple[Axis, int]]:
    lines, asked = marked_lines(puzzle), " and ".join(f"{axis.value}s" for axis in Axis if axis in recipe.axes)
    for axis, index in lines:
        if axis not in recipe.axes:
            where = f"{axis.value} {index + 1}"
            raise NoKeyError(f"an arrow seems to mark {where}, but the Answer paragraph asks for {asked}")
    if not lines:
        raise NoKeyError(f"no arrow that designates a {'row' if Axis.ROW in recipe.axes else 'column'} was found")
    if recipe.marked_count not in (None, len(lines)):
        found = counted(len(lines), "arrow")
        raise NoKeyError(f"the Answer paragraph asks for {recipe.marked_count} {asked}, but we found {found}")
    return lines


def _cells(recipe: Recipe, puzzle: Puzzle, axis: Axis, index: int) -> list[Cell]:
    if axis is Axis.ROW:
        return puzzle.grid.row(index)[:: -1 if recipe.leftwards else 1]
    return puzzle.grid.column(index)[:: -1 if recipe.upwards else 1]


def _key_dots(puzzle: Puzzle) -> list[Cell]:
    if not puzzle.layer(Layer.KEY_DOT):
        raise NoKeyError("no dot for the key was found")
    return list(puzzle.layer(Layer.KEY_DOT))


def _dots(recipe: Recipe, puzzle: Puzzle) -> list[Cell]:
    coordinate, line = (1, "column") if Axis.ROW in recipe.axes else (0, "row")
    dots = sorted(_key_dots(puzzle), key=lambda cell: (cell[coordinate], cell))
    for index, alike in groupby(cell[coordinate] for cell in dots):
        if len(list(alike)) > 1 and not recipe.dots_share_lines:
            raise NoKeyError(f"{line} {index + 1} seems to have several key dots, so their order is not clear")
    return dots[::-1] if recipe.leftwards or recipe.upwards else dots


def _unused_letters(recipe: Recipe, puzzle: Puzzle, solution: Solution) -> tuple[str, ...]:
    letters: dict[int, str] = dict.fromkeys(range(1, int(puzzle.value(Layer.KEY_RECTANGLES) or 0) + 1), "")
    for position, covered in puzzle.layer(Layer.KEY_LETTERS).items():
        word = puzzle.layer(Layer.WORD).get(position, "")
        for rectangle, index in (map(int, pair.split(":")) for pair in covered.split()):
            if index > len(word):
                raise NoKeyError(f"a rectangle covers a letter that was not read, in row {position[0] + 1} of the list")
            letters[rectangle] = letters.get(rectangle, "") + (
                "" if position in solution.words_used else word[index - 1]
            )
    if not letters:
        raise NoKeyError("no rectangle was found on the word list")
    return tuple(letters[rectangle] or when_none(recipe) for rectangle in sorted(letters))
