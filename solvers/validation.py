"""Refuses a puzzle that holds something its genre has no use for, so that no clue is ever silently ignored."""

from puzzle_model.errors import InputError
from puzzle_model.expected import Bank, Dots, Texts, Use
from puzzle_model.notation import cell_name, check_clue
from puzzle_model.place import Fill, Layer, Place
from puzzle_model.puzzle import Puzzle
from solvers.catalogue import rule_set
from solvers.genre import Genre
from solvers.terms import UNKNOWN, MalformedPuzzleError

_LAYERS_OFF_THE_GRID = (Layer.WORD, Layer.DOMINO, Layer.SYMBOLS, Layer.RANGE, Layer.COUNT, Layer.OPTION, Layer.DOT)


def validated_genre(puzzle: Puzzle) -> Genre:
    """The puzzle's rule set. Raises MalformedPuzzleError."""
    genre = rule_set(puzzle.rules)
    if genre is None:
        raise MalformedPuzzleError(f"The rules of {puzzle.rules} are not known.")
    if not puzzle.grid.cells:
        raise MalformedPuzzleError("The grid has no cells.")
    if puzzle.grid.absent and not genre.expects.any_outline:
        raise MalformedPuzzleError(f"{genre.names[0]} needs a whole rectangle, but cells are missing from the grid.")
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
    if not _is_expected(puzzle, genre, place, value):
        where = "" if place.layer in _LAYERS_OFF_THE_GRID else f" at {cell_name(place.cell)}"
        raise MalformedPuzzleError(f"{genre.names[0]} has no use for the {place.layer} clue '{value}'{where}.", place)


def _is_expected(puzzle: Puzzle, genre: Genre, place: Place, value: str) -> bool:
    expects = genre.expects
    match place.layer:
        case Layer.TEXT | Layer.OUTSIDE:
            texts = expects.texts if place.layer is Layer.TEXT else expects.outside
            return texts is not None and _fits(puzzle, texts, value.split(), place.layer in genre.number_layers)
        case Layer.MARK:
            return value in expects.marks
        case Layer.FILL:
            return expects.fills is not Use.NONE
        case Layer.BORDER_RIGHT | Layer.BORDER_BELOW:
            return expects.borders is not Use.NONE
        case Layer.ARROW:
            return expects.arrows
        case Layer.ACROSS | Layer.DOWN:
            return expects.sums
        case Layer.DOT:
            return expects.dots is Dots.ANYWHERE or (expects.dots is not None and place.row % 2 == place.col % 2 == 0)
        case Layer.DOMINO:
            return expects.bank is Bank.DOMINOES
        case Layer.WORD:
            return expects.words
        case Layer.OPTION:
            return value in expects.options
        case Layer.SHAPE:
            return True  # where the rules need no bank, it shows the letters for the key
    return place.layer in expects.captions and place.cell == (0, 0)


def _fits(puzzle: Puzzle, texts: Texts, items: list[str], are_numbers: bool) -> bool:
    allowed = (texts.allows(item, puzzle.grid) or (are_numbers and item == UNKNOWN) for item in items)
    return len(items) <= texts.most_items and all(allowed)
