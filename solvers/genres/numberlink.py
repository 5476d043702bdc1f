"""Numberlink."""

from collections import Counter, defaultdict
from itertools import pairwise

from puzzle_model.expected import DIGITS, LETTERS, Expected, Texts, Use
from puzzle_model.grid import Cell, Grid
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.place import Layer, Option, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import EMPTY, Look, Solution
from solvers.checks.board import Board, Faults, each, rule
from solvers.formula import Truth
from solvers.genre import Genre
from solvers.model import CustomAnswer, Model
from solvers.terms import MalformedPuzzleError
from solvers.vocabulary.links import Links


def rules(puzzle: Puzzle, model: Model) -> CustomAnswer:
    pairs = _pairs(puzzle)
    room = Grid(puzzle.grid.rows, puzzle.grid.cols, puzzle.grid.absent | _walls(puzzle))
    links = Links(model, room, list(pairs.values()), must_fill=puzzle.has(Option.ALL_CELLS_USED))

    def read(truth: Truth) -> Solution:
        paths = dict(zip(pairs, links.paths(truth), strict=True))
        labels = {cell: label for label, path in paths.items() for cell in path}
        numbers = {cell: int(label) for cell, label in labels.items() if label.isdecimal()}
        letters = {cell: label for cell, label in labels.items() if label.isalpha()}
        return Solution(
            Look.PATHS, dict.fromkeys(puzzle.grid.cells, EMPTY) | labels, letters, numbers, tuple(paths.values())
        )

    return CustomAnswer(list(links.joined.values()), read, guide=links)


def _pairs(puzzle: Puzzle) -> dict[str, list[Cell]]:
    pairs = defaultdict(list)
    for cell, label in puzzle.layer(Layer.TEXT).items():
        pairs[label].append(cell)
    if not pairs:
        raise MalformedPuzzleError("The grid holds nothing to connect.")
    for label, cells in pairs.items():
        if len(cells) != 2:
            times = "only once" if len(cells) == 1 else f"{len(cells)} times"
            raise MalformedPuzzleError(
                f"{label} should stand in the grid twice, but does so {times}.",
                *(Place(Layer.TEXT, *cell) for cell in cells),
            )
    return pairs


def _walls(puzzle: Puzzle) -> set[Cell]:
    return puzzle.layer(Layer.FILL).keys() - puzzle.layer(Layer.TEXT).keys()


@rule("The paths do not join each pair of equal clues")
def paths_join_the_pairs(board: Board) -> Faults:
    ends = Counter(frozenset(path[:1] + path[-1:]) for path in board.solution.paths)
    ends.subtract(map(frozenset, _pairs(board.puzzle).values()))
    yield from (pair for pair, surplus in ends.items() if surplus)
    yield from ((a, b) for path in board.solution.paths for a, b in pairwise(path) if b not in board.grid.neighbours(a))


@rule("A cell is used twice, or a black cell is used")
def paths_keep_apart(board: Board) -> Faults:
    uses = Counter([*_walls(board.puzzle), *(cell for path in board.solution.paths for cell in path)])
    return each(cell for cell, times in uses.items() if times > 1)


@rule("A cell is left unused")
def all_cells_are_used(board: Board) -> Faults:
    unused = set(board.grid.cells).difference(_walls(board.puzzle), *board.solution.paths)
    return each(unused) if board.puzzle.has(Option.ALL_CELLS_USED) else []


GENRE = Genre(
    id="numberlink",
    names=("Numberlink", "Arukone", "Number Link", "ABC Connection", "Number Connection"),
    summary="Join each pair of equal numbers or letters by a path that steps between the centres of neighbouring "
    "cells. No cell is used twice, and no black cell at all. Cells may stay unused unless the page says otherwise.",
    expects=Expected(
        texts=Texts(DIGITS + LETTERS), fills=Use.CLUE, options=frozenset({Option.ALL_CELLS_USED}), any_outline=True
    ),
    look=Look.PATHS,
    model=rules,
    checks=(paths_join_the_pairs, paths_keep_apart, all_cells_are_used),
    link=LinkLayout(("numlin", "numberlink"), (Part.NUMBERS,)),
    vocabulary="connect link line identical same matching cross intersect overlap branch touch pass visit horizontal "
    "vertical segment continuous end most necessarily",
    numbers_are_labels=True,
)
