"""Context."""

from puzzle_model.expected import Expected, Texts
from puzzle_model.grid import adjacent, diagonal
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look
from solvers.checks.board import Board, Faults, rule
from solvers.checks.shading import no_filled_neighbours, unfilled_cells_connect
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.vocabulary.shading import Shading


def rules(puzzle: Puzzle, model: Model) -> Shading:
    shading = Shading(model)
    shading.has_no_neighbours()
    for cell, number in model.numbers().items():
        model.count_is(shading.at(diagonal(cell)), number, when=(shading[cell],))
        model.count_is(shading.beside(cell), number, when=(~shading[cell],))
    shading.inverse().is_connected()
    return shading


@rule("A number does not count the shaded cells at its corners (if shaded) or at its sides (if not)")
def numbers_count_shaded_cells(board: Board) -> Faults:
    return board.wrong_numbers(lambda cell: board.count(diagonal(cell) if cell in board.filled else adjacent(cell)))


GENRE = Genre(
    id="context",
    names=("Context",),
    summary="Shade some cells. No two shaded cells share a side, and all unshaded cells are connected by their sides. "
    "A number in an unshaded cell counts the shaded cells that share a side with it; a number in a shaded cell counts "
    "those that touch it at a corner.",
    expects=Expected(texts=Texts(highest=4), any_outline=True),
    look=Look.SHADING,
    model=rules,
    checks=(no_filled_neighbours, unfilled_cells_connect, numbers_count_shaded_cells),
    key_words=KeyWords(("black",), ("white",)),
    link=LinkLayout(("context",), (Part.NUMBERS,)),
    vocabulary="edge diagonally adjacent numbered equal remaining area single top diagram",
)
