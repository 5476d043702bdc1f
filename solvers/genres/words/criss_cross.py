"""Criss Cross."""

from collections import Counter, defaultdict
from itertools import combinations

from puzzle_model.cell_names import cell_name
from puzzle_model.expected import DIGITS, LETTERS, Expected, Texts, Use
from puzzle_model.grid import Cell
from puzzle_model.place import Fill, Layer
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import EMPTY
from solvers.answers import VALUES, Answer, Together
from solvers.board import Board, Faults, unless
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.values import GivenLettersStay
from solvers.terms import MalformedPuzzleError
from solvers.vocabulary.values import Candidates, Values, runs
from solvers.vocabulary.words import UsedWords, word_rows


class EveryRunIsAWord(Rule):
    sentence = "Each word is used once, and every unbroken line of two or more cells holds one of them."
    reads = Expected(texts=Texts(LETTERS), words=True)

    def narrow(self, model: Model) -> None:
        puzzle, candidates = model.puzzle, Candidates.of(model)
        white, slots = puzzle.grid.without(puzzle.filled(Fill.BLACK)).cells, _slots(puzzle)
        for cell in sorted(set(white).difference(puzzle.layer(Layer.TEXT), *slots)):
            raise MalformedPuzzleError(f"The cell {cell_name(cell)} lies in no word.")
        candidates.offer(white, DIGITS + LETTERS)
        for slot in slots:
            for index, cell in enumerate(slot):
                candidates.limit(
                    cell, {word[index] for word in puzzle.layer(Layer.WORD).values() if len(word) == len(slot)}
                )

    def model(self, model: Model) -> None:
        words, used, letters = model.puzzle.layer(Layer.WORD), UsedWords.of(model).used, Values.of(model)
        entries, slots = defaultdict(list), _slots(model.puzzle)
        for slot in slots:
            chosen = model.choice(place for place, word in words.items() if len(word) == len(slot))
            for place, lit in chosen.items():
                entries[place].append(lit)
            for index, cell in enumerate(slot):
                for letter in sorted({words[place][index] for place in chosen}):
                    spelling = (lit for place, lit in chosen.items() if words[place][index] == letter)
                    model.exactly_one([~letters.holds(cell, letter), *spelling])
        for place, lit in used.items():
            model.exactly_one([*entries[place], ~lit])
        for length, needed in Counter(map(len, slots)).items():
            # Implied, but search alone would find a surplus of words only by trying every way to enter them.
            model.count([lit for place, lit in used.items() if len(words[place]) == length], needed, needed)

    def check(self, board: Board) -> Faults:
        white = set(board.grid.cells).difference(board.puzzle.filled(Fill.BLACK))
        slots = [line for line in board.unbroken_lines(white) if len(line) > 1]
        entries = ["".join(str(board.values.get(cell, EMPTY)) for cell in slot) for slot in slots]
        listed = board.puzzle.layer(Layer.WORD).values()
        yield from (slot for slot, entry in zip(slots, entries, strict=True) if entry not in listed)
        yield from unless(
            _can_account_for(Counter(entries), [list(row.values()) for row in word_rows(board.puzzle)], board)
        )


def _slots(puzzle: Puzzle) -> list[list[Cell]]:
    white = puzzle.grid.without(puzzle.filled(Fill.BLACK)).cells
    return [run for step in ((0, 1), (1, 0)) for run in runs(white, step) if len(run) > 1]


def _can_account_for(entries: Counter[str], rows: list[list[str]], board: Board) -> bool:
    if not rows:
        return not entries
    choices = map(Counter, combinations(rows[0], len(rows[0]) - int(board.terms.alternatives)))
    return any(taken <= entries and _can_account_for(entries - taken, rows[1:], board) for taken in choices)


def _letters_and_words(model: Model) -> Together:
    return Together(Values.of(model), UsedWords.of(model), variables=Values.of(model).variables)


GENRE = Genre(
    id="criss-cross",
    names=("Criss Cross", "Criss-Cross", "Crisscross", "Kriss Kross", "Fill-In"),
    task="Write the words of the list into the grid, one letter to a cell, across or down.",
    answer=Answer(VALUES.blank, _letters_and_words),
    rules=(EveryRunIsAWord(), GivenLettersStay()),
    prints=Expected(fills=Use.DECORATION, borders=Use.DECORATION, any_outline=True),
    vocabulary="enter place character appear read left right top bottom before after already crossword horizontally "
    "vertically",
    givens=frozenset({Layer.TEXT}),
    variants=((), ("ambiguous",)),
)
