"""Anglers."""

from collections import Counter
from itertools import chain, pairwise

from puzzle_model.clues.kinds.pictures import FISH, PICTURE, pictured, with_pictures
from puzzle_model.expected import DIGITS, UNKNOWN, Expected, Texts, Use
from puzzle_model.links import genre_parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer, Option
from puzzle_model.solution import Solution, numbered
from solvers.answers import Answer
from solvers.board import Board, Faults, each, unless
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.genres.lines.numberlink import AllCellsMayHaveToBeUsed
from solvers.literals import FALSE, Truth
from solvers.model import Model, Shared
from solvers.rule import Rule
from solvers.rules.loops import LOOP_WORDS
from solvers.terms import MalformedPuzzleError
from solvers.vocabulary.connectivity import within_reach
from solvers.vocabulary.routes import Routes


class _Lines(Shared):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        puzzle, fish = model.puzzle, model.puzzle.layer(PICTURE)
        self.lengths = model.numbers() | model.numbers(Layer.OUTSIDE)
        anglers = [*puzzle.layer(Layer.TEXT), *puzzle.layer(Layer.OUTSIDE)]
        if not anglers or len(anglers) != len(fish):
            raise MalformedPuzzleError(
                f"There should be a fish for each angler, but they are {len(fish)} and {len(anglers)}."
            )
        self.water = set(puzzle.cells_without(Layer.FILL, Layer.TEXT)).union(fish)
        rooms = {
            at: within_reach(at, self.water, max(self.lengths[at]) if at in self.lengths else None) for at in anglers
        }
        casts = ((spot, cell) for spot in puzzle.layer(Layer.OUTSIDE) for cell in model.grid.neighbours(spot))
        self.routes = Routes(model, [*model.grid.edges, *casts], rooms, fish)
        self.variables = list(self.routes.steps.values())

    def read(self, truth: Truth) -> Solution:
        paths = self.routes.paths(truth)
        parts = [[cell for cell in path if cell in self.model.grid] for path in paths]
        lengths = {cell: len(path) - 1 for path, part in zip(paths, parts, strict=True) for cell in part}
        return Solution(division=numbered(parts), paths=tuple(paths), follows_paths=True, numbers=lengths)


class EachAnglerCatchesAFish(Rule):
    sentence = "No cell is used twice, and no black cell at all."
    reads = with_pictures(FISH) | Expected(fills=Use.CLUE)
    claims = (Claim(Topic.CROSSING, False),)

    def model(self, model: Model) -> None:
        _Lines.of(model)

    def check(self, board: Board) -> Faults:
        paths, puzzle = board.solution.paths, board.puzzle
        yield from unless(sorted(path[0] for path in paths) == sorted([*board.texts, *puzzle.layer(Layer.OUTSIDE)]))
        yield from unless(sorted(path[-1] for path in paths) == pictured(puzzle, FISH))
        yield from ([] for path in paths for a, b in pairwise(path) if b not in board.grid.neighbours(a))
        blocked = puzzle.layer(Layer.FILL).keys() - board.texts.keys() - puzzle.layer(PICTURE).keys()
        yield from each(
            cell for cell, uses in Counter(chain(blocked, *paths)).items() if uses > 1 and cell in board.grid
        )


class NumbersTellTheLength(Rule):
    sentence = "A number tells how many cells its line takes, the fish's included."
    reads = Expected(outside=Texts(DIGITS + UNKNOWN, lowest=1), texts=Texts(DIGITS + UNKNOWN, lowest=1))

    def model(self, model: Model) -> None:
        lines = _Lines.of(model)
        for angler, number in lines.lengths.items():
            model.count_is([lit for cell, lit in lines.routes.uses[angler].items() if cell != angler], number)

    def check(self, board: Board) -> Faults:
        length = {path[0]: len(path) - 1 for path in board.solution.paths}
        for layer in (Layer.TEXT, Layer.OUTSIDE):
            yield from board.wrong_numbers(lambda angler: length.get(angler, 0), layer)


class AllWaterMayHaveToBeUsed(AllCellsMayHaveToBeUsed):
    def model(self, model: Model) -> None:
        if model.puzzle.has(Option.ALL_CELLS_USED):
            model.all_of([_Lines.of(model).routes.is_used.get(cell, FALSE) for cell in sorted(_Lines.of(model).water)])


GENRE = Genre(
    id="anglers",
    names=("Anglers", "Fishermen", "Fishing", "Angler"),
    task="From each number, an angler, draw a line through neighbouring cells to a fish of its own.",
    answer=Answer(Solution(division={}, follows_paths=True), _Lines.of),
    rules=(EachAnglerCatchesAFish(), NumbersTellTheLength(), AllWaterMayHaveToBeUsed()),
    link=LinkLayout(("anglers",), (genre_parts.ANGLERS,)),
    vocabulary=f"{LOOP_WORDS} lake fisherman fishermen catch caught rod cord shore sit outside length connect "
    "begin arrive nearest centre occupy",
)
