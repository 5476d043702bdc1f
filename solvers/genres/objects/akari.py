"""Akari."""

from collections import defaultdict

from puzzle_model.expected import Expected, Texts, Use
from puzzle_model.grid import adjacent
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer
from puzzle_model.solution import Shown
from solvers.answers import filling
from solvers.board import Board, Faults, each
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.filled import CrossesStayEmpty
from solvers.vocabulary.shading import Shading
from solvers.vocabulary.values import runs


class BulbsStandOnWhiteCells(Rule):
    sentence = "Bulbs stand only on white cells."
    reads = Expected(fills=Use.CLUE)

    def model(self, model: Model) -> None:
        Shading.of(model).leaves([*model.puzzle.layer(Layer.FILL), *model.puzzle.layer(Layer.TEXT)])

    def check(self, board: Board) -> Faults:
        return each(board.filled.difference(board.puzzle.cells_without(Layer.FILL, Layer.TEXT)))


class NumbersCountBulbs(Rule):
    sentence = "A number tells how many bulbs share a side with its black cell."
    reads = Expected(texts=Texts(highest=4))

    def model(self, model: Model) -> None:
        for cell, number in model.numbers().items():
            model.count_is(Shading.of(model).beside(cell), number)

    def check(self, board: Board) -> Faults:
        return board.wrong_numbers(lambda cell: board.count(adjacent(cell)))


class BulbsLightAllButEachOther(Rule):
    sentence = (
        "A bulb lights its own cell and shines along its row and column up to a black cell or the edge. Every white "
        "cell is lit, and no bulb shines on another."
    )

    def model(self, model: Model) -> None:
        white = model.puzzle.cells_without(Layer.FILL, Layer.TEXT)
        lit_along = defaultdict(list)
        for run in runs(white, (0, 1)) + runs(white, (1, 0)):
            has_bulb = model.one_of([bulb for bulb in Shading.of(model).at(run) if not bulb.opposite.is_known])
            for cell in run:
                lit_along[cell].append(has_bulb)
        for ways in lit_along.values():
            model.any_of(*ways)

    def check(self, board: Board) -> Faults:
        white = set(board.puzzle.cells_without(Layer.FILL, Layer.TEXT))
        sight_lines = board.unbroken_lines(white)
        yield from each(white.difference(*filter(board.count, sight_lines)))
        yield from (board.filled.intersection(line) for line in sight_lines if board.count(line) > 1)


GENRE = Genre(
    id="akari",
    names=("Akari", "Light Up", "Lightup", "Bulbs", "Bijutsukan", "Light Bulbs", "Lightbulbs", "Lamps"),
    task="Put bulbs into some cells.",
    answer=filling(Shown.BULBS),
    rules=(BulbsStandOnWhiteCells(), CrossesStayEmpty(), NumbersCountBulbs(), BulbsLightAllButEachOther()),
    prints=Expected(borders=Use.DECORATION, any_outline=True),
    key_words=KeyWords(("bulb", "lightbulb", "light", "lamp")),
    link=LinkLayout(("akari", "lightup"), (parts.WALLS,)),
    vocabulary="place locate illuminate lamp lightbulb ray beam block wall see straight line direction horizontally "
    "vertically adjacent neighbouring four shaded until reach least",
)
