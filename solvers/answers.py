"""The families of answers: what a solver draws into the grid."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from puzzle_model.grid import Cell
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import EMPTY, Shown, Solution, Symbol
from solvers.literals import Lit, Truth
from solvers.model import Model
from solvers.vocabulary.division import Division
from solvers.vocabulary.loops import Loop
from solvers.vocabulary.shading import Shading
from solvers.vocabulary.values import Values


class Unknowns(Protocol):
    @property
    def variables(self) -> Sequence[Lit]:
        """Two assignments are the same solution exactly when they agree on these."""

    def read(self, truth: Truth) -> Solution: ...


@dataclass(frozen=True)
class Answer:
    blank: Solution
    """A solution with no cells, which has the parts that every solution of the family has."""
    unknowns: Callable[[Model], Unknowns]
    """Called after the rules have narrowed the model, and before they state themselves."""


def filling(shown_as: Shown) -> Answer:
    """Each cell is filled or not."""
    return Answer(Solution(shaded=frozenset(), shown_as=shown_as), Shading.of)


SHADING = filling(Shown.SHADE)
OUTLINE = filling(Shown.OUTLINE)
LOOP = Answer(Solution(lines=frozenset()), Loop.of)
DIVISION = Answer(Solution(division={}), Division.of)
VALUES = Answer(Solution(values={}), Values.of)


def _some_values(model: Model) -> Values:
    values = Values.of(model)
    Shading(model, {cell: ~values.holds(cell, EMPTY) for cell in model.grid.cells}).share()
    return values


SOME_VALUES = Answer(VALUES.blank, _some_values)
"""Values in some cells, which count as filled for the rules on filled cells."""


class _Symbols:
    """Values whose candidates are symbols."""

    def __init__(self, model: Model) -> None:
        self._values = Values.of(model)
        self.variables = self._values.variables

    def read(self, truth: Truth) -> Solution:
        return Solution(
            symbols={cell: Symbol(str(value)) for cell, value in (self._values.read(truth).values or {}).items()}
        )


SYMBOLS = Answer(Solution(symbols={}), _Symbols)


class Together:
    """Several parts of one answer. Of equal parts, such as two loops, only what they draw together counts."""

    def __init__(self, *parts: Unknowns, variables: Sequence[Lit] | None = None) -> None:
        self._parts, self._variables = parts, variables

    @property
    def variables(self) -> Sequence[Lit]:
        return [lit for part in self._parts for lit in part.variables] if self._variables is None else self._variables

    def read(self, truth: Truth) -> Solution:
        whole, none = Solution(), Solution()
        for drawn in (part.read(truth) for part in self._parts):
            given = {name: value for name, value in vars(drawn).items() if value != getattr(none, name)}
            if whole.lines and drawn.lines:
                given["lines"] = whole.lines | drawn.lines
            whole = replace(whole, **given)
        return whole


def unnamed_loops(first: Loop, second: Loop) -> Together:
    steps = [first.model.either(first.joins(a, b), second.joins(a, b)) for a, b in first.model.grid.edges]
    return Together(first, second, variables=steps)


class Numbered:
    """A shading whose filled cells each hold a number that follows from it."""

    def __init__(self, model: Model, number: Callable[[Puzzle, Cell, frozenset[Cell]], int]) -> None:
        self._shading, self._puzzle, self._number = Shading.of(model), model.puzzle, number
        self.variables = self._shading.variables

    def read(self, truth: Truth) -> Solution:
        filled = self._shading.filled(truth)
        return Solution(values={cell: self._number(self._puzzle, cell, filled) for cell in sorted(filled)})
