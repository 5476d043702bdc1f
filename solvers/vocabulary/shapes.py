"""Placing the shapes of a bank."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from puzzle_model.grid import Cell, adjacent, diagonal
from puzzle_model.place import Layer, Option, Place
from puzzle_model.puzzle import Puzzle
from puzzle_model.shape import PENTOMINOES, Shape
from solvers.literals import Lit
from solvers.model import Model
from solvers.terms import BankUse, MalformedPuzzleError
from solvers.vocabulary.connectivity import within_reach
from solvers.vocabulary.shading import Shading

Pieces = Sequence[tuple[Shape, str]]


class Placement(NamedTuple):
    lit: Lit
    cells: tuple[Cell, ...]
    letter: str


def printed_bank(puzzle: Puzzle) -> Pieces:
    if not puzzle.bank:
        raise MalformedPuzzleError("The puzzle needs a set of shapes, and has none.")
    for index, (shape, _) in zip(puzzle.layer(Layer.SHAPE), puzzle.bank, strict=True):
        if len(within_reach(shape.cells[0], shape.cells)) < len(shape):
            raise MalformedPuzzleError(f"The shape {shape} is not in one piece.", Place(Layer.SHAPE, *index))
    return puzzle.bank


def bank_or_pentominoes(puzzle: Puzzle) -> Pieces:
    return printed_bank(puzzle) if puzzle.bank else [(shape, letter) for letter, shape in PENTOMINOES.items()]


def letter_of(puzzle: Puzzle, shape: Shape, otherwise: str) -> str:
    """The letter that the page gives a shape, where it prints one."""
    return next((letter for printed, letter in puzzle.bank if printed.canonical == shape.canonical), otherwise)


def positions(forms: Iterable[Shape], room: Collection[Cell]) -> Iterator[tuple[Cell, ...]]:
    """Every way to lay one of the forms in the room, unturned, each as cells in reading order."""
    own = {cell: cell for cell in sorted(room)}

    @cache
    def shifted(down: int, across: int) -> list[Cell | None]:
        return [own.get((row + down, col + across)) for row, col in own]

    for form in forms:
        yield from filter(all, zip(*(shifted(row, col - form.cells[0][1]) for row, col in form.cells), strict=True))


def place_bank(
    model: Model, bank: Pieces, room: Collection[Cell], fits: Callable[[tuple[Cell, ...]], bool] | None = None
) -> list[Placement]:
    """Each shape is placed as often as the bank shows it. Equal shapes share literals, so they cannot be swapped."""
    may_reflect = not model.puzzle.has(Option.NO_REFLECTIONS)
    kinds = [(shape.orientations if may_reflect else shape.rotations, letter) for shape, letter in bank]
    letters = dict(reversed(kinds))
    placements = []
    for forms, copies in Counter(forms for forms, _ in kinds).items():
        found = [Placement(model.new_bool(), cells, letters[forms]) for cells in filter(fits, positions(forms, room))]
        model.count([lit for lit, _, _ in found], 0 if model.terms.bank is BankUse.SOME else copies, copies)
        placements += found
    return placements


def covering(placements: Iterable[Placement]) -> defaultdict[Cell, list[Lit]]:
    lits = defaultdict(list)
    for lit, cells, _ in placements:
        for cell in cells:
            lits[cell].append(lit)
    return lits


def is_made_of(shading: Shading, placements: Sequence[Placement]) -> None:
    """The filled cells are those of the chosen placements, which do not overlap."""
    over = covering(placements)
    for cell, filled in shading.cells.items():
        shading.model.exactly_one([*over[cell], ~filled])
    shading.lettered += placements


def forms_the_bank(shading: Shading, bank: Pieces, may_touch_at_corners: bool) -> list[Placement]:
    """The groups of filled cells are the bank's shapes."""
    model = shading.model
    room = [cell for cell, lit in shading.cells.items() if not lit.opposite.is_known]
    given = {cell for cell, lit in shading.cells.items() if lit.is_known}
    near = {cell: adjacent(cell) if may_touch_at_corners else adjacent(cell) + diagonal(cell) for cell in room}

    def halo(cells: tuple[Cell, ...]) -> set[Cell]:
        return {other for cell in cells for other in near[cell]}.difference(cells)

    placements = place_bank(model, bank, room, (lambda cells: given.isdisjoint(halo(cells))) if given else None)
    for lit, cells, _ in placements:
        model.all_of([~filled for filled in shading.at(halo(cells))], (lit,))
    is_made_of(shading, placements)
    if model.terms.bank is not BankUse.SOME:
        area = sum(len(shape) for shape, _ in bank)
        model.count(shading.variables, area, area)
        if not may_touch_at_corners:
            takes_up_corners(shading, bank, shared=0)
    return placements


def takes_up_corners(shading: Shading, bank: Pieces, shared: int) -> None:
    """Implied where shapes share so many corners of cells. In a crowded grid it shows how little room may be wasted."""
    taken = sum(len(_corners(shape.cells)) for shape, _ in bank) - shared
    round_corners = (product((row - 1, row), (col - 1, col)) for row, col in sorted(_corners(shading.cells)))
    shading.model.count([shading.model.either(*shading.at(cells)) for cells in round_corners], taken, taken)


def _corners(cells: Iterable[Cell]) -> set[Cell]:
    return {corner for row, col in cells for corner in product((row, row + 1), (col, col + 1))}
