"""The second opinion: a small convolutional network, trained on fonts by training/train.py and run with numpy."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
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

    def chances(self, tiles: Sequence[Ink]) -> NDArray[np.float64]:
        """A row for each tile, a column for each class."""
        rows: dict[bytes, int] = {}  # a typeset page prints one character alike many times
        row_of_tile = [rows.setdefault(np.asarray(tile, np.float32).tobytes(), len(rows)) for tile in tiles]
        distinct = np.frombuffer(b"".join(rows), np.float32).reshape(-1, TILE, TILE)
        batches = [self._scores(distinct[start : start + BATCH]) for start in range(0, len(distinct), BATCH)]
        scores = np.concatenate([np.zeros((0, len(self.classes))), *batches])[row_of_tile]
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return odds / odds.sum(axis=1, keepdims=True)

    def _scores(self, tiles: Floats) -> Floats:
        values = tiles[..., None]
        for weight, bias, stride in self.layers:
            values = np.maximum(values, 0)
            values = (convolved(values, weight, stride) if stride else values.reshape(len(tiles), -1) @ weight) + bias
        return values


def convolved(values: Floats, weight: Floats, stride: int) -> Floats:
    kernel, _, before, after = weight.shape
    (count, side, _, _), rim = values.shape, kernel // 2
    edged = np.zeros((count, side + 2 * rim, side + 2 * rim, before), np.float32)
    edged[:, rim:-rim, rim:-rim] = values
    windows = sliding_window_view(edged, (count, kernel, kernel, before))
    windows = windows[0, ::stride, ::stride, 0].transpose(2, 0, 1, 3, 4, 5)
    products = windows.reshape(-1, kernel * kernel * before) @ weight.reshape(-1, after)
    return products.reshape(*windows.shape[:3], after)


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
