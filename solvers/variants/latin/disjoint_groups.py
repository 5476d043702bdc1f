"""Disjoint Groups."""

from collections import defaultdict

from solvers.board import Board, Faults
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.boxes import has_equal_boxes
from solvers.rules.values import BoxesHoldEachNumber, has_repeats
from solvers.terms import MalformedPuzzleError
from solvers.variants.latin import latin_variant
from solvers.vocabulary.values import Values


class SamePlacesInBoxesDiffer(Rule):
    sentence = "Cells that have the same position in their boxes hold different numbers."

    def model(self, model: Model) -> None:
        if not has_equal_boxes(model.puzzle):
            raise MalformedPuzzleError("The boxes should all have one shape, so that their cells can be matched.")
        groups = zip(*map(sorted, model.puzzle.regions), strict=True)
        Values.of(model).has_each_once(range(1, model.grid.rows + 1), groups)

    def check(self, board: Board) -> Faults:
        by_offset = defaultdict(list)
        for box in board.puzzle.regions:
            top, left = min(box)
            for row, col in box:
                by_offset[row - top, col - left].append((row, col))
        return (cells for cells in by_offset.values() if has_repeats(board.numbers_in(cells)))


VARIANT = latin_variant(
    "disjoint-groups",
    ("Disjoint Groups", "Disjoint", "Disjoint Group"),
    SamePlacesInBoxesDiffer(),
    "relative corresponding place location within respective group set form contain repeat identical equal occupy",
    needs=BoxesHoldEachNumber,
)
