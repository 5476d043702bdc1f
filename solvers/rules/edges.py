"""Rules on the numbers in two cells that share a side."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from typing import ClassVar

from puzzle_model.clues.kinds.edge_marks import EDGE_MARK, EdgeMark, edge_marks
from puzzle_model.expected import Expected, Wanted
from puzzle_model.place import Option
from solvers.board import Board, Faults
from solvers.model import Model
from solvers.rule import Rule
from solvers.vocabulary.values import Values

Relation = Callable[[int, int], bool]
ALL_MARKS_OR_NOT = frozenset({Option.ALL_MARKS_GIVEN, Option.MARKS_MAY_BE_MISSING})


def on_edges(*marks: EdgeMark, options: frozenset[Option] = frozenset()) -> Expected:
    return Expected(others=(Wanted(EDGE_MARK, choices=frozenset(marks)),), options=options)


class MarksRelateNeighbours(Rule):
    """A mark joins numbers that stand in its relation. Where all marks are given, no other neighbours do."""

    relations: ClassVar[Mapping[str, Relation]]
    """For the model."""
    wraps = True
    all_are_given = True
    """Unless the puzzle says otherwise."""

    @abstractmethod
    def fitting_marks(self, first: int, second: int) -> set[EdgeMark]:
        """For the check: those that may stand between two numbers."""

    def model(self, model: Model) -> None:
        def unrelated(a: int, b: int) -> bool:
            return not any(relation(a, b) for relation in self.relations.values())

        for (a, b), mark in edge_marks(model.puzzle, model.grid).items():
            if mark in self.relations:
                Values.of(model).relate(a, b, self.relations[mark])
            elif not mark and self.all_are_given and not model.puzzle.has(Option.MARKS_MAY_BE_MISSING):
                Values.of(model).relate(a, b, unrelated)

    def check(self, board: Board) -> Faults:
        may_be_bare = not self.all_are_given or board.puzzle.has(Option.MARKS_MAY_BE_MISSING)
        for edge, mark in edge_marks(board.puzzle, board.grid).items():
            if len(numbers := board.numbers_in(edge)) == 2:
                fitting = self.fitting_marks(*numbers)
                if mark in self.relations.keys() - fitting or (fitting and not mark and not may_be_bare):
                    yield edge


class DotsJoinNeighboursAndDoubles(MarksRelateNeighbours):
    sentence = (
        "A white dot joins two numbers that differ by 1, and a black dot joins a number and its double; 1 and 2 may "
        "have either. All possible dots are given."
    )
    reads = on_edges(EdgeMark.WHITE_DOT, EdgeMark.BLACK_DOT, options=ALL_MARKS_OR_NOT)
    relations: ClassVar = {
        EdgeMark.WHITE_DOT: lambda a, b: abs(a - b) == 1,
        EdgeMark.BLACK_DOT: lambda a, b: a == 2 * b or b == 2 * a,
    }

    def fitting_marks(self, first: int, second: int) -> set[EdgeMark]:
        low, high = sorted((first, second))
        highs = {EdgeMark.WHITE_DOT: low + 1, EdgeMark.BLACK_DOT: low + low}
        return {mark for mark in highs if highs[mark] == high}


class MarksJoinConsecutiveNumbers(MarksRelateNeighbours):
    sentence = "A bar or dot between two cells joins consecutive numbers, which differ by 1. All such marks are given."
    reads = on_edges(EdgeMark.WHITE_DOT, EdgeMark.BAR, options=ALL_MARKS_OR_NOT)
    relations: ClassVar = dict.fromkeys((EdgeMark.WHITE_DOT, EdgeMark.BAR), lambda a, b: abs(a - b) == 1)

    def fitting_marks(self, first: int, second: int) -> set[EdgeMark]:
        return {EdgeMark.WHITE_DOT, EdgeMark.BAR} if second in (first - 1, first + 1) else set()


class SignsOpenToTheLarger(MarksRelateNeighbours):
    sentence = "An inequality sign between two cells opens towards the larger number, and points at the smaller."
    reads = on_edges(EdgeMark.LESS, EdgeMark.GREATER)
    relations: ClassVar = {EdgeMark.LESS: lambda a, b: a < b, EdgeMark.GREATER: lambda a, b: a > b}
    all_are_given = False
    givens = (EDGE_MARK,)

    def fitting_marks(self, first: int, second: int) -> set[EdgeMark]:
        if first == second:
            return set()
        return {EdgeMark.GREATER if first == max(first, second) else EdgeMark.LESS}
