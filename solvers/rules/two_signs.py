"""Rules of genres that fill every cell with one of two signs."""

from collections.abc import Sequence
from itertools import product

from puzzle_model.expected import Expected, Texts
from puzzle_model.grid import Cell
from puzzle_model.place import Layer, Mark
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Value
from solvers.board import Board, Faults, each
from solvers.claims import Claim, Topic
from solvers.model import Model
from solvers.rule import Rule
from solvers.terms import MalformedPuzzleError
from solvers.vocabulary.values import Candidates, Values

_PRINTED = {Mark.CROSS: "X", Mark.BLACK_CIRCLE: "B", Mark.WHITE_CIRCLE: "O"}
_PAIRS: tuple[tuple[Value, Value], ...] = (("X", "O"), ("B", "W"), (1, 0))
"""Crosses and noughts, black and white circles, or ones and zeros. The second of each is printed as a ring."""
_RINGS = ("O", "0")

WRITE_X_OR_O = "Write an X or an O into every cell; black and white circles, or 1 and 0, may take their place."


class CellsHoldOneOfTwoSigns(Rule):
    sentence = "Some may be given."
    is_incidental = True
    reads = Expected(texts=Texts("XO01", highest=1), marks=frozenset(_PRINTED))
    claims = (Claim(Topic.EVERY_CELL_HOLDS_A_VALUE),)

    def narrow(self, model: Model) -> None:
        solid, ring = signs_of(model.puzzle)
        Candidates.of(model).offer(model.grid.cells, (solid, ring))
        for cell, sign in _givens(model.puzzle):
            Candidates.of(model).limit(cell, [ring if sign in _RINGS else solid])

    def model(self, model: Model) -> None:
        """The candidates say it all."""

    def check(self, board: Board) -> Faults:
        signs = signs_of(board.puzzle)
        yield from each(cell for cell in board.grid.cells if board.values.get(cell) not in signs)
        yield from each(cell for cell, sign in _givens(board.puzzle) if board.values.get(cell) != signs[sign in _RINGS])


class NoLongRowOfOneSign(Rule):
    def __init__(self, length: int, steps: Sequence[Cell], sentence: str) -> None:
        super().__init__(sentence)
        self._length, self._steps = length, steps

    def model(self, model: Model) -> None:
        for cell, step, sign in product(model.grid.cells, self._steps, signs_of(model.puzzle)):
            row = [cell, *model.grid.ray(cell, step)][: self._length]
            if len(row) == self._length:
                model.not_all(*(Values.of(model).holds(other, sign) for other in row))

    def check(self, board: Board) -> Faults:
        for ((row, col), sign), (down, across) in product(board.values.items(), self._steps):
            cells = [(row + far * down, col + far * across) for far in range(self._length)]
            if all(board.values.get(cell) == sign for cell in cells):
                yield cells


def signs_of(puzzle: Puzzle) -> tuple[Value, Value]:
    """The pair that the givens show."""
    printed = {sign for _, sign in _givens(puzzle)}
    pairs = [pair for pair in _PAIRS if str(pair[0]) in printed]
    if len(pairs) > 1:
        raise MalformedPuzzleError("The grid should show two kinds of sign, but has more.")
    return (*pairs, _PAIRS[0])[0]


def _givens(puzzle: Puzzle) -> list[tuple[Cell, str]]:
    marks = ((cell, _PRINTED[Mark(mark)]) for cell, mark in puzzle.layer(Layer.MARK).items())
    return [*puzzle.layer(Layer.TEXT).items(), *marks]
