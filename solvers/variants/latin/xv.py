"""XV."""

from typing import ClassVar

from puzzle_model.clues.kinds.edge_marks import EdgeMark
from solvers.claims import Claim, Topic
from solvers.rules.edges import ALL_MARKS_OR_NOT, MarksRelateNeighbours, on_edges
from solvers.variants.latin import latin_variant


class LettersJoinTensAndFives(MarksRelateNeighbours):
    sentence = (
        "An X between two cells joins numbers whose sum is 10, and a V numbers whose sum is 5. All possible X and V "
        "are given."
    )
    reads = on_edges(EdgeMark.X, EdgeMark.V, options=ALL_MARKS_OR_NOT)
    claims = (Claim(Topic.SUMS),)
    relations: ClassVar = {EdgeMark.X: lambda a, b: a + b == 10, EdgeMark.V: lambda a, b: a + b == 5}

    def fitting_marks(self, first: int, second: int) -> set[EdgeMark]:
        return {mark for mark, total in ((EdgeMark.X, 10), (EdgeMark.V, 5)) if second == total - first}


VARIANT = latin_variant(
    "xv",
    ("XV",),
    LettersJoinTensAndFives(),
    "adjacent neighbouring orthogonally marked mark letter sign symbol add total equal pair edge side share "
    "border separated five ten",
)
