"""Blokus, also called Touching Pentominoes."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import product

from puzzle_model.expected import Dots, Expected
from puzzle_model.grid import Cell, groups
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer
from solvers.answers import SHADING
from solvers.board import Board, Faults
from solvers.genre import Genre, KeyWords
from solvers.literals import Lit
from solvers.model import Model, Shared
from solvers.rule import Rule
from solvers.rules.filled import CrossesStayEmpty
from solvers.rules.shapes import PlaceTheShapes, corner_contacts, shown_or_pentominoes, unlike_the_bank
from solvers.terms import BankUse
from solvers.vocabulary.shading import Shading
from solvers.vocabulary.shapes import Placement, bank_or_pentominoes, forms_the_bank, printed_bank, takes_up_corners

_SMALLEST_PINCHED_SHAPE = 7  # a ring of cells round a hole, less one corner


class _PlacedSet(Shared):
    def __init__(self, model: Model) -> None:
        self.bank = (bank_or_pentominoes if model.terms.bank is BankUse.USUAL else printed_bank)(model.puzzle)
        self.placements = forms_the_bank(Shading.of(model), self.bank, may_touch_at_corners=True)


class PlaceTheSetOrPentominoes(PlaceTheShapes):
    sentence = (
        "Each shape of the set is placed once, or the twelve pentominoes if no set is shown; they may be turned and "
        "mirrored. Shapes never share a side."
    )

    def model(self, model: Model) -> None:
        _PlacedSet.of(model)

    def check(self, board: Board) -> Faults:
        return unlike_the_bank(board, groups(board.filled), shown_or_pentominoes(board))


class DotsMarkTheContacts(Rule):
    sentence = "They touch at every corner that has a dot, and at no other."
    reads = Expected(dots=Dots.CORNERS)

    def model(self, model: Model) -> None:
        shading, placed, dots = Shading.of(model), _PlacedSet.of(model), model.puzzle.layer(Layer.DOT)
        pinched = _corners_where_a_shape_meets_itself(placed.placements)
        for row, col in product(range(model.grid.rows + 1), range(model.grid.cols + 1)):
            a, b, c, d = shading.at([(row - 1, col - 1), (row - 1, col), (row, col - 1), (row, col)])
            if (2 * row, 2 * col) in dots:
                for first, second in ((a, d), (b, c), (a, ~b)):
                    model.same(first, second)
                model.none_of(pinched[row, col])
            else:
                model.any_of(~a, b, c, ~d, *pinched[row, col])
                model.any_of(a, ~b, ~c, d, *pinched[row, col])
        takes_up_corners(shading, placed.bank, shared=len(dots))

    def check(self, board: Board) -> Faults:
        contacts = {(a[0] + b[0] + 1, a[1] + b[1] + 1) for a, b in corner_contacts(board)}
        for row, col in sorted(contacts.symmetric_difference(board.puzzle.layer(Layer.DOT))):
            yield filter(board.grid.__contains__, product((row // 2 - 1, row // 2), (col // 2 - 1, col // 2)))


def _corners_where_a_shape_meets_itself(placements: Iterable[Placement]) -> defaultdict[Cell, list[Lit]]:
    pinched = defaultdict(list)
    for lit, cells, _ in placements:
        for (row, col), step in product(cells if len(cells) >= _SMALLEST_PINCHED_SHAPE else (), (-1, 1)):
            if (row + 1, col + step) in cells and (row + 1, col) not in cells and (row, col + step) not in cells:
                pinched[row + 1, col + max(step, 0)].append(lit)
    return pinched


GENRE = Genre(
    id="blokus",
    names=("Blokus", "Touching Pentominoes", "Pento-Blokus", "Penta Touch", "Pentatouch", "Touching Pentomino"),
    task="Shade cells to place shapes.",
    answer=SHADING,
    rules=(CrossesStayEmpty(), PlaceTheSetOrPentominoes(), DotsMarkTheContacts()),
    prints=Expected(any_outline=True),
    key_words=KeyWords(("shape", "pentomino")),
    vocabulary="rotation reflection rotate reflect edge diagonally point node vertex black mark piece letter "
    "correspondence supplied overlap",
    variants=((), ("given-set",), ("given-set", "polygraph")),
    variant_links={
        "given-set": LinkLayout(
            ("pentatouch",), (parts.CORNER_DOTS, parts.CUT_CELLS, parts.SHAPES), optional=frozenset({parts.CUT_CELLS})
        )
    },
)
