"""Given Set: the shapes in the solution are those of a bank."""

from dataclasses import replace

from puzzle_model.expected import Bank, Texts
from puzzle_model.place import Layer, Option
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look
from solvers.checks.board import Board, Faults, rule
from solvers.checks.shading import groups_match_the_bank, outside_counts, shapes_do_not_touch, unlike_the_bank
from solvers.genre import Genre, Modifier
from solvers.model import Model
from solvers.terms import BankUse
from solvers.vocabulary.shading import Shading
from solvers.vocabulary.shapes import forms_the_bank, printed_bank


def _loops_round_the_bank(puzzle: Puzzle, model: Model) -> Shading:
    inside = Shading(model)
    inside.lines_match_outside_counts()
    forms_the_bank(inside, printed_bank(puzzle), may_touch_at_corners=False)
    return inside


@rule("The parts are not the shapes of the set")
def parts_match_the_bank(board: Board) -> Faults:
    return unlike_the_bank(board, board.parts, [shape for shape, _ in board.puzzle.bank])


def with_bank(genre: Genre, use: BankUse) -> Genre | None:
    """For genres that draw outlines, place shapes, or divide the grid by a word."""
    if genre.terms.bank is not BankUse.USUAL:
        return None
    if genre.look is Look.OUTLINE:
        genre = replace(
            genre,
            summary=f"{genre.summary} Here there are several loops, one round each shape, which neither touch nor "
            "nest; a number outside the grid tells how many cells of its row or column lie inside them.",
            expects=replace(genre.expects, outside=Texts(above_side=0)),
            model=_loops_round_the_bank,
            checks=(groups_match_the_bank, shapes_do_not_touch, outside_counts),
            vocabulary=f"{genre.vocabulary} share different reveal top left",
        )
    elif Layer.SYMBOLS in genre.expects.captions:
        genre = replace(genre, checks=(*genre.checks, parts_match_the_bank)) if genre.look is Look.PARTS else genre
    elif genre.expects.bank is not Bank.SHAPES:
        return None
    expects = replace(genre.expects, bank=Bank.SHAPES, options=genre.expects.options | {Option.NO_REFLECTIONS})
    return replace(genre, expects=expects, terms=replace(genre.terms, bank=use))


MODIFIER = Modifier(
    id="given-set",
    names=("Given Set", "Given Shapes"),
    summary="The shapes are those of the set that is shown, each used once; they may be turned and mirrored.",
    apply=lambda genre: with_bank(genre, BankUse.ALL),
    vocabulary="match rotation reflection allowed letter correspondence supplied polyomino",
)
