"""Cuts a cell's numbers and letters out of whatever they stand on or touch."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVarTuple

import cv2
import numpy as np

from ingest.detect.cells.blobs import CELL, SCAN_BLUR, Blob, Floats, Mask, find_blobs
from ingest.detect.cells.circles import hollow_of
from ingest.detect.cells.classes import DARK, LIGHT, Spot
from ingest.detect.cells.network import MARGIN
from ingest.detect.cells.scene import INSIDE, Scene, window_at
from ingest.ocr.glyphs import legibility
from ingest.pixels.quick import quantile
from puzzle_model.grid import Cell

_FLOOR = 0.25  # the faintest ink that is looked at, as a share of the text's
_LEAST_CONTRAST = 0.06
_BLACK = 0.7  # the darkness of a cell on which all ink is light
_RING = 2, 5  # in pixels from the text: where its ground is measured
_MAYBE, _LIKELY = 0.2, 0.5  # a pixel's chance of being text
_WHOLE = 0.8  # a blob with this share of such pixels is text all through
_SIGN = 0.65  # an arrow or a dot has a smaller share of likely ones
_FRAGMENT = 0.75  # of the height of the cell's other glyphs
_LEAST_FRAME, _LEAST_RING = 0.55 * CELL, 0.7 * CELL
_HAIRLINE, _THICKEST_LINE = 3, 7
_UNBROKEN = 0.85  # the share of a side that a line inks
_LEAST_AREA = 8

_Rest = TypeVarTuple("_Rest")


def _once(cut: Callable[[Scene, Cell, *_Rest], list[Blob]]) -> Callable[[Scene, Cell, *_Rest], list[Blob]]:
    """A grid is often read again, under other rules."""

    @wraps(cut)
    def remembered(scene: Scene, cell: Cell, *rest: *_Rest) -> list[Blob]:
        if (key := (cut, cell, rest)) not in scene.cuts:
            scene.cuts[key] = cut(scene, cell, *rest), scene.ink[window_at(cell)].copy()
        blobs, scene.ink[window_at(cell)] = scene.cuts[key]
        return list(blobs)

    return remembered


def cut_text(scene: Scene, cell: Cell, with_arrow: bool = False) -> list[Blob]:
    """The ink that the network takes for text."""
    return [] if scene.sights[cell].text is None else _text(scene, cell, with_arrow)


@_once
def _text(scene: Scene, cell: Cell, with_arrow: bool) -> list[Blob]:
    sight = scene.sights[cell]
    assert sight.text is not None
    chances = sight.text[MARGIN:-MARGIN, MARGIN:-MARGIN]
    chances = chances / chances.max()
    core, window = chances > _LIKELY, _window(scene, cell)
    if sight.chances["text"].get(LIGHT, 0) > sight.chances["text"].get(DARK, 0):
        window = 1 - window
    ring = grown(core, _RING[1]) & ~grown(core, _RING[0])
    ground = quantile(window[ring] if ring.any() else window, 0.4)
    blobs = _blobs(scene, cell, window, ground, quantile(window[core], 0.95))
    has_sign = with_arrow or bool(sight.likeliest("arrow")) or sight.likeliest("spot") in (Spot.DOT, Spot.SMALL_SQUARE)
    near = grown(chances > _MAYBE, 1)
    blobs = _within_ring(blobs, core)
    return [_placed(blob, cell) for blob in _text_among(scene, cell, blobs, core, near, has_sign)]


def _within_ring(blobs: list[Blob], core: Mask) -> list[Blob]:
    """What stands in a circle that is mixed up with the text. The network would leave bits of it on the digits."""
    rings = (blob for blob in blobs if min(blob.box.width, blob.box.height) > _LEAST_FRAME)
    hollows = (hollow_of(ring) for ring in rings if core[ring.ys, ring.xs].any())
    for x, y, radius in filter(None, hollows):
        pieces = [piece for blob in blobs for piece in blob.pieces(blob.distances(x, y) < radius)]
        if any(piece.box.height > radius * _FRAGMENT for piece in pieces):  # else it is an O
            return [piece for piece in pieces if piece.area >= _LEAST_AREA]
    return blobs


def _text_among(scene: Scene, cell: Cell, blobs: list[Blob], core: Mask, near: Mask, has_sign: bool) -> list[Blob]:
    """The network's outline of text is rough, so it only cuts a blob in which text has run into something else."""
    shares = {blob: float(core[blob.ys, blob.xs].mean()) for blob in blobs}
    apart = [blob for blob in blobs if _stands_apart(blob) or near[blob.ys, blob.xs].mean() > _WHOLE]
    joined = [blob for blob in blobs if blob not in apart]
    if has_sign and len(apart) > 1:  # the glyph reader knows an arrow from a 1
        shares |= {blob: (shares[blob] + legibility([scene.snippet(_placed(blob, cell)).image])) / 2 for blob in apart}
    if has_sign and apart and shares[sign := min(apart, key=shares.__getitem__)] < _SIGN:
        apart.remove(sign)
        joined += [] if apart else [sign]
    likely = [blob for blob in apart if shares[blob] > _LIKELY]
    tallest = max((blob.box.height for blob in likely), default=0)
    found = [blob for blob in apart if shares[blob] > _MAYBE or (not has_sign and _is_like(blob, likely))]
    pieces = [piece for blob in joined for piece in blob.pieces(near[blob.ys, blob.xs])]
    large = [piece for piece in pieces if piece.area >= _LEAST_AREA and piece.box.height > _FRAGMENT * tallest]
    return found + [piece for piece in large if core[piece.ys, piece.xs].mean() > _LIKELY]


def _is_like(blob: Blob, glyphs: list[Blob]) -> bool:
    """Whether it has their shape and is clear of the cell's corners, where a large circle leaves slivers."""
    box = blob.box
    is_in_corner = max(min(box.left, CELL - box.right), min(box.top, CELL - box.bottom)) <= _THICKEST_LINE
    is_as_tall = any(_FRAGMENT < box.height / glyph.box.height < 1 / _FRAGMENT for glyph in glyphs)
    return is_as_tall and box.width < box.height and not is_in_corner


def _stands_apart(blob: Blob) -> bool:
    """Whether it is clear of the cell's sides, and is no frame, diagonal or line."""
    box = blob.box
    is_inside = min(box) > 0 and max(box) < CELL
    return is_inside and min(box.width, box.height) < _LEAST_FRAME and INSIDE[blob.ys, blob.xs].any()


@_once
def cut_figure(scene: Scene, cell: Cell) -> list[Blob]:
    """All ink that is clear of the lines, for a figure that turns out to be a letter: X, O, I."""
    return [_placed(blob, cell) for blob in _all_ink(scene, cell) if INSIDE[blob.ys, blob.xs].mean() > _LIKELY]


def is_ringed(scene: Scene, cell: Cell) -> bool:
    """The network overlooks a circle that its number fills."""
    return any(hollow_of(blob) for blob in _all_ink(scene, cell) if blob.size > _LEAST_RING)


@_once
def _all_ink(scene: Scene, cell: Cell) -> list[Blob]:
    window = 1 - _window(scene, cell) if scene.darkness[cell] > _BLACK else _window(scene, cell)
    return _blobs(scene, cell, window, quantile(window[INSIDE], 0.3), quantile(window[INSIDE], 0.99))


def grown(mask: Mask, reach: int) -> Mask:
    return cv2.dilate(mask.view(np.uint8), np.ones((2 * reach + 1,) * 2, np.uint8)) > 0


def _window(scene: Scene, cell: Cell) -> Floats:
    window = scene.window(cell)
    return np.asarray(cv2.GaussianBlur(window, (0, 0), SCAN_BLUR), np.float32) if scene.is_grainy else window


def _blobs(scene: Scene, cell: Cell, window: Floats, ground: float, peak: float) -> list[Blob]:
    ink = np.clip((window - ground) / max(peak - ground, _LEAST_CONTRAST), 0, 1).astype(np.float32)
    _wipe_lines(ink)
    scene.ink[window_at(cell)] = ink
    return [blob for blob in find_blobs(ink, _FLOOR) if not _is_rule(blob)]


def _wipe_lines(ink: Floats) -> None:
    """Those along the cell's sides, which a large number or one in a corner may touch."""
    rims = [side[:_THICKEST_LINE] for side in (ink, ink[::-1], ink.T, ink.T[::-1])]
    are_lines = np.count_nonzero(np.array(rims) > _FLOOR, axis=2) > _UNBROKEN * CELL
    for rim, is_line in zip(rims, are_lines.tolist(), strict=True):
        rim[: max((depth + 1 for depth, holds in enumerate(is_line) if holds), default=0)] = 0


def _is_rule(blob: Blob) -> bool:
    """A long hairline near a side of the cell, left over from a frame."""
    is_aside = max(abs(position - CELL / 2) for position in blob.box.centre) > CELL / 4
    return is_aside and blob.size > _LEAST_FRAME and min(blob.box.width, blob.box.height) <= _HAIRLINE


def _placed(blob: Blob, cell: Cell) -> Blob:
    rows, cols = window_at(cell)
    return Blob(blob.xs + cols.start, blob.ys + rows.start, blob.values)
