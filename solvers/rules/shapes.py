"""Rules that place the shapes of a bank."""

from collections import Counter
from collections.abc import Iterable

from puzzle_model.expected import Bank, Expected
from puzzle_model.grid import Cell, diagonal, groups
from puzzle_model.place import Option
from puzzle_model.shape import PENTOMINOES, Shape
from solvers.board import Board, Faults, shape_of
from solvers.claims import Claim, Topic
from solvers.model import Model
from solvers.rule import Rule
from solvers.terms import BankUse
from solvers.vocabulary.shading import Shading
from solvers.vocabulary.shapes import bank_or_pentominoes, forms_the_bank, printed_bank

SHAPE_BANK = Expected(bank=Bank.SHAPES, options=frozenset({Option.NO_REFLECTIONS}))


class PlaceTheShapes(Rule):
    sentence = (
        "Each shape of the set is placed once, and may be turned and mirrored. Shapes may touch at corners but never "
        "share a side."
    )
    reads = SHAPE_BANK
    claims: tuple[Claim, ...] = (
        Claim(Topic.REFLECTION),
        Claim(Topic.TOUCHING_BY_SIDES, False),
        Claim(Topic.TOUCHING_AT_CORNERS),
    )

    def model(self, model: Model) -> None:
        forms_the_bank(Shading.of(model), printed_bank(model.puzzle), may_touch_at_corners=True)

    def check(self, board: Board) -> Faults:
        return unlike_the_bank(board, groups(board.filled), [shape for shape, _ in board.puzzle.bank])


class PlaceTheShapesApart(PlaceTheShapes):
    sentence = (
        "Each shape of the set is placed once, and may be turned and mirrored. No two shapes touch, not even at a "
        "corner."
    )
    claims = (Claim(Topic.REFLECTION), Claim(Topic.TOUCHING_BY_SIDES, False), Claim(Topic.TOUCHING_AT_CORNERS, False))

    def model(self, model: Model) -> None:
        forms_the_bank(Shading.of(model), printed_bank(model.puzzle), may_touch_at_corners=False)

    def check(self, board: Board) -> Faults:
        return (*super().check(board), *corner_contacts(board))


def corner_contacts(board: Board) -> list[tuple[Cell, Cell]]:
    """Diagonal neighbours that lie in different groups of filled cells."""
    group_of = {cell: group for group in groups(board.filled) for cell in group}
    return [(a, b) for a in group_of for b in diagonal(a) if a < b and b in group_of and b not in group_of[a]]


def kind_of(board: Board, cells: Iterable[Cell]) -> Shape:
    """The same for shapes that this puzzle counts as equal."""
    shape = shape_of(cells)
    return shape.rotations[0] if board.puzzle.has(Option.NO_REFLECTIONS) else shape.canonical


def unlike_the_bank(board: Board, parts: Iterable[frozenset[Cell]], bank: Iterable[Shape]) -> Faults:
    """Parts for which no shape is left; and a fault without cells if shapes are left over that should not be."""
    left = Counter(kind_of(board, shape.cells) for shape in bank)
    for part in parts:
        kind = kind_of(board, part)
        left[kind] -= 1
        if left[kind] < 0:
            yield part
    if board.terms.bank is not BankUse.SOME and +left:
        yield ()


class PlaceTheSetOrPentominoesApart(PlaceTheShapesApart):
    sentence = (
        "Each shape of the set is placed once, or the twelve pentominoes if no set is shown; they may be turned and "
        "mirrored. No two shapes touch, not even at a corner."
    )

    def model(self, model: Model) -> None:
        forms_the_bank(Shading.of(model), bank_or_pentominoes(model.puzzle), may_touch_at_corners=False)

    def check(self, board: Board) -> Faults:
        return (*unlike_the_bank(board, groups(board.filled), shown_or_pentominoes(board)), *corner_contacts(board))


def shown_or_pentominoes(board: Board) -> Iterable[Shape]:
    return [shape for shape, _ in board.puzzle.bank] or PENTOMINOES.values()
