"""Yin Yang."""

from puzzle_model.expected import Expected
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.place import Mark
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look
from solvers.checks.board import Board, Faults, rule
from solvers.checks.shading import circles_are_kept, filled_cells_connect, no_filled_2x2, unfilled_cells_connect
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.vocabulary.shading import Shading
from solvers.vocabulary.two_colours import both_colours_connect


def rules(puzzle: Puzzle, model: Model) -> Shading:
    black = Shading(model)
    black.covers(puzzle.marked(Mark.BLACK_CIRCLE))
    black.leaves(puzzle.marked(Mark.WHITE_CIRCLE))
    black.has_no_2x2()
    black.inverse().has_no_2x2()
    both_colours_connect(black)
    return black


@rule("A 2x2 block is wholly white")
def no_white_2x2(board: Board) -> Faults:
    return filter(board.unfilled.issuperset, board.grid.blocks)


GENRE = Genre(
    id="yin-yang",
    names=("Yin Yang", "Yin-Yang", "Yin & Yang", "Yin and Yang", "Yinyang", "Shiromaru-Kuromaru"),
    summary="Put a black or a white circle into every cell; some are given. All black circles are connected by the "
    "sides of their cells, and so are all white ones. No 2x2 block has circles of only one colour.",
    expects=Expected(marks=frozenset({Mark.WHITE_CIRCLE, Mark.BLACK_CIRCLE}), any_outline=True),
    look=Look.CIRCLES,
    model=rules,
    checks=(circles_are_kept, filled_cells_connect, unfilled_cells_connect, no_filled_2x2, no_white_2x2),
    key_words=KeyWords(("black",), ("white",)),
    link=LinkLayout(("yinyang",), (Part.CIRCLES,)),
    vocabulary="place fill already group region area single color same contain least stone divide square entirely",
)
