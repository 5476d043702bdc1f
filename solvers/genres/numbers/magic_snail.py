"""Magic Snail."""

from itertools import cycle

from puzzle_model.clues.kinds.entrances import ENTRANCE
from puzzle_model.expected import Expected, Use, Wanted
from puzzle_model.grid import Cell, Side, edge
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import EMPTY, Value
from solvers.answers import SOME_VALUES
from solvers.board import Board, Faults, each
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.filled import CrossesStayEmpty
from solvers.rules.ranges import LinesHoldEachSymbol, symbols_of
from solvers.rules.values import GivenLettersStay
from solvers.terms import MalformedPuzzleError
from solvers.vocabulary.automata import follows
from solvers.vocabulary.values import Values


class SymbolsRepeatAlongTheCorridor(Rule):
    sentence = (
        "Along the corridor between the thick walls, from its entrance to its end, they come in the order of the "
        "range, again and again."
    )
    reads = Expected(borders=Use.CLUE, open_borders=True, others=(Wanted(ENTRANCE),))

    def model(self, model: Model) -> None:
        symbols, values = symbols_of(model.puzzle), Values.of(model)

        def moves(due: int, value: Value) -> list[int]:
            return [due] if value == EMPTY else [(due + 1) % len(symbols)] if value == symbols[due] else []

        follows(model, [values.options(cell) for cell in _corridor(model.puzzle)], 0, moves, lambda _: True)

    def check(self, board: Board) -> Faults:
        met = [cell for cell in _corridor(board.puzzle) if cell in board.values]
        return each([cell for cell, due in zip(met, cycle(symbols_of(board.puzzle))) if board.values[cell] != due][:1])


def _corridor(puzzle: Puzzle) -> list[Cell]:
    """Where no entrance is shown, it is the only end that lies at the rim."""
    grid = puzzle.grid
    ways = {a: [b for b in grid.neighbours(a) if edge(a, b) not in puzzle.borders] for a in grid.cells}
    ends = [cell for cell, others in ways.items() if len(others) == 1]
    if len(puzzle.regions) > 1 or len(ends) != 2 or any(len(others) > 2 for others in ways.values()):
        raise MalformedPuzzleError("The thick walls should leave one corridor through all cells.")
    shown = [grid.seen_from(spot)[0] for spot in puzzle.layer(ENTRANCE)]
    path = shown or [cell for cell in ends if len(grid.neighbours(cell)) < len(Side)]
    if len(path) != 1 or path[0] not in ends:
        raise MalformedPuzzleError("The corridor should have one entrance, at one of its ends.")
    while onward := [cell for cell in ways[path[-1]] if cell not in path[-2:]]:
        path += onward
    return path


GENRE = Genre(
    id="magic-snail",
    names=("Magic Snail", "Magic Labyrinth", "Magic Spiral", "Magic Maze", "Snail"),
    task="Write the digits or letters of the given range into some cells.",
    answer=SOME_VALUES,
    rules=(
        LinesHoldEachSymbol(),
        GivenLettersStay("Some may be given."),
        CrossesStayEmpty("Cells with a cross or a dash stay empty."),
        SymbolsRepeatAlongTheCorridor(),
    ),
    vocabulary="place enter fill number appear remain blank spiral snail path follow outside towards middle centre "
    "center inside sequence repeat start read marked contain",
    givens=frozenset({Layer.TEXT, Layer.MARK}),
    numbers_are_labels=True,
)
