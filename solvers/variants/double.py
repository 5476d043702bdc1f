"""Double: Minesweeper with up to two mines in a cell."""

from dataclasses import replace

from puzzle_model.expected import Expected, Texts
from puzzle_model.grid import touching
from puzzle_model.place import Layer, Mark
from puzzle_model.solution import EMPTY
from solvers.answers import VALUES
from solvers.board import Board, Faults, each, unless
from solvers.claims import Parameter
from solvers.literals import TRUE
from solvers.model import Model
from solvers.rule import Rule
from solvers.variant import Variant, only
from solvers.vocabulary.values import Candidates, Values


class CellsHoldUpToTwoMines(Rule):
    sentence = "Cells with numbers or crosses hold none."
    reads = Expected(marks=frozenset({Mark.CROSS}))

    def narrow(self, model: Model) -> None:
        Candidates.of(model).offer(model.puzzle.cells_without(Layer.TEXT, Layer.MARK), (EMPTY, 1, 2))

    def model(self, model: Model) -> None:
        Values.of(model)

    def check(self, board: Board) -> Faults:
        taken = {*board.texts, *board.puzzle.layer(Layer.MARK)}
        return each(cell for cell, mines in board.values.items() if cell in taken or mines not in (1, 2))


class NumbersCountAllMines(Rule):
    sentence = "A number tells how many mines the eight cells round it hold together. The total of mines may be given."
    reads = Expected(texts=Texts(highest=16), captions=frozenset({Layer.COUNT}))
    parameters = (Parameter.TOTAL,)

    def model(self, model: Model) -> None:
        for cell, number in model.numbers().items():
            Values.of(model).add_up(touching(cell), number)
        if total := model.puzzle.value(Layer.COUNT):
            Values.of(model).add_up(model.grid.cells, {int(total): TRUE})

    def check(self, board: Board) -> Faults:
        yield from board.wrong_numbers(lambda cell: sum(board.numbers_in(touching(cell))))
        yield from unless(board.puzzle.value(Layer.COUNT) in ("", str(sum(board.written.values()))))


VARIANT = Variant(
    id="double",
    names=("Double",),
    fits=only("minesweeper"),
    change=lambda genre: replace(
        genre, task="Put mines into some cells, one or two into each.", answer=VALUES, rules=()
    ),
    adds=(CellsHoldUpToTwoMines(), NumbersCountAllMines()),
)
