"""Domino Search."""

from collections import Counter, defaultdict
from itertools import combinations, combinations_with_replacement

from puzzle_model.expected import DIGITS, LETTERS, Bank, Expected, Texts, Use
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle
from solvers.answers import DIVISION
from solvers.board import Board, Faults, each, unless
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.divisions import GivenBordersStay
from solvers.terms import MalformedPuzzleError
from solvers.vocabulary.division import Division


class EachDominoAppearsOnce(Rule):
    sentence = (
        "Each domino of the set appears once, either way round. Where no set is shown, it holds every pair of the "
        "grid's values once. Black cells are left out."
    )
    reads = Expected(texts=Texts(DIGITS + LETTERS, in_every_cell=True), fills=Use.CLUE, bank=Bank.DOMINOES)

    def model(self, model: Model) -> None:
        values, wanted, division = model.puzzle.layer(Layer.TEXT), _dominoes(model.puzzle), Division.of(model)
        places = defaultdict(list)
        for a, b in model.grid.edges:
            if a in values and b in values:
                places[_domino(values[a], values[b])].append(division.add_piece((a, b)))
        for domino in sorted(wanted.keys() | places.keys()):
            model.count(places[domino], wanted[domino], wanted[domino])
        division.covers(list(values))

    def check(self, board: Board) -> Faults:
        yield from each(board.part_of.keys() ^ board.texts.keys())
        printed = [sorted(text.split()) for text in board.puzzle.layer(Layer.DOMINO).values()]
        found = [sorted(board.texts.get(cell, "") for cell in part) for part in board.parts]
        if printed:
            yield from unless(sorted(found) == sorted(printed))
        else:
            every = [[a, b] for a in set(board.texts.values()) for b in set(board.texts.values()) if a <= b]
            yield from unless(sorted(found) in (sorted(every), sorted(pair for pair in every if pair[0] != pair[1])))


def _domino(*values: str) -> tuple[str, ...]:
    return tuple(sorted(values))


def _dominoes(puzzle: Puzzle) -> Counter[tuple[str, ...]]:
    """The printed set, else the complete set that fits the grid, with doubles or without."""
    if printed := puzzle.layer(Layer.DOMINO):
        return Counter(_domino(*text.split()) for text in printed.values())
    values = puzzle.layer(Layer.TEXT).values()
    for pairs in (combinations_with_replacement, combinations):
        complete = Counter(_domino(*pair) for pair in pairs(set(values), 2))
        if 2 * len(complete) == len(values):
            return complete
    raise MalformedPuzzleError("No set of dominoes is given, and no complete set fits the grid.")


GENRE = Genre(
    id="domino-search",
    names=(
        "Domino Search",
        "Dominoes",
        "Domino Hunt",
        "Domino Division",
        "Dominosa",
        "Domino Dissection",
        "Dominos",
        "Domino",
    ),
    task="Divide the grid into dominoes, pairs of cells that share a side.",
    answer=DIVISION,
    rules=(EachDominoAppearsOnce(), GivenBordersStay()),
    prints=Expected(any_outline=True),
    givens=frozenset(),
    vocabulary="full complete combination tile piece placed removed boundary line locate find orientation rotate "
    "matter checklist provided convenience list overlap digit region half",
    numbers_are_labels=True,
)
