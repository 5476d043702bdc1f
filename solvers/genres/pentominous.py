"""Pentominous."""

from itertools import combinations

from puzzle_model.expected import Expected, Texts, Use
from puzzle_model.grid import Cell
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.place import Fill, Layer
from puzzle_model.puzzle import Puzzle
from puzzle_model.shape import PENTOMINOES, usual_letter
from puzzle_model.solution import Look
from solvers.checks.board import Board, Faults, each, rule, shape_of
from solvers.checks.values import given_borders_are_kept, touching_parts
from solvers.formula import FALSE
from solvers.genre import Genre
from solvers.model import Model
from solvers.vocabulary.division import Division
from solvers.vocabulary.shapes import Placement, covering, positions


def rules(puzzle: Puzzle, model: Model) -> Division:
    clues = {cell: text.split() for cell, text in puzzle.layer(Layer.TEXT).items()}
    cells = sorted(set(puzzle.grid.cells) - _holes(puzzle))
    division = Division(model)
    shape_at = []
    for letter, shape in PENTOMINOES.items():
        room = [cell for cell in cells if letter in clues.get(cell, letter)]
        uncut = (
            spot
            for spot in positions(shape.orientations, room)
            if not puzzle.borders or puzzle.borders.isdisjoint(combinations(spot, 2))
        )
        placements = [Placement(model.new_bool(), spot, letter) for spot in uncut]
        division.add_placements(placements)
        shape_at.append({cell: model.one_of(lits) for cell, lits in covering(placements).items()})
    division.covers(cells)
    for (a, b), joined in division.joined.items():
        for has_shape in shape_at:
            model.any_of(~has_shape.get(a, FALSE), ~has_shape.get(b, FALSE), joined)
    return division


def _holes(puzzle: Puzzle) -> set[Cell]:
    black = {cell for cell, fill in puzzle.layer(Layer.FILL).items() if fill == Fill.BLACK}
    return black.difference(puzzle.layer(Layer.TEXT))


@rule("The parts do not cover exactly the cells that are not black")
def white_cells_are_covered(board: Board) -> Faults:
    return each(set(board.grid.cells).difference(*board.parts) ^ _holes(board.puzzle))


@rule("A part does not have five cells")
def parts_are_pentominoes(board: Board) -> Faults:
    return (part for part in board.parts if len(part) != 5)


@rule("Two parts of the same shape share a side")
def equal_shapes_do_not_touch(board: Board) -> Faults:
    return (a | b for a, b in touching_parts(board) if shape_of(a).canonical == shape_of(b).canonical)


@rule("A letter lies in a part of another shape")
def letters_name_their_shape(board: Board) -> Faults:
    for part in board.parts:
        letter = usual_letter(shape_of(part))
        yield from each(cell for cell in part if cell in board.texts and letter not in board.texts[cell].split())


GENRE = Genre(
    id="pentominous",
    names=("Pentominous",),
    summary="Divide the grid into pentominoes, leaving out black cells. Pentominoes that share a side have different "
    "shapes, however they are turned or mirrored. A letter names the shape of the pentomino that it lies in; a "
    "pentomino may hold any number of letters. Given borders are kept.",
    expects=Expected(texts=Texts("".join(PENTOMINOES)), fills=Use.CLUE, borders=Use.CLUE, any_outline=True),
    look=Look.PARTS,
    model=rules,
    checks=(
        white_cells_are_covered,
        parts_are_pentominoes,
        equal_shapes_do_not_touch,
        letters_name_their_shape,
        given_borders_are_kept,
    ),
    link=LinkLayout(("pentominous",), (Part.PENTOMINO_LETTERS, Part.BORDERS), optional=frozenset({Part.BORDERS})),
    vocabulary="region five contiguous part rotation reflection rotate reflect congruent same touch edge diagonally "
    "permissible contain possible never appear correspondence supplied inventory",
    givens=frozenset({Layer.TEXT, Layer.BORDER_RIGHT, Layer.BORDER_BELOW}),
    variants=((), ("ambiguous",)),
)
