"""Maxi Loop."""

from puzzle_model.expected import Expected, Texts, Use
from puzzle_model.grid import Cell
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from solvers.answers import LOOP
from solvers.board import Board, Faults
from solvers.genre import Genre
from solvers.literals import FALSE, Lit
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.loops import DRAW_A_LOOP, LoopVisitsEveryCell, OneLoop
from solvers.vocabulary.loops import Loop


class NumbersTellTheLongestStretch(Rule):
    sentence = "A number tells how many cells the longest unbroken stretch of the loop in its outlined region has."
    reads = Expected(texts=Texts(lowest=1, in_corner=True), borders=Use.CLUE)

    def model(self, model: Model) -> None:
        for cell, number in model.numbers().items():
            region = model.puzzle.region_of[cell]
            for length, chosen in number.items():
                _longest_stretch(Loop.of(model), region, length, model.both(model.regions[region], chosen))

    def check(self, board: Board) -> Faults:
        return board.wrong_numbers(lambda cell: max(map(len, board.stretches(board.puzzle.region_of[cell])), default=0))


def _longest_stretch(loop: Loop, region: frozenset[Cell], length: int, applies: Lit) -> None:
    model = loop.model
    entered = model.either(*loop.entries(region))
    if length != len(region):
        model.any_of(~applies, entered)
    if not 0 < length <= len(region):
        model.any_of(~applies)
        return
    counted = model.both(applies, entered)
    place = {cell: model.choice(range(length), counted) for cell in sorted(region)}  # in its stretch, from 0
    for a, b in ((other, cell) for cell in place for other in loop.grid.neighbours(cell)):
        step = loop.steps[a, b]
        if a not in region:
            model.any_of(~counted, ~step, place[b][0])
        else:
            for index in range(length + 1):
                model.same(place[a].get(index - 1, FALSE), place[b].get(index, FALSE), (step,))
    model.any_of(~counted, *(options[length - 1] for options in place.values()))


GENRE = Genre(
    id="maxi-loop",
    names=("Maxi Loop", "Maxiloop"),
    task=DRAW_A_LOOP,
    answer=LOOP,
    rules=(OneLoop(), LoopVisitsEveryCell(), NumbersTellTheLongestStretch()),
    prints=Expected(any_outline=True),
    link=LinkLayout(("maxi",), (parts.BORDERS, parts.REGION_NUMBERS)),
    vocabulary="pass enter intersect cross touch uninterrupted continuous consecutive length count maximum highest "
    "segment bold area room",
)
