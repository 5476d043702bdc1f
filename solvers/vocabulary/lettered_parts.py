"""Parts that each hold the letters of one word."""

from puzzle_model.grid import Cell
from puzzle_model.place import Layer
from puzzle_model.shape import Shape, usual_letter
from solvers.model import Model
from solvers.terms import BankUse, MalformedPuzzleError
from solvers.vocabulary.division import connected_sets
from solvers.vocabulary.shapes import Placement, letter_of, place_bank, printed_bank


def lettered_parts(model: Model) -> list[Placement]:
    """Every part that holds the word's letters, and has a shape of the bank where the variant asks for that."""
    word, letters = model.puzzle.value(Layer.SYMBOLS), model.puzzle.layer(Layer.TEXT)
    if not word:
        raise MalformedPuzzleError("The puzzle needs the word whose letters each part holds, and has none.")
    if model.terms.bank is not BankUse.USUAL:
        wanted = sorted(word)
        return place_bank(
            model, printed_bank(model.puzzle), letters, lambda cells: sorted(map(letters.__getitem__, cells)) == wanted
        )

    def viable(cells: tuple[Cell, ...]) -> bool:
        model.seconds_left()
        newest = letters[cells[-1]]
        return sum(letters[cell] == newest for cell in cells) <= word.count(newest)

    room, parts = set(letters), []
    for anchor in letters:
        room.remove(anchor)
        for cells in connected_sets(anchor, room, len(word), viable):
            if len(cells) == len(word):
                shape = Shape.of(cells)
                parts.append(
                    Placement(model.new_bool(), cells, letter_of(model.puzzle, shape, usual_letter(shape) or ""))
                )
    return parts
