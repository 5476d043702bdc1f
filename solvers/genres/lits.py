"""LITS."""

from puzzle_model.expected import Expected, Use
from puzzle_model.grid import Cell, groups
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.place import Layer, Mark
from puzzle_model.puzzle import Puzzle
from puzzle_model.shape import TETROMINOES
from puzzle_model.solution import Look
from solvers.checks.board import Board, Faults, rule, shape_of
from solvers.checks.shading import crosses_stay_empty, filled_cells_connect, given_shading_is_kept, no_filled_2x2
from solvers.formula import TRUE, Lit
from solvers.genre import Genre, KeyWords
from solvers.halves import Regions
from solvers.model import Model
from solvers.vocabulary.shading import Shading
from solvers.vocabulary.shapes import Placement, covering, is_made_of, letter_of, positions

_TETROMINO = 4


def rules(puzzle: Puzzle, model: Model) -> Shading:
    return within(puzzle, model, {region: TRUE for region in puzzle.regions if len(region) >= _TETROMINO})


def within(puzzle: Puzzle, model: Model, regions: Regions) -> Shading:
    """The rules, in those regions whose literal holds. The others stay unshaded."""
    shading = Shading(model)
    shading.covers(puzzle.layer(Layer.FILL))
    placements = [placement for region, lit in regions.items() for placement in _tetrominoes(model, region, lit)]
    is_made_of(shading, placements)
    over = {letter: covering(p for p in placements if p.letter == letter) for letter in {p.letter for p in placements}}
    region_of = {cell: region for region in puzzle.regions for cell in region}
    for a, b in sorted(puzzle.borders):
        if region_of[a] is region_of[b]:
            model.not_all(shading[a], shading[b])
        else:
            for letter in sorted(over):
                model.at_most_one(over[letter][a] + over[letter][b])
    shading.has_no_2x2()
    shading.is_connected()
    return shading


def _tetrominoes(model: Model, region: frozenset[Cell], needed: Lit) -> list[Placement]:
    options = [
        (cells, letter_of(model.puzzle, TETROMINOES[letter], letter))
        for letter in "LITS"
        for cells in positions(TETROMINOES[letter].orientations, region)
    ]
    return [Placement(lit, *option) for option, lit in model.choice(options, needed).items()]


@rule("A region's shaded cells are not one tetromino")
def one_tetromino_in_each_region(board: Board) -> Faults:
    for region in board.puzzle.regions:
        if [len(group) for group in groups(region & board.filled)] != ([4] if len(region) >= 4 else []):
            yield region


@rule("Two tetrominoes of the same shape share a side")
def equal_shapes_do_not_touch(board: Board) -> Faults:
    shaded = {cell: region & board.filled for region in board.puzzle.regions for cell in region & board.filled}
    for a, b in filter(board.filled.issuperset, board.grid.edges):
        if shaded[a] != shaded[b] and shape_of(shaded[a]).canonical == shape_of(shaded[b]).canonical:
            yield shaded[a] | shaded[b]


@rule("A tetromino crosses a border inside its region")
def inner_borders_are_kept(board: Board) -> Faults:
    for pair in filter(board.filled.issuperset, sorted(board.puzzle.borders)):
        if any(region.issuperset(pair) for region in board.puzzle.regions):
            yield pair


GENRE = Genre(
    id="lits",
    names=("LITS", "Nuruomino"),
    summary="In every outlined region of four or more cells, shade four cells that form a tetromino. All shaded cells "
    "are connected by their sides and fill no 2x2 block. Tetrominoes that share a side have different shapes, however "
    "they are turned or mirrored. No tetromino crosses a border or covers a cross.",
    expects=Expected(marks=frozenset({Mark.CROSS}), fills=Use.CLUE, borders=Use.CLUE, any_outline=True),
    look=Look.SHADING,
    model=rules,
    checks=(
        one_tetromino_in_each_region,
        equal_shapes_do_not_touch,
        inner_borders_are_kept,
        filled_cells_connect,
        no_filled_2x2,
        crosses_stay_empty,
        given_shading_is_kept,
    ),
    key_words=KeyWords(("tetromino", "black"), ("white",)),
    link=LinkLayout(("lits",), (Part.BORDERS,)),
    vocabulary="rotation reflection rotate reflect congruent identical same type regardless edge adjacent touch bold "
    "thick area piece letter condition true following possible present solution entirely square black list",
    givens=frozenset({Layer.MARK, Layer.FILL}),
)
