"""LITS."""

from puzzle_model.expected import Expected, Use
from puzzle_model.grid import Cell, groups
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer
from puzzle_model.shape import TETROMINOES
from solvers.answers import SHADING
from solvers.board import Board, Faults, shape_of
from solvers.claims import Claim, Topic
from solvers.genre import Genre, KeyWords
from solvers.literals import TRUE, Lit
from solvers.model import Model, Shared
from solvers.rule import Rule
from solvers.rules.filled import CrossesStayEmpty, FilledCellsConnect, GivenShadingStays, NoFilled2x2
from solvers.vocabulary.shading import Shading
from solvers.vocabulary.shapes import Placement, covering, is_made_of, letter_of, positions

_TETROMINO = 4


class _Tetrominoes(Shared):
    """A region that is too small stays unshaded, unless it could be another puzzle's."""

    def __init__(self, model: Model) -> None:
        regions = {region: lit for region, lit in model.regions.items() if len(region) >= _TETROMINO or lit is not TRUE}
        self.placements = [placement for region in regions.items() for placement in _tetrominoes(model, *region)]
        is_made_of(Shading.of(model), self.placements)


def _tetrominoes(model: Model, region: frozenset[Cell], needed: Lit) -> list[Placement]:
    options = [
        (cells, letter_of(model.puzzle, TETROMINOES[letter], letter))
        for letter in "LITS"
        for cells in positions(TETROMINOES[letter].orientations, region)
    ]
    return [Placement(lit, *option) for option, lit in model.choice(options, needed).items()]


class OneTetrominoInEachRegion(Rule):
    sentence = (
        "In every outlined region of four or more cells, four cells that form a tetromino are shaded. No tetromino "
        "crosses a border."
    )
    reads = Expected(borders=Use.CLUE)

    def model(self, model: Model) -> None:
        _Tetrominoes.of(model)
        for a, b in sorted(model.puzzle.borders):
            if b in model.puzzle.region_of[a]:
                model.not_all(*Shading.of(model).at((a, b)))

    def check(self, board: Board) -> Faults:
        for region in board.puzzle.regions:
            sizes = [len(group) for group in groups(region & board.filled)]
            is_cut = any((region & board.filled).issuperset(pair) for pair in board.puzzle.borders)
            if is_cut or sizes != ([4] if len(region) >= 4 else []):
                yield region


class EqualTetrominoesDoNotTouch(Rule):
    sentence = "Tetrominoes that share a side have different shapes, however they are turned or mirrored."
    claims = (Claim(Topic.REFLECTION),)

    def model(self, model: Model) -> None:
        placements = _Tetrominoes.of(model).placements
        for letter in sorted({placement.letter for placement in placements}):
            over = covering(placement for placement in placements if placement.letter == letter)
            for a, b in sorted(model.puzzle.borders):
                if b not in model.puzzle.region_of[a]:
                    model.at_most_one(over[a] + over[b])

    def check(self, board: Board) -> Faults:
        shaded = {cell: board.puzzle.region_of[cell] & board.filled for cell in board.filled}
        for a, b in filter(board.filled.issuperset, board.grid.edges):
            if shaded[a] != shaded[b] and shape_of(shaded[a]).canonical == shape_of(shaded[b]).canonical:
                yield shaded[a] | shaded[b]


GENRE = Genre(
    id="lits",
    names=("LITS", "Nuruomino"),
    task="Shade some cells.",
    answer=SHADING,
    rules=(
        GivenShadingStays(),
        CrossesStayEmpty(),
        OneTetrominoInEachRegion(),
        EqualTetrominoesDoNotTouch(),
        NoFilled2x2(),
        FilledCellsConnect(),
    ),
    prints=Expected(any_outline=True),
    link=LinkLayout(("lits",), (parts.BORDERS,), plays=lambda puzzle: min(map(len, puzzle.regions)) >= _TETROMINO),
    key_words=KeyWords(("tetromino", "black"), ("white",)),
    vocabulary="rotation reflection rotate reflect congruent identical same type regardless edge adjacent touch bold "
    "thick area piece letter condition true following possible present solution entirely square black list",
    givens=frozenset({Layer.MARK, Layer.FILL}),
)
