"""Nonogram."""

from collections.abc import Sequence
from functools import partial

from puzzle_model.expected import Expected, Texts, Use
from puzzle_model.links import genre_parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer
from solvers.answers import SHADING
from solvers.board import Board, Faults
from solvers.claims import Claim, Topic
from solvers.genre import Genre, KeyWords
from solvers.literals import FALSE
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.filled import CrossesStayEmpty, GivenShadingStays
from solvers.vocabulary.automata import follows
from solvers.vocabulary.shading import Shading

_Progress = tuple[int, int]
"""The blocks that are finished, and the length of the one that is under way."""


class OutsideNumbersListBlocksInOrder(Rule):
    sentence = (
        "The numbers beside a row or column are the lengths of its blocks of shaded cells, in order, with at least "
        "one unshaded cell between two blocks."
    )
    reads = Expected(outside=Texts(above_side=0, most_items=32))
    claims = (Claim(Topic.CLUES_IN_ORDER),)

    def model(self, model: Model) -> None:
        for spot, meanings in model.number_lists(Layer.OUTSIDE).items():
            line = [
                {True: lit, False: ~lit} for lit in (*Shading.of(model).at(sorted(model.grid.seen_from(spot))), FALSE)
            ]
            for items, chosen in meanings.items():
                lengths = () if items == (0,) else items
                follows(model, line, (0, 0), partial(_moves, lengths), (len(lengths), 0).__eq__, chosen)

    def check(self, board: Board) -> Faults:
        for spot, printed in board.puzzle.layer(Layer.OUTSIDE).items():
            lengths = board.block_lengths(sorted(board.grid.seen_from(spot)))
            is_same = len(printed.split()) == len(lengths) and all(map(board.means, printed.split(), lengths))
            if not (is_same or (not lengths and " " not in printed and board.means(printed, 0))):
                yield board.grid.seen_from(spot)


def _moves(lengths: Sequence[int | None], progress: _Progress, is_shaded: bool) -> list[_Progress]:
    done, run = progress
    if not is_shaded:
        return [progress] if not run else [(done + 1, 0)] if lengths[done] in (run, None) else []
    if done == len(lengths):
        return []
    length = lengths[done]
    return [(done, 1)] if length is None else [(done, run + 1)] if run < length else []


GENRE = Genre(
    id="nonogram",
    names=(
        "Nonogram",
        "Nonograms",
        "Paint by Numbers",
        "Paint it Black",
        "Griddlers",
        "Picross",
        "Hanjie",
        "Paint by Some Numbers",
    ),
    task="Shade some cells.",
    answer=SHADING,
    rules=(GivenShadingStays(), CrossesStayEmpty(), OutsideNumbersListBlocksInOrder()),
    prints=Expected(borders=Use.DECORATION),
    key_words=KeyWords(("black", "painted"), ("white",)),
    link=LinkLayout(("nonogram",), (genre_parts.ALL_OUTSIDE_LISTS,)),
    vocabulary="black white paint blacken picture reveal group consecutive contiguous sequence segment separate left "
    "right top bottom above outside corresponding",
    givens=frozenset({Layer.MARK, Layer.FILL}),
)
