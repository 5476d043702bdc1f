"""Country Road."""

from puzzle_model.expected import Expected, Texts
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from solvers.answers import LOOP
from solvers.board import Board, Faults
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.loops import DRAW_A_LOOP, LoopVisitsEachRegionOnce, OneLoop
from solvers.vocabulary.loops import Loop


class NumbersCountVisitedCells(Rule):
    sentence = "A number tells how many cells of its region it uses."
    reads = Expected(texts=Texts(lowest=1, in_corner=True))

    def model(self, model: Model) -> None:
        for cell, number in model.numbers().items():
            region = model.puzzle.region_of[cell]
            model.count_is([Loop.of(model).visits[each] for each in sorted(region)], number, (model.regions[region],))

    def check(self, board: Board) -> Faults:
        return board.wrong_numbers(lambda cell: len(board.puzzle.region_of[cell].intersection(board.links)))


class NoUnusedNeighboursAcrossBorders(Rule):
    sentence = "Two unused cells never share a side across a border."

    def model(self, model: Model) -> None:
        visits, region_of = Loop.of(model).visits, model.puzzle.region_of
        for a, b in sorted(model.puzzle.borders):
            if region_of[a] is not region_of[b]:
                model.any_of(visits[a], visits[b], ~model.regions[region_of[a]], ~model.regions[region_of[b]])

    def check(self, board: Board) -> Faults:
        unused = (pair for pair in board.grid.edges if board.links.keys().isdisjoint(pair))
        return ((a, b) for a, b in unused if b not in board.puzzle.region_of[a])


GENRE = Genre(
    id="country-road",
    names=("Country Road", "Country Roads"),
    task=DRAW_A_LOOP,
    answer=LOOP,
    rules=(OneLoop(), LoopVisitsEachRegionOnce(), NumbersCountVisitedCells(), NoUnusedNeighboursAcrossBorders()),
    prints=Expected(any_outline=True),
    link=LinkLayout(("country",), (parts.BORDERS, parts.REGION_NUMBERS)),
    vocabulary="pass enter exit leave intersect cross touch consecutive path boundary edge pair belong different "
    "adjacent contain bold area room",
)
