"""Given Set: the shapes in the solution are those of a bank."""

from dataclasses import replace

from puzzle_model.expected import Bank
from puzzle_model.place import Layer
from solvers.answers import OUTLINE
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.rules.counts import OutsideNumbersCountCells
from solvers.rules.outlines import OneOutline
from solvers.rules.shapes import SHAPE_BANK, PlaceTheShapesApart
from solvers.terms import BankUse
from solvers.variant import Variant

_LOOPS_ROUND_THE_SHAPES = (
    OutsideNumbersCountCells(
        "A number outside the grid tells how many cells of its row or column lie inside the loops."
    ),
    PlaceTheShapesApart("There are several loops, one round each shape, which neither touch nor nest."),
)


def takes_a_bank(genre: Genre) -> bool:
    """Genres that draw outlines, place shapes, or divide the grid by a word."""
    has_shapes = genre.answer is OUTLINE or Layer.SYMBOLS in genre.expects.captions or genre.expects.bank is Bank.SHAPES
    return has_shapes and genre.terms.bank is BankUse.USUAL


def with_bank(genre: Genre, use: BankUse) -> Genre:
    return replace(genre, prints=genre.prints | SHAPE_BANK, terms=replace(genre.terms, bank=use))


VARIANT = Variant(
    id="given-set",
    names=("Given Set", "Given Shapes", "Pento", "Pentominoes", "Tetrominoes", "Tetriminoes"),
    fits=takes_a_bank,
    swaps={OneOutline: _LOOPS_ROUND_THE_SHAPES},
    change=lambda genre: with_bank(genre, BankUse.ALL),
    sentence="The shapes are those of the set that is shown, each used once; they may be turned and mirrored.",
    claims=(Claim(Topic.REFLECTION),),
    vocabulary="match rotation reflection allowed letter correspondence supplied polyomino share different reveal top "
    "left",
)
