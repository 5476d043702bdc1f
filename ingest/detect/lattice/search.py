"""The order in which lattices are sought."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ingest.detect.figures import wipe_cells
from ingest.detect.lattice.blocks import with_blocks_joined
from ingest.detect.lattice.dotted import find_dotted
from ingest.detect.lattice.edges import CELL
from ingest.detect.lattice.faded import faded_in
from ingest.detect.lattice.lettered import find_lettered, lettered_in, letters_of
from ingest.detect.lattice.mesh import FEW_CELLS, Candidate, area_of, box_of, evened, shared_area
from ingest.detect.lattice.other_figures import find_other_figures
from ingest.detect.lattice.outlines import Outline, find_outlines, joined_dashes
from ingest.detect.lattice.pieces import find_pieces
from ingest.detect.lattice.rivals import best_of
from ingest.detect.lattice.ruled import find_by_openings, ruled_in
from ingest.detect.lattice.seams import parted
from ingest.detect.lattice.shapes import find_boxed, find_circled
from ingest.detect.lattice.sheet import Blobs, Sheet
from ingest.detect.lattice.tiled import tiled_in
from ingest.detect.lattice.twins import Attempt, like_twins
from ingest.page import Image, Page, window_of
from ingest.pixels.rectify import PAPER, resample
from puzzle_model.diagram import Box, Lattice, Ruling
from puzzle_model.grid import Grid

_LINE_WIDTH = 5  # in pixels of the sheet: what is wiped along the lines of a found grid
_PROSE_WORDS, _PROSE_LINES = 12, 20  # a frame with so many words, and room for so many lines of them, holds text
_INNER_CELLS, _INNER_SIDE = 2.5, 120  # in cells and in pixels: a larger frame inside a lattice may be a grid of its own


class Drawings(NamedTuple):
    lattices: tuple[Lattice, ...]
    """Every grid of square cells, in reading order."""
    figures: tuple[Box, ...]
    """What else looks like a puzzle."""


def find_lattices(page: Page) -> list[Lattice]:
    return list(find_drawings(page).lattices)


def find_drawings(page: Page, prose: Sequence[Box] = ()) -> Drawings:
    """Where words of `prose` are known to stand, no dots, dashes or shapes are looked for."""
    sheet = Sheet.of(page)
    drawings = _drawings(sheet, prose)
    if drawings.lattices or len(sheet.words.areas) >= _PROSE_WORDS:
        return drawings
    # In a close view of one puzzle, the gaps between dashes or tiles are too wide to be bridged.
    return max(drawings, _drawings(Sheet.of(page, coarser=2), prose), key=lambda found: len(found.lattices))


def _drawings(sheet: Sheet, prose: Sequence[Box]) -> Drawings:
    letters = letters_of(Blobs.of(sheet.dark))
    found = _in_frames(sheet, letters)
    framed = [one for one in found if one.is_trusted and one.ruling is not Ruling.DOTS]
    not_prose = _outside(sheet, prose)
    free = _without(not_prose, framed)
    ink, dark = sheet.ink & free, sheet.dark & free
    for outline in find_outlines(joined_dashes(ink, ink & sheet.line_ink)):
        if not _is_explained(outline, found) and not _holds_prose(sheet, outline):
            found += filter(None, [_in_dashes(sheet, outline)])
    found += find_dotted(sheet, dark, ink)
    trusted = [one for one in found if one.is_trusted]
    settled = [one for one in trusted if one.ruling is not Ruling.DOTS and one.present.size > FEW_CELLS]
    pieces = find_pieces(sheet.strokes & _without(not_prose, settled))
    found += find_by_openings(sheet, sheet.line_ink & _without(not_prose, trusted))
    found += [*find_boxed(sheet, pieces), *find_circled(sheet, pieces, letters)]
    found += find_lettered(sheet, letters.where(letters.lie_on(_without(np.ones_like(free), framed))))
    best = with_blocks_joined(best_of(found, letters))
    figures = find_other_figures(sheet, pieces, ink, [candidate.box for candidate in best])
    return Drawings(
        tuple(_in_reading_order(_lattice(sheet, candidate) for candidate in best)),
        tuple(Box(*(side * sheet.shrink for side in box)) for box in figures),
    )


def _in_frames(sheet: Sheet, letters: Blobs) -> list[Candidate]:
    attempts: list[Attempt] = []
    for outline in (part for whole in find_outlines(sheet.line_ink) for part in parted(sheet, whole)):
        found = [candidate for _, candidate in attempts if candidate and not _may_be_held(outline, candidate)]
        if not _is_explained(outline, found) and not _holds_prose(sheet, outline):
            attempts.append((outline, _in_frame(sheet, outline, letters)))
    return like_twins(sheet, attempts)


def _in_frame(sheet: Sheet, outline: Outline, letters: Blobs) -> Candidate | None:
    ruled = ruled_in(sheet, outline)
    if ruled and ruled.is_trusted:
        return ruled
    others = lettered_in(outline, letters, ruled is not None), faded_in(sheet, outline), tiled_in(sheet, outline)
    best = max(filter(None, others), key=lambda one: one.confidence, default=None)
    if ruled and best and ruled.present.shape == best.present.shape:
        return replace(best, mesh=ruled.mesh, present=ruled.present, confidence=max(best.confidence, ruled.confidence))
    return best or ruled


def _in_dashes(sheet: Sheet, outline: Outline) -> Candidate | None:
    ruled = ruled_in(sheet, outline)
    return ruled if ruled and ruled.is_trusted else tiled_in(sheet, outline) or ruled or faded_in(sheet, outline)


def _holds_prose(sheet: Sheet, outline: Outline) -> bool:
    heights = sheet.words.heights[sheet.words.lie_in(box_of(outline.quad))]
    return bool(len(heights) >= _PROSE_WORDS and max(outline.size) > _PROSE_LINES * np.median(heights))


def _may_be_held(outline: Outline, candidate: Candidate) -> bool:
    is_part = area_of(box_of(outline.quad)) < 0.8 * area_of(candidate.box)
    return is_part and outline.is_rectangle and min(outline.size) > min(_INNER_CELLS * candidate.pitch, _INNER_SIDE)


def _is_explained(outline: Outline, found: list[Candidate]) -> bool:
    box = box_of(outline.quad)
    return any(
        candidate.is_trusted
        and shared_area(box, (candidate.with_bands or candidate.box).grown(candidate.pitch / 3)) > 0.99 * area_of(box)
        for candidate in found
    )


def _outside(sheet: Sheet, boxes: Sequence[Box]) -> Image:
    """The mask of all that lies outside these boxes of the page."""
    mask = np.ones_like(sheet.gray)
    for box in boxes:
        mask[window_of(Box(*(side / sheet.shrink for side in box)).grown(1))] = 0
    return mask


def _without(mask: Image, candidates: list[Candidate]) -> Image:
    rest = mask.copy()
    for candidate in candidates:
        if candidate.with_bands:
            rest[window_of(candidate.with_bands.grown(_LINE_WIDTH / 2))] = 0
        wipe_cells(rest, candidate.mesh.astype(np.int32), candidate.present, _LINE_WIDTH)
    return rest


def _lattice(sheet: Sheet, candidate: Candidate) -> Lattice:
    rows, cols = candidate.present.shape
    absent = frozenset((row, col) for row, col in np.argwhere(~candidate.present).tolist())
    corners = tuple(tuple((x, y) for x, y in row) for row in (candidate.mesh * sheet.shrink).tolist())
    ink = 1 - float(resample(sheet.gray, evened(candidate.mesh), CELL, 0).mean()) / PAPER
    return Lattice(Grid(rows, cols, absent), corners, candidate.ruling, candidate.confidence, ink, candidate.shape_size)


def _in_reading_order(lattices: Iterable[Lattice]) -> list[Lattice]:
    """Left to right within each band of grids that stand side by side."""
    bands: list[list[Lattice]] = []
    for lattice in sorted(lattices, key=lambda lattice: lattice.box.top):
        box, first = lattice.box, bands[-1][0].box if bands else None
        if first and min(first.bottom, box.bottom) - box.top > min(first.height, box.height) / 2:
            bands[-1].append(lattice)
        else:
            bands.append([lattice])
    return [lattice for band in bands for lattice in sorted(band, key=lambda lattice: lattice.box.left)]
