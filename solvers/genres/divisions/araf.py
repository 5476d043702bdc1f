"""Araf."""

from itertools import islice
from typing import NamedTuple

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
_LARGEST_HELD_NEAR = 30


class _Partner(NamedTuple):
    """A smaller number that a larger one may share its region with."""

    cell: Cell
    room: set[Cell]
    largest: int
    areas: _Areas


class AreasLieBetweenTwoNumbers(Rule):
    sentence = "Each holds exactly two numbers, and has more cells than the smaller and fewer than the larger."
    reads = Expected(texts=Texts(DIGITS + UNKNOWN))
    claims = (Claim(Topic.CLUES_IN_A_PART, 2),)

    def model(self, model: Model) -> None:
        known, cells, division = model.numbers(), len(model.grid.cells), Division.of(model)
        numbers = {clue: known.get(clue) or model.choice((-1, cells + 1)) for clue in model.puzzle.layer(Layer.TEXT)}
        clues, free = sorted(numbers, key=lambda clue: min(numbers[clue])), set(model.puzzle.cells_without(Layer.TEXT))
        distance = {clue: distances_from(clue, free) for clue in clues}
        for larger in clues:
            partners = []
            for smaller in (clue for clue in clues if clue != larger):
                fewest = min(distance[larger].get(cell, cells) for cell in adjacent(smaller)) + 2
                if areas := _areas(numbers[smaller], numbers[larger], fewest, cells):
                    largest = max(most for _, most, _ in areas)
                    far = {cell: sorted(distance[end].get(cell, cells) for end in (smaller, larger)) for cell in free}
                    # A tree that joins three cells has half as many steps as the round trip, or more.
                    room = {
                        cell
                        for cell, (near, other) in far.items()
                        if near + min(other, near + fewest - 1) + fewest - 1 <= 2 * largest - 2
                    }
                    partners.append(_Partner(smaller, room, largest, areas))
            if unlisted := [partner for partner in partners if not _add_pieces(division, larger, partner)]:
                _add_open_region(division, larger, unlisted)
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


def _add_pieces(division: Division, larger: Cell, partner: _Partner) -> bool:
    """False where they are too many."""
    model = division.model
    pieces = list(islice(connected_sets(partner.cell, {larger, *partner.room}, partner.largest), _MOST_PIECES))
    if len(pieces) == _MOST_PIECES:
        return False
    for piece in (piece for piece in pieces if larger in piece):
        if fitting := [model.both(*when) for least, most, when in partner.areas if least <= len(piece) <= most]:
            model.any_of(~division.add_piece(piece), *fitting)
    return True


def _add_open_region(division: Division, larger: Cell, partners: list[_Partner]) -> None:
    """One for all of a number's partners, so that what the solver learns of its cells holds for each."""
    model = division.model
    exists = model.new_bool()
    chosen = model.choice((partner.cell for partner in partners), exists)
    inner = {cell: model.new_bool() for cell in sorted({cell for partner in partners for cell in partner.room})}
    members, largest = {larger: exists} | chosen | inner, max(partner.largest for partner in partners)
    if largest > _LARGEST_HELD_NEAR:
        division.add_winding_part(larger, members)
    else:
        division.add_open_part(larger, members, largest)
    size = model.new_int(0, largest)
    model.linear([(size, -1), *((lit, 1) for lit in members.values())], 0, 0)
    for smaller, room, _, areas in partners:
        model.none_of([lit for cell, lit in inner.items() if cell not in room], (chosen[smaller],))
        model.any_of(~chosen[smaller], *(model.both(*when) for _, _, when in areas))
        for least, most, when in areas:
            model.linear([(size, 1)], least, most, (chosen[smaller], *when))


def _areas(smaller: Number, larger: Number, fewest: int, cells: int) -> _Areas:
    """For each two values that leave room, the least and most cells, and the values' literals."""
    ranges = ((max(a + 1, fewest), min(b - 1, cells), (smaller[a], larger[b])) for a in smaller for b in larger)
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
