"""Coral."""

from collections import Counter
from itertools import pairwise

from puzzle_model.expected import Expected, Texts
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle
from solvers.answers import SHADING
from solvers.board import Board, Faults
from solvers.claims import Claim, Topic
from solvers.genre import Genre, KeyWords
from solvers.literals import FALSE
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.filled import CrossesStayEmpty, GivenShadingStays, NoFilled2x2
from solvers.rules.outlines import OneGroupWithoutHoles
from solvers.vocabulary.shading import Shading


class OneCoral(OneGroupWithoutHoles):
    """Which may have no cell at all."""

    def model(self, model: Model) -> None:
        Shading.of(model).has_one_outline_or_is_empty()

    def check(self, board: Board) -> Faults:
        return super().check(board) if board.filled else ()


class OutsideNumbersListBlocks(Rule):
    sentence = "The numbers beside a row or column are the lengths of its blocks of shaded cells, in any order."
    reads = Expected(outside=Texts(above_side=0, most_items=12))
    claims = (Claim(Topic.CLUES_IN_ORDER, False),)

    def model(self, model: Model) -> None:
        coral = Shading.of(model)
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

    def check(self, board: Board) -> Faults:
        for spot, printed in board.puzzle.layer(Layer.OUTSIDE).items():
            if not board.means_in_any_order(printed.split(), board.block_lengths(board.grid.seen_from(spot))):
                yield board.grid.seen_from(spot)


def _has_no_zero(puzzle: Puzzle) -> bool:
    return not any("0" in clue.split() for clue in puzzle.layer(Layer.OUTSIDE).values())


GENRE = Genre(
    id="coral",
    names=("Coral", "Coral Finder", "Corals"),
    task="Shade some cells.",
    answer=SHADING,
    rules=(GivenShadingStays(), CrossesStayEmpty(), NoFilled2x2(), OneCoral(), OutsideNumbersListBlocks()),
    link=LinkLayout(("coral",), (parts.OUTSIDE_LISTS,), plays=_has_no_zero),
    key_words=KeyWords(("coral", "black"), ("white", "water")),
    vocabulary="region single edge border touch itself diagonally group contiguous consecutive segment necessarily "
    "separate least white black outside main represent corresponding possible determine information entirely",
    givens=frozenset({Layer.MARK, Layer.FILL}),
    variants=((), ("first-seen",)),
)
