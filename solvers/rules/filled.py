"""Rules on which cells are filled: shaded, or holding an object."""

from puzzle_model.expected import Expected, Use
from puzzle_model.grid import touching
from puzzle_model.place import Layer, Mark
from solvers.board import Board, Faults, each
from solvers.claims import Claim, Topic
from solvers.model import Model
from solvers.rule import Rule
from solvers.vocabulary.shading import Shading


class CrossesStayEmpty(Rule):
    sentence = "Cells with a cross stay empty."
    reads = Expected(marks=frozenset({Mark.CROSS}))
    wraps = True
    is_incidental = True

    def model(self, model: Model) -> None:
        Shading.of(model).leaves(model.puzzle.marked(Mark.CROSS))

    def check(self, board: Board) -> Faults:
        return each(board.filled.intersection(board.puzzle.marked(Mark.CROSS)))


class GivenShadingStays(Rule):
    sentence = "Given shading stays."
    reads = Expected(fills=Use.CLUE)
    wraps = True
    is_incidental = True

    def model(self, model: Model) -> None:
        Shading.of(model).covers(model.puzzle.layer(Layer.FILL))

    def check(self, board: Board) -> Faults:
        return each(board.unfilled.intersection(board.puzzle.layer(Layer.FILL)))


class ClueCellsStayEmpty(Rule):
    sentence = "Cells with a clue stay unshaded."
    claims = (Claim(Topic.FILLED_CLUE_CELLS, False),)
    wraps = True

    def model(self, model: Model) -> None:
        Shading.of(model).leaves(model.puzzle.layer(Layer.TEXT))

    def check(self, board: Board) -> Faults:
        return each(board.filled.intersection(board.texts))


class CirclesShowTheColour(Rule):
    sentence = "A cell with a black circle is shaded, and one with a white circle is not."
    reads = Expected(marks=frozenset({Mark.WHITE_CIRCLE, Mark.BLACK_CIRCLE}))
    wraps = True

    def model(self, model: Model) -> None:
        Shading.of(model).covers(model.puzzle.marked(Mark.BLACK_CIRCLE))
        Shading.of(model).leaves(model.puzzle.marked(Mark.WHITE_CIRCLE))

    def check(self, board: Board) -> Faults:
        yield from each(board.unfilled.intersection(board.puzzle.marked(Mark.BLACK_CIRCLE)))
        yield from each(board.filled.intersection(board.puzzle.marked(Mark.WHITE_CIRCLE)))


class FilledCellsConnect(Rule):
    sentence = "All shaded cells are connected by their sides."
    claims = (Claim(Topic.FILLED_CELLS_CONNECT),)
    wraps = True

    def model(self, model: Model) -> None:
        Shading.of(model).is_connected()

    def check(self, board: Board) -> Faults:
        return board.cut_off(board.filled)


class UnfilledCellsConnect(Rule):
    sentence = "All unshaded cells are connected by their sides."
    claims = (Claim(Topic.UNFILLED_CELLS_CONNECT),)
    wraps = True

    def model(self, model: Model) -> None:
        Shading.of(model).inverse().is_connected()

    def check(self, board: Board) -> Faults:
        return board.cut_off(board.unfilled)


class NoFilled2x2(Rule):
    sentence = "No 2x2 block is wholly shaded."
    claims = (Claim(Topic.FILLED_2X2, False),)
    wraps = True

    def model(self, model: Model) -> None:
        Shading.of(model).has_no_2x2()

    def check(self, board: Board) -> Faults:
        return filter(board.filled.issuperset, board.grid.blocks)


class NoUnfilled2x2(Rule):
    sentence = "No 2x2 block is wholly unshaded."
    claims = (Claim(Topic.UNFILLED_2X2, False),)
    wraps = True

    def model(self, model: Model) -> None:
        Shading.of(model).inverse().has_no_2x2()

    def check(self, board: Board) -> Faults:
        return filter(board.unfilled.issuperset, board.grid.blocks)


class NoFilledNeighbours(Rule):
    sentence = "No two shaded cells share a side."
    claims = (Claim(Topic.TOUCHING_BY_SIDES, False),)
    wraps = True

    def model(self, model: Model) -> None:
        Shading.of(model).has_no_neighbours()

    def check(self, board: Board) -> Faults:
        return filter(board.filled.issuperset, board.grid.edges)


class FilledCellsNeverTouch(Rule):
    sentence = "No two shaded cells touch, not even at a corner."
    claims = (Claim(Topic.TOUCHING_BY_SIDES, False), Claim(Topic.TOUCHING_AT_CORNERS, False))
    wraps = True

    def model(self, model: Model) -> None:
        Shading.of(model).never_touches()

    def check(self, board: Board) -> Faults:
        return (
            (a, b)
            for a in sorted(board.filled)
            for b in map(board.grid.wrapped, touching(a))
            if a < b and b in board.filled
        )


class CirclesStayEmpty(Rule):
    sentence = "Cells with a circle stay unshaded."
    reads = Expected(marks=frozenset({Mark.WHITE_CIRCLE}))
    wraps = True

    def model(self, model: Model) -> None:
        Shading.of(model).leaves(model.puzzle.marked(Mark.WHITE_CIRCLE))

    def check(self, board: Board) -> Faults:
        return each(board.filled.intersection(board.puzzle.marked(Mark.WHITE_CIRCLE)))


class BlockedCellsStayEmpty(Rule):
    sentence = "Cells that are printed gray or black cannot be used."
    reads = Expected(fills=Use.CLUE)
    wraps = True

    def model(self, model: Model) -> None:
        Shading.of(model).leaves(model.puzzle.layer(Layer.FILL))

    def check(self, board: Board) -> Faults:
        return each(board.filled.intersection(board.puzzle.layer(Layer.FILL)))
