"""Small puzzles whose clues tests may name, and results for typeset grids without the cost of reading them."""

from booklet2answers.answering import answer
from puzzle_model.notation import puzzle_from_data
from puzzle_model.puzzle import Rules
from puzzle_model.result import Reading
from tests.typeset.wording import answer_for


def _puzzle(genre, rows, cols, *variants, **layers):
    data = {name.replace("_", "-"): value for name, value in layers.items()}
    return puzzle_from_data(Rules(genre, variants), {"rows": rows, "cols": cols, **data})


SUDOKU = _puzzle(
    "sudoku",
    6,
    6,
    regions=["1 1 1 2 2 2", "1 1 1 2 2 2", "3 3 3 4 4 4", "3 3 3 4 4 4", "5 5 5 6 6 6", "5 5 5 6 6 6"],
    text=[". . . 6 . 4", ". . . 3 5 .", ". 3 . . . .", ". 2 . 1 . 3", ". 6 . . . .", ". . 5 . 6 ."],
    key_row="1 5",
)
"""It needs every one of its clues."""
SUDOKU_KEY = "253614, 162435"
NURIKABE = _puzzle("nurikabe", 3, 3, text=[". . .", ". 1 .", ". . ."], key_row="2")
FLEET = _puzzle("battleships", 3, 3, outside={"top": "2 0 1", "left": "2 1 0"}, shape=["##", "#"])
WORDS = _puzzle("criss-cross", 1, 3, word=["OAK"])


def reading_of(placed, **changes):
    """As a faultless reader would give it."""
    asked = answer_for(placed.puzzle)
    facts = {
        "rules": placed.puzzle.rules,
        "puzzle": placed.puzzle,
        "label": placed.label,
        "page": placed.page,
        "answer_paragraph": asked and asked.paragraph,
        "lattice": placed.lattice,
        "extent": placed.extent,
    }
    return Reading(**facts | changes)


def result_of(placed, **changes):
    return answer(reading_of(placed, **changes))
