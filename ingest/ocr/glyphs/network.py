"""The second opinion: a small convolutional network, trained on fonts by training/train.py and run with numpy."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray

from ingest.ocr.glyphs.tiles import TILE, Ink
from puzzle_model.errors import SetupError

FORMAT = 1
WEIGHTS = Path(__file__).with_name("network.npz")
JUNK = "�"
"""The class of ink that is no character: a shape, a fragment, a letter on its side."""
RUN = "…"
"""The class of several characters that touch."""
STAR = "★"
BATCH = 32  # keeps the unfolded windows in the processor's cache

Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Network:
    classes: str
    layers: tuple[tuple[Floats, Floats, int], ...]
    """Weight, bias and stride; a dense layer has stride 0."""
    _remembered: LRUCache[bytes, Floats] = field(default_factory=lambda: LRUCache(2048))
    """Scores by tile: a typeset page prints one character alike many times."""

    def chances(self, tiles: Sequence[Ink]) -> NDArray[np.float64]:
        """A row for each tile, a column for each class."""
        keys = [np.asarray(tile, np.float32).tobytes() for tile in tiles]
        known = {key: row for key in keys if (row := self._remembered.get(key)) is not None}
        new = [key for key in dict.fromkeys(keys) if key not in known]
        for batch in (new[start : start + BATCH] for start in range(0, len(new), BATCH)):
            rows = self._scores(np.frombuffer(b"".join(batch), np.float32).reshape(-1, TILE, TILE))
            known |= zip(batch, rows, strict=True)
        self._remembered.update(known)
        scores = np.array([known[key] for key in keys], float).reshape(-1, len(self.classes))
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return odds / odds.sum(axis=1, keepdims=True)

    def _scores(self, tiles: Floats) -> Floats:
        values = tiles[..., None]
        for weight, bias, stride in self.layers:
            if stride:
                values = convolved(values, weight, bias, stride)
            else:
                values = np.maximum(values, 0).reshape(len(tiles), -1) @ weight + bias
        return values


def convolved(values: Floats, weight: Floats, bias: Floats, stride: int) -> Floats:
    """With nothing below zero."""
    kernel, _, before, after = weight.shape
    (count, side, _, _), rim = values.shape, kernel // 2
    edged = np.zeros((count, side + 2 * rim, side + 2 * rim, before), np.float32)
    edged[:, rim:-rim, rim:-rim] = values
    (tile, row, col, plane), steps = edged.strides, -(-side // stride)
    windows: Floats = np.ndarray(
        (count, steps, steps, kernel, kernel * before),
        np.float32,
        edged,
        0,
        (tile, stride * row, stride * col, row, plane),
    )
    if before == 1:  # numpy copies short runs slowly
        unfolded = windows.transpose(3, 4, 0, 1, 2).reshape(kernel * kernel, -1).T
    else:
        unfolded = windows.reshape(-1, kernel * kernel * before)
    lines = (unfolded @ weight.reshape(-1, after)).reshape(count * steps, -1)
    lines += np.tile(bias, steps)
    return np.maximum(lines, 0, out=lines).reshape(count, steps, steps, after)


@cache
def load_network(path: Path = WEIGHTS) -> Network:
    with np.load(path) as stored:
        if stored["format"] != FORMAT:
            raise SetupError(f"{path.name} has format {stored['format']}, not {FORMAT}: install booklet2answers again")
        layers = tuple(
            (stored[f"weight{index}"].astype(np.float32), stored[f"bias{index}"].astype(np.float32), int(stride))
            for index, stride in enumerate(stored["strides"])
        )
        return Network(str(stored["classes"]), layers)
