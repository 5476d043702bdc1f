"""Clone."""

from collections import defaultdict
from itertools import combinations

from puzzle_model.clues.kinds.shaded_sets import CLONE
from puzzle_model.expected import Expected, Wanted
from puzzle_model.place import Place
from puzzle_model.shape import Shape
from solvers.board import Board, Faults
from solvers.model import Model
from solvers.rule import Rule
from solvers.terms import MalformedPuzzleError
from solvers.variants.latin import latin_variant
from solvers.vocabulary.values import Values


class ClonesHoldTheSameNumbers(Rule):
    sentence = "Shaded figures of the same shape hold the same numbers in the same positions."
    reads = Expected(others=(Wanted(CLONE),))

    def model(self, model: Model) -> None:
        copies = defaultdict(list)
        for figure in model.puzzle.figures(CLONE).values():
            copies[Shape.of(figure.cells)].append(figure.cells)
        for first, *others in copies.values():
            if not others:
                raise MalformedPuzzleError("A shaded figure has no copy of the same shape.", Place(CLONE, *first[0]))
            for a, b in (pair for other in others for pair in zip(first, other, strict=True)):
                Values.of(model).relate(a, b, lambda x, y: x == y)

    def check(self, board: Board) -> Faults:
        for one, other in combinations(board.puzzle.figures(CLONE).values(), 2):
            down, across = other.start[0] - one.start[0], other.start[1] - one.start[1]
            moved = tuple((row + down, col + across) for row, col in one.cells)
            if moved == other.cells and board.numbers_in(one.cells) != board.numbers_in(moved):
                yield one.cells + moved


VARIANT = latin_variant(
    "clone",
    ("Clone", "Clones"),
    ClonesHoldTheSameNumbers(),
    "gray grey marked area region cloned copy identical equal corresponding respective relative place both two "
    "contain without rotation reflection",
)
