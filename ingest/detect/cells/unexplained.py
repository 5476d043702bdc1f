"""Ink that no reading explains, and what to call it."""

from collections.abc import Collection, Sequence
from statistics import median

import cv2
import numpy as np

from ingest.detect.cells.blobs import CELL, Blob
from ingest.detect.cells.classes import LINE, Figure, Spot
from ingest.detect.cells.scene import DARK, Scene, window_at
from ingest.detect.cells.writing import grown
from ingest.pixels.quick import quantile
from puzzle_model.diagram import Stray
from puzzle_model.grid import Cell
from puzzle_model.place import Mark

TEXT, ARROW, UNKNOWN = "a number, letter or sign", "an arrow", "a mark"
_NAMES: dict[str, str] = {
    Mark.WHITE_CIRCLE: "a circle",
    Mark.BLACK_CIRCLE: "a filled circle",
    Mark.BLACK_SQUARE: "a filled square",
    Mark.ROUNDED_SQUARE: "a rounded square",
    Mark.PLUS: "a crossing",
    Mark.WAVES: "wavy lines",
    **dict.fromkeys((Figure.FALLING, Figure.RISING, Figure.QUARTERS), "a diagonal"),
    Figure.OTHER: UNKNOWN,
    Spot.SMALL_SQUARE: "a small square",
    Spot.GRAY_DISC: "a gray circle",
}
_INSET = round(0.17 * CELL)  # past the thickest border
_FAINTEST, _FAINTEST_IN_SCAN = 0.15, 0.4  # contrast, from 0 to 1
_SPECK, _SPECK_IN_SCAN = 0.08 * CELL, 0.2 * CELL
_MOST_SMUDGES = 3
_THROUGH_PAPER = 0.3  # of the contrast of print
_CORNER, _MIDDLE = slice(round(0.11 * CELL), _INSET), slice(CELL // 4, -CELL // 4)
_AS_DARK = 0.5
_DUST = 1.5  # of a speck in a scan that has passed for text, to one in print


def name(figure: str) -> str:
    if figure.startswith(("end-", "bend-")):
        return "a ship's part"
    return "a line" if figure.startswith(LINE) else _NAMES.get(figure, f"a {figure}")


def stray(scene: Scene, cell: Cell, what: str) -> Stray:
    return Stray(what, scene.lattice.cell_box(cell), cell)


def without_smudges(scene: Scene, strays: Sequence[Stray]) -> list[Stray]:
    """Paper has a few stains and creases, and print that shows through. A variant's pale marks are many, or discs."""
    within = {each: each.cell for each in strays if each.cell and each.box == scene.lattice.cell_box(each.cell)}
    disc = name(Spot.GRAY_DISC)
    faint = [each for each, cell in within.items() if (_is_shadow if each.what == disc else _is_faint)(scene, cell)]
    return [each for each in strays if each not in faint or len(faint) > _MOST_SMUDGES]


def showing_through(scene: Scene, likely: Collection[Cell], unlikely: Collection[Cell]) -> list[Cell]:
    """Of the cells that may hold text, those in which it is far fainter than print: grain, or the back of the sheet."""
    on_paper = (cell for cell in (*likely, *unlikely) if scene.scanned and scene.darkness[cell] < DARK)
    contrasts = {cell: scene.contrast(cell) for cell in on_paper}
    usual = median([own for cell, own in contrasts.items() if cell in likely] or [0])
    faint = [cell for cell, own in contrasts.items() if own < _THROUGH_PAPER * usual]
    return faint if sum(cell in likely for cell in faint) <= _MOST_SMUDGES else []


def _is_faint(scene: Scene, cell: Cell) -> bool:
    return scene.scanned and scene.contrast(cell) < _FAINTEST_IN_SCAN


def _is_shadow(scene: Scene, cell: Cell) -> bool:
    """A disc leaves all four corners of its cell lighter than itself."""
    window = scene.window(cell)
    corners = [np.median(np.rot90(window, turns)[_CORNER, _CORNER]) for turns in range(4)]
    return scene.scanned and bool(max(corners) > _AS_DARK * quantile(window[_MIDDLE, _MIDDLE], 0.25))


def is_speck(scene: Scene, blob: Blob) -> bool:
    return blob.size < _SPECK * (_DUST if scene.scanned else 1)


def has_more_ink(scene: Scene, cell: Cell, text: Sequence[Blob]) -> bool:
    """Whether a cell holds more than this text and specks. It is measured, so as not to rest on the network alone."""
    faintest, speck = (_FAINTEST_IN_SCAN, _SPECK_IN_SCAN) if scene.scanned else (_FAINTEST, _SPECK)
    inside = np.s_[_INSET:-_INSET, _INSET:-_INSET]
    window = scene.window(cell)
    window = np.asarray(cv2.blur(window, (3, 3)) if scene.scanned else window, np.float32)[inside]
    if np.ptp(window) < faintest:
        return False
    (rows, cols), taken = window_at(cell), np.zeros((CELL, CELL), bool)
    for blob in text:
        taken[blob.ys - rows.start, blob.xs - cols.start] = True
    free = ~grown(taken, 4)[inside]
    if not free.any():
        return False
    ink = free & (abs(window - quantile(window[free], 0.5)) > faintest)
    if not ink.any():
        return False
    stats = cv2.connectedComponentsWithStats(ink.astype(np.uint8))[2][1:]
    return any(max(width, height) > speck and min(width, height) > speck / 2 for _, _, width, height, _ in stats)
