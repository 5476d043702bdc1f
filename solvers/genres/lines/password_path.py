"""Password Path."""

from itertools import pairwise

from puzzle_model.expected import Expected, Use
from puzzle_model.grid import touching
from puzzle_model.place import Layer, Place
from puzzle_model.solution import Solution
from solvers.answers import VALUES, Answer
from solvers.board import Board, Faults, each, unless
from solvers.claims import Claim, Parameter, Topic
from solvers.genre import Genre
from solvers.literals import FALSE, TRUE, Truth
from solvers.model import Model, Shared
from solvers.rule import Rule
from solvers.rules.letters import LETTERS_AND_A_WORD
from solvers.rules.loops import LOOP_WORDS
from solvers.rules.values import has_repeats
from solvers.terms import MalformedPuzzleError


class _Walk(Shared):
    """One path through all cells, from the first to the last, by sides and corners."""

    def __init__(self, model: Model) -> None:
        cells, letters, word = model.grid.cells, model.puzzle.layer(Layer.TEXT), model.puzzle.value(Layer.SYMBOLS)
        if not word:
            raise MalformedPuzzleError("The puzzle needs its password, and has none.", Place(Layer.SYMBOLS))
        pairs = ((a, b) for a in cells[:-1] for b in touching(a) if b in model.grid and b != cells[0])
        self.steps = {(a, b): model.new_bool() for a, b in pairs if letters[a] + letters[b] in 2 * word}
        stays = [(cell, cell, FALSE) for cell in cells if len(cells) > 1]
        model.circuit([(cells[-1], cells[0], TRUE), *stays, *((a, b, lit) for (a, b), lit in self.steps.items())])
        self._first, self.variables = cells[0], list(self.steps.values())

    def read(self, truth: Truth) -> Solution:
        following, path = {a: b for (a, b), lit in self.steps.items() if lit in truth}, [self._first]
        while path[-1] in following:
            path.append(following[path[-1]])
        return Solution(values={cell: order for order, cell in enumerate(path, 1)}, paths=(tuple(path),))


class OnePathThroughAllCells(Rule):
    sentence = "It steps across, down or diagonally, visits every cell once, and never crosses itself."
    claims = (Claim(Topic.EVERY_CELL_IS_USED), Claim(Topic.CROSSING, False))

    def model(self, model: Model) -> None:
        steps = _Walk.of(model).steps
        for a, b, c, d in model.grid.blocks:
            model.at_most_one(steps.get(step, FALSE) for step in ((a, d), (d, a), (b, c), (c, b)))

    def check(self, board: Board) -> Faults:
        path, cells = sorted(board.written, key=board.written.__getitem__), board.grid.cells
        yield from unless(
            sorted(board.written.values()) == list(range(1, len(cells) + 1))
            and (path[0], path[-1]) == (cells[0], cells[-1])
        )
        yield from ((a, b) for a, b in pairwise(path) if b not in touching(a))
        yield from unless(not has_repeats([f"{a[0] + b[0]} {a[1] + b[1]}" for a, b in pairwise(path)]))


class PathSpellsThePassword(Rule):
    sentence = "Along it, the letters or digits spell the password over and over."
    reads = LETTERS_AND_A_WORD
    parameters = (Parameter.WORD,)

    def model(self, model: Model) -> None:
        word, letters = model.puzzle.value(Layer.SYMBOLS), model.puzzle.layer(Layer.TEXT)
        index = {cell: model.choice(i for i in range(len(word)) if word[i] == letters[cell]) for cell in letters}
        model.all_of([index[model.grid.cells[0]].get(0, FALSE)])
        for (a, b), step in _Walk.of(model).steps.items():
            for i, lit in index[a].items():
                model.any_of(~step, ~lit, index[b].get((i + 1) % len(word), FALSE))

    def check(self, board: Board) -> Faults:
        word = board.puzzle.value(Layer.SYMBOLS) or " "
        return each(
            cell for cell, order in board.written.items() if board.texts.get(cell) != word[(order - 1) % len(word)]
        )


GENRE = Genre(
    id="password-path",
    names=("Password Path", "Zigzag", "Zig Zag", "Password"),
    task="Draw a path from the top left cell to the bottom right one.",
    answer=Answer(VALUES.blank, _Walk.of),
    rules=(OnePathThroughAllCells(), PathSpellsThePassword()),
    prints=Expected(fills=Use.DECORATION, borders=Use.DECORATION),
    vocabulary=f"{LOOP_WORDS} find start end upper lower corner repeat repetition order sequence travel move eight",
    numbers_are_labels=True,
)
