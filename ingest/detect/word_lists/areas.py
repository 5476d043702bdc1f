"""Where a grid's word list stands."""

import re
from dataclasses import dataclass, replace
from statistics import median
from string import ascii_uppercase

import numpy as np

from ingest.detect.lettering import Run, find_lettering
from ingest.ocr.glyphs import glance
from ingest.page import Page
from ingest.pixels.geometry import box_gaps, linked_groups, stands_by
from ingest.pixels.quick import once_per_page
from puzzle_model.diagram import Box, Lattice, Survey

HEADING = re.compile(r"(?i:puzzle|example|round|part) \d")
LEAST_EVENNESS = 0.7  # the `Run.evenness` of capitals
LEAST_LETTERS = 5  # of a whole list
SAME_SIZE = 0.15  # the share by which the heights of one list's letters may differ
RUNS_TRIED = 4  # of each block, to see whether it reads as capitals
LEGIBLE, CLEAR = 0.5, 0.75  # means of `Glyph.fit`
SMALLEST_LETTER = 0.12
"""In cells."""
REACH_CELLS = 6  # from a grid to its list, unless `COLUMN_GAP` is longer

# In heights of a letter.
TRIED_WIDTH = 6
ROW_GAP = 2.6
WORD_GAP = 3
COLUMN_GAP = 14


@dataclass(frozen=True)
class Area:
    box: Box
    height: float
    """Of its letters."""
    letters: int
    is_clear: bool = True
    """Whether the letters that were tried read well."""

    @property
    def has_rows(self) -> bool:
        return self.box.height > 2 * self.height

    def is_sized_like(self, other: "Area") -> bool:
        return abs(self.height / other.height - 1) < SAME_SIZE


def find_area(page: Page, survey: Survey, index: int) -> Area | None:
    """A grid with no list of its own takes that of its twin, as an example does whose list stands by the solution."""
    lattice = survey.lattices[index]
    lists = _lists(page, survey)
    if index in lists:
        return lists[index]
    shared = [
        area
        for owner, area in lists.items()
        if area.box.gap(lattice.box)
        < _reach(area, lattice) + _is_twin(survey.lattices[owner], lattice) * lattice.box.width
    ]
    return min(shared, key=lambda area: area.box.gap(lattice.box), default=None)


@once_per_page
def _lists(page: Page, survey: Survey) -> dict[int, Area]:
    owned = _share_out(_blocks(page, _capitals(page, survey)), survey.lattices)
    return {owner: area for owner, blocks in owned.items() if (area := _joined(blocks))}


def _capitals(page: Page, survey: Survey) -> list[Run]:
    smallest = SMALLEST_LETTER * min(lattice.cell_size for lattice in survey.lattices)
    headings = [line.box for line in survey.lines if HEADING.match(line.text)]
    return [
        run
        for run in find_lettering(page, survey).runs
        if run.box.width > run.height >= smallest
        and run.evenness >= LEAST_EVENNESS
        and not _is_boxed(run)
        and not any(heading.holds(run.box.centre) for heading in headings)
    ]


def has_stacked_words(page: Page, survey: Survey, lattice: Lattice) -> bool:
    """A quick first sign of a list by a grid, before anything is read."""
    runs = [run for run in _capitals(page, survey) if len(run.figures) > 1 and stands_by(run.box, lattice, [])]
    links = box_gaps([run.box for run in runs]) < ROW_GAP * np.array([run.height for run in runs])
    return any(
        len({round(runs[at].box.top / runs[group[0]].height) for at in group}) > 1
        for group in linked_groups(links & links.T)
    )


def _is_boxed(run: Run) -> bool:
    """A puzzle's label in its box."""
    return run.frame is not None or any(run.figures[0].encloses(figure) for figure in run.figures[1:])


def _is_twin(first: Lattice, second: Lattice) -> bool:
    return first.grid == second.grid


def _blocks(page: Page, runs: list[Run]) -> list[Area]:
    """Runs of capitals of one size that stand close together."""
    if not runs:
        return []
    heights = np.array([run.height for run in runs])
    narrowed = [
        Box(run.box.left, run.box.top * WORD_GAP / ROW_GAP, run.box.right, run.box.bottom * WORD_GAP / ROW_GAP)
        for run in runs
    ]
    alike = np.abs(np.log(heights[:, None] / heights)) < SAME_SIZE
    blocks = []
    for group in linked_groups(alike & (box_gaps(narrowed) < WORD_GAP * np.maximum(heights[:, None], heights))):
        letters = sum(len(runs[index].figures) for index in group)
        if letters < 2:
            continue
        # The most even runs are those that no broken line of a rectangle has joined.
        members = sorted((runs[index] for index in group), key=lambda run: (-run.evenness, -run.box.width))
        images = [run.snippet(page).image[:, : round(TRIED_WIDTH * run.height)] for run in members[:RUNS_TRIED]]
        fits = [glyph.fit for glyphs in glance(images, ascii_uppercase + "/") for glyph in glyphs]
        if len(fits) > 1 and np.mean(fits) > LEGIBLE:
            blocks.append(
                Area(
                    Box.union(run.box for run in members), median(heights[group]), letters, bool(np.mean(fits) > CLEAR)
                )
            )
    return blocks


def _reach(area: Area, lattice: Lattice) -> float:
    return max(COLUMN_GAP * area.height, REACH_CELLS * lattice.cell_size)


def _share_out(blocks: list[Area], lattices: tuple[Lattice, ...]) -> dict[int, list[Area]]:
    """Nearest first, each block goes to a grid, or to the list of which it is a further column."""
    owned: dict[int, list[Area]] = {index: [] for index in range(len(lattices))}
    left = list(blocks)
    while offers := [
        (gap, number, owner)
        for number, block in enumerate(left)
        for owner, lattice in enumerate(lattices)
        for gap in _gaps(block, lattice, owned[owner])
    ]:
        _, number, owner = min(offers)
        owned[owner].append(left.pop(number))
    return owned


def _gaps(block: Area, lattice: Lattice, its_blocks: list[Area]) -> list[float]:
    gaps = [block.box.gap(other.box) for other in its_blocks if _are_columns(block, other)]
    gap = block.box.gap(lattice.box)
    return [*gaps, gap] if gap < _reach(block, lattice) else gaps


def _are_columns(first: Area, second: Area) -> bool:
    abreast = first.box.top < second.box.bottom and second.box.top < first.box.bottom
    return abreast and first.is_sized_like(second) and first.box.gap(second.box) < COLUMN_GAP * first.height


def _joined(blocks: list[Area]) -> Area | None:
    """The largest block and those that go on from it; a label or a heading in capitals is left out."""
    if not blocks:
        return None
    kept = [max(blocks, key=lambda block: (block.has_rows, block.letters))]
    for block in blocks:
        goes_on = block.has_rows or any(_are_columns(block, other) for other in kept)
        if block not in kept and block.is_sized_like(kept[0]) and goes_on:
            kept.append(block)
    letters = sum(block.letters for block in kept)
    return (
        replace(kept[0], box=Box.union(block.box for block in kept), letters=letters)
        if letters >= LEAST_LETTERS
        else None
    )
