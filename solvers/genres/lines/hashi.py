"""Hashi."""

from collections import Counter, defaultdict
from itertools import chain, pairwise, product

from puzzle_model.expected import DIGITS, UNKNOWN, Expected, Texts
from puzzle_model.grid import Cell, Edge
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer, Mark
from puzzle_model.solution import Solution
from solvers.answers import Answer
from solvers.board import Board, Faults, each
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.literals import TRUE, Lit, Truth
from solvers.model import Model, Shared
from solvers.rule import Rule
from solvers.vocabulary.connectivity import reach_roots


class _Bridges(Shared):
    """For each two islands that see each other, whether they have a first bridge and a second."""

    def __init__(self, model: Model) -> None:
        self.islands = {*model.puzzle.layer(Layer.TEXT), *model.puzzle.layer(Layer.MARK)}
        self.between: dict[Edge, tuple[Lit, Lit]] = {}
        for line in model.grid.lines:
            for pair in pairwise(filter(self.islands.__contains__, line)):
                first, second = self.between[pair] = model.new_bool(), model.new_bool()
                model.any_of(first, ~second)
        self.variables = [*chain(*self.between.values())]

    def read(self, truth: Truth) -> Solution:
        counts = {pair: sum(lit in truth for lit in lits) for pair, lits in self.between.items()}
        return Solution(bridges={pair: count for pair, count in counts.items() if count})


class BridgesDoNotCross(Rule):
    sentence = "At most two join the same islands, and no bridge crosses another or an island."
    reads = Expected(marks=frozenset({Mark.WHITE_CIRCLE}), on_crossings=True)
    claims = (Claim(Topic.CROSSING, False),)

    def model(self, model: Model) -> None:
        over = defaultdict(list)
        for ((top, left), (bottom, right)), (first, _) in _Bridges.of(model).between.items():
            for cell in [*product(range(top, bottom + 1), range(left, right + 1))][1:-1]:
                over[cell].append(first)
        for lits in over.values():
            model.at_most_one(lits)

    def check(self, board: Board) -> Faults:
        islands, used = board.texts.keys() | board.puzzle.layer(Layer.MARK).keys(), Counter[Cell]()
        for (a, b), count in (board.solution.bridges or {}).items():
            line = next((line for line in board.grid.lines if a in line and b in line), [])
            used.update(cell for cell in line if a < cell < b)
            if not line or count > 2 or not islands >= {a, b}:
                yield a, b
        yield from each(cell for cell, times in used.items() if times > 1 or cell in islands)


class NumbersCountBridges(Rule):
    sentence = "A number tells how many bridges its island has."
    reads = Expected(texts=Texts(DIGITS + UNKNOWN, lowest=1, highest=8))

    def model(self, model: Model) -> None:
        between = _Bridges.of(model).between
        for cell, number in model.numbers().items():
            model.count_is([lit for pair in between if cell in pair for lit in between[pair]], number)

    def check(self, board: Board) -> Faults:
        bridges = board.solution.bridges or {}
        return board.wrong_numbers(lambda cell: sum(count for pair, count in bridges.items() if cell in pair))


class IslandsConnect(Rule):
    sentence = "The bridges connect all islands."
    claims = (Claim(Topic.FILLED_CELLS_CONNECT),)

    def model(self, model: Model) -> None:
        bridges = _Bridges.of(model)
        islands, joined = sorted(bridges.islands), {pair: first for pair, (first, _) in bridges.between.items()}
        reach_roots(model, dict.fromkeys(islands, TRUE), dict.fromkeys(islands[:1], TRUE), joined)

    def check(self, board: Board) -> Faults:
        islands = board.texts.keys() | board.puzzle.layer(Layer.MARK).keys()
        reached = sorted(islands)[:1]
        for island in reached:
            reached += {end for pair in board.solution.bridges or () if island in pair for end in pair} - set(reached)
        return each(islands.difference(reached))


GENRE = Genre(
    id="hashi",
    names=("Hashi", "Hashiwokakero", "Bridges", "Hashi wo Kakero"),
    task="Join the islands, which are circles or numbers, by straight bridges across or down.",
    answer=Answer(Solution(bridges={}), _Bridges.of),
    rules=(BridgesDoNotCross(), NumbersCountBridges(), IslandsConnect()),
    link=LinkLayout(("hashi", "hashikake", "bridges"), (parts.CIRCLED_NUMBERS,)),
    vocabulary="draw line single double pair horizontally vertically intersect network group reach link numbered",
    givens=frozenset(),
)
