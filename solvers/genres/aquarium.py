"""Aquarium."""

from itertools import pairwise

from puzzle_model.expected import Expected, Texts, Use
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.place import Layer, Mark
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look
from solvers.checks.board import Board, Faults, rule
from solvers.checks.shading import crosses_stay_empty, given_shading_is_kept, outside_counts
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.vocabulary.shading import Shading


def rules(puzzle: Puzzle, model: Model) -> Shading:
    cells = {}
    for region in puzzle.regions:
        levels = {row: model.new_bool() for row in sorted({row for row, _ in region})}
        for upper, lower in pairwise(levels.values()):
            model.any_of(~upper, lower)
        cells.update({cell: levels[cell[0]] for cell in region})
    water = Shading(model, cells)
    water.leaves(puzzle.marked(Mark.CROSS))
    water.covers(puzzle.layer(Layer.FILL))
    water.lines_match_outside_counts()
    return water


@rule("Water stands as high as an empty cell of its region, or higher")
def water_finds_its_level(board: Board) -> Faults:
    for region in board.puzzle.regions:
        surface = min((row for row, _ in region & board.filled), default=board.grid.rows)
        if dry := [cell for cell in region - board.filled if cell[0] >= surface]:
            yield dry


GENRE = Genre(
    id="aquarium",
    names=("Aquarium", "Aquariums", "Water Fun"),
    summary="Shade cells to fill each outlined region with water from its bottom up to one level, the same across the "
    "whole region; a region may stay empty. A number outside the grid tells how many cells of its row or column hold "
    "water. Given shading stays, and cells with a cross stay dry.",
    expects=Expected(outside=Texts(above_side=0), marks=frozenset({Mark.CROSS}), fills=Use.CLUE, borders=Use.CLUE),
    look=Look.SHADING,
    model=rules,
    checks=(water_finds_its_level, outside_counts, crosses_stay_empty, given_shading_is_kept),
    key_words=KeyWords(("water",), ("air", "dry")),
    link=LinkLayout(("aquarium",), (Part.BORDERS, Part.SLASH, Part.OUTSIDE_TWO_SIDES), flags="r"),
    vocabulary="tank container gravity obey seek own higher lower below above surface height thick line separate group "
    "top left edge different least represent corresponding",
    givens=frozenset({Layer.MARK, Layer.FILL}),
)
