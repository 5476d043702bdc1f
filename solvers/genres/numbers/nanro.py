"""Nanro."""

from puzzle_model.expected import Expected, Texts, Use
from puzzle_model.grid import Cell
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle
from solvers.answers import VALUES, Answer, Numbered
from solvers.board import Board, Faults
from solvers.genre import Genre, KeyWords
from solvers.literals import FALSE
from solvers.model import Model, Number, Shared
from solvers.rule import Rule
from solvers.rules.filled import CrossesStayEmpty, FilledCellsConnect, NoFilled2x2
from solvers.rules.values import GivenNumbersStay, has_repeats
from solvers.vocabulary.shading import Shading


class RegionCounts(Shared):
    """For each region, how many of its cells have a number: at least one."""

    def __init__(self, model: Model) -> None:
        givens = model.numbers()
        self.at: dict[Cell, Number] = {}
        for region in model.puzzle.regions:
            given = [givens[cell] for cell in sorted(region) if cell in givens]
            count = model.choice(n for n in range(1, len(region) + 1) if all(n in number for number in given))
            model.count_is(Shading.of(model).at(sorted(region)), count)
            for value, lit in (item for number in given for item in number.items()):
                model.same(lit, count.get(value, FALSE))
            self.at |= dict.fromkeys(region, count)


class GivenCellsAreNumbered(GivenNumbersStay):
    reads = Expected(texts=Texts(lowest=1))

    def model(self, model: Model) -> None:
        Shading.of(model).covers(model.puzzle.layer(Layer.TEXT))


class NumbersCountTheirRegion(Rule):
    sentence = "Every outlined region has at least one, and each tells how many cells of its region have a number."
    reads = Expected(borders=Use.CLUE)

    def model(self, model: Model) -> None:
        RegionCounts.of(model)

    def check(self, board: Board) -> Faults:
        return (region for region in board.puzzle.regions if set(board.numbers_in(region)) != {board.count(region)})


class NeighboursAcrossBordersDiffer(Rule):
    sentence = "Numbers that meet across a border differ."

    def model(self, model: Model) -> None:
        numbered, count = Shading.of(model), RegionCounts.of(model).at
        for a, b in sorted(model.puzzle.borders):
            for value in sorted(count[a].keys() & count[b].keys()) if count[a] is not count[b] else ():
                model.not_all(numbered[a], numbered[b], count[a][value], count[b][value])

    def check(self, board: Board) -> Faults:
        across = ((a, b) for a, b in board.grid.edges if b not in board.puzzle.region_of[a])
        return (pair for pair in across if has_repeats(board.numbers_in(pair)))


def _count_in_region(puzzle: Puzzle, cell: Cell, filled: frozenset[Cell]) -> int:
    return len(puzzle.region_of[cell] & filled)


GENRE = Genre(
    id="nanro",
    names=("Nanro",),
    task="Write numbers into some cells.",
    answer=Answer(VALUES.blank, lambda model: Numbered(model, _count_in_region)),
    rules=(
        GivenCellsAreNumbered(),
        CrossesStayEmpty(),
        NumbersCountTheirRegion(),
        NeighboursAcrossBordersDiffer(),
        NoFilled2x2("No 2x2 block is full of numbers."),
        FilledCellsConnect("All numbered cells are connected by their sides."),
    ),
    prints=Expected(any_outline=True),
    key_words=KeyWords(("labeled", "labelled"), ("unlabeled", "unlabelled")),
    link=LinkLayout(("nanro",), (parts.BORDERS, parts.NUMBERS)),
    vocabulary="label labeled unlabeled bold equal total count including different adjacent entirely group already "
    "required helpful shade displayed solution",
    variants=((), ("off-by-one",), ("signpost",)),
)
