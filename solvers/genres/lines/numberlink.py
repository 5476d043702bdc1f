"""Numberlink."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import chain, pairwise

from puzzle_model.expected import DIGITS, LETTERS, Expected, Texts, Use
from puzzle_model.grid import Cell
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer, Option, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Solution
from solvers.answers import Answer
from solvers.board import Board, Faults, each
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.literals import Truth
from solvers.model import Model, Shared
from solvers.rule import Rule
from solvers.terms import MalformedPuzzleError
from solvers.vocabulary.links import Links


class _Paths(Shared):
    def __init__(self, model: Model) -> None:
        puzzle, self._pairs = model.puzzle, pairs_of(model.puzzle)
        room = model.grid.without(puzzle.layer(Layer.FILL).keys() - puzzle.layer(Layer.TEXT).keys())
        model.guide = self.links = Links(model, room, list(self._pairs.values()))
        self.variables = list(self.links.joined.values())

    def read(self, truth: Truth) -> Solution:
        return linked(dict(zip(self._pairs, self.links.paths(truth), strict=True)))


def linked(paths: Mapping[str, tuple[Cell, ...]]) -> Solution:
    labels = {cell: label for label, path in paths.items() for cell in path}
    return Solution(
        division={label: frozenset(path) for label, path in paths.items()},
        paths=tuple(paths.values()),
        follows_paths=True,
        letters={cell: label for cell, label in labels.items() if label.isalpha()},
        numbers={cell: int(label) for cell, label in labels.items() if label.isdecimal()},
    )


def pairs_of(puzzle: Puzzle) -> dict[str, list[Cell]]:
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


class PathsJoinThePairs(Rule):
    sentence = "No cell is used twice, and no black cell at all."
    reads = Expected(texts=Texts(DIGITS + LETTERS), fills=Use.CLUE)
    claims = (Claim(Topic.CROSSING, False),)

    def model(self, model: Model) -> None:
        _Paths.of(model)

    def check(self, board: Board) -> Faults:
        paths, texts = board.solution.paths, board.texts
        yield from each(texts.keys() ^ {end for path in paths for end in (path[0], path[-1])})
        yield from (path for path in paths if len(path) < 2 or texts.get(path[0]) != texts.get(path[-1]))
        yield from ((a, b) for path in paths for a, b in pairwise(path) if b not in board.grid.neighbours(a))
        black = (cell for cell in board.puzzle.layer(Layer.FILL) if cell not in texts)
        yield from each(cell for cell, times in Counter(chain(black, *paths)).items() if times > 1)


class AllCellsMayHaveToBeUsed(Rule):
    sentence = "Cells may stay unused unless the page says otherwise."
    reads = Expected(options=frozenset({Option.ALL_CELLS_USED}))

    def model(self, model: Model) -> None:
        _Paths.of(model).links.must_fill = model.puzzle.has(Option.ALL_CELLS_USED)

    def check(self, board: Board) -> Faults:
        unused = set(board.puzzle.cells_without(Layer.FILL)).difference(*board.solution.paths)
        return each(unused) if board.puzzle.has(Option.ALL_CELLS_USED) else []


GENRE = Genre(
    id="numberlink",
    names=("Numberlink", "Arukone", "Number Link", "ABC Connection", "Number Connection"),
    task="Join each pair of equal numbers or letters by a path that steps between the centres of neighbouring cells.",
    answer=Answer(Solution(division={}, follows_paths=True), _Paths.of),
    rules=(PathsJoinThePairs(), AllCellsMayHaveToBeUsed()),
    prints=Expected(any_outline=True),
    link=LinkLayout(("numlin", "numberlink"), (parts.NUMBERS,)),
    vocabulary="connect link line identical same matching cross intersect overlap branch touch pass visit horizontal "
    "vertical segment continuous end most necessarily",
    numbers_are_labels=True,
    variants=((), ("crossings",)),
)
