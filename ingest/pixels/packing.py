"""Pickles pictures without their blank paper, which is most of a page and of the time to write it."""

import pickle
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from ingest.page import Image

_WORD = 8  # pixels are compared so many at a time
_SMALL = 4096


def dump(value: object, file: IO[bytes]) -> None:
    """For `pickle.load`."""
    pickler = pickle.Pickler(file, pickle.HIGHEST_PROTOCOL)
    pickler.dispatch_table = {np.ndarray: _reduced}
    pickler.dump(value)


def _reduced(array: NDArray[Any]) -> Any:
    if array.dtype != np.uint8 or array.size < _SMALL:
        return array.__reduce__()
    words, rest = _words(np.ascontiguousarray(array))
    is_kept = words != words[0]
    return _unpacked, (array.shape, words.item(0), np.packbits(is_kept), words[is_kept], rest)


def _unpacked(shape: tuple[int, ...], blank: int, bits: Image, kept: NDArray[np.uint64], last: Image) -> Image:
    image = np.empty(shape, np.uint8)
    words, rest = _words(image)
    words[:], rest[:] = blank, last
    words[np.unpackbits(bits, count=len(words)).view(bool)] = kept
    return image


def _words(image: Image) -> tuple[NDArray[np.uint64], Image]:
    whole, rest = np.split(image.reshape(-1), [image.size // _WORD * _WORD])
    return whole.view(np.uint64), rest
