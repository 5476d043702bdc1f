"""Pickles pictures without their blank paper, which is most of a page and of the time to write it."""

import pickle
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from ingest.page import Image

_Words = NDArray[np.uint64]
_BLOCK = np.dtype((np.void, 64))  # pixels are kept or left out so many at a time
_SMALL = 4096


def dump(value: object, file: IO[bytes]) -> None:
    """For `pickle.load`."""
    pickler = pickle.Pickler(file, pickle.HIGHEST_PROTOCOL)
    pickler.dispatch_table = {np.ndarray: _reduced}
    pickler.dump(value)


def _reduced(array: NDArray[Any]) -> Any:
    if array.dtype != np.uint8 or array.size < _SMALL:
        return array.__reduce__()
    blocks, rest = _blocks(np.ascontiguousarray(array))
    blank = blocks.item(0)
    kept = np.flatnonzero((blocks != blank).view(np.uint64) != 0).astype(np.int32)
    return _unpacked, (array.shape, blank, kept, blocks.take(kept, axis=0), rest)


def _unpacked(shape: tuple[int, ...], blank: int, kept: NDArray[np.int32], inked: _Words, last: Image) -> Image:
    image = np.empty(shape, np.uint8)
    blocks, rest = _blocks(image)
    blocks.fill(blank)
    rest[:] = last
    blocks.view(_BLOCK).put(kept, inked.view(_BLOCK))
    return image


def _blocks(image: Image) -> tuple[_Words, Image]:
    """Rows of eight words of eight pixels, so that a row's eight comparisons fill one word; and what is left over."""
    whole, rest = np.split(image.reshape(-1), [image.size // _BLOCK.itemsize * _BLOCK.itemsize])
    return whole.view(np.uint64).reshape(-1, 8), rest
