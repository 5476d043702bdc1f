"""Word lists, and the rectangles on them that a key may need."""

from itertools import accumulate

from puzzle_model.clues.addresses import InTable, Single
from puzzle_model.clues.form import CAPITALS, Form
from puzzle_model.clues.kind import ClueKind, Level
from puzzle_model.clues.kinds.banks import GAP
from puzzle_model.diagram import Box
from puzzle_model.drawing.primitives import BLACK, Face, Paint, Picture, Text, polygon, rounded_box
from puzzle_model.drawing.style import Style
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Solution

# In cells.
_LETTER_PITCH = 0.42
_LIST_ROW_PITCH = 0.62


def _attach(picture: Picture, puzzle: Puzzle, style: Style, solution: Solution | None) -> None:
    picture.attach(_word_list(puzzle, style, solution), style.bank_side, GAP, puzzle.grid.centre)


def _word_list(puzzle: Puzzle, style: Style, solution: Solution | None) -> Picture:
    """Letter by letter on a fixed pitch, so that a rectangle can take the same letter of every word."""
    words, listing = puzzle.layer(Layer.WORD), Picture()
    columns = range(max((col for _, col in words), default=-1) + 1)
    widths = [max((len(words[cell]) for cell in words if cell[1] == col), default=0) + 3 for col in columns]
    starts = [0, *accumulate(widths)]
    rectangles: dict[str, list[Box]] = {}
    for (row, col), word in words.items():
        y = row * _LIST_ROW_PITCH
        lefts = ((starts[col] + index) * _LETTER_PITCH for index in range(-2, len(word)))
        slash, _, *boxes = (Box(left, y, left + _LETTER_PITCH, y + _LIST_ROW_PITCH) for left in lefts)
        for box, letter in (*([(slash, "/")] if col else []), *zip(boxes, word, strict=True)):
            listing.items.append(Text(box.centre, letter, 0.52, BLACK, Face.MONO, style.bold))
        whole = listing.spots[Place(Layer.WORD, row, col)] = Box.union(boxes)
        listing.spots[Place(Layer.KEY_LETTERS, row, col)] = whole
        if solution and (row, col) in solution.words_used:
            listing.items.append(rounded_box(whole.grown(-0.04), 0.12, Paint(fill=style.solution, opacity=0.2)))
        for pair in puzzle.layer(Layer.KEY_LETTERS).get((row, col), "").split():
            rectangle, position = pair.split(":")
            rectangles.setdefault(rectangle, []).extend(boxes[int(position) - 1 : int(position)])
    pen = Paint(BLACK, style.thin)
    listing.items += [polygon(Box.union(boxes).corners, pen) for boxes in rectangles.values() if boxes]
    return listing


WORDS = ClueKind(
    Layer.WORD,
    "Words",
    "word {col} in row {row} of the list",
    InTable(),
    CAPITALS,
    Level.BANKS,
    attach=_attach,
    usual_in=lambda expected: expected.words,
)
KEY_RECTANGLES = ClueKind(
    Layer.KEY_RECTANGLES,
    "Rectangles on the word list",
    "the number of rectangles on the word list",
    Single(),
    Form(r"[1-9][0-9]?", "a number"),
    goes_with=Layer.WORD,
)
KEY_LETTERS = ClueKind(
    Layer.KEY_LETTERS,
    "Letters in the rectangles",
    "the rectangle over word {col} in row {row} of the list",
    InTable(),
    Form(r"[1-9][0-9]?:[1-9][0-9]?( [1-9][0-9]?:[1-9][0-9]?)*", "rectangle:letter, such as 1:4"),
    goes_with=Layer.WORD,
)
