"""A solved grid as Answer paragraphs speak of it: what is so of each cell."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from booklet2answers.keys.kinds import Kind, Trait
from puzzle_model.grid import Cell, Edge, adjacent, diagonal, edge
from puzzle_model.place import Layer, Mark
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import EMPTY, FILLED, LOOP_EXITS, Look, Solution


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
    def shaded(self) -> frozenset[Cell]:
        return frozenset(cell for cell, token in self.solution.tokens.items() if token == FILLED)

    @cached_property
    def values(self) -> Mapping[Cell, int | str]:
        """What is written into a cell."""
        tokens = {} if self.solution.look.is_divided else self.solution.tokens
        return {cell: token for cell, token in tokens.items() if token.isalnum()}

    @cached_property
    def parts(self) -> Mapping[Cell, frozenset[Cell]]:
        parts = self.solution.parts if self.solution.look.is_divided else {}
        return {cell: part for cell, part in parts.items() if self.solution.tokens[cell] != EMPTY}

    @cached_property
    def lines(self) -> list[frozenset[Edge]]:
        """The steps between cell centres: those of all loops together, and of each path apart."""
        loops = frozenset(
            edge(cell, (cell[0] + side.step[0], cell[1] + side.step[1]))
            for cell, token in self.solution.tokens.items()
            for side in LOOP_EXITS.get(token, ())
        )
        paths = self.solution.paths if self.solution.look is Look.PATHS else ()
        return [line for line in (loops, *(frozenset(map(edge, path, path[1:])) for path in paths)) if line]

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

    def _traits(self, cell: Cell) -> set[Trait]:
        puzzle, neighbours = self.puzzle, self._neighbours.get(cell, [])
        printed_black = puzzle.layer(Layer.FILL).keys()
        domino = sorted(part) if len(part := self.parts.get(cell, frozenset())) == 2 else []
        along = sorted([cell, *neighbours]) if neighbours else domino
        is_across, is_down = _share(along, 0), _share(along, 1)
        holds = {
            Trait.OCCUPIED: any(cell in each for each in (self.shaded, self.values, self.parts, self._neighbours)),
            Trait.SHADED: cell in (self.shaded or printed_black),
            Trait.BLACK: cell in (printed_black or self.shaded),
            Trait.IN_SHAPE: cell in self.shaded or cell in self.solution.letters,
            Trait.LABELED: cell in self.values or cell in puzzle.layer(Layer.TEXT),
            Trait.CLUE: cell in puzzle.layer(Layer.TEXT),
            Trait.DOTTED: cell in puzzle.layer(Layer.KEY_DOT),
            Trait.ON_LINE: bool(neighbours),
            Trait.STRAIGHT: len(neighbours) == 2 and (is_across or is_down),
            Trait.TURN: len(neighbours) == 2 and not (is_across or is_down),
            Trait.CROSSING: len(neighbours) == 4 or puzzle.layer(Layer.MARK).get(cell) == Mark.PLUS,
            Trait.HORIZONTAL: is_across,
            Trait.VERTICAL: is_down,
        }
        return {trait for trait, is_so in holds.items() if is_so}


def _share(cells: Sequence[Cell], coordinate: int) -> bool:
    return bool(cells) and all(a[coordinate] == b[coordinate] for a, b in pairwise(cells))


def _ray(start: Cell, step: Cell, length: int) -> list[Cell]:
    return [(start[0] + index * step[0], start[1] + index * step[1]) for index in range(length)]
