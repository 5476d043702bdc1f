"""Permaculture: two puzzles share a grid, each region belonging to one of them. Both are present."""

from collections.abc import Callable
from dataclasses import replace

from puzzle_model.grid import Cell
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import FILLED
from solvers.board import Board, Faults, unless
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.model import Model, Shared
from solvers.rule import Rule

Split = Callable[[Board], frozenset[Cell]]
"""Finds the cells of the first puzzle on a board."""


class Halves(Shared):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self.in_first = {region: model.new_bool() for region in model.puzzle.regions}
        self.models = model.within(self.in_first), model.within({region: ~lit for region, lit in self.in_first.items()})


def half_board(board: Board, genre: Genre, cells: frozenset[Cell]) -> Board:
    """The board with all other cells cut out, and without a shading that is the other puzzle's."""
    clues = {place: value for place, value in board.puzzle.clues.items() if place.cell in cells}
    puzzle = Puzzle(board.puzzle.rules, board.grid.without(set(board.grid.cells) - cells), clues)
    solution = board.solution
    if genre.answer.blank.shaded is None and solution.shaded is not None:
        # A shaded cell stays a fault in this half, as a value that no rule allows.
        solution = replace(solution, shaded=None, values=dict.fromkeys(solution.shaded, FILLED) | dict(board.values))
    return Board(puzzle, solution, board.terms)


class BothArePresent(Rule):
    sentence = "Every outlined region belongs to exactly one of the two puzzles, and each has at least one."

    def __init__(self, first: Genre, second: Genre, split: Split) -> None:
        self.genres, self._split = (first, second), split
        loops = sum(claim.value for half in (first, second) for claim in half.claims if claim.topic is Topic.LOOPS)
        self.claims = (Claim(Topic.LOOPS, loops),) if loops else ()

    def model(self, model: Model) -> None:
        in_first = Halves.of(model).in_first.values()
        model.any_of(*in_first)
        model.not_all(*in_first)

    def check(self, board: Board) -> Faults:
        return unless(all(half.grid.cells for half in self.boards(board)))

    def boards(self, board: Board) -> list[Board]:
        if not board.halves:
            cells = self._split(board)
            halves = cells, frozenset(board.grid.cells) - cells
            board.halves.extend(half_board(board, *half) for half in zip(self.genres, halves, strict=True))
        return board.halves


class InHalf(Rule):
    """One genre's rule, in that genre's regions."""

    def __init__(self, both: BothArePresent, index: int, rule: Rule) -> None:
        self._both, self._index, self._rule = both, index, rule
        genre = both.genres[index]
        self.sentence = f"{genre.names[0]}: {genre.task} {rule.sentence}" if rule is genre.rules[0] else rule.sentence
        self.reads, self.claims = rule.reads, rule.claims

    @property
    def name(self) -> str:
        return f"{self._both.genres[self._index].id}:{self._rule.name}"

    def model(self, model: Model) -> None:
        self._rule.model(Halves.of(model).models[self._index])

    def check(self, board: Board) -> Faults:
        return self._rule.check(self._both.boards(board)[self._index])


def rules_of_halves(first: Genre, second: Genre, split: Split) -> tuple[Rule, ...]:
    """The genres' rules must heed `Model.regions`."""
    both = BothArePresent(first, second, split)
    return (both, *(InHalf(both, index, rule) for index, genre in enumerate(both.genres) for rule in genre.rules))
