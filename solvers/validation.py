"""Refuses a puzzle that holds something its genre has no use for, so that no clue is ever silently ignored."""

from puzzle_model.cell_names import cell_name
from puzzle_model.clues.catalogue import kinds
from puzzle_model.errors import InputError
from puzzle_model.expected import UNKNOWN
from puzzle_model.notation import check_clue
from puzzle_model.place import Fill, Layer, Place
from puzzle_model.puzzle import Puzzle
from solvers.catalogue import rule_set
from solvers.genre import Genre
from solvers.terms import MalformedPuzzleError

_SMALLEST_TORUS = 4  # on a smaller one, the cells round a cell are not all different or apart


def validated_genre(puzzle: Puzzle) -> Genre:
    """The puzzle's rule set. Raises MalformedPuzzleError."""
    genre = rule_set(puzzle.rules)
    if genre is None:
        raise MalformedPuzzleError(f"The rules of {puzzle.rules} are not known.")
    if not puzzle.grid.cells:
        raise MalformedPuzzleError("The grid has no cells.")
    if puzzle.grid.absent and not genre.expects.any_outline:
        raise MalformedPuzzleError(f"{genre.names[0]} needs a whole rectangle, but cells are missing from the grid.")
    if genre.terms.wraps and min(puzzle.grid.rows, puzzle.grid.cols) < _SMALLEST_TORUS:
        raise MalformedPuzzleError("The grid is too small to wrap round.")
    for place, value in puzzle.clues.items():
        if not place.layer.is_for_key:
            _validate_clue(puzzle, genre, place, value)
    texts = genre.expects.texts
    if texts and texts.in_every_cell:
        for cell in puzzle.grid.cells:
            if cell not in puzzle.layer(Layer.TEXT) and puzzle.layer(Layer.FILL).get(cell) != Fill.BLACK:
                raise MalformedPuzzleError(f"The cell {cell_name(cell)} should not be empty.", Place(Layer.TEXT, *cell))
    return genre


def _validate_clue(puzzle: Puzzle, genre: Genre, place: Place, value: str) -> None:
    try:
        check_clue(puzzle.grid, place, value)
    except InputError as error:
        raise MalformedPuzzleError(f"A clue cannot be used ({error}).", place) from None
    kind = kinds()[place.layer]
    if not kind.is_expected(genre.expects, puzzle.grid, place, value) or (
        genre.numbers_are_labels and UNKNOWN in value
    ):
        what = kind.words(place, puzzle.grid)
        raise MalformedPuzzleError(f"{genre.names[0]} has no use for {what} ('{value[:40]}').", place)
