"""The order in which lattices are sought, and which one stays where several cover the same ink."""

from collections.abc import Iterable
from dataclasses import replace

import cv2
import numpy as np

from ingest.detect.lattice.dotted import find_dotted
from ingest.detect.lattice.faded import faded_in
from ingest.detect.lattice.lettered import find_lettered, lettered_in, letters_of
from ingest.detect.lattice.mesh import Candidate, box_of, pitches, same_cells
from ingest.detect.lattice.outlines import Outline, find_outlines, joined_dashes
from ingest.detect.lattice.ruled import find_by_openings, ruled_in
from ingest.detect.lattice.sheet import Blobs, Sheet
from ingest.detect.rectify import PAPER, resample
from ingest.page import Image, Page
from puzzle_model.diagram import Box, Lattice, Ruling
from puzzle_model.grid import Grid

_SAME_PLACE = 0.25  # two lattices compete where more than this share of the smaller lies in the other
_LINE_WIDTH = 5  # in pixels of the sheet: what is wiped along the lines of a found grid
_TRUSTED = 0.9  # a lattice of higher confidence ends the search in its area


def find_lattices(page: Page) -> list[Lattice]:
    """Every grid of square cells on the page, in reading order."""
    sheet = Sheet.of(page)
    letters = letters_of(Blobs.of(sheet.dark))
    found: list[Candidate] = []
    for outline in find_outlines(sheet.line_ink):
        if not _is_explained(outline, found):
            found += filter(None, [_in_frame(sheet, outline, letters)])
    framed = [one for one in found if one.confidence > _TRUSTED and one.ruling is not Ruling.DOTS]
    ink, dark = _without(sheet.ink, framed), _without(sheet.dark, framed)
    for outline in find_outlines(joined_dashes(ink, ink & sheet.line_ink)):
        if not _is_explained(outline, found):
            found += filter(None, [ruled_in(sheet, outline) or faded_in(sheet, outline)])
    found += find_dotted(sheet, dark, ink)
    found += find_by_openings(sheet, _without(sheet.line_ink, [one for one in found if one.confidence > _TRUSTED]))
    found += find_lettered(sheet, letters_of(Blobs.of(dark)))
    return _in_reading_order(_lattice(sheet, candidate) for candidate in _best(found))


def _in_frame(sheet: Sheet, outline: Outline, letters: Blobs) -> Candidate | None:
    ruled = ruled_in(sheet, outline)
    if ruled and ruled.confidence > _TRUSTED:
        return ruled
    others = [one for one in (lettered_in(outline, letters), faded_in(sheet, outline)) if one]
    best = max(others, key=lambda one: one.confidence, default=None)
    if ruled and best and ruled.present.shape == best.present.shape:
        return replace(best, mesh=ruled.mesh, present=ruled.present, confidence=max(best.confidence, ruled.confidence))
    return best or ruled


def _area(box: Box) -> float:
    return max(box.width, 0) * max(box.height, 0)


def _shared(first: Box, second: Box) -> float:
    return _area(Box(*map(max, first[:2], second[:2]), *map(min, first[2:], second[2:])))


def _is_explained(outline: Outline, found: list[Candidate]) -> bool:
    box = box_of(outline.quad)
    return any(
        candidate.confidence > _TRUSTED
        and _shared(box, candidate.box.grown(min(pitches(candidate.mesh)) / 3)) > 0.99 * _area(box)
        for candidate in found
    )


def _without(mask: Image, candidates: list[Candidate]) -> Image:
    rest = mask.copy()
    for candidate in candidates:
        mesh = candidate.mesh
        corners = np.stack([mesh[:-1, :-1], mesh[:-1, 1:], mesh[1:, 1:], mesh[1:, :-1]], axis=2).astype(np.int32)
        for cell in corners[candidate.present]:
            cv2.fillConvexPoly(rest, cell, (0,))
        cv2.polylines(rest, list(corners[candidate.present]), True, (0,), _LINE_WIDTH)
    return rest


def _best(found: list[Candidate]) -> list[Candidate]:
    def merit(candidate: Candidate) -> float:
        return float(candidate.present.sum() * np.prod(pitches(candidate.mesh)) * candidate.confidence)

    def yields(candidate: Candidate, other: Candidate) -> bool:
        """A doubtful lattice gives way to a sure one with other cells, however small."""
        differ = candidate.ruling is not other.ruling or not same_cells(candidate.mesh, other.mesh)
        return candidate.confidence <= _TRUSTED < other.confidence and differ and _overlap(candidate, other)

    kept: list[Candidate] = []
    for candidate in sorted(found, key=merit, reverse=True):
        if not any(yields(candidate, other) for other in found) and not any(
            _overlap(candidate, other) for other in kept
        ):
            kept.append(candidate)
    return kept


def _overlap(first: Candidate, second: Candidate) -> bool:
    return _shared(first.box, second.box) > _SAME_PLACE * min(_area(first.box), _area(second.box))


def _lattice(sheet: Sheet, candidate: Candidate) -> Lattice:
    rows, cols = candidate.present.shape
    absent = frozenset((row, col) for row, col in np.argwhere(~candidate.present).tolist())
    corners = tuple(tuple((x, y) for x, y in row) for row in (candidate.mesh * sheet.shrink).tolist())
    ink = 1 - float(resample(sheet.gray, candidate.mesh.astype(np.float32), 32, 0).mean()) / PAPER
    return Lattice(Grid(rows, cols, absent), corners, candidate.ruling, candidate.confidence, ink)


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
