"""Snake."""

from puzzle_model.expected import Expected
from puzzle_model.grid import adjacent
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer, Mark
from solvers.answers import SHADING
from solvers.board import Board, Faults, each, unless
from solvers.claims import Claim, Parameter, Topic
from solvers.genre import Genre, KeyWords
from solvers.literals import FALSE, TRUE
from solvers.model import Model, Shared
from solvers.rule import Rule
from solvers.rules.counts import OutsideNumbersCountCells, TotalIsAsGiven
from solvers.rules.filled import CrossesStayEmpty, GivenShadingStays
from solvers.vocabulary.shading import Shading

_END_MARKS = (Mark.BLACK_CIRCLE, Mark.ROUNDED_SQUARE, Mark.BLACK_SQUARE)


class _Ends(Shared):
    """For each cell, whether it is the head or the tail."""

    def __init__(self, model: Model) -> None:
        shaded = model.puzzle.layer(Layer.FILL)
        given = set(model.puzzle.marked(*_END_MARKS) or (shaded if len(shaded) == 2 else ()))
        self.at = {c: TRUE if c in given else FALSE if len(given) > 1 else model.new_bool() for c in model.grid.cells}


class GivenEndsAndMiddlesStay(Rule):
    sentence = (
        "Its head and tail may be given, as black marks or, where there is none, as the only two shaded cells. A "
        "white circle is a cell between the ends."
    )
    reads = Expected(marks=frozenset({*_END_MARKS, Mark.WHITE_CIRCLE}))
    wraps = True

    def model(self, model: Model) -> None:
        Shading.of(model).covers(model.puzzle.marked(*_END_MARKS, Mark.WHITE_CIRCLE))
        model.none_of([_Ends.of(model).at[cell] for cell in model.puzzle.marked(Mark.WHITE_CIRCLE)])

    def check(self, board: Board) -> Faults:
        marks = {cell: mark for cell, mark in board.puzzle.layer(Layer.MARK).items() if mark != Mark.CROSS}
        wanted = [(cell, 2 if mark == Mark.WHITE_CIRCLE else 1) for cell, mark in marks.items()]
        if all(neighbours == 2 for _, neighbours in wanted) and len(board.puzzle.layer(Layer.FILL)) == 2:
            wanted += [(cell, 1) for cell in board.puzzle.layer(Layer.FILL)]
        return each(cell for cell, count in wanted if cell not in board.filled or board.count(adjacent(cell)) != count)


class OnePathThatNeverTouchesItself(Rule):
    sentence = "It is a path one cell wide that never touches itself, not even at a corner."
    claims = (Claim(Topic.TOUCHING_AT_CORNERS, False), Claim(Topic.FILLED_2X2, False), Claim(Topic.CROSSING, False))
    wraps = True

    def model(self, model: Model) -> None:
        snake, is_end = Shading.of(model), _Ends.of(model).at
        model.count(is_end.values(), 2, 2)
        for cell, end in is_end.items():
            model.any_of(~end, snake[cell])
            model.count_is(snake.beside(cell), {1: end, 2: ~end}, when=(snake[cell],))
        snake.has_no_2x2()
        if model.terms.wraps:
            snake.is_connected()
            snake.has_no_corner_contacts()
        else:
            snake.has_one_outline()

    def check(self, board: Board) -> Faults:
        neighbours = {cell: board.count(adjacent(cell)) for cell in board.filled}
        yield from board.cut_off(board.filled)
        yield from each(cell for cell, count in neighbours.items() if count > 2)
        yield from unless(list(neighbours.values()).count(1) == 2)
        blocks = board.grid.blocks
        yield from ((a, b, c, d) for a, b, c, d in blocks if board.filled & {a, b, c, d} in ({a, d}, {b, c}))


class LengthIsAsGiven(TotalIsAsGiven):
    sentence = "Its length may be given."
    is_incidental = True
    parameters = (Parameter.LENGTH,)


GENRE = Genre(
    id="snake",
    names=(
        "Snake",
        "Snake with Length",
        "Tunnel",
        "Snake (Ends)",
        "Snake (with Ends)",
        "Snake (Length)",
        "Snake (Length, Ends)",
    ),
    task="Shade a snake.",
    answer=SHADING,
    rules=(
        CrossesStayEmpty(),
        GivenShadingStays(),
        GivenEndsAndMiddlesStay(),
        OnePathThatNeverTouchesItself(),
        OutsideNumbersCountCells(),
        LengthIsAsGiven(),
    ),
    givens=frozenset(),
    key_words=KeyWords(("snake",)),
    link=LinkLayout(("snake",), (parts.CIRCLES, parts.OUTSIDE_TWO_SIDES)),
    vocabulary="locate find draw start end long unknown diagonally loop branch body segment occupy horizontally "
    "vertically adjacent edge consecutive rounded rectangle gray grey marked",
)
