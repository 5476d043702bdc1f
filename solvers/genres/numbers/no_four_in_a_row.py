"""No Four in a Row."""

from puzzle_model.expected import Expected
from puzzle_model.place import Layer
from solvers.answers import VALUES
from solvers.genre import Genre
from solvers.rules.two_signs import WRITE_X_OR_O, CellsHoldOneOfTwoSigns, NoLongRowOfOneSign

GENRE = Genre(
    id="no-four-in-a-row",
    names=("No Four in a Row", "No 4 in a Row", "Not Four in a Row", "Never Four"),
    task=WRITE_X_OR_O,
    answer=VALUES,
    rules=(
        CellsHoldOneOfTwoSigns(),
        NoLongRowOfOneSign(
            4, ((0, 1), (1, 0), (1, 1), (1, -1)), "No four cells in a row, across, down or diagonally, hold the same."
        ),
    ),
    prints=Expected(any_outline=True),
    vocabulary="place enter fill empty sign symbol consecutive adjacent identical equal horizontal vertical column "
    "line direction appear contain",
    givens=frozenset({Layer.TEXT, Layer.MARK}),
    numbers_are_labels=True,
)
