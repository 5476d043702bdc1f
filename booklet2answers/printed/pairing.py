"""Which solved grid of a solution booklet belongs to which puzzle: by its label, its clues and its place."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from booklet2answers.sections.boxes import overlap_across
from booklet2answers.sections.captions import tie_tags
from booklet2answers.sections.labels import split_numbering
from booklet2answers.sections.sheets import PlacedGrid, Sheet
from ingest.detect.sketch import CELL

_CAPTION_REACH = 0.5  # as a share of a grid's longer side
_LEAST_CONTRAST = 12  # the deviation, in levels of gray, within a cell that holds a clue
_FEWEST_CLUES = 3
SAME_CLUES, OTHER_CLUES = 0.6, 0.3
"""Resemblances above and below which two grids have, and have not, the same clues."""


@dataclass(frozen=True)
class Match:
    grid: PlacedGrid
    resemblance: float | None
    """None where the puzzle has too few clues inside its grid to tell."""
    has_label: bool

    @property
    def is_sure(self) -> bool:
        """Whatever is drawn in it."""
        return self.has_label if self.resemblance is None else self.resemblance >= self._needed

    @property
    def _needed(self) -> float:
        return OTHER_CLUES if self.has_label else SAME_CLUES


def labels_of(sheet: Sheet) -> dict[PlacedGrid, str]:
    """From the tags on a grid's arrows, or else from the nearest line over it that starts with one label."""
    labels = {grid: str(tags[0]) for grid, tags in tie_tags(sheet).items()}
    for grid in sheet.grids:
        box = grid.box
        reach = _CAPTION_REACH * max(box.width, box.height)
        over = [line for line in sheet.lines if 0 <= box.top - line.box.bottom < reach]
        for line in sorted(over, key=lambda line: -line.box.bottom):
            numbering, rest = split_numbering(line.text, sheet.survey.from_ocr)
            is_caption = numbering.with_word or any(map(str.isalpha, rest)) or "." in line.text  # and no outside clue
            if len(numbering.labels) == 1 and is_caption and overlap_across(line.box, box) > 0:
                labels.setdefault(grid, str(numbering.labels[0]))
    return labels


def matches(
    label: str | None, own: PlacedGrid | None, grids: Sequence[PlacedGrid], labels: Mapping[PlacedGrid, str]
) -> list[Match]:
    """For grids of a puzzle's size, the likeliest first; of equals, the earliest."""
    found = [
        Match(grid, _resemblance(own, grid) if own else None, label is not None and labels.get(grid) == label)
        for grid in grids
    ]
    return sorted(found, key=lambda match: (not match.is_sure, -(match.resemblance or 0), not match.has_label))


def _resemblance(puzzle: PlacedGrid, solved: PlacedGrid) -> float | None:
    """From 0 to 1: how well the cells with clues correlate, whatever shading lies under them."""
    if puzzle.shape != solved.shape:
        return None
    own, other = _tiles(puzzle), _tiles(solved)
    marked = own.std(axis=1) > _LEAST_CONTRAST
    if marked.sum() < _FEWEST_CLUES:
        return None
    own, other = own[marked], other[marked]
    lengths = np.linalg.norm(own, axis=1) * np.linalg.norm(other, axis=1)
    return float(np.mean(np.abs((own * other).sum(axis=1)) / np.maximum(lengths, 1)))


def _tiles(grid: PlacedGrid) -> np.ndarray:
    """A row for each cell's inside, less its mean."""
    rows, cols = grid.shape
    tiles = np.frombuffer(grid.sketch, np.uint8).reshape(rows, CELL, cols, CELL).swapaxes(1, 2)
    insides = tiles[:, :, 2:-2, 2:-2].reshape(rows * cols, -1).astype(np.float32)
    return np.asarray(insides - insides.mean(axis=1, keepdims=True))
