"""Nurikabe."""

from itertools import islice

from puzzle_model.expected import DIGITS, Expected, Texts
from puzzle_model.grid import Cell, adjacent, groups
from puzzle_model.link_layout import LinkLayout, Part
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Look
from solvers.checks.board import Board, Faults, rule
from solvers.checks.shading import clue_cells_stay_empty, filled_cells_connect, no_filled_2x2
from solvers.formula import TRUE
from solvers.genre import Genre, KeyWords
from solvers.model import Model, Number
from solvers.terms import UNKNOWN
from solvers.vocabulary.connectivity import within_reach
from solvers.vocabulary.division import Division, connected_sets
from solvers.vocabulary.shading import Shading

_MOST_PIECES = 400  # of one island; beyond this it is left open


def rules(puzzle: Puzzle, model: Model) -> Shading:
    clues = puzzle.layer(Layer.TEXT)
    sea = Shading(model)
    sea.leaves(clues)
    sizes = model.numbers()
    rooms = {clue: _room(sea, clue, sizes.get(clue)) for clue in clues}
    sea.covers(set(puzzle.grid.cells).difference(*rooms.values()))
    islands = Division(model)
    for clue, room in rooms.items():
        _add_island(islands, clue, room, sizes.get(clue))
    islands.covers(sea.inverse().cells)
    for (a, b), joined in islands.joined.items():
        model.any_of(sea[a], sea[b], joined)
    sea.has_no_2x2()
    sea.is_connected()
    return sea


def _room(sea: Shading, clue: Cell, size: Number | None) -> list[Cell]:
    """The cells that a clue's island can reach."""
    others = [other for other in sea.model.puzzle.layer(Layer.TEXT) if other != clue]
    free = {cell for cell, lit in sea.cells.items() if not sea.model.is_known(lit)}
    free.difference_update(others, *map(adjacent, others))
    return within_reach(clue, free, max(*size, 1) - 1 if size else None)


def _add_island(islands: Division, clue: Cell, room: list[Cell], size: Number | None) -> None:
    model = islands.model
    pieces = list(islice(connected_sets(clue, set(room), max(size)), _MOST_PIECES)) if size else []
    if size and len(pieces) < _MOST_PIECES:
        for value, chosen in size.items():
            model.exactly_one([~chosen, *(islands.add_piece(piece) for piece in pieces if len(piece) == value)])
    else:
        members = {cell: TRUE if cell == clue else model.new_bool() for cell in room}
        islands.add_open_part(clue, members, max(size) if size else None)
        model.count_is(list(members.values()), size or {})


@rule("An island does not hold exactly one number")
def one_number_on_each_island(board: Board) -> Faults:
    return (island for island in groups(board.unfilled) if len(island.intersection(board.texts)) != 1)


@rule("An island is not as large as its number")
def island_sizes(board: Board) -> Faults:
    size = {cell: len(island) for island in groups(board.unfilled) for cell in island}
    return board.wrong_numbers(lambda cell: size.get(cell, 0))


GENRE = Genre(
    id="nurikabe",
    names=("Nurikabe", "Islands", "Islands in the Stream"),
    summary="Shade some cells without numbers. The unshaded cells form islands, which touch only at corners; each "
    "holds exactly one number and has that many cells. The shaded cells are all connected by their sides, and fill no "
    "2x2 block.",
    expects=Expected(texts=Texts(DIGITS + UNKNOWN, lowest=1), any_outline=True),
    look=Look.SHADING,
    model=rules,
    checks=(clue_cells_stay_empty, one_number_on_each_island, island_sizes, filled_cells_connect, no_filled_2x2),
    key_words=KeyWords(("black", "sea", "ocean", "wall", "water"), ("white", "island")),
    link=LinkLayout(("nurikabe",), (Part.NUMBERS,)),
    vocabulary="black white empty region area size group sea ocean water stream river wall divide separate leave "
    "remain overlap colour color adjacent edge diagonally entirely completely square pool belong contain",
    variants=((), ("off-by-one",)),
)
