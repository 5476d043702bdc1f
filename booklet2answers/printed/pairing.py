"""Which solved grid of a solution booklet belongs to which puzzle: by its label, its clues and its place."""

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
# Resemblances. Shading and lines take a true pair's down to about a half; other grids' seldom reach that.
_SAME_CLUES, _LIKELY_CLUES, _OTHER_CLUES = 0.6, 0.48, 0.3


@dataclass(frozen=True)
class Match:
    grid: PlacedGrid
    resemblance: float | None
    """None where the puzzle has too few clues inside its grid to tell."""
    has_label: bool
    is_next: bool
    """Whether it follows the solved grid of the puzzle before."""

    @property
    def is_sure(self) -> bool:
        """Enough to say that a quite different solution is this puzzle's."""
        return (self.has_label and self._may_have_the_clues) or (self.resemblance or 0) >= _SAME_CLUES

    @property
    def is_likely(self) -> bool:
        return self.is_sure or (self.is_next and self._may_have_the_clues) or (self.resemblance or 0) >= _LIKELY_CLUES

    @property
    def rank(self) -> tuple[bool, bool, float]:
        return self.is_sure, self.is_likely, self.resemblance or 0

    @property
    def _may_have_the_clues(self) -> bool:
        return self.resemblance is None or self.resemblance >= _OTHER_CLUES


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


def resemblance(puzzle: PlacedGrid, solved: PlacedGrid) -> float | None:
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
