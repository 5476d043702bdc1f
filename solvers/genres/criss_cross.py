"""Criss Cross."""

from collections import Counter, defaultdict
from dataclasses import replace
from itertools import combinations

from puzzle_model.expected import DIGITS, LETTERS, Expected, Texts, Use
from puzzle_model.grid import Cell
from puzzle_model.notation import cell_name
from puzzle_model.place import Fill, Layer
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look, Solution
from solvers.checks.board import Board, Faults, rule
from solvers.checks.values import given_letters_are_kept, unbroken_lines
from solvers.formula import Truth
from solvers.genre import Genre
from solvers.model import CustomAnswer, Model
from solvers.terms import MalformedPuzzleError
from solvers.vocabulary.values import Values, runs
from solvers.word_clues import word_rows, words_in_use


def rules(puzzle: Puzzle, model: Model) -> CustomAnswer:
    words, used, givens = puzzle.layer(Layer.WORD), words_in_use(model), puzzle.layer(Layer.TEXT)
    slots = [run for step in ((0, 1), (1, 0)) for run in runs(_white_cells(puzzle), step) if len(run) > 1]
    fitting = [[place for place, word in words.items() if len(word) == len(slot)] for slot in slots]
    options: dict[Cell, set[str]] = {cell: set(givens.get(cell, LETTERS + DIGITS)) for cell in _white_cells(puzzle)}
    for cell in sorted(options.keys() - set(givens).union(*slots)):
        raise MalformedPuzzleError(f"The cell {cell_name(cell)} lies in no word.")
    for slot, places in zip(slots, fitting, strict=True):
        for index, cell in enumerate(slot):
            options[cell] &= {words[place][index] for place in places}
    letters = Values(model, {cell: sorted(allowed) for cell, allowed in options.items()})
    entries = defaultdict(list)
    for slot, places in zip(slots, fitting, strict=True):
        chosen = model.choice(places)
        for place, lit in chosen.items():
            entries[place].append(lit)
        for index, cell in enumerate(slot):
            for letter in sorted({words[place][index] for place in places}):
                model.exactly_one(
                    [
                        ~letters.holds(cell, letter),
                        *(lit for place, lit in chosen.items() if words[place][index] == letter),
                    ]
                )
    for place, lit in used.items():
        model.exactly_one([*entries[place], ~lit])
    for length, needed in Counter(map(len, slots)).items():
        # Implied, but search alone would find a surplus of words only by trying every way to enter them.
        model.count([lit for place, lit in used.items() if len(words[place]) == length], needed, needed)

    def read(truth: Truth) -> Solution:
        return replace(letters.read(truth), words_used=frozenset(place for place, lit in used.items() if lit in truth))

    return CustomAnswer(letters.variables, read)


def _white_cells(puzzle: Puzzle) -> list[Cell]:
    return [cell for cell in puzzle.grid.cells if puzzle.layer(Layer.FILL).get(cell) != Fill.BLACK]


@rule("The words in the grid are not those that the list asks for")
def entries_use_up_the_list(board: Board) -> Faults:
    slots = [line for line in unbroken_lines(board.grid, frozenset(_white_cells(board.puzzle))) if len(line) > 1]
    entries = ["".join(board.tokens[cell] for cell in slot) for slot in slots]
    listed = board.puzzle.layer(Layer.WORD).values()
    yield from (slot for slot, entry in zip(slots, entries, strict=True) if entry not in listed)
    if not _can_account_for(Counter(entries), [list(row.values()) for row in word_rows(board.puzzle)], board):
        yield ()


def _can_account_for(entries: Counter[str], rows: list[list[str]], board: Board) -> bool:
    if not rows:
        return not entries
    choices = map(Counter, combinations(rows[0], len(rows[0]) - int(board.terms.alternatives)))
    return any(taken <= entries and _can_account_for(entries - taken, rows[1:], board) for taken in choices)


GENRE = Genre(
    id="criss-cross",
    names=("Criss Cross", "Criss-Cross", "Crisscross", "Kriss Kross", "Fill-In"),
    summary="Write the words of the list into the grid, each once and one letter to a cell, across or down. Every "
    "unbroken line of two or more cells holds one of them. Some letters may be given.",
    expects=Expected(texts=Texts(LETTERS), words=True, fills=Use.DECORATION, borders=Use.DECORATION, any_outline=True),
    look=Look.VALUES,
    model=rules,
    checks=(entries_use_up_the_list, given_letters_are_kept),
    vocabulary="enter place character appear read left right top bottom before after already crossword horizontally "
    "vertically",
    givens=frozenset({Layer.TEXT}),
    variants=((), ("ambiguous",)),
)
