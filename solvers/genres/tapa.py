"""Tapa."""

from collections import Counter, defaultdict
from functools import cache
from itertools import product

from puzzle_model.expected import DIGITS, Expected, Texts
from puzzle_model.grid import groups
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.place import Layer, Mark
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look
from solvers.checks.board import Board, Faults, rule, touching
from solvers.checks.shading import (
    clue_cells_stay_empty,
    crosses_stay_empty,
    filled_cells_connect,
    lengths_match,
    no_filled_2x2,
)
from solvers.formula import Lit
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.terms import UNKNOWN
from solvers.vocabulary.shading import Shading

RING = ((-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1))


def rules(puzzle: Puzzle, model: Model) -> Shading:
    wall = Shading(model)
    wall.leaves(puzzle.layer(Layer.TEXT))
    for (row, col), meanings in model.number_lists(Layer.TEXT).items():
        ring = wall.at([(row + down, col + across) for down, across in RING])
        for items, chosen in meanings.items():
            cases = (
                [lit if on else ~lit for lit, on in zip(ring, pattern, strict=True)] for pattern in _patterns(items)
            )
            _one_case_holds(model, [case for case in cases if not any(model.is_known(~lit) for lit in case)], chosen)
    wall.has_no_2x2()
    wall.is_connected()
    return wall


def _one_case_holds(model: Model, cases: list[list[Lit]], needed: Lit) -> None:
    supports = defaultdict(list)
    for index, chosen in model.choice(range(len(cases)), needed).items():
        model.all_of(cases[index], (chosen,))
        for lit in cases[index]:
            supports[lit].append(chosen)
    for lit, choices in supports.items():
        model.any_of(~needed, ~lit, *choices)


@cache
def _patterns(items: tuple[int | None, ...]) -> list[tuple[int, ...]]:
    """The ways to shade a ring. None stands for a block of any length."""
    known = Counter(item for item in items if item is not None)
    return [
        pattern
        for pattern, blocks in _blocks_of_patterns().items()
        if (known <= blocks and blocks.total() == len(items)) or (not blocks and items in ((0,), (None,)))
    ]


@cache
def _blocks_of_patterns() -> dict[tuple[int, ...], Counter[int]]:
    blocks = {}
    for pattern in product((0, 1), repeat=len(RING)):
        start = pattern.index(0) if 0 in pattern else 0
        blocks[pattern] = Counter(map(len, "".join(" #"[on] for on in pattern[start:] + pattern[:start]).split()))
    return blocks


@rule("The blocks round a clue do not have its lengths")
def blocks_round_clues(board: Board) -> Faults:
    for cell, printed in board.texts.items():
        lengths = [len(block) for block in groups(board.filled.intersection(touching(cell)))]
        if not lengths_match(board, printed.split(), lengths):
            yield [cell]


GENRE = Genre(
    id="tapa",
    names=("Tapa",),
    summary="Shade some cells without clues so that they are all connected by their sides and fill no 2x2 block. A "
    "clue gives, in any order, the lengths of the blocks of shaded cells in the ring of eight cells round it; blocks "
    "are parted by at least one unshaded cell. A question mark is a block of any length.",
    expects=Expected(
        texts=Texts(DIGITS + UNKNOWN, highest=8, most_items=4), marks=frozenset({Mark.CROSS}), any_outline=True
    ),
    look=Look.SHADING,
    model=rules,
    checks=(clue_cells_stay_empty, blocks_round_clues, filled_cells_connect, no_filled_2x2, crosses_stay_empty),
    key_words=KeyWords(("wall", "black"), ("white",)),
    link=LinkLayout(("tapa",), (Part.TAPA_CLUES,)),
    vocabulary="wall black white paint blacken continuous contiguous consecutive group segment neighbouring "
    "neighboring surrounding around diagonally adjacent separate between position irrelevant multiple single region "
    "square entirely larger touching special case zero replace",
)
