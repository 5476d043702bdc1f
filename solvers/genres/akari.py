"""Akari."""

from collections import defaultdict

from puzzle_model.expected import Expected, Texts, Use
from puzzle_model.grid import Cell, adjacent
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.place import Layer, Mark
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look
from solvers.checks.board import Board, Faults, each, rule
from solvers.checks.shading import crosses_stay_empty
from solvers.checks.values import unbroken_lines
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.vocabulary.shading import Shading
from solvers.vocabulary.values import runs


def rules(puzzle: Puzzle, model: Model) -> Shading:
    white = sorted(_white_cells(puzzle))
    bulbs = Shading(model, {cell: model.new_bool() for cell in white})
    bulbs.leaves(puzzle.marked(Mark.CROSS))
    for cell, number in model.numbers().items():
        model.count_is(bulbs.beside(cell), number)
    lit_along = defaultdict(list)
    for run in runs(white, (0, 1)) + runs(white, (1, 0)):
        has_bulb = model.one_of([bulb for bulb in bulbs.at(run) if not model.is_known(~bulb)])
        for cell in run:
            lit_along[cell].append(has_bulb)
    for ways in lit_along.values():
        model.any_of(*ways)
    return bulbs


def _white_cells(puzzle: Puzzle) -> frozenset[Cell]:
    return frozenset(puzzle.grid.cells).difference(puzzle.layer(Layer.FILL), puzzle.layer(Layer.TEXT))


@rule("A bulb stands on a black cell")
def bulbs_stand_on_white(board: Board) -> Faults:
    return each(board.filled - _white_cells(board.puzzle))


@rule("A cell is not lit")
def every_cell_is_lit(board: Board) -> Faults:
    white = _white_cells(board.puzzle)
    return each(white.difference(*filter(board.count, unbroken_lines(board.grid, white))))


@rule("Two bulbs shine on each other")
def bulbs_do_not_see_each_other(board: Board) -> Faults:
    sight_lines = unbroken_lines(board.grid, _white_cells(board.puzzle))
    return (board.filled.intersection(line) for line in sight_lines if board.count(line) > 1)


@rule("A number does not count the bulbs beside it")
def bulb_counts(board: Board) -> Faults:
    return board.wrong_numbers(lambda cell: board.count(adjacent(cell)))


GENRE = Genre(
    id="akari",
    names=("Akari", "Light Up", "Lightup", "Bulbs", "Bijutsukan", "Light Bulbs", "Lightbulbs", "Lamps"),
    summary="Put bulbs into some white cells so that every white cell is lit. A bulb lights its own cell and shines "
    "along its row and column up to a black cell or the edge. No bulb shines on another. A number tells how many bulbs "
    "share a side with its black cell.",
    expects=Expected(
        texts=Texts(highest=4), marks=frozenset({Mark.CROSS}), fills=Use.CLUE, borders=Use.DECORATION, any_outline=True
    ),
    look=Look.BULBS,
    model=rules,
    checks=(bulbs_stand_on_white, every_cell_is_lit, bulbs_do_not_see_each_other, bulb_counts, crosses_stay_empty),
    key_words=KeyWords(("bulb", "lightbulb", "light", "lamp")),
    link=LinkLayout(("akari", "lightup"), (Part.WALLS,)),
    vocabulary="place locate illuminate lamp lightbulb ray beam block wall see straight line direction horizontally "
    "vertically adjacent neighbouring four shaded until reach least",
)
