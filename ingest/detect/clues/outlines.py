"""Dashed outlines that run just inside the sides of cells."""

from collections.abc import Collection, Set
from functools import cached_property

import cv2
import numpy as np

from ingest.detect.clues.canvas import CELL, Canvas
from ingest.detect.clues.evidence import chances_of_ink, usual_ink
from ingest.detect.lattice.sheet import Floats
from ingest.page import Image
from puzzle_model.grid import Cell, Edge, Side

# In pixels of the canvas.
_NEAREST, _FURTHEST = 2, 15  # an outline's distance from its side
_WANDER = 5  # from the grid's usual distance
_STRETCH = slice(40, 64)  # along a side: past a sum in the corner, and before the next side's outline
_LONGEST_DASH = 13
HALF_WIDTH = 3

_TURNED = {
    Side.TOP: lambda cells: cells,
    Side.BOTTOM: lambda cells: cells[..., ::-1, :],
    Side.LEFT: lambda cells: cells.swapaxes(-1, -2),
    Side.RIGHT: lambda cells: cells.swapaxes(-1, -2)[..., ::-1, :],
}
"""Views of a cell's pixels that have this side on top."""


class Outlines:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        cells = canvas.cells_of(canvas.ink())
        profiles = np.stack([_TURNED[side](cells)[..., : _FURTHEST + _WANDER, _STRETCH].mean(axis=-1) for side in Side])
        inset = _NEAREST + int(profiles[..., _NEAREST:_FURTHEST].sum(axis=(0, 1, 2)).argmax())
        first = max(inset - _WANDER, _NEAREST)
        near = profiles[..., first : inset + _WANDER + 1]
        amounts = near.max(axis=-1) - np.median(cells, axis=(2, 3))
        dashes = np.stack(
            [_dashes(_TURNED[side](canvas.cells_of(canvas.gray))[..., : first + HALF_WIDTH, :]) for side in Side]
        )
        dashes *= not canvas.page.bilevel  # there, every line is ragged
        is_hugging = dashes.max(axis=-1) > amounts
        found_at = np.where(is_hugging, dashes.argmax(axis=-1), first + near.argmax(axis=-1))
        amounts = np.maximum(amounts, dashes.max(axis=-1))
        self.usual = usual_ink(amounts)
        self._chances = dict(zip(Side, chances_of_ink(amounts, self.usual, even_at=0.35), strict=True))
        insets = np.where(amounts > self.usual / 2, found_at, inset)
        self._usual_inset = inset
        self._insets = dict(zip(Side, insets, strict=True))

    def chance(self, cell: Cell, side: Side) -> float:
        return float(self._chances[side][cell])

    def inset(self, cell: Cell, side: Side) -> int:
        return int(self._insets[side][cell])

    @cached_property
    def walls(self) -> dict[Edge, float]:
        """The chance that an outline runs along each edge, on either side of it."""
        sides = {True: (Side.RIGHT, Side.LEFT), False: (Side.BOTTOM, Side.TOP)}
        return {(a, b): max(map(self.chance, (a, b), sides[a[0] == b[0]])) for a, b in self.canvas.grid.edges}

    def cages(self, flipped: Edge | None = None, labelled: Set[Cell] = frozenset()) -> list[frozenset[Cell]]:
        """The outlined sets, with one edge taken the other way. None has two of the labelled cells."""
        walls = self.walls | ({flipped: 1 - self.walls[flipped]} if flipped else {})
        part = {cell: frozenset({cell}) for cell in self.canvas.grid.cells}
        for a, b in sorted((edge for edge in walls if walls[edge] < 0.5), key=walls.__getitem__):
            if len((joined := part[a] | part[b]) & labelled) < 2:
                part |= dict.fromkeys(joined, joined)
        return [cells for cells in sorted(set(part.values()), key=min) if self.closure(cells) > 0.5]

    def closure(self, cells: Collection[Cell]) -> float:
        """The share of a set's sides that are outlined."""
        sides = [self.chance(cell, side) for cell in cells for side in Side if side.beyond(cell) not in cells]
        return sum(sides) / len(sides)

    def erase(self, cages: Collection[Collection[Cell]]) -> None:
        mask = np.zeros_like(self.canvas.gray)
        squares = self.canvas.cells_of(mask)
        for cage in cages:
            for cell in cage:
                for side in Side:
                    inset = max(self.inset(cell, side), self._usual_inset)
                    self._mark(_TURNED[side](squares[cell]), inset, side.beyond(cell) not in cage)
        self.canvas.erase(mask > 0)

    @staticmethod
    def _mark(square: Image, inset: int, is_outlined: bool) -> None:
        """Also where a side has no outline, one may turn in its corners."""
        reach = inset + HALF_WIDTH + 2
        square[:reach, :reach] = square[:reach, CELL - reach :] = 1
        if is_outlined:
            square[:reach] = 1


def _dashes(strips: Image) -> Floats:
    """For each row of pixels, the ink that comes and goes along it: that of an outline which hugs the grid's line."""
    rows = np.ascontiguousarray(strips).reshape(-1, CELL)
    broken = cv2.morphologyEx(rows, cv2.MORPH_BLACKHAT, np.ones((1, _LONGEST_DASH), np.uint8)).reshape(strips.shape)
    amounts = broken[..., _STRETCH].mean(axis=-1)
    amounts[..., 0] = 0  # it may be the next cell's
    return np.asarray(amounts, np.float32)
