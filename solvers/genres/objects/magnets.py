"""Magnets."""

from itertools import product

from puzzle_model.cell_names import cell_name
from puzzle_model.clues.kinds.poles import MINUS_COUNT, PLUS_COUNT, POLE
from puzzle_model.expected import Expected, Texts, Use, Wanted
from puzzle_model.links import genre_parts, parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer
from puzzle_model.solution import EMPTY, Symbol
from solvers.answers import SYMBOLS
from solvers.board import Board, Faults, each
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.terms import MalformedPuzzleError
from solvers.vocabulary.values import Candidates, Values

_POLES = {Symbol.PLUS: Symbol.MINUS, Symbol.MINUS: Symbol.PLUS}
_COUNTS = {PLUS_COUNT: Symbol.PLUS, MINUS_COUNT: Symbol.MINUS}


class DominoesAreMagnetsOrNeutral(Rule):
    sentence = (
        "Each outlined domino is either neutral or a magnet, with one + half and one - half. Shaded cells are neutral, "
        "and some poles may be given."
    )
    reads = Expected(borders=Use.CLUE, fills=Use.CLUE, others=(Wanted(POLE),))
    givens = (POLE,)

    def narrow(self, model: Model) -> None:
        for region in model.puzzle.regions:
            if len(region) > 2 and not region <= model.puzzle.layer(Layer.FILL).keys():
                raise MalformedPuzzleError(f"The region at {cell_name(min(region))} is no domino.")
            if len(region) == 2 and region.isdisjoint(model.puzzle.layer(Layer.FILL)):
                Candidates.of(model).offer(region, (EMPTY, *_POLES))

    def model(self, model: Model) -> None:
        poles = Values.of(model)
        model.all_of([poles.holds(*given) for given in model.puzzle.layer(POLE).items()])
        for (a, b), pole in product((sorted(region) for region in model.puzzle.regions if len(region) == 2), _POLES):
            model.same(poles.holds(a, pole), poles.holds(b, _POLES[pole]))

    def check(self, board: Board) -> Faults:
        yield from each(cell for cell, pole in board.puzzle.layer(POLE).items() if board.symbols.get(cell) != pole)
        yield from each(board.filled.intersection(board.puzzle.layer(Layer.FILL)))
        for region in board.puzzle.regions:
            if sorted(board.symbols[cell] for cell in region & board.filled) not in ([], ["+", "-"]):
                yield region


class LikePolesDoNotTouch(Rule):
    sentence = "Equal poles never share a side."
    claims = (Claim(Topic.TOUCHING_BY_SIDES, False),)

    def model(self, model: Model) -> None:
        for (a, b), pole in product(model.grid.edges, _POLES):
            model.not_all(Values.of(model).holds(a, pole), Values.of(model).holds(b, pole))

    def check(self, board: Board) -> Faults:
        return ((a, b) for a, b in board.grid.edges if a in board.symbols and board.symbols[a] == board.symbols.get(b))


class OutsideNumbersCountPoles(Rule):
    sentence = "The numbers outside the grid tell how many + and how many - their row or column holds."
    reads = Expected(others=tuple(Wanted(layer, Texts(above_side=0)) for layer in _COUNTS))
    claims = (Claim(Topic.COUNTS_CELLS_OF_A_LINE),)

    def model(self, model: Model) -> None:
        for layer, pole in _COUNTS.items():
            for spot, number in model.numbers(layer).items():
                model.count_is([Values.of(model).holds(cell, pole) for cell in model.grid.seen_from(spot)], number)

    def check(self, board: Board) -> Faults:
        for layer, sign in ((PLUS_COUNT, "+"), (MINUS_COUNT, "-")):
            for spot, printed in board.puzzle.layer(layer).items():
                line = board.grid.seen_from(spot)
                if not board.means(printed, sum(board.symbols.get(cell) == sign for cell in line)):
                    yield line


GENRE = Genre(
    id="magnets",
    names=("Magnets", "Magnet", "Magnetic Plates"),
    task="Put magnets into the grid.",
    answer=SYMBOLS,
    rules=(DominoesAreMagnetsOrNeutral(), LikePolesDoNotTouch(), OutsideNumbersCountPoles()),
    prints=Expected(any_outline=True),
    link=LinkLayout(
        ("magnets",),
        (genre_parts.POLE_COUNTS, parts.BORDERS, genre_parts.GIVEN_POLES),
        optional=frozenset({genre_parts.GIVEN_POLES}),
    ),
    vocabulary="magnetic plate non positive negative plus minus charge polarity symbol same like repel adjacent edge "
    "touch blank empty region area tile top left right bottom horizontally vertically",
)
