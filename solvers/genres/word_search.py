"""Word Search. Only which words are used makes the answer, even if a short one can be found twice."""

from collections import defaultdict
from itertools import product

from puzzle_model.expected import LETTERS, Expected, Texts, Use
from puzzle_model.grid import Cell, Grid, adjacent, diagonal
from puzzle_model.place import Layer, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import EMPTY, FILLED, Look, Solution
from solvers.checks.board import Board, Faults, rule
from solvers.formula import Truth
from solvers.genre import Genre
from solvers.model import CustomAnswer, Model
from solvers.terms import MalformedPuzzleError
from solvers.word_clues import rows_are_used_up, word_rows, words_in_use

_DIRECTIONS = adjacent((0, 0)) + diagonal((0, 0))


def rules(puzzle: Puzzle, model: Model) -> CustomAnswer:
    used = words_in_use(model)
    paths = {place: _find(puzzle, word) for place, word in puzzle.layer(Layer.WORD).items()}
    for row in word_rows(puzzle):
        missing = [place for place in row if not paths[place]]
        if len(missing) > int(model.terms.alternatives):
            words = " and ".join(row[place] for place in missing)
            raise MalformedPuzzleError(
                f"{words} cannot be found in the grid.", *(Place(Layer.WORD, *place) for place in missing)
            )
        model.all_of([~used[place] for place in missing])

    def read(truth: Truth) -> Solution:
        chosen = [place for place, lit in used.items() if lit in truth]
        tokens = dict.fromkeys(puzzle.grid.cells, EMPTY) | {cell: FILLED for place in chosen for cell in paths[place]}
        return Solution(Look.WORDS, tokens, paths=tuple(paths[place] for place in chosen), words_used=frozenset(chosen))

    return CustomAnswer(list(used.values()), read)


def _find(puzzle: Puzzle, word: str) -> tuple[Cell, ...]:
    letters = puzzle.layer(Layer.TEXT)
    for (row, col), (down, across) in product((cell for cell in letters if letters[cell] == word[0]), _DIRECTIONS):
        path = tuple((row + index * down, col + index * across) for index in range(len(word)))
        if all(letters.get(cell) == letter for cell, letter in zip(path, word, strict=True)):
            return path
    return ()


@rule("The words that are used are not those that the list asks for")
def the_list_is_used_up(board: Board) -> Faults:
    return [] if rows_are_used_up(board, board.solution.words_used) else [()]


@rule("A word that is used does not lie along a line of marked cells")
def used_words_are_marked(board: Board) -> Faults:
    straight_lines = defaultdict(list)
    for row, col in Grid(board.grid.rows, board.grid.cols).cells:
        letter = board.texts.get((row, col), " ") if (row, col) in board.filled else " "
        for line in enumerate((row, col, row + col, row - col)):
            straight_lines[line].append(letter)
    text = " ".join("".join(letters) for letters in straight_lines.values())
    words = (word for place, word in board.puzzle.layer(Layer.WORD).items() if place in board.solution.words_used)
    return (() for word in words if word not in text and word[::-1] not in text)


GENRE = Genre(
    id="word-search",
    names=("Word Search", "Wordsearch", "Word Find", "Word Hunt"),
    summary="Find the words of the list in the grid. Each lies along a straight line in one of the eight directions.",
    expects=Expected(texts=Texts(LETTERS, in_every_cell=True), words=True, fills=Use.DECORATION, any_outline=True),
    look=Look.WORDS,
    model=rules,
    checks=(the_list_is_used_up, used_words_are_marked),
    vocabulary="locate appear always standard horizontally vertically diagonally forward backward read hidden letter",
    variants=((), ("ambiguous",)),
)
