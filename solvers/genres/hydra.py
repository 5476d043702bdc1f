"""Hydra. It is known only in its ambiguous form, where ends and forks bear the same mark."""

from puzzle_model.expected import Expected, Texts
from puzzle_model.grid import adjacent
from puzzle_model.place import Mark
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look
from solvers.checks.board import Board, Faults, each, rule
from solvers.checks.loops import outline_is_one_loop
from solvers.checks.shading import crosses_stay_empty, no_filled_2x2, outside_counts
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.vocabulary.shading import Shading

_MARKS = (Mark.ROUNDED_SQUARE, Mark.BLACK_SQUARE)


def rules(puzzle: Puzzle, model: Model) -> Shading:
    hydra = Shading(model)
    marked = set(puzzle.marked(*_MARKS))
    hydra.covers(sorted(marked))
    for cell in puzzle.grid.cells:
        if cell in marked:
            model.count_is(hydra.beside(cell), model.choice((1, 3)))
        else:
            model.count(hydra.beside(cell), 2, 2, when=(hydra[cell],))
    hydra.has_no_2x2()
    hydra.has_one_outline()
    hydra.lines_match_outside_counts()
    return hydra


@rule("The marks do not stand on exactly the ends and forks, or a cell has no or four hydra neighbours")
def marks_are_the_ends_and_forks(board: Board) -> Faults:
    marked = board.puzzle.marked(*_MARKS)
    yield from each(board.unfilled.intersection(marked))
    yield from each(
        cell for cell in board.filled if board.count(adjacent(cell)) not in ((1, 3) if cell in marked else (2,))
    )


GENRE = Genre(
    id="hydra",
    names=("Hydra",),
    summary="Shade a hydra: cells that are connected by their sides, fill no 2x2 block and enclose no other cell. "
    "Every cell with a black mark belongs to it and has one or three hydra neighbours; all its other cells have two. "
    "It avoids crosses. A number outside the grid tells how many cells of its row or column it takes.",
    expects=Expected(outside=Texts(above_side=0), marks=frozenset({*_MARKS, Mark.CROSS})),
    look=Look.SHADING,
    model=rules,
    checks=(outline_is_one_loop, no_filled_2x2, marks_are_the_ends_and_forks, outside_counts, crosses_stay_empty),
    key_words=KeyWords(("hydra",)),
    vocabulary="locate region group edge loop touch itself diagonally share exactly four odd rounded rectangle "
    "occupy word",
    givens=frozenset(),
    variants=(("ambiguous",),),
)
