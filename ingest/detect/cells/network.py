"""A small convolutional network says what each cell shows. training/cells makes its weights; numpy runs it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from ingest.detect.cells.blobs import CELL, Floats
from ingest.detect.cells.classes import HEADS, TILE, TILE_CELL
from ingest.ocr.glyphs.network import BATCH, convolved
from ingest.page import Image
from puzzle_model.grid import Cell

WEIGHTS = Path(__file__).with_name("network.npz")
MARGIN = (TILE - TILE_CELL) // 2 * CELL // TILE_CELL
"""In pixels of the rectified picture: how far beyond a cell the network looks."""
_SOME_TEXT = 0.01  # the chance of text from which its pixels are picked out
_NEGLIGIBLE = 1e-7

Chances = dict[str, float]


@dataclass(frozen=True, eq=False)
class Sight:
    """One cell as the network sees it, whatever the genre."""

    chances: Mapping[str, Chances]
    """For each of `HEADS`, the chance of each class that has any, the likeliest first."""
    text: Floats | None
    """For each pixel of the cell and its `MARGIN`, the chance that it is part of a number or letter."""

    def likeliest(self, head: str) -> str:
        return next(iter(self.chances[head]))


BLANK = Sight({head: {"": 1.0} for head in HEADS}, None)
"""A cell that shows nothing, and so need not be put to the network."""


def look_at(dark: Image, cells: Sequence[Cell]) -> dict[Cell, Sight]:
    """`dark` is the rectified grid with `MARGIN` round it, 255 being black."""
    if not cells:
        return {}
    scale = TILE_CELL / CELL
    small = np.asarray(cv2.resize(dark, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), np.uint8)
    windows = sliding_window_view(small, (TILE, TILE))[::TILE_CELL, ::TILE_CELL]
    return dict(zip(cells, see(windows[tuple(zip(*cells, strict=True))]), strict=True))


def see(tiles: Image) -> list[Sight]:
    batches = (np.divide(tiles[start : start + BATCH], 255, dtype=np.float32) for start in range(0, len(tiles), BATCH))
    return [sight for batch in batches for sight in _sights(batch)]


def _sights(tiles: Floats) -> list[Sight]:
    layers, levels = _layers(), [tiles[..., None]]
    for index, stride in enumerate(layers["strides"].astype(int)):
        levels.append(convolved(levels[-1], layers[f"step{index}_weight"], layers[f"step{index}_bias"], stride))
    _, fine, _, middle, _, coarse = levels
    summary = np.hstack([coarse.reshape(len(tiles), -1), coarse.max(axis=(1, 2))])
    scores = _dense("heads", np.maximum(_dense("hidden", summary), 0)).astype(float)
    # The last scores are the weights of two lines, which only serve training: measuring them is more exact.
    *heads, _ = np.split(scores, np.cumsum([len(names) for names in HEADS.values()]), axis=1)
    odds = (np.exp(head - head.max(axis=1, keepdims=True)) for head in heads)
    tables = [_ranked(names, each) for names, each in zip(HEADS.values(), odds, strict=True)]
    cells = [dict(zip(HEADS, rows, strict=True)) for rows in zip(*tables, strict=True)]
    written = [index for index, chances in enumerate(cells) if chances["text"][""] < 1 - _SOME_TEXT]
    texts = dict(zip(written, _text_pixels(fine[written], middle[written], coarse[written]), strict=True))
    return [Sight(chances, texts.get(index)) for index, chances in enumerate(cells)]


def _ranked(names: Sequence[str], odds: NDArray[np.float64]) -> list[Chances]:
    """Each row's chances. Most classes have next to none, and weighing those would take longer than the network."""
    chances = odds / odds.sum(axis=1, keepdims=True)
    kept = (chances > _NEGLIGIBLE) | (np.array(names) == "")
    rows, columns = np.nonzero(kept)
    order = np.argsort(-chances[kept], kind="stable")
    tables: list[Chances] = [{} for _ in chances]
    for row, column, chance in zip(*(each[order].tolist() for each in (rows, columns, chances[kept])), strict=True):
        tables[row][names[column]] = chance
    return tables


def _text_pixels(fine: Floats, middle: Floats, coarse: Floats) -> list[Floats]:
    middle = _joined(_dense("coarse", coarse), _dense("middle", middle))
    fine = _joined(_dense("down", middle), _dense("fine", fine))
    scores = _dense("text", fine).reshape(-1, TILE // 2, TILE // 2, 2, 2).swapaxes(2, 3).reshape(-1, TILE, TILE)
    size = (CELL + 2 * MARGIN,) * 2
    return [np.asarray(cv2.resize(chances, size), np.float32) for chances in (1 + np.tanh(scores / 2)) / 2]


def _joined(coarse: Floats, fine: Floats) -> Floats:
    fine += coarse.repeat(2, axis=2).repeat(2, axis=1)
    return np.maximum(fine, 0, out=fine)


def _dense(name: str, values: Floats) -> Floats:
    weight, bias = _layers()[f"{name}_weight"], _layers()[f"{name}_bias"]
    return (values.reshape(-1, len(weight)) @ weight + bias).reshape(*values.shape[:-1], len(bias))


@cache
def _layers() -> dict[str, Floats]:
    with np.load(WEIGHTS) as stored:
        return {name: stored[name].astype(np.float32) for name in stored}
