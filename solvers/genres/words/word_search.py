"""Word Search. Only which words are used makes the answer, even if a short one can be found twice."""

from collections import Counter, defaultdict
from itertools import product

from puzzle_model.expected import LETTERS, Expected, Texts, Use
from puzzle_model.grid import Cell, Grid, touching
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Shown, Solution
from solvers.answers import Answer
from solvers.board import Board, Faults, unless
from solvers.genre import Genre
from solvers.literals import Truth
from solvers.model import Model, Shared
from solvers.rule import Rule
from solvers.terms import MalformedPuzzleError
from solvers.vocabulary.words import UsedWords, word_rows

_DIRECTIONS = touching((0, 0))


class _FoundWords(Shared):
    def __init__(self, model: Model) -> None:
        self._words = UsedWords.of(model)
        self.paths = {place: _find(model.puzzle, word) for place, word in model.puzzle.layer(Layer.WORD).items()}
        self.variables = self._words.variables

    def read(self, truth: Truth) -> Solution:
        used = self._words.read(truth).words_used
        paths = tuple(self.paths[place] for place in sorted(used))
        return Solution(shaded=frozenset().union(*paths), paths=paths, words_used=used)


def _find(puzzle: Puzzle, word: str) -> tuple[Cell, ...]:
    letters = puzzle.layer(Layer.TEXT)
    for (row, col), (down, across) in product((cell for cell in letters if letters[cell] == word[0]), _DIRECTIONS):
        path = tuple((row + index * down, col + index * across) for index in range(len(word)))
        if all(letters.get(cell) == letter for cell, letter in zip(path, word, strict=True)):
            return path
    return ()


class WordsLieAlongStraightLines(Rule):
    sentence = "Each lies along a straight line in one of the eight directions."
    reads = Expected(texts=Texts(LETTERS, in_every_cell=True), words=True)

    def model(self, model: Model) -> None:
        for row in word_rows(model.puzzle):
            missing = [place for place in row if not _FoundWords.of(model).paths[place]]
            if len(missing) > int(model.terms.alternatives):
                words, places = " and ".join(map(row.__getitem__, missing)), (Place(Layer.WORD, *at) for at in missing)
                raise MalformedPuzzleError(f"{words} cannot be found in the grid.", *places)
            model.none_of([UsedWords.of(model).used[place] for place in missing])

    def check(self, board: Board) -> Faults:
        words, used = board.puzzle.layer(Layer.WORD), board.solution.words_used
        unused = Counter(row for row, _ in words.keys() - used)
        yield from unless(all(unused[row] == int(board.terms.alternatives) for row, _ in words))
        straight_lines = defaultdict(list)
        for row, col in Grid(board.grid.rows, board.grid.cols).cells:
            letter = board.texts.get((row, col), " ") if (row, col) in board.filled else " "
            for line in enumerate((row, col, row + col, row - col)):
                straight_lines[line].append(letter)
        text = " ".join("".join(letters) for letters in straight_lines.values())
        yield from (() for place in used if words[place] not in text and words[place][::-1] not in text)


GENRE = Genre(
    id="word-search",
    names=("Word Search", "Wordsearch", "Word Find", "Word Hunt"),
    task="Find the words of the list in the grid.",
    answer=Answer(Solution(shaded=frozenset(), shown_as=Shown.WORDS), _FoundWords.of),
    rules=(WordsLieAlongStraightLines(),),
    prints=Expected(fills=Use.DECORATION, any_outline=True),
    vocabulary="locate appear always standard horizontally vertically diagonally forward backward read hidden letter",
    variants=((), ("ambiguous",)),
)
