"""Minesweeper."""

from puzzle_model.expected import Expected, Texts
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.place import Layer, Mark
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look
from solvers.checks.board import Board, Faults, rule, touching
from solvers.checks.shading import clue_cells_stay_empty, crosses_stay_empty
from solvers.genre import Genre, KeyWords
from solvers.model import Model
from solvers.vocabulary.shading import Shading


def rules(puzzle: Puzzle, model: Model) -> Shading:
    mines = Shading(model)
    mines.leaves(puzzle.layer(Layer.TEXT))
    for cell, number in model.numbers().items():
        model.count_is(mines.around(cell), number)
    if total := puzzle.value(Layer.COUNT):
        model.count(mines.variables, int(total), int(total))
    return mines


@rule("A number does not count the mines round it")
def mine_counts(board: Board) -> Faults:
    return board.wrong_numbers(lambda cell: board.count(touching(cell)))


@rule("The total of mines is not the given one")
def total_of_mines(board: Board) -> Faults:
    total = board.puzzle.value(Layer.COUNT)
    return [()] if total and int(total) != len(board.filled) else []


GENRE = Genre(
    id="minesweeper",
    names=("Minesweeper", "Mines", "Minesweepers", "Mine Sweeper"),
    summary="Put mines into some cells without numbers, at most one into each. A number tells how many of the eight "
    "cells round it hold a mine. The total of mines may be given.",
    expects=Expected(
        texts=Texts(highest=8), marks=frozenset({Mark.CROSS}), captions=frozenset({Layer.COUNT}), any_outline=True
    ),
    look=Look.MINES,
    model=rules,
    checks=(clue_cells_stay_empty, mine_counts, total_of_mines, crosses_stay_empty),
    key_words=KeyWords(("mine",)),
    link=LinkLayout(("mines",), (Part.NUMBERS,)),
    vocabulary="place locate find hidden empty adjacent neighbouring neighboring surrounding diagonally touching "
    "including edge corner",
    givens=frozenset({Layer.MARK, Layer.COUNT}),
)
