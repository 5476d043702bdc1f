"""Araf."""

from itertools import combinations, islice

from puzzle_model.expected import DIGITS, UNKNOWN, Expected, Texts
from puzzle_model.grid import Cell, adjacent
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
from solvers.vocabulary.connectivity import distances_from
from solvers.vocabulary.division import Division, connected_sets

_MOST_PIECES = 400  # round one number, on the way to another; beyond this their region is left open
_Areas = list[tuple[int, int, tuple[Lit, Lit]]]


class AreasLieBetweenTwoNumbers(Rule):
    sentence = "Each holds exactly two numbers, and has more cells than the smaller and fewer than the larger."
    reads = Expected(texts=Texts(DIGITS + UNKNOWN))
    claims = (Claim(Topic.CLUES_IN_A_PART, 2),)

    def model(self, model: Model) -> None:
        known, cells, division = model.numbers(), len(model.grid.cells), Division.of(model)
        numbers = {clue: known.get(clue) or model.choice((-1, cells + 1)) for clue in model.puzzle.layer(Layer.TEXT)}
        clues, free = sorted(numbers, key=lambda clue: min(numbers[clue])), set(model.puzzle.cells_without(Layer.TEXT))
        distance = {clue: distances_from(clue, free) for clue in clues}
        for first, second in combinations(clues, 2):
            fewest = min(distance[first].get(cell, cells) for cell in adjacent(second)) + 2
            if areas := _areas(numbers[first], numbers[second], fewest):
                largest = min(max(most for _, most, _ in areas), cells)
                far = {cell: sorted(distance[end].get(cell, cells) for end in (first, second)) for cell in sorted(free)}
                # A tree that joins three cells has half as many steps as the round trip, or more.
                room = [
                    cell
                    for cell, (near, other) in far.items()
                    if near + min(other, near + fewest - 1) + fewest - 1 <= 2 * largest - 2
                ]
                _add_regions(division, (first, second), room, largest, areas)
        division.covers(model.grid.cells)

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


def _add_regions(division: Division, pair: tuple[Cell, Cell], room: list[Cell], largest: int, areas: _Areas) -> None:
    model = division.model
    pieces = list(islice(connected_sets(pair[0], {pair[1], *room}, largest), _MOST_PIECES))
    if len(pieces) < _MOST_PIECES:
        for piece in (piece for piece in pieces if pair[1] in piece):
            if fitting := [model.both(*when) for least, most, when in areas if least <= len(piece) <= most]:
                model.any_of(~division.add_piece(piece), *fitting)
        return
    exists = model.new_bool()
    members = dict.fromkeys(pair, exists) | {cell: model.new_bool() for cell in room}
    division.add_open_part(pair[0], members, largest)
    model.any_of(~exists, *(model.both(*when) for _, _, when in areas))
    for least, most, when in areas:
        model.count(members.values(), least, most, (exists, *when))


def _areas(first: Number, second: Number, fewest: int) -> _Areas:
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
