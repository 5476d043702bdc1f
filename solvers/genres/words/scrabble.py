"""Scrabble."""

from collections import Counter, defaultdict
from itertools import chain, pairwise, product

from puzzle_model.cell_names import cell_name
from puzzle_model.expected import DIGITS, LETTERS, Expected, Texts, Use
from puzzle_model.grid import Cell
from puzzle_model.place import Fill, Layer, Option, Place
from puzzle_model.solution import EMPTY
from solvers.answers import VALUES, Answer, Together
from solvers.board import Board, Faults, each, unless
from solvers.genre import Genre
from solvers.literals import Lit
from solvers.model import Model, Shared
from solvers.rule import Rule
from solvers.rules.filled import FilledCellsConnect
from solvers.rules.values import GivenLettersStay
from solvers.terms import MalformedPuzzleError
from solvers.vocabulary.connectivity import connected
from solvers.vocabulary.values import Candidates, Values
from solvers.vocabulary.words import UsedWords, word_rows

_STEPS = ((0, 1), (1, 0))


class _Entries(Shared):
    """Every way to write a word into the grid, with whether it is taken."""

    def __init__(self, model: Model) -> None:
        letters = Values.of(model)
        self.ways: list[tuple[Lit, list[Cell], Cell]] = []
        for word, copies in Counter(model.puzzle.layer(Layer.WORD).values()).items():
            lits = []
            for start, step in product(model.grid.cells, _STEPS):
                cells = [start, *model.grid.ray(start, step)][: len(word)]
                ends = (start[0] - step[0], start[1] - step[1]), (cells[-1][0] + step[0], cells[-1][1] + step[1])
                needs = [*map(letters.holds, cells, word), *(letters.holds(end, EMPTY) for end in ends)]
                if len(cells) == len(word) > 1 and not any(lit.opposite.is_known for lit in needs):
                    lits.append(model.new_bool())
                    model.all_of(needs, (lits[-1],))
                    self.ways.append((lits[-1], cells, step))
            model.count(lits, copies, copies)


class RunsAreTheWords(Rule):
    sentence = (
        "Each word is written once, rightwards or downwards, and every unbroken line of two or more letters is one of "
        "them. Black cells stay empty."
    )
    reads = Expected(texts=Texts(LETTERS + DIGITS), words=True, fills=Use.CLUE)

    def narrow(self, model: Model) -> None:
        letters = sorted({letter for row in word_rows(model.puzzle) for word in row.values() for letter in word})
        Candidates.of(model).offer(model.grid.without(model.puzzle.filled(Fill.BLACK)).cells, (EMPTY, *letters))

    def model(self, model: Model) -> None:
        letters, joining = Values.of(model), defaultdict(list)
        for lit, cells, _ in _Entries.of(model).ways:
            for pair in pairwise(cells):
                joining[pair].append(lit)
        for a, b in model.grid.edges:
            model.exactly_one([~model.both(~letters.holds(a, EMPTY), ~letters.holds(b, EMPTY)), *joining[a, b]])

    def check(self, board: Board) -> Faults:
        lines = (line for line in board.unbroken_lines(board.filled) if len(line) > 1)
        written = ("".join(str(board.values[cell]) for cell in line) for line in lines)
        yield from unless(sorted(written) == sorted(board.puzzle.layer(Layer.WORD).values()))
        yield from each(board.filled.intersection(board.puzzle.filled(Fill.BLACK)))


class LettersConnect(FilledCellsConnect):
    sentence = "All the words are connected."

    def model(self, model: Model) -> None:
        connected(model, model.grid, {cell: ~Values.of(model).holds(cell, EMPTY) for cell in model.grid.cells})


class ThePageMayAddARule(Rule):
    sentence = (
        "The page may add that all copies of a given letter are given, that gray cells are all those where words "
        "cross, or that each word has exactly one given letter."
    )
    reads = Expected(
        options=frozenset({Option.ALL_COPIES_GIVEN, Option.CROSSINGS_MARKED, Option.ONE_GIVEN_IN_EACH_WORD})
    )
    is_incidental = True

    def narrow(self, model: Model) -> None:
        puzzle = model.puzzle
        if puzzle.has(Option.ALL_COPIES_GIVEN):
            for cell in puzzle.cells_without(Layer.TEXT):
                Candidates.of(model).limit(cell, set(EMPTY + LETTERS + DIGITS) - set(puzzle.layer(Layer.TEXT).values()))
        for cell in (
            ()
            if puzzle.has(Option.CROSSINGS_MARKED)
            else set(puzzle.filled(Fill.GRAY)) - puzzle.layer(Layer.TEXT).keys()
        ):
            raise MalformedPuzzleError(
                f"The rules do not say what the gray cell {cell_name(cell)} means.", Place(Layer.FILL, *cell)
            )

    def model(self, model: Model) -> None:
        puzzle, ways, over = model.puzzle, _Entries.of(model).ways, defaultdict(list)
        if puzzle.has(Option.ONE_GIVEN_IN_EACH_WORD):
            model.none_of([lit for lit, cells, _ in ways if len(puzzle.layer(Layer.TEXT).keys() & cells) != 1])
        if puzzle.has(Option.CROSSINGS_MARKED):
            for lit, cells, _ in ways:
                for cell in cells:
                    over[cell].append(lit)
            for cell in model.grid.cells:
                model.count(over[cell], *((2, 2) if puzzle.layer(Layer.FILL).get(cell) == Fill.GRAY else (0, 1)))

    def check(self, board: Board) -> Faults:
        puzzle, words = board.puzzle, [line for line in board.unbroken_lines(board.filled) if len(line) > 1]
        if puzzle.has(Option.ALL_COPIES_GIVEN):
            yield from each(
                c for c, letter in board.values.items() if c not in board.texts and letter in board.texts.values()
            )
        if puzzle.has(Option.CROSSINGS_MARKED):
            yield from each(
                {cell for cell, uses in Counter(chain(*words)).items() if uses > 1} ^ set(puzzle.filled(Fill.GRAY))
            )
        if puzzle.has(Option.ONE_GIVEN_IN_EACH_WORD):
            yield from (word for word in words if sum(cell in board.texts for cell in word) != 1)


def _letters_and_words(model: Model) -> Together:
    return Together(Values.of(model), UsedWords.of(model))


GENRE = Genre(
    id="scrabble",
    names=("Scrabble", "Scrabble (Letters)", "Scrabble (Multiple Letters)"),
    task="Write the words of the list into the grid, one letter to a cell.",
    answer=Answer(VALUES.blank, _letters_and_words),
    rules=(RunsAreTheWords(), GivenLettersStay(), ThePageMayAddARule(), LettersConnect()),
    prints=Expected(any_outline=True),
    vocabulary="place enter crossword across down left right top bottom read horizontally vertically interconnected "
    "intersect appear already other formed even listed least network",
    givens=frozenset(),
)
