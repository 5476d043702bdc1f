"""Irregular. Boxes are read from the thick borders in any case, so this only says so."""

from puzzle_model.puzzle import Puzzle
from solvers.rules.values import BoxesHoldEachNumber
from solvers.variant import Variant, having


def _has_irregular_boxes(puzzle: Puzzle) -> bool:
    """Boxes of unequal sizes are misread, and show nothing."""
    spans = (len({row for row, _ in box}) * len({col for _, col in box}) for box in puzzle.regions)
    return all(len(box) == puzzle.grid.cols for box in puzzle.regions) and max(spans) > puzzle.grid.cols


VARIANT = Variant(
    id="irregular",
    names=("Irregular", "Jigsaw", "Chaos", "Amorphous", "Squiggly", "Geometric"),
    fits=having(BoxesHoldEachNumber),
    sentence="The boxes are regions of irregular shape.",
    vocabulary="irregularly shaped outlined bold boldly thick bordered marked area instead piece",
    shown_by=_has_irregular_boxes,
)
