"""The ways in which a picture may be taken, for each part of a solution."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from booklet2answers.answering.second_look import CLEAR
from booklet2answers.printed.splits import splits
from puzzle_model.clues.addresses import InCell
from puzzle_model.clues.catalogue import kinds
from puzzle_model.drawn import Drawn
from puzzle_model.grid import Cell, Edge, Side, adjacent, edge, groups
from puzzle_model.place import Layer
from puzzle_model.puzzle import Puzzle
from puzzle_model.solution import Shown, Solution, Symbol, Value, numbered

_SUMS = (Layer.ACROSS, Layer.DOWN)
_OBJECTS = (Shown.SHIPS, Shown.STARS, Shown.BULBS, Shown.MINES, Shown.TENTS)
_MOST_UNREAD = 0.2  # the share of the values that may be illegible


class Take(NamedTuple):
    fields: Mapping[str, Any]
    """Of a Solution."""
    is_clear: bool
    """Whether the picture can hardly mean anything else."""


@dataclass(frozen=True)
class PartReader:
    drawn: Drawn
    puzzle: Puzzle
    blank: Solution
    ours: Solution | None
    """It stands in where a clue hides the answer. With none, such places are read like the others."""

    def shadings(self) -> Iterator[Take]:
        """Publishers differ in how they show a genre, so other ways are tried too; only the usual one can be clear."""
        shown = self.blank.shown_as
        texts = self._cells_with(Layer.TEXT, Layer.ARROW, *_SUMS)
        others = clue_cells(self.puzzle, Layer.TEXT, *(() if self.ours else (Layer.MARK,)))
        is_alone = self.blank.lines is None and self.blank.values is None and shown not in _OBJECTS
        covered = (others if self.ours else frozenset()) | (frozenset() if is_alone else texts)
        is_full = all(cell in self.drawn.symbols for cell in self._cells)
        for measures, hidden, is_usual in (
            (self.drawn.bodies, covered, shown is Shown.SHADE or (shown is Shown.CIRCLES and is_full)),
            (self.drawn.grounds, covered, False),
            (self.drawn.objects, others | texts, shown in _OBJECTS),
        ):
            known = hidden & (self.ours.shaded or frozenset()) if self.ours else frozenset()
            for split in splits(measures, self._cells - hidden):
                yield Take({"shaded": split.drawn | known}, split.is_clear and is_usual)
                if is_alone:
                    yield Take({"shaded": (self._cells - hidden - split.drawn) | known}, False)
        for outline in splits(self.drawn.borders, self._edges):
            for inside in self._sides_of(outline.drawn):
                yield Take({"shaded": inside}, outline.is_clear and shown is Shown.OUTLINE)
        if not is_alone:
            yield Take({"shaded": frozenset()}, False)

    def loops(self) -> Iterator[Take]:
        for split in splits(self.drawn.links, self._edges):
            ends = Counter(cell for step in split.drawn for cell in step)
            yield Take({"lines": split.drawn}, split.is_clear and all(count % 2 == 0 for count in ends.values()))

    def divisions(self) -> Iterator[Take]:
        cells = self.puzzle.grid.cells if self.ours is None else sorted(self._our_parts)
        for split in splits(self.drawn.borders, self._edges - self.puzzle.borders):
            parts = _joined(cells, self._edges - split.drawn - self.puzzle.borders)
            is_closed = not any(a in part and b in part for part in parts for a, b in split.drawn)
            yield Take({"division": numbered(parts)}, split.is_clear and is_closed)
        yield Take({"division": numbered(_joined(cells, self._edges - self.puzzle.borders))}, False)
        labels = {cell: finding.value for cell, finding in self.drawn.texts.items()}
        if labels.keys() >= set(cells):
            yield Take({"division": numbered(groups(cells, lambda a, b: labels[a] == labels[b]))}, False)

    def paths(self) -> Iterator[Take]:
        """A line often stops short of its clue."""
        clues = self._cells_with(Layer.TEXT)
        covered = clue_cells(self.puzzle)
        hidden = {step for step in self._edges if covered.intersection(step)} if self.ours else set()
        known = {step for path in (self.ours.paths if self.ours else ()) for step in map(edge, path, path[1:])}
        for split in splits(self.drawn.links, self._edges - hidden):
            if self.ours and split.drawn and split.drawn == known & self._edges - hidden:
                # Ours also has the steps that come in from outside, and those to a picture.
                yield Take({"paths": self.ours.paths, "division": self.ours.division}, split.is_clear)
            steps = split.drawn | (hidden & known)
            paths = _traced(steps, clues)
            parts = _joined(clues.union(*paths), steps)
            is_whole = sum(len(path) - 1 for path in paths) == len(steps)
            yield Take({"paths": paths, "division": numbered(parts)}, split.is_clear and is_whole)

    def bridges(self) -> Iterator[Take]:
        islands = self._cells_with(Layer.TEXT, Layer.MARK)
        for split in splits(self.drawn.links, self._edges):
            paths = _traced(split.drawn, islands)
            spans = [path for path in paths if path[-1] in islands]
            counts = {
                edge(path[0], path[-1]): 2 if 2 * len(doubled) >= len(path) - 1 else 1
                for path in spans
                for doubled in [self.drawn.doubled.intersection(pairwise(sorted(path)))]
            }
            yield Take({"bridges": counts}, split.is_clear and sum(len(path) - 1 for path in spans) == len(split.drawn))

    def values(self) -> Iterator[Take]:
        """An illegible value is taken to be ours, as long as most are legible."""
        ours = dict(self.ours.values or {}) if self.ours else {}
        givens = self._cells_with(Layer.TEXT, *_SUMS) if self.ours else self._cells_with(*_SUMS)
        values: dict[Cell, Value] = {cell: ours[cell] for cell in givens & ours.keys()}
        unread = 0
        for cell in self._cells - givens:
            found = self.drawn.texts.get(cell)
            is_legible = found is not None and (found.confidence >= CLEAR or found.value == str(ours.get(cell)))
            if found and (is_legible or not self.ours):
                values[cell] = int(found.value) if found.value.isdecimal() else found.value
            elif cell in ours:
                values[cell] = ours[cell]
            unread += cell in values and not is_legible
        if unread < _MOST_UNREAD * len(values.keys() - givens):
            yield Take({"values": values}, bool(self.ours) or not unread)

    def symbols(self) -> Iterator[Take]:
        ours = dict(self.ours.symbols or {}) if self.ours else {}
        givens = clue_cells(self.puzzle)
        seen = {cell: symbol for cell, symbol in self.drawn.symbols.items() if cell in self._cells - givens}
        if Symbol.PLUS in seen.values():
            seen = {cell: Symbol.MINUS if symbol is Symbol.BAR_ACROSS else symbol for cell, symbol in seen.items()}
            # A minus is often a mere speck, but it is the other half of a plus.
            dominoes = (sorted(region) for region in self.puzzle.regions if len(region) == 2)
            halves = ((a, b) for pair in dominoes for a, b in (pair, pair[::-1]) if b not in givens)
            seen |= {b: Symbol.MINUS for a, b in halves if seen.get(a) is Symbol.PLUS and not seen.get(b)}
        if read := {cell: symbol for cell, symbol in seen.items() if symbol}:
            yield Take({"symbols": read | {cell: ours[cell] for cell in givens & ours.keys()}}, read == seen)

    @cached_property
    def _cells(self) -> frozenset[Cell]:
        return frozenset(self.puzzle.grid.cells)

    @cached_property
    def _edges(self) -> frozenset[Edge]:
        return frozenset(self.puzzle.grid.edges)

    @cached_property
    def _our_parts(self) -> frozenset[Cell]:
        return frozenset().union(*(self.ours.division or {}).values()) if self.ours else frozenset()

    def _cells_with(self, *layers: Layer) -> frozenset[Cell]:
        return self._cells.difference(self.puzzle.cells_without(*layers))

    def _sides_of(self, outline: frozenset[Edge]) -> list[frozenset[Cell]]:
        """The cells on either side of closed loops; none if they do not close. A frame may hide which is inside."""
        grid = self.puzzle.grid
        sides = {grid.cells[0]: False}
        for cell in (queue := [grid.cells[0]]):
            for other in grid.neighbours(cell):
                side = sides[cell] ^ (edge(cell, other) in outline)
                if other not in sides:
                    queue.append(other)
                if sides.setdefault(other, side) != side:
                    return []
        return [frozenset(cell for cell, side in sides.items() if side is wanted) for wanted in (True, False)]


def clue_cells(puzzle: Puzzle, *ignored: Layer) -> frozenset[Cell]:
    """The cells in which a clue of any kind stands."""
    layers = {layer for layer, kind in kinds().items() if type(kind.address) is InCell}.difference(ignored)
    return frozenset(place.cell for place in puzzle.clues if place.layer in layers)


def _joined(cells: Iterable[Cell], steps: frozenset[Edge]) -> list[frozenset[Cell]]:
    return groups(cells, lambda a, b: edge(a, b) in steps)


def _traced(steps: frozenset[Edge], ends: frozenset[Cell]) -> tuple[tuple[Cell, ...], ...]:
    """The lines that leave these cells, each once, as far as they run without a fork."""
    paths: list[tuple[Cell, ...]] = []
    for start in sorted(ends):
        for path in ([start, side.beyond(start)] for side in Side if edge(start, side.beyond(start)) in steps):
            while path[-1] not in ends:
                onward = [cell for cell in adjacent(path[-1]) if edge(path[-1], cell) in steps and cell != path[-2]]
                if len(onward) != 1:
                    break
                path += onward
            if tuple(reversed(path)) not in paths:
                paths.append(tuple(path))
    return tuple(paths)
