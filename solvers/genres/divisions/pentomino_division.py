"""Pentomino Division."""

from puzzle_model.expected import LETTERS, Expected, Texts, Use
from puzzle_model.place import Layer
from puzzle_model.shape import usual_letter
from solvers.answers import DIVISION
from solvers.board import Board, Faults, each, shape_of
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.model import Model
from solvers.rule import Rule
from solvers.rules.divisions import DIVISION_WORDS, GivenBordersStay, cells_in_no_part
from solvers.rules.shapes import SHAPE_BANK, shown_or_pentominoes, unlike_the_bank
from solvers.vocabulary.division import Division
from solvers.vocabulary.shapes import bank_or_pentominoes, place_bank


class PartsAreTheSet(Rule):
    sentence = (
        "Each is used once, and may be turned and mirrored. A letter names the shape that covers it, and black cells "
        "are left out."
    )
    reads = SHAPE_BANK | Expected(texts=Texts(LETTERS), fills=Use.CLUE)
    claims = (Claim(Topic.REFLECTION),)

    def model(self, model: Model) -> None:
        division, letters = Division.of(model), model.puzzle.layer(Layer.TEXT)
        cells = sorted({*model.puzzle.cells_without(Layer.FILL), *letters})
        placements = place_bank(model, bank_or_pentominoes(model.puzzle), cells, division.admits)
        model.none_of(
            [lit for lit, under, letter in placements if any(letters.get(cell, letter) != letter for cell in under)]
        )
        division.add_placements(placements)
        division.covers(cells)

    def check(self, board: Board) -> Faults:
        yield from each(cells_in_no_part(board) ^ (board.puzzle.layer(Layer.FILL).keys() - board.texts.keys()))
        yield from unlike_the_bank(board, board.parts, shown_or_pentominoes(board))
        printed = {shape.canonical: letter for shape, letter in board.puzzle.bank}
        for cell in board.part_of.keys() & board.texts.keys():
            shape = shape_of(board.part_of[cell]).canonical
            if board.texts[cell] != printed.get(shape, usual_letter(shape)):
                yield [cell]


GENRE = Genre(
    id="pentomino-division",
    names=("Pentomino Division", "Shape Division (Pentominoes)", "Pentomino Dissection", "Pentominoes"),
    task="Divide the grid into the shapes that are shown, or else the twelve pentominoes.",
    answer=DIVISION,
    rules=(PartsAreTheSet(), GivenBordersStay()),
    prints=Expected(any_outline=True),
    vocabulary=f"{DIVISION_WORDS} rotate reflect rotation reflection piece full complete set different appear",
    givens=frozenset({Layer.TEXT}),
)
