"""Domino Search."""

from collections import Counter, defaultdict
from itertools import combinations, combinations_with_replacement

from puzzle_model.expected import DIGITS, LETTERS, Bank, Expected, Texts, Use
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look
from solvers.checks.board import Board, Faults, each, rule
from solvers.checks.values import given_borders_are_kept
from solvers.genre import Genre
from solvers.model import Model
from solvers.terms import MalformedPuzzleError
from solvers.vocabulary.division import Division


def rules(puzzle: Puzzle, model: Model) -> Division:
    values, wanted = puzzle.layer(Layer.TEXT), _dominoes(puzzle)
    division = Division(model)
    places = defaultdict(list)
    for a, b in puzzle.grid.edges:
        if a in values and b in values and (a, b) not in puzzle.borders:
            places[_domino(values[a], values[b])].append(division.add_piece((a, b)))
    for domino in sorted(wanted.keys() | places.keys()):
        model.count(places[domino], wanted[domino], wanted[domino])
    division.covers(list(values))
    return division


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


@rule("The dominoes do not cover exactly the cells with a value")
def values_are_covered(board: Board) -> Faults:
    return each(set().union(*board.parts) ^ board.texts.keys())


@rule("The parts are not the dominoes of the set")
def parts_match_the_set(board: Board) -> Faults:
    left = _dominoes(board.puzzle)
    for part in board.parts:
        domino = _domino(*(board.texts.get(cell, "") for cell in part))
        left[domino] -= 1
        if left[domino] < 0:
            yield part
    if +left:
        yield ()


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
    summary="Divide the grid into dominoes, pairs of cells that share a side, so that each domino of the set appears "
    "once, either way round. Where no set is shown, it holds every pair of the grid's values once. Black cells are "
    "left out, and given borders are kept.",
    expects=Expected(
        texts=Texts(DIGITS + LETTERS, in_every_cell=True),
        fills=Use.CLUE,
        borders=Use.CLUE,
        bank=Bank.DOMINOES,
        any_outline=True,
    ),
    look=Look.PARTS,
    model=rules,
    checks=(values_are_covered, parts_match_the_set, given_borders_are_kept),
    vocabulary="full complete combination tile piece placed removed boundary line locate find orientation rotate "
    "matter checklist provided convenience list overlap digit region half",
    givens=frozenset({Layer.BORDER_RIGHT, Layer.BORDER_BELOW}),
    numbers_are_labels=True,
)
