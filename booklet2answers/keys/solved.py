"""A solved grid as Answer paragraphs speak of it: what is so of each cell."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from booklet2answers.keys.kinds import Kind, Trait
from puzzle_model.grid import Cell, Edge, adjacent, diagonal, edge
from puzzle_model.place import Layer, Mark
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import ARROW_STEPS, Solution, Symbol

_SYMBOL_TRAITS = {
    Symbol.PLUS: Trait.POSITIVE,
    Symbol.MINUS: Trait.NEGATIVE,
    Symbol.RISING: Trait.RISING,
    Symbol.FALLING: Trait.FALLING,
    Symbol.BAR_ACROSS: Trait.HORIZONTAL,
    Symbol.BAR_DOWN: Trait.VERTICAL,
}


@dataclass(frozen=True)
class Solved:
    puzzle: Puzzle
    solution: Solution

    def is_a(self, kind: Kind, cell: Cell) -> bool:
        return kind.fit(self.traits[cell]) is not None

    @cached_property
    def traits(self) -> dict[Cell, set[Trait]]:
        return {cell: self._traits(cell) for cell in self.puzzle.grid.cells}

    @cached_property
    def values(self) -> Mapping[Cell, int | str]:
        """What stands in a cell and can be given as it is."""
        solution = self.solution
        islands = self.puzzle.layer(Layer.TEXT) if solution.bridges is not None else {}
        symbols = (solution.symbols or {}).items()
        signs = {cell: symbol.value for cell, symbol in symbols if symbol.isascii() or symbol in ARROW_STEPS}
        return {**islands, **signs, **(solution.values or {})}

    @cached_property
    def parts(self) -> Mapping[Cell, frozenset[Cell]]:
        return {cell: part for part in (self.solution.division or {}).values() for cell in part}

    @cached_property
    def lines(self) -> list[frozenset[Edge]]:
        """The steps between cell centres: those of all loops together, and of each path or bridge apart."""
        solution = self.solution
        paths = [*(() if solution.words_used else solution.paths), *map(_span, solution.bridges or ())]
        lines = (solution.lines, *(frozenset(map(edge, path, path[1:])) for path in paths))
        return [line for line in lines if line]

    def words_found_twice(self) -> Iterator[tuple[str, set[Cell]]]:
        """Each such word of a word search, with the cells that only some of its places cover."""
        letters = self.puzzle.layer(Layer.TEXT)
        for path in self.solution.paths if self.solution.words_used else ():
            word = [letters.get(cell) for cell in path]
            rays = (_ray(start, step, len(path)) for start in letters for step in adjacent((0, 0)) + diagonal((0, 0)))
            places = [set(ray) for ray in rays if [letters.get(cell) for cell in ray] == word]
            if uncertain := set.union(*places) - set.intersection(*places):
                yield "".join(filter(None, word)), uncertain

    @cached_property
    def _neighbours(self) -> dict[Cell, list[Cell]]:
        """The cells that a line leads to from each."""
        neighbours: dict[Cell, list[Cell]] = {}
        for step in (step for line in self.lines for step in line):
            for cell, other in (step, step[::-1]):
                neighbours.setdefault(cell, []).append(other)
        return neighbours

    @cached_property
    def _bridges(self) -> dict[Cell, int]:
        """How many pass over each cell."""
        return {cell: count for ends, count in (self.solution.bridges or {}).items() for cell in _span(ends)[1:-1]}

    def _traits(self, cell: Cell) -> set[Trait]:
        puzzle, solution = self.puzzle, self.solution
        shaded, symbols = solution.shaded or frozenset(), solution.symbols or {}
        printed_black, is_clue = puzzle.layer(Layer.FILL).keys(), cell in puzzle.layer(Layer.TEXT)
        neighbours = [] if solution.bridges is not None and is_clue else self._neighbours.get(cell, [])
        domino = sorted(part) if len(part := self.parts.get(cell, frozenset())) == 2 else []
        along = [cell, *neighbours] if neighbours else domino
        is_across, is_down = _share(along, 0), _share(along, 1)
        drawn = (shaded, symbols, self.values, self.parts, self._neighbours)
        holds = {
            Trait.OCCUPIED: any(cell in each for each in drawn),
            Trait.SHADED: cell in (shaded or printed_black),
            Trait.BLACK: cell in (printed_black or shaded),
            Trait.IN_SHAPE: cell in shaded or cell in solution.letters,
            Trait.LABELED: cell in (solution.values or {}) or is_clue,
            Trait.CLUE: is_clue,
            Trait.DOTTED: cell in puzzle.layer(Layer.KEY_DOT),
            Trait.ON_LINE: bool(neighbours),
            Trait.STRAIGHT: len(neighbours) == 2 and (is_across or is_down),
            Trait.TURN: len(neighbours) == 2 and not (is_across or is_down),
            Trait.CROSSING: len(neighbours) == 4 or puzzle.layer(Layer.MARK).get(cell) == Mark.PLUS,
            Trait.HORIZONTAL: is_across,
            Trait.VERTICAL: is_down,
            Trait.SINGLE: self._bridges.get(cell) == 1,
            Trait.DOUBLE: self._bridges.get(cell) == 2,
        }
        if cell in symbols and symbols[cell] in _SYMBOL_TRAITS:
            holds[_SYMBOL_TRAITS[symbols[cell]]] = True
        return {trait for trait, is_so in holds.items() if is_so}


def _span(ends: Edge) -> list[Cell]:
    (top, left), (bottom, right) = ends
    return [(row, col) for row in range(top, bottom + 1) for col in range(left, right + 1)]


def _share(cells: Sequence[Cell], coordinate: int) -> bool:
    return bool(cells) and all(a[coordinate] == b[coordinate] for a, b in pairwise(cells))


def _ray(start: Cell, step: Cell, length: int) -> list[Cell]:
    return [(start[0] + index * step[0], start[1] + index * step[1]) for index in range(length)]
