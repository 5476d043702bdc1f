"""Coral."""

from collections import Counter
from itertools import pairwise

from puzzle_model.expected import Expected, Texts, Use
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.place import Layer, Mark
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look
from solvers.checks.board import Board, Faults, rule
from solvers.checks.shading import (
    block_lengths,
    crosses_stay_empty,
    filled_cells_connect,
    given_shading_is_kept,
    lengths_match,
    no_filled_2x2,
    unfilled_cells_reach_the_edge,
)
from solvers.formula import FALSE
from solvers.genre import ClueRule, Genre, KeyWords
from solvers.model import Model
from solvers.vocabulary.shading import Shading


def rules(puzzle: Puzzle, model: Model) -> Shading:
    coral = Shading(model)
    coral.covers(puzzle.layer(Layer.FILL))
    coral.has_no_2x2()
    coral.has_one_outline_or_is_empty()
    return coral


def _all_blocks(coral: Shading) -> None:
    model = coral.model
    for spot, meanings in model.number_lists(Layer.OUTSIDE).items():
        line = [FALSE, *coral.at(coral.grid.seen_from(spot)), FALSE]
        starts = [model.both(~before, cell) for before, cell in pairwise(line[:-1])]
        for items, chosen in meanings.items():
            lengths = () if items == (0,) else items
            model.count(starts, len(lengths), len(lengths), (chosen,))
            for length, copies in Counter(filter(None, lengths)).items():
                blocks = [
                    model.both(start, *line[i + 2 : i + 1 + length], ~line[i + 1 + length])
                    for i, start in enumerate(starts[: max(len(starts) - length + 1, 0)])
                ]
                model.count(blocks, copies, copies + lengths.count(None), (chosen,))
            if 0 in lengths:
                model.any_of(~chosen)
            total = sum(length or 1 for length in lengths)
            model.count(line, total, len(line) if None in lengths else total, (chosen,))


@rule("The blocks of a row or column do not have the given lengths")
def block_lists(board: Board) -> Faults:
    for spot, printed in board.puzzle.layer(Layer.OUTSIDE).items():
        if not lengths_match(board, printed.split(), block_lengths(board, board.grid.seen_from(spot))):
            yield board.grid.seen_from(spot)


ALL_BLOCKS = ClueRule(_all_blocks, block_lists)

GENRE = Genre(
    id="coral",
    names=("Coral", "Coral Finder", "Corals"),
    summary="Shade cells so that they are all connected by their sides, fill no 2x2 block and enclose no unshaded "
    "cell. The numbers beside a row or column are the lengths of its blocks of shaded cells, in any order. Given "
    "shading stays, and cells with a cross stay unshaded.",
    expects=Expected(outside=Texts(above_side=0, most_items=12), marks=frozenset({Mark.CROSS}), fills=Use.CLUE),
    look=Look.SHADING,
    model=rules,
    checks=(
        filled_cells_connect,
        unfilled_cells_reach_the_edge,
        no_filled_2x2,
        crosses_stay_empty,
        given_shading_is_kept,
    ),
    clue_rules=(ALL_BLOCKS,),
    key_words=KeyWords(("coral", "black"), ("white", "water")),
    link=LinkLayout(("coral",), (Part.OUTSIDE_LISTS,)),
    vocabulary="region single edge border touch itself diagonally group contiguous consecutive segment necessarily "
    "separate least white black outside main represent corresponding possible determine information entirely",
    givens=frozenset({Layer.MARK, Layer.FILL}),
    variants=((), ("first-seen",)),
)
