"""Clues may stand in cells of their own round the grid: ruled, tinted, or light on dark."""

from collections.abc import Iterator

import cv2
import numpy as np

from ingest.detect.cells.blobs import CELL
from ingest.page import Image

# Darkness runs from 0 to 255.
_FAINTEST_TINT = 12
_DARK_CELL = 150
_GROUND = 0.65  # the share of a dark cell that its clue leaves dark
_MOST_CELLS = 0.7  # the share of a side's spots that are dark in a ring of dark cells

# In pixels of the rectified picture.
_LEAST_PATCH = round(0.6 * CELL) | 1  # a tint is at least this wide and high, and a glyph is not
_SHORTEST_RULE = round(0.92 * CELL) | 1
_ON_LINE = round(0.1 * CELL)  # a rule lies this near the continuation of a grid line
_SAMPLING = 4
_EDGE = np.ones((5, 5), np.uint8)


def without_ring(dark: Image, margin: int) -> Image:
    """The darkness round a grid, with only the clues left of such cells."""
    for picture in (dark, dark.T):
        for band in (picture[margin - CELL : margin, margin:-margin], picture[-margin:][:CELL, margin:-margin]):
            _lighten(band)
    dark = _without_tints(dark) if _may_have_tints(dark, margin) else dark
    for strip, rule in [*_rules(dark, margin), *_rules(dark.T, margin)]:
        strip -= np.minimum(strip, rule)
    return dark


def _lighten(band: Image) -> None:
    """Turns a row of dark cells into dark text on paper."""
    inner = band[2 * _ON_LINE : -_ON_LINE].reshape(CELL - 3 * _ON_LINE, -1, CELL)[..., _ON_LINE:-_ON_LINE]
    if np.mean((inner > _DARK_CELL).mean(axis=(0, 2)) > _GROUND) < _MOST_CELLS:
        return
    ground = float(np.median(inner))
    lines = np.ones(band.shape, bool)
    lines[2 * _ON_LINE : -_ON_LINE] = np.abs(np.arange(band.shape[1]) % CELL - CELL / 2) > CELL / 2 - _ON_LINE
    band[:] = np.where(lines, 0, np.clip((ground - band) * 255 / ground, 0, 255))


def _may_have_tints(dark: Image, margin: int) -> bool:
    """A first look, at a few pixels of each patch outside the grid."""
    samples, inside = dark[::_SAMPLING, ::_SAMPLING].copy(), (margin + _LEAST_PATCH // 2) // _SAMPLING
    samples[inside:-inside, inside:-inside] = 0
    return bool(cv2.erode(samples, np.ones((_LEAST_PATCH // _SAMPLING,) * 2, np.uint8)).max() >= _FAINTEST_TINT)


def _without_tints(dark: Image) -> Image:
    ground = cv2.morphologyEx(dark, cv2.MORPH_OPEN, np.ones((_LEAST_PATCH, _LEAST_PATCH), np.uint8))
    ground = cv2.dilate(np.where(ground < _DARK_CELL, ground, 0).astype(np.uint8), _EDGE)
    return np.asarray(cv2.divide(cv2.subtract(dark, ground), 255 - ground, scale=255), np.uint8)


def _rules(picture: Image, margin: int) -> Iterator[tuple[Image, Image]]:
    """The thin level lines that go on from the grid's, or run a whole number of cells from it, each with its strip."""
    for y in range(margin % CELL, len(picture), CELL):
        strip = picture[max(y - 2 * _ON_LINE, 0) : y + 2 * _ON_LINE]
        crosses_grid, beyond = margin < y < len(picture) - margin, margin - _ON_LINE
        if (
            max(part.max() for part in ((strip[:, :beyond], strip[:, -beyond:]) if crosses_grid else (strip,)))
            < _FAINTEST_TINT
        ):
            continue
        long = cv2.morphologyEx(np.ascontiguousarray(strip), cv2.MORPH_OPEN, np.ones((1, _SHORTEST_RULE), np.uint8))
        stout = cv2.morphologyEx(long, cv2.MORPH_OPEN, np.ones((2 * _ON_LINE - 1, 1), np.uint8))
        yield strip, np.asarray(cv2.dilate(cv2.subtract(long, stout), _EDGE[:3]), np.uint8)
