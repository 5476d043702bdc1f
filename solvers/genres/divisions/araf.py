"""Araf."""

from puzzle_model.expected import DIGITS, UNKNOWN, Expected, Texts
from puzzle_model.grid import adjacent
from puzzle_model.links import parts
from puzzle_model.links.layout import LinkLayout
from puzzle_model.place import Layer
from solvers.answers import DIVISION
from solvers.board import Board, Faults, each
from solvers.claims import Claim, Topic
from solvers.genre import Genre
from solvers.literals import Lit
from solvers.model import Model, Number
from solvers.rule import Rule
from solvers.rules.divisions import DIVISION_WORDS, cells_in_no_part
from solvers.vocabulary.division import Division


class AreasLieBetweenTwoNumbers(Rule):
    sentence = "Each holds exactly two numbers, and has more cells than the smaller and fewer than the larger."
    reads = Expected(texts=Texts(DIGITS + UNKNOWN))
    claims = (Claim(Topic.CLUES_IN_A_PART, 2),)

    def model(self, model: Model) -> None:
        """A region grows from its smaller number, or from the first where that is not known."""
        known, cells = model.numbers(), len(model.grid.cells)
        numbers = {
            clue: known.get(clue, {-1: (low := model.new_bool()), cells + 1: ~low})
            for clue in model.puzzle.layer(Layer.TEXT)
        }
        clues, free = sorted(numbers, key=lambda clue: min(numbers[clue])), set(model.puzzle.cells_without(Layer.TEXT))
        for index, clue in enumerate(clues):
            distance = distances_from(clue, free)
            partners = {
                other: areas
                for other in clues[index + 1 :]
                if (
                    areas := _areas(
                        numbers[clue], numbers[other], min(distance.get(cell, cells) for cell in adjacent(other)) + 2
                    )
                )
            }
            if partners:
                largest = min(max(most for areas in partners.values() for _, most, _ in areas), cells)
                members = {
                    cell: model.new_bool() for cell in (*(c for c in distance if distance[c] < largest), *partners)
                }
                Division.of(model).add_open_part(clue, members, largest)
                model.exactly_one([~members[clue], *(members[other] for other in partners)])
                for other, areas in partners.items():
                    model.any_of(~members[other], *(model.both(*when) for _, _, when in areas))
                    for least, most, when in areas:
                        model.count(members.values(), least, most, (members[other], *when))
        Division.of(model).covers(model.grid.cells)

    def check(self, board: Board) -> Faults:
        yield from each(cells_in_no_part(board))
        for part in board.parts:
            texts, size = [board.texts[cell] for cell in part if cell in board.texts], len(part)
            below = [any(board.means(text, value) for value in range(size)) for text in texts]
            above = [
                any(board.means(text, value) for value in range(size + 1, _far_above(board, text))) for text in texts
            ]
            if len(texts) != 2 or not ((below[0] and above[1]) or (below[1] and above[0])):
                yield part


def _areas(first: Number, second: Number, fewest: int) -> list[tuple[int, int, tuple[Lit, Lit]]]:
    """For each two values that leave room, the least and most cells, and the values' literals."""
    ranges = ((max(min(a, b) + 1, fewest), max(a, b) - 1, (first[a], second[b])) for a in first for b in second)
    return [(least, most, when) for least, most, when in ranges if least <= most]


def _far_above(board: Board, text: str) -> int:
    return len(board.grid.cells) + 2 + (int(text) if text.isdecimal() else 0)


GENRE = Genre(
    id="araf",
    names=("Araf",),
    task="Divide the grid into connected regions.",
    answer=DIVISION,
    rules=(AreasLieBetweenTwoNumbers(),),
    prints=Expected(any_outline=True),
    link=LinkLayout(("araf",), (parts.NUMBERS,)),
    vocabulary=f"{DIVISION_WORDS} strictly between size circle value equal greater less",
)
