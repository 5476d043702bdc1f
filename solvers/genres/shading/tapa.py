"""Tapa."""

from collections import Counter, defaultdict
from functools import cache
from itertools import product

from puzzle_model.expected import DIGITS, UNKNOWN, Expected, Texts
from puzzle_model.grid import groups, touching
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer
from solvers.answers import SHADING
from solvers.board import Board, Faults
from solvers.genre import Genre, KeyWords
from solvers.literals import Lit
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.filled import ClueCellsStayEmpty, CrossesStayEmpty, FilledCellsConnect, NoFilled2x2
from solvers.vocabulary.shading import Shading

RING = ((-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1))


class CluesListTheBlocksAround(Rule):
    sentence = (
        "A clue gives, in any order, the lengths of the blocks of shaded cells in the ring of eight cells round it; "
        "blocks are parted by at least one unshaded cell. A question mark is a block of any length."
    )
    reads = Expected(texts=Texts(DIGITS + UNKNOWN, highest=8, most_items=4))
    wraps = True

    def model(self, model: Model) -> None:
        for (row, col), meanings in model.number_lists(Layer.TEXT).items():
            ring = Shading.of(model).at([(row + down, col + across) for down, across in RING])
            for items, chosen in meanings.items():
                cases = (
                    [lit if on else lit.opposite for lit, on in zip(ring, way, strict=True)] for way in _patterns(items)
                )
                _one_case_holds(
                    model, [case for case in cases if not any(lit.opposite.is_known for lit in case)], chosen
                )

    def check(self, board: Board) -> Faults:
        for cell, printed in board.texts.items():
            lengths = [len(block) for block in groups(other for other in touching(cell) if board.count([other]))]
            if not board.means_in_any_order(printed.split(), lengths):
                yield [cell]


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


GENRE = Genre(
    id="tapa",
    names=("Tapa",),
    task="Shade some cells.",
    answer=SHADING,
    rules=(ClueCellsStayEmpty(), CrossesStayEmpty(), CluesListTheBlocksAround(), NoFilled2x2(), FilledCellsConnect()),
    prints=Expected(any_outline=True),
    key_words=KeyWords(("wall", "black"), ("white",)),
    link=LinkLayout(("tapa",), (parts.TAPA_CLUES,)),
    variants=((), ("toroidal",)),
    vocabulary="wall black white paint blacken continuous contiguous consecutive group segment neighbouring "
    "neighboring surrounding around diagonally adjacent separate between position irrelevant multiple single region "
    "square entirely larger touching special case zero replace",
)
