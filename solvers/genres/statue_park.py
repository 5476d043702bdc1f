"""Statue Park."""

from puzzle_model.expected import Bank, Expected
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.place import Mark, Option
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look
from solvers.checks.shading import circles_are_kept, crosses_stay_empty, groups_match_the_bank, unfilled_cells_connect
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.vocabulary.shading import Shading
from solvers.vocabulary.shapes import forms_the_bank, printed_bank


def rules(puzzle: Puzzle, model: Model) -> Shading:
    statues = Shading(model)
    statues.covers(puzzle.marked(Mark.BLACK_CIRCLE))
    statues.leaves(puzzle.marked(Mark.WHITE_CIRCLE))
    forms_the_bank(statues, printed_bank(puzzle), may_touch_at_corners=True)
    statues.inverse().is_connected()
    return statues


GENRE = Genre(
    id="statue-park",
    names=("Statue Park",),
    summary="Place each shape of the set in the grid once; shapes may be turned and mirrored. They may touch at "
    "corners but never share a side, and all cells that they leave free are connected by their sides. They cover "
    "every black circle and no white one.",
    expects=Expected(
        marks=frozenset({Mark.WHITE_CIRCLE, Mark.BLACK_CIRCLE, Mark.CROSS}),
        bank=Bank.SHAPES,
        options=frozenset({Option.NO_REFLECTIONS}),
        any_outline=True,
    ),
    look=Look.SHADING,
    model=rules,
    checks=(groups_match_the_bank, unfilled_cells_connect, circles_are_kept, crosses_stay_empty),
    key_words=KeyWords(("shape", "statue", "pentomino", "black"), ("white",)),
    link=LinkLayout(("statuepark",), (Part.CIRCLES, Part.SHAPES)),
    vocabulary="bank statue piece polyomino pentomino tetromino rotation reflection rotate reflect overlap edge "
    "adjacent diagonally space occupied unoccupied remaining single group area contained represent shade",
)
