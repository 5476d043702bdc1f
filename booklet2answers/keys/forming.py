"""From a Recipe and a solved puzzle to the parts of its key."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from booklet2answers.keys.recipe import Content, NoKeyError, Recipe, Scope, State
from puzzle_model.grid import Cell, Side, groups
from puzzle_model.place import Layer, Mark
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import EMPTY, FILLED, LOOP_EXITS, Look, Solution

_ONE_FOR_EACH_LINE = (Content.FIRST, Content.COUNT)


def form_key(recipe: Recipe, puzzle: Puzzle, solution: Solution) -> tuple[str, ...]:
    """One part for each field of the entry form. Raises NoKeyError."""
    if recipe.scope is Scope.RECTANGLES:
        return _unused_letters(recipe, puzzle, solution)
    grid, writer = puzzle.grid, _Writer(recipe, puzzle, solution)
    if recipe.scope is Scope.MARKED_LINES:
        lines = [grid.row(row) for row, _ in puzzle.layer(Layer.KEY_ROW)]
        marked = [col for _, col in puzzle.layer(Layer.KEY_COLUMN)]
        if marked and recipe.rows_only:
            raise NoKeyError(f"an arrow seems to mark column {marked[0] + 1}, but the Answer paragraph asks for rows")
        lines += map(grid.column, marked)
        if not lines:
            raise NoKeyError("no arrow that designates a row was found")
        return tuple(map(writer.line, lines))
    if recipe.scope in (Scope.EACH_ROW, Scope.EACH_COLUMN):
        by_rows = recipe.scope is Scope.EACH_ROW
        layer, count = (Layer.KEY_ROW, grid.rows) if by_rows else (Layer.KEY_COLUMN, grid.cols)
        if 0 < len(puzzle.layer(layer)) < count and recipe.content not in _ONE_FOR_EACH_LINE:
            raise NoKeyError("arrows mark some lines of the grid, but the Answer paragraph seems to ask for all")
        parts = [writer.line(line) for line in _all_lines(puzzle, by_rows)]
        return ("".join(parts),) if recipe.content in _ONE_FOR_EACH_LINE or recipe.longest_only else tuple(parts)
    dots = sorted(puzzle.layer(Layer.KEY_DOT), key=lambda cell: cell[::-1])
    columns = [list(cells) for _, cells in groupby(dots, key=lambda cell: cell[1])]
    if not dots:
        raise NoKeyError("no dot for the key was found")
    if recipe.scope is Scope.DOTS and len(columns) < len(dots):
        crowded = next(cells for cells in columns if len(cells) > 1)
        raise NoKeyError(f"column {crowded[0][1] + 1} seems to have several key dots, so their order is not clear")
    if recipe.scope is Scope.DOTS and recipe.content in (*_ONE_FOR_EACH_LINE, Content.RUNS, Content.SEGMENTS):
        raise NoKeyError("the Answer paragraph asks something of the dots that we do not know")
    return ("".join(map(writer.line, columns)),)


def _all_lines(puzzle: Puzzle, by_rows: bool) -> list[list[Cell]]:
    grid = puzzle.grid
    return [grid.row(r) for r in range(grid.rows)] if by_rows else [grid.column(c) for c in range(grid.cols)]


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
    return tuple(letters[rectangle] or _when_none(recipe) for rectangle in sorted(letters))


def _when_none(recipe: Recipe) -> str:
    if not recipe.when_none:
        raise NoKeyError("part of the key is empty, and the Answer paragraph does not say what to enter then")
    return recipe.when_none


@dataclass(frozen=True)
class _Writer:
    recipe: Recipe
    puzzle: Puzzle
    solution: Solution

    def line(self, cells: Sequence[Cell]) -> str:
        recipe = self.recipe
        hits = [cell for cell in cells if recipe.target in self._states(cell)]
        match recipe.content:
            case Content.FIRST:
                numbers = [(col if self._is_row(cells) else row) + 1 for row, col in hits[:1]]
            case Content.COUNT:
                numbers = [len(hits)]
            case Content.RUNS if recipe.target:
                numbers = [len(run) for run in groups(hits)]
            case Content.RUNS:
                numbers = [len(run) for run in groups(cells, self.solution.are_alike)]
            case Content.SEGMENTS:
                onward = Side.RIGHT if self._is_row(cells) else Side.BOTTOM
                numbers = [len(run) for run in groups(cell for cell in cells if onward in self._exits(cell))]
            case _:
                return "".join(self._cell(cell) for cell in cells if recipe.skipped not in self._states(cell))
        if not numbers:
            return _when_none(recipe)
        return "".join(map(self._number, [max(numbers)] if recipe.longest_only else numbers))

    @staticmethod
    def _is_row(cells: Sequence[Cell]) -> bool:
        return cells[0][0] == cells[-1][0]

    def _exits(self, cell: Cell) -> frozenset[Side]:
        return LOOP_EXITS.get(self.solution.tokens[cell], frozenset())

    def _number(self, value: int | str) -> str:
        return str(value)[-1] if self.recipe.last_digit else str(value)

    def _states(self, cell: Cell) -> set[State]:
        token, exits, look = self.solution.tokens[cell], self._exits(cell), self.solution.look
        is_domino = look is Look.PARTS and len(self.solution.parts[cell]) == 2
        lies_flat = is_domino and len({row for row, _ in self.solution.parts[cell]}) == 1
        holds = {
            State.CROSSING: len(exits) == 4 or self.puzzle.layer(Layer.MARK).get(cell) == Mark.PLUS,
            State.STRAIGHT: token in "─│",
            State.TURN: token in "┌┐└┘",
            State.HORIZONTAL: lies_flat,
            State.VERTICAL: is_domino and not lies_flat,
            State.BLOCK: cell in self.puzzle.layer(Layer.FILL),
            State.FILLED: token == FILLED or (look is Look.VALUES and token != EMPTY),
            State.CLUE: cell in self.puzzle.layer(Layer.TEXT) and token == EMPTY,
            State.EMPTY: token == EMPTY or (look is Look.LOOP and token == FILLED),
        }
        return {state for state, is_true in holds.items() if is_true}

    def _cell(self, cell: Cell) -> str:
        content, solution = self.recipe.content, self.solution
        token, states = solution.tokens[cell], self._states(cell)
        if content is Content.SHAPE_LETTERS and solution.letters.get(cell):
            return solution.letters[cell]
        for state in State:
            if state in states and state in self.recipe.symbols:
                return self.recipe.symbols[state]
        is_divided = solution.look.is_divided
        if content is Content.AREAS and solution.look is Look.PARTS:
            return self._number(len(solution.parts[cell]))
        if content is Content.PARTNERS and len(others := solution.parts[cell] - {cell}) == 1:
            return self.puzzle.layer(Layer.TEXT).get(min(others), "")
        if content is Content.CELLS and is_divided and solution.letters.get(cell):
            return solution.letters[cell]
        if cell in solution.numbers and (content is Content.NUMBERS or (content is Content.CELLS and is_divided)):
            return self._number(solution.numbers[cell])
        if content in (Content.CELLS, Content.SHAPE_LETTERS) and token.isalnum() and not is_divided:
            return self._number(token)
        raise NoKeyError(f"the Answer paragraph does not say what to enter for row {cell[0] + 1}, column {cell[1] + 1}")
