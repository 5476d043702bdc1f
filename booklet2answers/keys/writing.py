"""What a Recipe writes for one line of cells."""

from collections.abc import Sequence
from dataclasses import dataclass

from booklet2answers.keys.recipe import Axis, Content, NoKeyError, Recipe
from booklet2answers.keys.solved import Solved
from puzzle_model.grid import Cell, Edge, edge, groups
from puzzle_model.place import Layer


def when_none(recipe: Recipe) -> str:
    if not recipe.when_none:
        raise NoKeyError("part of the key is empty, and the Answer paragraph does not say what to enter then")
    return recipe.when_none


@dataclass(frozen=True)
class Writer:
    recipe: Recipe
    solved: Solved

    def __post_init__(self) -> None:
        """A key about what this genre does not have would be all zeros, or all one symbol."""
        recipe, solved = self.recipe, self.solved
        present = set().union(*solved.traits.values())
        named = {claim for kind, _ in recipe.symbols for claim in kind.claims}
        needed = {trait for trait, holds in named if not holds}
        needed |= {trait for trait, _ in recipe.target.claims} if recipe.target else set()
        if not needed <= present or (recipe.otherwise and named and present.isdisjoint(dict(named))):
            raise NoKeyError("the Answer paragraph asks about a kind of cell that this grid does not have")
        if recipe.content is Content.SEGMENTS and not solved.lines:
            raise NoKeyError("the Answer paragraph asks for segments, but no line of this solution runs through cells")
        if recipe.content is Content.RUNS and not (recipe.target or solved.parts):
            raise NoKeyError("the Answer paragraph does not say which cells' groups it asks for")

    def line(self, axis: Axis, cells: Sequence[Cell]) -> str:
        recipe, limit = self.recipe, self.recipe.limit
        kept = slice(None) if not limit else slice(-limit.count, None) if limit.from_end else slice(limit.count)
        if limit and limit.in_cells:
            cells, kept = cells[kept], slice(None)
        if recipe.none_of and not any(self.solved.is_a(recipe.none_of, cell) for cell in cells):
            return when_none(recipe)
        if recipe.content.is_for_each_cell:
            written = (cell for cell in cells if not any(self.solved.is_a(kind, cell) for kind in recipe.skipped))
            text = "".join(map(self._cell, written))
        else:
            numbers = self._numbers(axis, cells)
            text = "".join(map(self._number, [max(numbers)] if recipe.longest_only and numbers else numbers))
        if not text and recipe.none_of:
            raise NoKeyError("part of the key is empty, and not in the way that the Answer paragraph provides for")
        return text[kept] or when_none(recipe)

    def _numbers(self, axis: Axis, cells: Sequence[Cell]) -> list[int]:
        recipe, solved = self.recipe, self.solved
        hits = [cell for cell in cells if recipe.target and solved.is_a(recipe.target, cell)]
        match recipe.content:
            case Content.FIRST:
                return [(col if axis is Axis.ROW else row) + 1 for row, col in hits[:1]]
            case Content.COUNT:
                return [len(hits)] if hits or not recipe.when_none else []
            case Content.SEGMENTS:
                runs = [run for line in solved.lines for run in _joined_by(line, cells) if len(run) > 1]
                return [size - 1 for size in _sizes(runs, cells)]
            case Content.ALL_RUNS:
                return _sizes(groups(cells, lambda a, b: (a in hits) == (b in hits)), cells)
            case _ if recipe.target:
                return _sizes(groups(hits), cells)
        if not all(cell in solved.parts for cell in cells):
            raise NoKeyError("the Answer paragraph does not say what to enter for cells that are in no region")
        return _sizes(groups(cells, lambda a, b: b in solved.parts[a]), cells)

    def _number(self, value: int | str) -> str:
        return str(value)[-1] if self.recipe.last_digit else str(value)

    def _cell(self, cell: Cell) -> str:
        recipe, solved = self.recipe, self.solved
        if recipe.content is Content.SHAPE_LETTERS and (letter := solved.solution.letters.get(cell)):
            return letter
        fits = [(fit, symbol) for kind, symbol in recipe.symbols if (fit := kind.fit(solved.traits[cell])) is not None]
        best = {symbol for fit, symbol in fits if fit == max(fits)[0]}
        value = self._value(cell)
        if len(best) == 1:
            return best.pop()
        if not best and value and not (recipe.otherwise and recipe.symbols):
            return self._number(value)
        if not best and recipe.otherwise and cell not in solved.values:
            return recipe.otherwise
        raise NoKeyError(f"the Answer paragraph does not say what to enter for row {cell[0] + 1}, column {cell[1] + 1}")

    def _value(self, cell: Cell) -> str:
        solved, solution = self.solved, self.solved.solution
        part = solved.parts.get(cell, frozenset())
        number = str(solution.numbers.get(cell, ""))
        match self.recipe.content:
            case Content.AREAS:
                return str(len(part)) if part and not solved.lines else ""
            case Content.GROUP_AREAS:
                return number if not solved.lines else ""
            case Content.CLUES:
                return number or (solution.letters.get(cell, "") if solved.lines else "")
            case Content.PARTNERS:
                return solved.puzzle.layer(Layer.TEXT).get(min(part - {cell}), "") if len(part) == 2 else ""
            case Content.UNSHADED_SIGNS if cell not in solved.values:
                return solved.puzzle.layer(Layer.TEXT).get(cell, "")
            case Content.CELLS if part:
                return solution.letters.get(cell) or number
        return str(solved.values.get(cell, ""))


def _joined_by(line: frozenset[Edge], cells: Sequence[Cell]) -> list[frozenset[Cell]]:
    return groups(cells, lambda a, b: edge(a, b) in line)


def _sizes(runs: Sequence[frozenset[Cell]], cells: Sequence[Cell]) -> list[int]:
    """In the order of these cells."""
    return [len(run) for run in sorted(runs, key=lambda run: min(map(cells.index, run)))]
