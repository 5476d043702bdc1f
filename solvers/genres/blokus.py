"""Blokus, also called Touching Pentominoes."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import product

from puzzle_model.expected import Bank, Dots, Expected
from puzzle_model.grid import Cell, groups
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.place import Layer, Mark, Option
from puzzle_model.puzzle import Puzzle
from puzzle_model.shape import PENTOMINOES
from puzzle_model.solution import Look
from solvers.checks.board import Board, Faults, rule
from solvers.checks.shading import corner_contacts, crosses_stay_empty, unlike_the_bank
from solvers.formula import Lit
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.terms import BankUse
from solvers.vocabulary.shading import Shading
from solvers.vocabulary.shapes import Placement, forms_the_bank, printed_bank, takes_up_corners

_SMALLEST_PINCHED_SHAPE = 7  # a ring of cells round a hole, less one corner


def rules(puzzle: Puzzle, model: Model) -> Shading:
    is_standard = model.terms.bank is BankUse.USUAL and not puzzle.bank
    bank = [(shape, letter) for letter, shape in PENTOMINOES.items()] if is_standard else printed_bank(puzzle)
    shading = Shading(model)
    placements = forms_the_bank(shading, bank, may_touch_at_corners=True)
    pinched = _corners_where_a_shape_meets_itself(placements)
    for row, col in product(range(puzzle.grid.rows + 1), range(puzzle.grid.cols + 1)):
        a, b, c, d = shading.at([(row - 1, col - 1), (row - 1, col), (row, col - 1), (row, col)])
        if (2 * row, 2 * col) in puzzle.layer(Layer.DOT):
            for first, second in ((a, d), (b, c), (a, ~b)):
                model.same(first, second)
            model.all_of([~lit for lit in pinched[row, col]])
        else:
            model.any_of(~a, b, c, ~d, *pinched[row, col])
            model.any_of(a, ~b, ~c, d, *pinched[row, col])
    takes_up_corners(shading, bank, shared=len(puzzle.layer(Layer.DOT)))
    return shading


def _corners_where_a_shape_meets_itself(placements: Iterable[Placement]) -> defaultdict[Cell, list[Lit]]:
    pinched = defaultdict(list)
    for lit, cells, _ in placements:
        for (row, col), step in product(cells if len(cells) >= _SMALLEST_PINCHED_SHAPE else (), (-1, 1)):
            if (row + 1, col + step) in cells and (row + 1, col) not in cells and (row, col + step) not in cells:
                pinched[row + 1, col + max(step, 0)].append(lit)
    return pinched


@rule("The shapes are not those of the set")
def groups_match_the_set(board: Board) -> Faults:
    return unlike_the_bank(
        board, groups(board.filled), [shape for shape, _ in board.puzzle.bank] or PENTOMINOES.values()
    )


@rule("Shapes do not touch at exactly the corners that have a dot")
def dots_mark_the_contacts(board: Board) -> Faults:
    contacts = {(a[0] + b[0] + 1, a[1] + b[1] + 1) for a, b in corner_contacts(board)}
    for row, col in sorted(contacts.symmetric_difference(board.puzzle.layer(Layer.DOT))):
        yield filter(board.grid.__contains__, product((row // 2 - 1, row // 2), (col // 2 - 1, col // 2)))


GENRE = Genre(
    id="blokus",
    names=("Blokus", "Touching Pentominoes", "Pento-Blokus", "Penta Touch", "Pentatouch", "Touching Pentomino"),
    summary="Shade cells to place each shape of the set once, or the twelve pentominoes if no set is shown; they may "
    "be turned and mirrored. Shapes never share a side. They touch at every corner that has a dot, and at no other. "
    "Cells with a cross stay unshaded.",
    expects=Expected(
        marks=frozenset({Mark.CROSS}),
        dots=Dots.CORNERS,
        bank=Bank.SHAPES,
        options=frozenset({Option.NO_REFLECTIONS}),
        any_outline=True,
    ),
    look=Look.SHADING,
    model=rules,
    checks=(groups_match_the_set, dots_mark_the_contacts, crosses_stay_empty),
    key_words=KeyWords(("shape", "pentomino")),
    vocabulary="rotation reflection rotate reflect edge diagonally point node vertex black mark piece letter "
    "correspondence supplied overlap",
    variants=((), ("given-set",), ("given-set", "polygraph")),
    variant_links={
        "given-set": LinkLayout(
            ("pentatouch",), (Part.CORNER_DOTS, Part.CUT_CELLS, Part.SHAPES), optional=frozenset({Part.CUT_CELLS})
        )
    },
)
