"""Sashigane."""

from collections.abc import Iterator
from itertools import product

from puzzle_model.expected import DIGITS, UNKNOWN, Expected, Texts
from puzzle_model.grid import Cell, Side
from puzzle_model.links import genre_parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer, Mark
from puzzle_model.puzzle import Puzzle
from solvers.answers import DIVISION
from solvers.board import Board, Faults, each
from solvers.genre import Genre
from solvers.literals import FALSE, TRUE
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.divisions import DIVISION_WORDS, cells_in_no_part
from solvers.vocabulary.division import Division


class PartsAreLShapes(Rule):
    sentence = (
        "A circle is the bend of its L, and a number in it tells how many cells the L has. An arrow is at an end, and "
        "points towards the bend. An L may hold any number of clues."
    )
    reads = Expected(
        texts=Texts(DIGITS + UNKNOWN, lowest=3), marks=frozenset({Mark.WHITE_CIRCLE}), arrows=True, bare_arrows=True
    )

    def model(self, model: Model) -> None:
        puzzle, division, numbers = model.puzzle, Division.of(model), model.numbers()
        for bend in puzzle.cells_without(Layer.ARROW):
            upright, level = (
                [*_arms(puzzle, bend, one, other), *_arms(puzzle, bend, other, one)]
                for one, other in ((Side.TOP, Side.BOTTOM), (Side.LEFT, Side.RIGHT))
            )
            for first, second in product(upright, level):
                fits = numbers[bend].get(1 + len(first) + len(second), FALSE) if bend in numbers else TRUE
                if fits is not FALSE:
                    model.all_of([fits], (division.add_piece({bend, *first, *second}),))
        division.covers(model.grid.cells)

    def check(self, board: Board) -> Faults:
        yield from each(cells_in_no_part(board))
        arrows, circles = board.puzzle.layer(Layer.ARROW), {*board.texts, *board.puzzle.layer(Layer.MARK)}
        for part in board.parts:
            ways = {cell: [side for side in Side if side.beyond(cell) in part] for cell in part}
            bends = {cell for cell, sides in ways.items() if len({abs(side.step[0]) for side in sides}) == 2}
            is_an_l = len(bends) == 1 and len(ways[min(bends)]) == 2
            if (
                not is_an_l
                or part & circles - bends
                or any(ways[cell] != [arrows[cell]] for cell in part if cell in arrows)
            ):
                yield part
        yield from board.wrong_numbers(lambda cell: len(board.part_of.get(cell, ())))


def _arms(puzzle: Puzzle, bend: Cell, side: Side, back: Side) -> Iterator[list[Cell]]:
    ray = puzzle.grid.ray(bend, side.step)
    for length, cell in enumerate(ray, 1):
        arrow = puzzle.layer(Layer.ARROW).get(cell)
        if cell in puzzle.layer(Layer.MARK) or cell in puzzle.layer(Layer.TEXT) or arrow not in (None, back):
            return
        yield ray[:length]
        if arrow:
            return


GENRE = Genre(
    id="sashigane",
    names=("Sashigane",),
    task="Divide the grid into L shapes that are one cell wide.",
    answer=DIVISION,
    rules=(PartsAreLShapes(),),
    prints=Expected(any_outline=True),
    link=LinkLayout(("sashigane",), (genre_parts.SASHIGANE_CLUES,)),
    vocabulary=f"{DIVISION_WORDS} width corner elbow leg arm tip size located block",
    givens=frozenset({Layer.MARK, Layer.ARROW}),
)
