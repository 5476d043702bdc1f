"""Area Division."""

from puzzle_model.expected import DIGITS, LETTERS, Expected, Texts
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look
from solvers.checks.board import Board, Faults, rule
from solvers.checks.values import every_cell_is_in_a_part
from solvers.genre import Genre
from solvers.letter_clues import lettered_parts, spells_the_word
from solvers.model import Model
from solvers.vocabulary.division import Division


def rules(puzzle: Puzzle, model: Model) -> Division:
    division = Division(model)
    division.add_placements(lettered_parts(model))
    division.covers(puzzle.grid.cells)
    return division


@rule("A part does not hold the letters of the word")
def parts_spell_the_word(board: Board) -> Faults:
    return (part for part in board.parts if not spells_the_word(board, part))


GENRE = Genre(
    id="area-division",
    names=("Area Division", "Letter Division"),
    summary="Divide the grid into connected parts so that each holds exactly the letters of the given word, in any "
    "order.",
    expects=Expected(
        texts=Texts(LETTERS + DIGITS, highest=9, in_every_cell=True),
        captions=frozenset({Layer.SYMBOLS}),
        any_outline=True,
    ),
    look=Look.PARTS,
    model=rules,
    checks=(every_cell_is_in_a_part, parts_spell_the_word),
    vocabulary="polyomino region content match supplied group symbol within character once contain line",
    numbers_are_labels=True,
    variants=((), ("given-set",)),
)
