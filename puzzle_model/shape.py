"""Polyominoes, as banks show them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from puzzle_model.grid import Cell


@dataclass(frozen=True, order=True)
class Shape:
    """Cells in reading order, moved to the top left corner. Build one with `of` or `parse`."""

    cells: tuple[Cell, ...]

    @classmethod
    def of(cls, cells: Iterable[Cell]) -> "Shape":
        ordered = sorted(cells)
        top, left = ordered[0][0], min(col for _, col in ordered)
        return cls(tuple((row - top, col - left) for row, col in ordered))

    @classmethod
    def parse(cls, text: str) -> "Shape":
        """From rows of `#` and `.` joined by `/`: `#./#./##` is an L."""
        return cls.of((r, c) for r, row in enumerate(text.split("/")) for c, char in enumerate(row) if char == "#")

    def __str__(self) -> str:
        rows = ("".join("#" if (r, c) in self.cells else "." for c in range(self.cols)) for r in range(self.rows))
        return "/".join(rows)

    def __len__(self) -> int:
        return len(self.cells)

    @property
    def rows(self) -> int:
        return self.cells[-1][0] + 1

    @property
    def cols(self) -> int:
        return max(col for _, col in self.cells) + 1

    @cached_property
    def rotations(self) -> tuple["Shape", ...]:
        turns = [self]
        for _ in range(3):
            turns.append(Shape.of((col, -row) for row, col in turns[-1].cells))
        return tuple(sorted(set(turns)))

    @cached_property
    def orientations(self) -> tuple["Shape", ...]:
        """Rotations and reflections."""
        return tuple(sorted({*self.rotations, *Shape.of((row, -col) for row, col in self.cells).rotations}))

    @property
    def canonical(self) -> "Shape":
        """The same for all rotations and reflections of a shape."""
        return self.orientations[0]


def _lettered(**shapes: str) -> dict[str, Shape]:
    return {letter: Shape.parse(text) for letter, text in shapes.items()}


TETROMINOES = _lettered(I="####", L="#./#./##", O="##/##", S=".##/##.", T="###/.#.")
PENTOMINOES = _lettered(
    F=".##/##./.#.",
    I="#####",
    L="#.../####",
    N="##../.###",
    P="##/##/#.",
    T="###/.#./.#.",
    U="#.#/###",
    V="#../#../###",
    W="#../##./.##",
    X=".#./###/.#.",
    Y=".#../####",
    Z="##./.#./.##",
)
_LETTERS = {shape.canonical: letter for table in (TETROMINOES, PENTOMINOES) for letter, shape in table.items()}


def usual_letter(shape: Shape) -> str | None:
    """The letter by which a tetromino or pentomino is commonly known."""
    return _LETTERS.get(shape.canonical)
